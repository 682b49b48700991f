"""Raises a database 3 to 4. All that it works out comes from content, so copies agree.

| Database 3 had | It becomes |
| --- | --- |
| a counter, one more than the highest that the box had seen | a stamp |
| people of a database 2, whose ids were their names | ids of their own box |
| people who were one because their names matched | a `Same` note |
| a flag on each hidden fact, with no reason | a removal for each name, and one for the results |
| the runs of arrivals that each restore brought | each fact's source |
"""

import json
from collections.abc import Iterator
from itertools import groupby, starmap
from sqlite3 import Connection
from typing import NamedTuple

from firmware.storage import removals, rows, schema
from firmware.storage.errors import Damaged
from firmware.storage.old_formats import old_people
from firmware.storage.old_formats.old_people import NewIds, id_from, person_id, renamed
from firmware.storage.rows import HERE, SHOWN, WITHDRAWN, FactRow
from firmware.storage.saves import RemovalCause
from firmware.storage.settings_table import checkpoint, set_checkpoint, set_settings, settings
from game.contest.names import fold
from game.contest.seats import Id
from game.ledger.facts import Balance, Naming, Same
from game.ledger.order import OPENING, TICKS_PER_SECOND

NAMING, SAME, STRIKE, REASSIGNMENT, BALANCE, PARTY, SPRINT, HAND, OLD_HAND = range(9)
# For each kind of fact, the places of the fields that hold people's ids.
_PEOPLE_FIELDS = {NAMING: [0], SAME: [0, 1], REASSIGNMENT: [2], PARTY: [2], SPRINT: [2], HAND: [1]}
_TABLES = {
    "settings": "(name TEXT PRIMARY KEY, json TEXT NOT NULL) WITHOUT ROWID",
    "checkpoint": "(text TEXT)",
    "facts": """(
        arrival INTEGER PRIMARY KEY, id UNIQUE, counter, time, kind, json, hidden, checksum
    )""",
    "records": "(id TEXT PRIMARY KEY, text TEXT NOT NULL)",
    "restores": "(number, first, last, was)",
    "totals": "(arrival, counter, json, checksum)",
}


class OldRow(NamedTuple):
    """Holds a fact as database 3 stored it."""

    arrival: int | None
    id: Id
    counter: int
    time: int | None
    kind: int
    json: str
    hidden: int = 0
    checksum: int = 0

    def sealed(self) -> "OldRow":
        content = rows.checksum(self.counter, self.id, self.time, self.kind, self.json)
        return self._replace(checksum=content + self.hidden)

    @property
    def is_sound(self) -> bool:
        return self.hidden in (0, 1) and self.kind in range(OLD_HAND + 1) and self == self.sealed()


def create(db: Connection) -> None:
    """Make an empty database 3, for an older importer or a recovery to fill."""
    for name, columns in _TABLES.items():
        db.execute(f"CREATE TABLE {name} {columns}")
    db.execute("PRAGMA user_version = 3")


