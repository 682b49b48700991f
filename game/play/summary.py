"""A finished hand in figures."""

from typing import NamedTuple

from game.play.referee import Referee
from game.play.stopwatch import Stopwatch
from game.play.verdicts import Race
from game.records.record import Record
from game.tables.moves import Play, Shift
from game.tables.table import Result, Table


class Summary(NamedTuple):
    """How a finished hand went, for its result screen and the scores."""

    result: Result
    left: tuple[int, int]
    seconds: float
    best_runs: tuple[int, int]  # plays in a row, with no flip or other seat's play between
    closest_race: Race | None
    record: Record
    finds: tuple[Stopwatch, Stopwatch] = (Stopwatch(), Stopwatch())
    misses: tuple[int, ...] | None = None  # None if an earlier release began the hand

    @property
    def comeback(self) -> int:
        """Return the most cards by which the winner was ever behind."""
        winner = self.result.winner
        if winner is None:
            return 0
        table = self.record.opening()
        most = max(0, table.left(winner) - table.left(1 - winner))
        for _, move in self.record.entries:
            table.apply(move)
            most = max(most, table.left(winner) - table.left(1 - winner))
        return most


def summarise(referee: Referee) -> Summary:
    finds = referee.stopwatches[0], referee.stopwatches[1]
    summary = summarise_record(referee.record(), referee.table)
    return summary._replace(closest_race=referee.closest_race, misses=referee.misses, finds=finds)


def summarise_record(record: Record, table: Table) -> Summary:
    """Give the figures that the moves alone can. `table` is the one that they end in."""
    assert table.result
    runs, best = [0, 0], [0, 0]
    for _, move in record.entries:
        if isinstance(move, Play):
            runs[move.seat] += 1
            runs[1 - move.seat] = 0
            best[move.seat] = max(best[move.seat], runs[move.seat])
        elif not isinstance(move, Shift):
            runs = [0, 0]
    return Summary(
        table.result,
        (table.left(0), table.left(1)),
        record.entries[-1].at if record.entries else 0,
        (best[0], best[1]),
        None,
        record,
    )
