"""The settings and the unfinished match, which are stored beside the facts."""

import json
from collections.abc import Mapping
from contextlib import suppress
from sqlite3 import Connection

from firmware.storage.saves import SettingValue

UNREADABLE_CHECKPOINT = "\N{REPLACEMENT CHARACTER}"


def settings(db: Connection) -> dict[str, SettingValue]:
    found = {}
    for name, text in db.execute("SELECT name, json FROM settings WHERE typeof(name) = 'text'"):
        with suppress(ValueError, TypeError, RecursionError):  # it falls back to its default
            if isinstance(value := json.loads(text), str | int):
                found[name] = value
    return found


def set_settings(db: Connection, changed: Mapping[str, SettingValue]) -> None:
    pairs = [(name, json.dumps(value)) for name, value in changed.items()]
    db.executemany("REPLACE INTO settings VALUES (?, ?)", pairs)


def checkpoint(db: Connection) -> str | None:
    query = "SELECT typeof(text) = 'text', CAST(text AS BLOB) FROM checkpoint"
    for is_text, data in db.execute(query):
        return data.decode(errors="replace") if is_text else UNREADABLE_CHECKPOINT
    return None


def set_checkpoint(db: Connection, text: str | None) -> None:
    db.execute("DELETE FROM checkpoint")
    if text is not None:
        db.execute("INSERT INTO checkpoint VALUES (?)", [text])
