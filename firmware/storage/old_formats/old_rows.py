"""Reads a database 1 or 2. They have no checksums, so an impossible value loses only itself."""

import logging
import sqlite3
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from firmware.storage.encoding import LIMIT, converter
from game.contest.ratings import NEWCOMER, NEWCOMER_DEVIATION
from game.contest.seats import Seat
from game.sprint.history import Ghost
from game.tables.games import GAMES

MENDED = "A saved value was impossible, and has been dropped. The rest are kept."
# Each table's order, and those that version 2 added.
_TABLES_1 = {"settings": "name", "scores": "game", "versus_cpu": "game, cpu", "recent_hands": "id"}
_TABLES_2 = {"open_hands": "id", "people": "name", "checkpoint": "text"}

Reader = Callable[[Any], Any]


def _reader(kind: Any, is_possible: Reader = lambda value: True) -> Reader:
    def read(stored: object) -> Any:
        if not is_possible(value := converter().structure(stored, kind)):
            raise ValueError(f"{value!r} is impossible")
        return value

    return read


_text, _number, _numbers = _reader(str), _reader(float), _reader(tuple[int, ...])
_count = _reader(int, lambda count: 0 <= count < LIMIT // 10)  # so that sums can be stored too
_seconds = _reader(float, lambda seconds: seconds >= 0)

# How a field is read, and its default. Any other is a count.
_FIELDS: dict[str, tuple[Reader, object]] = {
    **dict.fromkeys(("name", "cpu", "reason", "record"), (_text, "")),
    **dict.fromkeys(("seconds", "best_time", "time"), (_seconds, None)),
    **dict.fromkeys(("player1", "player2"), (lambda text: Seat.parse(_text(text)), None)),
    **dict.fromkeys(("find_mean", "rival_edge"), (_number, 0.0)),
    "game": (_reader(str, lambda game: game in GAMES), None),
    "winner": ((0, 1).index, None),
    # Version 1 could save a negative one. That is no damage, so it goes without a warning.
    "closest_race": (lambda race: None if _number(race) < 0 else _number(race), None),
    "skill": (_number, NEWCOMER),
    "doubt": (_number, NEWCOMER_DEVIATION),
    "help": (_reader(tuple[int, int]), None),
    "recent": (_numbers, ()),
    "ghosts": (
        lambda runs: tuple(Ghost(_count(r["deal"]), _numbers(r["splits"])) for r in runs),
        (),
    ),
}


@dataclass
class Fields:
    """Reads a row, or a JSON object in one. A missing or impossible field takes its default."""

    values: dict[str, Any]

    def __getitem__(self, name: str) -> Any:
        return self.get(name, *_FIELDS.get(name, (_count, 0)))

    def get(self, name: str, read: Reader, default: object = None) -> Any:
        try:
            return default if self.values.get(name) is None else read(self.values[name])
        except (ValueError, TypeError, LookupError, RecursionError):
            logging.getLogger(__name__).warning("%s (%s)", MENDED, name)
            return default

    def of(self, *names: str) -> Any:
        return tuple(self[name] for name in names)

    def pair(self, name: str) -> Any:
        """Read a column that each seat has, such as `wins1` and `wins2`."""
        return self.of(f"{name}1", f"{name}2")

    def within(self, name: str, parse: Reader = dict) -> "Fields":
        return Fields(self.get(name, lambda value: {**parse(value)}, {}))

    def each(self) -> Iterator[tuple[str, "Fields"]]:
        return ((key, self.within(key)) for key in sorted(self.values) if key.isprintable())


def read_tables(db: sqlite3.Connection, version: int) -> dict[str, list[Fields]]:
    """Read the rows of every table. A table that this version lacks has none."""
    tables: dict[str, list[Fields]] = {table: [] for table in _TABLES_2}
    db.text_factory = _text_or_bytes
    for table, order in (_TABLES_1 if version == 1 else _TABLES_1 | _TABLES_2).items():
        cursor = db.execute(f"SELECT * FROM {table} ORDER BY {order}")
        names = [column[0] for column in cursor.description]
        tables[table] = [Fields(dict(zip(names, row, strict=True))) for row in cursor]
    db.text_factory = str
    return tables


def _text_or_bytes(data: bytes) -> str | bytes:
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data
