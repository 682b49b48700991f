"""A box's backups: finding, writing and restoring them. Every method may wait for the disk."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import wraps
from pathlib import Path
from sqlite3 import Connection
from typing import ParamSpec, TypeVar
from zlib import crc32

from firmware.storage import database, ledger
from firmware.storage.backups import backup_file, merge, undo
from firmware.storage.backups.backup_file import LARGEST, TOO_LARGE, BadBackup, ClosedBackup
from firmware.storage.backups.news import (
    ANSWERED,
    BACKUP_NAME,
    COVERED,
    OWN,
    Answers,
    BackupNews,
    Outcome,
    state_of,
)
from firmware.storage.errors import StorageError, as_storage_error
from firmware.storage.files import make_directory, put_in_place
from firmware.storage.location import SLOTS
from firmware.storage.saves import Counts, SaveSettings
from firmware.storage.settings_table import set_settings
from firmware.storage.store import Store
from firmware.words import Message, _

P = ParamSpec("P")
T = TypeVar("T")

HAND_OVER_WITHIN = 20.0
_LOOK_EVERY = 0.1
SLOTS_TAKEN = _("Automatic backups wait: the old ones have scores that are not here. See Restore.")


def _reporting_failure(method: Callable[P, T]) -> Callable[P, T | BackupNews]:
    @wraps(method)
    def reporting(*args: P.args, **kwargs: P.kwargs) -> T | BackupNews:
        try:
            with as_storage_error():
                return method(*args, **kwargs)
        except StorageError as error:
            return _failed(error.reason)

    return reporting


class Backups:
    """Decides which of a box's backups to restore or overwrite, and does it."""

    def __init__(self, store: Store, outbox: Path | None = None) -> None:
        """With an `outbox`, another program moves each file from there to the backup folder."""
        self._store = store
        self._folder = store.backup_folder
        self._outbox = outbox

    @_reporting_failure
    def at_start(self) -> BackupNews | None:
        """Look for new backups as the box starts, and return any news for the players.

        A box with no results restores what it finds, unless a person must answer a question first.
        """
        if not self._store.has_read:  # it only looks empty, and could not keep an answer
            return None
        known = self._noted(OWN) + self._noted(ANSWERED)
        new = [path for path in self._files() if backup_file.mark(path) not in known]
        if not new:
            return None
        is_empty, before, taken, news = self._is_empty(), self._counts(), False, []
        for path in new:
            found, survey = self._examine(path)
            if survey is None:
                if path.name not in SLOTS and found.mark not in known:  # a slot may be torn
                    news.append(found)
            elif is_empty and not _asks(found, Answers()) and (survey.lacking or not taken):
                self._add(path, survey, Answers())
                taken = True
            elif survey.lacking or survey.preferences:
                news.append(found)
            else:
                self._answer(found.mark)
        if taken:
            return BackupNews(Outcome.RESTORED, holds=self._counts().beyond(before))
        return next(iter(news), None)

    @_reporting_failure
    def find(self) -> BackupNews:
        """Find the backups that would add something, and offer the one that adds most first."""
        examined = [self._examine(path) for path in self._files()]
        found = [news for news, survey in examined if survey and survey.adds]
        found.sort(key=lambda news: -news.holds.hands - news.holds.sprints)
        second_slot = [news for news in found if news.name in SLOTS][1:]
        offers: dict[Counts, BackupNews] = {}
        for news in found:
            if news not in second_slot:
                offers.setdefault(news.holds, news)
        if offers:
            best, *others = offers.values()
            return best._replace(others=tuple(others))
        refused = (news for news, survey in examined if not survey and news.name not in SLOTS)
        is_any_sound = any(survey for _, survey in examined)
        return next(refused, BackupNews(Outcome.NOTHING_NEW if is_any_sound else Outcome.ABSENT))

    @_reporting_failure
    def restore(self, mark: str, answers: Answers) -> BackupNews:
        for path in self._files():
            if backup_file.mark(path) == mark:
                return self.restore_file(path, answers)
        return _failed(_("The backup has changed since you were asked."))

    def restore_file(self, path: Path, answers: Answers) -> BackupNews:
        """Add a backup's contents to the box. Raises StorageError.

        An outcome of FOUND means that a person must answer more questions, and nothing has changed.
        """
        found, survey = self._examine(path, answers.is_copy)
        if survey is None or _asks(found, answers):
            return found
        before = self._counts()
        if survey.adds or self._is_empty():  # an empty box takes its settings too
            self._add(path, survey, answers)
        outcome = Outcome.RESTORED if survey.adds else Outcome.NOTHING_NEW
        return found._replace(outcome=outcome, holds=self._counts().beyond(before))

    def _add(self, path: Path, survey: merge.Survey, answers: Answers) -> None:
        answered = self._answered_with(backup_file.mark(path))
        with self._store.changing() as db, backup_file.opened(path) as backup:
            merge.restore(backup, db, survey, answers)
            set_settings(db, answered)

    @_reporting_failure
    def preview_undo(self) -> BackupNews:
        with self._store.changing() as db:
            return BackupNews(Outcome.UNDOABLE, holds=undo.preview(db))

    @_reporting_failure
    def undo(self) -> BackupNews:
        with self._store.changing() as db:
            return BackupNews(Outcome.UNDONE, holds=undo.undo(db))

    @_reporting_failure
    def write(self, over: str | None) -> BackupNews:
        """Write the backup that a person asked for, unless the old one holds something more.

        `over` is the fingerprint of a damaged file that they have agreed to overwrite.
        """
        path = self._folder / BACKUP_NAME
        with self._draft() as (draft, db):
            obstacle = self._obstacle(path, db)
            if obstacle and (obstacle.outcome, obstacle.mark) != (Outcome.REPLACEABLE, over):
                return obstacle
            return self._deliver(draft, db, path)

    def write_automatically(self) -> BackupNews:
        news = self._write_a_slot()
        if news.outcome is Outcome.IN_THE_WAY:
            self._store.warn(SLOTS_TAKEN)
        elif news.outcome is Outcome.FAILED and not self._store.error:
            self._store.warn(_("The automatic backup failed. {reason}", reason=news.reason))
        return news

    @_reporting_failure
    def _write_a_slot(self) -> BackupNews:
        """Write an automatic backup to one of the two slots.

        It takes a damaged or unused slot, or else the older one, so that a good backup is always
        left.
        """
        state = state_of(self._store.saved)
        with self._draft() as (draft, db):
            free: list[Path] = []
            for path in sorted((self._folder / name for name in SLOTS), key=backup_file.serial):
                obstacle = self._obstacle(path, db)
                if obstacle is None or obstacle.outcome is Outcome.REPLACEABLE:
                    free.insert(0 if obstacle else len(free), path)
            if not free:
                return BackupNews(Outcome.IN_THE_WAY, SLOTS[0])
            news = self._deliver(draft, db, free[0])
        if news.outcome is Outcome.WRITTEN:
            self._store.save([SaveSettings({COVERED: state})])
        return news

    def _obstacle(self, path: Path, draft: Connection) -> BackupNews | None:
        """Say why the draft may not replace that file, or return None if it may."""
        if backup_file.is_unused(path):
            return None
        try:
            found, survey = self._survey(path, draft)
        except ClosedBackup as flaw:
            return _refused(path, flaw)._replace(outcome=Outcome.FAILED)
        except BadBackup as flaw:
            return _refused(path, flaw)._replace(outcome=Outcome.REPLACEABLE)
        return found._replace(outcome=Outcome.IN_THE_WAY) if survey.lacking else None

    @contextmanager
    def _draft(self) -> Iterator[tuple[Path, Connection]]:
        store, draft = self._store, (self._outbox or self._folder) / ".speedbox-draft"
        store.flush()
        if error := store.check() or (None if store.has_read else store.error):
            raise error
        make_directory(draft.parent)
        unsaved = store.unsaved if store.error else ()
        with backup_file.drafted(draft, store.directory, self._folder, unsaved) as db:
            yield draft, db

    def _deliver(self, draft: Path, db: Connection, path: Path) -> BackupNews:
        """Put a finished draft in place as the backup at `path`, by way of any outbox."""
        holds = Counts.of(ledger.read(db).standings)
        db.close()
        if draft.stat().st_size > LARGEST:
            return _failed(_(TOO_LARGE, name=database.FILE_NAME))
        whole = backup_file.mark(draft, LARGEST)
        self._answer(backup_file.mark(draft))  # first, as the power may go at any point
        outgoing = self._outbox / path.name if self._outbox else path
        put_in_place(draft, outgoing)
        if self._outbox and not _is_handed_over(outgoing, path, whole):
            return _failed(_("{name} did not reach the boot partition.", name=path.name))
        return BackupNews(Outcome.WRITTEN, path.name, holds=holds)

    def _examine(
        self, path: Path, is_copy: bool | None = None
    ) -> tuple[BackupNews, merge.Survey | None]:
        """Work out what a file would add to this box. The survey is None if it is unreadable."""
        self._store.flush()
        try:
            with database.opened_or_empty(self._store.directory) as db:
                return self._survey(path, db, is_copy)
        except BadBackup as flaw:
            return _refused(path, flaw), None

    def _survey(
        self, path: Path, ours: Connection, is_copy: bool | None = None
    ) -> tuple[BackupNews, merge.Survey]:
        backup_file.verify(path)
        mark = backup_file.mark(path)
        with backup_file.opened(path) as theirs:
            survey = merge.survey(theirs, ours, is_copy, is_own=mark in self._noted(OWN))
        found = BackupNews(Outcome.FOUND, path.name, mark, survey.brings)
        return found._replace(may_overlap=survey.may_overlap, namesakes=survey.namesakes), survey

    def _files(self) -> list[Path]:
        files = backup_file.newest_first(self._folder)
        return [path for path in files if not (path.name in SLOTS and backup_file.is_unused(path))]

    def _is_empty(self) -> bool:
        with database.opened_or_empty(self._store.directory) as db:
            return not merge.has_results(db)

    def _counts(self) -> Counts:
        return Counts.of(self._store.saved.standings)

    def _noted(self, note: str) -> list[str]:
        """Return the fingerprints that one of the backup settings lists."""
        return str(self._store.saved.settings.get(note, "")).split()

    def _answered_with(self, mark: str) -> dict[str, str]:
        """Return the ANSWERED setting with this fingerprint added, and those of lost files gone."""
        present = tuple(map(backup_file.mark, self._files()))
        kept = {each for each in self._noted(ANSWERED) if each.startswith(present)}
        return {ANSWERED: " ".join(sorted({*kept, mark}))}

    def _answer(self, mark: str) -> None:
        """Remember not to mention the file with this fingerprint again."""
        self._store.save([SaveSettings(self._answered_with(mark))])
        self._store.flush()


def _asks(found: BackupNews, answers: Answers) -> bool:
    """Say whether a person must decide something before the file is restored."""
    if found.may_overlap and answers.is_copy is None:
        return True
    return bool(found.namesakes) and answers.apart is None


def _failed(reason: Message) -> BackupNews:
    return BackupNews(Outcome.FAILED, reason=reason)


def _refused(path: Path, flaw: BadBackup) -> BackupNews:
    """Describe a backup that cannot be read.

    Its mark includes the flaw, so that the file is looked at afresh once an upgrade can read it.
    """
    mark = f"{backup_file.mark(path)}-{crc32(flaw.reason.source.encode()):08x}"
    return BackupNews(Outcome.REFUSED, path.name, mark, reason=flaw.reason)


def _is_handed_over(outgoing: Path, path: Path, whole: str) -> bool:
    """Wait for the file to move from the outbox to `path`, and say whether it did."""
    give_up_at = time.monotonic() + HAND_OVER_WITHIN
    while time.monotonic() < give_up_at:
        if not os.path.lexists(outgoing) and backup_file.mark(path, LARGEST) == whole:
            return True
        time.sleep(_LOOK_EVERY)
    with suppress(OSError):  # or it could replace another backup at a later start
        outgoing.unlink()
    return False
