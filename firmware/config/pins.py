"""Which header pin does what, for the conflict check, the wiring table and the diagrams."""

from collections.abc import Iterator
from typing import NamedTuple

from hal.pi.header import HEADER as HEADER
from hal.pi.header import HEADER_OF_BCM
from hal.wiring import DisplayWiring, Wiring

_BUTTON_SIGNALS = ("card 1", "card 2", "card 3", "card 4", "card 5", "left", "right")


class SpiPins(NamedTuple):
    """The pins that one SPI port takes."""

    sclk: int
    mosi: int
    miso: int
    chip_selects: tuple[int, ...]


# The two SPI buses that have the same pins on every Pi.
SPI_PINS = {0: SpiPins(11, 10, 9, (8, 7)), 1: SpiPins(21, 20, 19, (18, 17, 16))}
MAIN_I2C_PORT = 1
MAIN_I2C_PINS = (2, 3)
SECOND_I2C_PINS = (8, 9)


class PinClaim(NamedTuple):
    """Why a pin or a key is taken."""

    owner: str  # two claims with one owner are one wire
    key: str  # the setting that puts it there
    by_bus: bool = False


class PinUse(NamedTuple):
    """One header pin, and what the wiring connects to it."""

    bcm: int
    header: int
    part: str  # this and `signal` are labels, for people to read
    signal: str
    claim: PinClaim


def pin_uses(wiring: Wiring) -> list[PinUse]:
    """Return every signal wire. A pin that the displays share appears once for each."""
    uses = []
    for number, seat in enumerate(wiring.seats, start=1):
        claims = button_claims(f"seat{number}")
        for pin, signal, claim in zip(seat.pins, _BUTTON_SIGNALS, claims, strict=True):
            uses.append(_use(pin, f"Seat {number} buttons", signal, claim))
    for number, seat in enumerate(wiring.seats, start=1):
        uses.extend(_display_uses(number, seat.display, wiring))
    if wiring.piezo is not None:
        uses.append(
            _use(wiring.piezo, "Piezo", "signal", PinClaim("used by the piezo", "piezo.pin"))
        )
    if wiring.power is not None:
        claim = PinClaim("used by the power button", "buttons.power")
        uses.append(_use(wiring.power, "Power button", "switch", claim))
    return uses


def panel_pins(wiring: Wiring, seat: int) -> str:
    """Return a panel's signals with their header pins, such as "SDA=3, SCL=5"."""
    display = wiring.seats[seat].display
    uses = _display_uses(seat + 1, display, wiring)
    listed = ", ".join(f"{use.signal}={use.header}" for use in uses)
    return listed or f"{display.bus.upper()}{display.port}"


def button_claims(table: str) -> list[PinClaim]:
    """Return the claims of a seat's seven buttons, as set in that table of the config."""
    cards = [PinClaim(f"card {card} of {table}.cards", f"{table}.cards") for card in range(1, 6)]
    return cards + [PinClaim(f"used by {key}", key) for key in (f"{table}.left", f"{table}.right")]


def reserved_pins(wiring: Wiring) -> list[PinUse]:
    """Return pins that an SPI bus claims from the kernel although no wire goes to them."""
    reserved = []
    for port, bus in SPI_PINS.items():
        panels = {
            number: seat.display
            for number, seat in enumerate(wiring.seats, start=1)
            if (seat.display.bus, seat.display.port) == ("spi", port)
        }
        if not panels:
            continue
        selected = {panel.chip_select for panel in panels.values()}
        # SPI0 always comes with both chip selects; SPI1's overlays take one, two or three.
        claimed = bus.chip_selects if port == 0 else bus.chip_selects[: max(selected) + 1]
        spare = {f"CE{index}": pin for index, pin in enumerate(claimed) if index not in selected}
        first = min(panels)
        for line, pin in {"MISO": bus.miso, **spare}.items():
            claim = _bus_claim(first, panels[first], line)
            reserved.append(_use(pin, f"SPI{port} bus", line, claim))
    return reserved


def i2c_pins(port: int, wiring: Wiring) -> tuple[int, int] | None:
    """SDA and SCL, or None where only the user's config.txt knows.

    An overlay chooses the pins of any bus but the main one. Ours are 8 and 9, unless another of
    the box's buses could be there.
    """
    if port == MAIN_I2C_PORT:
        return MAIN_I2C_PINS
    extra_ports = {panel.port for panel in _panels(wiring, "i2c")} - {MAIN_I2C_PORT}
    uses_spi0 = any(panel.port == 0 for panel in _panels(wiring, "spi"))
    return None if uses_spi0 or len(extra_ports) > 1 else SECOND_I2C_PINS


def bus_lines(display: DisplayWiring, wiring: Wiring) -> dict[str, int]:
    """Return the pins of a panel's bus. Empty where only the user's config.txt knows them."""
    if display.bus == "i2c":
        return dict(zip(("SDA", "SCL"), i2c_pins(display.port, wiring) or (), strict=False))
    if bus := SPI_PINS.get(display.port):
        return {"SCLK": bus.sclk, "MOSI": bus.mosi, "CS": bus.chip_selects[display.chip_select]}
    return {}


def _display_uses(number: int, display: DisplayWiring, wiring: Wiring) -> Iterator[PinUse]:
    part = f"Seat {number} display"
    for line, pin in bus_lines(display, wiring).items():
        yield _use(pin, part, line, _bus_claim(number, display, line))
    if display.bus == "spi":
        yield _use(wiring.dc, part, "DC", PinClaim("the displays' DC line", "spi.dc"))
    if wiring.reset is not None and (display.bus == "spi" or wiring.reset_on_i2c):
        yield _use(wiring.reset, part, "RESET", PinClaim("the displays' RESET line", "spi.reset"))


def _bus_claim(number: int, display: DisplayWiring, line: str) -> PinClaim:
    owner = f"the {display.bus.upper()}{display.port} bus's {line} line"
    return PinClaim(owner, f"seat{number}.display.port", by_bus=True)


def _panels(wiring: Wiring, bus: str) -> list[DisplayWiring]:
    return [seat.display for seat in wiring.seats if seat.display.bus == bus]


def _use(bcm: int, part: str, signal: str, claim: PinClaim) -> PinUse:
    return PinUse(bcm, HEADER_OF_BCM[bcm], part, signal, claim)
