"""The whole state of a hand: the referee, the computer players and the pause.

It depends only on the inputs and their stamps, never on when `advance` is called. Callers pass
their own time. The hand's clock stands still in a pause, which freezes every timer.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.play.copies import copy_slots
from game.play.referee import COUNTDOWN, Bookmark, Referee, beat_at, beat_times
from game.play.verdicts import LEFT, NEVER, Call, Press, Verdict
from game.play.view import Cause, Phase, SeatView
from game.players import Player
from game.records.record import TimedMove
from game.tables.moves import SEATS

PAUSE_HOLD = 0.5
IDLE_PAUSE = 30.0
LONGEST_WAIT = 1.0  # of a person with no move, for the computer
_ROUNDING = 1e-6  # so that a deadline is due once the caller's clock reaches it


class PauseReason(Enum):
    """Why a hand is paused."""

    HELD = auto()  # a seat held both arrows
    IDLE = auto()
    CALLED = auto()  # from outside the hand


class Pause(NamedTuple):
    at: float
    why: PauseReason = PauseReason.CALLED
    by: int | None = None


class Resume(NamedTuple):
    """Play on, after a countdown."""

    at: float


Input = Press | Pause | Resume


class _Chord(NamedTuple):
    """One seat's hold on LEFT and RIGHT."""

    held: frozenset[int] = frozenset()
    completes_at: float = NEVER
    aim_before: int = 0


