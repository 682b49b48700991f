"""The wiring check's screens.

Until its controller is known, a panel may lose two columns at one side, so only the frame that
tests for that is drawn there.
"""

from collections.abc import Callable, Sequence
from math import ceil

from firmware.app.screens import CheckScreen, Mark
from firmware.app.wiring import BUILDS
from firmware.panel.boxes import Box, line, write
from firmware.panel.fonts import bold, small, text
from firmware.panel.patterns import BUTTON_MARKS
from firmware.panel.sprite import Sheet, block, outline, rounded
from firmware.words import _
from hal.events import Button
from hal.frame import HEIGHT, WIDTH, Frame

_MARGIN = 2
_KEY_PITCH, _KEY_WIDTH, _KEY_HEIGHT = 17, 15, 13
_FROM_THE_LEFT = Button.LEFT, *list(Button)[:5], Button.RIGHT
_BUILD_PITCH = 25
_INCHES = {"small": '0.96"', "medium": '1.3"', "arcade": '2.42"', "handheld": '2.42"'}

_art = Sheet("check").sprite


def draw_check(screen: CheckScreen) -> Frame:
    if not screen.picture:
        return 0
    frame = _PICTURES[screen.picture](screen)
    if screen.picture in ("buttons", "turn"):  # nobody has said yet which way is up
        frame |= _how_to_leave(59)
        return frame | _turned(frame) | _time_bar(screen.time_left, 31)
    return frame | _how_to_leave(57) | _time_bar(screen.time_left, 53)


def _buttons(screen: CheckScreen) -> Frame:
    # Whoever went on past a dead button would teach the box a wrong order.
    is_slow = 0.3 < screen.time_left < 0.6
    return _keys(screen.marks, 44) | line(
        screen.body if is_slow else screen.title, small, 36, _MARGIN
    )


def _turn(screen: CheckScreen) -> Frame:
    words = Box(18, 0, WIDTH - 18 - _MARGIN, small.height)
    return (
        _art("hourglass").at(4, 38)
        | write(screen.title, small, words._replace(y=38))
        | write(screen.body, small, words._replace(y=47))
    )


def _arrow(screen: CheckScreen) -> Frame:
    head = sum(block(30 + x, 29 - x, 1, 2 * x + 2) for x in range(18))
    return line(screen.title, small, 2, _MARGIN) | head | block(48, 24, 50, 12)


def _builds(screen: CheckScreen) -> Frame:
    frame = line(screen.title, text, 1, _MARGIN)
    for card, name in enumerate(BUILDS):
        x = _MARGIN + card * _BUILD_PITCH
        frame |= _art(name).at(x, 12) | small(_INCHES[name]).centred(32, x + 12)
        frame |= rounded(x + 4, 39, _KEY_WIDTH, 11) ^ text(card + 1).centred(41, x + 12)
    return frame


def _frame(screen: CheckScreen) -> Frame:
    edges = block(0, 0, WIDTH, HEIGHT) ^ block(1, 1, WIDTH - 2, HEIGHT - 2)
    face = _art("face").centred(13)
    return edges | line(screen.title, small, 4, _MARGIN) | face | _keys(screen.marks, 38)


def _sound(screen: CheckScreen) -> Frame:
    speaker = _art("speaker").centred(14)
    return line(screen.title, text, 2, _MARGIN) | speaker | _keys(screen.marks, 38)


def _fault(screen: CheckScreen) -> Frame:
    title = write(screen.title, bold, Box(13, 1, WIDTH - 13 - _MARGIN, bold.height))
    body = write(screen.body, text, Box(_MARGIN, 12, WIDTH - 2 * _MARGIN, 39))
    return _art("cross").at(_MARGIN + 1, 1) | title | body


def _keys(marks: Sequence[Mark], y: int) -> Frame:
    """Draw a seat's buttons, as they lie."""
    frame = 0
    for column, button in enumerate(_FROM_THE_LEFT):
        x, mark = 5 + column * _KEY_PITCH, marks[button]
        shape = rounded if mark == "lit" else outline
        sign = _art(mark) if mark in ("tick", "cross") else text(BUTTON_MARKS[button])
        frame |= shape(x, y, _KEY_WIDTH, _KEY_HEIGHT) ^ sign.centred(y + 3, x + 8)
    return frame


def _how_to_leave(y: int) -> Frame:
    return line(_("Hold any button to leave"), small, y, _MARGIN)


def _time_bar(share: float, y: int) -> Frame:
    """Draw the time that is left, as a bar that shrinks towards the middle."""
    half = ceil(share * (WIDTH // 2 - 2 * _MARGIN))
    return block(WIDTH // 2 - half, y, 2 * half, 2)


def _turned(frame: Frame) -> Frame:
    return int(f"{frame:0{WIDTH * HEIGHT}b}"[::-1], 2)


_PICTURES: dict[str, Callable[[CheckScreen], Frame]] = {
    "buttons": _buttons,
    "turn": _turn,
    "arrow": _arrow,
    "builds": _builds,
    "frame": _frame,
    "sound": _sound,
    "fault": _fault,
}
