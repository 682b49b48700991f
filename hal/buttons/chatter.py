"""Tells a faulty switch that keeps pressing itself from an eager finger."""

from collections import deque
from collections.abc import Hashable
from itertools import pairwise
from math import inf

# The fastest fingers manage about 15 presses a second.
BURST_PRESSES = 20
BURST_SECONDS = 1.0
# A run is one button with no other in between. It must be long in time as well as in presses,
# because a child hammering one button gets to 60 in five seconds.
RUN_PRESSES = 60
RUN_SECONDS = 30.0
QUIET_SECONDS = 2.0
QUIET_GAPS = 3  # slow chatter is over only after this many of its own longest gaps
# So many faulty buttons can be told from people, who soon press a different one.
MOST_REGULARS = 3


class Chatter:
    """Mutes one button while it presses faster or for longer than a person could."""

    def __init__(self) -> None:
        self.ends_at = inf  # when the muting ends, if no press comes first
        self._recent: deque[float] = deque(maxlen=BURST_PRESSES)
        self._too_fast = False
        self._burst_at = -inf
        self._too_long = False
        self._run = 0
        self._run_began = 0.0

    @property
    def muted(self) -> bool:
        return self._too_fast or self._too_long

    def press(self, at: float) -> None:
        recent = self._recent
        recent.append(at)
        if self._run == 0:
            self._run_began = at
        self._run += 1
        if len(recent) == BURST_PRESSES and at - recent[0] <= BURST_SECONDS:
            self._burst_at = at
        # Only more bursts prolong this, or a player who keeps trying would keep the button dead.
        self._too_fast = at < self._burst_at + QUIET_SECONDS
        if self._run >= RUN_PRESSES and at - self._run_began >= RUN_SECONDS:
            self._too_long = True
        if self._too_long:
            longest_gap = max(later - earlier for earlier, later in pairwise(recent))
            self.ends_at = at + max(QUIET_SECONDS, QUIET_GAPS * longest_gap)
        else:
            self.ends_at = self._burst_at + QUIET_SECONDS if self._too_fast else inf

    def interrupt_run(self) -> None:
        """End the run of presses, since another button was pressed and so somebody is there."""
        self._run = 0
        self._too_long = False

    def end(self) -> None:
        self.ends_at = inf
        self._too_fast = False
        if self._too_long:
            self.interrupt_run()


class Regulars:
    """Spots a few buttons that keep taking turns, so that they cannot vouch for each other."""

    def __init__(self) -> None:
        self._presses: dict[Hashable, int] = {}  # of the last few buttons, the latest last

    def press(self, button: Hashable) -> bool:
        """Count a press, and say whether its button is a regular.

        A press of a regular is no sign that somebody is there.
        """
        presses = self._presses[button] = self._presses.pop(button, 0) + 1
        if len(self._presses) > MOST_REGULARS:
            del self._presses[next(iter(self._presses))]
        return presses > RUN_PRESSES
