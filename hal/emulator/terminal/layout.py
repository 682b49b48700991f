"""Lays the box out in a terminal of any size, as pieces of text."""

from collections.abc import Iterator, Sequence
from textwrap import wrap
from typing import Literal, NamedTuple

from hal.board import Showing
from hal.emulator.controller import PanelImage
from hal.emulator.fingers import Switch
from hal.emulator.terminal.pixels import braille, half_blocks
from hal.events import Button
from hal.frame import HEIGHT, WIDTH
from hal.keymap import KeyMap, key_legend

Style = Literal["plain", "dim", "seat1", "seat2", "lit"]
_Phrase = list[tuple[str, Style]]

_SEAT_STYLES: tuple[Style, Style] = ("seat1", "seat2")
_NOTES_WIDTH = 15
_NOTES_HEIGHT = 3
_DIM_BELOW = 64  # contrast


class Text(NamedTuple):
    """A run of characters in one style, and where it goes."""

    line: int
    column: int
    words: str
    style: Style


class Shape(NamedTuple):
    """A panel's size in characters, and how it is arranged."""

    columns: int
    lines: int
    side_by_side: bool  # with its notes beneath it, not beside it

    @property
    def is_squeezed(self) -> bool:
        """Say whether the panel is too short to spare a line for the keys beneath the cards."""
        return self.lines < HEIGHT // 4


class Content(NamedTuple):
    """All that the terminal shows, so that it is redrawn only when this changes."""

    images: Sequence[PanelImage]
    keys: KeyMap
    lit: frozenset[Switch]
    hold_keys: Sequence[str]
    holding: frozenset[int]  # seats that have typed their hold key
    showing: Showing = Showing()


def best_shape(columns: int, lines: int, panels: int = 2) -> Shape:
    for width, height in ((WIDTH, HEIGHT // 2), (WIDTH // 2, HEIGHT // 4)):
        if columns >= panels * (width + 2) and lines >= height + 1 + _NOTES_HEIGHT:
            return Shape(width, height, side_by_side=True)
        if columns >= width + 1 + _NOTES_WIDTH and lines >= panels * (height + 1):
            return Shape(width, height, side_by_side=False)
    return Shape(WIDTH // 2, max(1, min(lines // panels, HEIGHT // 4 - 1)), side_by_side=False)


def compose(content: Content, columns: int, lines: int) -> Iterator[Text]:
    alone = content.showing.alone
    seats = (0, 1) if alone is None else (alone,)
    shape = best_shape(columns, lines, len(seats))
    for place, seat in enumerate(seats):
        top = 0 if shape.side_by_side else place * min(shape.lines + 1, lines // 2)
        left = place * (shape.columns + 2) if shape.side_by_side else 0
        for text in (*_panel(content, seat, shape), *_notes(content, seat, shape)):
            yield text._replace(line=top + text.line, column=left + text.column)


def _panel(content: Content, seat: int, shape: Shape) -> Iterator[Text]:
    frame, contrast = content.images[seat]
    picture = half_blocks(frame) if shape.columns == WIDTH else braille(frame, shape.lines)
    for line, words in enumerate(picture):
        yield Text(line, 0, words, "dim" if contrast < _DIM_BELOW else "plain")
        yield Text(line, shape.columns, "│", _SEAT_STYLES[seat])
    if notice := content.showing.captions.notice:
        yield Text(shape.lines // 2, max(0, shape.columns - len(notice)) // 2, notice, "plain")
    if shape.is_squeezed:
        return
    yield Text(shape.lines, 0, "─" * shape.columns + "┘", _SEAT_STYLES[seat])
    for slot in range(Button.LEFT):
        key = _key(content, seat, Button(slot))
        centre = round((13 + 25.5 * slot) * shape.columns / WIDTH)
        yield Text(shape.lines, centre - len(key[0]) // 2, *key)


def _notes(content: Content, seat: int, shape: Shape) -> Iterator[Text]:
    colour = _SEAT_STYLES[seat]
    hold = f"[{key_legend(content.hold_keys[seat])}]"
    name: _Phrase = [(f"PLAYER {seat + 1}", colour)]
    left: _Phrase = [_key(content, seat, Button.LEFT), (" left", "plain")]
    right: _Phrase = [_key(content, seat, Button.RIGHT), (" right", "plain")]
    gap: _Phrase = [(hold, "lit" if seat in content.holding else colour), (" gap move:", "plain")]
    how: _Phrase = [("then gap, card", "dim")]
    pause: _Phrase = [("Esc pauses", "plain")]
    leave: _Phrase = [("Ctrl-C quits", "plain")]
    menus: _Phrase = [("Arrows: menus", "plain")]
    if shape.side_by_side:
        top, margin = shape.lines + 1, 1
        notes = [_spaced(name, left, right), _spaced(gap, how), _spaced(menus, pause, leave)]
    else:
        top, margin, notes = 0, shape.columns + 1, [name, left, right, gap, how]
        if shape.is_squeezed:
            notes[1:1] = _card_keys(content, seat)
        if seat == 0 or seat == content.showing.alone:
            notes += [[], menus, pause, leave]
        elif shape.is_squeezed:
            notes += [[], [("Sharper with", "dim")], [("34 lines", "dim")]]
    if seat == content.showing.typist:  # its keys are letters for now
        width = shape.columns if shape.side_by_side else _NOTES_WIDTH
        hints = [line for hint in content.showing.captions.hints for line in wrap(hint, width)]
        notes = [[(hint, "lit")] for hint in hints]
    for line, pieces in enumerate(notes, top):
        column = margin
        for words, style in pieces:
            yield Text(line, column, words, style)
            column += len(words)


def _spaced(*phrases: _Phrase) -> _Phrase:
    gap: _Phrase = [("  ", "plain")]
    return [piece for phrase in phrases for piece in phrase + gap]


def _card_keys(content: Content, seat: int) -> list[_Phrase]:
    rows: list[_Phrase] = [[]]
    for slot in range(Button.LEFT):
        key = _key(content, seat, Button(slot))
        if sum(len(words) for words, _ in (*rows[-1], key)) > _NOTES_WIDTH:
            rows.append([])
        rows[-1].append(key)
    return rows


def _key(content: Content, seat: int, button: Button) -> tuple[str, Style]:
    style = "lit" if (seat, button) in content.lit else _SEAT_STYLES[seat]
    return f"[{key_legend(content.keys[seat][button])}]", style
