"""What to say to each kind of controller: luma.oled's set-up, and partial writes of our own.

luma's `display()` packs pixel by pixel and always sends the whole frame, so it is never used.
"""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from luma.oled import device as luma_devices
from luma.oled.const import ssd1306 as codes

from hal.display.patches import PAGES, Patch
from hal.frame import WIDTH
from hal.wiring import DriverOrUnknown

Command = tuple[int, ...]

_SH1106_MARGIN = 2  # the glass shows the middle 128 of its 132 columns
_SET_PAGE = 0xB0
_PAGE_MODE = codes.MEMORYMODE, 0x02  # an SH1106 has no other, and takes this for a column
# Blanks the columns of an SH1106 that are past an SSD1306's last. That one wraps round instead.
_RIGHT_MARGIN = tuple(
    Patch(2 * _SH1106_MARGIN, WIDTH + 2 * _SH1106_MARGIN, page, page + 1, bytes(WIDTH))
    for page in range(PAGES)
)


class Dialect(NamedTuple):
    """What differs between one kind of panel controller and another."""

    address: Callable[[Patch], Command]  # points the controller at a patch
    spans_pages: bool  # can one write run on to the next page?
    fastest_spi_hz: int  # the data sheet's shortest clock cycle
    blanks: tuple[Patch, ...] = ()  # sent once, to clear glass that no frame reaches


def _address_window(patch: Patch) -> Command:
    left, right, top, bottom, _ = patch
    return codes.COLUMNADDR, left, right - 1, codes.PAGEADDR, top, bottom - 1


def _address_page(margin: int, patch: Patch) -> Command:
    high, low = divmod(patch.left + margin, 16)
    return _SET_PAGE | patch.top, codes.SETLOWCOLUMN | low, codes.SETHIGHCOLUMN | high


DIALECTS: dict[DriverOrUnknown, Dialect] = {
    "ssd1306": Dialect(_address_window, spans_pages=True, fastest_spi_hz=10_000_000),
    "ssd1309": Dialect(_address_window, spans_pages=True, fastest_spi_hz=10_000_000),
    "sh1106": Dialect(
        partial(_address_page, _SH1106_MARGIN), spans_pages=False, fastest_spi_hz=4_000_000
    ),
    # All three have page addressing. The speed is half of the slowest that any build uses.
    "unknown": Dialect(
        partial(_address_page, 0), spans_pages=False, fastest_spi_hz=2_000_000, blanks=_RIGHT_MARGIN
    ),
}


def power_command(on: bool) -> Command:
    return (codes.DISPLAYON if on else codes.DISPLAYOFF,)


def contrast_command(contrast: int) -> Command:
    return codes.SETCONTRAST, contrast


@cache
def setup_commands(driver: DriverOrUnknown) -> tuple[Command, ...]:
    """Return what luma's driver sends to set a panel up, leaving it switched off.

    luma does this only in its constructor, which also registers an exit hook that keeps the
    device's large tables alive. A panel is set up before every hand, so listen once and repeat.
    """
    if driver == "unknown":
        # An SSD1309 has the same set-up. An SH1106 takes the arguments of the commands that it
        # lacks for a column or a start line, so the window comes before luma sets that line.
        whole_window = _address_window(Patch(0, WIDTH, 0, PAGES, b""))
        return whole_window, *setup_commands("ssd1306"), _PAGE_MODE
    commands: list[Command] = []

    class Listener(getattr(luma_devices, driver)):  # type: ignore[misc]
        """Collects the commands with which luma would set a panel up."""

        def command(self, *command: int) -> None:
            commands.append(command)

        def _skip(self, *_: object) -> None:
            pass

        display = show = cleanup = _skip

    Listener(serial_interface=object())
    return tuple(commands)
