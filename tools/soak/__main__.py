"""`make soak`: a million presses on a box and a walk on pages, which must reach every screen."""

import logging
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from tools.soak.clumsy import Clumsy
from tools.soak.evening import Evening
from tools.soak.pages.devices import OneScreen, TwoPhones
from tools.soak.pages.walk import Walk
from tools.soak.soak import Soak

EVENINGS = 20
WALKS = 5  # on each device


def _box(folder, presses, seed):
    soak = Soak(folder, seed)
    soak.run(presses)
    soak.reach_every_scene()
    _report(soak.tally, f"{soak.presses} presses: no crash, no card lost, no dead end.")


def _clumsy(folder, presses, seed):
    runs = (Clumsy(folder / str(n), seed + n).run(presses // 200) for n in range(EVENINGS))
    _report(sum(runs, Counter()), "Clumsy players lost no match and changed no setting.")


def _evenings(folder, presses, seed):
    parties = max(2, presses // 100_000)
    runs = (Evening(folder / str(n), seed + n).run(parties) for n in range(EVENINGS))
    verdict = f"Every result of {EVENINGS} evenings went to the person in the chair."
    _report(sum(runs, Counter()), verdict)


def _pages(folder, presses, seed):
    for device, where in ((TwoPhones, "two phones"), (OneScreen, "one screen")):
        walks = (Walk(device, folder / where / str(n), seed + n) for n in range(WALKS))
        tally = sum((walk.run(presses // 100) for walk in walks), Counter())
        _report(tally, f"On {where}, nobody was trapped, moved, or dealt in unawares.")


def _report(tally, verdict):
    for name, count in sorted(tally.items()):
        click.echo(f"{name:24}{count:>9}")
    click.echo(f"{verdict}\n")


PARTS = {"box": _box, "clumsy": _clumsy, "evenings": _evenings, "pages": _pages}


@click.command()
@click.option("--presses", default=1_000_000, help="On the box. The other parts grow with it.")
@click.option("--seed", default=1)
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(presses, seed, parts):
    """Run these parts of the soak, or else all of them."""
    logging.disable()
    for part in parts or PARTS:
        with TemporaryDirectory() as folder:
            PARTS[part](Path(folder), presses, seed)


if __name__ == "__main__":
    main()
