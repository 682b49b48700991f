"""The main loop of a board with panels: it sleeps until a press or a deadline, and draws."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from threading import Thread

from firmware.app.effects import (
    Command,
    KeepFindings,
    LightPanels,
    Output,
    PowerOff,
    PowerOffRefused,
    ReadBoard,
    Readings,
    RestartPanels,
    Tell,
    TryWiring,
    WriteReport,
)
from firmware.config import Config
from firmware.config.learnt import Learnt
from firmware.hosts.backup_jobs import BackupJobs
from firmware.hosts.box.systemd import Notifier
from firmware.hosts.box.wired import wired_as, write_report
from firmware.hosts.host import Host
from firmware.modes.start import Options
from firmware.panel.news import with_news
from firmware.panel.render import Picture, language_for
from firmware.storage.store import Store
from firmware.words import Text, _
from game.play.verdicts import NEVER
from game.tables.moves import SEATS
from hal.board import Board, SharedScreen
from hal.events import Button, Event, PanelEvent, Signal

log = logging.getLogger(__name__)


class MainLoop(Host):
    """Hosts the app on a board: it waits for presses, draws the panels and plays the tunes."""

    def __init__(
        self,
        board: Board,
        store: Store,
        options: Options,
        keep_record: Callable[[str], None] | None = None,
        power_off: Callable[[], Text | None] | None = None,
        backups: BackupJobs | None = None,
        learnt: Learnt | None = None,
    ) -> None:
        """`power_off` returns why it failed. Without one, shutting down only quits.

        Without `learnt`, what the wiring check finds lasts for this run.
        """
        self._board = board
        self._learnt = learnt or Learnt(Config(board.wiring), None)
        options = options._replace(wired=wired_as(self._learnt))
        self._desktop = None
        if isinstance(board, SharedScreen):
            from firmware.hosts.box.desktop import Desktop  # a box starts sooner without it

            self._desktop = Desktop(board)
        self._power_off = power_off
        self._notifier = Notifier()
        self._pictures = Picture(), Picture()
        super().__init__(store, options, board.now(), keep_record, backups)
        self._ready_at = board.now()
        self._notifier.feed(board.now())

    def run(self) -> None:
        self._notifier.ready()
        self.run_until_quit()
        self._notifier.stopping()
        self.stop()

    def run_until_quit(self) -> None:
        events: Sequence[Event] = ()
        while Signal.QUIT not in events:
            feed = self._notifier.deadline
            deadline = self.deadline if feed is None else min(self.deadline, feed)
            events = self._board.wait(None if deadline == NEVER else deadline)
            for event in events:
                if isinstance(event, PanelEvent):
                    state = "back" if event.working else "lost"
                    log.warning("seat %d's panel is %s", event.seat + 1, state)
            now = self._board.now()
            self.turn(self._desktop.inputs(events) if self._desktop else events, now)
            self._notifier.feed(now)

    def present(self, output: Output, now: float) -> float:
        first, second = self._pictures
        one, two = language_for(output.languages, 0), language_for(output.languages, 1)
        frames = first.draw(output.screens[0], one), second.draw(output.screens[1], two)
        if any(news := output.news):
            frames = (
                with_news(frames[0], output.screens[0], news[0], one),
                with_news(frames[1], output.screens[1], news[1], two),
            )
        self._board.show(frames, output.pressed_at)
        if self._desktop:
            self._desktop.present(output)
        if output.tune:
            self._board.play(output.tune)
        return min(output.deadline, now + min(first.redraw_after(), second.redraw_after()))

    def wake(self) -> None:
        self._board.post(Signal.WAKE)

    def obey(self, command: Command) -> None:
        board = self._board
        if self._desktop:
            self._desktop.note(command)
        match command:
            case LightPanels(contrast, awake):
                board.set_contrast(contrast)
                board.set_awake(awake)
            case RestartPanels():
                board.reinitialise()
            case ReadBoard():
                self._answers.put(self._readings())
            case TryWiring(wiring):
                board.rewire(wiring)
            case KeepFindings(findings):
                with self._telling_of_failure():
                    self._learnt.keep(findings)
                self._answers.put(wired_as(self._learnt))
            case WriteReport():
                with self._telling_of_failure():
                    write_report(self._learnt, self._readings(), self._ready_at)
            case PowerOff():
                if self._power_off is None:
                    board.post(Signal.QUIT)
                else:
                    Thread(target=self._ask_to_power_off, name="power-off", daemon=True).start()
            case _:
                super().obey(command)

    def _readings(self) -> Readings:
        buttons = [[self._board.health(seat, button) for button in Button] for seat in SEATS]
        return Readings(buttons, self._board.latencies())

    @contextmanager
    def _telling_of_failure(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            log.warning("cannot write what the wiring check found: %s", error)
            for seat in SEATS:
                self._answers.put(Tell(seat, _("The check could not be saved")))

    def _ask_to_power_off(self) -> None:
        if self._power_off and (reason := self._power_off()):
            self.answer(PowerOffRefused(reason))
