"""Pictures of the workbench from above: the Pi, the parts, and the wires of one step."""

from collections.abc import Iterator

from firmware.commands.wiring import GROUND, Wire
from firmware.config.pins import HEADER

from .breadboard import BUTTON_MIDDLES, DISPLAY_PINS, RAIL, Hole, Jumper, Layout
from .harness import SIGNALS
from .svg import INK, WHITE, Point, box, disc, document, line, text

WIDTH, HEIGHT = 1100, 1040
MIDDLE = Point(WIDTH / 2, HEIGHT / 2)
PITCH = 16  # of a breadboard
HEADER_PITCH = 28  # drawn larger than life, to have room for the numbers
GAP_FROM_MIDDLE = 290
PI_TOP = 400  # a picture without seat 2 starts here

# Each row's distance from the centre gap towards the player, in holes.
ROWS = {"j": -5.5, "i": -4.5, "h": -3.5, "g": -2.5, "f": -1.5}
ROWS |= {"e": 1.5, "d": 2.5, "c": 3.5, "b": 4.5, "a": 5.5, RAIL: 8}
COLOURS = {
    "BK": INK,
    "RD": "#d92b2b",
    "OG": "#dd6b00",
    "YE": "#b89200",
    "GN": "#12913f",
    "BU": "#1769e0",
    "VT": "#8646c6",
    "GY": "#6d7480",
    "BN": "#8a4b1f",
}
PRINTED_NAMES = {"SCLK": "SCK", "MOSI": "SDA", "RESET": "RES"}
SMALL = 'font-size="11" font-weight="bold"'
BOLD = 'font-weight="bold"'


def breadboard_picture(layout: Layout, done: tuple[str, ...], new: tuple[str, ...]) -> str:
    """Draw the `new` parts with their wires in colour, and the `done` ones with faint wires."""
    earlier = [jumper for jumper in layout.jumpers if jumper.part in done]
    jumpers = [jumper for jumper in layout.jumpers if jumper.part in new]
    seats = sorted({jumper.start.seat for jumper in earlier + jumpers})
    shapes = [*_pi()]
    for seat in seats:
        shapes += _breadboard(seat)
    for part in done + new:
        shapes += _part(part, layout)
    shapes += [line(_route(jumper), INK, 3, 'opacity=".13"') for jumper in earlier]
    for jumper in jumpers:
        shapes += _wire(_route(jumper), jumper.signal)
    for jumper in jumpers:
        route = _route(jumper)
        pin = jumper.end if isinstance(jumper.end, int) else None
        shapes += _plugs(route[0], route[-1], jumper.signal, pin)
    top = 0 if 2 in seats else PI_TOP
    return document(WIDTH, HEIGHT - top, shapes, top)


def lone_display_picture(wires: list[Wire]) -> str:
    """Draw one 2.42 inch display on jumper wires, to try it before anything is built."""
    middle = MIDDLE.moved(280, 290)
    shapes = [
        *_pi(),
        box(middle, 460, 280, "#2457a6"),
        box(middle.moved(35), 360, 220, "#0b0c10"),
        text(middle.moved(35), "One display, glass up", WHITE),
    ]
    plugs = []
    ordered = sorted(wires, key=lambda wire: DISPLAY_PINS.index(wire.signal))
    for index, wire in enumerate(ordered):
        assert wire.header
        start, end = middle.moved(-212, 84 - index * 28), _header_pin(wire.header)
        bend = start.moved(-330 + index * 45)
        shapes += _wire([start, bend, _approach(end, wire.header, 1), end], wire.signal)
        name = PRINTED_NAMES.get(wire.signal, wire.signal)
        shapes.append(text(start.moved(16), name, WHITE, "start", BOLD))
        plugs += _plugs(start, end, wire.signal, wire.header)
    return document(WIDTH, 580, shapes + plugs, PI_TOP)


def _pi() -> Iterator[str]:
    yield box(MIDDLE.moved(0, 10), 680, 150, "#cfe8d6", 14)
    yield box(MIDDLE.moved(-335, 45), 70, 44, "#6d7480")
    yield text(MIDDLE.moved(-335, 45), "SD card", WHITE)
    yield text(MIDDLE.moved(350, 10), "Raspberry Pi", INK, "start", BOLD)
    for pin in HEADER:
        yield box(_header_pin(pin), 24, 24, WHITE, 2 if pin == 1 else 12)
        yield text(_header_pin(pin), str(pin), "#555", style='font-size="12"')


def _header_pin(pin: int) -> Point:
    """The even pins are along the board's edge, which is away from seat 1."""
    column, is_even = divmod(pin - 1, 2)
    return MIDDLE.moved((column - 9.5) * HEADER_PITCH, -40 if is_even else -40 + HEADER_PITCH)


def _on_board(seat: int, column: float, from_gap: float) -> Point:
    """Seat 2 sits opposite, so its breadboard is turned half round."""
    facing = 1 if seat == 1 else -1
    right, down = (column - 32) * PITCH, GAP_FROM_MIDDLE + from_gap * PITCH
    return MIDDLE.moved(facing * right, facing * down)


def _hole(hole: Hole) -> Point:
    return _on_board(hole.seat, hole.column, ROWS[hole.row])


