"""Finds the moments of a hand that cost a seat most. Each is called a lapse.

Lapses of different kinds are compared in seconds. A seat's *usual* time is its median time to see
a play. A slow play costs the time beyond that, and a card that was not played costs one usual time.
"""

from collections.abc import Iterator, Sequence
from statistics import median
from typing import Literal, NamedTuple

from game.play.referee import COUNTDOWN
from game.records.record import TimedMove
from game.review.runs import Run, longest_run, plays_from, showing
from game.tables.moves import PILES, Deal, Move, Play, Shift
from game.tables.table import Table

MOST_LAPSES = 3
SLOW = 1.5  # times the usual
# The bounds of a usual time, so that the quick are not nagged and the slow still get a review.
QUICKEST_USUAL, SLOWEST_USUAL = 0.4, 2.0


class Lapse(NamedTuple):
    """A position in which a seat could have done better, and the answer to it."""

    # A play was made late; a play was there until the other seat spoilt it; a run was cut short.
    kind: Literal["slow", "missed", "run"]
    after: int  # how many moves had been made
    table: Table  # as it was then
    plays: Run  # the answer
    seconds: float = 0  # for which the answer had been there. A run has none
    played: int = 0  # of a run, how many in a row the seat made instead

    def cost(self, usual: float) -> float:
        if self.kind == "run":
            return (len(self.plays) - self.played) * usual
        return self.seconds - usual if self.kind == "slow" else self.seconds


def review(opening: Table, entries: Sequence[TimedMove], seat: int) -> list[Lapse]:
    """Return the seat's worst lapses, the costliest first."""
    tables = [opening]
    for entry in entries:
        tables.append(tables[-1].copy())
        tables[-1].apply(entry.move)
    waits = list(_waits(tables, entries, seat))
    times = [wait.seconds for wait in waits if wait.kind == "slow"]
    usual = min(max(median(times or [0]), QUICKEST_USUAL), SLOWEST_USUAL)
    lapses = [wait for wait in waits if wait.seconds >= SLOW * usual]
    lapses += _short_runs(tables, [entry.move for entry in entries], seat)
    by_position: dict[int, Lapse] = {}
    for lapse in sorted(lapses, key=lambda lapse: -lapse.cost(usual)):
        by_position.setdefault(lapse.after, lapse)
    return list(by_position.values())[:MOST_LAPSES]


def _waits(tables: Sequence[Table], entries: Sequence[TimedMove], seat: int) -> Iterator[Lapse]:
    """Time each play that the seat made, and each that it lost before it had made any."""
    plays = _play_by_slot(tables[0], seat)
    since = dict.fromkeys(plays, 0.0)  # when each of those cards came to fit
    for after, (at, move) in enumerate(entries):
        table, next_plays = tables[after], _play_by_slot(tables[after + 1], seat)
        if isinstance(move, Play | Shift) and move.seat == seat:
            if isinstance(move, Play):
                yield Lapse("slow", after, table, (move,), at - since[move.slot])
            since = {}
        elif plays and plays.keys().isdisjoint(next_plays):
            slot = min(since, key=since.__getitem__)
            yield Lapse("missed", after, table, (plays[slot],), at - since[slot])
        seen_at = at + COUNTDOWN if isinstance(move, Deal) else at
        plays, since = next_plays, {slot: since.get(slot, seen_at) for slot in next_plays}


def _play_by_slot(table: Table, seat: int) -> dict[int, Play]:
    return {play.slot: play for play in plays_from(table, seat, showing(table, seat))}


def _short_runs(tables: Sequence[Table], moves: Sequence[Move], seat: int) -> Iterator[Lapse]:
    """Find each play that gave up a longer run. Being interrupted is not a lapse."""
    reviewed_up_to = 0
    for after, move in enumerate(moves):
        if after < reviewed_up_to or not isinstance(move, Play) or move.seat != seat:
            continue
        table = tables[after]
        if table.open_piles(seat) != PILES:  # when the other opens depends on hidden cards
            continue
        slots = showing(table, seat)
        best = longest_run(table, seat, slots)
        still_possible = 1 + len(longest_run(tables[after + 1], seat, slots - {move.slot}))
        if len(best) > still_possible:
            played, reviewed_up_to = _in_a_row(moves, after, seat)
            if len(best) > played:  # new cards may have made up for it
                yield Lapse("run", after, table, best, played=played)


def _in_a_row(moves: Sequence[Move], start: int, seat: int) -> tuple[int, int]:
    """Count the seat's plays up to a flip or the other seat's play, and say where they end."""
    count = 0
    for place in range(start, len(moves)):
        move = moves[place]
        if isinstance(move, Play) and move.seat == seat:
            count += 1
        elif not isinstance(move, Shift):
            return count, place
    return count, len(moves)
