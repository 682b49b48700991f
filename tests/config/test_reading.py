from pathlib import Path

import pytest

from firmware.config import load
from firmware.config.document import KEYS, Document
from hal.keymap import DEFAULT_KEYS
from hal.wiring import DisplayWiring, SeatWiring, Wiring

EVERY_KEY = Path(__file__).parent / "fixtures" / "every-key.toml"
I2C = '[seat1.display]\nbus = "i2c"\n[seat2.display]\nbus = "i2c"\n'


def test_a_config_of_version_1_opens_whole():
    config = load(EVERY_KEY)
    first = DisplayWiring("sh1106", "spi", 0, chip_select=1, speed_hz=2_000_000, rotate=180)
    second = DisplayWiring("ssd1309", "i2c", 1, chip_select=1, address=0x3C, rotate=180)
    seats = (
        SeatWiring((22, 27, 18, 17, 4), 23, 5, first),
        SeatWiring((20, 26, 16, 19, 13), 21, 6, second),
    )
    assert config.wiring == Wiring(seats, 4, 7.5, dc=25, reset=24, piezo=15, power=14)
    assert config.keys == (tuple("qwertzx"), ("7", "8", "9", "0", "minus", "left", "right"))
    assert config.path == EVERY_KEY


def test_an_empty_file_is_the_standard_build(read):
    assert read("")[:2] == (Wiring(), DEFAULT_KEYS)


def test_the_manual_names_every_key_and_its_examples_are_valid(read):
    manual = (Path(__file__).parents[2] / "docs/reference/config.md").read_text(encoding="utf-8")
    defaults, *examples = [block.partition("```")[0] for block in manual.split("```toml\n")[1:]]
    assert read(defaults)[:2] == (Wiring(), DEFAULT_KEYS)
    assert all(read(example)[:2] != (Wiring(), DEFAULT_KEYS) for example in examples)
    shown = Document(defaults, EVERY_KEY)
    assert [key for key in KEYS if key not in shown] == []


@pytest.mark.parametrize(
    ("key", "clean", "spellings"),
    [
        ("seat1.left", "14", ['"14"', '"GPIO14"', '"gpio 14"', "'BCM14'", '"BOARD8"', '"J8:8"']),
        ("seat1.left", "14", ["14.0", '" 14 "', '"014"', "\u00a014"]),
        ("seat1.cards", "[4,17,18,27,14]", ['["4", "GPIO17", "BOARD12", 27,\n 14,]']),
        ("seat1.display.address", "0x3E", ['"0x3E"', '"0X3e"', "0X3E", '"3E"', "62", '"62"']),
        ("seat1.display.driver", '"sh1106"', ['"SH1106"', '" sh-1106"', '"\uff53\uff481106"']),
        ("seat1.display.speed_hz", "500000", ['"500000"', '"0.5 MHz"', '"500kHz"', "5e5"]),
        ("seat1.display.rotate", "180", ['"180"']),
        ("buttons.debounce_ms", "5", ['"5"', "5.0", '"5 ms"']),
        ("buttons.chip", "4", ['"4"', '"gpiochip4"', '"/dev/gpiochip4"']),
        ("piezo.pin", '"none"', ['"None"', "false", "FALSE", '"off"']),
        ("seat1.keys.left", '"1"', ["1"]),
        ("seat1.keys.left", '"up"', ['"Up Arrow"']),
    ],
)
def test_spellings_of_a_value(read, key, clean, spellings):
    def with_value(value):
        return read(f'seat1.display.bus = "spi"\n{key} = {value}')[:2]

    assert with_value(clean) != read("")[:2]
    assert [with_value(value) for value in spellings] == [with_value(clean)] * len(spellings)


@pytest.mark.parametrize(
    "text",
    [
        "[SEAT1.Display]\nSpeed_Hz = 1000000",
        "[seat1]\ndisplay = { speed-hz = 1000000 }",
        "# \u201cslow\u201d\n\t[seat_1.display]\r\n\tspeed_hz=1_000_000 # it\u2019s a long wire",
    ],
)
def test_spellings_of_a_key(read, text):
    assert read(text).wiring.seats[0].display.speed_hz == 1_000_000


def test_i2c_alone_is_the_i2c_build(read):
    wiring = read(I2C).wiring
    assert [(s.display.port, s.display.address) for s in wiring.seats] == [(1, 0x3C), (1, 0x3D)]
    assert wiring.power == 25


def test_an_i2c_build_frees_the_spi_pins(read):
    wiring = read(f"{I2C}[seat1]\ncards = [7, 8, 9, 10, 11]\nleft = 24").wiring
    assert wiring.seats[0].pins[:6] == (7, 8, 9, 10, 11, 24)


def test_one_address_serves_two_buses(read):
    wiring = read(f"{I2C}port = 4\naddress = 0x3C").wiring
    assert [(s.display.port, s.display.address) for s in wiring.seats] == [(1, 0x3C), (4, 0x3C)]


def test_a_mixed_build_has_a_power_button_only_if_a_usual_pin_is_free(read):
    mixed = 'seat2.display.bus = "i2c"\n'
    assert read(mixed).wiring.power is None
    assert read(mixed + 'spi.reset = "none"').wiring.power == 25


def test_an_sh1106_is_slower_by_default(read):
    seats = read('seat1.display.driver = "sh1106"').wiring.seats
    assert [seat.display.speed_hz for seat in seats] == [4_000_000, 8_000_000]


@pytest.mark.parametrize(
    ("key", "pin"), [("piezo.pin", 12), ("spi.reset", 25), ("buttons.power", 3)]
)
def test_none_frees_an_optional_pin(read, key, pin):
    assert read(f'{key} = "none"\nseat1.left = {pin}').wiring.seats[0].left == pin
