"""Covers what changed between two frames with a few rectangles, from the top down."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hal.frame import FRAME_BYTES, HEIGHT, WIDTH, Frame

PAGES = HEIGHT // 8

_AS_MARKS = b"-" + b"#" * 255  # a column is unchanged, or changed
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
    """Cuts a frame into bands, and makes a patch of each run of changed columns in a band."""

    def __init__(self, band_pages: int, overhead: int) -> None:
        """Starting a patch costs as much as `overhead` bytes, so a cheaper gap is sent as well."""
        self._bands = [range(top, top + band_pages) for top in range(0, PAGES, band_pages)]
        widest_gap = overhead // band_pages
        # A pattern that starts with a plain character is searched for several times faster.
        self._runs = re.compile(rb"##*(?:-{1,%d}+#+)*" % widest_gap).finditer

    def bands(self, changed: Frame, frame: Frame) -> Iterator[list[Patch]]:
        """For each band with a pixel lit in `changed`, the parts of `frame` that cover them."""
        difference = changed.to_bytes(FRAME_BYTES, "little")
        columns = frame.to_bytes(FRAME_BYTES, "little")
        for band in self._bands:
            in_any_page = 0
            for page in band:
                in_any_page |= int.from_bytes(difference[page::PAGES])
            if in_any_page:
                runs = self._runs(in_any_page.to_bytes(WIDTH).translate(_AS_MARKS))
                yield [_patch(run.span(), band, difference, columns) for run in runs]


def _patch(run: tuple[int, int], band: range, difference: bytes, columns: bytes) -> Patch:
    """These columns, without the band's unchanged pages above and below."""
    left, right = run
    start, end = left * PAGES, right * PAGES
    top, bottom = band.start, band.stop
    while not any(difference[start + top : end : PAGES]):
        top += 1
    while not any(difference[start + bottom - 1 : end : PAGES]):
        bottom -= 1
    rows = [columns[start + page : end : PAGES] for page in range(top, bottom)]
    return Patch(left, right, top, bottom, b"".join(rows))
