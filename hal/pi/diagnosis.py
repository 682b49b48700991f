"""The board's checks that a start does not wait for. They are safe beside a running game."""

import errno
import importlib
from collections.abc import Iterable

from hal.pi import checks, pwm
from hal.pi.checks import Check
from hal.wiring import DisplayWiring


def other_holders(chip: int, pins: Iterable[int]) -> dict[int, str]:
    """Return the pins that anything but Speedbox holds, each with its holder's name."""
    import gpiod

    from hal.pi.gpiod_pins import CONSUMER

    with gpiod.Chip(str(checks.DEVICES / f"gpiochip{chip}")) as device:
        lines = [device.get_line_info(pin) for pin in pins]
    return {line.offset: line.consumer for line in lines if line.used and line.consumer != CONSUMER}


def check_panel_libraries() -> Check:
    name = "Panel libraries"
    try:
        for module in ("PIL.Image", "luma.core.interface.serial", "luma.oled.device"):
            importlib.import_module(module)
    except ImportError as error:
        return Check(name, False, f"They cannot be loaded: {error}.", "Install Speedbox again.")
    return Check(name, True, "luma.oled and Pillow", "")


def check_i2c_panel(name: str, display: DisplayWiring) -> Check:
    """Check that an I2C panel answers. An SPI panel has no wire to answer on."""
    import smbus2

    place = f"address 0x{display.address:X} of {checks.bus_device(display)}"
    try:
        bus = smbus2.SMBus(display.port)
        try:
            bus.write_i2c_block_data(display.address, 0x00, [0xE3])  # the command to do nothing
        finally:
            bus.close()
    except OSError as error:
        if error.errno == errno.EBUSY:
            fix = "Remove its overlay from config.txt, then reboot."
            return Check(name, False, f"A kernel driver has {place}.", fix)
        fix = (
            "Check its four wires against `speedbox wiring`, and its address with"
            f" `i2cdetect -y {display.port}`."
        )
        return Check(name, False, f"Nothing answers at {place}.", fix)
    return Check(name, True, f"answers at {place}", "")


def check_piezo(pin: int) -> Check:
    name = "Sound"
    try:
        channel = pwm.find_channel(pin)
    except pwm.NoPwmPermission as error:
        fix = (
            "Run `sudo usermod -aG gpio $USER`, then log in again. If you are in that group,"
            " the udev rule for PWM is missing: install the Speedbox package, and reboot."
        )
        return Check(name, False, f"{error} The game is silent.", fix)
    except pwm.NoPwm as error:
        fix = (
            "Run `sudo speedbox-setup sound`, or add that line to config.txt, then reboot."
            ' With no piezo, set pin = "none" under [piezo].'
        )
        if pin not in pwm.HARDWARE_FUNCTIONS:
            fix += " A kernel with no pwm-gpio overlay can sound only GPIO12, 13, 18 and 19."
        return Check(name, False, f"{error} The game is silent.", fix)
    return Check(name, True, f"GPIO{pin} on {channel.path}", "")
