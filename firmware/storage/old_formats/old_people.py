"""Gives the people of a database 2 ids of their own box.

Databases 2 and 3 knew such a person by their name, so the MUMs of any two boxes were one person.
"""

import json
from base64 import urlsafe_b64encode
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from firmware.storage.saves import SettingValue
from game.contest.seats import Id

NewIds = Mapping[str, Id]  # by the old id, which is the name


def id_from(content: str) -> Id:
    """Make an id that copies of a database agree on, though they are upgraded apart."""
    from hashlib import sha256  # it loads OpenSSL, which every backup would then pay for

    return urlsafe_b64encode(sha256(content.encode()).digest()[:9]).decode()


def person_id(box: Id, name: str) -> Id:
    """Make the id of a named person on the box whose balance has the id `box`.

    It starts with their initial, which keeps the order in which ids settle a tie.
    """
    return name[:1] + id_from(f"{box} {name}")[:10]


def renamed(value: Any, ids: NewIds) -> Any:
    """Replace the old ids in a JSON value that holds no other text."""
    if isinstance(value, list):
        return [renamed(each, ids) for each in value]
    if isinstance(value, dict):
        return {ids.get(key, key): renamed(each, ids) for key, each in value.items()}
    return ids.get(value, value) if isinstance(value, str) else value


def in_checkpoint(text: str, ids: NewIds) -> str:
    """Replace the old ids in a checkpoint. One that cannot be read is returned unchanged."""
    with suppress(ValueError, TypeError, LookupError, RecursionError):
        fields = json.loads(text)
        return json.dumps(fields | {key: renamed(fields[key], ids) for key in ("names", "party")})
    return text


def in_settings(settings: Mapping[str, SettingValue], ids: NewIds) -> dict[str, SettingValue]:
    """Replace the old ids in the settings' keys, and in the names of who sits where.

    A key may end with its owner's id. The key of a pair's help ends with both ids, in order.
    """
    changed: dict[str, SettingValue] = {}
    for key, value in settings.items():
        words = renamed(key.split(" "), ids)
        if key in ("name-1", "name-2"):
            value = renamed(value, ids)
        elif words[-3:-2] == ["help"] and words[-2] > words[-1]:
            words[-2:] = words[-1], words[-2]
            value = " ".join(reversed(value.split(" "))) if isinstance(value, str) else value
        changed[" ".join(words)] = value
    return changed
