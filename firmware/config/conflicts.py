"""Two things on one pin, address, chip select or key."""

from firmware.config.document import SEATS, Document
from firmware.config.pins import PinClaim, button_claims, pin_uses, reserved_pins
from hal.keymap import KeyMap
from hal.wiring import Wiring

_OPTIONAL = ("piezo.pin", "buttons.power", "spi.reset")


def check_displays(document: Document, wiring: Wiring) -> None:
    first, second = (seat.display for seat in wiring.seats)
    if (first.bus, first.port) != (second.bus, second.port):
        return
    if first.bus == "i2c" and first.address == second.address:
        name, place = "address", f"at address 0x{first.address:X} on I2C port {first.port}"
        fix = "Set one module and its address to 0x3C and the other to 0x3D, or use a second port."
    elif first.bus == "spi" and first.chip_select == second.chip_select:
        name, place = "chip_select", f"on chip select {first.chip_select} of SPI{first.port}"
        fix = "Give one chip_select = 0 and the other chip_select = 1."
    else:
        return
    seat = "seat2" if f"seat2.display.{name}" in document else "seat1"
    raise document.error(f"{seat}.display.{name}", f"both panels are {place}", fix)


def check_pins(document: Document, wiring: Wiring) -> None:
    holders: dict[int, PinClaim] = {}
    for use in (*pin_uses(wiring), *reserved_pins(wiring)):
        claim = use.claim
        holder = holders.setdefault(use.bcm, claim)
        if holder.owner == claim.owner:
            continue
        blamed, other = _blame(document, holder, claim)
        pin = f"GPIO{use.bcm} (header pin {use.header})"
        if blamed.by_bus:
            cause = f"{blamed.owner} needs {pin}, which is {_described(document, other)}"
            fix = "Use another port." if other.by_bus else f"Move {other.key} to a free pin."
        else:
            cause = f"{pin} is already {_described(document, other)}"
            fix = _way_out(blamed, other, "pin")
        raise document.error(blamed.key, cause, fix)


def check_keys(document: Document, keys: KeyMap) -> None:
    holders: dict[str, PinClaim] = {}
    for seat, names in zip(SEATS, keys, strict=True):
        for claim, name in zip(button_claims(f"{seat}.keys"), names, strict=True):
            holder = holders.setdefault(name, claim)
            if holder != claim:
                blamed, other = _blame(document, holder, claim)
                cause = f'the key "{name}" is already {_described(document, other)}'
                raise document.error(blamed.key, cause, _way_out(blamed, other, "key"))


def _blame(document: Document, earlier: PinClaim, later: PinClaim) -> tuple[PinClaim, PinClaim]:
    """Order two clashing claims, with the one that the user wrote and can move first."""
    other, blamed = sorted((earlier, later), key=lambda c: (c.key in document, not c.by_bus))
    return blamed, other


def _described(document: Document, claim: PinClaim) -> str:
    return claim.owner if claim.by_bus or claim.key in document else f"{claim.owner} by default"


def _way_out(blamed: PinClaim, other: PinClaim, thing: str) -> str:
    if other.by_bus or other.key == blamed.key:
        return f"Pick another {thing}."
    table, _, name = other.key.rpartition(".")
    fix = f"Pick another {thing}, or change {name} under [{table}]"
    return f'{fix} ({name} = "none" if it is not fitted).' if other.key in _OPTIONAL else f"{fix}."
