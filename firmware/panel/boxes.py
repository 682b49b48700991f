"""Fitting words to the room that they have. Every message and name is printed through here."""

import logging
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from functools import lru_cache
from typing import NamedTuple

from firmware.panel.fonts import Font, small
from firmware.words import name_form
from hal.frame import WIDTH, Frame

log = logging.getLogger(__name__)

FLUSH_LEFT, FLUSH_RIGHT = 0, WIDTH
SPACE_BETWEEN = 3  # two texts on one line
LEGIBLE, SHORT = 1, 2  # fields of a Name


class Box(NamedTuple):
    """The room for a text."""

    x: int
    y: int
    width: int
    height: int
    middle: int | None = None  # each line is centred as near to this as the box allows
    gap: int = 2  # between lines
    drop: float = 0.5  # the share of the spare rows that is above the text
    headroom: int = 1  # the rows above the box that an accent may use


class Fitted(NamedTuple):
    """Words in their box."""

    words: object
    box: Box
    printed: str
    font: Font
    ink: Frame
    width: int
    fits: bool  # or else it is cut short, and ends in "…"


def _print(fitted: Fitted) -> Frame:
    if not fitted.fits:
        _complain(fitted.printed)
    return fitted.ink


@lru_cache(maxsize=64)  # once, and not at every frame
def _complain(printed: str) -> None:
    log.warning("no room on the panel for %r", printed)


printer: ContextVar[Callable[[Fitted], Frame]] = ContextVar("printer", default=_print)


def write(words: object, font: Font, box: Box) -> Frame:
    """Draw words in a box, in `font` or else the largest smaller font that fits.

    Names are shortened only if no font will do.
    """
    return printer.get()(_fit(words, font, box)) if words != "" else 0


def line(words: object, font: Font, y: int, inset: int = 0) -> Frame:
    """Draw one centred line."""
    return write(words, font, Box(inset, y, WIDTH - 2 * inset, font.height))


def pair(left: object, left_font: Font, right: object, right_font: Font, box: Box) -> Frame:
    """Draw two texts that share a line, one at each end."""
    room = box.width - (SPACE_BETWEEN if left != "" and right != "" else 0)
    spare, most = room - width_of(left, left_font), room - width_of(left, small, SHORT)
    # The right gives way first, as far as the small font, and then the left.
    wanted = max(spare, min(width_of(right, small), most), width_of(right, small, SHORT))
    wanted = min(wanted, max(most, room // 2))  # if both cannot fit, the longer is cut

    right_box = Box(
        box.x + box.width - wanted, box.y, wanted, box.height, FLUSH_RIGHT, drop=box.drop
    )
    taken = _fit(right, right_font, right_box).width
    left_box = Box(box.x, box.y, room - taken, box.height, FLUSH_LEFT, drop=box.drop)
    return write(left, left_font, left_box) | write(right, right_font, right_box)


def width_of(words: object, font: Font, form: int = LEGIBLE) -> int:
    return font.width(_spelt(words, form))


def shortfall(fitted: Fitted) -> int | None:
    """Return how many pixels too wide it is, or None if it has too many lines for any width."""
    box = fitted.box
    for extra in range(4 * WIDTH):
        if _arrange(fitted.printed, fitted.font, box._replace(width=box.width + extra)):
            return extra
    return None


def _spelt(words: object, form: int) -> str:
    token = name_form.set(form)
    try:
        return str(words)
    finally:
        name_form.reset(token)


def _fit(words: object, best: Font, box: Box) -> Fitted:
    for form in (LEGIBLE, SHORT):
        printed, font = _spelt(words, form), best
        while not (arranged := _arrange(printed, font, box)) and font.smaller:
            font = font.smaller
        if arranged:
            return Fitted(words, box, printed, font, *arranged, fits=True)
    cut = (_arrange(printed[:end].rstrip() + "…", font, box) for end in range(len(printed), -1, -1))
    return Fitted(words, box, printed, font, *next(filter(None, cut), (0, 0)), fits=False)


@lru_cache(maxsize=256)
def _arrange(words: str, font: Font, box: Box) -> tuple[Frame, int] | None:
    """Lay words out in a box, and return the ink and its width, or None if they do not fit."""
    rows, y, clear = [], 0, min(box.y, box.headroom)
    for row in _wrapped(words, font, box.width):
        if y + font.height > box.height or font.width(row) > box.width:
            return None
        sprite = font(row)
        rise = sprite.height - font.height
        y += max(0, rise - clear)
        rows.append((sprite, y - rise))
        y, clear = y + font.height + box.gap, box.gap - 1
    spare = box.height - (y - box.gap)
    if spare < 0:
        return None
    top = box.y + int(spare * box.drop)
    middle = box.x + box.width // 2 if box.middle is None else box.middle
    ink = 0
    for sprite, y in rows:
        x = min(middle - (sprite.width + 1) // 2, box.x + box.width - sprite.width)
        ink |= sprite.at(max(x, box.x), top + y)
    return ink, max(sprite.width for sprite, _y in rows)


def _wrapped(words: str, font: Font, width: int) -> Iterator[str]:
    for paragraph in words.split("\n"):
        if font.width(paragraph) <= width:
            yield paragraph
            continue
        row = ""
        for word in filter(None, paragraph.split(" ")):
            if row and font.width(f"{row} {word}") <= width:
                row += f" {word}"
                continue
            if row:
                yield row
            row = word
            if small.width(word) > WIDTH:  # a path: no other word is ever broken
                row = ""
                for letter in word:
                    if row and font.width(row + letter) > width:
                        yield row
                        row = ""
                    row += letter
        yield row
