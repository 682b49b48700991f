"""First-edge debounce: a press counts at once, and it is the release that waits for quiet."""

from math import inf


class Contact:
    """Debounces one switch, fed in order with the edges that pass the noise filter."""

    def __init__(self, rest: float, closed: bool) -> None:
        self.closed = closed
        self.down = closed  # debounced
        self.longest_bounce = 0.0
        self.glitches = 0  # bursts of edges that ended where they began
        self.settles_at = inf
        self._rest = rest
        self._last_edge = self._burst_began = self._burst_ended = -inf
        self._closed_before_burst = closed

    def at_rest(self, at: float) -> bool:
        """Say whether the contact had stopped bouncing by that time.

        Judged by stamps, not by `down`: a bounce delivered late must not press again.
        """
        return at >= self._last_edge + self._rest

    def edge(self, closed: bool, at: float, first: float) -> bool:
        """Take an edge, and say whether it is a press.

        Is this edge, whose bounce began at `first`, a press? Call `settle` first if due.
        """
        was_at_rest = self.at_rest(at)
        if was_at_rest:
            self._burst_began = first
            self._closed_before_burst = self.closed
        self.closed = closed
        self._last_edge = self._burst_ended = at
        self.settles_at = at + self._rest
        self.down = self.down or closed
        return closed and was_at_rest

    def rebound(self, at: float) -> None:
        """Note a bounce too brief to pass the filter. It must not put off rest, or noise would."""
        self._burst_ended = at

    def settle(self) -> None:
        """Take the line's level as the truth, now that it has been still until `settles_at`."""
        self.settles_at = inf
        self.down = self.closed
        if self.closed == self._closed_before_burst:
            self.glitches += 1
        else:
            self.longest_bounce = max(self.longest_bounce, self._burst_ended - self._burst_began)
