"""The header pins of Raspberry Pi's overlays, from their README and their compiled trees.

Pins 0 and 1 of the camera and DSI overlays are left out: only a Compute Module has them there.
"""

from collections.abc import Mapping
from fnmatch import fnmatchcase
from typing import NamedTuple

from firmware.doctor.bootconfig.models import Chip

Pins = tuple[int, ...]


class Overlay(NamedTuple):
    """The pins and buses that one overlay takes, and how its parameters change them."""

    pins: Pins = ()
    movable: Mapping[str, int | None] = {}  # a parameter that names a pin, and its default
    instead: Mapping[str, Pins] = {}  # a switch that replaces `pins`
    extra: Mapping[str, Pins] = {}  # a switch that adds pins
    unless: Mapping[str, str] = {}  # a movable pin, and the switch that frees it
    provides: str | None = None  # what those pins become, if the box could use that
    on_i2c: bool = False  # a part on the main I2C bus, unless a parameter names another
    address: int | None = None
    on_spi: Pins | None = None  # a part on these chip selects of SPI0, unless likewise
    chips: tuple[Chip, ...] = ("bcm2835", "bcm2711", "bcm2712")


def _pin(parameter: str, default: int | None, provides: str | None = None) -> Overlay:
    return Overlay(movable={parameter: default}, provides=provides)


def _sound_card(*pins: int, on_i2c: bool = True) -> Overlay:
    return Overlay((*I2S_PINS, *pins), on_i2c=on_i2c)


def _spi_part(selects: Pins, *pins: int, **movable: int | None) -> Overlay:
    return Overlay(pins, movable, on_spi=selects)


def _i2c_part(*pins: int, **movable: int | None) -> Overlay:
    return Overlay(pins, movable, on_i2c=True)


def _span(first: int, last: int) -> Pins:
    return tuple(range(first, last + 1))


def _spi_buses(port: int, pins: Pins, selects: Pins, only: Chip | None) -> dict[str, Overlay]:
    """Describe an SPI bus's overlays: one for each number of chip selects."""
    suffix = "-pi5" if only == "bcm2712" else ""
    overlays = {}
    for count in range(0 if port == 0 else 1, len(selects) + 1):
        movable = {f"cs{index}_pin": pin for index, pin in enumerate(selects[:count])}
        instead = {"no_miso": pins[1:]} if port == 0 else {}
        bus = Overlay(pins, movable, instead, provides=f"spi{port}")
        overlays[f"spi{port}-{count}cs{suffix}"] = bus._replace(chips=(only,)) if only else bus
    return overlays


def _i2c_bus(port: int, *choices: int, chips: tuple[Chip, ...]) -> Overlay:
    """Describe an I2C bus's overlay.

    Each choice is an SDA pin, with SCL on the next. The first is the default.
    """
    instead = {f"pins_{sda}_{sda + 1}": (sda, sda + 1) for sda in choices}
    pins = (choices[0], choices[0] + 1)
    return Overlay(pins, instead=instead, provides=f"i2c{port}", chips=chips)


def _uart(first: int, chips: tuple[Chip, ...]) -> Overlay:
    return Overlay((first, first + 1), extra={"ctsrts": (first + 2, first + 3)}, chips=chips)


I2S_PINS = (18, 19, 20, 21)
UART_PINS = (14, 15)
_BEFORE_PI5: tuple[Chip, ...] = ("bcm2835", "bcm2711")
_PI4: tuple[Chip, ...] = ("bcm2711",)
_PI5: tuple[Chip, ...] = ("bcm2712",)
_SOFTWARE_I2C = {"i2c_gpio_sda": 23, "i2c_gpio_scl": 24}

