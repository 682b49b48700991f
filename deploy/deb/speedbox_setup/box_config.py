"""Putting both panels of a speedbox.toml on one bus, with every other line left as it is."""

import json
import re
import tempfile
from pathlib import Path

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import InlineTable

from firmware.config import ConfigError, load
from firmware.config.syntax import plain
from firmware.doctor.bootconfig.reading import split_lines
from firmware.storage.files import FileRefusal
from hal.wiring import Bus, Wiring

from .config_txt import STANDARD_PORTS

NEW_FILE = """\
# The wiring of this Speedbox. Whatever is left out is as in the standard build.
# 'speedbox check-config FILE --json' prints every setting.

# language = "en"  # or "es", "fr", "de", "uk"

[seat1.display]
driver = "ssd1306"  # or "ssd1309", "sh1106"
rotate = 0          # or 180

[seat2.display]
driver = "ssd1306"
rotate = 0
"""


def on_bus(path: Path, bus: Bus) -> tuple[str | None, Wiring]:
    """The file's new text, or None if it is right already, and the wiring it then describes."""
    text = NEW_FILE
    moving = [0, 1]
    if path.exists():
        wiring = load(path).wiring
        moving = [index for index in moving if wiring.seats[index].display.bus != bus]
        if not moving:
            return None, wiring
        text = _read_with_its_comments(path)

    by_hand = f'Set bus = "{bus}" for both panels by hand, then run this again.'
    try:
        for index in moving:
            text = _with_bus(text, index + 1, bus)
        wiring = _wiring_in(text)
    except TOMLKitError as error:
        raise FileRefusal(path, f"cannot be switched ({error})", by_hand) from None
    except ConfigError as error:
        raise FileRefusal(path, f"cannot be switched ({error.cause})", by_hand) from None
    for index in moving:
        display = wiring.seats[index].display
        if (display.bus, display.port) != (bus, STANDARD_PORTS[bus]):
            cause = f"cannot be switched (seat {index + 1} names a port of the other bus)"
            raise FileRefusal(path, cause, by_hand)
    return text, wiring


def _read_with_its_comments(path: Path) -> str:
    """The config's own reader may garble a comment in an old code page. This keeps its bytes."""
    data = path.read_bytes()
    text = data.decode(json.detect_encoding(data), "surrogateescape").strip("\ufeff\x1a")
    return "".join(line.rstrip("\r\n") + "\n" for line in split_lines(text))


def _with_bus(text: str, number: int, bus: Bus) -> str:
    """tomlkit keeps the comments and the layout."""
    try:
        document = tomlkit.parse(text)
    except TOMLKitError:  # the config's reader forgives more, such as a no-break space
        text = re.sub(r"(?m)^[^#\n]+", lambda code: plain(code[0]), text)
        document = tomlkit.parse(text)
    seats = [key for key in document if _spelling(key) == f"seat{number}"]
    displays = [
        (seat, key) for seat in seats for key in document[seat] if _spelling(key) == "display"
    ]
    for seat, display in displays:
        for key in document[seat][display]:
            if _spelling(key) == "bus":
                document[seat][display][key] = bus
                return tomlkit.dumps(document)
    if displays:
        seat, display = displays[0]
        document[seat][display]["bus"] = bus
    elif seats and isinstance(document[seats[0]], InlineTable):
        display_table = tomlkit.inline_table()
        display_table["bus"] = bus
        document[seats[0]]["display"] = display_table
    else:
        return f'{text.rstrip()}\n\n[seat{number}.display]\nbus = "{bus}"\n'.lstrip()
    return tomlkit.dumps(document)


def _spelling(key: str) -> str:
    """The config's reader takes any capitals, and "seat 1" or "seat_1" for "seat1"."""
    return re.sub("[-_ ]", "", key.lower())


def _wiring_in(text: str) -> Wiring:
    with tempfile.TemporaryDirectory() as folder:
        draft = Path(folder, "draft.toml")
        draft.write_text(text, encoding="utf-8", errors="surrogateescape")
        return load(draft).wiring
