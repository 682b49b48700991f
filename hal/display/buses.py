"""luma's serial interfaces, set up for two panels that share their wires."""

from typing import Any, Protocol

from luma.core.interface.serial import spi

from hal.display.drivers import DIALECTS
from hal.wiring import DisplayWiring


class Serial(Protocol):
    """The way to one panel's controller, as luma's serial interfaces have it."""

    def command(self, *command: int) -> None: ...

    def data(self, data: bytes) -> None: ...

    def cleanup(self) -> None: ...


class DataCommandPin:
    """A gpiozero pin in the shape of RPi.GPIO, which luma would import and a Pi 5 cannot use."""

    LOW, HIGH, OUT = 0, 1, "output"

    def __init__(self, pin: Any) -> None:
        self._pin = pin

    def setup(self, _number: int, function: str) -> None:
        self._pin.function = function

    def output(self, _number: int, level: int) -> None:
        self._pin.state = level


class SpiSerial(spi):  # type: ignore[misc]
    """luma's SPI interface to one panel."""

    def __init__(self, device: Any, dc: DataCommandPin, display: DisplayWiring) -> None:
        """`device` is an unopened `spidev.SpiDev`."""
        # RESET is shared: if luma pulsed it for this panel, it would blank the other.
        super().__init__(device, dc, display.port, display.chip_select, gpio_RST=None)
        self.device = device
        self.set_speed(display)
        self._write_bytes = device.writebytes2  # luma's `writebytes` holds the GIL

    def set_speed(self, display: DisplayWiring) -> None:
        self.device.max_speed_hz = spi_speed(display)  # luma accepts only a short list of speeds


def spi_speed(display: DisplayWiring) -> int:
    return min(display.speed_hz, DIALECTS[display.driver].fastest_spi_hz)
