"""A frame as lines of text."""

from hal.frame import HEIGHT, WIDTH, Frame, to_image

_HALF_BLOCKS = " ▀▄█"
_BRAILLE_DOTS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))  # by row, then column


def half_blocks(frame: Frame) -> list[str]:
    """128 columns by 32 lines."""
    return [
        "".join(_HALF_BLOCKS[frame >> x * HEIGHT + y & 3] for x in range(WIDTH))
        for y in range(0, HEIGHT, 2)
    ]


def braille(frame: Frame, lines: int = HEIGHT // 4) -> list[str]:
    """64 columns by up to 16 lines."""
    packed, stride = to_image(frame).tobytes("raw", "1;R"), WIDTH // 8
    rows = [int.from_bytes(packed[y * stride : (y + 1) * stride], "little") for y in range(HEIGHT)]
    rows = squeeze(rows, lines * 4)
    return [
        "".join(_cell(rows[y : y + 4], x) for x in range(0, WIDTH, 2))
        for y in range(0, len(rows), 4)
    ]


def squeeze(rows: list[int], height: int) -> list[int]:
    """Drop the pixel rows that say least, since 80x24 has fewer dots than two panels.

    Even scaling would break up small letters. Gaps and straight sides repeat the row above, so
    they go first, and the longest stretch of them before the others.
    """
    rows = list(rows)
    while len(rows) > height:
        costs, repeats = [], 0
        for y in range(1, len(rows)):
            difference = (rows[y] ^ rows[y - 1]).bit_count()
            repeats = 0 if difference else repeats + 1
            costs.append((difference, -repeats, y))
        y = min(costs)[2]
        rows[y - 1 : y + 1] = [max(rows[y - 1], rows[y], key=int.bit_count)]
    return rows


def _cell(rows: list[int], x: int) -> str:
    dots = 0
    for row, (left, right) in zip(rows, _BRAILLE_DOTS, strict=True):
        dots |= left * (row >> x & 1) | right * (row >> x + 1 & 1)
    return chr(0x2800 + dots) if dots else " "
