"""The emulator's keys. A name means a position: where that key is on a US keyboard."""

from string import ascii_lowercase

from hal.events import MenuKey

KeyMap = tuple[tuple[str, ...], tuple[str, ...]]  # seven names a seat, in the order of `Button`

# Half of the keyboard each: fingers on the home row, thumbs on the arrows below.
DEFAULT_KEYS: KeyMap = (
    ("a", "s", "d", "f", "g", "c", "v"),
    ("h", "j", "k", "l", "semicolon", "n", "m"),
)

# Unless the config gives them to a button.
MENU_KEYS = {
    "up": MenuKey.UP,
    "down": MenuKey.DOWN,
    "left": MenuKey.LEFT,
    "right": MenuKey.RIGHT,
    "enter": MenuKey.ENTER,
    "backspace": MenuKey.BACKSPACE,
    "tab": MenuKey.TAB,
}

_PUNCTUATION = {
    "minus": "-",
    "equals": "=",
    "leftbracket": "[",
    "rightbracket": "]",
    "backslash": "\\",
    "semicolon": ";",
    "apostrophe": "'",
    "grave": "`",
    "comma": ",",
    "period": ".",
    "slash": "/",
}

# USB HID usage numbers, which are also SDL's scancodes. Escape is the emulator's own.
SCANCODES: dict[str, int] = {
    **{name: code for code, name in enumerate(ascii_lowercase + "1234567890", 4)},
    "enter": 40,
    **{name: code for code, name in enumerate(("backspace", "tab", "space"), 42)},
    **dict(zip(_PUNCTUATION, (45, 46, 47, 48, 49, 51, 52, 53, 54, 55, 56), strict=True)),
    **{name: code for code, name in enumerate(("right", "left", "down", "up"), 79)},
    **{f"kp{digit}": code for code, digit in enumerate("1234567890", 89)},
}

KEY_NAMES: tuple[str, ...] = tuple(SCANCODES)

_ALIASES = {
    **{character: name for name, character in _PUNCTUATION.items()},
    **{f"{name}arrow": name for name in ("left", "right", "up", "down")},
    **{f"{pad}{digit}": f"kp{digit}" for pad in ("keypad", "numpad") for digit in range(10)},
    "return": "enter",
    "spacebar": "space",
    "quote": "apostrophe",
    "dot": "period",
}


def canonical_key(text: str) -> str | None:
    """Return the name in `KEY_NAMES` for any usual spelling of a key: "A", ";", "Left Arrow"."""
    if text == " ":
        return "space"
    name = text.strip().lower()
    if len(name) > 1:
        name = name.replace(" ", "").replace("_", "").replace("-", "")
    name = _ALIASES.get(name, name)
    return name if name in SCANCODES else None


def key_legend(name: str) -> str:
    """Return what is printed on the key."""
    return _PUNCTUATION.get(name, name.upper())
