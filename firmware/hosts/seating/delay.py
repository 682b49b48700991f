"""Fairness: the nearer seat's screens and presses wait, until both seats are equally far away."""

from collections import deque
from collections.abc import Callable
from statistics import median
from typing import Protocol

LONGEST_DELAY = 0.25
SHORTEST_DELAY = 0.002  # a server's timers are no finer
SAMPLES_KEPT = 50
SETTLING_SAMPLES = 10
STEP = 0.002  # the most that a settled delay changes at a time


class Timers(Protocol):
    """Gives the time and delayed calls, from the server's event loop or a virtual clock."""

    def now(self) -> float: ...

    def call_at(self, at: float, action: Callable[[], None]) -> None: ...


class RoundTrip:
    """Measures one page's round trip: a median, so that a hiccup does not move it."""

    def __init__(self) -> None:
        self._samples: deque[float] = deque(maxlen=SAMPLES_KEPT)
        self.seconds: float | None = None

    @property
    def is_settled(self) -> bool:
        return len(self._samples) >= SETTLING_SAMPLES

    def add(self, sample: float) -> None:
        self._samples.append(sample)
        self.seconds = median(self._samples)


class MatchedDelay:
    """Works out how long to hold the nearer seat back."""

    def __init__(self, shortest: float) -> None:
        """A difference of less than `shortest` seconds is left as it is."""
        self._shortest = shortest
        self._lead: float | None = None  # how much nearer seat 0 is

    def of(self, seat: int) -> float:
        """Return the delay, in seconds, that is added to the seat's round trip."""
        lead = (self._lead or 0.0) * (-1 if seat else 1)
        return lead if lead >= self._shortest else 0.0

    def follow(self, first: RoundTrip | None, second: RoundTrip | None) -> None:
        """Move the delay towards the difference between two round trips.

        None stands for a seat that is not racing. A page that has just come is matched at once.
        """
        if not (first and second) or first.seconds is None or second.seconds is None:
            self._lead = None
            return
        lead = _within(second.seconds - first.seconds, LONGEST_DELAY)
        if self._lead is not None and first.is_settled and second.is_settled:
            lead = self._lead + _within(lead - self._lead, STEP)
        self._lead = lead


def _within(value: float, limit: float) -> float:
    return max(-limit, min(value, limit))


class DelayLine:
    """Does things later, and in their order even while the delay shrinks."""

    def __init__(self, timers: Timers) -> None:
        self.seconds = 0.0
        self._timers = timers
        self._waiting: deque[Callable[[], None]] = deque()
        self._last_due = 0.0

    def put(self, action: Callable[[], None]) -> None:
        if not (self.seconds or self._waiting):
            action()
            return
        self._waiting.append(action)
        self._last_due = max(self._last_due, self._timers.now() + self.seconds)
        self._timers.call_at(self._last_due, lambda: self._waiting.popleft()())
