"""What the lines of config.txt do to the header's pins."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from firmware.config.pins import MAIN_I2C_PINS, SPI_PINS
from firmware.doctor.bootconfig.models import Chip
from firmware.doctor.bootconfig.overlays import I2S_PINS, UART_PINS, Overlay, Pins, find_overlay
from firmware.doctor.bootconfig.reading import ConfigLine, number
from hal.pi.header import HEADER_OF_BCM
from hal.pi.pwm import HARDWARE_FUNCTIONS

ANY_I2C_BUS = "i2c?"  # a software bus whose number the kernel picks
_USERS_OF_THE_PWM_CONTROLLER = ("pwm", "pwm-2chan", "pwm-ir-tx", "audremap")
_SPI0 = SPI_PINS[0]
_SPI0_PINS = (_SPI0.sclk, _SPI0.mosi, _SPI0.miso, *_SPI0.chip_selects)
_BASE_ALIASES = {"i2c": "i2c_arm", "i2c1": "i2c_arm", "i2c0": "i2c_vc"}
_BASE_SWITCHES: dict[str, tuple[str | None, Pins]] = {
    "spi": ("spi0", _SPI0_PINS),
    "i2c_arm": ("i2c1", MAIN_I2C_PINS),
    "i2c_vc": ("i2c0", (0, 1)),
    "i2s": (None, I2S_PINS),
    "uart0_console": (None, UART_PINS),
}
_OTHER_I2C_BUS = re.compile(r"i2c[03-6]|i2c_csi_dsi\d?|i2c-bus|i2c-path")
_SPI_PLACE = re.compile(r"(?:.*-)?spi(\d)[-_](\d)(?:-present)?")


class Effect(Enum):
    """What a line of config.txt can do to a pin or a bus."""

    CONNECTS = auto()  # the pin, to `bus` if there is one, or else to a driver of its own
    OCCUPIES = auto()  # a chip select or an address, with a part that is not a panel
    REMOVES = auto()  # a chip select
    MOVES = auto()  # a chip select, to another pin
    TURNS_OFF = auto()  # the bus
    DRIVES = auto()  # the pin, as an output from boot
    PRESETS = auto()  # the pin's function, without starting a driver


class BootClaim(NamedTuple):
    """One line's effect on one pin."""

    line: ConfigLine
    pin: int
    bus: str | None = None
    effect: Effect = Effect.CONNECTS
    parameter: str | None = None  # the one that would move it
    set_by: ConfigLine | None = None  # the line that gave that parameter
    address: int | None = None


class _Setting(NamedTuple):
    value: int | None
    line: ConfigLine


class _Load(NamedTuple):
    """A dtoverlay line, with the parameters on it and on the dtparam lines after it."""

    name: str
    line: ConfigLine
    settings: dict[str, _Setting]

    def value(self, parameter: str, default: int | None = None) -> int | None:
        given = self.settings.get(parameter)
        return default if given is None or given.value is None else given.value


def claims_in(lines: list[ConfigLine], chip: Chip) -> list[BootClaim]:
    loads, base = _device_tree(lines, chip)
    claims = [claim for load in loads for claim in _overlay_claims(load, chip)]
    claims += _base_claims(base, chip)
    claims += _firmware_claims(lines, chip)
    claims.sort(key=lambda claim: lines.index(claim.line))
    # An overlay turns its bus on, whatever came before it.
    return [
        claim
        for index, claim in enumerate(claims)
        if claim.effect is not Effect.TURNS_OFF
        or not any(
            (later.bus, later.effect) == (claim.bus, Effect.CONNECTS) for later in claims[index:]
        )
    ]


def uses_pwm_controller(lines: list[ConfigLine], chip: Chip) -> bool:
    return any(load.name in _USERS_OF_THE_PWM_CONTROLLER for load in _device_tree(lines, chip)[0])


def _device_tree(lines: list[ConfigLine], chip: Chip) -> tuple[list[_Load], dict[str, _Setting]]:
    loads: list[_Load] = []
    base: dict[str, _Setting] = {}
    for line in lines:
        if line.key not in ("dtoverlay", "dtparam"):
            continue
        parameters = line.value
        if line.key == "dtoverlay":
            name, parameters = [*re.split("[,:]", parameters, maxsplit=1), ""][:2]
            name = re.sub(r"^overlays/|(-overlay)?(\.dtbo?)?$", "", name.strip().lower())
            loads.append(_Load(name, line, {}))
        overlay = find_overlay(loads[-1].name, chip) if loads else None
        for parameter in filter(str.strip, parameters.split(",")):
            key, _, value = (part.strip() for part in parameter.partition("="))
            key = key.removeprefix("rotary0_")  # the encoder's older names
            setting = _Setting(number(value), line)
            if loads:
                loads[-1].settings[key] = setting
            # An overlay has first pick of the names, and these are the ones that both have.
            if not (overlay and overlay.on_i2c and key == "i2c0"):
                base[_BASE_ALIASES.get(key, key)] = setting
    return loads, base


