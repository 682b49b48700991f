"""The saved state as the main loop uses it: answers from memory, and writes in the background."""

import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from enum import Enum
from pathlib import Path

from firmware.storage import database
from firmware.storage.location import lost_at_reboot_on_a_pi
from firmware.storage.scores import GameScores, HandResult
from firmware.storage.state import Changes, Settings, Totals
from firmware.storage.trouble import READ_ONLY, Damaged, NewerSchema, Trouble

SET_ASIDE = "The saved scores were damaged, and have been set aside."
VOLATILE = "Scores will be lost at reboot. Run speedbox doctor."


class SaveStatus(Enum):
    SAVED = "saved"  # everything so far would survive a power cut
    SAVING = "saving"
    FAILED = "failed"  # kept in memory; the next save tries again


class Store:
    """Never raises for disk trouble: see `status` and `notice`. Only opening and closing block."""

    def __init__(
        self,
        directory: Path,
        on_change: Callable[[], None] = lambda: None,
        *,
        threaded: bool = True,
    ) -> None:
        self.settings: Settings = {}
        self.last_record: str | None = None
        self.status = SaveStatus.SAVED
        self._directory = directory.absolute()
        self._on_change = on_change
        self._trouble: str | None = None
        self._warning = VOLATILE if lost_at_reboot_on_a_pi(self._directory) else None
        self._newer_schema: int | None = None

        # The state is the sum of these three. A failed batch is retried as it is, so that its
        # token still stands for its contents.
        self._saved = Totals()
        self._writing: Changes | None = None
        self._queued: Changes | None = None
        self._lock = threading.Condition()  # never held while the disk is in use
        self._write_due = False
        self._closing = False

        self._load()
        self._writer: threading.Thread | None = None
        if threaded:
            self._writer = threading.Thread(target=self._write_when_due, name="store", daemon=True)
            self._writer.start()

    @property
    def notice(self) -> str | None:
        """A short text for the panel."""
        return self._trouble or self._warning

    def scores(self, game: str) -> GameScores:
        with self._lock:
            scores = GameScores() + self._saved.scores.get(game, GameScores())
            for changes in filter(None, (self._writing, self._queued)):
                scores = changes.applied_to(scores, game)
        return scores

    def save_settings(self, settings: Mapping[str, str | int | bool]) -> None:
        """Replaces all of the settings."""
        with self._changing() as changes:
            changes.settings = dict(settings)
            self.settings = dict(settings)

    def save_hand(self, hand: HandResult) -> None:
        with self._changing() as changes:
            changes.add_hand(hand)
            self.last_record = hand.record

    def reset_scores(self) -> None:
        """Forgets scores and records, and keeps the settings."""
        with self._changing() as changes:
            changes.reset_scores()
            self.last_record = None

    def close(self) -> None:
        """Waits for the writer, then gives anything unsaved one more try."""
        with self._lock:
            self._closing = True
            self._lock.notify()
        if self._writer:
            self._writer.join()
            self._writer = None
        if self.status is not SaveStatus.SAVED:
            self._write_everything()

    def _load(self) -> None:
        try:
            try:
                self._saved, hands = database.read(self._directory, may_roll_back=True)
            except Damaged:
                self._set_aside()
                return
        except Trouble as trouble:
            self._note(trouble)
            return
        self.settings = dict(self._saved.settings)
        self.last_record = hands[0].record if hands else None
        if not database.can_write(self._directory):
            self._trouble = READ_ONLY

    @contextmanager
    def _changing(self) -> Iterator[Changes]:
        with self._lock:
            self._queued = self._queued or Changes()
            yield self._queued
            self.status = SaveStatus.SAVING
            self._write_due = True
            self._lock.notify()
        if self._writer is None:
            self._write_everything()

    def _write_when_due(self) -> None:
        while True:
            with self._lock:
                self._lock.wait_for(lambda: self._closing or self._write_due)
                if self._closing:
                    return
            self._write_everything()

    def _write_everything(self) -> None:
        try:
            while changes := self._next_batch():
                totals = self._commit(changes)
                with self._lock:
                    self._saved, self._writing, self._trouble = totals, None, None
        except Trouble as trouble:
            with self._lock:
                self._note(trouble)
                # A save that came during this attempt gets an attempt of its own.
                self.status = SaveStatus.SAVING if self._write_due else SaveStatus.FAILED
        self._on_change()

    def _next_batch(self) -> Changes | None:
        with self._lock:
            self._write_due = False
            if self._writing is None:
                self._writing, self._queued = self._queued, None
            if self._writing is None:
                self.status = SaveStatus.SAVED
            return self._writing

    def _commit(self, changes: Changes) -> Totals:
        if self._newer_schema:  # even opening it to write could change it
            raise NewerSchema(self._newer_schema)
        try:
            return database.commit(self._directory, changes, self._saved)
        except Damaged:
            self._set_aside()
            return database.commit(self._directory, changes, self._saved)

    def _set_aside(self) -> None:
        database.set_aside(self._directory)
        self._warning = SET_ASIDE

    def _note(self, trouble: Trouble) -> None:
        self._trouble = trouble.notice
        if isinstance(trouble, NewerSchema):
            self._newer_schema = trouble.version
