"""What the two ends say to each other, as JSON text. Neither trusts what it is sent.

Besides a seat's own messages, which are as between `serve` and a page, there are these:

| From | `type` | Meaning |
| --- | --- | --- |
| host | `invitation` | the host's `name`. It comes first, and again if that changes |
| friend | `sit` | the friend's `profile`. It asks for the seat, or changes the profile |
| host | `answer` | why there is no seat: an `Answer` |
| host | `leave` | the friend chose something that their own device does |
| host | `hand` | a `part` of a finished hand, and whether it is the `last` |
"""

import json
from typing import Any, Literal, NamedTuple

from firmware.app.reserved_names import reads_as_nameless
from firmware.languages import ENGLISH, LANGUAGES
from firmware.page.feed import encode
from game.contest.names import BadName, parse_name
from game.tables.games import GAMES

Answer = Literal["asking", "refused", "ended", "replaced"]
SIT = '{"type":"sit"'  # how that message begins, so that a press is not parsed twice

_PART = 16_000  # characters, which fit in a message of the relay's
_KINDS = "versus", "table", "poster", "result", "list", "dialog"  # all that a table shows
_COUNTS = frozenset(("first_to", "under", "equals"))  # a page draws so many of something
_MOST_DRAWN = 54
_MOST_TONES, _HIGHEST_TONE, _LONGEST_TONE = 64, 20_000, 2


class Profile(NamedTuple):
    """Holds all that the table is told of a player."""

    name: str = ""
    language: str = ENGLISH
    numbers: bool = False
    no_hurry: bool = False
    sound: bool = True
    knows: tuple[str, ...] = ()  # the games whose lessons they need not be offered


def message(type: str, **fields: object) -> str:
    return encode({"type": type, **fields})


def hand_messages(text: str) -> list[str]:
    return [
        message("hand", part=text[start : start + _PART], last=start + _PART >= len(text))
        for start in range(0, len(text), _PART)
    ]


def as_a_name(text: str) -> str:
    """Return a name from the other end, or nothing if it could not have been entered here."""
    try:
        name = parse_name(text)
    except BadName:
        return ""
    return "" if reads_as_nameless(name) else name


def read(text: str) -> Any:
    """Parse a message. None if it is no JSON, or would have a page draw without end."""
    try:
        return json.loads(text, object_hook=_with_small_counts, parse_constant=int)
    except (ValueError, RecursionError):
        return None


def read_profile(text: str) -> Profile | None:
    match read(text):
        case {"profile": [str(name), str(language), numbers, no_hurry, sound, list(knows)]}:
            games = tuple(game for game in GAMES if game in knows)
            spoken = language if language in LANGUAGES else ENGLISH
            return Profile(
                as_a_name(name), spoken, bool(numbers), bool(no_hurry), bool(sound), games
            )
    return None


def is_for_a_seat(said: Any) -> bool:
    """Say whether it is a screen, a tune or a status of a kind that the page may be given."""
    match said:
        case {"type": "screen", "tag": int(), "news": str(), "screen": {"kind": kind}}:
            return kind in _KINDS
        case {"type": "tune", "tones": list(tones)}:
            return len(tones) <= _MOST_TONES and all(map(_is_a_tone, tones))
        case {"type": "status", "trips": [int() | None, int() | None], "delays": [int(), int()]}:
            return True
    return False


def _is_a_tone(tone: object) -> bool:
    match tone:
        case [int() | float() as hertz, int() | float() as seconds]:
            return 0 <= hertz <= _HIGHEST_TONE and 0 <= seconds <= _LONGEST_TONE
    return False


def _with_small_counts(fields: dict[str, Any]) -> dict[str, Any]:
    for name in _COUNTS.intersection(fields):
        if fields[name] not in range(_MOST_DRAWN + 1):
            raise ValueError(f"{name} is no count")
    return fields