class Hand:
    __slots__ = (
        "_chords",
        "_due",
        "_hurried",
        "_origin",
        "_players",
        "_pressed_at",
        "_resuming_since",
        "_time",
        "_unhurried_until",
        "now",
        "paused",
        "people",
        "referee",
        "verdicts",
    )

    def __init__(self, referee: Referee, players: Sequence[Player | None], now: float) -> None:
        """`players` has None for each seat that a person plays."""
        self.referee = referee
        self.now = now
        self.paused: Pause | None = None
        self.verdicts: tuple[Verdict, ...] = ()  # all so far, but for ignored presses
        self._players = {seat: player for seat, player in enumerate(players) if player}
        self.people = [seat for seat in SEATS if seat not in self._players]
        machines = [seat for seat, player in self._players.items() if not player.plays_a_person]
        self._hurried = machines[0] if len(machines) == 1 else None  # it keeps a person waiting
        self._unhurried_until = 0.0
        self._origin = now + COUNTDOWN
        self._time = self._pressed_at = -COUNTDOWN
        self._resuming_since: float | None = None
        self._chords = [_Chord(), _Chord()]
        self._due: float | None = None  # the next event, until an input or an event moves it
        self._show_players()

    def copy(self) -> "Hand":
        twin = copy_slots(self)
        twin.referee, twin._chords = self.referee.copy(), self._chords[:]
        if self._players:
            twin._players = {seat: player.copy() for seat, player in self._players.items()}
        return twin

    def bookmark(self) -> Bookmark:
        return self.referee.bookmark(self._time)

    def take_up(self, entries: tuple[TimedMove, ...], mark: Bookmark) -> None:
        """Go from the deal to where a bookmark was left, and pause there."""
        self.referee.take_up(entries, mark)
        self._time = mark.time
        self._pause(Pause(self.now))

    @property
    def deadline(self) -> float:
        """Return when `advance` next has work to do, or NEVER."""
        if self.paused:
            return NEVER
        if (since := self._resuming_since) is not None:
            beats = *beat_times(since, Cause.RESUME), since + COUNTDOWN
            return min(time for time in beats if time > self.now)
        return self.when(self._next_event() if self._due is None else self._due)

    def when(self, time: float) -> float:
        """Convert a time on the hand's clock to the caller's, or to NEVER while it is stopped."""
        stopped = self.paused or self._resuming_since is not None
        return NEVER if stopped else time + self._origin + _ROUNDING

    def view(self, seat: int) -> SeatView:
        view = self.referee.view(seat, self._time)
        if self._resuming_since is None:
            return view
        return view._replace(
            table=view.table.with_tops_hidden(),
            phase=Phase.COUNTDOWN,
            cause=Cause.RESUME,
            beat=beat_at(self._resuming_since, Cause.RESUME, self.now),
            hint=None,
            advice=None,
            heights=None,
        )

    def apply(self, given: Input) -> Verdict | None:
        """Apply an input, and return the verdict on a press. Inputs must come in stamp order."""
        self.advance(given.at)
        self._due = None
        if isinstance(given, Press):
            return self._press(given)
        if isinstance(given, Pause):
            self._pause(given)
        elif self.paused:
            self.paused, self._resuming_since = None, given.at
        return None

    def advance(self, now: float) -> None:
        self.now = max(self.now, now)
        if self._resuming_since is not None:
            if now < self._resuming_since + COUNTDOWN:
                return
            self._start_the_clock(self._resuming_since + COUNTDOWN)
        time = now - self._origin
        while not self.paused:
            if self._due is None:
                self._due = self._next_event()
            if self._due > time:
                self._time = max(self._time, time)
                return
            due, self._due = self._due, None
            self._step(max(self._time, due))

    def _press(self, press: Press) -> Verdict | None:
        if press.seat in self._players or self.paused or self._resuming_since is not None:
            return None
        press = Press(press.seat, press.key, press.at - self._origin, press.down, press.onto)
        if press.down:
            self._pressed_at = press.at
        if press.key >= LEFT:
            self._follow_chord(press)
        return self._submit(press)

    def _pause(self, pause: Pause) -> None:
        if self.paused or self.referee.phase is Phase.OVER:
            return
        self.paused, self._resuming_since = pause, None
        self._chords = [_Chord(), _Chord()]
        for seat in SEATS:
            self.referee.let_go(seat)

    def _start_the_clock(self, now: float) -> None:
        if self.referee.phase is Phase.COUNTDOWN:  # the one just shown stands in for it
            self._time = self.referee.stage_ends_at
            self.referee.advance(self._time)
        self._resuming_since, self._origin, self._pressed_at = None, now - self._time, self._time
        # The tops were hidden from people, so a computer must find them afresh too.
        for player in self._players.values():
            player.look_away()
        self._unhurried_until, self._due = self._time + LONGEST_WAIT, None
        self._show_players()

    def _idle_at(self) -> float:
        return self._pressed_at + IDLE_PAUSE if self.people else NEVER

    def _hurry_at(self) -> float:
        """Return when the computer must be hurried into a move, or NEVER.

        While only the computer can move, its thinking time decides nothing.
        """
        if self._hurried is None:
            return NEVER
        return max(self.referee.awaited_since(self._hurried) + LONGEST_WAIT, self._unhurried_until)

    def _next_event(self) -> float:
        if self.referee.phase is Phase.OVER:
            return NEVER
        soonest = min(
            self.referee.next_change(self._time),
            self._idle_at(),
            self._chords[0].completes_at,
            self._chords[1].completes_at,
        )
        if not self._players:
            return soonest
        return min(soonest, self._hurry_at(), *[player.due for player in self._players.values()])

    def _step(self, time: float) -> None:
        view_changes = self.referee.next_change(self._time) <= time
        self._time = time
        if view_changes:
            self.verdicts += tuple(self.referee.advance(time))
            self._show_players()
        for seat, player in self._players.items():
            if player.due <= time and (key := player.act(time)) is not None:
                self._tap(seat, key)
        if self._hurried is not None and self._hurry_at() <= time:
            self._unhurried_until = time + LONGEST_WAIT
            self.referee.unlock(self._hurried, time)
            for key in self._players[self._hurried].hurry(time):
                self._tap(self._hurried, key)
        for seat, chord in enumerate(self._chords):
            if chord.completes_at <= time:
                self._chords[seat] = chord._replace(completes_at=NEVER)
                if self.referee.phase not in (Phase.CHOOSE, Phase.SLAP):
                    self.referee.set_aim(seat, chord.aim_before)
                    self._pause(Pause(time + self._origin, PauseReason.HELD, seat))
                    return
        if self._idle_at() <= time:
            self._pause(Pause(time + self._origin, PauseReason.IDLE))

    def _tap(self, seat: int, key: int) -> None:
        """Press and release a key for a computer player."""
        self._submit(Press(seat, key, self._time))
        self.referee.let_go(seat)

    def _submit(self, press: Press) -> Verdict:
        verdict = self.referee.press(press)
        if verdict.call is not Call.IGNORED:
            self.verdicts += (verdict,)
            if self._players:
                self._show_players()
        return verdict

    def _show_players(self) -> None:
        for seat, player in self._players.items():
            player.see(self.referee.view(seat, self._time))

    def _follow_chord(self, press: Press) -> None:
        chord = self._chords[press.seat]
        held = chord.held | {press.key} if press.down else chord.held - {press.key}
        self._chords[press.seat] = _Chord(
            held,
            completes_at=press.at + PAUSE_HOLD if len(held) == 2 else NEVER,
            aim_before=chord.aim_before if chord.held else self.referee.aim(press.seat),
        )
