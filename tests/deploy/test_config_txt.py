"""Which lines of config.txt are named, and which are left in peace."""

import re
from pathlib import Path

import pytest

from deploy.deb.speedbox_setup.config_txt import with_block
from firmware.config import load
from firmware.doctor.bootconfig.clashes import find_clashes
from firmware.doctor.bootconfig.models import SUPPORTED, models_for
from firmware.doctor.bootconfig.reading import read_exactly

ZERO_2, PI_3, PI_4, PI_5, CM4 = 0x902120, 0xA02082, 0xC03111, 0xD04170, 0xB03140
SPI = ""
I2C = 'seat1.display.bus = "i2c"\nseat2.display.bus = "i2c"\n'
TWO_BUSES = f"{I2C}seat2.display.port = 4\n"
KIT = Path(__file__).parents[2] / "deploy/wiring"
AS_SHIPPED = """\
#dtparam=i2c_arm=on
#dtparam=i2s=on
dtparam=audio=on
camera_auto_detect=1
dtoverlay=vc4-kms-v3d
max_framebuffers=2
arm_boost=1
[cm4]
otg_mode=1
[cm5]
dtoverlay=dwc2,dr_mode=host
[all]
"""


@pytest.fixture
def clashes(tmp_path):
    """Of a card that speedbox-setup has been run on, with `after` added since."""

    def find(text, config=SPI, revision=PI_4, after=""):
        path, config_path = tmp_path / "config.txt", tmp_path / "speedbox.toml"
        config_path.write_text(config)
        wiring = load(config_path).wiring
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        whole = with_block(read_exactly(path), wiring, path) + after
        return find_clashes(path, whole, wiring, models_for(revision))

    return find


def pins(clashes):
    return sorted(int(pin) for clash in clashes for pin in re.findall(r"GPIO(\d+)", clash.cause))


@pytest.mark.parametrize(
    ("overlay", "taken"),
    [
        ("w1-gpio", [4]),
        ("w1-gpio,gpiopin=17", [17]),
        ("w1-gpio:gpiopin=0x11", [17]),
        ("w1-gpio,gpiopin=14", []),
        ("w1-gpio-pullup", [4, 5]),
        ("w1-gpio-pullup,gpiopin=14,extpullup=15", []),
        ("hifiberry-dac", [18, 19, 20, 21]),
        ("hifiberry-dacplus-std", [3, 18, 19, 20, 21]),
        ("iqaudio-dacplus", [3, 18, 19, 20, 21, 22]),
        ("googlevoicehat-soundcard", [16, 18, 19, 20, 21]),
        ("max98357a", [4, 18, 19, 20, 21]),
        ("max98357a,no-sdmode", [18, 19, 20, 21]),
        ("audremap", [12, 13]),
        ("audremap,pins_18_19", [18, 19]),
        ("audremap,pins_40_45", []),
        ("gpio-fan,temp=60000", [12]),
        ("gpio-fan,gpiopin=14", []),
        ("pwm-gpio-fan", [18]),
        ("rpi-poe", []),
        ("pwm", [18]),
        ("pwm,pin=12", [12]),
        ("pwm,pin=12,func=4", []),
        ("pwm-2chan,pin=12,func=4,pin2=13,func2=4", [13]),
        ("pwm-gpio", [4]),
        ("gpio-ir", [18]),
        ("gpio-ir-tx,gpio_pin=26", [26]),
        ("pwm-ir-tx,gpio_pin=12,func=4", [12]),
        ("rotary-encoder,pin_a=14", [17]),
        ("gpio-key", [3]),
        ("gpio-key,gpio=24,keycode=28", [24]),
        ("gpio-shutdown", []),
        ("gpio-shutdown,gpio_pin=21", [21]),
        ("gpio-poweroff", [26]),
        ("act-led", []),
        ("uart0", []),
        ("disable-bt", []),
        ("uart2", []),
        ("uart2,ctsrts", [3]),
        ("uart3", [4, 5]),
        ("uart3,ctsrts=off", [4, 5]),
        ("uart4", [8, 9]),
        ("spi0-0cs", [7, 8]),
        ("spi0-1cs", [7]),
        ("spi0-2cs,no_miso", []),
        ("spi1-1cs", [18, 19, 20, 21]),
        ("spi1-3cs,cs0_pin=14", [16, 17, 19, 20, 21]),
        ("spi4-1cs", [4, 5, 6, 7]),
        ("mcp2515-can1", [7, 25]),
        ("mcp3008,spi0-0-present", [8]),
        ("mcp2515,spi1-0,interrupt=14", []),
        ("i2c-gpio", [23, 24]),
        ("i2c-rtc,ds3231", [3]),
        ("i2c-rtc,ds3231,i2c0", []),
        ("i2c3,pins_2_3", [3]),
        ("vc4-kms-v3d,noaudio", []),
        ("imx708", []),
        ("of-my-own,gpiopin=4", []),
    ],
)
def test_an_overlay_on_the_standard_build(clashes, overlay, taken):
    assert pins(clashes(f"dtoverlay={overlay}\n")) == taken


