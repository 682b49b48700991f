"""The ways that the disk or the database lets us down."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from firmware.words import Message, _

DISK_FULL = _("The disk is full.")
READ_ONLY = _("The disk is read-only.")
IN_USE = _("Another program is using the scores.")
DISK_ERROR = _("The disk cannot be used.")

_SQLITE_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_SQLITE_REASONS = {
    sqlite3.SQLITE_FULL: DISK_FULL,
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_BUSY: IN_USE,
}
_OS_REASONS: dict[int | None, Message] = {
    errno.ENOSPC: DISK_FULL,
    errno.EDQUOT: DISK_FULL,
    errno.EROFS: READ_ONLY,
    errno.EACCES: READ_ONLY,
}


class StorageError(Exception):
    """The scores cannot be read or saved.

    `reason` and `notice` are for players. `cause`, after the file's name, and `fix` are for a
    terminal.
    """

    summary = "cannot be read"
    fix = "Check its permissions, or try again with sudo."

    def __init__(self, reason: Message, detail: str) -> None:
        super().__init__(detail)
        self.reason = reason
        self.notice = _("{reason} Scores are not being saved.", reason=reason)
        if reason is DISK_FULL:
            self.summary, self.fix = "cannot be written", "The disk is full: free some space on it."
        elif reason is IN_USE:
            self.fix = "Close the other program that is using it."
        self.cause = f"{self.summary} ({detail})"


class Damaged(StorageError):
    """The database fails a check, or is no database."""

    summary = "is damaged"
    fix = "Restart Speedbox: it sets the file aside, and brings back the last backup."

    def __init__(self, detail: str) -> None:
        super().__init__(_("The saved scores are damaged."), detail)
        self.notice = _("The saved scores are damaged. New ones are not being saved.")


class NewerSchema(StorageError):
    """A later release wrote the database, so this one leaves it alone."""

    summary = "is from a newer Speedbox"
    fix = "Upgrade Speedbox, or move the file away to start afresh."

    def __init__(self, version: int) -> None:
        reason = _("Scores from a newer Speedbox were left untouched.")
        super().__init__(reason, f"schema version {version}")
        self.notice = _("{reason} New ones are not being saved.", reason=reason)


class DiskFault(StorageError):
    """A read or a write failed part-way, so permissions are not the cause."""

    summary = "cannot be used"
    fix = "Check the disk, which may be full or failing."


class Interrupted(StorageError):
    """A save was cut short, and only a connection that may write can roll it back."""


@contextmanager
def as_storage_error() -> Iterator[None]:
    """Turn any error of the system or of SQLite in the block into a StorageError."""
    try:
        yield
    except OSError as error:
        raise StorageError(_OS_REASONS.get(error.errno, DISK_ERROR), str(error)) from error
    except UnicodeDecodeError as error:  # SQLite's own message quoted damaged bytes
        raise Damaged("its schema is not text") from error
    except sqlite3.Error as error:
        # An error with no code is Python's: it met text that is not UTF-8.
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)
        if code == sqlite3.SQLITE_READONLY_ROLLBACK:
            raise Interrupted(READ_ONLY, "a save was cut short") from error
        if code & 0xFF in _SQLITE_DAMAGE:
            raise Damaged(ascii(str(error))[1:-1][:100]) from error
        if code & 0xFF == sqlite3.SQLITE_IOERR:
            raise DiskFault(DISK_ERROR, str(error)) from error
        raise StorageError(_SQLITE_REASONS.get(code & 0xFF, DISK_ERROR), str(error)) from error
