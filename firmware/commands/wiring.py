"""`speedbox wiring`, and the list of wires that the manual's diagrams are also drawn from."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import click

from firmware.commands.columns import echo_table
from firmware.config import load
from firmware.config.learnt import Learnt
from firmware.config.pins import HEADER, bus_lines, pin_uses, reserved_pins
from firmware.config.summary import describe_display
from firmware.doctor.wiring import wiring_checks
from firmware.storage.location import state_directory
from hal.wiring import Wiring

GROUND = "GND"
SUPPLY = "VCC"
REGULATOR = "Regulator"
_HUNGRY_DRIVER = "ssd1309"  # two of its panels can draw more than the Pi's 3.3 V pins give


class Wire(NamedTuple):
    """One wire to connect, from a header pin to a part."""

    header: int | None  # None: it comes from the regulator
    part: str
    signal: str


@click.command("wiring")
@click.option(
    "--config",
    "config_path",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="The config file, in place of the usual places.",
)
@click.option(
    "--state",
    type=click.Path(path_type=Path, readable=False),
    metavar="DIR",
    help="The state directory of the box whose wiring check to show.",
)
def command(config_path: Path | None, state: Path | None) -> None:
    """Print which wire goes to which pin, with what the box's wiring check has learnt."""
    config = load(config_path)
    learnt = Learnt(config, state_directory(state, box=True))
    wiring = learnt.findings.wiring
    source = click.format_filename(config.path) if config.path else "the standard build"
    click.echo(f"Wiring for {source}\n")
    echo_table(("Part", "Signal", "BCM", "Header pin"), map(_row, wires_of(wiring)))
    click.echo()
    for note in _notes(wiring):
        click.echo(note)
    if checks := list(wiring_checks(learnt)):
        click.echo("\nThe wiring check:")
        for check in checks:
            click.echo(f"  {check.detail}")


def wires_of(wiring: Wiring) -> list[Wire]:
    """Return every wire, part by part.

    Power and ground come from the nearest pin that is still free.
    """
    uses = pin_uses(wiring)
    free = dict(HEADER)

    def take(name: str, near: int) -> int:
        pin = min((pin for pin in free if free[pin] == name), key=lambda pin: abs(pin - near))
        del free[pin]
        return pin

    drivers = {f"Seat {n} display": seat.display.driver for n, seat in enumerate(wiring.seats, 1)}
    wires = []
    # A display needs power even if its bus's pins are unknown.
    for part in dict.fromkeys([*(use.part for use in uses), *drivers]):
        signals = [Wire(use.header, part, use.signal) for use in uses if use.part == part]
        near = next((use.header for use in uses if use.part == part), 1)
        wires.append(Wire(take("GND", near), part, GROUND))
        if part in drivers:
            supply = None if drivers[part] == _HUNGRY_DRIVER else take("3V3", near)
            wires.append(Wire(supply, part, SUPPLY))
        wires += signals
    if _HUNGRY_DRIVER in drivers.values():
        # SHDN on the Pi's own 3.3 V keeps the displays off while the Pi's pins have no power.
        inputs = {GROUND: "GND", "VIN": "5V", "SHDN": "3V3"}
        wires += [Wire(take(name, 1), REGULATOR, signal) for signal, name in inputs.items()]
    return wires


def _row(wire: Wire) -> tuple[str, str, str, str]:
    signal = "ground" if wire.signal == GROUND else wire.signal
    if wire.header is None:
        return wire.part, signal, "-", "the regulator's VOUT"
    return wire.part, signal, HEADER[wire.header], str(wire.header)


def _notes(wiring: Wiring) -> Iterator[str]:
    for number, seat in enumerate(wiring.seats, start=1):
        yield f"Seat {number} display: {describe_display(seat.display)}."
        if not bus_lines(seat.display, wiring):
            yield "  That bus's pins are set by its overlay in config.txt, and are not checked."
    for use in reserved_pins(wiring):
        yield f"Leave GPIO{use.bcm} (header pin {use.header}) free: {use.part}, {use.signal}."
    if any(wire.part == REGULATOR for wire in wires_of(wiring)):
        yield "The regulator gives 3.3 V at up to 1 A. Its VOUT never goes to the Pi."
        yield "In the handheld, the hub has the regulator and makes all of these connections."
    grounds = ", ".join(str(pin) for pin, name in HEADER.items() if name == "GND")
    yield f"Each button goes from its pin to ground. Any ground will do: header pins {grounds}."
