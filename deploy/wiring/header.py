"""The 40-pin header as an SVG picture, with what goes on each pin."""

from firmware.commands.wiring import GROUND, REGULATOR, SUPPLY, Wire
from firmware.config.pins import HEADER

from .svg import INK, WHITE, Point, box, document, text

WIDTH = 900
TOP = 96
PITCH = 30
UNUSED = "#c4c9d1"
FAINT = "#8a909a"
COLOURS = {
    GROUND: INK,
    SUPPLY: "#d92b2b",
    "Seat 1 buttons": "#c75b00",
    "Seat 2 buttons": "#0b74c4",
    "Seat 1 display": "#1c8748",
    "Seat 2 display": "#1c8748",
    REGULATOR: "#d92b2b",
    "Piezo": "#8646c6",
    "Power button": "#8646c6",
}


def header_picture(title: str, wires: list[Wire]) -> str:
    rows = len(HEADER) // 2
    top = Point(WIDTH / 2, 0)
    body = top.moved(0, TOP + (rows - 1) * PITCH / 2)
    shapes = [
        text(top.moved(0, 24), title, style='font-size="19" font-weight="bold"'),
        text(top.moved(0, 50), "From above, with the SD card end at the top", "#555"),
        text(top.moved(-40, 70), "odd pins: inner row", "#555", "end"),
        text(top.moved(40, 70), "even pins: edge of the board", "#555", "start"),
        box(body, 2 * PITCH + 6, rows * PITCH + 6, "#eef0f3"),
    ]
    for pin in HEADER:
        shapes += _pin(pin, [wire for wire in wires if wire.header == pin])
    return document(WIDTH, TOP + rows * PITCH + 10, shapes)


def _pin(pin: int, wires: list[Wire]) -> list[str]:
    side, anchor = (-1, "end") if pin % 2 else (1, "start")
    at = Point(WIDTH / 2 + side * PITCH / 2, TOP + (pin - 1) // 2 * PITCH)
    colour = UNUSED
    if wires:
        colour = COLOURS.get(wires[0].signal) or COLOURS[wires[0].part]
    rounding = 2 if pin == 1 else 13  # pin 1 has the square pad, as on the board
    shapes = [
        box(at, 26, 26, colour, rounding),
        text(at, str(pin), WHITE if wires else "#333"),
        text(at.moved(side * 26), HEADER[pin], INK if wires else FAINT, anchor),
    ]
    if use := _use(pin, wires):
        style = 'font-weight="bold"' if wires else ""
        shapes.append(text(at.moved(side * 96), use, colour if wires else FAINT, anchor, style))
    return shapes


def _use(pin: int, wires: list[Wire]) -> str:
    if not wires:
        return "leave free" if HEADER[pin] == "5V" else ""
    part = "Both displays" if len(wires) > 1 else wires[0].part
    return f"{part}: {wires[0].signal}"
