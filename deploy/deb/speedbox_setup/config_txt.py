"""The block that speedbox-setup keeps at the end of the Pi's config.txt."""

from collections.abc import Iterator
from pathlib import Path

from firmware.config.pins import MAIN_I2C_PINS, MAIN_I2C_PORT, SPI_PINS, pin_uses
from firmware.doctor.bootconfig.claims import Effect, claims_in, uses_pwm_controller
from firmware.doctor.bootconfig.models import SUPPORTED, Chip
from firmware.doctor.bootconfig.reading import (
    FIRST_LINE,
    LAST_LINE,
    ConfigLine,
    included_name,
    lines_for,
    split_lines,
    without_comment,
)
from firmware.storage.files import FileRefusal
from hal.pi import pwm
from hal.wiring import Wiring

STANDARD_PORTS = {"spi": 0, "i2c": MAIN_I2C_PORT}
_SOUND = "dtoverlay=pwm"
_END_OF_OVERLAY = "dtoverlay="


def with_block(text: str, wiring: Wiring, path: Path) -> str:
    """The block goes last, because the last value of a parameter is the one that counts."""
    kept, _ = _take_apart(text, path)
    return _put_together(kept, [*_settings(wiring), *_sound(kept, wiring, path)], text)


def with_sound(text: str, wiring: Wiring, path: Path) -> str:
    """Changes only the piezo's line. The block stays where it is, so later lines still win."""
    kept, block = _take_apart(text, path)
    sound = _sound(kept, wiring, path)
    if sound == [line for line in block if line.startswith(_SOUND)]:
        return text
    if not block:
        return _put_together(kept, sound, text)
    lines, inside = [], False
    for line in split_lines(text):
        inside = (inside or _is(line, FIRST_LINE)) and not _is(line, LAST_LINE)
        if _is(line, LAST_LINE):
            lines += [added + _newline(text) for added in sound]
            sound = []
        if not (inside and line.strip().startswith(_SOUND)):
            lines.append(line)
    return "".join(lines)


def sound_overlay(text: str, path: Path) -> str | None:
    """The piezo's overlay and its parameters, if the block has one."""
    lines = (line for line in _take_apart(text, path)[1] if line.startswith(_SOUND))
    return next((line.partition("=")[2] for line in lines), None)


def _settings(wiring: Wiring) -> Iterator[str]:
    ports = {(seat.display.bus, seat.display.port) for seat in wiring.seats}
    pins = {use.bcm for use in pin_uses(wiring)}
    spi0 = SPI_PINS[0]
    # The buses divide the core clock, which an idle Pi would slow to about half.
    yield "core_freq_fixed=1"
    # The overlay before would otherwise get first pick of the parameters.
    yield _END_OF_OVERLAY
    # The other bus is turned off only if the box needs one of its pins.
    if ("spi", 0) in ports:
        yield "dtparam=spi=on"
    elif pins & {spi0.sclk, spi0.mosi, spi0.miso, *spi0.chip_selects}:
        yield "dtparam=spi=off"
    if ("i2c", MAIN_I2C_PORT) in ports:
        yield "dtparam=i2c_arm=on"
        yield "dtparam=i2c_arm_baudrate=400000"
    elif pins & set(MAIN_I2C_PINS):
        yield "dtparam=i2c_arm=off"
    if wiring.power is not None:
        yield f"dtoverlay=gpio-shutdown,gpio_pin={wiring.power}"


def _sound(makers_lines: list[str], wiring: Wiring, path: Path) -> list[str]:
    """The same for every model, because a card can move to another Pi."""
    if wiring.piezo is None:
        return []
    readings = [(lines_for(model, path, "".join(makers_lines)), model.chip) for model in SUPPORTED]

    def has_pwm_already(lines: list[ConfigLine], chip: Chip) -> bool:
        return any(
            (claim.pin, claim.bus, claim.effect) == (wiring.piezo, "pwm", Effect.CONNECTS)
            and not claim.line.condition
            for claim in claims_in(lines, chip)
        )

    if all(has_pwm_already(*reading) for reading in readings):
        return []
    # A second overlay for the PWM controller would take it from the first.
    if any(uses_pwm_controller(*reading) for reading in readings):
        return [f"dtoverlay=pwm-gpio,gpio={wiring.piezo}"]
    return [f"dtoverlay={pwm.overlay_for(wiring.piezo)}"]


def _take_apart(text: str, path: Path) -> tuple[list[str], list[str]]:
    """The maker's lines with their ends, and the block's without."""
    kept, block, opened_at = [], [], None
    for number, line in enumerate(split_lines(text), start=1):
        if _is(line, FIRST_LINE) and opened_at:
            break
        if _is(line, FIRST_LINE):
            opened_at = number
        elif not opened_at:
            kept.append(line)
        elif _is(line, LAST_LINE):
            opened_at = None
        else:
            block.append(line.strip())
    if opened_at:
        cause = "the block of speedbox-setup has lost its last line"
        raise FileRefusal(path, cause, "Delete the block, and run this again.", opened_at)
    return kept, block


def _put_together(kept: list[str], settings: list[str], old_text: str) -> str:
    newline = _newline(old_text)
    ending = newline if kept and not kept[-1].endswith("\n") else ""
    # Outside the block, so that lines added after it keep their meaning when it moves or goes.
    reset = ["[all]"] if _may_end_filtered(kept) else []
    added = [*reset, FIRST_LINE, *settings, LAST_LINE]
    return "".join(kept) + ending + "".join(line + newline for line in added)


def _is(line: str, marker: str) -> bool:
    return line.lstrip("\ufeff").strip() == marker


def _newline(text: str) -> str:
    return "\r\n" if "\r\n" in text else "\n"


def _may_end_filtered(lines: list[str]) -> bool:
    """Whether a section such as [pi4] could still apply, from this file or one it includes."""
    for line in map(without_comment, reversed(lines)):
        if line.startswith("[") or included_name(line):
            return not line.startswith("[all]")
    return False
