"""Rebuilds a damaged database from this box's newest good backup, its sound rows, and memory."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from firmware.storage import database, history, ledger, rows, schema, totals
from firmware.storage.backups import backup_file
from firmware.storage.backups.news import BACKUP_NAME, NOTES
from firmware.storage.errors import as_storage_error
from firmware.storage.files import put_in_place
from firmware.storage.location import SLOTS
from firmware.storage.old_formats import database_3
from firmware.storage.old_formats.old_totals import overlap
from firmware.storage.rows import HERE, SHOWN, FactRow
from firmware.storage.saves import RemovalCause, Saved
from firmware.storage.settings_table import checkpoint, set_checkpoint, set_settings, settings
from game.ledger.facts import Entry

_UNREADABLE = sqlite3.Error, UnicodeDecodeError, MemoryError  # SQLite's, for a wild length
_LONGEST_GAP = 20_000  # in arrivals: more than one lost page of the table's tree leaves
_UNKNOWN_SOURCE = 1  # for a fact that memory holds, unless it is known to be this box's own


def rebuild(directory: Path, backup_folder: Path, memory: Saved | None) -> bool:
    """Return whether there was a backup. The old file stays until the new one is whole."""
    path = directory / database.FILE_NAME
    draft = path.with_name(f"{path.name}.new")
    with (
        as_storage_error(),
        closing(schema.in_memory()) as salvaged,
        database.drafted(draft, directory) as db,
    ):
        has_checkpoint = _salvage(path, salvaged)
        if memory:
            _remember(memory, salvaged)
        own_backup = _own_backup(backup_folder, salvaged)
        if own_backup:
            with backup_file.opened(own_backup) as backup:
                backup.backup(db)
        else:
            schema.create(db)
        db.execute("BEGIN")
        _lay_over(salvaged, db)
        if has_checkpoint or memory:
            set_checkpoint(db, checkpoint(salvaged))
        ledger.settle(db)
        db.execute("COMMIT")
        db.close()
        database.set_aside(directory)
        put_in_place(draft, path)
    return own_backup is not None


def _own_backup(folder: Path, salvaged: Connection) -> Path | None:
    """Choose the newest sound backup of this box. Another box's may be lying in the folder too."""
    files = list(filter(backup_file.is_sound, backup_file.newest_first(folder)))
    if kin := _closest_kin(files, salvaged):
        return kin
    # With nothing else to go by, the names that this box writes are the best sign.
    written_here = [path for path in files if path.name in SLOTS]
    if not written_here and not rows.highest(salvaged, "arrival"):
        written_here = [path for path in files if path.name == BACKUP_NAME] or files
    if not written_here:
        return None
    with backup_file.opened(written_here[0]) as likeliest:
        return _closest_kin(files, likeliest) or written_here[0]


def _closest_kin(files: list[Path], box: Connection) -> Path | None:
    """Return the first file that this box wrote, or failing that the first that it restored."""
    restored = None
    for path in files:
        with backup_file.opened(path) as backup:
            for (id,) in backup.execute(f"SELECT id FROM facts WHERE source = {HERE}"):
                row = rows.find(box, id)
                if row and row.source == HERE:
                    return path
                if row and row.removal == SHOWN:
                    restored = restored or path
    return restored


def _lay_over(salvaged: Connection, db: Connection) -> None:
    """Write the salvaged rows over the copy of the backup.

    What was salvaged is newer than the backup, so it stands wherever the two differ.
    """
    joins = overlap(db, salvaged, is_own=True).certain  # for a backup from before the upgrade
    for row in (*rows.every(salvaged), *joins):
        older = rows.find(db, row.id)
        row = row._replace(arrival=older.arrival if older else None)
        if row != older:
            rows.put(db, row)
            totals.forget_changed_by(db, row)
    for id, text in history.records(salvaged).items():
        history.set_record(db, id, text)
    db.executemany(
        "REPLACE INTO removals VALUES (?, ?)", salvaged.execute("SELECT * FROM removals")
    )
    unexplained = f"SELECT DISTINCT removal, ? FROM facts WHERE removal > {SHOWN}"
    db.execute(f"INSERT OR IGNORE INTO removals {unexplained}", [RemovalCause.UNKNOWN.value])
    set_settings(db, settings(salvaged))
    db.execute("DELETE FROM settings WHERE name GLOB ?", [f"{NOTES}*"])
    for table in ("restores", "uncovered", "replaced"):  # they may no longer be the whole story
        db.execute(f"DELETE FROM {table}")


def _salvage(path: Path, salvaged: Connection) -> bool:
    """Copy all that is sound. Return whether that includes the unfinished match, or its absence."""
    try:
        damaged = database.connect(path, "ro")
    except sqlite3.Error:
        schema.create(salvaged)
        return False
    version, has_checkpoint = schema.VERSION, False
    with closing(damaged):
        damaged.execute("PRAGMA writable_schema = ON")  # which reads a file that is cut short
        with suppress(*_UNREADABLE):
            (version,) = damaged.execute("PRAGMA user_version").fetchone()
        stored = _rows_by_arrival(damaged, min(_LONGEST_GAP, path.stat().st_size // 16))
        if version == 3:
            database_3.create(salvaged)
            for fields in stored:
                with suppress(TypeError):
                    if (old_row := database_3.OldRow(*fields)).is_sound:
                        database_3.put(salvaged, old_row)
        else:
            schema.create(salvaged)
            for fields in stored:
                with suppress(TypeError):
                    if (row := FactRow(*fields)).is_sound:
                        rows.put(salvaged, row)
            with suppress(*_UNREADABLE):
                causes = damaged.execute("SELECT number, cause FROM removals")
                salvaged.executemany("REPLACE INTO removals VALUES (?, ?)", causes)
        with suppress(*_UNREADABLE):
            set_settings(salvaged, settings(damaged))
        with suppress(*_UNREADABLE):
            for id, text in history.records(damaged).items():
                history.set_record(salvaged, id, text)
        with suppress(*_UNREADABLE):
            set_checkpoint(salvaged, checkpoint(damaged))
            has_checkpoint = True
    schema.upgrade(salvaged)
    return has_checkpoint


def _rows_by_arrival(damaged: Connection, longest_gap: int) -> Iterator[Any]:
    """Ask for each row by its number, as a scan would end at the first bad page."""
    last_found = 0
    for arrival in count(1):
        if arrival > last_found + longest_gap:
            return
        try:
            found = damaged.execute("SELECT * FROM facts WHERE arrival = ?", [arrival]).fetchone()
        except _UNREADABLE:
            continue
        if found:
            last_found = arrival
            yield arrival, *found[1:]


def _remember(memory: Saved, salvaged: Connection) -> None:
    """Add what the running program still holds in memory to what was salvaged."""
    set_settings(salvaged, memory.settings)
    set_checkpoint(salvaged, memory.checkpoint)
    for note in memory.standings.notes.entries:
        if not rows.find(salvaged, note.id):
            rows.put(salvaged, FactRow.of(note).placed(_UNKNOWN_SOURCE, SHOWN))
    for recent in reversed(memory.recent):
        if not rows.find(salvaged, recent.id):
            row = FactRow.of(Entry(recent.stamp, recent.id, recent.result, recent.when))
            rows.put(salvaged, row.placed(HERE if recent.is_own else _UNKNOWN_SOURCE, SHOWN))
            history.set_record(salvaged, recent.id, recent.record)
