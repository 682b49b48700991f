"""The foot of a screen: what each button does."""

from itertools import pairwise
from typing import NamedTuple

from firmware.app.screens import CARDS, LEFT, RIGHT, Action, Actions
from firmware.panel.boxes import FLUSH_LEFT, FLUSH_RIGHT, SPACE_BETWEEN, Box, width_of, write
from firmware.panel.cards import CARD_WIDTH
from firmware.panel.fonts import small
from firmware.panel.parts import BUTTON_PITCH, FOOTER_Y, cached_words
from firmware.panel.sprite import rounded
from firmware.words import Text, joined
from hal.frame import WIDTH, Frame

KEY_HEIGHT = 9
_UPPER_Y = 46  # of LEFT's and RIGHT's labels, when card buttons have the last line


class Place(NamedTuple):
    """Where an action's label stands."""

    action: Action
    words: Text
    x: int
    y: int
    width: int
    height: int = KEY_HEIGHT


@cached_words
def legend(actions: Actions) -> Frame:
    frame = 0
    for action, words, x, y, width, height in legend_places(actions):
        if action.buttons in (LEFT, RIGHT):
            edge = FLUSH_LEFT if action.buttons == LEFT else FLUSH_RIGHT
            frame |= write(words, small, Box(x, y + 2, width, small.height, edge))
        else:
            key = rounded(x, y, width, height) if action.name else 0
            room = Box(x + 1, y + 2, width - 2, small.height, x + (width + 1) // 2)
            frame |= key ^ write(words, small, room)
    return frame


def legend_places(actions: Actions) -> list[Place]:
    """Place each label over its button, and a label for any card button in the middle."""
    shown = {action.buttons: action for action in reversed(actions) if action.label}
    keys = _keys({index: shown[card,] for index, card in enumerate(CARDS) if (card,) in shown})
    main = next((each for each in shown.values() if len(each.buttons) > 1), None)
    y = _UPPER_Y if keys else FOOTER_Y
    left = _side(shown[LEFT], joined(" ", "◀", shown[LEFT].label), y) if LEFT in shown else None
    right = _side(shown[RIGHT], joined(" ", shown[RIGHT].label, "▶"), y) if RIGHT in shown else None
    beside = keys or [each for each in (left, right) if each]
    middle = _main(main, beside) if main else None
    return [each for each in (*keys, left, right, middle) if each]


def _side(action: Action, words: Text, y: int) -> Place:
    width = min(width_of(words, small), WIDTH // 2 - 1)
    return Place(action, words, 0 if action.buttons == LEFT else WIDTH - width, y, width)


def _main(action: Action, beside: list[Place]) -> Place:
    """Place the middle label. It moves aside for its neighbours, and then drops its arrows."""
    ends = [(each.x, each.x + each.width) for each in beside]
    start = max((end + SPACE_BETWEEN for x, end in ends if x + end < WIDTH), default=0)
    stop = min((x - SPACE_BETWEEN for x, end in ends if x + end > WIDTH), default=WIDTH)
    words = joined(" ", "▼", action.label, "▼")
    if not action.name or width_of(words, small) + 8 > stop - start:
        words = action.label
    width = max(4, min(width_of(words, small) + 8, stop - start))
    return Place(
        action, words, max(start, min((WIDTH - width) // 2, stop - width)), FOOTER_Y, width
    )


def _keys(actions: dict[int, Action]) -> list[Place]:
    """Place the labels of the card buttons.

    A key is a card wide. For a long label it grows, into room that its neighbours can spare.
    """
    needs, spans, taken = {}, {}, 0
    for index, action in actions.items():
        x, width = index * BUTTON_PITCH, min(width_of(action.label, small) + 4, WIDTH // 2)
        start = min(max(taken, x + (CARD_WIDTH - width) // 2), WIDTH - width)
        taken = start + width
        needs[index] = start, taken
        spans[index] = [min(x, start), max(x + CARD_WIDTH, start + width)]
    for one, next_one in pairwise(actions):
        border = ((one + next_one) * BUTTON_PITCH + CARD_WIDTH) // 2
        border = sorted((needs[one][1] + 1, border, needs[next_one][0] - 1))[1]
        spans[one][1] = min(spans[one][1], border - 1)
        spans[next_one][0] = max(spans[next_one][0], border + 1)
    return [
        Place(actions[index], actions[index].label, start, FOOTER_Y, stop - start)
        for index, (start, stop) in spans.items()
    ]
