"""The table: a second app on the host's device, with a seat for the host and one for a friend."""

import heapq
from collections.abc import Callable, Sequence
from functools import partial, reduce
from itertools import count
from pathlib import Path
from typing import Protocol

from firmware.app.effects import Command, LeaveTable
from firmware.app.features import DISTANT
from firmware.app.settings import LESSON_OFFERED, NO_HURRY, NUMBERS, PAGE_LANGUAGE, SEATED, SOUND
from firmware.hosts.pages import PageHost, Pages
from firmware.hosts.seating.limits import Goodbye
from firmware.hosts.seating.seats import Seats
from firmware.hosts.seating.visit import ACK, Caller, PageLine, Visit
from firmware.hosts.site.backups import BrowserBackups
from firmware.hosts.site.friends.hands import describe
from firmware.hosts.site.friends.kept import KeptTable
from firmware.hosts.site.friends.wire import Profile
from firmware.modes.distant.doorway import Doorway
from firmware.modes.start import Options
from firmware.storage.saves import Save, Saved, SaveFact
from firmware.storage.store import Store
from game.contest.result import HandResult
from game.ledger.facts import Naming
from game.play.verdicts import NEVER
from game.tables.moves import SEATS
from hal.keymap import DEFAULT_KEYS

HOST, FRIEND = SEATS
SETTLES_AFTER = 0.2  # seconds. Until then, a press at the same instant could change an ending
# After a touch, a browser runs no timer until its next frame, so a shorter wait would last longer.
SHORTEST_DELAY = 0.012
HANDS_KEPT = 2
_PEOPLE = "host", "friend"  # their ids at the table, which mean nothing outside it
_ANSWERED = '{"type":"screen"', '{"type":"status"'


class Owner(Protocol):
    """Hears what a table has to tell the host's end."""

    def show(self, message: str) -> None:
        """Show a message on the host's own seat."""

    def send_away(self, command: LeaveTable) -> None: ...

    def note_a_change(self) -> None: ...

    def share_hand(self, text: str) -> None: ...


class Agenda:
    """Timers for the seats. The script says what the time is, and calls back at `deadline`."""

    def __init__(self, now: float) -> None:
        self._now = now
        self._calls: list[tuple[float, int, Callable[[], None]]] = []
        self._order = count()

    @property
    def deadline(self) -> float:
        return self._calls[0][0] if self._calls else NEVER

    def now(self) -> float:
        return self._now

    def call_at(self, at: float, action: Callable[[], None]) -> None:
        heapq.heappush(self._calls, (at, next(self._order), action))

    def run(self, now: float) -> None:
        self._now = max(self._now, now)
        while self.deadline <= self._now:
            heapq.heappop(self._calls)[2]()