# Each key is a list of names. A name with a * comes after the names that it would also match.
_TABLE: dict[str, Overlay] = {
    # 1-Wire and other sensors
    "w1-gpio w1-gpio-pi5 dht11": _pin("gpiopin", 4),
    "w1-gpio-pullup w1-gpio-pullup-pi5": Overlay(movable={"gpiopin": 4, "extpullup": 5}),
    "pps-gpio": _pin("gpiopin", 18),
    # Fans, PWM and lights
    "gpio-fan": _pin("gpiopin", 12),
    "pwm-gpio-fan": _pin("fan_gpio", 18),
    "pwm": _pin("pin", 18, provides="pwm"),
    "pwm-2chan": Overlay(movable={"pin": 18, "pin2": 19}, provides="pwm"),
    "pwm-gpio": _pin("gpio", 4, provides="pwm"),
    "pwm-pio": _pin("gpio", 4, provides="pwm")._replace(chips=_PI5),
    "ws2812-pio": _pin("gpio", 4)._replace(chips=_PI5),
    "gpio-led": _pin("gpio", 19),
    "act-led pi3-act-led": _pin("gpio", None),
    "hdmi-backlight-hwhack-gpio": _pin("gpio_pin", 17),
    # Infrared, encoders and keys
    "gpio-ir gpio-ir-tx pwm-ir-tx": _pin("gpio_pin", 18),
    "rotary-encoder": Overlay(movable={"pin_a": 4, "pin_b": 17}),
    "gpio-key": _pin("gpio", 3),
    # Power
    "gpio-shutdown": _pin("gpio_pin", 3, provides="power button"),
    "gpio-poweroff": _pin("gpiopin", 26),
    "gpio-charger": _pin("gpio", 4),
    "gpio-hog": _pin("gpio", 26),
    "wittypi": _pin("led_gpio", 17),
    # UARTs
    "uart0": Overlay(movable={"txd0_pin": 14, "rxd0_pin": 15}),
    "uart1": Overlay(movable={"txd1_pin": 14, "rxd1_pin": 15}),
    "disable-bt pi3-disable-bt miniuart-bt pi3-miniuart-bt": Overlay(UART_PINS, chips=_BEFORE_PI5),
    "qca7000-uart0": Overlay(UART_PINS),
    "rpi-fw-uart": Overlay(movable={"txd0_pin": 20, "rxd0_pin": 21}),
    **{f"uart{n}": _uart(4 * (n - 2), _PI4) for n in (2, 3, 4, 5)},
    **{f"uart{n}-pi5": _uart(4 * (n - 1), _PI5) for n in (1, 2, 3, 4)},
    "uart0-pi5": _uart(14, _PI5),
    # SPI buses. SPI0's MISO comes first.
    **_spi_buses(0, (9, 10, 11), (8, 7), None),
    **_spi_buses(1, (19, 20, 21), (18, 17, 16), None),
    **_spi_buses(3, (1, 2, 3), (0, 24), "bcm2711"),
    **_spi_buses(4, (5, 6, 7), (4, 25), "bcm2711"),
    **_spi_buses(5, (13, 14, 15), (12, 26), "bcm2711"),
    **_spi_buses(6, (19, 20, 21), (18, 27), "bcm2711"),
    **_spi_buses(2, (1, 2, 3), (0, 24), "bcm2712"),
    **_spi_buses(3, (5, 6, 7), (4, 25), "bcm2712"),
    **_spi_buses(5, (13, 14, 15), (12, 26), "bcm2712"),
    # I2C buses
    "i2c0": _i2c_bus(0, 0, 28, 44, 46, chips=_BEFORE_PI5),
    "i2c1": _i2c_bus(1, 2, 44, chips=_BEFORE_PI5),
    "i2c3": _i2c_bus(3, 4, 2, chips=_PI4),
    "i2c4": _i2c_bus(4, 8, 6, chips=_PI4),
    "i2c5": _i2c_bus(5, 12, 10, chips=_PI4),
    "i2c6": _i2c_bus(6, 22, 0, chips=_PI4),
    "i2c0-pi5": _i2c_bus(0, 0, 8, chips=_PI5),
    "i2c1-pi5": _i2c_bus(1, 2, 10, chips=_PI5),
    "i2c2-pi5": _i2c_bus(2, 4, 12, chips=_PI5),
    "i2c3-pi5": _i2c_bus(3, 6, 14, 22, chips=_PI5),
    "i2c-gpio": Overlay(movable=_SOFTWARE_I2C, provides="software i2c"),
    "i2c-rtc-gpio": Overlay(movable=_SOFTWARE_I2C),
    # Sound
    "audremap": Overlay(
        (12, 13),
        instead={
            "pins_12_13": (12, 13),
            "pins_18_19": (18, 19),
            "pins_40_41": (),
            "pins_40_45": (),
        },
        chips=_BEFORE_PI5,
    ),
    "max98357a": Overlay(I2S_PINS, {"sdmode-pin": 4}, unless={"sdmode-pin": "no-sdmode"}),
    "googlevoicehat-soundcard": _sound_card(16, on_i2c=False),
    "chipdip-dac": _sound_card(4, 5, 6, 12, 13, 24, 27, on_i2c=False),
    "hifiberry-*8x": Overlay(_span(18, 27), chips=_PI5),
    "adau7002-simple applepi-dac audioinjector-bare-i2s dionaudio-kiwi dionaudio-loco"
    " hifiberry-dac hifiberry-dacplusdsp i2s-dac i2s-master-dac pibell pifi-dac-zero rpi-dac"
    " tc358743-audio ugreen-dabboard": _sound_card(on_i2c=False),
    "allo-boss-dac-pcm512x-audio": _sound_card(6),
    "allo-boss2-dac-audio hifiberry-digi-pro": _sound_card(5, 6),
    "allo-digione": _sound_card(5, 6, 17),
    "allo-piano-dac-plus-pcm512x-audio": _sound_card(6, 25),
    "audioinjector-addons": _sound_card(5, 22, 23, 24, 27),
    "audioinjector-isolated-soundcard": _sound_card(5, 17),
    "audioinjector-ultra": _sound_card(5),
    "audiosense-pi dacberry400": _sound_card(26),
    "cirrus-wm5102 rpi-cirrus-wm5102": _sound_card(17, 22, 27)._replace(on_spi=(0, 1)),
    "draws": _sound_card(4, 7, 13, 17),
    "udrc": _sound_card(4, 13),
    "ghost-amp": _sound_card(5, 22, 23, 24),
    "hifiberry-amp100": _sound_card(4, 17),
    "hifiberry-amp3": _sound_card(17, 23),
    "hifiberry-amp4pro": _sound_card(4),
    "hifiberry-dacplushd": _sound_card(16),
    "iqaudio-dacplus rpi-digiampplus": _sound_card(22),
    "merus-amp": _sound_card(8, 14, 15, 17, 23),
    "pifi-40": _sound_card(23),
    "pifi-mini-210": _sound_card(23, 24),
    "pisound pisound-pi5": _spi_part((0,), 12, 13, 16, 17, *I2S_PINS, 24, 25, 26),
    "superaudioboard": _i2c_part(*I2S_PINS, gpiopin=26),
    "adau1977-adc akkordion-iqdacplus allo-* audioinjector-* dionaudio-* fe-pi-audio hifiberry-*"
    " i-sabre-q2m iqaudio-* justboom-* mbed-dac pifi-* proto-codec rpi-codeczero rpi-dacplus"
    " rpi-dacpro rpi-proto rra-digidac1-wm8741-audio wm8960-soundcard": _sound_card(),
    # Parts on SPI
    "ads7846": _spi_part((1,), penirq=None),
    "anyspi jedec-spi-nor maxtherm mcp23s17 mcp3008 mcp3202": _spi_part(()),
    "at86rf233": _spi_part((0,), interrupt=23, reset=24, sleep=25),
    "enc28j60 w5500": _spi_part((0,), int_pin=25),
    "mcp2515-can0": _spi_part((0,), interrupt=25),
    "mcp2515-can1": _spi_part((1,), interrupt=25),
    "mcp2515": _spi_part((), interrupt=25),
    "mcp251xfd": _spi_part((), interrupt=25, rx_interrupt=None, xceiver_enable=None),
    "pifacedigital": _spi_part((0,), 25),
    "qca7000": _spi_part((0,), int_pin=23),
    "rpi-tv spi-rtc": _spi_part((0,)),
    "sc16is752-spi0": _spi_part((0,), int_pin=24),
    "sc16is752-spi1": Overlay((18, 19, 20, 21), {"int_pin": 24}),
    "seeed-can-fd-hat-v1": _spi_part((0,), 18, 19, 20, 21, 24, 25),
    "seeed-can-fd-hat-v2": _spi_part((0, 1), 24, 25)._replace(on_i2c=True),
    "si446x-spi0": _spi_part((0,), int_pin=17, reset_pin=27),
    "tpm-slb9670": _spi_part((1,)),
    "waveshare-can-fd-hat-mode-a": _spi_part((0,), 16, 19, 20, 21, 25, 26),
    "waveshare-can-fd-hat-mode-b": _spi_part((0, 1), 16, 25),
    # Parts on I2C
    "ads1015 ads1115 i2c-fan i2c-mux i2c-pwm-pca9685a i2c-rtc i2c-sensor ltc294x mcp342x mlx90640"
    " pca953x pcf857x piglow tpm-slb9673": _i2c_part(),
    "apds9960 mcp23017": _i2c_part(gpiopin=4)._replace(unless={"gpiopin": "noints"}),
    "cap1106": _i2c_part(int_pin=4),
    "exc3000 ilitek251x": _i2c_part(interrupt=4),
    "goodix": _i2c_part(interrupt=4, reset=17),
    "iqs550": _i2c_part(interrupt=4, reset=None),
    "rpi-sense rpi-sense-v2": _i2c_part(23),
    "sc16is750-i2c sc16is752-i2c": _i2c_part(int_pin=24),
    # Displays
    "ssd1306": Overlay(on_i2c=True, address=0x3C),
    "sh1106-spi ssd1306-spi ssd1331-spi ssd1351-spi": _spi_part((0, 1), dc_pin=24, reset_pin=25),
    "adafruit-st7735r adafruit18": _spi_part((0,), dc_pin=24, reset_pin=25, led_pin=18),
    "sainsmart18": _spi_part((0,), dc_pin=24, reset_pin=25),
    "fbtft": _spi_part((0,), dc_pin=None, reset_pin=None, led_pin=None),
    "mipi-dbi-spi": Overlay(
        movable=dict.fromkeys(("dc-gpio", "reset-gpio", "backlight-gpio")), on_spi=(0,)
    ),
    "gc9a01": _spi_part((0,), 18, 25, 27),
    "hy28a hy28b hy28b-2017": _spi_part((0, 1), 17, resetgpio=25, ledgpio=18),
    "media-center": _spi_part((0, 1), 23, 24, 25, backlight=12),
    "mz61581": _spi_part((0, 1), 4, 15, 18, 25),
    "papirus": _spi_part((0,), 14, 15, 23, 24, 25)._replace(on_i2c=True),
    "tinylcd35": _spi_part((0, 1), 18, 24, 25, touchgpio=5),
    "rpi-display watterott-display": _spi_part((0, 1), 23, 24, 25, backlight=18),
    "minipitft13": _spi_part((0, 1), 25, 26),
    "piscreen piscreen2r": _spi_part((0, 1), 17, 22, 24, 25),
    "pitft22": _spi_part((0, 1), 25),
    "pitft28-capacitive": _spi_part((0,), 24, 25),
    "pitft28-resistive pitft35-resistive": _spi_part((0, 1), 24, 25),
    "hd44780-lcd": Overlay(
        movable={"pin_d4": 6, "pin_d5": 13, "pin_d6": 19, "pin_d7": 26, "pin_en": 21, "pin_rs": 20}
        | {"pin_bl": None}
    ),
    "dpi18 vc4-kms-dpi-generic vc4-kms-kippah-7inch": Overlay(_span(0, 21)),
    "dpi18cpadhi": Overlay(_span(0, 9) + _span(12, 17) + _span(20, 25)),
    "dpi24 vc4-kms-dpi-hyperpixel*": Overlay(_span(0, 27)),
    "vga666 vc4-kms-vga666": Overlay(_span(2, 21)),
    # The rest
    "camera-mux-2port": Overlay((4, 17)),
    "camera-mux-4port": Overlay((4, 17, 18)),
    "sdio sdio-pi5": Overlay(
        _span(22, 27), instead={"gpios_22_25": _span(22, 25), "gpios_34_37": (), "gpios_34_39": ()}
    ),
    "smi": Overlay(_span(2, 25), chips=_BEFORE_PI5),
}
OVERLAYS = {name: overlay for names, overlay in _TABLE.items() for name in names.split()}
OVERLAYS["spi0-cs"] = OVERLAYS["spi0-2cs"]


def find_overlay(name: str, chip: Chip) -> Overlay | None:
    """Look up an overlay. None means that it takes no header pin on this chip, or is unknown."""
    if chip == "bcm2712" and f"{name}-pi5" in OVERLAYS:
        name += "-pi5"
    overlay = next((OVERLAYS[known] for known in OVERLAYS if fnmatchcase(name, known)), None)
    return overlay if overlay and chip in overlay.chips else None
