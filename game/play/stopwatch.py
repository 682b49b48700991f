"""How long each seat takes to find its moves."""

from typing import NamedTuple

from game.play.verdicts import NEVER

LONGEST_FIND = 10.0  # beyond this, a person was doing something else


class Stopwatch(NamedTuple):
    """Times how long one seat takes to find its moves. It runs while the seat has one."""

    seconds: float = 0
    moves: int = 0
    since: float = NEVER  # NEVER while it is stopped
    counts: bool = True  # a find that began in a handicap's rest says little about the person

    @property
    def is_running(self) -> bool:
        return self.since != NEVER

    def moved(self, at: float) -> "Stopwatch":
        if not self.counts:
            return Stopwatch(self.seconds, self.moves)
        taken = min(max(0, at - self.since), LONGEST_FIND)
        return Stopwatch(self.seconds + taken, self.moves + 1)

    def running(self, has_move: bool, at: float, counts: bool) -> "Stopwatch":
        """Start or stop the watch, as the seat has come to have a move or to lack one."""
        return Stopwatch(self.seconds, self.moves, at if has_move else NEVER, counts)

    def beaten(self, at: float) -> "Stopwatch":
        """Restart the watch, since the seat lost the play that it found and must find another."""
        return self._replace(since=at) if self.is_running else self
