"""Backups as files that a person downloads and picks. A browser has no folder to keep them in."""

import re
from collections.abc import Callable
from pathlib import Path

from firmware.app.effects import BackupCommand, Restore
from firmware.hosts.backup_jobs import BackupJobs
from firmware.storage.backups.news import BACKUP_NAME, Answers, BackupNews, Outcome
from firmware.storage.backups.policy import Backups
from firmware.storage.errors import StorageError
from firmware.storage.store import Store

_LONGEST_NAME = 60


def _at_once(job: Callable[[], object]) -> None:
    job()


class BrowserBackups(BackupJobs):
    """Makes and adds backups on request. It makes none by itself: they would go with the scores."""

    def __init__(self, store: Store, inbox: Path) -> None:
        super().__init__(store, {}, _at_once)
        self._picked = inbox / BACKUP_NAME
        inbox.mkdir(parents=True, exist_ok=True)

    def make(self) -> tuple[BackupNews, bytes]:
        """Make a backup, and return its news and its bytes. The bytes are empty if it failed."""
        news, path = Backups(self._store).write(None), self._store.backup_folder / BACKUP_NAME
        content = path.read_bytes() if news.outcome is Outcome.WRITTEN else b""
        path.unlink(missing_ok=True)
        return news, content

    def add(self, name: str, content: bytes) -> BackupNews:
        """Restore a picked file. If the outcome is FOUND, a `Restore` must bring answers."""
        self._picked.unlink(missing_ok=True)
        name = re.sub(r"[^\w .()+-]", "_", name)[-_LONGEST_NAME:].strip(". ")
        self._picked = self._picked.with_name(name or BACKUP_NAME)
        self._picked.write_bytes(content)
        return self._restore(Answers())

    def _carry_out(self, command: BackupCommand) -> BackupNews:
        if isinstance(command, Restore):
            return self._restore(command.answers)
        return super()._carry_out(command)

    def _restore(self, answers: Answers) -> BackupNews:
        try:
            return Backups(self._store).restore_file(self._picked, answers)
        except StorageError as error:
            return BackupNews(Outcome.FAILED, reason=error.reason)

    def _is_due(self) -> bool:
        return False
