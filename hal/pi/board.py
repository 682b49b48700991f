"""The real board: gpiozero on libgpiod, luma's SPI and I2C interfaces, and the kernel's PWM."""

import time
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gpiozero.exc import GPIOZeroError

from hal.board import Board, BoardError
from hal.clock import shorten_thread_turns
from hal.pi import checks
from hal.pi.kernel_clock import KernelClock
from hal.pi.pwm import PwmPin
from hal.wiring import DisplayWiring, Wiring

if TYPE_CHECKING:
    from hal.display.buses import Serial
    from hal.pi.gpiod_pins import GpiodFactory

# The controllers ask for microseconds, but cheap modules have slow supplies and RESET capacitors.
RESET_LOW_SECONDS = 0.01
RESET_RECOVERY_SECONDS = 0.1


def open_board(wiring: Wiring) -> Board:
    """Open the Pi's board. Raises `BoardError` with the cause and fix, leaving nothing open."""
    for check in checks.board_checks(wiring):
        if not check.ok:
            raise BoardError(f"{check.detail}\n{check.fix}")
    try:
        with ExitStack() as resources:
            pins = _claim(wiring, resources)
            ready_at = time.monotonic()
            if wiring.reset_line is not None:
                ready_at = _reset_panels(pins.pin(wiring.reset_line))

            # luma and Pillow are slow to import, so they wait until the panels are recovering.
            from hal.gpio_board import GpioBoard

            serials = [_open_bus(seat.display, pins, wiring, resources) for seat in wiring.seats]
            if wiring.piezo is not None:
                pins.adopt(wiring.piezo, PwmPin(wiring.piezo))
            time.sleep(max(0.0, ready_at - time.monotonic()))
            pins.deliver()  # to nobody: these edges are the pull-ups taking hold
            shorten_thread_turns()
            _wake_punctually()
            return GpioBoard(wiring, pins, serials, KernelClock(pins), resources.pop_all())
    except (OSError, ValueError, GPIOZeroError) as error:
        raise BoardError(
            f"Cannot set up the GPIO pins: {error}.\nRun `speedbox doctor`, and check the config."
        ) from error


def _claim(wiring: Wiring, resources: ExitStack) -> "GpiodFactory":
    """Take every line as an input before driving any, so a running box is not disturbed."""
    from hal.pi.gpiod_pins import CONSUMER, GpiodFactory, LineBusy  # the checks have found gpiod

    chip = checks.DEVICES / f"gpiochip{checks.find_chip(wiring.chip)[1]}"
    try:
        pins = GpiodFactory(chip, wiring.button_pins)
        resources.callback(pins.close)
        for number in (wiring.dc if wiring.uses_spi else None, wiring.reset_line):
            if number is not None:
                pins.pin(number)
    except LineBusy as busy:
        fix = "Stop that program or remove that overlay; `speedbox doctor` names its line."
        if busy.holder == CONSUMER:
            fix = "The box is running. Stop it first: sudo systemctl stop speedbox"
        holder = f'"{busy.holder}"' if busy.holder else "a driver"
        raise BoardError(f"GPIO{busy.number} is busy: {holder} has it.\n{fix}") from busy
    return pins


def _open_bus(display: DisplayWiring, pins: Any, wiring: Wiring, resources: ExitStack) -> "Serial":
    from luma.core.error import Error as LumaError
    from luma.core.interface.serial import i2c

    from hal.display.buses import DataCommandPin, SpiSerial

    try:
        if display.bus == "i2c":
            # Given `bus=` in place of `port=`, luma would drop to 32-byte blocks.
            serial: Serial = i2c(port=display.port, address=display.address)
            resources.callback(serial.cleanup)
            return serial
        from spidev import SpiDev

        device = SpiDev()
        resources.callback(device.close)
        return SpiSerial(device, DataCommandPin(pins.pin(wiring.dc)), display)
    except (OSError, LumaError) as error:
        raise BoardError(
            f"Cannot open {checks.bus_device(display)}: {error}.\n"
            "Run `speedbox doctor`, and check the display's settings in the config."
        ) from error


def _wake_punctually() -> None:
    """Turn off the kernel's timer slack.

    Linux would add up to 50 µs to the noise filter's wait, to save itself an interrupt.
    """
    with suppress(OSError):
        Path("/proc/self/timerslack_ns").write_text("1")


def _reset_panels(pin: Any) -> float:
    """Reset both panels by their shared line, and return when they will be ready."""
    pin.function = "output"
    pin.state = 0
    time.sleep(RESET_LOW_SECONDS)
    pin.state = 1
    return time.monotonic() + RESET_RECOVERY_SECONDS
