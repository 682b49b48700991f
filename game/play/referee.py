"""The referee: stamped presses and a time in, verdicts out. It never reads a clock.

The table says what is `Due`, and the referee gives that a stage with a start and a deadline. A
press or the deadline ends the stage, usually with a move, and `_move_on` asks the table again.

    Due               Phase      A press that ends it   At the deadline
    PLAY              PLAY       a play or a shift      the box moves for a lone staller
    FLIP, by one seat CHOOSE     its arrow              its aim is taken
    FLIP, RESHUFFLE   COUNTDOWN                         the cards turn
    SLAP              SLAP       an arrow after the cue the box slaps for the seat that is ahead
    DEAL              TAKEN                             the next round is dealt
    NOTHING           OVER

The box does nothing for a seat whose terms forbid it: the stage then has no deadline.
A choice and a deal lead to a countdown. Card presses go to the judge, which knows locks and races.
All chance comes from `Dice`, so a copy that is given the same presses comes to the same end. The
timeline relies on that.
"""

from random import Random
from typing import NamedTuple

from game.dice import Dice
from game.play.advice import next_step
from game.play.copies import copy_slots
from game.play.judge import Judge, SeatState, pile_under
from game.play.stopwatch import Stopwatch
from game.play.verdicts import LEFT, NEVER, Call, Press, Race, Terms, Verdict
from game.play.view import BEATS, Advice, Cause, Phase, SeatView
from game.records.record import Record, TimedMove
from game.tables.moves import PILES, SEATS, Flip, Slap, side_of
from game.tables.table import Due, Table

BEAT = 0.38
COUNTDOWN = BEATS * BEAT  # of a deal, and after a pause
FLIP_BEAT = 0.23
FLIP_COUNTDOWN = BEATS * FLIP_BEAT
HINT_AFTER = 5.0
ADVICE_AFTER = 5.0
NEWCOMERS_ADVICE_AFTER = 2.0
NEWS_TIME = 3.0
BOX_MOVES_AFTER = 10.0
CHOICE_TIME = 3.0
SLAP_CUE = (1.0, 2.0)
SLAP_FALSE_START = (-0.5, 0.1)  # around the cue
SLAP_LOCK = 1.0
SLAP_TIME = 3.0
TAKEN_TIME = 2.0


class Stage(NamedTuple):
    """The phase that a hand is in, with its timers."""

    phase: Phase
    since: float
    until: float = NEVER
    cause: Cause = Cause.DEAL
    cues: tuple[float, ...] = (NEVER, NEVER)  # by seat: to slap or, in play, for advice
    chosen: int | None = None  # the pile of a lone flip
    hints: tuple[float, ...] = (NEVER, NEVER)  # by seat


class News(NamedTuple):
    """What the table last did by itself. A seat is told until the time is up, or until it moves."""

    advice: Advice | None = None
    seats: tuple[int, ...] = ()
    at: float = -NEVER
    until: float = -NEVER


class Bookmark(NamedTuple):
    """What a hand holds beside its record, for taking it up again."""

    time: float
    seats: tuple[SeatState, ...]
    closest_race: Race | None
    chosen: int | None  # the pile of a lone flip that is on its way
    finds: tuple[Stopwatch, ...] = (Stopwatch(), Stopwatch())
    misses: tuple[int, ...] | None = None