class DistantTable:
    """Runs the app behind the same seats as `serve`. The host's is one with no round trip."""

    def __init__(
        self, kept: KeptTable, owner: Owner, folder: Path, now: float, seed: int | None
    ) -> None:
        self.agenda = Agenda(now)
        self._kept = kept
        self._owner = owner
        self._unsettled: set[str] = set(kept.hands)
        self._store = _Memory(folder, Saved(kept.settings, kept.checkpoint), self._keep)
        self._store.save([SEATED[seat].set_to(_PEOPLE[seat]) for seat in SEATS])
        options = Options(seed, has=DISTANT, home=Doorway)
        start = partial(_TableHost, self._store, options, now, owner.send_away)
        self._seats = Seats(start, self.agenda, DEFAULT_KEYS, SHORTEST_DELAY)
        self.app = self._seats.host.app
        for seat in SEATS:
            self._seats.host.leave(seat, now)
        self._visits: dict[int, Visit] = {}
        self._settle()

    def introduce(self, seat: int, profile: Profile) -> None:
        context, person = self.app.context, _PEOPLE[seat]
        saves: list[Save] = [context.sound_settings(seat).set_to(SOUND, profile.sound)]
        # Someone with no name plays as the seat's guest.
        for own in (context.preferences(person), context.preferences(None, seat)):
            saves += [
                own.set_to(PAGE_LANGUAGE, profile.language),
                own.set_to(NUMBERS, profile.numbers),
                own.set_to(NO_HURRY, profile.no_hurry),
                *(own.set_to(LESSON_OFFERED[game], True) for game in profile.knows),
            ]
        if profile.name and profile.name != context.standings.notes.given_name(person):
            saves.append(context.new_fact(Naming(person, profile.name)))
        self._store.save(saves)
        self._seats.wake()

    def seat_the_host(self) -> None:
        self.seat(HOST, _OwnLine(self))

    def seat(self, seat: int, line: PageLine) -> None:
        self._visits[seat] = self._seats.visit(seat, line, Caller())
        self._seats.arrive(seat, self._visits[seat])

    def unseat(self, seat: int) -> None:
        self._seats.leave(seat, self._visits.pop(seat))

    def is_seated(self, seat: int) -> bool:
        return seat in self._visits and not self._visits[seat].is_over

    def hear(self, seat: int, message: str) -> None:
        if seat in self._visits:
            self._seats.hear(seat, self._visits[seat], message)

    def show_the_host(self, message: str) -> None:
        self._owner.show(message)
        if message.startswith(_ANSWERED):
            self.agenda.call_at(self.agenda.now(), partial(self.hear, HOST, ACK))

    def settled_hands(self) -> list[str]:
        return [text for id, text in self._kept.hands.items() if id not in self._unsettled]

    def stop(self) -> None:
        self._seats.host.stop()
        self._settle()

    def _keep(self, saved: Saved, saves: Sequence[Save]) -> None:
        kept = self._kept
        kept.settings, kept.checkpoint = dict(saved.settings), saved.checkpoint
        for save in saves:
            match save:
                case SaveFact(id, HandResult() as result, str(record)):
                    hands = {**kept.hands, id: describe(result, record)}
                    kept.hands = dict(list(hands.items())[-HANDS_KEPT:])
                    self._unsettled.add(id)
                    self.agenda.call_at(self.agenda.now() + SETTLES_AFTER, self._settle)
                case SaveFact(id, None):
                    kept.hands.pop(id, None)
        self._owner.note_a_change()

    def _settle(self) -> None:
        """Share the finished hands that a late press can no longer change."""
        unsettled, self._unsettled = self._unsettled, set()
        for id, text in self._kept.hands.items():
            if id in unsettled:
                self._owner.share_hand(text)


class _OwnLine:
    """Connects the host's own seat, as if to a page that answers at once."""

    def __init__(self, table: DistantTable) -> None:
        self.send = table.show_the_host

    def close(self, why: Goodbye) -> None:
        """Do nothing. The host's end notices that the visit is over, and takes the seat again."""


class _Memory(Store):
    """Stands in for a store, with no disk. It passes on each batch of saves and their result."""

    def __init__(
        self, folder: Path, saved: Saved, keep: Callable[[Saved, Sequence[Save]], None]
    ) -> None:
        super().__init__(folder, threaded=False)
        self._saved = saved
        self._keep = keep

    @property
    def saved(self) -> Saved:
        return self._saved

    def save(self, saves: Sequence[Save]) -> None:
        self._saved = reduce(Saved.after, saves, self._saved)
        self._keep(self._saved, saves)

    def flush(self) -> None:
        """Do nothing, since no save is ever waiting."""


class _TableHost(PageHost):
    """Passes on the one command that a table has."""

    def __init__(
        self,
        store: Store,
        options: Options,
        now: float,
        send_away: Callable[[LeaveTable], None],
        pages: Pages,
    ) -> None:
        self._send_away = send_away
        no_backups = BrowserBackups(store, store.directory)
        super().__init__(pages, lambda: None, store, options, now, backups=no_backups)

    def obey(self, command: Command) -> None:
        if isinstance(command, LeaveTable):
            self._send_away(command)
