"""What a page may say, read from its JSON."""

import json
from functools import lru_cache
from typing import NamedTuple

from hal.events import Button, MenuKey

_KEY_NAMES = "up", "down", "left", "right", "enter", "escape", "pause", "back"
_KEYS = {name: MenuKey[name.upper()] for name in _KEY_NAMES}
_BUTTONS = tuple(Button)


class Touch(NamedTuple):
    """A card, a pile or a key was pressed or released."""

    button: Button
    down: bool
    onto: Button | None = None  # the pile or slot that a card was dragged to


class Pick(NamedTuple):
    """One of the actions of the screen with that tag."""

    action: str
    tag: int
    value: str = ""


class Hidden(NamedTuple):
    """The page went out of sight, or came back."""

    hidden: bool


Said = Touch | Pick | MenuKey


@lru_cache(maxsize=64)  # every press is one of a few texts
def read(message: str | bytes) -> Said | Hidden | None:
    """Parse a page's message, or return None if it makes no sense."""
    try:
        fields = json.loads(message) if isinstance(message, str) else None
    except (ValueError, RecursionError):
        return None
    match fields:
        case {"type": "press", "button": int(button), "down": bool(down), **rest}:
            onto = rest.get("onto")
            if button in _BUTTONS and onto is None:
                return Touch(Button(button), down)
            if button in _BUTTONS and isinstance(onto, int) and onto in _BUTTONS:
                return Touch(Button(button), down, Button(onto))
        case {"type": "choose", "action": str(action), "tag": int(tag), **rest}:
            if isinstance(value := rest.get("value", ""), str):
                # A text field can cut an emoji in two, and half of one cannot be saved.
                return Pick(action, tag, value.encode(errors="ignore").decode())
        case {"type": "key", "key": str(key)}:
            return _KEYS.get(key)
        case {"type": "hidden", "hidden": bool(hidden)}:
            return Hidden(hidden)
    return None
