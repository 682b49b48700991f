"""Stand-ins for the Pi's GPIO chip, SPI and I2C, with buses that take their wire time.

Everything above them is real. This is imported inside the timed start-up, so it imports little.
"""

import sys
import time
from collections import deque
from pathlib import Path
from types import SimpleNamespace

from tests.hal.fake_lgpio import FakeLgpio

I2C_HERTZ = 400_000
I2C_ADDRESSES = (0x3C, 0x3D)
DC_LINE = 24
_PI_ZERO_2_W = 0x902120


class Kernel:
    """Make one in a process, before gpiozero is imported."""

    installed = None

    def __init__(self, devices):
        Kernel.installed = self
        self.transfers = deque()  # (when the last byte left, seat, is_data, payload)
        self.lgpio = lgpio = FakeLgpio()
        lgpio.labels[0] = "pinctrl-bcm2835"
        lgpio.writes = lgpio.pwm = deque(maxlen=0)
        sys.modules["lgpio"] = lgpio
        sys.modules["spidev"] = SimpleNamespace(SpiDev=lambda: _SpiDev(self))
        for name in ("gpiochip0", "spidev0.0", "spidev0.1", "i2c-1"):
            (devices / name).touch()
        # By default Linux adds 50 µs to every sleep, which is longer than a short transfer.
        Path("/proc/self/timerslack_ns").write_text("1")

        from gpiozero.pins import local

        from hal import checks

        checks.DEVICES = devices
        local.get_pi_revision = lambda: _PI_ZERO_2_W

    def add_i2c(self):
        import smbus2

        smbus2.SMBus = lambda port: _SMBus(self)

    def carry(self, seat, is_data, payload, seconds, wait=time.sleep):
        wait(seconds)
        self.transfers.append((time.monotonic(), seat, is_data, payload))


def _wait_holding_the_gil(seconds):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pass


class _SpiDev:
    def __init__(self, kernel):
        self._kernel = kernel

    def open(self, port, chip_select):
        self._seat = chip_select

    def writebytes(self, payload):
        self._write(payload, _wait_holding_the_gil)

    def writebytes2(self, payload):
        self._write(payload, time.sleep)

    def close(self):
        pass

    def _write(self, payload, wait):
        is_data = self._kernel.lgpio.levels[DC_LINE]
        seconds = len(payload) * 8 / self.max_speed_hz
        self._kernel.carry(self._seat, is_data, payload, seconds, wait)


class _SMBus:
    def __init__(self, kernel):
        self._kernel = kernel

    def write_i2c_block_data(self, address, control, payload):
        # The address and the control byte come first. Each byte is acknowledged, and the whole
        # is framed by a start and a stop.
        seconds = ((2 + len(payload)) * 9 + 2) / I2C_HERTZ
        self._kernel.carry(I2C_ADDRESSES.index(address), bool(control), payload, seconds)

    def i2c_rdwr(self, message):
        payload = bytes(message)
        self.write_i2c_block_data(message.addr, payload[0], payload[1:])

    def close(self):
        pass
