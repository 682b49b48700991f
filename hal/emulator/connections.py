"""Stand-ins for the kernel's devices: gpiozero mock pins, spidev and an I2C adapter."""

import errno
import os
from collections.abc import Sequence
from typing import Any

from gpiozero.pins.mock import MockPWMPin
from luma.core.interface.serial import i2c

from hal.emulator.controller import Controller


class StampedPin(MockPWMPin):  # type: ignore[misc]
    """A mock pin that is told the time of each edge, and keeps no ever-growing history."""

    def drive(self, closed: bool, at: float) -> None:
        self._last_change = at
        if closed:
            self.drive_low()
        else:
            self.drive_high()

    def _set_pull(self, value: str) -> None:
        if value != self.pull:  # pulling up again must not open a switch that is held closed
            super()._set_pull(value)

    def _change_state(self, value: float) -> bool:
        changed: bool = self.state != value
        self._state = value
        return changed


class Cable:
    """The wires to one panel, power included."""

    def __init__(self, controller: Controller) -> None:
        self.controller = controller
        self.plugged = True

    def unplug(self) -> None:
        self.plugged = False
        self.controller.reset()

    def carry(self, is_data: bool, payload: Sequence[int]) -> bool:
        """Pass bytes to the panel. Return False if nothing is at the other end."""
        if self.plugged and is_data:
            self.controller.data(bytes(payload))
        elif self.plugged:
            self.controller.command(payload)
        return self.plugged


class SpiDevice:
    """Stands in for `spidev.SpiDev`. With no acknowledgement, a loose cable goes unnoticed."""

    def __init__(self, cable: Cable, dc: Any) -> None:
        self.max_speed_hz = 0
        self._cable = cable
        self._dc = dc

    def open(self, port: int, chip_select: int) -> None:
        pass

    def writebytes2(self, payload: Sequence[int]) -> None:
        self._cable.carry(bool(self._dc.state), payload)

    def close(self) -> None:
        pass


class I2cAdapter:
    """Stands in for `smbus2.SMBus`, with one panel on it."""

    _DATA = 0x40  # in the control byte

    def __init__(self, cable: Cable) -> None:
        self._cable = cable

    def write_i2c_block_data(self, address: int, control: int, payload: Sequence[int]) -> None:
        if not self._cable.carry(control == self._DATA, payload):
            raise OSError(errno.EIO, os.strerror(errno.EIO))

    def i2c_rdwr(self, message: tuple[int, Sequence[int]]) -> None:
        address, payload = message
        self.write_i2c_block_data(address, payload[0], payload[1:])

    def close(self) -> None:
        pass


class I2cSerial(i2c):  # type: ignore[misc]
    """luma's interface as on the Pi. Merely handed a bus, it would drop to 32-byte blocks."""

    def __init__(self, adapter: I2cAdapter, address: int) -> None:
        super().__init__(bus=adapter, address=address)
        self._managed = True
        self._i2c_msg_write = lambda address, payload: (address, payload)
