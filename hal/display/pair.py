"""Both panels, written in the background with one writer for each bus."""

from collections import deque
from collections.abc import Sequence
from functools import partial
from math import inf
from threading import Lock

from hal.clock import Clock, Worker
from hal.display.buses import Serial
from hal.display.panel import Panel, Wanted
from hal.frame import Frame
from hal.wiring import DisplayWiring

LATENCIES_KEPT = 256


class PanelPair:
    """Takes frames for both panels without blocking, and times the answers to presses."""

    def __init__(
        self, displays: Sequence[DisplayWiring], serials: Sequence[Serial], clock: Clock
    ) -> None:
        self._clock = clock
        self._wanted = Wanted()
        self._panels = [
            Panel(seat, display, serials[seat], clock.put) for seat, display in enumerate(displays)
        ]
        self._timing = Lock()
        self._unanswered: deque[tuple[int, float]] = deque(maxlen=LATENCIES_KEPT)
        self._latencies: deque[float] = deque(maxlen=LATENCIES_KEPT)
        first, second = displays
        # SPI panels share DC even on different ports.
        shared = first.bus == second.bus and (first.bus == "spi" or first.port == second.port)
        self._on_spi = shared and first.bus == "spi"
        buses = [self._panels] if shared else [[panel] for panel in self._panels]
        self._writers: list[Worker] = [
            clock.start("panels", partial(self._write, panels)) for panels in buses
        ]

    @property
    def any_working(self) -> bool:
        return any(panel.working for panel in self._panels)

    def show(self, frames: tuple[Frame, Frame], pressed_at: float | None) -> None:
        version, shown, contrast, awake, setups, lead = self._wanted
        if pressed_at is not None:
            lead = 1 - lead
            with self._timing:
                self._unanswered.append((version + 1, pressed_at))
        elif frames == shown:
            return
        wanted = Wanted(version + 1, frames, contrast, awake, setups, lead)
        if pressed_at is not None and self._on_spi:
            # A play crosses SPI so fast that handing it to another thread is much of its delay.
            self._wanted = wanted
            self._writers[0].hurry()
        else:
            self._publish(wanted)

    def set_contrast(self, contrast: int) -> None:
        self._change(self._wanted._replace(contrast=max(0, min(contrast, 255))))

    def set_awake(self, awake: bool) -> None:
        self._change(self._wanted._replace(awake=awake))

    def reinitialise(self) -> None:
        self._change(self._wanted._replace(setups=self._wanted.setups + 1))

    def refit(self, displays: Sequence[DisplayWiring]) -> None:
        """Drive the panels in another way, on the same buses."""
        if list(displays) != [panel.display for panel in self._panels]:
            for panel, display in zip(self._panels, displays, strict=True):
                panel.display = display
            self.reinitialise()

    def latencies(self) -> list[float]:
        with self._timing:
            return list(self._latencies)

    def close(self) -> None:
        self._change(self._wanted._replace(frames=(0, 0), awake=False))
        for writer in self._writers:
            writer.stop()

    def _change(self, wanted: Wanted) -> None:
        if wanted != self._wanted:
            self._publish(wanted._replace(version=wanted.version + 1))

    def _publish(self, wanted: Wanted) -> None:
        self._wanted = wanted
        for writer in reversed(self._writers) if wanted.lead else self._writers:
            writer.wake()

    def _write(self, panels: list[Panel]) -> float | None:
        """Give the panels of one bus turns until neither has anything left to send."""
        now = self._clock.now
        busy = True
        while busy:
            busy = False
            wanted = self._wanted
            for panel in reversed(panels) if wanted.lead else panels:
                busy |= panel.step(wanted, now)
            if self._unanswered:
                self._time_answers()
            busy |= wanted is not self._wanted
        retries = [panel.retry_at for panel in panels if panel.retry_at is not None]
        return min(retries) if retries else None

    def _time_answers(self) -> None:
        one, other = self._panels
        shown = min(one.version if one.working else inf, other.version if other.working else inf)
        with self._timing:
            if shown == inf:
                self._unanswered.clear()
            while self._unanswered and self._unanswered[0][0] <= shown:
                self._latencies.append(self._clock.now() - self._unanswered.popleft()[1])
