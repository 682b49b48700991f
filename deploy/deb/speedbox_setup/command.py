"""The command line of speedbox-setup, and its writes."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, get_args

import click

from firmware.cli import Program
from firmware.config import ConfigError, load
from firmware.config.loading import FILE_NAME, SYSTEM_FOLDERS, last_good_config
from firmware.config.lookalikes import find_lookalikes
from firmware.doctor.bootconfig import reading
from firmware.doctor.bootconfig.clashes import find_clashes, seats_with_no_bus
from firmware.doctor.bootconfig.models import Model, models_for
from firmware.storage.files import FileRefusal, write_durably
from firmware.storage.location import BOX_DIRECTORY
from hal.pi.checks import pi_revision
from hal.wiring import Bus, Wiring

from . import box_config, config_txt, live_sound

BACKUP_SUFFIX = ".before-speedbox"


@click.command(cls=Program, context_settings={"help_option_names": ["-h", "--help"]})
@click.argument("part", type=click.Choice([*get_args(Bus), "sound"], case_sensitive=False))
@click.option(
    "--boot",
    type=click.Path(path_type=Path),
    help=f"The boot partition of another card, in place of {SYSTEM_FOLDERS[0]}.",
)
def main(part: Bus | Literal["sound"], boot: Path | None) -> None:
    """Turn on the panels' bus, the piezo and the power button, and put that bus in speedbox.toml.

    With "sound", turn on the piezo and change nothing else.
    """
    folders = (boot,) if boot else SYSTEM_FOLDERS
    boot_file = folders[0] / reading.FILE_NAME
    places = [folder / FILE_NAME for folder in folders]
    box_file = next(filter(os.path.lexists, places), places[0])

    # Everything that can be refused comes before the first write.
    old_boot_text = reading.read_exactly(boot_file)
    if part == "sound":
        box_text, wiring = None, _wiring_in_use(box_file, on_this_card=boot is None)
        boot_text = config_txt.with_sound(old_boot_text, wiring, boot_file)
    else:
        box_text, wiring = box_config.on_bus(box_file, part)
        boot_text = config_txt.with_block(old_boot_text, wiring, boot_file)
    models = models_for(None if boot else pi_revision())
    warnings = list(_warnings(boot_file, boot_text, wiring, models))

    if boot_text != old_boot_text:
        _replace(boot_file, boot_text)
    if box_text is not None:
        _replace(box_file, box_text)
    in_use = box_file if box_file.exists() else None
    warnings += [f"{file.cause} {file.fix}" for file in find_lookalikes(folders, in_use)]
    for warning in warnings:
        click.echo(f"Warning: {warning}", err=True)

    changed = boot_text != old_boot_text or box_text is not None
    next_step = "Nothing to change."
    if warnings:
        next_step = "Mend what the warnings name, then reboot."
    elif changed and part != "sound":
        next_step = "Reboot to start the game."
    elif changed:
        overlay = config_txt.sound_overlay(boot_text, boot_file)
        is_first = boot is None and not config_txt.sound_overlay(old_boot_text, boot_file)
        is_on = is_first and overlay and wiring.piezo and live_sound.turn_on(overlay, wiring.piezo)
        next_step = "It is on." if is_on else "Reboot to make the change."
    click.echo(f"{_summary(part, wiring)}. {next_step}")


def _wiring_in_use(path: Path, on_this_card: bool) -> Wiring:
    if not os.path.lexists(path):
        return Wiring()
    try:
        return load(path).wiring
    except ConfigError:
        if on_this_card and (last_good := last_good_config(BOX_DIRECTORY)):
            return last_good.wiring
        raise


def _warnings(path: Path, text: str, wiring: Wiring, models: tuple[Model, ...]) -> Iterator[str]:
    """What only the maker can put right."""
    for clash in find_clashes(path, text, wiring, models):
        yield f"{clash.cause} {clash.fix}"
    for seat in seats_with_no_bus(path, text, wiring, models):
        bus, port = wiring.seats[seat].display.bus, wiring.seats[seat].display.port
        if port != config_txt.STANDARD_PORTS[bus]:
            where = f"{bus.upper()} port {port}"
            yield f"Seat {seat + 1} is on {where}, which needs an overlay in {path}."


def _summary(part: str, wiring: Wiring) -> str:
    piezo = "no piezo" if wiring.piezo is None else f"piezo on GPIO {wiring.piezo}"
    if part == "sound":
        return f"Sound: {piezo}"
    button = "no power button" if wiring.power is None else f"power button on GPIO {wiring.power}"
    return f"Panels on {part.upper()}, {piezo}, {button}"


def _replace(path: Path, text: str) -> None:
    """The backup is made once, so it stays the file as it was before Speedbox."""
    backup = path.with_name(path.name + BACKUP_SUFFIX)
    usual_mask = os.umask(0o022)  # the service's user has to read the config
    try:
        if path.exists() and not backup.exists():
            shutil.copyfile(path, backup)
            with backup.open("rb") as file:
                os.fsync(file.fileno())
            click.echo(f"Kept a copy in {backup}")
        write_durably(path.resolve(), text)
    except OSError as error:
        raise FileRefusal(
            path, f"cannot be written ({error.strerror})", reading.fix_for(error)
        ) from None
    finally:
        os.umask(usual_mask)
    click.echo(f"Wrote {path}")
