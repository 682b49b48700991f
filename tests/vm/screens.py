"""All that these tests know of the screens: their words, their buttons and their waits."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from firmware.app.guard import DEAF_FOR
from firmware.modes.check.pushes import HOLD_TO_LEAVE
from firmware.storage.saves import SaveCheckpoint
from game.play.hand import PAUSE_HOLD
from hal.events import Button
from rig.box import Rig
from tests.vm.waiting import wait_for

SEATS = (0, 1)
CHECK = "Hold any button to leave"
OFFER = "Play on?"
PAUSED = "Paused"
WON = "You win"
SAVED = "Saved"
CARDS_LEFT = "You {}  Opp {}"
CONFIG_ERROR = "Config error"
RESTORED = "Scores restored"
BACKUP_REFUSED = "Backup refused"
STATE_NOTICE = "Scores"
LOST_PANEL = "Player 2's screen"

_MENU, _UP, _OK, _YES = Button.LEFT, Button.ROW3, Button.ROW5, Button.ROW3
_LONGEST_MENU = 30
_AFTER_THE_LOGO = 5


def answer(box, seat, button):
    """Press on a screen that may be too new to listen yet, and wait for the press to act."""
    box.finish(box.move_switches(box.edges(seat, button, at=DEAF_FOR + 0.1)))
    box.run("sleep 0.2")


@cache
def homes(language):
    """As the program draws it on a new box, where it leads to the lesson, and after a hand."""
    with TemporaryDirectory() as state:
        rig = Rig(Path(state), config_language=language).wait(_AFTER_THE_LOGO)
        new = rig.frames
        rig.start().finish_hand().store.save([SaveCheckpoint(None)])
        rig.store.close()
        rig = Rig(Path(state), config_language=language).wait(_AFTER_THE_LOGO)
        rig.store.close()
        return new, rig.frames


def at_home(box, language=None):
    return box.panels.frames() in homes(language)


def leave_the_check(box):
    box.wait_to_show(CHECK)
    box.finish(box.move_switches(box.edges(0, Button.LEFT, DEAF_FOR + 0.1, HOLD_TO_LEAVE + 0.3)))


def _wait_past_any_check(box, has_arrived, what):
    wait_for(lambda: has_arrived() or box.shows(CHECK), what)
    if not has_arrived():
        leave_the_check(box)
        wait_for(has_arrived, what)


def wait_for_home(box, language=None):
    _wait_past_any_check(box, lambda: at_home(box, language), "home on both panels")


def is_match_offered(box):
    """Waits for the screen that follows the logo."""
    _wait_past_any_check(box, lambda: at_home(box) or box.shows(OFFER), "home or a match")
    return not at_home(box)


def go_to_home(box):
    """After a start, discarding any unfinished match."""
    if is_match_offered(box):
        answer(box, 0, Button.LEFT)
        answer(box, 0, _YES)
    wait_for_home(box)


def deal(box):
    """From home, or from the offer of an unfinished match. Returns the tables."""
    for seat in SEATS:
        answer(box, seat, Button.ROW1)
    return box.wait_for_cards()


def start_to_pause(box):
    """Returns at once, with the two buttons still held."""
    chord = enumerate((Button.LEFT, Button.RIGHT))
    held = (box.edges(0, button, 0.1 + 0.02 * n, hold=PAUSE_HOLD + 0.2) for n, button in chord)
    return box.move_switches(edge for press in held for edge in press)


def open_menu(box):
    answer(box, 1, _MENU)


def shut_down(box):
    """From home. Returns at once after the last press."""
    open_menu(box)
    _choose(box, "Language and sound")
    _choose(box, "Pulling the plug")
    box.wait_to_show("Shut down?", seats=[1])
    box.move_switches(box.edges(1, _YES, at=DEAF_FOR + 0.1))


def back_up(box):
    """From home."""
    open_menu(box)
    _choose(box, "Language and sound")
    _choose(box, "Keep the scores safe")
    _choose(box, "Scores, names and settings")
    box.wait_to_show("Backed up", seats=[1])


def _choose(box, explanation):
    for _ in range(_LONGEST_MENU):
        if box.shows(explanation, seats=[1]):
            return answer(box, 1, _OK)
        answer(box, 1, _UP)
    raise AssertionError(f"no row of the menu says {explanation!r}")
