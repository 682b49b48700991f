"""The lines of config.txt that stand in the way of a wiring, in words."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from firmware.config.pins import MAIN_I2C_PORT, PinUse, pin_uses, reserved_pins
from firmware.doctor.bootconfig.claims import ANY_I2C_BUS, BootClaim, Effect, claims_in
from firmware.doctor.bootconfig.models import Model
from firmware.doctor.bootconfig.reading import ConfigLine, lines_for
from hal.wiring import Wiring

# By their config keys: the parts that the kernel runs, and the pins that the box drives.
_KERNELS_PARTS = {"piezo.pin": "pwm", "buttons.power": "power button"}
_OUTPUTS = ("piezo.pin", "spi.dc", "spi.reset")
_VERBS = {
    Effect.CONNECTS: "takes",
    Effect.OCCUPIES: "takes",
    Effect.PRESETS: "takes",
    Effect.DRIVES: "drives",
    Effect.REMOVES: "removes the chip select on",
    Effect.MOVES: "moves the chip select away from",
    Effect.TURNS_OFF: "turns off the bus on",
}


class Clash(NamedTuple):
    """A line of config.txt that breaks the wiring, or may, with the fix."""

    line: ConfigLine
    cause: str
    fix: str
    certain: bool


class _Need(NamedTuple):
    use: PinUse
    bus: str | None  # None: a plain GPIO, which nothing can share
    address: int | None = None
    wired: bool = True


def find_clashes(path: Path, text: str, wiring: Wiring, models: tuple[Model, ...]) -> list[Clash]:
    """Find the lines of config.txt that clash with the wiring, on any of these models."""
    found: dict[Clash, list[str]] = {}
    for model in models:
        for clash in _clashes(claims_in(lines_for(model, path, text), model.chip), wiring):
            found.setdefault(clash, []).append(model.name)
    clashes = []
    for clash, names in found.items():
        where = "" if len(names) == len(models) else f" on a Pi {_listed(names, 'or')}"
        when = f" if {clash.line.condition} applies" if clash.line.condition else ""
        clashes.append(clash._replace(cause=_printable(f"{clash.cause}{where}{when}.")))
    return clashes


def seats_with_no_bus(
    path: Path, text: str, wiring: Wiring, models: tuple[Model, ...]
) -> list[int]:
    """Return the indexes of the seats whose bus no line turns on."""
    claims = [c for model in models for c in claims_in(lines_for(model, path, text), model.chip)]
    return [
        index
        for index, seat in enumerate(wiring.seats)
        if not _pins_of(f"{seat.display.bus}{seat.display.port}", claims)
    ]


def _clashes(claims: list[BootClaim], wiring: Wiring) -> Iterator[Clash]:
    needs = list(_needs(wiring, claims))
    pairs = [(claim, need) for claim in claims for need in needs if _collide(claim, need)]
    for line, group in groupby(pairs, key=lambda pair: pair[0].line):
        yield _in_words(line, list(group))


def _needs(wiring: Wiring, claims: list[BootClaim]) -> Iterator[_Need]:
    panels = {f"seat{n}.display.port": seat.display for n, seat in enumerate(wiring.seats, start=1)}
    for use in pin_uses(wiring):
        panel = panels.get(use.claim.key)
        if panel is None:
            yield _Need(use, _KERNELS_PARTS.get(use.claim.key))
            continue
        bus = f"{panel.bus}{panel.port}"
        # The overlay of a second I2C bus may put it on other pins than the manual's.
        is_second = panel.bus == "i2c" and panel.port != MAIN_I2C_PORT
        if not is_second or use.bcm in (_pins_of(bus, claims) or {use.bcm}):
            yield _Need(use, bus, panel.address if panel.bus == "i2c" else None)
    for use in reserved_pins(wiring):
        yield _Need(use, f"spi{panels[use.claim.key].port}", wired=False)


def _pins_of(bus: str, claims: list[BootClaim]) -> set[int]:
    return {c.pin for c in claims if c.effect is Effect.CONNECTS and _is_same_bus(c.bus, bus)}


def _is_same_bus(offered: str | None, needed: str | None) -> bool:
    if offered == ANY_I2C_BUS and needed:
        return needed.startswith("i2c") and needed != f"i2c{MAIN_I2C_PORT}"
    return offered is not None and offered == needed


def _collide(claim: BootClaim, need: _Need) -> bool:
    if claim.pin != need.use.bcm:
        return False
    same_bus = _is_same_bus(claim.bus, need.bus)
    if claim.effect in (Effect.CONNECTS, Effect.PRESETS):
        return not same_bus
    if claim.effect is Effect.DRIVES:
        # A bus sets its own pins up again, and has no switch that could short them.
        return not need.use.claim.by_bus and need.use.claim.key not in _OUTPUTS
    return same_bus and need.wired and claim.address in (None, need.address)


def _in_words(line: ConfigLine, pairs: list[tuple[BootClaim, _Need]]) -> Clash:
    deeds: dict[str, dict[str, list[PinUse]]] = {}
    for claim, need in pairs:
        thing = f"GPIO{claim.pin}" if claim.address is None else f"address 0x{claim.address:X}"
        deeds.setdefault(_VERBS[claim.effect], {}).setdefault(thing, []).append(need.use)
    phrases = [f"{verb} {_things(things)}" for verb, things in deeds.items()]
    claims = [claim for claim, _ in pairs]
    others = {claim.set_by: None for claim in claims if claim.set_by not in (None, line)}
    helpers = "".join(
        f", with {f'line {other.number}' if other.path == line.path else other.place},"
        for other in filter(None, others)
    )
    cause = f"{line.place}: {line.text}{helpers} {', and '.join(phrases)}"

    fix = "Remove the line."
    if all(claim.parameter for claim in claims):
        parameters = dict.fromkeys(f"{claim.parameter}=" for claim in claims)
        fix = f"Remove the line, or give it a free pin with {_listed(list(parameters), 'and')}."
    if line.in_block:
        fix = "Run `sudo speedbox-setup spi` (or i2c) again."
    # The panel's wire may have moved with its chip select.
    only_moves = all(claim.effect is Effect.MOVES for claim in claims)
    if only_moves:
        fix = "Remove the line, unless the panel's CS wire is on the new pin."
    return Clash(line, cause, fix, certain=not only_moves and not line.condition)


def _things(things: dict[str, list[PinUse]]) -> str:
    named = [f"{thing} ({owner_of(uses)})" for thing, uses in things.items()]
    return _listed(named, "and")


def owner_of(uses: list[PinUse]) -> str:
    parts = list(dict.fromkeys(use.part for use in uses))
    if uses[0].claim.key in _KERNELS_PARTS:
        return parts[0]
    return f"{' and '.join(parts)}, {uses[0].signal}"


def _listed(words: list[str], conjunction: str) -> str:
    return f" {conjunction} ".join(filter(None, (", ".join(words[:-1]), words[-1])))


def _printable(text: str) -> str:
    return "".join(character if character.isprintable() else "?" for character in text)
