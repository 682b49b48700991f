"""Every wire of a build: the firmware's signal pins, plus power and ground."""

from typing import NamedTuple

from firmware.config.pins import HEADER, pin_uses
from hal.wiring import Wiring

GROUND = "GND"
SUPPLY = "VCC"


class Wire(NamedTuple):
    header: int
    part: str
    signal: str


def wires_of(wiring: Wiring) -> list[Wire]:
    """Part by part. Power and ground come from the nearest pin that no other part has."""
    uses = pin_uses(wiring)
    free = dict(HEADER)

    def take(name: str, near: int) -> int:
        pin = min((pin for pin in free if free[pin] == name), key=lambda pin: abs(pin - near))
        del free[pin]
        return pin

    wires = []
    for part in dict.fromkeys(use.part for use in uses):
        signals = [Wire(use.header, part, use.signal) for use in uses if use.part == part]
        near = signals[0].header
        wires.append(Wire(take("GND", near), part, GROUND))
        if part.endswith("display"):
            wires.append(Wire(take("3V3", near), part, SUPPLY))
        wires += signals
    return wires
