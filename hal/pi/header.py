"""The Pi's 40-pin header and the names of its pins, as gpiozero knows them. No pin is touched."""

from gpiozero.pins.pi import PiBoardInfo

_PI_4 = 0xC03111  # every supported model has this header
_PINS = PiBoardInfo.from_revision(_PI_4).headers["J8"].pins

HEADER: dict[int, str] = {number: pin.name for number, pin in _PINS.items()}
HEADER_OF_BCM = {int(name[4:]): pin for pin, name in HEADER.items() if name.startswith("GPIO")}
BCM_OF_HEADER = {pin: bcm for bcm, pin in HEADER_OF_BCM.items()}


def header_pin(name: str) -> int | None:
    """Return where the pin with a name such as "GPIO5", "BCM5", "BOARD29" or "J8:29" is."""
    return next((number for number, pin in _PINS.items() if name in pin.names), None)