def _breadboard(seat: int) -> Iterator[str]:
    def holes(first: int, last: int, from_gap: float) -> str:
        ends = [_on_board(seat, first, from_gap), _on_board(seat, last + 0.1, from_gap)]
        return line(ends, "#b4b0a4", 5, f'stroke-dasharray="0 {PITCH}" stroke-linecap="round"')

    yield box(_on_board(seat, 32, 0), 66 * PITCH, 21 * PITCH, "#f1ede2", 8)
    yield box(_on_board(seat, 32, 0), 66 * PITCH, PITCH / 2, "#ddd8c9", 0)
    for row, from_gap in ROWS.items():
        if row != RAIL:
            yield holes(1, 63, from_gap)
    for from_gap in (-9, -8, 8, 9):
        for first in range(3, 62, 6):
            yield holes(first, first + 4, from_gap)
    yield line([_on_board(seat, 2, 7.3), _on_board(seat, 62, 7.3)], "#1769e0", 1.5)
    yield text(_on_board(seat, 36, 13), f"Seat {seat} sits here", style=BOLD)


def _part(part: str, layout: Layout) -> Iterator[str]:
    legs = layout.legs[part]
    seat = legs[next(iter(legs))].seat
    middle = sum(leg.column for leg in legs.values()) / len(legs)
    if part.endswith("display"):
        yield box(_on_board(seat, middle, 3.3), 10.8 * PITCH, 10.8 * PITCH, "#2457a6")
        yield box(_on_board(seat, middle, 4.7), 10 * PITCH, 5.6 * PITCH, "#0b0c10")
        yield text(_on_board(seat, middle, 4.7), part, WHITE)
        for signal, leg in legs.items():
            at = _on_board(seat, leg.column, 0.1)
            upright = f'{SMALL} transform="rotate(-90 {at.x:g} {at.y:g})"'
            yield disc(_hole(leg), 4, "#e0b341")
            yield text(at, PRINTED_NAMES.get(signal, signal), WHITE, style=upright)
    elif part.endswith("buttons"):
        for name, column in BUTTON_MIDDLES.items():
            yield from _switch(seat, column, name.removeprefix("card ").upper())
    elif part == "Piezo":
        ends = [_hole(leg) for leg in layout.legs["Resistor"].values()]
        yield line(ends, "#6d7480", 3)
        yield box(ends[0].moved(0, 1.5 * PITCH), 11, 28, "#c9954a")
        yield text(ends[0].moved(-7, 1.5 * PITCH), "330 Ω", INK, "end", SMALL)
        yield disc(_on_board(seat, middle, ROWS["b"]), 2.4 * PITCH, "#22252b")
        yield text(_on_board(seat, middle, ROWS["b"] + 1), "Piezo", WHITE)
        yield from (disc(_hole(leg), 4, "#e0b341") for leg in legs.values())
    else:
        yield from _switch(seat, middle, "POWER")


def _switch(seat: int, column: float, name: str) -> Iterator[str]:
    middle = _on_board(seat, column, 0)
    yield box(middle, 4.4 * PITCH, 4.4 * PITCH, "#39404e")
    yield disc(middle, 1.8 * PITCH, WHITE)
    yield text(middle, name, style=BOLD)
    for right in (-1, 1):
        for row in "gd":
            yield disc(_on_board(seat, column + right, ROWS[row]), 4, "#e0b341")


def _route(jumper: Jumper) -> list[Point]:
    start = _hole(jumper.start)
    inwards = -1 if jumper.start.seat == 1 else 1
    if isinstance(jumper.end, int):
        end = _header_pin(jumper.end)
        bend = Point(start.x, MIDDLE.y - inwards * 90)
        if jumper.part in ("Piezo", "Power button") and jumper.signal == GROUND:
            bend = bend.moved(-inwards * 170)  # round the outside of the part
        return [start, bend, _approach(end, jumper.end, jumper.start.seat), end]
    end = _hole(jumper.end)
    if jumper.end.seat == jumper.start.seat:
        return [start, end]
    # A wire between the breadboards goes round the Pi, so that it hides no pin.
    spread = jumper.start.column * 14
    return [start, start.moved(-20, 190 - spread), Point(end.x - 190, 120 + spread), end]


def _approach(pin_place: Point, pin: int, seat: int) -> Point:
    """The last bend of a wire. One that must cross the nearer row of pins does so aslant."""
    is_in_nearer_row = pin % 2 == seat % 2
    return pin_place.moved(0 if is_in_nearer_row else -55, 110 if seat == 1 else -110)


def _colour(signal: str) -> str:
    return COLOURS[SIGNALS[signal][0]]


def _wire(route: list[Point], signal: str) -> list[str]:
    return [line(route, WHITE, 7), line(route, _colour(signal), 4)]


def _plugs(start: Point, end: Point, signal: str, pin: int | None) -> list[str]:
    """Both ends of a wire. One that goes to the Pi has its header pin's number on each."""
    colour = _colour(signal)
    if pin is None:
        return [disc(start, 6, colour), disc(end, 6, colour)]
    return [
        disc(start, 8.5, colour),
        text(start, str(pin), WHITE, style=SMALL),
        disc(end, 13, colour),
        text(end, str(pin), WHITE, style=BOLD),
    ]
