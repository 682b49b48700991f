"""`speedbox replay`."""

import json
from pathlib import Path

import click

from firmware.errors import Refusal
from firmware.storage.outputs import OutputFile
from firmware.storage.record_files import read_record
from game.records.record import Record, format_move
from game.review.lapses import Lapse, review
from game.tables.moves import PILE_NAMES, PILES, SEATS
from game.tables.table import Table

_REASONS = {"out": "by going out", "fewer": "with fewer cards at a dead end"}


@click.command("replay")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--json", "as_json", is_flag=True, help="Print the final state as JSON.")
@click.option(
    "--gif", type=click.Path(path_type=Path), metavar="OUT", help="Write it as an animation."
)
@click.option("--review", "reviews", is_flag=True, help="Show what cost each seat most.")
def command(file: Path, as_json: bool, gif: Path | None, reviews: bool) -> None:
    """Check a record against the rules, and show it."""
    record = read_record(file)
    if gif:
        _write_gif(record, file, gif)
    if as_json:
        state = _state(record.ending())
        if reviews:
            state["review"] = [list(map(_lapse_as_json, each)) for each in _reviews(record)]
        click.echo(json.dumps(state))
    elif reviews:
        _print_reviews(record)
    elif gif:
        click.echo(f"Wrote {click.format_filename(gif)}. {_outcome(record.ending())}")
    else:
        _narrate(record)


def _write_gif(record: Record, source: Path, gif: Path) -> None:
    from firmware.commands.gif import GIF, animation

    output = OutputFile(gif, GIF, [source])
    try:
        parts = animation(record)
    except ValueError as error:
        raise Refusal(f"{source}: {error}. Cut the record short.") from None
    output.write(parts)


def _tops(table: Table) -> list[str | None]:
    return [str(top) if (top := table.top(pile)) else None for pile in PILES]


def _slots(table: Table, seat: int) -> list[str | None]:
    return [str(slot.up[0]) if slot.up else None for slot in table.slots[seat]]


def _state(table: Table) -> dict[str, object]:
    result = None
    if table.result:
        winner, reason = table.result
        result = {"winner": None if winner is None else winner + 1, "reason": reason}
    return {
        "game": table.name,
        "piles": _tops(table),
        "seats": [{"slots": _slots(table, seat), "left": table.left(seat)} for seat in SEATS],
        "result": result,
    }


def _reviews(record: Record) -> list[list[Lapse]]:
    return [review(record.opening(), record.entries, seat) for seat in SEATS]


def _lapse_as_json(lapse: Lapse) -> dict[str, object]:
    plays = [[play.slot + 1, PILE_NAMES[play.pile]] for play in lapse.plays]
    return {"kind": lapse.kind, "after": lapse.after, "plays": plays}


def _print_reviews(record: Record) -> None:
    click.echo(_outcome(record.ending()))
    for seat, lapses in enumerate(_reviews(record)):
        click.echo(f"\nSeat {seat + 1}" if lapses else f"\nSeat {seat + 1} has nothing to review.")
        for lapse in lapses:
            slots, (first, second) = _slots(lapse.table, seat), _tops(lapse.table)
            when = f"After move {lapse.after}" if lapse.after else "At the deal"
            cards = " ".join(name or "." for name in slots)
            answer = (f"{slots[play.slot]} on {PILE_NAMES[play.pile]}" for play in lapse.plays)
            click.echo(f"  {when}: {_what_happened(lapse)}.")
            click.echo(f"    Cards   {cards}")
            click.echo(f"    Piles   A {first or '.'}, B {second or '.'}")
            click.echo(f"    Answer  {', '.join(answer)}")


def _what_happened(lapse: Lapse) -> str:
    if lapse.kind == "run":
        return f"a run of {len(lapse.plays)} was there, and it played {lapse.played}"
    if lapse.kind == "missed":
        return f"a play was there for {lapse.seconds:.1f} s, and the other seat got in first"
    return f"a play took {lapse.seconds:.1f} s to see"


def _narrate(record: Record) -> None:
    rules = [f"{name} {value}" for name, value in record.rules.named().items()]
    click.echo(", ".join([record.game, *rules]))
    click.echo(f"{'Seconds':>8}  {'Move':<12}{'Seat 1':>19} left     A   B  {'Seat 2':>19} left")
    click.echo(_row(0, "deal", record.opening()))
    for (at, move), table in record.positions():
        words = format_move(move)
        click.echo(_row(at, words.split()[0] if "/" in words else words, table))
    click.echo(_outcome(record.ending()))


def _row(at: float, move: str, table: Table) -> str:
    def cards(names: list[str | None]) -> str:
        return " ".join(f"{name or '.':>3}" for name in names)

    first, second = (f"{cards(_slots(table, seat))} {table.left(seat):>4}" for seat in SEATS)
    return f"{at:>8.3f}  {move:<12}{first}   {cards(_tops(table))}  {second}"


def _outcome(table: Table) -> str:
    if table.result is None:
        return "The record stops before the hand ends."
    winner, reason = table.result
    if winner is None:
        return "The hand is level."
    return f"Seat {winner + 1} wins {_REASONS[reason]}."
