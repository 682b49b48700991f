"""Brings one panel up to date, a transaction at a time, and wins it back after a bus fault."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from luma.core.error import Error as LumaError

from hal.display.buses import Serial, spi_speed
from hal.display.drivers import DIALECTS, Command, contrast_command, power_command, setup_commands
from hal.display.patches import Patcher
from hal.events import PanelEvent
from hal.frame import FRAME_BYTES, HEIGHT, WIDTH, Frame
from hal.wiring import DisplayWiring

RETRY_SECONDS = 0.5

_EVERY_PIXEL = (1 << WIDTH * HEIGHT) - 1
_SPI_PATCH_SECONDS = 80e-6  # an estimate for four system calls: DC, command, DC, data
_I2C_PATCH_BYTES = 12  # two addresses, two control bytes, the command, starts and stops
_I2C_LARGEST_PATCH = 256  # 6 ms at 400 kHz: as long as the other panel should wait for its turn


class Wanted(NamedTuple):
    """What the panels should be doing. It is replaced whole, so writers read it without a lock."""

    version: int = 0
    frames: tuple[Frame, Frame] = (0, 0)
    contrast: int = 0xCF
    awake: bool = True
    setups: int = 0  # a change asks for a fresh set-up
    lead: int = 0  # the seat to write to first


class Panel:
    def __init__(
        self,
        seat: int,
        display: DisplayWiring,
        serial: Serial,
        report: Callable[[PanelEvent], None],
    ) -> None:
        self.seat = seat
        self.working = True
        self.version = -1  # of the last `Wanted` that was sent to its last byte
        self.retry_at: float | None = None
        self._serial = serial
        self._report = report
        self._setup = setup_commands(display.driver)
        self._address = DIALECTS[display.driver].address
        self._patcher = _patcher_for(display)
        self._upside_down = display.rotate == 180
        self._planned: Wanted | None = None  # the panel's state once `_writes` is empty, if known
        self._writes: deque[tuple[Command, bytes]] = deque()

    def step(self, wanted: Wanted, now: Callable[[], float]) -> bool:
        """Send one command and its data. False if there is nothing to send for now.

        An update is finished before the newest is begun, so that the bottom is never starved.
        """
        if not self._writes:
            if wanted is self._planned or (self.retry_at is not None and now() < self.retry_at):
                return False
            self.retry_at = None
            self._plan(wanted)
        try:
            if self._writes:
                command, data = self._writes.popleft()
                self._serial.command(*command)
                if data:
                    self._serial.data(data)
        except (OSError, LumaError):  # a loose wire raises the first in data, the second in command
            self._writes.clear()
            self._planned = None
            self.retry_at = now() + RETRY_SECONDS
            self._set_working(False)
        if self._planned and not self._writes:
            self.version = self._planned.version
            self._set_working(True)
        return True

    def _plan(self, wanted: Wanted) -> None:
        before = self._planned
        if before and before.setups != wanted.setups:
            before = None
        frame = wanted.frames[self.seat]
        writes = self._writes
        if before is None:
            writes.extend((command, b"") for command in self._setup)
        changed = before.frames[self.seat] ^ frame if before else _EVERY_PIXEL
        if changed:
            for patch in self._patcher.patches(changed, frame):
                placed = patch.upside_down() if self._upside_down else patch
                writes.append((self._address(placed), placed.data))
        if before is None or before.contrast != wanted.contrast:
            writes.append((contrast_command(wanted.contrast), b""))
        # On comes after the picture and off before it, so that stale RAM is never seen.
        if wanted.awake != (before is not None and before.awake):
            add = writes.append if wanted.awake else writes.appendleft
            add((power_command(wanted.awake), b""))
        self._planned = wanted

    def _set_working(self, working: bool) -> None:
        if working != self.working:
            self.working = working
            self._report(PanelEvent(self.seat, working))


def _patcher_for(display: DisplayWiring) -> Patcher:
    if display.bus == "spi":
        overhead, largest = max(6, int(spi_speed(display) / 8 * _SPI_PATCH_SECONDS)), FRAME_BYTES
    else:
        overhead, largest = _I2C_PATCH_BYTES, _I2C_LARGEST_PATCH
    return Patcher(overhead, largest if DIALECTS[display.driver].spans_pages else 0)