class Referee:
    """Runs one hand, given presses in order. Its clock starts at -COUNTDOWN: play opens at 0."""

    __slots__ = (
        "_coin",
        "_dice",
        "_judge",
        "_news",
        "_opened_at",
        "_stage",
        "stopwatches",
        "table",
    )

    def __init__(
        self, table: Table, rng: Random, terms: tuple[Terms, Terms] = (Terms(), Terms())
    ) -> None:
        self.table = table
        self._judge = Judge(table, terms)
        self._coin = rng.getrandbits(64)
        self._dice = Dice(rng)
        self._stage = Stage(Phase.COUNTDOWN, -COUNTDOWN, 0)
        self._opened_at = 0.0  # the end of the last countdown
        self._news = News()
        self.stopwatches = [Stopwatch(), Stopwatch()]

    def copy(self) -> "Referee":
        twin = copy_slots(self)
        twin._judge, twin._dice = self._judge.copy(), self._dice.copy()
        twin.table, twin.stopwatches = twin._judge.table, self.stopwatches[:]
        return twin

    def bookmark(self, now: float) -> Bookmark:
        seats, finds = tuple(self._judge.seats), tuple(self.stopwatches)
        chosen = self._stage.chosen
        return Bookmark(max(0, now), seats, self.closest_race, chosen, finds, self.misses)

    def take_up(self, entries: tuple[TimedMove, ...], mark: Bookmark) -> None:
        """Go from the deal to where a bookmark was left."""
        judge = self._judge
        for at, move in entries:
            judge.apply(move, at)
        judge.seats, judge.closest_race = list(mark.seats), mark.closest_race
        judge.misses = mark.misses
        self.stopwatches = [Stopwatch(watch.seconds, watch.moves) for watch in mark.finds]
        self._opened_at = mark.time
        self._move_on(mark.time)
        if self.phase is Phase.CHOOSE and mark.chosen is not None:
            self._count_down(mark.time, Cause.STUCK, mark.chosen)
        elif self.phase is Phase.COUNTDOWN and entries:  # it began at the last move
            self._count_down(max(entries[-1].at, mark.time - FLIP_COUNTDOWN), self._stage.cause)

    @property
    def phase(self) -> Phase:
        return self._stage.phase

    @property
    def closest_race(self) -> Race | None:
        return self._judge.closest_race

    @property
    def misses(self) -> tuple[int, ...] | None:
        return self._judge.misses

    @property
    def entries(self) -> tuple[TimedMove, ...]:
        return self._judge.entries

    def record(self) -> Record:
        table = self.table
        return Record(table.name, table.rules, table.head_start, table.deck, self.entries)

    def aim(self, seat: int) -> int:
        return self._judge.seats[seat].aim

    def set_aim(self, seat: int, pile: int) -> None:
        self._judge.set_aim(seat, pile)

    def let_go(self, seat: int) -> None:
        self._judge.release(seat, self._judge.seats[seat].held_gap)

    @property
    def turned_at(self) -> float:
        """Return when the last flip, reshuffle, slap or new round was made."""
        return self._judge.turned_at

    @property
    def stage_ends_at(self) -> float:
        return self._stage.until

    def awaited_since(self, seat: int) -> float:
        """Return since when the other seat could only wait for this one, or NEVER."""
        if self.phase is Phase.PLAY:
            awaited = not self.stopwatches[1 - seat].is_running
        else:
            awaited = self.phase is Phase.CHOOSE and self.table.chooser() == seat
        return self._stage.since if awaited else NEVER

    def unlock(self, seat: int, at: float) -> None:
        self._judge.lock(seat, at, 0)

    def toss(self, instant: float) -> int:
        """Return the seat that goes first in a dead heat. Each instant has a toss of its own."""
        return Random(f"{self._coin} {instant}").choice(SEATS)

    def press(self, press: Press) -> Verdict:
        """Call `advance` up to the stamp first."""
        seat, key, at, down, _ = press
        verdict = None
        if not down:
            self._judge.release(seat, key)
        elif key >= LEFT:
            verdict = self._arrow(seat, pile_under(seat, key), at)
        elif self._stage.phase is Phase.PLAY:
            verdict = self._judge.card(press)
            if verdict.call in (Call.PLAYED, Call.SHIFTED):
                self._move_on(at, seat)
            elif verdict.call is Call.BEATEN:
                self.stopwatches[seat] = self.stopwatches[seat].beaten(at)
        elif self.phase is Phase.OVER:  # the race for the last card has a margin too
            verdict = self._judge.beaten(press)
        return verdict or Verdict(Call.IGNORED, seat, at)

    def advance(self, now: float) -> list[Verdict]:
        """Run the timers up to `now`. Returns the moves that the box made for a seat."""
        verdicts = []
        while (at := self._stage.until) <= now:
            if verdict := self._time_up(at):
                verdicts.append(verdict)
        return verdicts

    def next_change(self, now: float) -> float:
        """Return when a view next changes with no press, or NEVER."""
        stage, (first, second) = self._stage, self._judge.seats
        times = [stage.until, first.locked_until, second.locked_until, self._news.until]
        if stage.phase is Phase.COUNTDOWN:
            times += beat_times(stage.since, stage.cause)
        else:
            times += stage.hints + stage.cues
        soonest = NEVER
        for time in times:
            if now < time < soonest:
                soonest = time
        return soonest

    def view(self, seat: int, now: float) -> SeatView:
        stage, judge = self._stage, self._judge
        state, theirs = judge.seats[seat], judge.seats[1 - seat].verdict
        beat, hint, advice, news = 0, None, None, self._news
        if stage.phase is Phase.PLAY and (now >= stage.hints[seat] or now >= stage.cues[seat]):
            move = next(judge.table.moves(seat), None)
            advice = next_step(judge.table, move)
            if move and now >= stage.hints[seat]:
                hint = move.slot
        if now < news.until and seat in news.seats and state.moved_at <= news.at:
            advice = news.advice
        view = SeatView(  # by position, as keywords would double the cost of every view
            judge.view(seat),
            now,
            stage.phase,
            stage.cause,
            beat,
            side_of(state.aim, seat),
            hint,
            advice,
            state.held_gap,
            state.locked_at,
            state.locked_until,
            state.verdict,
            theirs if theirs and theirs.call is Call.PLAYED else None,
        )
        return view if stage.phase is Phase.PLAY else self._between_plays(view, seat)

    def _between_plays(self, view: SeatView, seat: int) -> SeatView:
        stage, table = self._stage, self.table
        if stage.phase is Phase.COUNTDOWN:
            beat = beat_at(stage.since, stage.cause, view.now)
            # The play that left the table stuck stays in sight for the first beat.
            if beat > 0 or stage.cause is Cause.DEAL:
                return view._replace(table=view.table.with_tops_hidden(), beat=beat)
        elif stage.phase is Phase.CHOOSE:
            return view._replace(choosing=table.chooser() == seat)
        elif stage.phase is Phase.TAKEN or view.now >= stage.cues[seat]:
            taken = None
            if stage.phase is Phase.TAKEN and table.taken:
                taken = side_of(table.taken.pile, table.taken.seat)  # the same from both seats
            heights = len(table.piles[seat]), len(table.piles[1 - seat])
            return view._replace(heights=heights, taken=taken)
        return view

    def _arrow(self, seat: int, pile: int, at: float) -> Verdict:
        if self.phase is Phase.SLAP:
            return self._slap(seat, pile, at)
        self._judge.set_aim(seat, pile)
        if self.phase is Phase.CHOOSE and self.table.chooser() == seat:
            self._count_down(at, Cause.STUCK, chosen=pile)
        return Verdict(Call.AIMED, seat, at, pile=pile)

    def _slap(self, seat: int, pile: int, at: float) -> Verdict:
        after_cue = at - self._stage.cues[seat]
        if after_cue < SLAP_FALSE_START[0] or self._judge.is_locked(seat, at):
            return Verdict(Call.IGNORED, seat, at)
        if after_cue < SLAP_FALSE_START[1]:
            self._judge.lock(seat, at, SLAP_LOCK)
            return self._judge.announce(Verdict(Call.TOO_EARLY, seat, at))
        self._judge.apply(Slap(seat, pile), at)
        self._move_on(at)
        return self._judge.announce(Verdict(Call.SLAPPED, seat, at, pile=pile))

    def _help_times(self, seat: int, last_move_at: float) -> tuple[float, float]:
        """Return when one of the seat's cards lights up, and when it is told what to do."""
        terms, idle_since = self._judge.terms[seat], self._judge.seats[seat].moved_at
        if idle_since < self._opened_at:  # `max` would be the dearest call here, at every play
            idle_since = self._opened_at
        hint_at = NEVER
        if terms.hints:
            # A person's wait runs from when they came to have a move, whatever the other does.
            looking_since = self.stopwatches[seat].since
            is_looking = terms.advice_after != NEVER and looking_since != NEVER
            hint_at = (looking_since if is_looking else last_move_at) + HINT_AFTER
        if terms.early_hint != NEVER:
            hint_at = min(hint_at, idle_since + terms.early_hint)
        return hint_at, idle_since + terms.advice_after

    def _tell(
        self, advice: Advice, seats: tuple[int, ...], at: float, seconds: float = NEWS_TIME
    ) -> None:
        self._news = News(advice, seats, at, at + seconds)

    def _count_down(self, at: float, cause: Cause, chosen: int | None = None) -> None:
        self._stage = Stage(Phase.COUNTDOWN, at, at + BEATS * _beat(cause), cause, chosen=chosen)

    def _move_on(self, at: float, mover: int | None = None) -> None:
        """Enter the stage that the table now calls for."""
        self._time_finds(at, mover)
        match self.table.due:
            case Due.PLAY:
                hint, cue = self._help_times(0, at)
                other_hint, other_cue = self._help_times(1, at)
                until, hints = at + BOX_MOVES_AFTER, (hint, other_hint)
                self._stage = Stage(Phase.PLAY, at, until, cues=(cue, other_cue), hints=hints)
            case Due.FLIP if self.table.chooser() is not None:
                self._stage = Stage(Phase.CHOOSE, at, at + CHOICE_TIME)
            case Due.FLIP:
                self._count_down(at, Cause.STUCK)
            case Due.RESHUFFLE:
                self._count_down(at, Cause.RESHUFFLE)
            case Due.SLAP:
                cue = at + self._dice.rng.uniform(*SLAP_CUE)
                # Without its rest here too, the quicker seat would win every slap and so the game.
                cues = tuple(cue + terms.rest for terms in self._judge.terms)
                self._stage = Stage(Phase.SLAP, at, max(cues) + SLAP_TIME, cues=cues)
                for seat in SEATS:
                    self.unlock(seat, at)  # a miss must not cost a seat the slap too
            case Due.DEAL:
                self._stage = Stage(Phase.TAKEN, at, at + TAKEN_TIME)
            case Due.NOTHING:
                self._stage = Stage(Phase.OVER, at)

    def _time_finds(self, at: float, mover: int | None) -> None:
        judge, watches = self._judge, self.stopwatches
        if mover is not None:
            watches[mover] = watches[mover].moved(at)
        movers = self.table.movers if self.table.due is Due.PLAY else (False, False)
        for seat, has_move in enumerate(movers):
            if has_move != watches[seat].is_running:
                resting = judge.terms[seat].rest and judge.is_locked(seat, at)
                watches[seat] = watches[seat].running(has_move, at, counts=not resting)

    def _time_up(self, at: float) -> Verdict | None:
        table = self.table
        match self.phase:
            case Phase.COUNTDOWN:
                self._open(at)
            case Phase.PLAY:
                return self._move_for_a_staller(at)
            case Phase.CHOOSE:
                chooser = table.chooser()
                assert chooser is not None
                if not self._waits_for(chooser):
                    self._count_down(at, Cause.STUCK, chosen=self.aim(chooser))
                    self._tell(Advice.PICKED_FOR_YOU, (chooser,), at, FLIP_COUNTDOWN)
            case Phase.SLAP:
                seat = min(self._dice.rng.sample(SEATS, 2), key=table.layout_size)
                pile = min(PILES, key=lambda pile: len(table.piles[pile]))
                if not self._waits_for(seat):
                    self._judge.apply(Slap(seat, pile), at)
                    self._tell(Advice.NOBODY_SLAPPED, SEATS, at, TAKEN_TIME)
                    self._move_on(at)
            case Phase.TAKEN:
                self._judge.apply(table.next_move(self._dice.rng), at)
                self._count_down(at, Cause.DEAL)
        return None

    def _open(self, at: float) -> None:
        """End a countdown with what it was counting down to."""
        stage, table = self._stage, self.table
        if stage.chosen is not None:
            self._judge.apply(Flip(stage.chosen), at)
        elif stage.cause is not Cause.DEAL:
            self._judge.apply(table.next_move(self._dice.rng), at)
            if stage.cause is Cause.RESHUFFLE and table.due is Due.FLIP:
                self._judge.apply(Flip(), at)  # new side piles are there to be flipped
        if stage.cause is Cause.RESHUFFLE:
            self._tell(Advice.MIXED, SEATS, at)
        elif stage.cause is Cause.DEAL and not all(table.piles):
            self._tell(Advice.ONE_PILE, SEATS, at)
        self._opened_at = at
        for seat in SEATS:
            self._judge.hold_back_if_guessing(seat, at)
        self._move_on(at)

    def _waits_for(self, *seats: int) -> bool:
        """Lift the stage's deadline and return True, unless the box may take a lone seat's turn."""
        if len(seats) == 1 and self._judge.terms[seats[0]].box_moves:
            return False
        self._stage = self._stage._replace(until=NEVER)
        return True

    def _move_for_a_staller(self, at: float) -> Verdict | None:
        movers = [seat for seat in SEATS if self.table.can_move(seat)]
        if self._waits_for(*movers):
            return None
        verdict = self._judge.make(next(self.table.moves(movers[0])), at)
        advice = Advice.PLAYED_FOR_YOU if verdict.call is Call.PLAYED else Advice.MOVED_FOR_YOU
        self._tell(advice, (verdict.seat,), at)
        self._move_on(at, movers[0])
        return verdict


def _beat(cause: Cause) -> float:
    return BEAT if cause in (Cause.DEAL, Cause.RESUME) else FLIP_BEAT


def beat_times(start: float, cause: Cause) -> list[float]:
    """Return when each beat of a countdown gives way to the next."""
    return [start + beat * _beat(cause) for beat in range(1, BEATS)]


def beat_at(start: float, cause: Cause, now: float) -> int:
    return sum(time <= now for time in beat_times(start, cause))
