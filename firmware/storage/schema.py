"""The database's tables, and bringing an older database up to them."""

import sqlite3
from contextlib import closing

from firmware.storage.errors import Damaged, NewerSchema

VERSION = 3
TABLES = (
    "CREATE TABLE settings (name TEXT PRIMARY KEY, json TEXT NOT NULL) WITHOUT ROWID",
    "CREATE TABLE checkpoint (text TEXT)",
    # `arrival` and `hidden` are this box's own. The rest is the same wherever the fact goes.
    """CREATE TABLE facts (
        arrival INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE,
        counter INTEGER NOT NULL, time INTEGER, kind INTEGER NOT NULL, json TEXT NOT NULL,
        hidden INTEGER NOT NULL, checksum INTEGER NOT NULL
    )""",
    # Hands are nearly all of the facts, so the rest are found by an index that leaves them out.
    "CREATE INDEX few_facts ON facts (kind) WHERE kind < 7",
    "CREATE TABLE records (id TEXT PRIMARY KEY, text TEXT NOT NULL)",
    # For Undo restore: the runs of arrivals that each showed, or the one row that it replaced.
    # Its last run is empty. That says where it ended, and holds the preferences that it brought.
    "CREATE TABLE restores (number INTEGER, first INTEGER, last INTEGER, was TEXT)",
    # A cache: the totals of the facts up to an arrival, and the highest counter among them.
    """CREATE TABLE totals (
        arrival INTEGER PRIMARY KEY, counter INTEGER, json TEXT, checksum INTEGER
    )""",
)


def version_of(db: sqlite3.Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise NewerSchema(version)
    if version < 1:
        raise Damaged("it is empty, or is not a Speedbox database")
    return version


def create(db: sqlite3.Connection) -> None:
    for statement in TABLES:
        db.execute(statement)
    db.execute(f"PRAGMA user_version = {VERSION}")


def upgrade(db: sqlite3.Connection) -> None:
    """Runs in the caller's transaction, so a power cut leaves the old version whole."""
    if version_of(db) < VERSION:
        from firmware.storage.old_formats.databases_1_and_2 import migrate

        migrate(db)


def empty() -> closing[sqlite3.Connection]:
    create(db := in_memory())
    return closing(db)


def in_memory() -> sqlite3.Connection:
    return sqlite3.connect(":memory:", isolation_level=None)
