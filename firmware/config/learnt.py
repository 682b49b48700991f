"""Keeps what the wiring check has learnt, in a file of its own in the state folder.

The file holds each key of the config that the check has changed, with what the config said of that
key at the time. Once the config says something else, the config holds again.
"""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any, get_args

from firmware.app.wiring import BUILDS, PLACES, Fault, FaultKind, Findings
from firmware.config.loading import LAST_GOOD_NAME, Config
from firmware.storage.files import FileRefusal, read_text, write_durably
from hal.wiring import Driver, Wiring

FILE_NAME = "wiring.json"
_VERSION = 1
_SIZE_LIMIT = 64 * 1024
_DATABASE_NAME = "speedbox.db"  # its own module is too slow to load before the logo
_SEATS = ("seat1", "seat2")
_DISPLAY_VALUES: dict[str, Any] = {
    "driver": get_args(Driver),
    "speed_hz": range(500_000, 52_000_001),
    "rotate": (0, 180),
}
# The key that gives each button its pin, in the order of `Wiring.button_pins`.
_BUTTON_KEYS = [f"{seat}.{key}" for seat in _SEATS for key in (*["cards"] * 5, "left", "right")]


def ask_for_a_check_if_new(state: Path) -> None:
    """Call it before anything else is written there, so that no power cut can skip the check."""
    signs_of_use = FILE_NAME, LAST_GOOD_NAME, _DATABASE_NAME
    if not any(os.path.lexists(state / name) for name in signs_of_use):
        with suppress(OSError):  # a box that can keep nothing must not check at every start
            Learnt(Config(), state).keep(Findings(is_due=True))


class Learnt:
    """A config, and what the check has found since. With no `state`, nothing is read or written."""

    def __init__(self, config: Config, state: Path | None) -> None:
        self.config = config
        self.state = state
        self.findings = Findings(config.wiring)
        self.is_damaged = False
        self._stored_keys: set[str] = set()
        if state and os.path.lexists(state / FILE_NAME):
            try:
                self.findings = self._parse(read_text(state / FILE_NAME, _SIZE_LIMIT))
            except (FileRefusal, ValueError, LookupError, TypeError, RecursionError):
                self.findings, self.is_damaged = Findings(config.wiring, is_due=True), True

    @property
    def changes(self) -> dict[str, Any]:
        """Return the keys in which the box differs from its config, with their values."""
        configured = _settings(self.config.wiring)
        used = _settings(self.findings.wiring)
        return {key: value for key, value in used.items() if value != configured[key]}

    def keep(self, findings: Findings) -> None:
        """Use the findings and save them. If that raises OSError, they last for this run."""
        self.findings = findings
        if self.state is None:
            return
        import json

        written = self._written()
        content = {
            "version": _VERSION,
            "due": findings.is_due,
            "builds": findings.builds,
            "learnt": {
                key: {"value": value, "config": written[key]} for key, value in self.changes.items()
            },
            "faults": [fault._asdict() for fault in findings.faults],
        }
        write_durably(self.state / FILE_NAME, json.dumps(content, indent=1) + "\n")

    def forget_edited_keys(self) -> None:
        """Drop from the file what was learnt about keys that have since been edited.

        Otherwise, undoing an edit to the config would bring back what it had replaced.
        """
        if not self.is_damaged and self._stored_keys != self.changes.keys():
            with suppress(OSError):
                self.keep(self.findings)

    def _written(self) -> dict[str, Any]:
        """Return what the config's file says of each key: None where it is silent."""
        settings = _settings(self.config.wiring).items()
        return {key: value if key in self.config.written else None for key, value in settings}

    def _parse(self, text: str) -> Findings:
        import json  # a box with no config and no such file starts without it

        content, written = json.loads(text), self._written()
        if content["version"] != _VERSION:
            raise ValueError("another version")
        stored = dict(content["learnt"])
        self._stored_keys = set(stored)
        learnt = {
            key: each["value"] for key, each in stored.items() if each["config"] == written[key]
        }
        wiring = _with_displays(_with_buttons(self.config.wiring, learnt), learnt)
        first, second = (
            name if name in BUILDS and BUILDS[name].driver == seat.display.driver else ""
            for name, seat in zip(content["builds"], wiring.seats, strict=True)
        )
        faults = tuple(_fault(**each) for each in content["faults"])
        return Findings(wiring, (first, second), faults, bool(content["due"]))


def _settings(wiring: Wiring) -> dict[str, Any]:
    """Return the keys that the check can learn, as JSON has them."""
    settings: dict[str, Any] = {}
    for name, seat in zip(_SEATS, wiring.seats, strict=True):
        settings |= {f"{name}.cards": list(seat.row), f"{name}.left": seat.left}
        settings[f"{name}.right"] = seat.right
        settings |= {f"{name}.display.{key}": getattr(seat.display, key) for key in _DISPLAY_VALUES}
    return settings


def _with_buttons(wiring: Wiring, learnt: dict[str, Any]) -> Wiring:
    """Move the buttons to the pins that were learnt.

    Buttons only ever swap pins. Where one of a swap has been edited, the others give way too.
    """
    configured = wiring.button_pins
    moved = {}
    for place, key in enumerate(_BUTTON_KEYS):
        if key in learnt:
            is_card = key.endswith("cards")
            moved[place] = learnt[key][place - _BUTTON_KEYS.index(key)] if is_card else learnt[key]
    while True:
        freed = {configured[place] for place in moved}
        possible = {place: int(pin) for place, pin in moved.items() if pin in freed}
        if len(possible) == len(moved):
            break
        moved = possible
    pins = [possible.get(place, pin) for place, pin in enumerate(configured)]
    if sorted(pins) != sorted(configured):
        raise ValueError("a pin is used twice")
    return wiring.with_button_pins(pins)


def _with_displays(wiring: Wiring, learnt: dict[str, Any]) -> Wiring:
    for seat, name in enumerate(_SEATS):
        for setting, allowed in _DISPLAY_VALUES.items():
            if (value := learnt.get(f"{name}.display.{setting}")) is not None:
                if type(value) is not type(allowed[0]) or value not in allowed:
                    raise ValueError(setting)
                wiring = wiring.with_display(seat, **{setting: value})
    return wiring


def _fault(kind: FaultKind, pins: str, places: list[int]) -> Fault:
    has_places = all(place in PLACES for place in places) and (places or kind == "sound")
    if kind not in get_args(FaultKind) or not has_places:
        raise ValueError("no such fault")
    return Fault(kind, str(pins), tuple(map(int, places)))