def _overlay_claims(load: _Load, chip: Chip) -> Iterator[BootClaim]:
    overlay = find_overlay(load.name, chip)
    if overlay is None:
        return
    bus = overlay.provides
    if bus == "software i2c":
        port = load.value("bus")
        bus = f"i2c{port}" if port and port > 1 else ANY_I2C_BUS
    chosen = [key for key in load.settings if key in overlay.instead and load.value(key)]
    pins = overlay.instead[chosen[-1]] if chosen else overlay.pins
    pins += tuple(pin for key in overlay.extra if load.value(key) for pin in overlay.extra[key])
    yield from (BootClaim(load.line, pin, bus) for pin in pins)

    for parameter, default in overlay.movable.items():
        pin = load.value(parameter, default)
        if pin is not None and not load.value(overlay.unless.get(parameter, "")):
            given = load.settings.get(parameter)
            usable = bus if _has_right_function(load, parameter, pin) else None
            yield BootClaim(
                load.line, pin, usable, parameter=parameter, set_by=given and given.line
            )
    if bus and bus.startswith("spi"):
        yield from _missing_chip_selects(load, overlay, bus)
    if overlay.on_spi is not None:
        yield from _spi_part_claims(load, overlay.on_spi)
    if overlay.on_i2c:
        yield from _i2c_part_claims(load, overlay.address)


def _has_right_function(load: _Load, parameter: str, pin: int) -> bool:
    if load.name not in ("pwm", "pwm-2chan"):
        return True
    return load.value(parameter.replace("pin", "func"), 2) == HARDWARE_FUNCTIONS.get(pin)


def _missing_chip_selects(load: _Load, overlay: Overlay, bus: str) -> Iterator[BootClaim]:
    usual = SPI_PINS.get(int(bus.removeprefix("spi")))
    for index, pin in enumerate(usual.chip_selects if usual else ()):
        parameter = f"cs{index}_pin"
        if parameter not in overlay.movable or not load.value(f"cs{index}_spidev", 1):
            yield BootClaim(load.line, pin, bus, Effect.REMOVES)
        elif load.value(parameter, pin) != pin:
            yield BootClaim(load.line, pin, bus, Effect.MOVES)


def _spi_part_claims(load: _Load, usual_selects: Pins) -> Iterator[BootClaim]:
    named = (_SPI_PLACE.fullmatch(key) for key in load.settings if load.value(key))
    places = [(int(found[1]), int(found[2])) for found in named if found]
    if not places and (select := load.value("cs")) is not None:
        places = [(0, select)]
    places = places or [(0, select) for select in usual_selects]
    # Any other bus needs an overlay of its own, which claims its pins.
    if any(port == 0 for port, _ in places):
        yield from (BootClaim(load.line, pin, "spi0") for pin in _SPI0_PINS)
    for port, select in places:
        for pin in SPI_PINS[port].chip_selects[select : select + 1] if port in SPI_PINS else ():
            yield BootClaim(load.line, pin, f"spi{port}", Effect.OCCUPIES)


def _i2c_part_claims(load: _Load, usual_address: int | None) -> Iterator[BootClaim]:
    if any(_OTHER_I2C_BUS.fullmatch(key) and load.value(key, 1) for key in load.settings):
        return
    yield from (BootClaim(load.line, pin, "i2c1") for pin in MAIN_I2C_PINS)
    if (address := load.value("address", load.value("addr", usual_address))) is not None:
        yield BootClaim(load.line, MAIN_I2C_PINS[0], "i2c1", Effect.OCCUPIES, address=address)


def _base_claims(base: dict[str, _Setting], chip: Chip) -> Iterator[BootClaim]:
    for key, (value, line) in base.items():
        if key in _BASE_SWITCHES:
            bus, pins = _BASE_SWITCHES[key]
            if value or bus:
                effect = Effect.CONNECTS if value else Effect.TURNS_OFF
                yield from (BootClaim(line, pin, bus, effect) for pin in pins)
        elif key == "uart0" and value and chip == "bcm2712":
            yield from (BootClaim(line, pin) for pin in UART_PINS)
        elif key in ("act_led_gpio", "pwr_led_gpio") and value is not None:
            yield BootClaim(line, value, parameter=key)


def _firmware_claims(lines: list[ConfigLine], chip: Chip) -> Iterator[BootClaim]:
    """Yield the pins that the firmware sets up itself. The last line for a pin counts."""
    uart = [line for line in lines if line.key == "enable_uart"]
    # A Pi 5 has a connector of its own for this.
    if uart and number(uart[-1].value) and chip != "bcm2712":
        yield from (BootClaim(uart[-1], pin) for pin in UART_PINS)

    modes: dict[int, tuple[str, ConfigLine]] = {}
    for line in lines:
        if line.key == "gpio":
            pins, _, attributes = line.value.partition("=")
            for mode in re.findall(r"\b(?:ip|op|a[0-8])\b", attributes.lower()):
                modes |= dict.fromkeys(_pin_list(pins), (mode, line))
    for pin, (mode, line) in modes.items():
        if mode == "op":
            yield BootClaim(line, pin, effect=Effect.DRIVES)
        elif mode != "ip":
            yield BootClaim(line, pin, _bus_of_function(pin, mode), Effect.PRESETS)


def _pin_list(text: str) -> Iterator[int]:
    for low, high in re.findall(r"(\d+)(?: *- *(\d+))?", text):
        yield from (pin for pin in sorted(HEADER_OF_BCM) if int(low) <= pin <= int(high or low))


def _bus_of_function(pin: int, mode: str) -> str | None:
    if (pin, mode) in ((12, "a0"), (13, "a0"), (18, "a5"), (19, "a5")):
        return "pwm"
    if mode == "a0" and pin in _SPI0_PINS:
        return "spi0"
    return "i2c1" if mode == "a0" and pin in MAIN_I2C_PINS else None
