"""The piezo on the kernel's PWM, which keeps a tone steady with no thread of ours.

Chips are numbered in the order that they were probed, so a pin's channel is found through the
device tree. The pin is never taken as a GPIO, which would disconnect it from the PWM.
"""

import logging
import os
import struct
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from gpiozero.pins import Pin

CHIPS = Path("/sys/class/pwm")

# The `func` that the `pwm` overlay needs for each pin. The Pi 5 accepts the same numbers.
HARDWARE_FUNCTIONS = {12: 4, 13: 4, 18: 2, 19: 2}
_CHANNELS = {
    "brcm,bcm2835-pwm": {12: 0, 13: 1, 18: 0, 19: 1},
    "raspberrypi,rp1-pwm": {12: 0, 13: 1, 18: 2, 19: 3},
}
_UDEV_SECONDS = 1.0  # a channel belongs to root from its export until udev has seen it

log = logging.getLogger(__name__)


class NoPwm(Exception):
    """The pin cannot sound. The message says why."""


class NoPwmPermission(NoPwm):
    """The channel is there, but this process may not write to it."""


class Channel(NamedTuple):
    """One PWM output in sysfs."""

    chip: Path
    number: int

    @property
    def path(self) -> Path:
        """Return the channel's folder, which exists once it is exported."""
        return self.chip / f"pwm{self.number}"


def overlay_for(pin: int) -> str:
    """Return what follows `dtoverlay=` in config.txt to give this pin a PWM channel, on any Pi."""
    if pin in HARDWARE_FUNCTIONS:
        return f"pwm,pin={pin},func={HARDWARE_FUNCTIONS[pin]}"
    return f"pwm-gpio,gpio={pin}"


def find_channel(pin: int) -> Channel:
    """Return the channel that drives this pin. Raises `NoPwm`, and changes nothing."""
    for chip in sorted(CHIPS.glob("pwmchip*")):
        number = _channel_on(chip / "device" / "of_node", pin)
        if number is not None:
            channel = Channel(chip, number)
            needed = channel.path / "enable" if channel.path.exists() else chip / "export"
            if not os.access(needed, os.W_OK):
                raise NoPwmPermission(f"No permission to write to {needed}.")
            return channel
    raise NoPwm(f"GPIO{pin} has no PWM channel: dtoverlay={overlay_for(pin)} is not loaded.")


def _channel_on(node: Path, pin: int) -> int | None:
    drivers = _property(node, "compatible").decode().split("\0")
    if "pwm-gpio" in drivers:
        return 0 if _cells(node, "gpios")[1:2] == [pin] else None
    for driver in drivers:
        if pin in _CHANNELS.get(driver, ()) and (pin, HARDWARE_FUNCTIONS[pin]) in _routes(node):
            return _CHANNELS[driver][pin]
    return None


def _routes(node: Path) -> Iterator[tuple[int, int]]:
    """Return the pins that a PWM controller asks for, each with its function."""
    groups = _cells(node, "pinctrl-0")
    for group in node.resolve().parent.glob("gpio@*/*"):
        if any(handle in groups for handle in _cells(group, "phandle")):
            pins, functions = _cells(group, "brcm,pins"), _cells(group, "brcm,function")
            yield from zip(pins, functions * len(pins), strict=False)  # one may serve them all


def _property(node: Path, name: str) -> bytes:
    try:
        return (node / name).read_bytes()
    except OSError:
        return b""


def _cells(node: Path, name: str) -> list[int]:
    return [cell for (cell,) in struct.iter_unpack(">I", _property(node, name))]


class PwmPin(Pin):  # type: ignore[misc]
    """A gpiozero pin with a `frequency`, and a `state` that is the duty.

    Whatever goes wrong is logged once and leaves it silent, for the game must go on.
    """

    def __init__(self, number: int) -> None:
        self._hertz: float | None = None
        self._duty = 0.0
        self._written: dict[str, int] = {}
        self._patient_until = 0.0
        self._complained = False
        self._path: Path | None = None
        try:
            channel = find_channel(number)
            if channel.path.exists():
                self._path = channel.path
                self._apply()  # a process that was killed may have left a tone on
            else:
                (channel.chip / "export").write_text(str(channel.number))
                self._patient_until = time.monotonic() + _UDEV_SECONDS
                self._path = channel.path
        except (NoPwm, OSError) as error:
            self._complain(error)

    def _get_function(self) -> str:
        return "output"

    def _set_function(self, function: str) -> None:
        pass

    def _get_frequency(self) -> float | None:
        return self._hertz

    def _set_frequency(self, hertz: float | None) -> None:
        self._hertz = hertz
        self._apply()

    def _get_state(self) -> float:
        return self._duty

    def _set_state(self, duty: float) -> None:
        self._duty = duty
        self._apply()

    def _apply(self) -> None:
        if self._path is None:
            return
        try:
            if not self._written:
                for name in ("period", "duty_cycle", "enable"):
                    self._written[name] = int((self._path / name).read_text())
            for name, value in self._steps():
                if value != self._written[name]:
                    self._write(self._path / name, value)
                    self._written[name] = value
        except OSError as error:
            self._written.clear()
            self._complain(error)

    def _steps(self) -> list[tuple[str, int]]:
        if not (self._hertz and self._duty):
            return [("enable", 0)]
        period = round(1e9 / self._hertz)
        steps = [("period", period), ("duty_cycle", round(period * self._duty))]
        # The kernel refuses a duty longer than the period, even for a moment.
        if period < self._written["period"]:
            steps.reverse()
        return [*steps, ("enable", 1)]

    def _write(self, path: Path, value: int) -> None:
        while time.monotonic() < self._patient_until:
            with suppress(PermissionError):
                path.write_bytes(b"%d" % value)
                return
            time.sleep(0.002)
        path.write_bytes(b"%d" % value)

    def _complain(self, error: Exception) -> None:
        if not self._complained:
            self._complained = True
            log.warning("No sound; `speedbox doctor` gives the fix. %s", error)
