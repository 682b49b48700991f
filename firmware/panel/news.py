"""News of the other player, as a lit band. It stands where it hides nothing that is needed."""

from firmware.app.screens import (
    EntryScreen,
    HomeScreen,
    PosterScreen,
    ResultScreen,
    Screen,
    TableScreen,
    VersusScreen,
)
from firmware.languages import ENGLISH, speaking
from firmware.panel.boxes import SHORT, Box, width_of, write
from firmware.panel.fonts import cramped, text
from firmware.panel.parts import FOOTER_Y, cached_words
from firmware.panel.sprite import block, rounded
from firmware.words import Text
from hal.frame import HEIGHT, WIDTH, Frame

_ONE_LINE, _TWO_LINES = 7, 13
_LOGO_HEIGHT = 20


def with_news(frame: Frame, screen: Screen, words: Text, language: str = ENGLISH) -> Frame:
    """Put the news, if there is any, on a screen's frame."""
    if not words:
        return frame
    with speaking(language):
        if isinstance(screen, HomeScreen):
            return frame & ~block(0, 0, WIDTH, _LOGO_HEIGHT + 1) | _in_place_of_the_logo(words)
        band = news_band(words)
        height = _height(words)
        y, start, stop = _place(screen, height)
        return frame & ~block(0, start, WIDTH, stop - start) | band << y


def _place(screen: Screen, height: int) -> tuple[int, int, int]:
    """Return the band's top, and the rows to clear for it so that no line is cut in half."""
    above_the_keys = FOOTER_Y - 1 - height
    match screen:
        case TableScreen():  # over the suits, since every rank is needed
            return HEIGHT - height, HEIGHT - height - 1, HEIGHT
        case EntryScreen():
            return 19, 19, 20 + height
        case PosterScreen(standing=standing) if standing:  # over the rule too
            return above_the_keys, 38, FOOTER_Y
        case PosterScreen(note=note) if note:
            return above_the_keys, min(above_the_keys, 42), FOOTER_Y
        case PosterScreen() | ResultScreen() | VersusScreen(title=""):
            return above_the_keys, above_the_keys, FOOTER_Y
    return 0, 0, 9 if height == _ONE_LINE else 19  # the heading, or the first row too


def _height(words: Text) -> int:
    return _ONE_LINE if width_of(words, cramped, SHORT) <= WIDTH - 2 else _TWO_LINES


@cached_words
def news_band(words: Text) -> Frame:
    """Draw a line of news as a band at the top of the panel."""
    height = _height(words)
    ink = write(words, cramped, Box(1, 1, WIDTH - 2, height - 2, gap=1))
    return block(0, 0, WIDTH, height) ^ ink


@cached_words
def _in_place_of_the_logo(words: Text) -> Frame:
    ink = write(words, text, Box(2, 2, WIDTH - 4, _LOGO_HEIGHT - 4))
    return rounded(0, 0, WIDTH, _LOGO_HEIGHT) ^ ink
