"""Covers what changed between two frames with a few rectangles, from the top down."""

import re
from typing import NamedTuple

from hal.frame import FRAME_BYTES, HEIGHT, WIDTH, Frame

PAGES = HEIGHT // 8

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

        Patches of neighbouring pages are joined up to `largest` bytes.
        """
        self._overhead = overhead
        self._largest = largest
        self._spans = re.compile(rb"[^\0]+(?:\0{1,%d}+[^\0]+)*" % overhead).finditer

    def patches(self, changed: Frame, frame: Frame) -> list[Patch]:
        """The parts of `frame` that cover every pixel lit in `changed`."""
        columns = frame.to_bytes(FRAME_BYTES, "little")
        patches = []
        for left, right, top, bottom in self._boxes(changed.to_bytes(FRAME_BYTES, "little")):
            strip = columns[left * PAGES : right * PAGES]
            data = b"".join([strip[page::PAGES] for page in range(top, bottom)])
            patches.append(Patch(left, right, top, bottom, data))
        return patches

    def _boxes(self, changed: bytes) -> list[list[int]]:
        boxes: list[list[int]] = []
        for page in range(PAGES):
            for span in self._spans(changed[page::PAGES]):
                start, end = span.span()
                for box in boxes:
                    left, right, top, bottom = box
                    if bottom < page:
                        continue
                    apart = (right - left) * (bottom - top) + end - start + self._overhead
                    left, right = min(left, start), max(right, end)
                    joined = (right - left) * (page + 1 - top)
                    if joined <= apart and joined <= self._largest:
                        box[:] = left, right, top, page + 1
                        break
                else:
                    boxes.append([start, end, page, page + 1])
        return boxes
