"""The maker's test screens."""

from collections.abc import Sequence

from firmware.app.screens import PatternScreen
from firmware.panel.boxes import FLUSH_LEFT, Box, line, write
from firmware.panel.fonts import large, small
from firmware.panel.parts import heading
from firmware.panel.sprite import block, outline, rounded
from firmware.words import Text, _, joined
from hal.board import ButtonHealth
from hal.frame import HEIGHT, WIDTH, Frame

BUTTON_MARKS = "12345◀▶"


def draw_pattern(screen: PatternScreen) -> Frame:
    seat = _("Player {number}", number=screen.seat + 1)
    return _button_test(seat, screen.buttons) if screen.buttons else _display_test(seat)


def _button_test(seat: Text, buttons: Sequence[ButtonHealth]) -> Frame:
    frame = heading(_("Buttons"), seat)
    for y, label in ((24, _("Taps")), (31, _("Bounce")), (38, _("Glitch"))):
        frame |= write(label, small, Box(0, y, 29, 5, FLUSH_LEFT))
    for index, health in enumerate(buttons):
        x = 35 + index * 14
        shape = rounded if health.down else outline
        frame |= shape(x - 6, 11, 12, 11) ^ small(BUTTON_MARKS[index]).centred(14, x + 1)
        bounce = health.bounce * 1000
        figures = (
            str(health.presses % 1000),
            f"{bounce:.1f}" if bounce < 9.95 else f"{min(bounce, 999):.0f}",
            str(min(health.glitches, 999)),
        )
        for row, figure in enumerate(figures):
            frame |= small(figure).centred(24 + 7 * row, x + 1)
    stuck = [index for index, health in enumerate(buttons) if health.stuck]
    if stuck:
        cards = ", ".join(BUTTON_MARKS[index] for index in stuck if index < 5)
        arrows = ((_("Left"), _("Right"))[index - 5] for index in stuck if index >= 5)
        listed = joined(", ", cards and _("Card {numbers}", numbers=cards), *arrows)
        names = _("Stuck: {buttons}", buttons=listed)
        frame |= block(0, 45, WIDTH, 9) ^ line(names, small, 47, inset=1)
    else:
        frame |= line(_("Bounce is in ms. None stuck."), small, 47)
    return frame | line(_("Hold any button to leave"), small, 57)


def _display_test(seat: Text) -> Frame:
    # An SH1106 has two spare columns each side, so the wrong driver loses an edge of this frame.
    edge = block(0, 0, WIDTH, HEIGHT) ^ block(1, 1, WIDTH - 2, HEIGHT - 2)
    advice = _("All 4 edges: driver is right\nNoise: set driver sh1106\nSide lost: set ssd1306")
    return (
        edge
        | line(_("▲ Top ▲"), small, 3, inset=2)
        | line(seat, large, 11, inset=2)
        | write(advice, small, Box(2, 27, WIDTH - 4, 26))
        | line(_("Any button: back"), small, 55, inset=2)
    )
