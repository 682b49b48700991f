"""The words round the emulator's panels. hal has no catalogue, so it is handed them as text."""

from functools import cache

from firmware.languages import speaking
from firmware.words import _, pgettext
from hal.board import Captions


@cache
def captions(language: str, is_asleep: bool, names: int) -> Captions:
    """Word the emulator's captions in a language. `names` is how many are being entered."""
    with speaking(language):
        return _captions(is_asleep, names)


def _captions(is_asleep: bool, names: int) -> Captions:
    first = _("Click on a screen, or use the arrows, Enter and Esc.")
    second = _("F11 is full screen. Ctrl+Q quits.")
    if names:
        first, second = _("Type the name, then press Enter."), _("Esc goes back.")
    if names > 1:
        second = _("Tab moves to the other name. Esc goes back.")
    one, two = (str(_("Player {number}", number=number)) for number in (1, 2))
    return Captions(
        title=str(_("Speedbox: the card game Speed")),
        seats=(one, two),
        arrows=(str(pgettext("button", "Left")), str(pgettext("button", "Right"))),
        pause=str(_("Pause (Esc)")),
        gamepad=str(_("Gamepad: LB X A B RB, d-pad, Start")),
        hints=(str(first), str(second)),
        notice=str(_("Press a key")) if is_asleep else "",
    )
