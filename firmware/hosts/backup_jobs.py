"""Runs backups, restores and checks off the main loop: when asked, and when play is quiet."""

import logging
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from threading import Lock, Thread
from typing import TYPE_CHECKING

from firmware.app.effects import BackUp, BackupCommand, FindBackup, Restore, UndoRestore
from firmware.storage.backups.news import COVERED, BackupNews, Outcome, state_of
from firmware.storage.location import backups_in
from firmware.storage.store import Store
from firmware.words import _
from game.play.verdicts import NEVER

if TYPE_CHECKING:
    from firmware.storage.backups.policy import Backups

log = logging.getLogger(__name__)

CHECK_AFTER = 3.0  # seconds from the start
QUIET_FOR = 15.0  # seconds with no save
# A backup rewrites the whole ledger, so a large one is written less often, to spare the card.
GAP_PER_FACT = 0.01


def _on_a_thread(job: Callable[[], object]) -> None:
    Thread(target=job, name="backup", daemon=True).start()


class BackupJobs:
    """Decides when to check and back up, and runs one such job at a time."""

    def __init__(
        self,
        store: Store,
        environment: Mapping[str, str] = os.environ,
        run: Callable[[Callable[[], object]], None] = _on_a_thread,
    ) -> None:
        outbox = environment.get("SPEEDBOX_BACKUP_OUTBOX")
        self._store = store
        self._on_card = store.backup_folder != store.directory
        self._outbox = Path(outbox) if self._on_card and outbox else None
        self._run = run
        self._one_at_a_time = Lock()
        self._check_at = self._quiet_at = NEVER
        self._not_before = -NEVER

    @property
    def deadline(self) -> float:
        return min(self._check_at, self._quiet_at)

    def at_start(self) -> BackupNews | None:
        if not backups_in(self._store.backup_folder):
            return None
        news = self._backups().at_start()
        return news and self._told(news)

    def begin(self, now: float) -> None:
        self._check_at = now + CHECK_AFTER
        self.put_off(now)

    def put_off(self, now: float) -> None:
        """Delay the automatic backup, since something has been saved or is about to be."""
        self._quiet_at = max(now + QUIET_FOR, self._not_before)

    def advance(self, now: float, in_a_race: bool) -> None:
        if now >= self._check_at:
            self._check_at = NEVER
            self._run(self._store.check)
        if now < self._quiet_at:
            return
        self._quiet_at = NEVER
        if in_a_race:
            self.put_off(now)
        elif self._is_due():
            self._not_before = now + GAP_PER_FACT * self._store.saved.arrivals
            self._run(self._back_up)

    def stop(self) -> None:
        """Write any backup that is due, as the program stops.

        With an outbox it waits for the next start, since the program that moves it is stopping too.
        """
        if not self._outbox:
            self._back_up()

    def obey(self, command: BackupCommand, answer: Callable[[BackupNews], None]) -> None:
        def job() -> None:
            news = BackupNews(Outcome.FAILED, reason=_("Something went wrong."))
            try:
                with self._one_at_a_time:
                    news = self._carry_out(command)
            finally:  # the screen waits for an answer
                answer(self._told(news))

        self._run(job)

    def _carry_out(self, command: BackupCommand) -> BackupNews:
        match command:
            case BackUp(over):
                return self._backups().write(over)
            case FindBackup():
                return self._backups().find()
            case Restore(mark, answers):
                return self._backups().restore(mark, answers)
            case UndoRestore(is_preview=True):
                return self._backups().preview_undo()
            case _:
                return self._backups().undo()

    def _is_due(self) -> bool:
        saved = self._store.saved
        has_results = bool(saved.recent or saved.standings.totals.scores or saved.removals)
        return has_results and saved.settings.get(COVERED) != state_of(saved)

    def _back_up(self) -> None:
        with self._one_at_a_time:
            if self._is_due():
                self._told(self._backups().write_automatically())

    def _backups(self) -> "Backups":
        from firmware.storage.backups.policy import (
            Backups,  # a start with no backup does without it
        )

        return Backups(self._store, self._outbox)

    def _told(self, news: BackupNews) -> BackupNews:
        if self._on_card:  # for the journal. It would scribble over the emulator's terminal
            outcome = news.outcome.name.lower()
            log.warning("backup %s: %s (%s)", outcome, news.reason or news.holds, news.name)
        return news._replace(on_card=self._on_card)
