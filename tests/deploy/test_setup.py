import errno
import os

import pytest
from click.testing import CliRunner

from deploy.deb.speedbox_setup import command
from firmware.config import load
from firmware.doctor.bootconfig.reading import FIRST_LINE, LAST_LINE

STOCK = "#dtparam=spi=on\ndtoverlay=vc4-kms-v3d\n\n[cm4]\notg_mode=1\n\n[all]\n"
SOUND = "dtoverlay=pwm,pin=12,func=4"
SPI = ["dtparam=spi=on", "dtparam=i2c_arm=off", "dtoverlay=gpio-shutdown,gpio_pin=3", SOUND]
I2C = [
    "dtparam=i2c_arm=on",
    "dtparam=i2c_arm_baudrate=400000",
    "dtoverlay=gpio-shutdown,gpio_pin=25",
    SOUND,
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
        clock, end_of_overlay, *settings = lines[lines.index(FIRST_LINE) + 1 : -1]
        assert (clock, end_of_overlay) == ("core_freq_fixed=1", "dtoverlay=")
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
    assert card.settings()[-2] == "dtoverlay=gpio-shutdown,gpio_pin=14"


def test_a_config_that_is_right_already_is_left_alone(card):
    written = '[buttons]\r\npower = "none"\r\n'.encode("utf-16")
    card.box_file.write_bytes(written)
    assert "no power button" in card.set_up("spi")
    assert card.box_file.read_bytes() == written
    assert card.settings() == ["dtparam=spi=on", SOUND]


def test_a_second_i2c_bus_frees_its_pins_and_is_pointed_out(card):
    card.box_file.write_text('[seat2.display]\nbus = "i2c"\nport = 4\naddress = 0x3C\n')
    assert "Seat 2 is on I2C port 4, which needs an overlay" in card.set_up("i2c")
    assert card.settings() == ["dtparam=spi=off", *I2C]
    card.boot_file.write_text("dtoverlay=i2c-gpio,bus=4,i2c_gpio_sda=8,i2c_gpio_scl=9\n")
    assert "Warning" not in card.set_up("i2c")


def test_a_makers_own_power_button_on_a_needed_pin_is_pointed_out(card):
    card.boot_file.write_text("dtparam=audio=on\ndtoverlay=gpio-shutdown\n")
    assert "Warning" not in card.set_up("spi")
    assert "line 2: dtoverlay=gpio-shutdown takes GPIO3 (Seat 1 display" in card.set_up("i2c")


@pytest.mark.parametrize(
    ("config", "words"),
    [
        ("[seat1]\nlefft = 5\n", "line 2"),
        ("[seat1.display]\nport = 0\n", "seat 1 names a port of the other bus"),
        ("[seat1.display]\nspeed_hz = 4000000\n", "only to SPI"),
        ("[seat1]\nleft = 2\n", "by hand"),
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


@pytest.mark.parametrize(
    "config",
    [
        'seat1.display.driver = "sh1106"  # kept',
        'seat1.display.driver = "sh1106"  # kept\nseat2.display.rotate = 180\n[piezo]\npin = 14',
        'seat1 = { display = { bus = "spi" } }  # kept',
        "seat1 = { left = 14 }  # kept\nseat2 = { display = { rotate = 180 } }",
        '[seat1]\nleft = 14\ndisplay.driver = "sh1106"  # kept\n[seat2]\ndisplay = {}',
        '[seat1]\nleft = 14\n[seat2]\nleft = 15\n["Seat 1".Display]  # kept\nrotate = 180',
        "seat1.left = 14  # kept",
        "[seat1.display]\nrotate = 180\n[seat2]\n[seat1]  # kept\nleft = 14",
        "# kept",
        "[seat1.display]\nrotate\N{NO-BREAK SPACE}= 180  # kept",
    ],
)
def test_any_layout_of_the_config_is_switched_and_keeps_the_rest(card, config):
    card.box_file.write_text(config)
    before = load(card.box_file).wiring
    card.set_up("i2c")
    assert card.buses() == ["i2c", "i2c"]
    card.set_up("spi")
    assert load(card.box_file).wiring == before
    assert "# kept" in card.box_file.read_text()


@pytest.mark.parametrize("name", ["config.txt", "speedbox.toml"])
def test_a_comment_in_an_old_code_page_keeps_its_bytes(card, name):
    comment = "# für Jörg\n".encode("cp1252")
    (card.folder / name).write_bytes(comment)
    card.set_up("i2c")
    assert card.files()[name].startswith(comment)


def test_a_clash_is_named_and_no_game_is_promised(card):
    card.boot_file.write_text("dtparam=audio=on\ninclude extra.txt\n")
    (card.folder / "extra.txt").write_text("# sensors\ndtoverlay=w1-gpio\n")
    for _ in range(2):
        output = card.set_up("spi")
        assert f"Warning: {card.folder / 'extra.txt'}, line 2: dtoverlay=w1-gpio" in output
        assert "GPIO4 (Seat 1 buttons, card 1)" in output
        assert output.endswith("Mend what the warnings name, then reboot.\n")


def test_a_warning_counts_the_lines_of_the_file_as_it_is_left(card):
    card.set_up("spi")
    card.boot_file.write_text(card.boot_file.read_text() + "dtoverlay=gpio-fan\n")
    assert f"line {STOCK.count(chr(10)) + 1}: dtoverlay=gpio-fan" in card.set_up("spi")


def test_a_config_under_the_wrong_name_is_pointed_out(card):
    (card.folder / "speedbox.toml.txt").write_text("[seat1]\nleft = 14\n")
    assert "speedbox.toml.txt is not read" in card.set_up("spi")


@pytest.mark.parametrize(
    ("config", "boot", "sound"),
    [
        ("piezo.pin = 14", "", ["dtoverlay=pwm-gpio,gpio=14"]),
        ("piezo.pin = 0", "", ["dtoverlay=pwm-gpio,gpio=0"]),
        ("piezo.pin = 18\nseat1.cards = [4, 17, 12, 27, 22]", "", ["dtoverlay=pwm,pin=18,func=2"]),
        ('piezo.pin = "none"', "", []),
        ("", "dtoverlay=pwm,pin=12,func=4", []),
        ("", "dtoverlay=pwm-gpio,gpio=12", []),
        ("seat1.cards = [4, 17, 14, 27, 22]", "dtoverlay=pwm", ["dtoverlay=pwm-gpio,gpio=12"]),
    ],
)
def test_the_piezo_gets_one_channel_and_takes_nobody_elses(card, config, boot, sound):
    card.box_file.write_text(config)
    card.boot_file.write_text(boot)
    assert "Warning" not in card.set_up("spi")
    assert card.settings()[3:] == sound


def test_sound_joins_the_first_releases_block_and_changes_nothing_else(card):
    block = f"{FIRST_LINE}\ndtoverlay=\ndtparam=spi=on\n%s{LAST_LINE}\n[pi4]\narm_boost=1\n"
    card.boot_file.write_text(STOCK + block % "")
    assert "Reboot" in card.set_up("sound")
    assert card.boot_file.read_text() == STOCK + block % f"{SOUND}\n"
    assert "Nothing to change" in card.set_up("sound")
    assert not card.box_file.exists()

    card.box_file.write_text("piezo.pin = 15")
    card.set_up("sound")
    assert card.boot_file.read_text() == STOCK + block % "dtoverlay=pwm-gpio,gpio=15\n"


def test_sound_leaves_a_box_that_was_set_up_by_hand_on_its_buses(card):
    by_hand = "dtparam=spi=on,i2c_arm=on\n"
    card.boot_file.write_text(by_hand)
    card.box_file.write_text('seat2.display.bus = "i2c"')
    assert "Warning" not in card.set_up("sound")
    assert card.boot_file.read_text() == f"{by_hand}{FIRST_LINE}\n{SOUND}\n{LAST_LINE}\n"
    assert card.buses() == ["spi", "i2c"]
