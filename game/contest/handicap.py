"""Graded help for the weaker seat. docs/performance.md shows why it pulls these levers."""

from typing import NamedTuple

from game.play.summary import Summary
from game.play.verdicts import NEVER, Terms
from game.tables.games import GAMES
from game.tables.table import HeadStart

TOP_GRADE = 9
EARLY_HINTS = (NEVER, 4.0, 4.0, 3.0, 3.0, 2.0, 2.0, 1.5, 1.5, 1.0)  # by grade
RESTS = (0, 0, 0, 0, 0.4, 0.7, 1.0, 1.3, 1.6, 1.9)  # by the other seat's lead
ROUT = 8  # a hand lost by this many cards moves the handicap two grades


class Handicap(NamedTuple):
    """Each seat's grade of help. Hints go by a seat's own grade, the rest by its lead."""

    first: int = 0
    second: int = 0

    @classmethod
    def leaning(cls, grades: int) -> "Handicap":
        """Give that many grades to the first seat or, if negative, to the second."""
        grades = max(-TOP_GRADE, min(TOP_GRADE, grades))
        return cls(max(0, grades), max(0, -grades))

    def lead(self, seat: int) -> int:
        return max(0, self[seat] - self[1 - seat])

    def head_start(self, game: str) -> HeadStart:
        seat = int(self.second > self.first)
        return HeadStart(seat, min(self.lead(seat), GAMES[game].max_head_start))

    def terms(self, seat: int, miss_lock: bool) -> Terms:
        return Terms(miss_lock, EARLY_HINTS[self[seat]], RESTS[self.lead(1 - seat)])

    def after(self, summary: Summary) -> "Handicap":
        """Return the automatic setting's next step, towards the seat that lost."""
        winner = summary.result.winner
        if winner is None:
            return self
        step = 2 if summary.left[1 - winner] - summary.left[winner] >= ROUT else 1
        return self.leaning(self.first - self.second + (step if winner else -step))
