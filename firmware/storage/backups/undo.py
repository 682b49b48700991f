"""Takes back the last restore. What it brought is hidden, so that can be undone in its turn."""

import json
from collections.abc import Iterator
from sqlite3 import Connection

from firmware.storage import history, removals, rows, totals
from firmware.storage.backups.news import COVERED
from firmware.storage.rows import HERE, IS_NOTE, SHOWN, WITHDRAWN
from firmware.storage.saves import Counts, RemovalCause
from firmware.storage.settings_table import set_settings
from game.contest.result import HandResult
from game.contest.seats import Id
from game.ledger.facts import LessonResult, Naming, Reassignment, Same, SprintResult


def undo(db: Connection) -> Counts:
    """Return what went. Preferences set since stay, as do the names of those who have played."""
    query = (
        "SELECT number, arrival, preferences FROM restores WHERE removal IS NULL ORDER BY 1 DESC"
    )
    if not (last := db.execute(query).fetchone()):
        return Counts()
    restore, arrival, preferences = last
    before = rows.notes(db)
    held = removals.count(db, before)
    brought_notes = list(rows.select(db, f"source = {restore} AND removal = {SHOWN} AND {IS_NOTE}"))

    removal = removals.begin(db, RemovalCause.RESTORE)
    rows.set_removal(db, removal, f"source = ? AND removal = {SHOWN}", restore)
    _put_back_ours(db, restore)
    brought = removals.preferences_in(preferences)
    unchanged = [(key, json.dumps(value)) for key, value in brought.items()]
    db.executemany("DELETE FROM settings WHERE name = ? AND json = ?", unchanged)

    after = rows.notes(db)
    players = set(_players_since(db, arrival))
    nameless = {before.who(id) for id in players if after.who(id) not in after.names}
    for row in brought_notes:
        note = row.entry().fact
        if isinstance(note, Naming | Same) and before.who(note[0]) in nameless:
            rows.put(db, row.placed(HERE, SHOWN, row.arrival))

    db.execute("UPDATE restores SET removal = ? WHERE number = ?", (removal, restore))
    set_settings(db, {COVERED: ""})
    totals.forget(db)
    return held.beyond(removals.count(db, rows.notes(db)))


def preview(db: Connection) -> Counts:
    """Return what `undo` would take, and change nothing."""
    db.execute("SAVEPOINT preview")
    goes = undo(db)
    db.execute("ROLLBACK TO preview")
    return goes


def _put_back_ours(db: Connection, restore: int) -> None:
    """Hide again what the restore uncovered, and return to the versions that it replaced."""
    uncovered = db.execute("SELECT arrival, removal FROM uncovered WHERE restore = ?", [restore])
    for arrival, removal in uncovered.fetchall():
        rows.set_removal(db, removal, f"arrival = ? AND +removal = {SHOWN}", arrival)
    query = "SELECT id, stamp, time, json, record FROM replaced WHERE restore = ?"
    for id, stamp, time, text, record in db.execute(query, [restore]).fetchall():
        if row := rows.find(db, id):
            rows.put(db, row._replace(stamp=stamp, time=time, json=text).sealed())
            history.set_record(db, id, record)
    for table in ("uncovered", "replaced"):
        db.execute(f"DELETE FROM {table} WHERE restore = ?", [restore])


def _players_since(db: Connection, arrival: int) -> Iterator[Id]:
    made_here = f"arrival > {arrival:d} AND +source = {HERE} AND removal != {WITHDRAWN}"
    for row in rows.select(db, made_here):
        match row.entry().fact:
            case HandResult(seats=seats):
                yield from (seat.person for seat in seats if seat.person)
            case LessonResult(person=str(person)):
                yield person
            case SprintResult(person=str(person)) | Reassignment(person=str(person)):
                yield person
