"""Words on each side of the piles."""

from typing import NamedTuple

from firmware.panel.boxes import Box, write
from firmware.panel.fonts import text
from firmware.panel.parts import cached_words
from firmware.words import Text
from hal.frame import WIDTH, Frame

SIDE_X = (15, 113)  # the middles of the two margins
MARGIN_WIDTH = 36


class Half(NamedTuple):
    """A caption is one message, with an empty line between its two sides."""

    caption: Text
    side: int

    def __str__(self) -> str:
        left, _gap, right = str(self.caption).partition("\n\n")
        return right if self.side else left


@cached_words
def captions(caption: Text, aimed: int | None) -> Frame:
    """Draw a caption in two halves, on either side of the piles.

    An arrow beside the pile that is `aimed` at takes some of that side's room.
    """
    left_width, right_width = (MARGIN_WIDTH - (6 if side == aimed else 0) for side in (0, 1))
    left = Box(0, 0, left_width, 28, SIDE_X[0], gap=3)
    right = Box(WIDTH - right_width, 0, right_width, 28, SIDE_X[1], gap=3)
    return write(Half(caption, 0), text, left) | write(Half(caption, 1), text, right)
