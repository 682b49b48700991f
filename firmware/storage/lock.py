"""One program writes a state folder."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from firmware.errors import Refusal
from firmware.storage.files import make_directory
from firmware.storage.location import is_the_services, own_directory

LOCK_NAME = "speedbox.lock"


@contextmanager
def claimed(directory: Path) -> Iterator[None]:
    """Lock a state folder until the block ends. Raises Refusal if another program has it.

    A folder that cannot be written needs no lock. The lock is an SQLite transaction, which on every
    system ends when its process dies.
    """
    path = directory / LOCK_NAME
    with ExitStack() as stack:
        with suppress(OSError):
            _make_private(directory)
        try:
            if not path.exists():  # closing any other handle on it would drop this process's lock
                path.touch(0o600)
            lock = stack.enter_context(closing(sqlite3.connect(path, timeout=0.1)))
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                stop = " (sudo systemctl stop speedbox)" if is_the_services(directory) else ""
                raise Refusal(
                    f"another Speedbox is using {directory}."
                    f" Stop it{stop}, or give this one another folder with --state DIR."
                ) from None
        stack.callback(_give_to_owner, directory)
        yield


def _make_private(directory: Path) -> None:
    """Create the state folder, and stop other users from reading the deck in its checkpoint.

    A folder that someone made for other uses stays open, and only the database is made private.
    """
    is_new = not directory.exists()
    make_directory(directory)
    if is_the_services(directory):
        return
    if is_new or directory == own_directory():
        directory.chmod(directory.stat().st_mode & 0o700)
    for path in directory.glob("speedbox.db*"):
        path.chmod(path.stat().st_mode & 0o700)


def _give_to_owner(directory: Path) -> None:
    """Give the files that sudo made to the folder's owner, so that the service can write them."""
    if os.name == "posix" and os.geteuid() == 0:
        with suppress(OSError):
            folder = directory.stat()
            for path in directory.glob("speedbox[.-]*"):
                if path.lstat().st_uid == 0 and path.lstat().st_nlink == 1:
                    os.lchown(path, folder.st_uid, folder.st_gid)
