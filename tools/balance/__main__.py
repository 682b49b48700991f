"""`make balance`: the long simulations behind docs/performance.md. Fails if a target is missed."""

import sys
from concurrent.futures import ProcessPoolExecutor

import click

from game.tables.games import GAMES
from tools.balance.trials import PARTS, trials


def share(trial):
    winners = trial.winners(trial.hands)
    return winners.count(0) / (trial.hands - winners.count(None))


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--game", "games", multiple=True, type=click.Choice(list(GAMES)))
@click.option("--hands", type=click.IntRange(min=20), help="At most this many in a trial.")
@click.option("--jobs", type=click.IntRange(min=1), help="Processes. One for each core if unset.")
def main(parts, games, hands, jobs):
    chosen = [
        trial._replace(hands=min(trial.hands, hands or trial.hands))
        for trial in trials(parts, games)
    ]
    missed = 0
    with ProcessPoolExecutor(jobs) as pool:
        for trial, result in zip(chosen, pool.map(share, chosen), strict=True):
            low, high = trial.target
            verdict = "" if low <= result <= high else f"MISSED: not {low:.0%} to {high:.0%}"
            missed += bool(verdict)
            seats = " v ".join(trial.players)
            figure = f"{result:6.1%} of {trial.hands:4}"
            print(f"{trial.game:14} {seats:24} {figure} {trial.label} {verdict}", flush=True)
    sys.exit(1 if missed else 0)


if __name__ == "__main__":
    main()
