"""The database file: reading it, changing it and setting it aside. All raise StorageError.

It uses a rollback journal, not a write-ahead log, so that a reader needs no write access and
creates nothing. It is open only during a read or a save.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from functools import lru_cache
from itertools import count, starmap
from pathlib import Path
from urllib.parse import quote

from firmware.storage import ledger, rows, schema
from firmware.storage.errors import (
    READ_ONLY,
    Damaged,
    Interrupted,
    NewerSchema,
    StorageError,
    as_storage_error,
)
from firmware.storage.files import sync_directory, write_durably
from firmware.storage.location import is_the_services
from firmware.storage.saves import Saved

FILE_NAME = "speedbox.db"
# Spelt once: pathlib interns a name, and a fresh one at each save would swell Python's table.
_JOURNAL_NAME = f"{FILE_NAME}-journal"
# The journals move first: one left behind would be replayed into the next database.
_SUFFIXES = ("-journal", "-wal", "-shm", "")
_CHECKED_AT_ONCE = 250  # facts


def read(directory: Path, *, may_roll_back: bool = False) -> Saved:
    """Read a state folder's saved state, which is empty if it has no database.

    Without `may_roll_back`, nothing in the directory changes.
    """
    path = directory / FILE_NAME
    with as_storage_error():
        try:
            path.stat()
        except FileNotFoundError:
            return Saved()
    # Rolling back deletes the journal, so this first sees on a copy what that would leave.
    must_roll_back = may_roll_back and can_write(directory) and (directory / _JOURNAL_NAME).exists()
    try:
        saved = _read(path, "ro")
    except StorageError as error:  # there may be no room for the copy
        if isinstance(error, Damaged | NewerSchema) or not must_roll_back:
            raise
    return _read(path, "rw") if must_roll_back else saved


def verify(path: Path, mode: str = "ro") -> None:
    """Check every fact's checksum and the file's structure. Raises Damaged.

    It reads a few facts at a time, so that saves can come between.
    """
    with opened(path, mode) as db:
        db.commit()
        query = f"{rows.SELECT} WHERE arrival > ? ORDER BY arrival LIMIT {_CHECKED_AT_ONCE}"
        last = 0
        while batch := list(starmap(rows.FactRow, db.execute(query, [last]))):
            if not all(row.is_sound for row in batch) or (batch[-1].arrival or 0) <= last:
                raise Damaged("a result fails its checksum")
            last = batch[-1].arrival or 0
        # Last, when the whole file is in the system's cache.
        if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise Damaged("it fails SQLite's integrity check")
        for table in schema.TABLES:
            db.execute(f"SELECT count(*) FROM {table}")


@contextmanager
def transaction(directory: Path) -> Iterator[sqlite3.Connection]:
    """Open a write transaction, after creating or upgrading the database if need be.

    Once the block has ended, either all of its changes are on the disk or none is.
    """
    if not can_write(directory):
        raise StorageError(READ_ONLY, "no write access")
    if os.path.lexists(directory / _JOURNAL_NAME):
        read(directory, may_roll_back=True)
    with as_storage_error():
        if not os.path.lexists(path := directory / FILE_NAME):
            # Whole or not at all, so that an empty file always means damage.
            with schema.empty() as new:
                write_durably(path, new.serialize())
            with suppress(OSError):  # FAT has no modes
                path.chmod(_file_mode(directory))
        with closing(connect(path, "rw")) as db:
            # EXTRA also syncs the directory, where deleting the journal is what commits.
            db.execute("PRAGMA synchronous = EXTRA")
            db.execute("PRAGMA fullfsync = ON")
            db.execute(schema.NO_TEMPORARY_FILES)
            db.execute("BEGIN IMMEDIATE")
            schema.upgrade(db)
            yield db
            db.execute("COMMIT")


@contextmanager
def opened(path: Path, mode: str = "ro") -> Iterator[sqlite3.Connection]:
    """Open a database or a backup for reading. An older format is upgraded in memory."""
    with as_storage_error(), ExitStack() as stack:
        try:
            db = _begin_reading(path, mode, stack)
        except Interrupted:
            db = _begin_reading(_copy_with_journal(path, stack), "rw", stack)
        if schema.version_of(db) < schema.VERSION:
            old, db = db, stack.enter_context(closing(schema.in_memory()))
            old.backup(db)
            old.close()
            schema.upgrade(db)
        yield db


def opened_or_empty(directory: Path) -> AbstractContextManager[sqlite3.Connection]:
    """Open a state folder's database for reading, or an empty one if nothing is saved yet."""
    return opened(path) if os.path.lexists(path := directory / FILE_NAME) else schema.empty()


@contextmanager
def drafted(draft: Path, directory: Path) -> Iterator[sqlite3.Connection]:
    """Create a temporary database at `draft`, as private as the state folder's own.

    The file is deleted afterwards, unless the block has moved it.
    """
    draft.unlink(missing_ok=True)
    draft.touch(_file_mode(directory))
    try:
        with closing(connect(draft, "rw")) as db:
            db.execute("PRAGMA journal_mode = OFF")
            db.execute("PRAGMA synchronous = OFF")
            yield db
    finally:
        draft.unlink(missing_ok=True)


def set_aside(directory: Path) -> None:
    """Rename the database and its journal to the first name that is free."""
    names = (f"{FILE_NAME}.damaged-{number}" for number in count(1))
    with as_storage_error():
        present = {entry.name for entry in directory.iterdir()}
        name = next(n for n in names if not any(n + suffix in present for suffix in _SUFFIXES))
        for suffix in _SUFFIXES:
            if FILE_NAME + suffix in present:
                (directory / (FILE_NAME + suffix)).rename(directory / (name + suffix))
        sync_directory(directory)


def can_write(directory: Path) -> bool:
    return os.access(nearest_existing(directory), os.W_OK)


def nearest_existing(directory: Path) -> Path:
    return next(filter(os.path.exists, (directory, *directory.parents)), directory)


def connect(path: Path, mode: str) -> sqlite3.Connection:
    return sqlite3.connect(f"{_uri(path.absolute())}?mode={mode}", uri=True, isolation_level=None)


@lru_cache(maxsize=8)
def _uri(path: Path) -> str:
    # An empty authority lets a Windows network path through. Python 3.14's `as_uri` would
    # import an HTTP client.
    uri = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file://{uri}" if uri.startswith("/") else f"file:///{uri}"


def _file_mode(directory: Path) -> int:
    return 0o644 if is_the_services(directory) else 0o600


def _read(path: Path, mode: str) -> Saved:
    with opened(path, mode) as db:
        return ledger.read(db)


def _begin_reading(path: Path, mode: str, stack: ExitStack) -> sqlite3.Connection:
    with as_storage_error():
        db = stack.enter_context(closing(connect(path, mode)))
        db.execute("BEGIN")
        schema.version_of(db)
        return db


def _copy_with_journal(path: Path, stack: ExitStack) -> Path:
    import shutil
    import tempfile

    folder = stack.enter_context(tempfile.TemporaryDirectory())
    # The journal first: if it has gone by now, the service has just rolled it back.
    with suppress(FileNotFoundError):
        shutil.copyfile(f"{path}-journal", Path(folder, _JOURNAL_NAME))
    return shutil.copyfile(path, Path(folder, FILE_NAME))
