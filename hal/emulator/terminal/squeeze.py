"""Fits a frame into fewer rows, since 80x24 has fewer dots than two panels.

Even scaling would break up small letters, which have no row to spare. So whole rows go, one at a
time: gaps first, then the rows of large shapes that are most like their neighbours.
"""

from functools import lru_cache

from hal.frame import EVERY_PIXEL, HEIGHT, WIDTH, Frame, to_image

_TOP_ROW = EVERY_PIXEL // ((1 << HEIGHT) - 1)
_TINY, _SMALL = 5, 7  # the heights of letters
# What a stroke counts for, against one in the outline of a large shape.
_IN_TINY_PRINT = 20
_LOST = 3
_LOST_FROM_PRINT = 1500  # as a share of the line, so that a short heading is safe too


@lru_cache(maxsize=4)
def squeeze(frame: Frame, height: int) -> list[int]:
    """Drop the rows that matter least, and return the rest with their left pixels as bit 0."""
    if height >= HEIGHT:
        return _rows(frame)
    prints = (
        _shapes_within(size, frame) | _shapes_within(size, frame ^ EVERY_PIXEL)
        for size in (_TINY, _SMALL)
    )
    rows, tiny, small = ([0, *_rows(ink), 0] for ink in (frame, *prints))

    def cost(y: int) -> float:
        above, below = rows[y] ^ rows[y - 1], rows[y] ^ rows[y + 1]
        lost = above & below  # strokes and gaps that only this row has
        letters = small[y - 1] | small[y] | small[y + 1]
        return (
            min(_runs(above), _runs(below))
            + _LOST * _runs(lost)
            + _LOST_FROM_PRINT * (lost & letters).bit_count() / max(1, letters.bit_count())
            + _IN_TINY_PRINT * _runs(tiny[y])
        )

    costs = [cost(y) for y in range(1, HEIGHT + 1)]
    while len(costs) > height:
        y = costs.index(min(costs)) + 1
        del rows[y], tiny[y], small[y], costs[y - 1]
        for neighbour in (y - 1, y):
            if 1 <= neighbour <= len(costs):
                costs[neighbour - 1] = cost(neighbour)
    return rows[1:-1]


def _rows(frame: Frame) -> list[int]:
    packed, stride = to_image(frame).tobytes("raw", "1;R"), WIDTH // 8
    return [int.from_bytes(packed[y * stride : (y + 1) * stride], "little") for y in range(HEIGHT)]


def _runs(row: int) -> int:
    return (row & ~(row << 1)).bit_count()


def _shapes_within(size: int, ink: Frame) -> Frame:
    """Return the ink that is not joined to any stroke longer than `size`."""
    upright = level = ink
    for _ in range(size):
        upright &= upright << 1 & ~_TOP_ROW
        level &= level << HEIGHT
    large, reached = 0, upright | level
    while reached != large:
        large = reached
        reached |= large << 1 & ~_TOP_ROW | (large & ~_TOP_ROW) >> 1
        reached = (reached | reached << HEIGHT | reached >> HEIGHT) & ink
    return ink ^ large