@pytest.mark.parametrize(
    ("overlay", "taken"),
    [
        ("gpio-shutdown", [3]),
        ("gpio-shutdown,gpio_pin=25", []),
        ("i2c-rtc,ds3231", []),
        ("hifiberry-dacplus", [18, 19, 20, 21]),
        ("spi0-1cs", []),
        ("gpio-fan,gpiopin=24", []),
        ("mcp2515-can0", [25]),
        ("i2c3,pins_2_3", [2, 3]),
    ],
)
def test_an_overlay_on_the_i2c_build(clashes, overlay, taken):
    assert pins(clashes(f"dtoverlay={overlay}\n", I2C)) == taken


def test_a_driver_on_a_panels_address_is_named(clashes):
    (clash,) = clashes("dtoverlay=ssd1306,address=0x3d\n", I2C)
    assert "takes address 0x3D (Seat 2 display, SDA)" in clash.cause


@pytest.mark.parametrize(
    ("text", "taken"),
    [
        ("dtoverlay=w1-gpio\ndtparam=gpiopin=14", []),
        ("dtoverlay=w1-gpio,gpiopin=14\n# a note\ndtparam=pullup=on,gpiopin=5", [5]),
        ("dtoverlay=w1-gpio\ndtoverlay=\ndtparam=gpiopin=14", [4]),
        ("dtoverlay=w1-gpio\ndtoverlay=vc4-kms-v3d\ndtparam=gpiopin=14", [4]),
        ("dtoverlay=w1-gpio\n[pi5]\ndtparam=gpiopin=14", [4]),
        ("dtparam=i2s=on", [18, 19, 20, 21]),
        ("dtparam=audio=on,i2s", [18, 19, 20, 21]),
        ("dtparam=i2s=on\ndtparam=i2s=off", []),
        ("dtparam=i2c_arm=on\ndtparam=spi=off", []),
        ("dtparam=act_led_gpio=27", [27]),
        ("enable_uart=1", []),
        ("gpio=4=op,dh", [4]),
        ("gpio=16-17,27=op,dl", [16, 17, 27]),
        ("gpio=4-6=a2\ngpio=5=ip", [4, 6]),
        ("gpio=0-27=ip,pu", []),
        ("gpio=9-11=a0\ngpio=12=op,dl\ngpio=25=op,dh", []),
        ("gpio=14=op\ngpio=0-99999999999=pn", []),
    ],
)
def test_parameters_and_the_firmwares_own_settings(clashes, text, taken):
    assert pins(clashes(text)) == taken


def test_the_serial_console_matters_only_if_the_box_has_its_pins(clashes):
    assert pins(clashes("enable_uart=1", "seat1.left = 14")) == [14]
    assert pins(clashes("enable_uart=1", "seat1.left = 14", PI_5)) == []


@pytest.mark.parametrize(
    ("after", "words"),
    [
        ("dtparam=spi=off", "dtparam=spi=off turns off the bus on GPIO11"),
        ("dtparam=i2c=on", "dtparam=i2c=on takes GPIO3 (Power button)"),
    ],
)
def test_a_line_after_the_block_overrules_it(clashes, after, words):
    (clash,) = clashes("", after=after)
    assert words in clash.cause


def test_a_bus_that_an_overlay_turns_on_again_is_on(clashes):
    assert clashes("", after="dtparam=spi=off\ndtoverlay=spi0-2cs") == []


@pytest.mark.parametrize(
    ("sections", "applies_to"),
    [
        ("[all]", {ZERO_2, PI_3, PI_4, PI_5, CM4}),
        ("[none]", set()),
        ("[tryboot]", set()),
        ("[pi4]", {PI_4, CM4}),
        ("[cm4]", {CM4}),
        ("[pi0]", {ZERO_2}),
        ("[pi3+]", set()),
        ("[pi4]\n[pi5]", {PI_5}),
        ("[none]\n[pi5]", set()),
        ("[none]\n[all] # again", {ZERO_2, PI_3, PI_4, PI_5, CM4}),
        ("[board-type=0x11]", {PI_4}),
    ],
)
def test_a_section_applies_to_its_own_models(clashes, sections, applies_to):
    text = f"{sections}\ndtoverlay=w1-gpio\n"
    revisions = ZERO_2, PI_3, PI_4, PI_5, CM4
    assert {pi for pi in revisions if clashes(text, revision=pi)} == applies_to


