"""A frame as lines of text."""

from hal.emulator.terminal.squeeze import squeeze
from hal.frame import HEIGHT, WIDTH, Frame

_HALF_BLOCKS = " ▀▄█"
_BRAILLE_DOTS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))  # by row, then column


def half_blocks(frame: Frame) -> list[str]:
    """Draw a frame as 32 lines of 128 half-block characters."""
    return [
        "".join(_HALF_BLOCKS[frame >> x * HEIGHT + y & 3] for x in range(WIDTH))
        for y in range(0, HEIGHT, 2)
    ]


def braille(frame: Frame, lines: int = HEIGHT // 4) -> list[str]:
    """Draw a frame as up to 16 lines of 64 braille characters."""
    rows = squeeze(frame, lines * 4)
    return [
        "".join(_cell(rows[y : y + 4], x) for x in range(0, WIDTH, 2))
        for y in range(0, len(rows), 4)
    ]


def _cell(rows: list[int], x: int) -> str:
    dots = 0
    for row, (left, right) in zip(rows, _BRAILLE_DOTS, strict=True):
        if row >> x & 1:
            dots |= left
        if row >> (x + 1) & 1:
            dots |= right
    return chr(0x2800 + dots) if dots else " "
