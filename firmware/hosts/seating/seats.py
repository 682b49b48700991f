"""Joins each seat's page to the host, through the matched delay."""

from collections.abc import Callable, Sequence
from functools import partial

from firmware.app.screens import PosterScreen
from firmware.app.sounds import Tune
from firmware.hosts.pages import PageHost, Pages
from firmware.hosts.seating.delay import SHORTEST_DELAY, DelayLine, MatchedDelay, RoundTrip, Timers
from firmware.hosts.seating.limits import ARRIVAL_COST, MESSAGES_A_SECOND, Allowance, Goodbye
from firmware.hosts.seating.visit import Caller, PageLine, Visit
from firmware.page import feed
from firmware.page.feed import Sight
from firmware.page.inputs import Said
from game.play.verdicts import NEVER
from hal.events import Signal
from hal.keymap import KeyMap

PING_EVERY = 0.2


class _Seat:
    """Holds the state of a seat that outlasts a page's connection."""

    def __init__(self, timers: Timers) -> None:
        self.visit: Visit | None = None  # the latest, even if it is over
        self.is_present = False
        self.sight = Sight(PosterScreen())  # the latest to have come through the delay
        self.allowance = Allowance(MESSAGES_A_SECOND, timers.now())
        self.inward, self.outward = DelayLine(timers), DelayLine(timers)

    @property
    def round_trip(self) -> RoundTrip | None:
        return self.visit.round_trip if self.visit and self.is_present else None

    @property
    def whereabouts(self) -> str:
        return "here" if self.is_present else "away" if self.visit else "expected"

    def show(self, sight: Sight) -> None:
        self.sight = sight
        if self.visit:
            self.visit.show(sight)


class Seats:
    """Seats pages, passes their traffic, and gives the host its turns, on the timers' thread."""

    def __init__(
        self,
        start: Callable[[Pages], PageHost],
        timers: Timers,
        keys: KeyMap,
        shortest_delay: float = SHORTEST_DELAY,
    ) -> None:
        self._seats = _Seat(timers), _Seat(timers)
        self._timers = timers
        self._keys = keys
        self._delay = MatchedDelay(shortest_delay)
        self._alarm = NEVER
        self.host = start(self)
        self._set_alarm()
        self._tick()

    @property
    def are_in_use(self) -> bool:
        return any(seat.is_present for seat in self._seats)

    def language(self, number: int | None, browsers: str) -> str:
        """Return the language for a seat's page, or with None for a visitor who has no seat."""
        sight = self._seats[number or 0].sight
        return (browsers or sight.box_language) if number is None else sight.language(browsers)

    def visit(self, number: int, line: PageLine, caller: Caller) -> Visit:
        return Visit(line, caller, self._seats[number].allowance, self._timers.now)

    def arrive(self, number: int, visit: Visit) -> None:
        """Seat a page. A new one takes over, but one that reconnects does not oust another page."""
        seat = self._seats[number]
        holder, caller = seat.visit, visit.caller
        if not seat.allowance.covers(ARRIVAL_COST, self._timers.now()):
            visit.end(Goodbye.TOO_FAST)
        elif caller.returning and holder and holder.caller.id != caller.id and not holder.is_over:
            visit.end(Goodbye.TAKEN)
        else:
            if holder:
                holder.end(Goodbye.TAKEN)
                self._pass_in(number, partial(self.host.let_go, number))
            seat.visit = visit
            visit.greet(number, self._keys)
            visit.show(seat.sight)
            self._check_presence(number, after_a_restart=caller.returning and not holder)

    def hear(self, number: int, visit: Visit, message: str | bytes) -> None:
        said = visit.hear(message)
        self._check_presence(number)
        if said:
            self._pass_in(number, partial(self._press, number, said))

    def leave(self, number: int, visit: Visit) -> None:
        visit.end()
        self._check_presence(number)

    def wake(self) -> None:
        self._give_turn(partial(self.host.turn, [Signal.WAKE]))

    def show(self, seat: int, sight: Sight) -> None:
        self._seats[seat].outward.put(partial(self._seats[seat].show, sight))

    def play(self, seat: int, tune: Tune) -> None:
        if visit := self._seats[seat].visit:
            self._seats[seat].outward.put(partial(visit.play, tune))

    def _press(self, number: int, said: Said, now: float) -> None:
        self.host.hear(number, said, now, now)

    def _check_presence(self, number: int, after_a_restart: bool = False) -> None:
        seat = self._seats[number]
        if seat.visit and seat.visit.is_present != seat.is_present:
            seat.is_present = not seat.is_present
            come = partial(self.host.come, number, after_a_restart=after_a_restart)
            self._pass_in(number, come if seat.is_present else partial(self.host.leave, number))

    def _pass_in(self, number: int, turn: Callable[[float], None]) -> None:
        self._seats[number].inward.put(partial(self._give_turn, turn))

    def _give_turn(self, turn: Callable[[float], None]) -> None:
        turn(self._timers.now())
        self._set_alarm()

    def _set_alarm(self) -> None:
        """Set a timer for the host's deadline, unless an earlier one is set.

        A timer that is too early is left to ring, as one for every press would pile up.
        """
        if self.host.deadline < self._alarm:
            self._alarm = self.host.deadline
            self._timers.call_at(self._alarm, partial(self._ring, self._alarm))

    def _ring(self, alarm: float) -> None:
        if alarm == self._alarm:
            self._alarm = NEVER
            if (now := self._timers.now()) >= self.host.deadline:
                self.host.turn([], now)
            self._set_alarm()

    def _tick(self) -> None:
        """Check who is present, match the two seats' delays, and ping each page."""
        self._timers.call_at(self._timers.now() + PING_EVERY, self._tick)
        self._check_presence(0)
        self._check_presence(1)
        trips = [seat.round_trip for seat in self._seats]
        # Nobody is slowed to match a page that is not in the same game.
        self._delay.follow(trips[0], trips[1] if self.host.app.are_together else None)
        for number, seat in enumerate(self._seats):
            seat.inward.seconds = seat.outward.seconds = self._delay.of(number) / 2
            if seat.visit:
                seat.visit.ping(self._status(number, [t.seconds if t else None for t in trips]))

    def _status(self, number: int, trips: Sequence[float | None]) -> str:
        """Make the status message for a seat's page.

        Each pair has the reader's own seat first, and is in milliseconds.
        """
        both = number, 1 - number
        other = self._seats[1 - number].whereabouts if self.host.app.are_together else "unneeded"
        shown = [None if (trip := trips[seat]) is None else round(trip * 1000) for seat in both]
        delays = [round(self._delay.of(seat) * 1000) for seat in both]
        return feed.encode({"type": "status", "other": other, "trips": shown, "delays": delays})
