"""The pieces that layouts share."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import TypeVarTuple

from firmware.panel.boxes import Box, pair
from firmware.panel.fonts import Font, bold, small
from firmware.panel.sprite import block, icon, outline, rounded
from firmware.words import Text, language
from hal.frame import WIDTH, Frame

BUTTON_PITCH = 26  # each card, or label, stands over its button
FOOTER_Y = 55
STARS_WIDTH = 37

Ts = TypeVarTuple("Ts")


def cached_words(draw: Callable[[*Ts], Frame]) -> Callable[[*Ts], Frame]:
    """Caches a piece that has words in it, for each language."""

    @lru_cache(maxsize=32)
    def cached(language: Hashable, arguments: tuple[*Ts]) -> Frame:
        return draw(*arguments)

    return lambda *arguments: cached(language.get(), arguments)


def heading(title: Text, note: Text = "", note_font: Font = small) -> Frame:
    return pair(title, bold, note, note_font, Box(0, 0, WIDTH, 7, drop=1)) | block(0, 8, WIDTH, 1)


@lru_cache(maxsize=64)
def pips(won: int, first_to: int, x: int, y: int, size: int = 3) -> Frame:
    """Draw hands won out of those needed, centred on `x`."""
    x -= (first_to * (size + 2) - 1) // 2
    frame = 0
    for index in range(first_to):
        left = x + index * (size + 2)
        if index < won:
            frame |= block(left, y, size, size) if size < 5 else rounded(left, y, size, size)
        else:
            frame |= block(left + 1, y + 1, 1, 1) if size < 5 else outline(left, y, size, size)
    return frame


def three_stars(earned: int, x: int, y: int) -> Frame:
    """Draw a challenge's stars, of which those that are earned are filled."""
    frame = 0
    for place in range(3):
        frame |= icon("star" if place < earned else "hollow-star").at(x + 13 * place, y)
    return frame
