"""The least that a press can cost: the pin's own callback sends bytes that were made earlier."""

from contextlib import contextmanager

from gpiozero.pins.lgpio import LGPIOFactory
from luma.core.interface.serial import i2c
from spidev import SpiDev

from hal.display.buses import DataCommandPin, SpiSerial


class Floor:
    def __init__(self, serials):
        self.answer = []  # (seat, is_data, payload), to send on the next edge
        self._serials = serials

    def changed(self, ticks, state):
        answer, self.answer = self.answer, []
        for seat, is_data, payload in answer:
            if is_data:
                self._serials[seat].data(payload)
            else:
                self._serials[seat].command(*payload)


@contextmanager
def running(wiring):
    with LGPIOFactory(chip=0) as pins:
        floor = Floor([_open_bus(seat.display, pins, wiring) for seat in wiring.seats])
        for line in (*wiring.seats[0].pins, *wiring.seats[1].pins):
            pin = pins.pin(line)
            pin.bounce = None
            pin.when_changed = floor.changed
        yield floor


def _open_bus(display, pins, wiring):
    if display.bus == "i2c":
        return i2c(port=display.port, address=display.address)
    return SpiSerial(SpiDev(), DataCommandPin(pins.pin(wiring.dc)), display)
