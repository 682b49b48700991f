"""The maker's test of the buttons."""

from firmware.app.screens import PatternScreen
from firmware.panel.boxes import FLUSH_LEFT, Box, line, write
from firmware.panel.fonts import small
from firmware.panel.parts import heading
from firmware.panel.sprite import block, outline, rounded
from firmware.words import _, joined
from hal.frame import WIDTH, Frame

BUTTON_MARKS = "12345◀▶"
_ROWS = 21, 28, 35, 42


def draw_pattern(screen: PatternScreen) -> Frame:
    buttons = screen.buttons
    frame = heading(_("Buttons"), _("Seat {seat}", seat=screen.seat + 1))
    # Translators: a pin of the Raspberry Pi's header.
    labels = _("Pin"), _("Taps"), _("Bounce"), _("Glitch")
    for y, label in zip(_ROWS, labels, strict=True):
        frame |= write(label, small, Box(0, y, 29, 5, FLUSH_LEFT))
    for index, health in enumerate(buttons):
        x = 35 + index * 14
        shape = rounded if health.down else outline
        frame |= shape(x - 6, 10, 12, 9) ^ small(BUTTON_MARKS[index]).centred(12, x + 1)
        bounce = health.bounce * 1000
        figures = (
            str(screen.pins[index]),
            str(health.presses % 1000),
            f"{bounce:.1f}" if bounce < 9.95 else f"{min(bounce, 999):.0f}",
            str(min(health.glitches, 999)),
        )
        for y, figure in zip(_ROWS, figures, strict=True):
            frame |= small(figure).centred(y, x + 1)
    stuck = [index for index, health in enumerate(buttons) if health.stuck]
    if stuck:
        cards = ", ".join(BUTTON_MARKS[index] for index in stuck if index < 5)
        arrows = ((_("Left"), _("Right"))[index - 5] for index in stuck if index >= 5)
        listed = joined(", ", cards and _("Card {numbers}", numbers=cards), *arrows)
        names = _("Stuck: {buttons}", buttons=listed)
        frame |= block(0, 49, WIDTH, 8) ^ line(names, small, 51, inset=1)
    else:
        frame |= line(_("Bounce is in ms. None stuck."), small, 51)
    return frame | line(_("Hold any button to leave"), small, 59)
