"""Rebuilding a damaged database from the newest good backup, its own sound rows, and memory."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from firmware.storage import database, ledger, schema
from firmware.storage.backups import backup_file, merge
from firmware.storage.backups.news import NOTES
from firmware.storage.errors import as_storage_error
from firmware.storage.files import put_in_place
from firmware.storage.ledger import IS_NOTE, Row
from firmware.storage.saves import Saved
from game.ledger.facts import Entry
from game.ledger.notes import Notes

_UNREADABLE = sqlite3.Error, UnicodeDecodeError, MemoryError  # SQLite's, for a wild length
_LONGEST_GAP = 20_000  # in arrivals: more than one lost page of the table's tree leaves


def rebuild(directory: Path, backup_folder: Path, memory: Saved | None) -> bool:
    """Returns whether there was a backup. The old file stays until the new one is whole."""
    path = directory / database.FILE_NAME
    draft = path.with_name(f"{path.name}.new")
    newest = next(filter(backup_file.is_sound, backup_file.newest_first(backup_folder)), None)
    with as_storage_error(), database.drafted(draft, directory) as db:
        db.execute("BEGIN")
        schema.create(db)
        union = merge.Union(db)
        if newest:
            with backup_file.opened(newest) as backup:
                union.add_all(backup)
                merge.take_settings(backup, db)
                ledger.set_checkpoint(db, ledger.checkpoint(backup))
        from_backup = merge.balances(db)
        own = _salvage(path, db, union)
        if memory:
            _remember(memory, db, union)
        if copies := merge.overlapping(own, from_backup, Notes(ledger.entries(db, IS_NOTE))):
            union.add(merge.row_for(copies))  # a backup from before the upgrade
        union.finish()
        db.execute("DELETE FROM settings WHERE name GLOB ?", [f"{NOTES}*"])
        ledger.cache_totals(db, ledger.read(db))
        db.execute("COMMIT")
        db.close()
        database.set_aside(directory)
        put_in_place(draft, path)
    return newest is not None


def _salvage(path: Path, db: sqlite3.Connection, union: merge.Union) -> list[str]:
    """Returns the ids of the balances that it found."""
    try:
        damaged = database.connect(path, "ro")
    except sqlite3.Error:
        return []
    settings, checkpoint, records, balances = {}, ledger.checkpoint(db), {}, []
    with closing(damaged):
        damaged.execute("PRAGMA writable_schema = ON")  # which reads a file that is cut short
        with suppress(*_UNREADABLE):
            settings = dict(ledger.settings(damaged))
        with suppress(*_UNREADABLE):
            checkpoint = ledger.checkpoint(damaged)
        with suppress(*_UNREADABLE):
            records = ledger.records(damaged)
        for row in _sound_rows(damaged, min(_LONGEST_GAP, path.stat().st_size // 16)):
            union.add(row._replace(arrival=None), records.get(row.id), may_hide=True)
            balances += [row.id] * (row.kind == ledger.BALANCE and not row.hidden)
    ledger.set_settings(db, settings)
    ledger.set_checkpoint(db, checkpoint)
    return balances


def _sound_rows(damaged: sqlite3.Connection, longest_gap: int) -> Iterator[Row]:
    """Each is asked for by number, as a scan would end at the first bad page."""
    last_found = 0
    for arrival in count(1):
        if arrival > last_found + longest_gap:
            return
        try:
            found = damaged.execute(f"{ledger.SELECT} WHERE arrival = ?", [arrival]).fetchone()
        except _UNREADABLE:
            continue
        if found and (row := Row(*found)).is_sound:
            last_found = arrival
            yield row


def _remember(memory: Saved, db: sqlite3.Connection, union: merge.Union) -> None:
    ledger.set_settings(db, memory.settings)
    ledger.set_checkpoint(db, memory.checkpoint)
    for note in memory.standings.notes.entries:
        union.add(Row.of(note))
    lost = [each for each in reversed(memory.recent) if not ledger.row(db, each.id)]
    for counter, (id, result, when, record) in enumerate(lost, memory.counter + 1):
        union.add(Row.of(Entry(counter, id, result, when)), record)
