"""Entering a name: the text so far, and over each button the letters that it offers."""

from firmware.app.screens import CARDS, LEFT, RIGHT, Action, EntryScreen
from firmware.panel.boxes import FLUSH_LEFT, FLUSH_RIGHT, Box, write
from firmware.panel.cards import CARD_WIDTH
from firmware.panel.fonts import bold, large, small, text
from firmware.panel.parts import BUTTON_PITCH
from firmware.panel.sprite import block, outline, rounded
from firmware.words import joined
from hal.frame import WIDTH, Frame

Place = tuple[int, int, int, int]  # x, y, width, height

_CURSOR_WIDTH = 6
_KEY_Y, _KEY_HEIGHT = 45, 19
_IN_A_ROW = 3  # of a group's letters
_SIDE_Y = 37
_RIGHTS_KEY = WIDTH - CARD_WIDTH - 8, _KEY_Y - _KEY_HEIGHT - 2, CARD_WIDTH, _KEY_HEIGHT


def draw_entry(screen: EntryScreen) -> Frame:
    frame = write(screen.label, text, Box(0, 0, 36, 15, FLUSH_LEFT))
    frame |= _entered(screen.legible or screen.text, len(screen.text) < screen.longest)
    frame |= write(screen.refusal, text, Box(0, 20, WIDTH, 17, gap=1))
    for index, (action, place) in enumerate(key_places(screen)):
        frame |= _key(screen.letters[index], place, is_marked=index == screen.cell)
        if action.buttons == RIGHT:
            frame |= text("▶").ending_at(WIDTH, place[1] + 6)
    sides = side_places(screen)
    for action, (x, y, width, _height) in sides:
        is_marked = screen.cell == len(screen.letters) and action == sides[-1][0]
        if action.buttons == LEFT:
            words, edge = joined(" ", "◀", action.label), FLUSH_LEFT
        else:
            words, edge = joined(" ", action.label, "▶"), FLUSH_RIGHT
        ink = write(words, small, Box(x, y + 2, width, small.height, edge))
        frame |= ink ^ block(x, y + 1, width, 7) if is_marked else ink
    return frame


def key_places(screen: EntryScreen) -> list[tuple[Action, Place]]:
    """Pair each letter key with its place on the panel.

    Each key stands over its card button. RIGHT's stands above those, as its label would.
    """
    places = [(button * BUTTON_PITCH, _KEY_Y, CARD_WIDTH, _KEY_HEIGHT) for button in CARDS]
    keys = (action for action in screen.actions if action.buttons and not action.label)
    return list(zip(keys, [*places, _RIGHTS_KEY], strict=False))


def side_places(screen: EntryScreen) -> list[tuple[Action, Place]]:
    """Return where the labels of LEFT and RIGHT stand."""
    left, right = (0, _SIDE_Y, 50, 8), (54, _SIDE_Y, WIDTH - 54, 8)
    labelled = (action for action in screen.actions if action.label)
    return [(action, left if action.buttons == LEFT else right) for action in labelled]


def _key(letters: str, place: Place, is_marked: bool) -> Frame:
    """Draw a key: one letter large, or a group in two rows."""
    x, y, width, _height = place
    letters, middle = letters.replace(" ", "␣"), x + width // 2
    if len(letters) == 1:
        ink = large(letters).centred(y + 3, middle)
    else:
        ink = text(letters[:_IN_A_ROW]).centred(y + 2, middle)
        ink |= text(letters[_IN_A_ROW:]).centred(y + 10, middle)
    return ink ^ rounded(*place) if is_marked else ink | outline(*place)


def _entered(letters: str, has_room: bool) -> Frame:
    """Draw the text and its cursor, as large as fits. If nothing fits, only its end shows."""
    x, room = 39, WIDTH - 39 - _CURSOR_WIDTH - 1
    font = next((each for each in (large, bold) if each.width(letters) <= room), text)
    while font.width(letters) > room:
        letters = "…" + letters[2:]
    frame = write(letters, font, Box(x, 0, room, large.height, FLUSH_LEFT, drop=1))
    cursor = block(x + font.width(letters) + bool(letters), 15, _CURSOR_WIDTH, 3)
    return frame | block(x, 15, WIDTH - x, 1) | (cursor if has_room else 0)
