"""A screen as plain JSON, with its words in one language."""

import re
from enum import Enum
from typing import Any

from firmware import words
from firmware.app.inputs import action_for
from firmware.app.screens import Actions, PosterScreen, Screen, TableScreen
from firmware.languages import speaking
from firmware.page.parts import kept
from firmware.page.table import table
from hal.events import KeyEvent, MenuKey

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff](?: ?[\u0590-\u08ff])*")


def render(screen: Screen, language: str) -> dict[str, Any]:
    """Turn a screen into a page's JSON: its kind, its fields, and its actions as buttons."""
    with speaking(language):
        if isinstance(screen, TableScreen):
            fields = table(screen)
        else:
            fields = _plain(screen._replace(actions=()))
        if isinstance(screen, PosterScreen):  # a page times its own sparks
            fields["burst"] = screen.burst is not None
        return {**fields, "kind": kind_of(type(screen)), "actions": _buttons(screen.actions)}


def kind_of(kind: type) -> str:
    return kind.__name__.removesuffix("Screen").lower()


def _plain(value: Any) -> Any:
    if isinstance(value, words.Message):
        # A left-to-right mark keeps a score from being drawn into an Arabic or Hebrew name.
        return _RIGHT_TO_LEFT.sub("\\g<0>\u200e", str(value))
    if isinstance(value, words.Name):
        return str(value)
    if isinstance(value, Enum):
        return value.name.lower()
    if hasattr(value, "_asdict"):
        return {name: _plain(field) for name, field in value._asdict().items()}
    return [_plain(each) for each in value] if isinstance(value, tuple) else value


@kept
def _buttons(actions: Actions) -> list[dict[str, str]]:
    """List each labelled action once, as "main" if Enter does it and "back" if Escape does."""
    roles = {
        action.name: role
        for key, role in ((MenuKey.ESCAPE, "back"), (MenuKey.ENTER, "main"))
        if (action := action_for(KeyEvent(0, key, 0), PosterScreen(actions=actions)))
    }
    buttons: dict[str, dict[str, str]] = {}
    for name, label, *_ in actions:
        if label and name not in buttons:
            buttons[name] = {"name": name, "label": str(label), "role": roles.get(name, "")}
    return list(buttons.values())
