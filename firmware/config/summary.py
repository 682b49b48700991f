"""The resolved settings, in the tables and keys of the file itself."""

from firmware.config.loading import Config
from hal.wiring import DisplayWiring


def settings_of(config: Config) -> dict[str, object]:
    """List the settings that have an effect, so two files that mean the same give the same."""
    wiring = config.wiring
    settings: dict[str, object] = {
        "language": config.language or "auto",
        "buttons": {
            "chip": wiring.chip,
            "debounce_ms": wiring.debounce_ms,
            "noise_ms": wiring.noise_ms,
            "power": wiring.power,
        },
        "piezo": {"pin": wiring.piezo},
    }
    if wiring.uses_spi:
        settings["spi"] = {"dc": wiring.dc, "reset": wiring.reset}
    elif wiring.reset_on_i2c:
        settings["spi"] = {"reset": wiring.reset}
    for number, (seat, keys) in enumerate(zip(wiring.seats, config.keys, strict=True), start=1):
        settings[f"seat{number}"] = {
            "cards": list(seat.row),
            "left": seat.left,
            "right": seat.right,
            "display": _display_settings(seat.display),
            "keys": {"cards": list(keys[:5]), "left": keys[5], "right": keys[6]},
        }
    return settings


def describe_display(display: DisplayWiring) -> str:
    from hal.display.buses import spi_speed  # it loads luma, which a config does without

    if display.bus == "spi":
        place = f"SPI{display.port}.{display.chip_select} at {spi_speed(display) / 1e6:g} MHz"
    else:
        place = f"I2C port {display.port} at 0x{display.address:02X}"
    return f"{display.driver.upper()} on {place}" + (", upside down" if display.rotate else "")


def _display_settings(display: DisplayWiring) -> dict[str, object]:
    unused = ("address",) if display.bus == "spi" else ("chip_select", "speed_hz")
    return {name: value for name, value in display._asdict().items() if name not in unused}
