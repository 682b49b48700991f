"""The same box written the usual way: `Button.when_pressed`, a Pillow redraw, luma's `display()`.

It is on lgpio, gpiozero's default.
It shares Speedbox's rules, loads its fonts once, and draws in the callback with no frame timer.
"""

import atexit
import sys
import warnings
from functools import partial
from threading import Lock
from unittest.mock import patch

from gpiozero import Button
from luma.core.interface.serial import i2c, spi
from luma.oled.device import ssd1306
from PIL import Image, ImageDraw, ImageFont

from game.tables.cards import RANK_NAMES
from game.tables.moves import SEATS
from hal.display.buses import DataCommandPin
from hal.wiring import Wiring
from tools.bench.players import play_card
from tools.bench.programs import question, tell

DEBOUNCED = "baseline"
DEBOUNCES = {DEBOUNCED: 0.005, "baseline, no debounce": None}
RANK_FONT, SMALL_FONT = ImageFont.load_default(18), ImageFont.load_default(10)
SUITS = {
    "C": ((0, 0), (2, 2), (4, 4), (1, 5), (1, 7), (-1, 7), (-1, 5), (-4, 4), (-2, 2)),
    "D": ((0, 0), (3, 3), (0, 7), (-3, 3)),
    "H": ((0, 2), (2, 0), (4, 2), (0, 7), (-4, 2), (-2, 0)),
    "S": ((0, 0), (4, 5), (1, 5), (2, 7), (-2, 7), (-1, 5), (-4, 5)),
}

warnings.filterwarnings("ignore", ".*getdata", DeprecationWarning)  # in luma's display()


class Baseline:
    def __init__(self, serials):
        with patch.object(atexit, "register"):  # luma would blank a closed bus at exit
            self.devices = [ssd1306(serial) for serial in serials]
        self._table = None
        self._busy = Lock()

    def change_table(self, table):
        with self._busy:
            self._table = table

    def pressed(self, seat, slot):
        with self._busy:
            if self._table and play_card(self._table, seat, slot):
                for viewer, device in enumerate(self.devices):
                    device.display(draw_table(self._table, viewer))


def draw_table(table, seat):
    image = Image.new("1", (128, 64))
    draw = ImageDraw.Draw(image)
    for side, (name, owner) in enumerate((("YOU", seat), ("OPP", 1 - seat))):
        _draw_card(draw, table.top(owner), 38 + 28 * side, 0, solid=True)
        draw.text((4 + 98 * side, 0), name, fill=1, font=SMALL_FONT)
        draw.text((8 + 98 * side, 10), str(table.left(owner)), fill=1, font=SMALL_FONT)
    draw.polygon(((31, 9), (35, 13), (31, 17)), fill=1)
    for index, slot in enumerate(table.slots[seat]):
        if slot.up:
            _draw_card(draw, slot.up[0], 26 * index, 33, solid=False)
    return image


def frames_of(table):
    """What the baseline's panels should show, as Speedbox's frames."""
    columns = (draw_table(table, seat).transpose(Image.Transpose.TRANSPOSE) for seat in SEATS)
    return tuple(int.from_bytes(image.tobytes("raw", "1;R"), "little") for image in columns)


def _draw_card(draw, card, x, y, solid):
    ink = int(not solid)
    draw.rectangle((x, y, x + 23, y + 27), fill=int(solid), outline=1)
    draw.text((x + 12, y + 10), RANK_NAMES[card.rank], fill=ink, font=RANK_FONT, anchor="mm")
    draw.polygon([(x + 12 + dx, y + 19 + dy) for dx, dy in SUITS[card.suit]], fill=ink)


def main(bus, name):
    """Each question is the next table, and is answered once that table is in place."""
    from gpiozero.pins.lgpio import LGPIOFactory  # its import leaves a FIFO where it runs

    pins, wiring = LGPIOFactory(chip=0), Wiring()
    baseline = Baseline([_open_bus(bus, seat.display, pins, wiring) for seat in wiring.seats])
    buttons = []
    for seat in SEATS:
        for slot, line in enumerate(wiring.seats[seat].pins):
            buttons.append(Button(line, bounce_time=DEBOUNCES[name], pin_factory=pins))
            buttons[-1].when_pressed = partial(baseline.pressed, seat, slot)
    tell("ready")
    while True:
        baseline.change_table(question())
        tell("ready")


def _open_bus(bus, display, pins, wiring):
    if bus == "I2C":
        return i2c(port=1, address=display.address)
    gpio = DataCommandPin(pins.pin(wiring.dc))
    return spi(gpio=gpio, device=display.chip_select, bus_speed_hz=display.speed_hz, gpio_RST=None)


if __name__ == "__main__":
    main(*sys.argv[1:])
