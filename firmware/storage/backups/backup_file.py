"""One backup: a database like any other, which a slot on the card pads out to a fixed size."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path
from zlib import crc32

from firmware.storage import database, ledger
from firmware.storage.backups.news import SERIAL
from firmware.storage.errors import Damaged, NewerSchema, StorageError, as_storage_error
from firmware.storage.location import backups_in
from firmware.storage.saves import Save, Saved
from firmware.storage.settings_table import set_settings, settings
from firmware.words import _
from game.words import N_

LARGEST = 32 << 20
TOO_LARGE = N_("{name} is too large to be a backup (over 32 MiB).")
_FOREIGN = N_("{name} is not a Speedbox backup.")
_MAGIC = b"SQLite format 3\0"
_HEADER_SIZE = 100
_MARKED = 1 << 20  # bytes to fingerprint: enough, since every save changes the header


class BadBackup(Exception):
    """A file cannot be restored. Its text gives the path, and `reason`, for players, the name."""

    def __init__(self, sentence: str, path: Path, detail: str = "") -> None:
        super().__init__(sentence.format(name=path, detail=detail))
        self.reason = _(sentence, name=path.name, detail=detail)


class ClosedBackup(BadBackup):
    """This box cannot look into the file. It may be sound, so it is never overwritten."""


def read(path: Path) -> Saved:
    verify(path)
    with _as_bad_backup(path), opened(path) as db:
        return ledger.read(db)


def verify(path: Path) -> None:
    """Check that a file is a whole and sound backup. Raises BadBackup if it is not."""
    with _as_bad_backup(path):
        if not path.exists():
            raise ClosedBackup(N_("{name} does not exist."), path)
        if not path.is_file():
            raise ClosedBackup(N_("{name} is not a file."), path)
        header, size = _header(path), path.stat().st_size
        if size > LARGEST:
            raise ClosedBackup(TOO_LARGE, path)
        if not any(header):
            raise BadBackup(N_("{name} is empty."), path)
        if not _MAGIC.startswith(header[: len(_MAGIC)]):
            raise BadBackup(_FOREIGN, path)
        # SQLite itself would fill a last page that is cut short with zeros.
        if size < max(_HEADER_SIZE, _length(header)):
            raise BadBackup(N_("{name} is cut short."), path)
        with closing(database.connect(path, "ro&immutable=1")) as db:
            tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
        if tables.isdisjoint({"facts", "versus_cpu", "recent_hands"}):
            raise BadBackup(_FOREIGN, path)
        database.verify(path, _mode(path))


def is_sound(path: Path) -> bool:
    with suppress(BadBackup):
        verify(path)
        return True
    return False


def opened(path: Path) -> AbstractContextManager[sqlite3.Connection]:
    """Open a backup for reading. It must already have passed `verify`."""
    with as_storage_error():
        return database.opened(path, _mode(path))


@contextmanager
def drafted(
    draft: Path, directory: Path, folder: Path, unsaved: Sequence[Save] = ()
) -> Iterator[sqlite3.Connection]:
    """Copy a state folder's database into `draft`, numbered as the next backup in `folder`.

    Any `unsaved` saves are added to the copy. New saves wait only while its pages are copied.
    """
    with as_storage_error(), database.drafted(draft, directory) as copy:
        with database.opened_or_empty(directory) as db:
            db.backup(copy)
        if unsaved:
            copy.execute("BEGIN")
            ledger.write(copy, list(unsaved), ledger.read(copy))
            copy.execute("COMMIT")
        set_settings(copy, {SERIAL: max(map(serial, backups_in(folder)), default=0) + 1})
        yield copy


def newest_first(folder: Path) -> list[Path]:
    """List the backups in a folder, the newest first.

    A Pi has no clock, so each backup is numbered after the others.
    """
    return sorted(backups_in(folder), key=serial, reverse=True)


def serial(path: Path) -> int:
    """Return a backup's number, which is higher for a later one, or 0 if it has none."""
    with suppress(StorageError), as_storage_error():
        if path.is_file():
            with closing(database.connect(path, "ro&immutable=1")) as db:
                number = settings(db).get(SERIAL, 0)
            return number if isinstance(number, int) else 0
    return 0


def mark(path: Path, limit: int = _MARKED) -> str:
    """Return a fingerprint of the file. hashlib would add a tenth to the box's memory."""
    length = checksum = 0
    with suppress(OSError):
        if path.is_file():
            size = path.stat().st_size
            length = min(size, _length(_header(path)) or size)
            for part in parts(path, min(length, limit)):
                checksum = crc32(part, checksum)
    return f"{length}-{checksum:08x}"


def parts(path: Path, length: int = LARGEST) -> Iterator[bytes]:
    """Yield the file's first `length` bytes, in pieces."""
    with path.open("rb") as file:
        while part := file.read(min(1 << 16, length - file.tell())):
            yield part


def is_unused(path: Path) -> bool:
    """Say whether nothing is stored at the path: the file is absent, or its header is all zeros."""
    try:
        return not any(_header(path)) if path.is_file() else not path.exists()
    except OSError:
        return False


def _header(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_HEADER_SIZE)


def _length(header: bytes) -> int:
    """Return the database's size in bytes, as its SQLite header states it."""
    page_size = int.from_bytes(header[16:18])
    return (1 << 16 if page_size == 1 else page_size) * int.from_bytes(header[28:32])


def _mode(path: Path) -> str:
    """Choose the mode in which SQLite opens a backup.

    A tool may have marked the file for a write-ahead log. Opening it as immutable stops SQLite from
    creating the log's files beside it.
    """
    return "ro&immutable=1" if _header(path)[18:19] == b"\2" else "ro"


@contextmanager
def _as_bad_backup(path: Path) -> Iterator[None]:
    try:
        with as_storage_error():
            yield
    except Damaged:
        raise BadBackup(N_("{name} is damaged."), path) from None
    except NewerSchema:
        raise ClosedBackup(N_("{name} is from a newer Speedbox."), path) from None
    except StorageError as error:
        raise ClosedBackup(N_("{name} cannot be read ({detail})."), path, str(error)) from None
