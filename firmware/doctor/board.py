"""Whether the wiring's pins and buses are the box's to use, now and after the next boot."""

import os
from collections.abc import Iterator
from pathlib import Path

from firmware.config.pins import PinUse, pin_uses
from firmware.doctor.bootconfig.clashes import find_clashes, owner_of, seats_with_no_bus
from firmware.doctor.bootconfig.models import models_for
from firmware.doctor.bootconfig.reading import read_exactly
from firmware.storage.files import FileRefusal
from hal.pi import checks, diagnosis
from hal.pi.checks import Check
from hal.wiring import Wiring


def board_checks(wiring: Wiring, boot_file: Path) -> Iterator[Check]:
    """Check the board, with causes before their effects."""
    # On the ready-made card the config alone sets up the buses, and config.txt has no part in it.
    if os.path.lexists(boot_file) and not os.environ.get("SPEEDBOX_CARD"):
        yield from _check_boot_file(boot_file, wiring)
    yield from checks.board_checks(wiring)
    yield (libraries := diagnosis.check_panel_libraries())
    for number, seat in enumerate(wiring.seats, start=1):
        if seat.display.bus == "i2c" and libraries.ok and checks.check_bus(seat.display).ok:
            yield diagnosis.check_i2c_panel(f"Seat {number} display", seat.display)
    if checks.check_pin_factory().ok and (chip := checks.find_chip(wiring.chip)[1]) is not None:
        yield from _check_pins(chip, wiring)
        if wiring.piezo is not None:
            yield diagnosis.check_piezo(wiring.piezo)


def _check_boot_file(path: Path, wiring: Wiring) -> list[Check]:
    models = models_for(checks.pi_revision())
    try:
        text = read_exactly(path)
        clashes = find_clashes(path, text, wiring, models)
        seats = seats_with_no_bus(path, text, wiring, models)
    except FileRefusal as refusal:
        return [Check(path.name, False, f"{refusal.place}: {refusal.cause}", refusal.fix)]
    found = [
        Check(path.name, not clash.certain, clash.cause, f"{clash.fix} Then reboot.")
        for clash in clashes
    ]
    # A bus that is missing has a check of its own. One that is there may come from a HAT.
    for display in (wiring.seats[seat].display for seat in seats):
        if checks.bus_device(display).exists():
            bus = f"{display.bus.upper()} bus {display.port}"
            detail = f"No line of {path} turns on {bus}, so it may be gone after a reboot."
            found.append(Check(path.name, True, detail, checks.how_to_turn_on(display)))
    all_clear = Check(path.name, True, f"no line of {path} takes a pin or a bus of the box", "")
    return list(dict.fromkeys(found)) or [all_clear]


def _check_pins(chip: int, wiring: Wiring) -> list[Check]:
    """Check that nothing else holds the box's pins.

    The kernel has the bus pins, the piezo's and the power button's, as it should.
    """
    name = "GPIO pins"
    uses: dict[int, list[PinUse]] = {}
    for use in pin_uses(wiring):
        if not use.claim.by_bus and use.bcm not in (wiring.piezo, wiring.power):
            uses.setdefault(use.bcm, []).append(use)
    try:
        holders = diagnosis.other_holders(chip, uses)
    except (OSError, ValueError) as error:
        fix = "Remove `chip` under [buttons], and it will be found by its label."
        return [Check(name, False, f"GPIO chip {chip} lacks the box's pins ({error}).", fix)]
    fix = "Stop that program, or remove its overlay from config.txt (or its HAT) and reboot."
    held = [
        (f"GPIO{pin} ({owner_of(uses[pin])})", f'"{holder}"' if holder else "a driver")
        for pin, holder in holders.items()
    ]
    failures = [Check(name, False, f"{pin} is held by {holder}.", fix) for pin, holder in held]
    return failures or [Check(name, True, f"nothing else holds any of the {len(uses)}", "")]
