"""Everything outside the Pi: switches, panels and a piezo, on mock pins and modelled buses."""

from collections.abc import Callable
from random import Random

from gpiozero.pins.mock import MockFactory

from hal.display.buses import DataCommandPin, Serial, SpiSerial
from hal.emulator.connections import Cable, I2cAdapter, I2cSerial, SpiDevice, StampedPin
from hal.emulator.controller import Controller
from hal.events import Button
from hal.wiring import DisplayWiring, Wiring

_PI_3B = "a02082"


def crossed(wiring: Wiring, dice: Random) -> Wiring:
    """Miswire a box: buttons in any order, an SH1106, and a panel upside down."""
    pins = wiring.button_pins
    shuffled = wiring.with_button_pins(dice.sample(pins, len(pins)))
    turned = 180 - wiring.seats[1].display.rotate
    return shuffled.with_display(0, driver="sh1106").with_display(1, rotate=turned)


class EmulatedParts:
    """The emulated switches, panels and piezo. Hand `pins` and `serials` to a `GpioBoard`."""

    def __init__(self, wiring: Wiring, cable: Callable[[Controller], Cable] = Cable) -> None:
        """A `Cable` subclass can watch the traffic, or take its wire time."""
        displays = [seat.display for seat in wiring.seats]
        self.pins = MockFactory(revision=_PI_3B, pin_class=StampedPin)
        self.panels = [Controller(display.driver, display.rotate) for display in displays]
        self.cables = [cable(panel) for panel in self.panels]
        self.serials = [
            self._serial(display, self.cables[seat], wiring.dc)
            for seat, display in enumerate(displays)
        ]
        self._switches = [[self.pins.pin(number) for number in seat.pins] for seat in wiring.seats]
        for switch in (*self._switches[0], *self._switches[1]):
            switch.pull = "up"
        self._piezo = None if wiring.piezo is None else self.pins.pin(wiring.piezo)

    def set_switch(self, seat: int, button: Button, closed: bool, at: float) -> None:
        self._switches[seat][button].drive(closed, at)

    def is_closed(self, seat: int, button: Button) -> bool:
        return not self._switches[seat][button].state

    @property
    def pitch(self) -> float:
        """Return what the piezo is sounding, in hertz; 0 is silence."""
        piezo = self._piezo
        return (piezo.frequency or 0) if piezo is not None and piezo.state else 0

    def _serial(self, display: DisplayWiring, cable: Cable, dc_number: int) -> Serial:
        if display.bus == "i2c":
            return I2cSerial(I2cAdapter(cable), display.address)
        dc = self.pins.pin(dc_number)
        return SpiSerial(SpiDevice(cable, dc), DataCommandPin(dc), display)
