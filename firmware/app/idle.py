"""OLEDs burn in, so an idle box shows a demo, then dims, then turns its panels off."""

from collections.abc import Callable
from enum import IntEnum

from firmware.app.effects import LightPanels
from firmware.app.scene import Scene
from game.play.verdicts import NEVER

DIM_AFTER = 120.0  # of the demo
OFF_AFTER = 240.0
DIM_CONTRAST = 1


class Depth(IntEnum):
    """Says how deeply an idle box is asleep."""

    AWAKE = 0
    DEMO = 1
    DIM = 2
    OFF = 3


class Idle:
    """Puts an idle box to sleep by stages, and wakes it.

    It covers the scenes without changing them, so a paused match is still there on waking.
    """

    def __init__(self, demo: Callable[[float], Scene] | None, now: float) -> None:
        """With no `demo`, it stays awake."""
        self._demo = demo
        self._since = now
        self.depth = Depth.AWAKE
        self.cover: Scene | None = None

    def deadline(self, idle_after: float) -> float:
        """Return when the next stage of sleep begins, if the demo starts after `idle_after`."""
        if self._demo is None:
            return NEVER
        return self._since + idle_after + (0, DIM_AFTER, OFF_AFTER, NEVER)[self.depth]

    def light(self, contrast: int) -> LightPanels:
        dimmed = self.depth >= Depth.DIM
        return LightPanels(DIM_CONTRAST if dimmed else contrast, self.depth is not Depth.OFF)

    def advance(self, idle_after: float, now: float) -> None:
        if self.depth is Depth.AWAKE and idle_after == NEVER:
            self._since = now
            return
        while self._demo and now >= self.deadline(idle_after):
            self.depth = Depth(self.depth + 1)
            if self.depth is Depth.DEMO:
                self.cover = self._demo(now)
            elif self.depth is Depth.OFF:
                self.cover = Scene()

    def wake(self, now: float) -> bool:
        """Note a press. True if it woke the box, and so must do nothing else."""
        was_asleep = self.depth is not Depth.AWAKE
        self._since, self.depth, self.cover = now, Depth.AWAKE, None
        return was_asleep
