"""The database's tables, and the steps that bring an older database up to them.

`ledger` defines the terms that the tables use.
"""

import sqlite3
from collections.abc import Callable
from contextlib import closing

from firmware.storage.errors import Damaged, NewerSchema

VERSION = 4
# A box may have nowhere to put one. This must be set outside a transaction.
NO_TEMPORARY_FILES = "PRAGMA temp_store = MEMORY"

TABLES = {
    "settings": "(name TEXT PRIMARY KEY, json TEXT NOT NULL) WITHOUT ROWID",
    "checkpoint": "(text TEXT)",
    # `arrival`, `source` and `removal` belong to this box. The rest go wherever the fact goes.
    "facts": """(
        arrival INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE,
        stamp INTEGER NOT NULL, time INTEGER, kind INTEGER NOT NULL, json TEXT NOT NULL,
        source INTEGER NOT NULL, removal INTEGER NOT NULL, checksum INTEGER NOT NULL
    )""",
    "records": "(id TEXT PRIMARY KEY, text TEXT NOT NULL)",
    # A cache: the totals of all results up to a stamp.
    "totals": "(stamp INTEGER PRIMARY KEY, json TEXT, checksum INTEGER)",
    "removals": "(number INTEGER PRIMARY KEY, cause TEXT NOT NULL)",
    # `arrival` is the last before play went on. Once it is undone, `removal` hides its facts.
    "restores": "(number INTEGER PRIMARY KEY, arrival INTEGER, preferences TEXT, removal INTEGER)",
    # For an undo: the hidden facts that a restore brought back, with the removal that hid each.
    "uncovered": "(restore INTEGER, arrival INTEGER, removal INTEGER)",
    # For an undo: this box's version of each fact for which a restore brought an earlier one.
    "replaced": "(restore INTEGER, id TEXT, stamp INTEGER, time INTEGER, json TEXT, record TEXT)",
}
# One index serves every everyday query, since a second would add a twentieth to the file.
_INDEX = "CREATE INDEX in_order ON facts (removal, kind, (source = 0), stamp)"


def version_of(db: sqlite3.Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise NewerSchema(version)
    if version < 1:
        raise Damaged("it is empty, or is not a Speedbox database")
    return version


def create(db: sqlite3.Connection) -> None:
    """Create whichever tables are missing."""
    for name, columns in TABLES.items():
        db.execute(f"CREATE TABLE IF NOT EXISTS {name} {columns}")
    db.execute(_INDEX)
    db.execute(f"PRAGMA user_version = {VERSION}")


def upgrade(db: sqlite3.Connection) -> None:
    """Run in the caller's transaction, so that a power cut leaves the old version whole."""
    while (version := version_of(db)) < VERSION:
        if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise Damaged("it fails SQLite's integrity check")
        _steps()[version](db)


def _steps() -> dict[int, Callable[[sqlite3.Connection], None]]:
    """Return the step that raises each older version. Most starts need none, so they load late."""
    from firmware.storage.old_formats import database_3, databases_1_and_2

    return {1: databases_1_and_2.upgrade, 2: databases_1_and_2.upgrade, 3: database_3.upgrade}


def empty() -> closing[sqlite3.Connection]:
    create(db := in_memory())
    return closing(db)


def in_memory() -> sqlite3.Connection:
    db = sqlite3.connect(":memory:", isolation_level=None)
    db.execute(NO_TEMPORARY_FILES)
    return db
