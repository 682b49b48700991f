"""A Pi's kernel interfaces, faked under the real pin factory and real luma."""

import errno
import sys
from types import SimpleNamespace

import gpiod
import smbus2
from gpiozero.pins import local

from hal.emulator.controller import Controller
from hal.pi import checks, pwm
from rig.fake_pwm import FakePwm, export
from tests.hal.fake_gpiod import FakeGpio


class FakePi:
    """Panels are keyed by chip select on SPI, and by address on I2C."""

    def __init__(self, monkeypatch, devices):
        self.devices = devices
        self.gpio = FakeGpio()
        self.pwm = FakePwm(devices / "sys")
        self.piezo = export(self.pwm.add_hardware(0, {12: 4}), 0)
        self.panels = {key: Controller("ssd1306") for key in (0, 1, 0x3C, 0x3D)}
        self.open_buses = []
        self.longest_i2c_write = 0
        self.add_chip(0, "pinctrl-bcm2835")
        for name in ("spidev0.0", "spidev0.1", "i2c-1"):
            (devices / name).touch()
        monkeypatch.setattr(checks, "DEVICES", devices)
        monkeypatch.setattr(local, "get_pi_revision", lambda: 0xA02082)
        monkeypatch.setattr(smbus2, "SMBus", lambda port: _I2cBus(self))
        monkeypatch.setattr(gpiod, "Chip", self.gpio.chip)
        monkeypatch.setattr(pwm, "CHIPS", self.pwm.chips)
        monkeypatch.setitem(sys.modules, "spidev", SimpleNamespace(SpiDev=lambda: _SpiBus(self)))

    def add_chip(self, number, label):
        (self.devices / f"gpiochip{number}").touch()
        self.gpio.labels[number] = label

    @property
    def all_released(self):
        return not (self.gpio.open_chips or self.gpio.requests or self.open_buses)


class _SpiBus:
    def __init__(self, pi):
        self.pi = pi
        pi.open_buses.append(self)

    def open(self, port, chip_select):
        if chip_select not in self.pi.panels:
            raise OSError(errno.ENODEV, "No such device")
        self.panel = self.pi.panels[chip_select]

    def writebytes2(self, payload):
        (self.panel.data if self.pi.gpio.levels[24] else self.panel.command)(bytes(payload))

    def close(self):
        self.pi.open_buses.remove(self)


class _I2cBus:
    def __init__(self, pi):
        self.pi = pi
        pi.open_buses.append(self)

    def write_i2c_block_data(self, address, control, payload):
        if address not in self.pi.panels:
            raise OSError(errno.EIO, "Input/output error")
        panel = self.pi.panels[address]
        (panel.data if control else panel.command)(bytes(payload))
        self.pi.longest_i2c_write = max(self.pi.longest_i2c_write, len(payload))

    def i2c_rdwr(self, message):
        control, *payload = bytes(message)
        self.write_i2c_block_data(message.addr, control, payload)

    def close(self):
        self.pi.open_buses.remove(self)
