"""`make growth`: a box after 100,000 hands against one after 1,000, in one run."""

import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

from tools.growth.club import Club, real_hands
from tools.growth.measures import MAY_GROW, MUST_NOT_GROW

FEW, MANY = 1000, 100_000
LARGEST = 25_000_000
MOST_SLOWDOWN = 2
# The wall clock has the disk's syncs in it, which could hide a growth in the work.
CLOCKS = {"processor": time.process_time, "wall": time.perf_counter}


def timed(work):
    before = [clock() for clock in CLOCKS.values()]
    work()
    return [clock() - then for clock, then in zip(CLOCKS.values(), before, strict=True)]


@click.command()
@click.option("--hands", default=MANY)
@click.option("--rounds", default=50)
def main(hands, rounds):
    played, missed = real_hands(10), []
    with TemporaryDirectory() as folder:
        clubs = [Club(Path(folder, name), played) for name in ("few", "many")]
        few, many = clubs[0].fill(FEW).size, clubs[1].fill(hands).size
        click.echo(f"{'After so many hands':<40}{FEW:>10,}{hands:>10,}{'ratio':>8}")
        click.echo(f"{'size, MB':<40}{few / 1e6:10.2f}{many / 1e6:10.2f}{many / few:8.2f}")
        missed += ["size"] * (many >= LARGEST)
        for name, prepare in MUST_NOT_GROW.items():
            # In turn, so that a busy machine slows both alike.
            samples = [[timed(prepare(club)) for club in clubs] for _ in range(rounds)]
            for index, clock in enumerate(CLOCKS):
                few, many = (median(pair[club][index] for pair in samples) for club in (0, 1))
                label = f"{name}, {clock} ms"
                click.echo(f"{label:<40}{few * 1e3:10.2f}{many * 1e3:10.2f}{many / few:8.2f}")
                missed += [f"{name} ({clock})"] * (many > MOST_SLOWDOWN * few)
        for name, prepare in MAY_GROW.items():
            few, many = (timed(prepare(club))[-1] for club in clubs)
            click.echo(f"{f'{name}, wall s':<40}{few:10.2f}{many:10.2f}")
    if missed:
        raise click.ClickException(f"grew too much: {'; '.join(missed)}")
    click.echo(
        f"Under {LARGEST // 10**6} MB, and no everyday step is over {MOST_SLOWDOWN}x slower."
    )


if __name__ == "__main__":
    main()
