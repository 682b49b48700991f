"""`speedbox simulate`."""

import json
import re
import sys
from collections import Counter
from contextlib import nullcontext

import click

from firmware.errors import Refusal
from firmware.hosts.launch import game_name
from game.contest.handicap import TOP_GRADE, Handicap
from game.contest.setup import MatchSetup, check_rules_of
from game.contest.simulation import simulate
from game.players import Computer
from game.tables.moves import SEATS
from game.tables.rules import Rules


@click.command("simulate")
@click.option("--game", default="speed", metavar="NAME", show_default=True)
@click.option("--hands", default=1000, type=click.IntRange(min=1), metavar="N", show_default=True)
@click.option(
    "--seats",
    default="cpu3,cpu3",
    metavar="P,Q",
    show_default=True,
    help="Two of cpu1 to cpu5, rival, reader:SECONDS and guesser.",
)
@click.option("--seed", default=1, metavar="N", show_default=True)
@click.option(
    "--handicap",
    default="off",
    metavar="SETTING",
    help=f"off, auto, or each seat's grade of help from 0 to {TOP_GRADE}, such as 0,4.",
)
@click.option(
    "--rule", "rules", multiple=True, metavar="NAME=VALUE", help="A house rule. May be repeated."
)
@click.option("--miss-lock/--no-miss-lock", default=True, help="Whether a miss locks the seat.")
@click.option("--json", "as_json", is_flag=True, help="Print the totals as JSON.")
def command(
    game: str,
    hands: int,
    seats: str,
    seed: int,
    handicap: str,
    rules: tuple[str, ...],
    miss_lock: bool,
    as_json: bool,
) -> None:
    """Play computer players against each other through the referee, on virtual time."""
    game = game_name(game)
    setup = MatchSetup(
        game,
        _players(seats),
        _rules(game, rules),
        handicap=_grades(handicap.lower()),
        auto_handicap=handicap.lower() == "auto",
        miss_lock=miss_lock,
    )
    winners: Counter[int | None] = Counter()
    reasons: Counter[str] = Counter()
    seconds = 0.0
    summaries = simulate(setup, hands, seed)
    bar = click.progressbar(summaries, hands, show_pos=True, file=sys.stderr)
    with bar if sys.stderr.isatty() else nullcontext(summaries) as played:
        for summary in played:
            winners[summary.result.winner] += 1
            reasons[summary.result.reason] += 1
            seconds += summary.seconds

    wins, level = [winners[seat] for seat in SEATS], winners[None]
    if as_json:
        totals = {"hands": hands, "wins": wins, "level": level, "reasons": dict(reasons)}
        asked = {"game": setup.game, "seats": setup.players, "seed": seed}
        click.echo(json.dumps(asked | totals | {"mean_seconds": round(seconds / hands, 1)}))
        return
    click.echo(f"{setup.game}: {hands} hands, {level} level, {seconds / hands:.0f} s on average")
    for seat, player in enumerate(setup.players):
        share = f" ({wins[seat] / sum(wins):.1%} of those decided)" if any(wins) else ""
        click.echo(f"seat {seat + 1}, {player}: won {wins[seat]}{share}")


def _players(seats: str) -> tuple[str, str]:
    names = [name.strip() for name in seats.lower().split(",")]
    if len(names) != len(SEATS):
        raise Refusal(f"--seats: {seats!r} is not two players. Write them as cpu3,reader:1.2.")
    try:
        for name in names:
            Computer.parse(name)
    except ValueError as error:
        raise Refusal(f"--seats: {error}.") from None
    return names[0], names[1]


def _rules(game: str, flags: tuple[str, ...]) -> Rules:
    try:
        rules = Rules.from_named(dict(flag.lower().partition("=")[::2] for flag in flags))
        check_rules_of(game, rules)
    except ValueError as error:
        raise Refusal(f"--rule: {error}.") from None
    return rules


def _grades(handicap: str) -> Handicap:
    if handicap in ("off", "auto"):
        return Handicap()
    grades = re.fullmatch(r"([0-9]{1,3}), *([0-9]{1,3})", handicap)
    if not grades or max(map(int, grades.groups())) > TOP_GRADE:
        raise Refusal(
            f"--handicap: {handicap!r} is not a handicap. "
            f"Write off, auto, or two grades from 0 to {TOP_GRADE}, such as 0,4."
        )
    return Handicap(*map(int, grades.groups()))