def test_an_overlay_has_other_pins_on_a_pi_5_and_none_on_a_pi_3(clashes):
    taken = [pins(clashes("dtoverlay=uart3", revision=pi)) for pi in (PI_3, PI_4, PI_5)]
    assert taken == [[], [4, 5], [8, 9]]


def test_for_another_card_the_models_are_named(clashes):
    (clash,) = clashes("[pi3]\ndtoverlay=w1-gpio\n[cm4]\ndtoverlay=gpio-fan", revision=None)
    assert clash.cause.endswith("(Seat 1 buttons, card 1) on a Pi 3 or 3B+.")


def test_what_only_the_firmware_or_the_maker_knows_is_a_doubt(clashes):
    by_pin, moved = clashes("[gpio14=1]\ndtoverlay=w1-gpio\n[all]\ndtoverlay=spi0-2cs,cs1_pin=15")
    assert by_pin.cause.endswith("if [gpio14=1] applies.")
    assert "moves the chip select away from GPIO7" in moved.cause
    assert not by_pin.certain and not moved.certain


def test_includes_nest_share_their_sections_and_may_be_missing_or_circular(clashes, tmp_path):
    (tmp_path / "more").mkdir()
    (tmp_path / "more/a.txt").write_text("include config.txt\ninclude b.txt\n[none]\n")
    (tmp_path / "b.txt").write_text("\ndtoverlay=w1-gpio\ninclude more/a.txt\ndtparam=gpiopin=5\n")
    (tmp_path / "c.txt").write_text("[all]\ndtoverlay=gpio-ir\n")
    text = "include gone.txt\ninclude more\ninclude /more/a.txt\ninclude c.txt\ndtoverlay=gpio-fan"
    (clash,) = clashes(text)
    assert clash.cause == (
        f"{tmp_path / 'b.txt'}, line 2: dtoverlay=w1-gpio, with line 4, takes GPIO5"
        " (Seat 1 buttons, left)."
    )
    assert clash.fix == "Remove the line, or give it a free pin with gpiopin=."


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbf[all]\r\ndtoverlay=w1-gpio\r\n",
        b"# f\xfcr J\xf6rg \x85 \x0c\ndtoverlay=w1-gpio",
        b"#\r\r\n\t dtoverlay = w1-gpio  # ,gpiopin=14\r\r\n",
        b"#\rDTOVERLAY=W1-GPIO,\r",
        b"\ndevice_tree_overlay=overlays/w1-gpio.dtbo\n",
        b"\ndtoverlay=w1-gpio" + b",pullup=on" * 8 + b",gpiopin=14",
    ],
)
def test_a_file_as_people_save_it(clashes, saved):
    (clash,) = clashes(saved)
    assert (clash.line.number, pins([clash])) == (2, [4])


@pytest.mark.parametrize("config", sorted(KIT.glob("*.toml")), ids=lambda path: path.name)
@pytest.mark.parametrize("model", SUPPORTED, ids=lambda model: model.name)
def test_a_new_card_raises_no_alarm_in_any_build(clashes, config, model):
    assert clashes(AS_SHIPPED, config.read_text(), model.board_type << 4) == []


@pytest.mark.parametrize(
    ("overlay", "config", "revision"),
    [
        ("i2c4,pins_8_9,baudrate=400000", TWO_BUSES, PI_4),
        ("i2c0-pi5,pins_8_9", TWO_BUSES.replace("4", "0"), PI_5),
        ("i2c-gpio,bus=4,i2c_gpio_sda=8,i2c_gpio_scl=9", TWO_BUSES, ZERO_2),
        ("i2c-gpio,i2c_gpio_sda=8,i2c_gpio_scl=9", TWO_BUSES, ZERO_2),
        (
            "i2c-gpio,bus=4,i2c_gpio_sda=14,i2c_gpio_scl=15\ndtoverlay=gpio-led,gpio=8",
            TWO_BUSES,
            PI_3,
        ),
    ],
)
def test_the_boxs_own_second_bus_is_no_clash(clashes, overlay, config, revision):
    assert clashes(f"dtoverlay={overlay}", config, revision) == []
