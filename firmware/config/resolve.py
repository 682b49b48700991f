"""From a file's values to the whole wiring and key map, with the defaults filled in."""

from typing import get_args

from firmware.config import values
from firmware.config.document import SEATS, Document
from firmware.config.pins import MAIN_I2C_PORT, SPI_PINS, pin_uses
from hal.keymap import DEFAULT_KEYS, KeyMap
from hal.wiring import Bus, DisplayWiring, Driver, SeatWiring, Wiring

_STANDARD = Wiring()
_SH1106_SPEED = 4_000_000
_POWER_PIN_BESIDE_I2C = 25


def resolve_wiring(document: Document) -> Wiring:
    first, second = (_seat(document, *pair) for pair in zip(SEATS, _STANDARD.seats, strict=True))
    displays = (first.display, second.display)
    uses_spi = any(display.bus == "spi" for display in displays)
    dc = document.get("spi.dc", values.pin, _STANDARD.dc)
    reset = document.get("spi.reset", values.optional_pin, _STANDARD.reset)

    power = _STANDARD.power
    if any(display.bus == "i2c" and display.port == MAIN_I2C_PORT for display in displays):
        # Its usual pin is the I2C clock. A mixed build can take the other one too.
        taken = uses_spi and _POWER_PIN_BESIDE_I2C in (dc, reset)
        power = None if taken else _POWER_PIN_BESIDE_I2C

    wiring = Wiring(
        seats=(first, second),
        chip=document.get("buttons.chip", values.chip, _STANDARD.chip),
        debounce_ms=document.get("buttons.debounce_ms", values.debounce, _STANDARD.debounce_ms),
        dc=dc,
        reset=reset,
        piezo=document.get("piezo.pin", values.optional_pin, _STANDARD.piezo),
        power=document.get("buttons.power", values.optional_pin, power),
        noise_ms=document.get("buttons.noise_ms", values.noise, _STANDARD.noise_ms),
    )
    if uses_spi or reset is None or "spi.reset" not in document:
        return wiring
    # An I2C config may keep the line from an SPI build, with its pin now put to another use.
    return wiring._replace(reset_on_i2c=all(use.bcm != reset for use in pin_uses(wiring)))


def resolve_keys(document: Document) -> KeyMap:
    first, second = (
        (
            *document.get(f"{seat}.keys.cards", values.row_of(values.key), usual[:5]),
            document.get(f"{seat}.keys.left", values.key, usual[5]),
            document.get(f"{seat}.keys.right", values.key, usual[6]),
        )
        for seat, usual in zip(SEATS, DEFAULT_KEYS, strict=True)
    )
    return first, second


def _seat(document: Document, seat: str, usual: SeatWiring) -> SeatWiring:
    return SeatWiring(
        row=document.get(f"{seat}.cards", values.row_of(values.pin), usual.row),
        left=document.get(f"{seat}.left", values.pin, usual.left),
        right=document.get(f"{seat}.right", values.pin, usual.right),
        display=_display(document, f"{seat}.display", usual.display),
    )


def _display(document: Document, table: str, usual: DisplayWiring) -> DisplayWiring:
    driver = document.get(f"{table}.driver", values.one_of(get_args(Driver)), usual.driver)
    bus: Bus = document.get(f"{table}.bus", values.one_of(get_args(Bus)), usual.bus)
    if f"{table}.address" in document and f"{table}.bus" not in document:
        cause = "only I2C panels have an address, and the bus is SPI by default"
        raise document.error(f"{table}.address", cause, 'Add bus = "i2c", or remove the line.')
    if f"{table}.speed_hz" in document and bus == "i2c":
        fix = "Remove the line; i2c_arm_baudrate in config.txt sets the speed of I2C."
        raise document.error(f"{table}.speed_hz", "this applies only to SPI", fix)

    usual_port = MAIN_I2C_PORT if bus == "i2c" else usual.port
    port = document.get(f"{table}.port", values.whole_number(0, 255), usual_port)
    selects = len(SPI_PINS[port].chip_selects) if bus == "spi" and port in SPI_PINS else 4
    usual_speed = _SH1106_SPEED if driver == "sh1106" else usual.speed_hz
    return DisplayWiring(
        driver=driver,
        bus=bus,
        port=port,
        chip_select=document.get(
            f"{table}.chip_select", values.whole_number(0, selects - 1), usual.chip_select
        ),
        speed_hz=document.get(f"{table}.speed_hz", values.spi_speed, usual_speed),
        address=document.get(f"{table}.address", values.address, usual.address),
        rotate=document.get(f"{table}.rotate", values.rotation, usual.rotate),
    )
