"""Equal readers at unequal distances, through the real seats and referee, on virtual time."""

from functools import partial
from random import Random
from types import SimpleNamespace

from firmware.app.screens import PosterScreen
from firmware.hosts.seating.seats import Seats
from firmware.page.feed import Sight
from game.contest.match import Match
from game.contest.seats import Seat
from game.play.referee import COUNTDOWN
from game.play.verdicts import NEVER, Press
from hal.emulator.workbench import VirtualClock
from hal.keymap import DEFAULT_KEYS
from rig.web.virtual import VirtualPage

NEAR = 0.002
READER = Seat.parse("reader:0.7").computer


class _Referee:
    """Stands where the host does, and only passes presses on."""

    deadline = NEVER

    def __init__(self, on_press, are_together):
        self.app = SimpleNamespace(are_together=are_together)  # only then are delays matched
        self._on_press = on_press

    def hear(self, seat, touch, at, now):
        self._on_press(seat, touch.button, touch.down, at)

    def come(self, seat, now, after_a_restart):
        pass


class Distance:
    """Two pages and the seats between them."""

    def __init__(self, far_seat, round_trip, on_press, seed=0, matched=True, near=NEAR):
        self.clock = clock = VirtualClock()
        referee = _Referee(on_press, matched)
        self.seats = Seats(lambda pages: referee, clock, DEFAULT_KEYS)
        self.pages = [
            VirtualPage(
                self.seats, clock, seat, round_trip if seat == far_seat else near, seed=seed
            )
            for seat in (0, 1)
        ]

    def show(self, seat, number):
        self.seats.show(seat, Sight(PosterScreen(), number))


class _Reader:
    """Knows only the views that have reached its page, and only from when they did."""

    def __init__(self, page, clock, rng):
        self._page, self._clock = page, clock
        self._player = READER.player(rng)
        self._due = NEVER

    def see(self, view):
        now = self._clock.now()
        self._player.see(view._replace(now=now, locked_until=view.locked_until - view.now + now))
        self._plan()

    def leave(self):
        self._due = NEVER

    def _plan(self):
        if self._player.due != self._due:
            self._due = self._player.due
            if self._due != NEVER:
                self._clock.call_at(self._due, partial(self._act, self._due))

    def _act(self, due):
        if due == self._due:
            self._due = NEVER
            if (key := self._player.act(self._clock.now())) is not None:
                self._page.tap(key)
            self._plan()


class _Table:
    """A reader needs the view itself, so each screen's tag is the number of one."""

    def __init__(self, far_seat, round_trip, seed, matched, near):
        self._distance = Distance(far_seat, round_trip, self._press, seed, matched, near)
        self._clock = self._distance.clock
        self._rng = Random(seed)
        self._views, self._shown, self._due = [None], [None, None], NEVER

    def play_a_hand(self):
        clock, pages = self._clock, self._distance.pages
        self._hand = Match().start_hand(self._rng, clock.now())
        readers = [_Reader(page, clock, Random(self._rng.random())) for page in pages]
        for page, reader in zip(pages, readers, strict=True):
            page.on_screen = partial(self._see, reader)
        self._advance()
        while not self._hand.referee.table.result:
            assert not self._hand.paused
            clock.stall(1)
        clock.stall(COUNTDOWN)
        for reader in readers:
            reader.leave()
        return self._hand.referee.table.result.winner

    def _see(self, reader, message):
        if number := message["tag"]:
            reader.see(self._views[number])

    def _press(self, seat, button, down, at):
        self._hand.apply(Press(seat, int(button), at, down))
        self._advance()

    def _advance(self):
        hand = self._hand
        hand.advance(self._clock.now())
        for seat in (0, 1):
            view = hand.view(seat)
            if (picture := view._replace(now=0)) != self._shown[seat]:
                self._shown[seat] = picture
                self._views.append(view)
                self._distance.show(seat, len(self._views) - 1)
        if hand.deadline != self._due:
            self._due = due = hand.deadline
            if due != NEVER:
                self._clock.call_at(due, lambda: due == self._due and self._advance())


def farther_seats_share(
    far_seat, round_trip, hands, seed=0, matched=True, match_length=5, near=NEAR
):
    """Of the hands that were won. The pages connect anew for each match, as it is dealt."""
    winners = []
    for match in range(hands // match_length):
        table = _Table(far_seat, round_trip, seed * hands + match, matched, near)
        winners += [table.play_a_hand() for _ in range(match_length)]
    return winners.count(far_seat) / (len(winners) - winners.count(None))
