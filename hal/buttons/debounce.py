"""First-edge debounce: a press counts at once, and it is the release that waits for quiet."""

from math import inf


class Contact:
    """One switch, fed its raw edges in order."""

    def __init__(self, rest: float, closed: bool) -> None:
        self.down = closed  # debounced
        self.last_edge = -inf
        self.longest_bounce = 0.0
        self.glitches = 0  # bursts of edges that ended where they began
        self.settles_at = inf
        self._rest = rest
        self._closed = closed
        self._burst_began = -inf
        self._closed_before_burst = closed

    def edge(self, closed: bool, at: float) -> bool:
        """Is this edge a press? Call `settle` first if it is due."""
        if closed == self._closed:
            return False  # the kernel reads the level after the interrupt, so it can repeat
        # Judged by stamps, not by `down`: a bounce delivered late must not press again.
        was_at_rest = at >= self.last_edge + self._rest
        if was_at_rest:
            self._burst_began = at
            self._closed_before_burst = self._closed
        self._closed = closed
        self.last_edge = at
        self.settles_at = at + self._rest
        self.down = self.down or closed
        return closed and was_at_rest

    def settle(self) -> None:
        """The line has been still until `settles_at`, so its level is the truth."""
        self.settles_at = inf
        self.down = self._closed
        if self._closed == self._closed_before_burst:
            self.glitches += 1
        else:
            self.longest_bounce = max(self.longest_bounce, self.last_edge - self._burst_began)
