"""Can this machine run the real board, and if not, what is the fix? Nothing here drives a pin."""

import importlib
import os
from pathlib import Path
from typing import NamedTuple

from gpiozero.exc import PinUnknownPi
from gpiozero.pins import local
from gpiozero.pins.pi import PiBoardInfo

from hal.wiring import DisplayWiring, Wiring

DEVICES = Path("/dev")
# The chip's number has changed between kernels on the Pi 5; its label has not.
PI_CHIP_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")


class Check(NamedTuple):
    """One finding about this machine, with the fix if it is a fault."""

    name: str
    ok: bool
    detail: str
    fix: str  # beside ok, it makes the check a doubt that only the maker can settle


def board_checks(wiring: Wiring) -> list[Check]:
    """Check the board, with causes before effects, so the first failure is the one to fix."""
    checks = [check_pi(), pin_factory := check_pin_factory()]
    if pin_factory.ok:
        checks.append(find_chip(wiring.chip)[0])
    if wiring.uses_spi:
        checks.append(check_spidev())
    checks.extend(dict.fromkeys(check_bus(seat.display) for seat in wiring.seats))
    return checks


def pi_revision() -> int | None:
    try:
        return int(local.get_pi_revision())
    except (PinUnknownPi, OSError, ValueError):
        return None


def check_pi() -> Check:
    try:
        board = PiBoardInfo.from_revision(local.get_pi_revision())
    except (PinUnknownPi, OSError, ValueError):
        fix = "Run `speedbox emulate` to play on this computer."
        return Check("Raspberry Pi", False, "This is not a Raspberry Pi.", fix)
    return Check("Raspberry Pi", True, f"Model {board.model}", "")


def check_pin_factory() -> Check:
    """Check that a recent enough gpiod is installed.

    gpiozero's other factories have no kernel stamps, so they could not judge a race.
    """
    name, fix = "Pin factory", _install("libgpiod")
    try:
        gpiod = importlib.import_module("gpiod")
    except ImportError:
        return Check(name, False, "gpiod, which times the presses, is not installed.", fix)
    version = getattr(gpiod, "__version__", "1")
    if tuple(int(part) for part in version.split(".")[:2]) < (2, 2):
        fix = 'Install python3-libgpiod 2.2 or newer, or run `pip install "gpiod>=2.2"`.'
        return Check(name, False, f"gpiod {version} is too old.", fix)
    return Check(name, True, f"gpiod {version}", "")


def check_spidev() -> Check:
    try:
        importlib.import_module("spidev")
    except ImportError:
        detail = "spidev, which SPI panels need, is not installed."
        return Check("SPI library", False, detail, _install("spidev"))
    return Check("SPI library", True, "spidev", "")


def find_chip(configured: int | None) -> tuple[Check, int | None]:
    """Return the number of the header's GPIO chip.

    Call it only if the pin factory passed its check.
    """
    name = "GPIO chip"
    paths = sorted(DEVICES.glob(f"gpiochip{'[0-9]*' if configured is None else configured}"))
    forbidden = [path for path in paths if not _may_use(path)]
    seen = []
    for path in paths:
        if path in forbidden:
            continue
        number = int(path.name.removeprefix("gpiochip"))
        label = _chip_label(path)
        if label in PI_CHIP_LABELS or (label is not None and configured is not None):
            return Check(name, True, f"{path} ({label})", ""), number
        seen.append(f"{path.name}: {'cannot be opened' if label is None else label}")
    if forbidden:
        return _no_permission(name, forbidden[0], "gpio"), None
    found = f" ({', '.join(seen)})" if seen else ""
    if configured is None:
        detail = f"No GPIO chip has a Raspberry Pi's label{found}."
        fix = "Find the header's chip with `gpiodetect`, and set `chip` under [buttons]."
    else:
        detail = f"The config's GPIO chip {configured} is not available{found}."
        fix = "Remove `chip` under [buttons], and it will be found by its label."
    return Check(name, False, detail, fix), None


def bus_device(display: DisplayWiring) -> Path:
    if display.bus == "spi":
        return DEVICES / f"spidev{display.port}.{display.chip_select}"
    return DEVICES / f"i2c-{display.port}"


def check_bus(display: DisplayWiring) -> Check:
    kind, path = display.bus.upper(), bus_device(display)
    name = f"{kind} bus"
    if not path.exists():
        if display.bus == "spi" and any(DEVICES.glob(f"spidev{display.port}.*")):
            detail = f"SPI is on, but chip select {display.chip_select} is missing: no {path}."
            fix = (
                "An overlay in config.txt has removed or taken it, as"
                f" spi{display.port}-1cs does. Change that line, then reboot."
            )
            return Check(name, False, detail, fix)
        return Check(name, False, f"{kind} is off: there is no {path}.", how_to_turn_on(display))
    if not _may_use(path):
        return _no_permission(name, path, display.bus)
    return Check(name, True, str(path), "")


def how_to_turn_on(display: DisplayWiring) -> str:
    if display.port == (0 if display.bus == "spi" else 1):
        return (
            f"Run `sudo speedbox-setup {display.bus}`"
            f" (or `sudo raspi-config nonint do_{display.bus} 0`), then reboot."
        )
    bus = f"{display.bus.upper()} bus {display.port}"
    return f"Add the overlay for {bus} to config.txt, then reboot."


def _chip_label(path: Path) -> str | None:
    import gpiod

    try:
        with gpiod.Chip(str(path)) as chip:
            return chip.get_info().label
    except OSError:
        return None


def _may_use(path: Path) -> bool:
    return os.access(path, os.R_OK | os.W_OK)


def _no_permission(name: str, path: Path, group: str) -> Check:
    fix = f"Run `sudo usermod -aG {group} $USER`, then log in again."
    return Check(name, False, f"No permission to use {path}.", fix)


def _install(module: str) -> str:
    return f"Run `sudo apt install python3-{module}`; a venv also needs --system-site-packages."
