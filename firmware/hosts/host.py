"""What every host does round a step of the app: saves, backups, and the answers to them.

It never waits, and knows no board, pixel or page.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from queue import SimpleQueue
from typing import NamedTuple

from firmware.app.effects import (
    AppEvent,
    BackUp,
    Command,
    FindBackup,
    Output,
    Restore,
    UndoRestore,
    WriteRecord,
)
from firmware.hosts.backup_jobs import BackupJobs
from firmware.modes.start import Options, start
from firmware.storage.saves import SaveCheckpoint
from firmware.storage.store import Store
from hal.events import Signal


class Run(NamedTuple):
    """Holds what a host is made with."""

    store: Store
    options: Options
    keep_record: Callable[[str], None] | None


class Host(ABC):
    """Call `turn` at each event and at `deadline`, from one thread. Making one is a first turn."""

    def __init__(
        self,
        store: Store,
        options: Options,
        now: float,
        keep_record: Callable[[str], None] | None = None,
        backups: BackupJobs | None = None,
    ) -> None:
        self._store = store
        self._keep_record = keep_record
        self._answers: SimpleQueue[AppEvent] = SimpleQueue()
        self._backups = backups or BackupJobs(store)
        found = self._backups.at_start()  # first, as it may restore what the app starts from
        self.app = start(store.saved, options, now, found)
        self._backups.begin(now)
        self.turn([], now)

    @abstractmethod
    def present(self, output: Output, now: float) -> float:
        """Show the screens and play the tunes. Returns when the app must next be stepped."""

    @abstractmethod
    def wake(self) -> None:
        """Bring about a turn with `Signal.WAKE`. Any thread may call it."""

    def turn(self, events: Sequence[AppEvent], now: float) -> None:
        """Step the app with these events and any answers, and carry out what it asks."""
        self._now = now
        if Signal.WAKE in events:  # the store has news
            self._answers.put(self._store.saved)
        if not self._answers.empty():
            events = [*self._take_answers(), *events]
        due = self._carry_out(self.app.step(events, now))
        # At the same `now`: a press made since then is still waiting, and comes before any timer.
        while not self._answers.empty():
            due = self._carry_out(self.app.step(self._take_answers(), now))
        if now >= self._backups.deadline:
            self._backups.advance(now, self.app.is_racing)
        self.deadline = min(due, self._backups.deadline)

    def stop(self) -> None:
        self._carry_out(self.app.stop())
        self._backups.stop()

    def obey(self, command: Command) -> None:
        """Carry out one of the app's commands. A subclass adds those for its own devices."""
        match command:
            case WriteRecord(text) if self._keep_record:
                self._keep_record(text)
            case BackUp() | FindBackup() | Restore() | UndoRestore():
                self._backups.put_off(self._now)
                self._backups.obey(command, self.answer)

    def answer(self, news: AppEvent) -> None:
        """Tell the app how a slow job ended. Any thread may call it."""
        self._answers.put(self._store.saved)
        self._answers.put(news)
        self.wake()

    def _take_answers(self) -> list[AppEvent]:
        return [self._answers.get() for _ in range(self._answers.qsize())]

    def _carry_out(self, output: Output) -> float:
        """Obey, show and save a step's output. Return when the app must next be stepped."""
        for command in output.commands:
            self.obey(command)
        self.screens = output.screens
        due = self.present(output, self._now)
        if output.saves:
            self._store.save(output.saves)
            self._backups.put_off(self._now)
            only_checkpoints = all(isinstance(save, SaveCheckpoint) for save in output.saves)
            if not (only_checkpoints and self.app.is_racing):  # which would cost a step
                self._answers.put(self._store.saved)
        return due
