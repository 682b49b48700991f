"""Which hole of the two breadboards each part and each jumper wire goes in.

A player has row a nearest. In each column, rows a to e are joined, and so are rows f to j.
Each five is a strip.
"""

from typing import NamedTuple

from firmware.commands.wiring import GROUND, SUPPLY, Wire

RAIL = "-"  # the row that runs along the player's edge, used for the buttons' ground
DISPLAY_MIDDLE = 7
DISPLAY_PINS = (GROUND, SUPPLY, "SCLK", "SCL", "MOSI", "SDA", "RESET", "DC", "CS")
BUTTONS = ("left", "card 1", "card 2", "card 3", "card 4", "card 5", "right")
BUTTON_MIDDLES = dict(zip(BUTTONS, range(18, 55, 6), strict=True))
RAIL_FEED = 15  # the column in which the Pi's ground reaches the rail
SPARE_MIDDLE = 60  # seat 1 has the piezo here, and seat 2 the power button


class Hole(NamedTuple):
    seat: int
    column: int  # 1 to 63, from the player's left
    row: str


class Jumper(NamedTuple):
    """A wire from a hole to another hole, or to the header pin with that number."""

    part: str
    signal: str
    start: Hole
    end: Hole | int


class Layout(NamedTuple):
    """Where everything goes. `legs` has each part's holes, by the signal that they carry."""

    legs: dict[str, dict[str, Hole]]
    jumpers: list[Jumper]


def lay_out(wires: list[Wire]) -> Layout:
    layout = Layout({}, [])
    for part in dict.fromkeys(wire.part for wire in wires):
        pins = {wire.signal: wire.header for wire in wires if wire.part == part and wire.header}
        match part.split():
            case ["Seat", seat, "display"]:
                _place_display(layout, part, int(seat), pins)
            case ["Seat", seat, "buttons"]:
                _place_buttons(layout, part, int(seat), pins)
            case ["Piezo"]:
                _place_piezo(layout, part, pins)
            case ["Power", "button"]:
                _place_power_button(layout, part, pins)
            case _:
                raise ValueError(f"The breadboards have no place for the {part.lower()}.")
    return layout


def _place_display(layout: Layout, part: str, seat: int, pins: dict[str, int]) -> None:
    """A header pin takes one wire, so a shared line goes on from the first display's strip."""
    wired = {jumper.end: jumper.start for jumper in layout.jumpers}
    signals = sorted(pins, key=DISPLAY_PINS.index)
    layout.legs[part] = {}
    for column, signal in enumerate(signals, start=DISPLAY_MIDDLE - len(signals) // 2):
        layout.legs[part][signal] = Hole(seat, column, "f")
        pin = pins[signal]
        end = wired[pin]._replace(row="h") if pin in wired else pin
        layout.jumpers.append(Jumper(part, signal, Hole(seat, column, "j"), end))


def _place_buttons(layout: Layout, part: str, seat: int, pins: dict[str, int]) -> None:
    layout.legs[part] = {}
    layout.jumpers.append(Jumper(part, GROUND, Hole(seat, RAIL_FEED, RAIL), pins[GROUND]))
    for name, middle in BUTTON_MIDDLES.items():
        live, grounded = _switch_legs(seat, middle)
        layout.legs[part] |= {name: live, f"{name} {GROUND}": grounded}
        layout.jumpers.append(Jumper(part, name, live._replace(row="j"), pins[name]))
        to_rail = grounded._replace(row="a"), grounded._replace(row=RAIL)
        layout.jumpers.append(Jumper(part, GROUND, *to_rail))


def _place_piezo(layout: Layout, part: str, pins: dict[str, int]) -> None:
    plus, minus = Hole(1, SPARE_MIDDLE - 1, "b"), Hole(1, SPARE_MIDDLE + 1, "b")
    layout.legs[part] = {"signal": plus, GROUND: minus}
    layout.legs["Resistor"] = {"in": plus._replace(row="f"), "out": plus._replace(row="e")}
    layout.jumpers.append(Jumper(part, "signal", plus._replace(row="j"), pins["signal"]))
    layout.jumpers.append(Jumper(part, GROUND, minus._replace(row="e"), pins[GROUND]))


def _place_power_button(layout: Layout, part: str, pins: dict[str, int]) -> None:
    live, grounded = _switch_legs(2, SPARE_MIDDLE)
    layout.legs[part] = {"switch": live, GROUND: grounded}
    layout.jumpers.append(Jumper(part, "switch", live._replace(row="j"), pins["switch"]))
    layout.jumpers.append(Jumper(part, GROUND, grounded._replace(row="a"), pins[GROUND]))


def _switch_legs(seat: int, middle: int) -> tuple[Hole, Hole]:
    """Two diagonally opposite legs, which are never the pair that is joined inside a switch."""
    return Hole(seat, middle - 1, "g"), Hole(seat, middle + 1, "d")
