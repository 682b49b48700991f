"""What is kept of one person's sprints. Times are in milliseconds, and its size is bounded."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.sprint.deals import CARDS

RECENT_RUNS = 50
KEPT_GHOSTS = 20
RECENT_DAYS = 7  # enough to know a day again, when boxes in different time zones merge


class Ghost(NamedTuple):
    """A run to race against."""

    deal: int = 0
    splits: tuple[int, ...] = ()  # the clock at each play

    @property
    def time(self) -> int:
        return self.splits[-1]

    @property
    def is_whole(self) -> bool:
        """Say whether it has a time for every card. One from a damaged file may not."""
        return len(self.splits) == CARDS and self.time > 0

    def lead(self, times: Sequence[float], clock: float) -> float:
        """Return the seconds by which a run led at its last play, or less if the next is late."""
        played = len(times)
        at_last_play = self.splits[played - 1] / 1000 - times[-1] if times else 0
        if played == CARDS:
            return at_last_play
        return min(at_last_play, self.splits[played] / 1000 - clock)

    def grace(self, times: Sequence[float], clock: float) -> float:
        """Return the seconds until a run's next play is overdue."""
        if len(times) == CARDS:
            return 0
        return self.splits[len(times)] / 1000 - clock - self.lead(times, clock)


class Days(NamedTuple):
    """The days on which someone ran that day's deal. Their ghosts have room of their own."""

    played: int = 0
    recent: tuple[int, ...] = ()
    ghosts: tuple[Ghost, ...] = ()  # the best run of all those days, and the best of the latest

    def after(self, run: Ghost, day: int) -> "Days":
        runs = (*self.ghosts, run)
        latest = _fastest(each for each in runs if each.deal == run.deal)
        ghosts = tuple(dict.fromkeys((_fastest(runs), latest)))
        if day in self.recent:
            return self._replace(ghosts=ghosts)
        return Days(self.played + 1, (*self.recent, day)[-RECENT_DAYS:], ghosts)


class History(NamedTuple):
    """One person's times and ghosts."""

    runs: int = 0
    recent: tuple[int, ...] = ()  # the oldest first
    ghosts: tuple[Ghost, ...] = ()  # the best run on each deal, the one run longest ago first
    days: Days = Days()

    @property
    def times(self) -> list[int]:
        return [time for time in self.recent[-RECENT_RUNS:] if time > 0]

    @property
    def bests(self) -> list[Ghost]:
        """Return the best run on each deal that has a ghost, the fastest first."""
        whole = (each for each in (*self.ghosts, *self.days.ghosts) if each.is_whole)
        by_deal: dict[int, Ghost] = {}
        for ghost in sorted(whole, key=lambda each: each.time):
            by_deal.setdefault(ghost.deal, ghost)
        return list(by_deal.values())

    @property
    def best(self) -> Ghost | None:
        return next(iter(self.bests), None)

    def best_on(self, deal: int) -> Ghost | None:
        return next((ghost for ghost in self.bests if ghost.deal == deal), None)

    def ghost_for(self, deal: int) -> Ghost | None:
        """Return the best run on that deal, or else the best time on any, at an even pace."""
        if (ghost := self.best_on(deal)) or not (best := self.best):
            return ghost
        return Ghost(best.deal, tuple(best.time * (card + 1) // CARDS for card in range(CARDS)))

    def after(self, run: Ghost, day: int = 0) -> "History":
        """Add a run. With a `day` it was that day's deal, which pushes out no other ghost."""
        if not day or not run.is_whole:
            return self + History(1, (run.time,), (run,))
        improved = tuple(run for each in self.ghosts if each.deal == run.deal)
        history = self + History(1, (run.time,), improved)
        return history._replace(days=self.days.after(run, day))

    def __add__(self, later: "History") -> "History":  # type: ignore[override]
        by_deal = {ghost.deal: ghost for ghost in self.ghosts if ghost.is_whole}
        for run in filter(lambda ghost: ghost.is_whole, later.ghosts):
            by_deal[run.deal] = _fastest((by_deal.pop(run.deal, run), run))
        ghosts = list(by_deal.values())
        while len(ghosts) > KEPT_GHOSTS:
            best = _fastest(ghosts)  # which is never forgotten
            del ghosts[ghosts[0] is best]
        recent = (*self.recent, *later.recent)[-RECENT_RUNS:]
        days = max(self.days, later.days)  # only a fold's own running total has any
        return History(self.runs + later.runs, recent, tuple(ghosts), days)


def _fastest(runs: Iterable[Ghost]) -> Ghost:
    return min(runs, key=lambda each: each.time)