def put(db: Connection, row: OldRow) -> None:
    db.execute("REPLACE INTO facts VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)


def upgrade(db: Connection) -> None:
    # The old facts wait outside the file, so that the new ones reuse their pages.
    db.execute("CREATE TEMP TABLE old_facts AS SELECT * FROM facts ORDER BY arrival")
    restores = db.execute("SELECT number, first, last, was FROM restores ORDER BY 1").fetchall()
    for table in ("facts", "restores", "totals"):
        db.execute(f"DROP TABLE {table}")
    schema.create(db)
    if not all(row.is_sound for row in _old_rows(db)):
        raise Damaged("a result fails its checksum")

    try:
        ids, stamps = _new_ids(db), _stamps(db)
        sources = {
            arrival: number
            for number, first, last, was in restores
            if was is None
            for arrival in range(first, min(last, max(stamps, default=0)) + 1)
        }
        hidden = removals.begin(db, RemovalCause.UNKNOWN)
        for old in _old_rows(db):
            id, text = _with_new_ids(old, ids)
            source, removal = sources.get(old.arrival or 0, HERE), hidden if old.hidden else SHOWN
            stamp = stamps[old.arrival or 0]
            row = FactRow(old.arrival, id, stamp, old.time, old.kind, text, source, removal)
            rows.put(db, row.sealed())
        _carry_restores(db, restores, ids)
    except (ValueError, TypeError, LookupError, RecursionError) as error:
        raise Damaged("it holds an impossible value") from error
    db.execute("DROP TABLE old_facts")

    _keep_people_joined(db, ids, hidden)
    _sort_hidden_names(db, hidden)
    _carry_settings(db, ids)
    db.execute("PRAGMA user_version = 4")


def _old_rows(db: Connection, where: str = "1", order: str = "rowid") -> Iterator[OldRow]:
    return starmap(OldRow, db.execute(f"SELECT * FROM old_facts WHERE {where} ORDER BY {order}"))


def _stamps(db: Connection) -> dict[int, int]:
    """Return each fact's stamp, by its arrival.

    A box that never merged has one fact for each counter, and keeps exactly that order. After a
    merge several facts share a counter, and a dated result follows only the earliest of those
    before it, so that each box's results go to their dates. An undated fact follows all lower
    counters. So does a note, which keeps every name and correction as it stood.
    """
    stamps = {}
    earliest_before = latest_before = 0  # in seconds
    for counter, group in groupby(_old_rows(db, order="counter"), key=lambda row: row.counter):
        seconds = []
        for row in group:
            second = latest_before if row.time is None else max(row.time, earliest_before)
            seconds.append(second)
            if row.kind < BALANCE:
                second = max(second, latest_before)
            stamps[row.arrival or 0] = second * TICKS_PER_SECOND + counter if counter else OPENING
        earliest_before, latest_before = min(seconds), max(latest_before, *seconds)
    return stamps


def _new_ids(db: Connection) -> NewIds:
    """Map each name from a database 2 to an id that is particular to this box.

    The box is known by the first balance to arrive, or by its names if it never played.
    """
    namings = (json.loads(row.json) for row in _old_rows(db, f"kind = {NAMING} AND counter = 0"))
    names = sorted(name for person, name in namings if person == name)
    balances = [row.id for row in _old_rows(db, f"kind = {BALANCE}")]
    box = balances[0] if balances else " ".join(names)
    return {name: person_id(box, name) for name in names}


def _with_new_ids(old: OldRow, ids: NewIds) -> tuple[Id, str]:
    """Return the fact's id and JSON. An id that was made from a name is made again."""
    if not ids:
        return old.id, old.json
    id, fields = old.id, json.loads(old.json)
    for place in _PEOPLE_FIELDS.get(old.kind, ()):
        fields[place] = renamed(fields[place], ids)
    if old.kind == BALANCE:
        fields[1] = renamed(fields[1], {name: person_id(old.id, name) for name in ids})
    elif old.kind == NAMING and not old.counter:
        id = id_from(fields[0])
    elif old.kind == SAME and not old.counter:
        fields.sort()
        id = "=".join(fields)
    return id, json.dumps(fields, separators=(",", ":"), ensure_ascii=False)


def _keep_people_joined(db: Connection, ids: NewIds, hidden: int) -> None:
    """Say with notes what database 3 took for granted. A join that was undone stays undone."""
    balances = {row.id: row for row in rows.select(db, rows.is_a(Balance))}
    for row in list(rows.select(db, f"removal = {hidden} AND {rows.is_a(Same)}")):
        if json.loads(row.json)[0] not in balances:
            rows.set_removal(db, WITHDRAWN, "id = ?", row.id)
    for balance in list(balances.values())[1:]:
        for name, id in ids.items():
            join = rows.joining(id, person_id(balance.id, name))
            rows.put(db, join.placed(balance.source, balance.removal))
    first_called: dict[str, Id] = {}
    for person, name in rows.notes(db).given_names.items():
        if (first := first_called.setdefault(fold(name), person)) != person:
            rows.put(db, rows.joining(first, person))


def _sort_hidden_names(db: Connection, hidden: int) -> None:
    """Give each hidden person a removal. An old name of someone who is shown is withdrawn."""
    notes = rows.notes(db)
    numbers = dict.fromkeys(notes.names, WITHDRAWN)
    for row in list(rows.select(db, f"removal = {hidden} AND {rows.is_a(Naming)}")):
        person = notes.who(json.loads(row.json)[0])
        if person not in numbers:
            numbers[person] = removals.begin(db, RemovalCause.NAME)
        rows.set_removal(db, numbers[person], "id = ?", row.id)


def _carry_restores(
    db: Connection, restores: list[tuple[int, int, int, str | None]], ids: NewIds
) -> None:
    """Move database 3's `restores` rows into the new `restores` and `replaced` tables.

    A row with `first > last` ended a restore, and held the preferences that it added. Any other row
    with a `was` held a fact that the restore replaced.
    """
    for number, first, last, was in restores:
        if first > last:
            preferences = json.dumps(old_people.in_settings(json.loads(was or "{}"), ids))
            db.execute("REPLACE INTO restores VALUES (?, ?, ?, NULL)", (number, last, preferences))
        elif was is not None:
            *fields, record = json.loads(was)
            id, text = _with_new_ids(old := OldRow(*fields), ids)
            if now := rows.find(db, id):
                values = number, id, now.stamp, old.time, text, record
                db.execute("INSERT INTO replaced VALUES (?, ?, ?, ?, ?, ?)", values)


def _carry_settings(db: Connection, ids: NewIds) -> None:
    old = settings(db)
    old.pop("backup-restores", None)
    db.execute("DELETE FROM settings")
    set_settings(db, old_people.in_settings(old, ids))
    if ids and (text := checkpoint(db)):
        set_checkpoint(db, old_people.in_checkpoint(text, ids))
