"""What lies at a pixel of a screen, for a mouse to act on."""

from collections.abc import Iterator
from typing import NamedTuple

from firmware.app.screens import (
    CARDS,
    LEFT,
    RIGHT,
    Actions,
    CourseScreen,
    DealScreen,
    EntryScreen,
    HomeScreen,
    ListScreen,
    Screen,
    TableScreen,
    VersusScreen,
)
from firmware.languages import ENGLISH, speaking
from firmware.panel.cards import CARD_HEIGHT, CARD_WIDTH
from firmware.panel.course import PATH_HEIGHT, PATH_Y, STOP_WIDTH, visible_stops
from firmware.panel.entry import key_places, side_places
from firmware.panel.layouts import ROW_HEIGHT, visible_rows
from firmware.panel.legend import legend_places
from firmware.panel.parts import BUTTON_PITCH
from firmware.panel.piles import PILE_X, SLOT_Y
from firmware.panel.table import LESSON_EXIT, LESSON_SHIFT
from game.play.view import Phase
from hal.events import Button
from hal.frame import HEIGHT, WIDTH

Box = tuple[int, int, int, int]  # x, y, width, height


class Act(NamedTuple):
    """One of the screen's actions, and the row or key that it is done to."""

    action: str
    value: str = ""


Target = Act | Button  # a card, a pile or a digit stands for its button
Places = Iterator[tuple[Target, Box]]


def target_at(screen: Screen, x: int, y: int, language: str = ENGLISH) -> Target | None:
    for target, (left, top, width, height) in targets(screen, language):
        if left <= x < left + width and top <= y < top + height:
            return target
    return None


def targets(screen: Screen, language: str = ENGLISH) -> list[tuple[Target, Box]]:
    """List what can be clicked on a screen, and where. Of two that overlap, the first wins."""
    with speaking(language):
        return list(_places(screen))


def _places(screen: Screen) -> Places:
    if isinstance(screen, TableScreen):
        yield from _table(screen)
        return
    if isinstance(screen, EntryScreen):
        for action, place in (*key_places(screen), *side_places(screen)):
            yield Act(action.name), place
        return
    yield from _legend(screen.actions)
    yield from _tips(screen)
    if isinstance(screen, ListScreen):
        yield from _rows(screen)
    elif isinstance(screen, CourseScreen):
        for index, x in visible_stops(screen):
            yield Act("point", screen.stops[index].key), (x, PATH_Y, STOP_WIDTH, PATH_HEIGHT)
    elif isinstance(screen, DealScreen):
        for button in CARDS[1:4]:
            yield button, (button * BUTTON_PITCH, 10, CARD_WIDTH, 18)
    else:  # what every card button does, a click anywhere does
        done = [next((each for each in screen.actions if b in each.buttons), None) for b in CARDS]
        if done[0] and len(set(done)) == 1:
            yield Act(done[0].name), (0, 0, WIDTH, HEIGHT)


def _legend(actions: Actions) -> Places:
    for action, _words, x, y, width, height in legend_places(actions):
        yield Act(action.name), (x - 1, y, width + 2, height)


def _tips(screen: Screen) -> Places:
    """Make a line that says to press ▶ as clickable as RIGHT's label."""
    lines = []
    if isinstance(screen, HomeScreen):
        lines = [(screen.news, (0, 40, WIDTH, 13))]
    elif isinstance(screen, VersusScreen) and screen.wins is None:
        lines = [(words, (0, 40 + 7 * row, WIDTH, 7)) for row, words in enumerate(screen.lines)]
    for words, box in lines:
        if "▶" in str(words) and "◀" not in str(words):
            yield from ((Act(each.name), box) for each in screen.actions if each.buttons == RIGHT)


def _rows(screen: ListScreen) -> Places:
    for index, y in visible_rows(screen):
        row = screen.rows[index]
        yield Act("next" if row.does == "list" else "choose", row.key), (0, y, WIDTH, ROW_HEIGHT)


def _table(screen: TableScreen) -> Places:
    if screen.is_still:
        yield from _legend(screen.actions)
    if screen.view.phase in (Phase.SLAP, Phase.TAKEN):  # each half of the panel is its pile
        yield from _legend(screen.actions) if screen.lesson else ()
        yield Button.LEFT, (0, 0, WIDTH // 2, HEIGHT)
        yield Button.RIGHT, (WIDTH // 2, 0, WIDTH // 2, HEIGHT)
        return
    for button in CARDS:
        yield button, (button * BUTTON_PITCH - 1, SLOT_Y, BUTTON_PITCH, HEIGHT - SLOT_Y)
    shift = LESSON_SHIFT if screen.lesson else 0
    for button, x in zip((Button.LEFT, Button.RIGHT), PILE_X, strict=True):
        yield button, (x + shift - 2, 0, CARD_WIDTH + 4, CARD_HEIGHT + 2)
    for action in screen.actions if screen.lesson else ():
        if action.buttons == LEFT:
            yield Act(action.name), LESSON_EXIT[:4]
