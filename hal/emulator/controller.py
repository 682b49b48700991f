"""A model of the SSD1306, SSD1309 and SH1106: commands and data in, lit pixels out."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from hal.frame import EVERY_PIXEL, FRAME_BYTES, HEIGHT, WIDTH, Frame
from hal.wiring import DriverOrUnknown

_PAGES = HEIGHT // 8
_BITS_REVERSED = bytes(sum((byte >> bit & 1) << 7 - bit for bit in range(8)) for byte in range(256))
_HORIZONTAL, _VERTICAL, _PAGED = range(3)

# How many bytes follow each command that takes any. To an SH1106 the SSD1306's extra commands
# mean nothing, so it takes their arguments for commands, as the real chip does.
_COMMON_ARGUMENTS = dict.fromkeys((0x81, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)
_SSD_ARGUMENTS = {**_COMMON_ARGUMENTS, 0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1}
_SH1106_ARGUMENTS = {**_COMMON_ARGUMENTS, 0xAD: 1}


class PanelImage(NamedTuple):
    """What a person sees on a panel: its lit pixels and their brightness."""

    frame: Frame
    contrast: int


def _rolled(frame: Frame, rows: int) -> Frame:
    """Move a frame up, with what leaves the top coming in at the bottom."""
    top = frame & sum(((1 << rows) - 1) << x * HEIGHT for x in range(WIDTH))
    return (frame ^ top) >> rows | top << HEIGHT - rows


class Controller:
    """Models one panel's controller: its RAM, and the commands that it obeys."""

    def __init__(self, driver: DriverOrUnknown, rotate: int = 0) -> None:
        """`rotate` is how the module is mounted."""
        self.bytes_received = 0
        self._is_sh1106 = driver == "sh1106"
        self._columns = 132 if self._is_sh1106 else WIDTH
        self._arguments = _SH1106_ARGUMENTS if self._is_sh1106 else _SSD_ARGUMENTS
        self._mounted_upside_down = rotate == 180
        self.reset()

    def reset(self) -> None:
        """Power up: dark, with noise in the RAM, so that a byte never sent shows."""
        self.on = False
        self.contrast = 0x7F
        self._ram = bytearray(Random(0).randbytes(self._columns * _PAGES))
        self._mode = _PAGED
        self._column = self._page = self._start_line = 0
        self._column_range = 0, self._columns - 1
        self._page_range = 0, _PAGES - 1
        self._columns_remapped = self._rows_remapped = self._inverted = False
        self._command: list[int] = []

    def command(self, stream: Iterable[int]) -> None:
        for byte in stream:
            self.bytes_received += 1
            self._command.append(byte)
            if len(self._command) > self._arguments.get(self._command[0], 0):
                self._execute(*self._command)
                self._command = []

    def data(self, data: bytes) -> None:
        self.bytes_received += len(data)
        while data:
            data = data[self._store(data) :]

    def frame(self) -> Frame:
        """Return the RAM as the seat would see it on the glass, were the panel on."""
        ram = bytes(self._ram)
        margin = (self._columns - WIDTH) // 2
        # Modules are built so that the picture is upright with both scans remapped.
        mirrored = self._columns_remapped == self._mounted_upside_down
        flipped = self._rows_remapped == self._mounted_upside_down
        columns = bytearray(FRAME_BYTES)
        for page in range(_PAGES):
            start = page * self._columns + margin
            row = ram[start : start + WIDTH][:: -1 if mirrored else 1]
            if flipped:
                columns[_PAGES - 1 - page :: _PAGES] = row.translate(_BITS_REVERSED)
            else:
                columns[page::_PAGES] = row
        frame = int.from_bytes(columns, "little")
        if self._start_line:
            frame = _rolled(frame, HEIGHT - self._start_line if flipped else self._start_line)
        return frame ^ EVERY_PIXEL if self._inverted else frame

    def image(self) -> PanelImage:
        return PanelImage(self.frame() if self.on else 0, self.contrast)

    def _execute(self, code: int, *arguments: int) -> None:
        if code == 0x21 and arguments:
            self._column_range = arguments[0] & 0x7F, arguments[1] & 0x7F
            self._column = self._column_range[0]
        elif code == 0x22 and arguments:
            self._page_range = arguments[0] & 7, arguments[1] & 7
            self._page = self._page_range[0]
        elif code == 0x20 and arguments:
            self._mode = min(arguments[0] & 3, _PAGED)
        # The data sheet gives the next three to page mode. u8g2 relies on them in horizontal mode.
        elif code <= 0x0F:
            self._column = self._column & 0xF0 | code
        elif 0x10 <= code <= 0x1F:
            self._column = self._column & 0x0F | (code & 0x0F) << 4
        elif 0xB0 <= code <= 0xB7:
            self._page = code & 7
        elif 0x40 <= code <= 0x7F:
            self._start_line = code & 0x3F
        elif code == 0x81:
            self.contrast = arguments[0]
        elif code in (0xA0, 0xA1):
            self._columns_remapped = code == 0xA1
        elif code in (0xA6, 0xA7):
            self._inverted = code == 0xA7
        elif code in (0xAE, 0xAF):
            self.on = code == 0xAF
        elif code in (0xC0, 0xC8):
            self._rows_remapped = code == 0xC8

    def _store(self, data: bytes) -> int:
        """Store bytes up to where the address next jumps, and return how many were used."""
        first, last = (0, self._columns - 1) if self._mode == _PAGED else self._column_range
        if self._column > last:
            if self._is_sh1106:
                return len(data)  # its column does not wrap
            self._column = first
        count = 1 if self._mode == _VERTICAL else max(1, min(len(data), last + 1 - self._column))
        start = self._page * self._columns + self._column
        self._ram[start : start + count] = data[:count]
        if self._mode == _VERTICAL:
            self._column += self._next_page()
        else:
            self._column += count
            if self._mode == _HORIZONTAL and self._column > last:
                self._next_page()
        return count

    def _next_page(self) -> bool:
        """Move down a page; True if that wrapped to the top."""
        first, last = self._page_range
        wrapped = self._page >= last
        self._page = first if wrapped else self._page + 1
        return wrapped
