from gpiozero.pins.pi import PiBoardInfo

from firmware.config.pins import HEADER, PinUse, pin_uses, reserved_pins
from hal.wiring import Wiring


def test_the_header_agrees_with_gpiozero():
    pins = PiBoardInfo.from_revision(0xC03111).headers["J8"].pins
    assert {number: pin.name for number, pin in pins.items()} == HEADER


def test_the_standard_build():
    uses = pin_uses(Wiring())
    assert len(uses) == 14 + 2 * 5 + 2
    assert uses[0] == PinUse(4, 7, "Seat 1 buttons", "card 1")
    assert [use.part for use in uses if use.bcm == 11] == ["Seat 1 display", "Seat 2 display"]
    assert PinUse(7, 26, "Seat 2 display", "CS") in uses
    assert reserved_pins(Wiring()) == [PinUse(9, 21, "SPI0 bus", "MISO")]


def test_a_second_i2c_bus_is_on_8_and_9(read):
    wiring = read('seat1.display.bus = "i2c"\nseat2.display = {bus = "i2c", port = 4}').wiring
    wires = [(use.signal, use.bcm) for use in pin_uses(wiring) if "display" in use.part]
    assert wires == [("SDA", 2), ("SCL", 3), ("SDA", 8), ("SCL", 9)]
