"""Tells a switch from the spikes that a long wire picks up: only a switch stays closed."""

from math import inf

# Brief closures before a lasting one are its first contacts, unless they are further apart or
# go on for longer than a switch bounces.
LONGEST_REBOUND = 0.004
LONGEST_LEAD = 0.010


class NoiseFilter:
    """Drops one line's spikes. Brief closures never add up, so a burst is no press either."""

    def __init__(self, width: float) -> None:
        self.began = inf  # the closure that is on trial, if any
        self.passes_at = inf
        self.spikes = 0
        self._width = width
        self._lead_began = self._lead_ended = -inf
        self._lead_spikes = 0

    def begin(self, at: float) -> None:
        self.began, self.passes_at = at, at + self._width

    def forget(self) -> None:
        self.began = self.passes_at = inf

    def reject(self, at: float) -> None:
        """Drop a closure that ended too soon, perhaps even before the kernel read its level."""
        began = min(self.began, at)
        if began - self._lead_ended > LONGEST_REBOUND:
            self._lead_began, self._lead_spikes = began, 0
        # A closure that the kernel missed can be reported twice, once for each of its edges.
        if self.began != inf or at - self._lead_ended > self._width:
            self._lead_spikes += 1
            self.spikes += 1
        self._lead_ended = at
        self.forget()

    def accept(self) -> float:
        """Accept a closure that has lasted, and return the time of its first contact."""
        first = self.began
        if first - self._lead_ended <= LONGEST_REBOUND and first - self._lead_began <= LONGEST_LEAD:
            first = self._lead_began
            self.spikes -= self._lead_spikes  # they were bounce after all
        self._lead_ended = -inf
        self.forget()
        return first
