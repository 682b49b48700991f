"""What the app asks of its host, and what the host tells it in return."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from firmware.app.screens import Screen
from firmware.app.sounds import Tune
from firmware.app.wiring import Findings, Wired
from firmware.storage.backups.news import Answers, BackupNews
from firmware.storage.saves import Save, Saved
from firmware.words import Text
from hal.board import ButtonHealth
from hal.events import Button, Event
from hal.wiring import Wiring


class Choice(NamedTuple):
    """A seat picks one of its screen's actions by name, as a page does, or as a button did."""

    seat: int
    action: str
    at: float
    tag: int = -1  # of the screen that it was meant for. Meant for another, it does nothing
    value: str = ""  # a row's key, or the text that was typed
    shared: bool = False  # it came from a key that is both seats'


class Tell(NamedTuple):
    """Show a seat a line of news for a few seconds, over whatever screen it has."""

    seat: int
    news: Text


class LightPanels(NamedTuple):
    """Set the panels' brightness, and turn them on or off."""

    contrast: int
    awake: bool = True


class RestartPanels(NamedTuple):
    """Initialise the panels again, which mends a fault that the bus could not report."""


class ShowAlone(NamedTuple):
    """Tell the host that only this seat has a person in it. None means that either may."""

    seat: int | None


class WriteRecord(NamedTuple):
    """Write a finished hand's record to the file that `--record` names, if there is one."""

    text: str


class ShareDeal(NamedTuple):
    """Offer the link to a sprint's deal, for sending."""

    deal: int
    sprint: str = ""  # a run on it for the link to carry, as text


class LeaveTable(NamedTuple):
    """Send a player at a distant table to their own device: its "home", "name" or "language"."""

    seat: int
    to: str


class ReadBoard(NamedTuple):
    """Ask for the buttons' health and the plays' latencies. The host answers with `Readings`."""


class TryWiring(NamedTuple):
    """Have the board use this wiring, and keep nothing."""

    wiring: Wiring


class KeepFindings(NamedTuple):
    """Save what the wiring check found. The host answers with `Wired`."""

    findings: Findings


class WriteReport(NamedTuple):
    """Put the box's figures where its maker can read them."""


class PowerOff(NamedTuple):
    """Shut the box down. The host answers only if it cannot, with `PowerOffRefused`."""


class BackUp(NamedTuple):
    """Write a backup now."""

    over: str | None = None  # the mark of a file that a person has agreed to lose


class FindBackup(NamedTuple):
    """Look for a backup that would add something to the scores."""


class Restore(NamedTuple):
    """Add a backup that was found to the scores."""

    mark: str  # of the file that was found
    answers: Answers


class UndoRestore(NamedTuple):
    """Undo the latest restore that has not been undone."""

    is_preview: bool = False  # only say what would go


BackupCommand = BackUp | FindBackup | Restore | UndoRestore  # each is answered with `BackupNews`
DeviceCommand = LightPanels | RestartPanels | ShowAlone | ReadBoard | PowerOff | ShareDeal
WiringCommand = TryWiring | KeepFindings | WriteReport
Command = DeviceCommand | WiringCommand | WriteRecord | BackupCommand | LeaveTable

_UNTOUCHED = (ButtonHealth(down=False, presses=0, bounce=0, glitches=0, stuck=False),) * len(Button)


class Readings(NamedTuple):
    """Holds what the board has measured: each button's health, and each play's latency."""

    buttons: Sequence[Sequence[ButtonHealth]] = (_UNTOUCHED, _UNTOUCHED)  # by seat
    latencies: Sequence[float] = ()

    def latency(self, share: float) -> float:
        """Return the time within which that share of the plays were shown."""
        ordered = sorted(self.latencies)
        return ordered[min(int(share * len(ordered)), len(ordered) - 1)]


class PowerOffRefused(NamedTuple):
    """Tells the app why the box could not shut down."""

    reason: Text


AppEvent = Event | Choice | Tell | Saved | Readings | Wired | PowerOffRefused | BackupNews


class Languages(NamedTuple):
    """Says which language each seat's person has chosen, and which the box uses."""

    own: tuple[str, str]  # of each seat's person, or empty
    box: str


class Output(NamedTuple):
    """Holds all that the host must show, play, save and do after a step."""

    screens: tuple[Screen, Screen]
    tags: tuple[int, int]  # each changes when its seat comes to another menu or question
    languages: Languages
    news: tuple[Text, Text]  # a line to show over each seat's screen
    pressed_at: float | None  # the stamp of the play that the screens answer
    tune: Tune  # for a speaker that the seats share
    seat_tunes: Mapping[int, Tune]  # for seats that have a speaker each
    saves: Sequence[Save]  # to land together or not at all
    commands: Sequence[Command]
    deadline: float  # when to step again if nothing happens, or NEVER
