import errno
import os

import pytest
from click.testing import CliRunner

from deploy.deb.speedbox_setup import command
from deploy.deb.speedbox_setup.config_txt import FIRST_LINE, LAST_LINE
from firmware.config import load

STOCK = "#dtparam=spi=on\ndtoverlay=vc4-kms-v3d\n\n[cm4]\notg_mode=1\n\n[all]\n"
SPI = ["dtparam=spi=on", "dtparam=i2c_arm=off", "dtoverlay=gpio-shutdown,gpio_pin=3"]
I2C = [
    "dtparam=i2c_arm=on",
    "dtparam=i2c_arm_baudrate=400000",
    "dtoverlay=gpio-shutdown,gpio_pin=25",
]


class Card:
    def __init__(self, folder):
        self.folder = folder
        self.boot_file = folder / "config.txt"
        self.box_file = folder / "speedbox.toml"
        self.boot_file.write_bytes(STOCK.encode())

    def set_up(self, bus, status=0):
        result = CliRunner().invoke(command.main, [bus, "--boot", str(self.folder)])
        assert result.exit_code == status, result.output
        return result.output

    def refusal(self, bus):
        before = self.files()
        message = self.set_up(bus, status=2)
        assert self.files() == before
        return message

    def files(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir()}

    def settings(self):
        lines = self.boot_file.read_text().splitlines()
        assert lines[-1] == LAST_LINE
        end_of_overlay, *settings = lines[lines.index(FIRST_LINE) + 1 : -1]
        assert end_of_overlay == "dtoverlay="
        return settings

    def buses(self):
        return [seat.display.bus for seat in load(self.box_file).wiring.seats]


@pytest.fixture
def card(tmp_path):
    return Card(tmp_path)


@pytest.mark.parametrize(("bus", "settings"), [("spi", SPI), ("i2c", I2C)])
def test_a_stock_card_gets_the_bus_the_power_button_and_a_config(card, bus, settings):
    assert "Reboot" in card.set_up(bus)
    assert card.boot_file.read_text().startswith(STOCK + FIRST_LINE)
    assert (card.settings(), card.buses()) == (settings, [bus, bus])


def test_a_second_run_changes_nothing(card):
    card.set_up("spi")
    before = card.files()
    assert "Nothing to change" in card.set_up("SPI")
    assert card.files() == before


def test_switching_there_and_back_keeps_the_first_backup(card):
    card.set_up("spi")
    first = card.files()
    card.set_up("i2c")
    assert (card.settings(), card.buses()) == (I2C, ["i2c", "i2c"])
    card.set_up("spi")
    assert card.files().items() >= first.items()
    assert card.files()["config.txt.before-speedbox"] == STOCK.encode()


@pytest.mark.parametrize("ending", ["[pi4]\narm_boost=1", "[none]\n", "[all]\ninclude more.txt\n"])
def test_the_block_is_never_under_a_filter(card, ending):
    card.boot_file.write_text(ending)
    card.set_up("spi")
    card.set_up("i2c")
    assert card.boot_file.read_text().startswith(f"{ending.rstrip()}\n[all]\n{FIRST_LINE}")


def test_lines_added_after_the_block_stay_unfiltered_and_cannot_overrule_it(card):
    card.boot_file.write_text("[pi4]\narm_boost=1\n")
    card.set_up("spi")
    card.boot_file.write_text(card.boot_file.read_text() + "dtparam=spi=off\n")
    card.set_up("spi")
    assert card.boot_file.read_text().startswith("[pi4]\narm_boost=1\n[all]\ndtparam=spi=off\n")
    assert card.settings() == SPI


def test_windows_line_ends_are_kept(card):
    card.boot_file.write_bytes(STOCK.replace("\n", "\r\n").encode())
    card.set_up("spi")
    card.set_up("i2c")
    assert b"\n" not in card.boot_file.read_bytes().replace(b"\r\n", b"")
    assert card.settings() == I2C


def test_a_makers_edits_survive_a_switch(card):
    edited = (
        "# my box\n[buttons]\npower = 14\n\n"
        "[Seat1.Display]  # the left one\nBUS = 'SPI'  # for now\ndriver = \"sh1106\"\n\n"
        "[seat2]\nleft = 15\n"
    )
    card.box_file.write_text(edited)
    card.set_up("i2c")
    added = '\n[seat2.display]\nbus = "i2c"\n'
    assert card.box_file.read_text() == edited.replace("'SPI'", "'i2c'") + added
    assert (card.folder / "speedbox.toml.before-speedbox").read_text() == edited
    assert card.settings()[-1] == "dtoverlay=gpio-shutdown,gpio_pin=14"


def test_a_config_that_is_right_already_is_left_alone(card):
    written = '[buttons]\r\npower = "none"\r\n'.encode("utf-16")
    card.box_file.write_bytes(written)
    assert "no power button" in card.set_up("spi")
    assert card.box_file.read_bytes() == written
    assert card.settings() == ["dtparam=spi=on"]


def test_a_second_i2c_bus_frees_its_pins_and_is_pointed_out(card):
    card.box_file.write_text('[seat2.display]\nbus = "i2c"\nport = 4\naddress = 0x3C\n')
    assert "Seat 2 is on I2C port 4, which needs an overlay" in card.set_up("i2c")
    assert card.settings() == ["dtparam=spi=off", *I2C]


def test_a_makers_own_power_button_on_a_needed_pin_is_pointed_out(card):
    card.boot_file.write_text("dtparam=audio=on\ndtoverlay=gpio-shutdown\n")
    assert "Warning" not in card.set_up("spi")
    assert "line 2: this power button takes GPIO 3" in card.set_up("i2c")


@pytest.mark.parametrize(
    ("config", "words"),
    [
        ("[seat1]\nlefft = 5\n", "line 2"),
        ("[seat1.display]\nport = 0\n", "seat 1 names a port of the other bus"),
        ("[seat1.display]\nspeed_hz = 4000000\n", "only to SPI"),
        ("[seat1]\nleft = 2\n", "by hand"),
        ('seat1 = { display = { bus = "spi" } }\n', "by hand"),
    ],
)
def test_a_config_that_cannot_be_switched_is_refused(card, config, words):
    card.box_file.write_text(config)
    assert words in card.refusal("i2c")


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (f"[all]\n{FIRST_LINE}\ndtparam=audio=on\n".encode(), "line 2: the block"),
        (f"{FIRST_LINE}\nmine=1\n{FIRST_LINE}\n{LAST_LINE}\n".encode(), "line 1: the block"),
        (STOCK.encode("utf-16"), "not UTF-8"),
    ],
)
def test_a_damaged_config_txt_is_refused(card, content, words):
    card.boot_file.write_bytes(content)
    assert words in card.refusal("spi")


def test_a_machine_with_no_config_txt_is_refused(card):
    card.boot_file.unlink()
    assert "Run this on the Pi" in card.refusal("spi")


@pytest.mark.parametrize(("code", "fix"), [(errno.EACCES, "sudo"), (errno.EROFS, "remount,rw")])
def test_a_card_that_cannot_be_written_gives_the_fix(card, monkeypatch, code, fix):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(command.shutil, "copyfile", fail)
    assert fix in card.refusal("spi")
