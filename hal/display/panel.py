"""Brings one panel up to date, a band at a time, and wins it back after a bus fault."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from luma.core.error import Error as LumaError

from hal.display.buses import Serial, SpiSerial, spi_speed
from hal.display.drivers import DIALECTS, Command, contrast_command, power_command, setup_commands
from hal.display.patches import PAGES, Patch, Patcher
from hal.events import PanelEvent
from hal.frame import EVERY_PIXEL, Frame
from hal.wiring import DisplayWiring

RETRY_SECONDS = 0.5

_SPI_PATCH_SECONDS = 80e-6  # an estimate for four system calls: DC, command, DC, data
_I2C_PATCH_BYTES = 12  # two addresses, two control bytes, the command, starts and stops

_Turn = list[Patch] | list[Command]  # what a panel sends before the other gets the bus


class Wanted(NamedTuple):
    """What the panels should be doing. It is replaced whole, so writers read it without a lock."""

    version: int = 0
    frames: tuple[Frame, Frame] = (0, 0)
    contrast: int = 0xCF
    awake: bool = True
    setups: int = 0  # a change asks for a fresh set-up
    lead: int = 0  # the seat to write to first


class Panel:
    """Sends one panel what it lacks of the wanted state."""

    def __init__(
        self,
        seat: int,
        display: DisplayWiring,
        serial: Serial,
        report: Callable[[PanelEvent], None],
    ) -> None:
        self.seat = seat
        self.display = display  # a change takes effect at the next set-up
        self.working = True
        self.version = -1  # of the last `Wanted` that was sent to its last byte
        self.retry_at: float | None = None
        self._serial = serial
        self._report = report
        self._fit(display)
        self._planned: Wanted | None = None  # the panel's state once `_turns` is empty, if known
        self._turns: deque[_Turn] = deque()

    def step(self, wanted: Wanted, now: Callable[[], float]) -> bool:
        """Take one turn on the bus. False if there is nothing more to send for now.

        A turn is a whole band, so whatever changes in a band shows first on the panel that leads.
        An update is finished before the newest is begun, so that the bottom is never starved.
        """
        if not self._turns:
            if wanted is self._planned or (self.retry_at is not None and now() < self.retry_at):
                return False
            self.retry_at = None
            self._plan(wanted)
        try:
            for item in self._turns.popleft() if self._turns else ():
                if isinstance(item, Patch):
                    placed = item.upside_down() if self._upside_down else item
                    self._serial.command(*self._address(placed))
                    self._serial.data(placed.data)
                else:
                    self._serial.command(*item)
        except (OSError, LumaError):  # a loose wire raises the first in data, the second in command
            self._turns.clear()
            self._planned = None
            self.retry_at = now() + RETRY_SECONDS
            self._set_working(False)
        if self._planned and not self._turns:
            self.version = self._planned.version
            self._set_working(True)
            return self._planned is not wanted
        return True

    def _plan(self, wanted: Wanted) -> None:
        before = self._planned
        if before and before.setups != wanted.setups:
            before = None
        frame = wanted.frames[self.seat]
        turns = self._turns
        if before is None:
            if (display := self.display) is not self._fitted:
                self._fit(display)
            turns += self._setup
        changed = before.frames[self.seat] ^ frame if before else EVERY_PIXEL
        if changed:
            turns += self._patcher.bands(changed, frame)
        if before is None or before.contrast != wanted.contrast:
            turns.append([contrast_command(wanted.contrast)])
        # On comes after the picture and off before it, so that stale RAM is never seen.
        if wanted.awake != (before is not None and before.awake):
            add = turns.append if wanted.awake else turns.appendleft
            add([power_command(wanted.awake)])
        self._planned = wanted

    def _fit(self, display: DisplayWiring) -> None:
        dialect = DIALECTS[display.driver]
        self._fitted = display
        self._address = dialect.address
        self._patcher = _patcher_for(display)
        self._upside_down = display.rotate == 180
        self._setup: list[_Turn] = [list(setup_commands(display.driver))]
        if blanks := dialect.blanks:
            # These are places in the RAM, so undo the turn that `step` gives every patch.
            self._setup.append([each.upside_down() if display.rotate else each for each in blanks])
        if isinstance(self._serial, SpiSerial):
            self._serial.set_speed(display)

    def _set_working(self, working: bool) -> None:
        if working != self.working:
            self.working = working
            self._report(PanelEvent(self.seat, working))


def _patcher_for(display: DisplayWiring) -> Patcher:
    overhead = _I2C_PATCH_BYTES
    if display.bus == "spi":
        overhead = max(6, int(spi_speed(display) / 8 * _SPI_PATCH_SECONDS))
    return Patcher(PAGES // 2 if DIALECTS[display.driver].spans_pages else 1, overhead)
