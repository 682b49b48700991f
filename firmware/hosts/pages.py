"""The host whose seats are pages, wherever they are. It has no clock, socket or thread."""

from collections.abc import Callable, Sequence
from typing import Protocol

from firmware.app.effects import AppEvent, Choice, Output, Tell
from firmware.app.sounds import Tune
from firmware.hosts.backup_jobs import BackupJobs
from firmware.hosts.host import Host
from firmware.modes.start import Options
from firmware.page.feed import Sight
from firmware.page.inputs import Pick, Said, Touch
from firmware.storage.store import Store
from firmware.words import _
from game.play.verdicts import NEVER
from game.tables.moves import SEATS
from hal.events import Button, ButtonEvent, KeyEvent, PageEvent

_MOMENT = 1e-6  # equal stamps go by a toss, and a seat's own presses must keep their order


class Pages(Protocol):
    """Receives each seat's screens and tunes, to pass on to its page."""

    def show(self, seat: int, sight: Sight) -> None: ...

    def play(self, seat: int, tune: Tune) -> None: ...


class PageHost(Host):
    """Turns what pages say into events, and shows each page its seat's screens."""

    def __init__(
        self,
        pages: Pages,
        wake: Callable[[], object],
        store: Store,
        options: Options,
        now: float,
        keep_record: Callable[[str], None] | None = None,
        backups: BackupJobs | None = None,
    ) -> None:
        self._pages = pages
        self._wake = wake
        self._now = now
        self._held: set[tuple[int, Button]] = set()
        self._stamps = [-NEVER, -NEVER]
        self._last_seat = 0
        super().__init__(store, options, now, keep_record, backups)

    def hear(self, seat: int, said: Said, at: float, now: float) -> None:
        """Act on what a page says. `at` is when it counts as done."""
        if events := self._events(seat, said, at):
            self._last_seat = seat
            self.turn(events, max(now, self._stamps[seat]))

    def let_go(self, seat: int, now: float) -> None:
        """Release what a page that has gone was holding."""
        for button in Button:
            self.hear(seat, Touch(button, False), now, now)

    def leave(self, seat: int, now: float) -> None:
        self.turn([PageEvent(seat, True)], now)
        self.let_go(seat, now)

    def come(self, seat: int, now: float, after_a_restart: bool = False) -> None:
        events: list[AppEvent] = [PageEvent(seat, False)]
        if after_a_restart:
            events.append(Tell(seat, _("Speedbox was restarted. Nothing was lost.")))
        self.turn(events, now)

    def turn(self, events: Sequence[AppEvent], now: float) -> None:
        super().turn(events, max(now, self._now))

    def present(self, output: Output, now: float) -> float:
        due, (own, box) = output.deadline, output.languages
        for seat in (self._last_seat, 1 - self._last_seat):  # whoever pressed is waiting
            deaf_until = self.app.deaf_until(seat)
            if deaf := now < deaf_until:
                due = min(due, deaf_until)
            screen, tag, news = output.screens[seat], output.tags[seat], output.news[seat]
            self._pages.show(seat, Sight(screen, tag, news, own[seat], box, deaf))
        for seat in SEATS:
            if tune := output.seat_tunes.get(seat, output.tune):
                self._pages.play(seat, tune)
        return due

    def wake(self) -> None:
        self._wake()

    def _events(self, seat: int, said: Said, at: float) -> list[AppEvent]:
        if isinstance(said, Pick):
            return [Choice(seat, said.action, self._stamp(seat, at), said.tag, said.value)]
        if not isinstance(said, Touch):
            return [KeyEvent(seat, said, self._stamp(seat, at))]
        events: list[AppEvent] = []
        if (switch := (seat, said.button)) in self._held:  # even a press: its release was lost
            self._held.remove(switch)
            events.append(ButtonEvent(*switch, False, self._stamp(seat, at)))
        if said.down:
            self._held.add(switch)
            events.append(ButtonEvent(*switch, True, self._stamp(seat, at), said.onto))
        return events

    def _stamp(self, seat: int, at: float) -> float:
        """Stamp a seat's input with `at`, or just after its last input if that is later."""
        self._stamps[seat] = max(at, self._stamps[seat] + _MOMENT)
        return self._stamps[seat]
