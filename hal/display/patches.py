"""Covers what changed between two frames with a few rectangles, from the top down."""

from typing import NamedTuple

from hal.frame import FRAME_BYTES, HEIGHT, WIDTH, Frame

PAGES = HEIGHT // 8

_SAME, _CHANGED = b"-", b"#"
_AS_MARKS = _SAME + _CHANGED * 255
_BITS_REVERSED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


class Patch(NamedTuple):
    """A rectangle to send: columns and pages, ends excluded, and its bytes page after page."""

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
        self._folds = [8 * pages for pages in (1, 2, 4) if pages < band_pages]
        self._wide_gap = _SAME * (overhead // band_pages + 1)

    def bands(self, changed: Frame, frame: Frame) -> list[list[Patch]]:
        """Return, for each band with a pixel lit in `changed`, the patches that redraw it."""
        difference = changed.to_bytes(FRAME_BYTES, "little")
        columns = frame.to_bytes(FRAME_BYTES, "little")
        for pixels in self._folds:  # gathers each band's changes in its top page
            changed |= changed >> pixels
        folded = changed.to_bytes(FRAME_BYTES, "little")
        bands = []
        for band in self._bands:
            marks = folded[band.start :: PAGES].translate(_AS_MARKS) + self._wide_gap
            patches, right = [], 0
            while (left := marks.find(_CHANGED, right)) >= 0:
                right = marks.find(self._wide_gap, left)
                patches.append(_patch(left, right, band, difference, columns))
            if patches:
                bands.append(patches)
        return bands


def _patch(left: int, right: int, band: range, difference: bytes, columns: bytes) -> Patch:
    """Make a patch of these columns, without the band's unchanged pages above and below."""
    start, end = left * PAGES, right * PAGES
    top, bottom, unchanged = band.start, band.stop, bytes(right - left)
    while difference[start + top : end : PAGES] == unchanged:
        top += 1
    while difference[start + bottom - 1 : end : PAGES] == unchanged:
        bottom -= 1
    data = b""
    for page in range(top, bottom):
        data += columns[start + page : end : PAGES]
    return Patch(left, right, top, bottom, data)
