"""Covers what changed between two frames with a few rectangles, from the top down."""

import re
from typing import NamedTuple

from hal.frame import FRAME_BYTES, HEIGHT, WIDTH, Frame

PAGES = HEIGHT // 8

_Box = tuple[int, int, int, int]  # as a patch, without its bytes
_NEAR_BYTES = 12
_BITS_REVERSED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


class Patch(NamedTuple):
    """Columns and pages, ends excluded, and their bytes page after page."""

    left: int
    right: int
    top: int
    bottom: int
    data: bytes

    def upside_down(self) -> "Patch":
        data = self.data[::-1].translate(_BITS_REVERSED)
        return Patch(
            WIDTH - self.right, WIDTH - self.left, PAGES - self.bottom, PAGES - self.top, data
        )


class Patcher:
    def __init__(self, overhead: int, largest: int) -> None:
        """Starting a patch costs as much as sending `overhead` bytes.

        Patches are joined up to `largest` bytes; with 0, each stays within one page.
        """
        self._overhead = overhead
        self._largest = largest
        # Find the shapes first, and only then bridge the wide gaps between them: a gap that is
        # cheap to bridge on one page is paid for again on every page that the patch grows to.
        self._near = min(overhead, _NEAR_BYTES) if largest else overhead
        self._spans = re.compile(rb"[^\0]+(?:\0{1,%d}+[^\0]+)*" % self._near).finditer

    def patches(self, changed: Frame, frame: Frame) -> list[Patch]:
        """The parts of `frame` that cover every pixel lit in `changed`."""
        difference = changed.to_bytes(FRAME_BYTES, "little")
        boxes = [
            (span.start(), span.end(), page, page + 1)
            for page in range(PAGES)
            for span in self._spans(difference[page::PAGES])
        ]
        if self._largest:
            boxes = self._join(boxes, self._near)
        if self._overhead > self._near:
            boxes = self._join(boxes, self._overhead)
        columns = frame.to_bytes(FRAME_BYTES, "little")
        patches = []
        for left, right, top, bottom in boxes:
            strip = columns[left * PAGES : right * PAGES]
            data = b"".join([strip[page::PAGES] for page in range(top, bottom)])
            patches.append(Patch(left, right, top, bottom, data))
        return patches

    def _join(self, boxes: list[_Box], overhead: int) -> list[_Box]:
        """Fold each box into an earlier one where that is cheaper. Both lists run top down."""
        kept: list[_Box] = []
        for box in boxes:
            start, end, first, last = box
            alone = (end - start) * (last - first) + overhead
            for index, (left, right, top, bottom) in enumerate(kept):
                apart = (right - left) * (bottom - top) + alone
                left = start if start < left else left  # `min` and `max` take twice as long
                right = end if end > right else right
                bottom = last if last > bottom else bottom
                joined = (right - left) * (bottom - top)
                if joined <= apart and joined <= self._largest:
                    kept[index] = left, right, top, bottom
                    break
            else:
                kept.append(box)
        return kept
