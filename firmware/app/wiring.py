"""What the wiring check finds out about a box, and the words for its faults.

A button's place counts over both seats, from 0 to 13, as in `Wiring.button_pins`.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from firmware.words import Text, _, joined
from hal.events import Button
from hal.wiring import Driver, Wiring

PLACES = range(2 * len(Button))
RIBBON_HZ = 4_000_000  # what half a metre of ribbon carries


class Build(NamedTuple):
    """Describes one of the builds that the check can tell apart."""

    title: str
    driver: Driver
    has_ribbons: bool = False


BUILDS = {
    "small": Build('breadboard, 0.96"', "ssd1306"),
    "medium": Build('breadboard, 1.3"', "sh1106"),
    "arcade": Build("arcade", "ssd1309"),
    "handheld": Build("handheld", "ssd1309", has_ribbons=True),
}

FaultKind = Literal["dead", "shorted", "joined", "ground", "panel", "sound"]


class Fault(NamedTuple):
    """Describes a fault in the wiring, which only the maker can mend."""

    kind: FaultKind
    pins: str  # on the Pi's header, listed for a person to read
    places: tuple[int, ...] = ()  # of the buttons. For a seat or its panel, of its first button

    @property
    def title(self) -> Text:
        match self.kind:
            case "ground":
                return _("Seat {seat}: no buttons", seat=self.places[0] // len(Button) + 1)
            case "panel":
                return _("Seat {seat}: screen", seat=self.places[0] // len(Button) + 1)
            case "sound":
                return _("No sound")
            case "joined":
                return _("Buttons are joined")
        return button_name(self.places[0])

    @property
    def cause(self) -> Text:
        """Explain the fault, and name the pins to look at."""
        pins = self.pins
        match self.kind:
            case "dead":
                return _("No answer on header pin {pins}. A wire is likely loose.", pins=pins)
            case "shorted":
                return _(
                    "Header pin {pins} is down. Let go. If nobody holds it, it is shorted:"
                    " check the switch's legs.",
                    pins=pins,
                )
            case "joined":
                names = joined(", ", *map(button_name, self.places))
                return _("{names}: the wires of header pins {pins} meet.", names=names, pins=pins)
            case "ground":
                return _(
                    "No answer on header pins {pins}. Their ground wire is likely loose.", pins=pins
                )
            case "panel":
                return _("No answer. If it is dark, check its power and pins {pins}.", pins=pins)
        return _("Check the piezo, from header pin {pins} to ground.", pins=pins)


class Findings(NamedTuple):
    """Holds all that a box knows of its own wiring."""

    wiring: Wiring = Wiring()  # the config's, with what was learnt
    builds: tuple[str, str] = ("", "")  # for each seat a key of `BUILDS`, or empty
    faults: tuple[Fault, ...] = ()
    is_due: bool = False  # the check runs at the next start


class Wired(NamedTuple):
    """Tells the app how the host's board is wired."""

    findings: Findings = Findings()
    configured: Wiring = Wiring()
    header: Mapping[int, int] = {}  # the header pin of each BCM number
    panel_pins: tuple[str, str] = ("", "")  # each panel's signals, with their header pins


def button_name(place: int) -> Text:
    seat, button = divmod(place, len(Button))
    if button == Button.LEFT:
        return _("Seat {seat} LEFT", seat=seat + 1)
    if button == Button.RIGHT:
        return _("Seat {seat} RIGHT", seat=seat + 1)
    return _("Seat {seat} card {number}", seat=seat + 1, number=button + 1)
