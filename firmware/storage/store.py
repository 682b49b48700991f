"""The saved state as the main loop uses it: answers from memory, and writes in the background."""

import os
import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import reduce
from pathlib import Path

from firmware.storage import database, ledger
from firmware.storage.errors import READ_ONLY, Damaged, NewerSchema, StorageError
from firmware.storage.location import lost_at_reboot_on_a_pi
from firmware.storage.saves import Save, SaveCheckpoint, Saved, SaveFact, SaveStatus
from firmware.words import Message, _

SET_ASIDE = _("The saved scores were damaged. With no backup, only what was sound is kept.")
RECOVERED = _(
    "The saved scores were damaged. The last backup is back, with all else that was sound."
)
VOLATILE = _("Scores will be lost at reboot. Run speedbox doctor.")
FIRST_RETRY, LONGEST_RETRY = 0.5, 30.0  # seconds, doubling


class Store:
    """Holds a state folder's saved state in memory, and is the only writer of its database.

    `save` neither blocks nor raises. Errors show in the status and notice of `saved`.
    """

    def __init__(
        self,
        directory: Path,
        on_change: Callable[[], None] = lambda: None,
        *,
        threaded: bool = True,
        backups: Path | None = None,
        date: Callable[[], int | None] = lambda: None,
    ) -> None:
        self.directory = directory.absolute()
        self.backup_folder = backups or self.directory
        self._path = self.directory / database.FILE_NAME
        self.error: StorageError | None = None  # why the last read or write failed
        self._on_change: Callable[[], None] = lambda: None
        self._date = date
        self._warning = VOLATILE if lost_at_reboot_on_a_pi(self.directory) else None
        self._recoveries = 0
        self._on_disk: Saved | None = None  # None until it has been read
        self._waiting: list[Save] = []
        self._saved = Saved()  # the sum of those two
        self._lock = threading.Condition()  # never held while the disk is in use
        self._disk = threading.RLock()  # held while it is, and taken before `_lock`
        self._write_due = self._closing = False
        self._is_awaited = False  # `saved` has said SAVING, so the end of the write is news
        self.flush()
        self._on_change = on_change  # only now, as it may look at this store
        self._writer: threading.Thread | None = None
        if threaded:
            self._writer = threading.Thread(target=self._write_when_due, name="store", daemon=True)
            self._writer.start()

    @property
    def saved(self) -> Saved:
        with self._lock:
            status = SaveStatus.SAVING if self._waiting else SaveStatus.SAVED
            if self._waiting and self.error and not self._write_due:
                status = SaveStatus.FAILED
            self._is_awaited |= status is not SaveStatus.SAVED
            notice = self.error.notice if self.error else self._warning
            return self._saved._replace(status=status, notice=notice)

    @property
    def has_read(self) -> bool:
        """Say whether the database has been read. Until then, `saved` lacks what is on the disk."""
        return self._on_disk is not None

    @property
    def unsaved(self) -> list[Save]:
        with self._lock:
            return list(self._waiting)

    def save(self, saves: Sequence[Save]) -> None:
        """Queue saves for writing. All of them reach the disk together, or none does."""
        with self._lock:
            for save in saves:
                if isinstance(save, SaveFact):
                    save = replace(save, when=self._date())
                self._queue(save)
                self._write_due = True
            self._lock.notify()
        if self._writer is None and saves:
            self._write_without_a_thread()

    def _write_without_a_thread(self) -> None:
        self.flush()

    def flush(self) -> None:
        """Try now to read and write whatever is waiting, and block until that is over."""
        with self._disk:
            with self._lock:
                self._write_due, batch = False, list(self._waiting)
            is_news = bool(self.error) or not self.has_read
            try:
                try:
                    self._write(batch)
                except Damaged as damage:
                    self._recover(damage)
                    is_news = True
                    self._write(batch)
            except StorageError as error:
                self.error, is_news = error, True
            with self._lock:
                is_news, self._is_awaited = is_news or self._is_awaited, False
        # A checkpoint in play wakes nobody.
        if is_news or not all(isinstance(save, SaveCheckpoint) for save in batch):
            self._on_change()

    def check(self) -> StorageError | None:
        """Check the database while saves go on, mend any damage, and return any error left."""
        if not (self.has_read and os.path.lexists(self._path)):
            return None
        recoveries = self._recoveries
        try:
            try:
                database.verify(self._path)
            except Damaged as damage:
                with self._disk:
                    if recoveries == self._recoveries:  # or else the writer met it first
                        self._recover(damage)
                self._on_change()
        except Damaged as damage:
            self.warn(_("The saved scores are damaged, and cannot be mended on this disk."))
            return damage
        except StorageError as error:
            return error
        return None

    def warn(self, notice: Message) -> None:
        self._warning = notice
        self._on_change()

    @contextmanager
    def changing(self) -> Iterator[sqlite3.Connection]:
        """Open a transaction for a change that no `Save` describes.

        It blocks, and raises StorageError.
        """
        with self._disk:
            self.flush()
            if self.error:
                raise self.error
            with database.transaction(self.directory) as db:
                yield db
                saved = ledger.settle(db)
            self._take(saved)
        self._on_change()

    def close(self) -> None:
        """Stop the writer's thread, and try once more to write anything that is unsaved."""
        with self._lock:
            self._closing = True
            self._lock.notify()
        if self._writer:
            self._writer.join()
            self._writer = None
        if self._waiting:
            self.flush()

    def _queue(self, save: Save) -> None:
        """Add a save to the queue, in place of any waiting checkpoint or fact that it replaces."""
        superseded = [each for each in self._waiting if _replaces(save, each)]
        self._waiting = [each for each in self._waiting if each not in superseded] + [save]
        if superseded and isinstance(save, SaveFact):
            self._saved = reduce(Saved.after, self._waiting, self._on_disk or Saved())
        else:
            self._saved = self._saved.after(save)

    def _recover(self, damage: Damaged) -> None:
        from firmware.storage.backups.recovery import rebuild

        if not database.can_write(self.directory):
            raise damage
        had_backup = rebuild(self.directory, self.backup_folder, self._on_disk)
        self._recoveries += 1
        self._warning = RECOVERED if had_backup else SET_ASIDE
        self._take(database.read(self.directory))

    def _write(self, batch: list[Save]) -> None:
        if isinstance(self.error, NewerSchema):  # even opening it to write could change it
            raise self.error
        if self._on_disk and self._on_disk.arrivals and not os.path.lexists(self._path):
            raise Damaged("it has gone")
        # A commit can report an error and still land. Every save is harmless a second time.
        if self._on_disk is None or self.error:
            self._take(database.read(self.directory, may_roll_back=True))
        if batch and self._on_disk:
            with database.transaction(self.directory) as db:
                saved = ledger.write(db, batch, self._on_disk)
            self._take(saved, batch)
        elif not database.can_write(self.directory):
            raise StorageError(READ_ONLY, "no write access")
        self.error = None

    def _take(self, on_disk: Saved, written: Sequence[Save] = ()) -> None:
        """Adopt the state that is now on the disk, and drop the `written` saves from the queue."""
        with self._lock:
            done = set(map(id, written))
            self._waiting = [each for each in self._waiting if id(each) not in done]
            self._on_disk, self._saved = on_disk, reduce(Saved.after, self._waiting, on_disk)

    def _write_when_due(self) -> None:
        retry = FIRST_RETRY
        while True:
            with self._lock:
                is_behind = self._waiting or not self.has_read
                wait = retry if is_behind and not isinstance(self.error, NewerSchema) else None
                self._lock.wait_for(lambda: self._closing or self._write_due, wait)
                if self._closing:
                    return
            self.flush()
            retry = min(2 * retry, LONGEST_RETRY) if self.error else FIRST_RETRY


def _replaces(save: Save, earlier: Save) -> bool:
    if isinstance(save, SaveFact) and isinstance(earlier, SaveFact):
        return save.id == earlier.id
    return isinstance(save, SaveCheckpoint) and isinstance(earlier, SaveCheckpoint)
