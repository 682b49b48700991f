"""The how-to-play lessons: small set-up tables, judged by the real rules."""

from enum import Enum, auto
from random import Random
from typing import NamedTuple

from game.play.judge import Judge, pile_under
from game.play.referee import SLAP_FALSE_START, SLAP_LOCK
from game.play.verdicts import LEFT, NEVER, Call, Press, Terms, Verdict
from game.play.view import Phase, SeatView, view_table
from game.tables.cards import STANDARD_DECK, Cards, parse_card
from game.tables.games import GAMES, deal
from game.tables.layout import face_up_on_top
from game.tables.rules import Rules
from game.tables.table import HeadStart
from game.words import N_


class Task(NamedTuple):
    """One step of a lesson: some cards, and what to do with them."""

    words: str
    slots: str  # "-" is empty, and "9S+2" covers two cards
    tops: str
    goal: Call = Call.PLAYED
    times: int = 1
    pile: int | None = None  # where the play must land
    hint: int | None = None
    by_touch: str = ""  # the words where there are no buttons, if they differ
    in_numbers: str = ""  # likewise, where the cards read 1 to 13


class SlapTask(NamedTuple):
    """One slap of a lesson."""

    words: str
    heights: tuple[int, int]
    wait: float  # for the cue: long enough to read the words
    by_touch: str = ""
    in_numbers: str = ""


class Slip(Enum):
    """What was wrong with a press."""

    NO_FIT = auto()
    COVERS_NOTHING = auto()  # so it cannot fill a gap
    NO_CARD = auto()
    LOCKED = auto()
    NOT_AIMED = auto()
    GAP_NOT_HELD = auto()
    NEEDLESS_AIM = auto()
    NOT_A_PILE = auto()
    TOO_EARLY = auto()
    BIGGER_PILE = auto()


SECOND_TRY_AFTER = 1.5

_AIM = Task(
    N_("A 6 fits both. Press ▶, then 6."),
    "6D JD 2H 10S 9C",
    "7C 5D",
    pile=1,
    by_touch=N_("A 6 fits both. Drag it to the right pile."),
)

LESSONS: dict[str, tuple[Task | SlapTask, ...]] = {
    "speed": (
        Task(
            N_("Press the 8. It goes on the 7."),
            "3C JD 8H 5S 10C",
            "7S KD",
            hint=2,
            by_touch=N_("Touch the 8. It goes on the 7."),
        ),
        Task(N_("One lower goes too. Find it!"), "3C JD 5H 10S 7C", "8H KD"),
        Task(
            N_("An ace goes on a king or 2."),
            "3C AD 5H 10S 4C",
            "7C KD",
            in_numbers=N_("A 1 goes on a 13 or a 2."),
        ),
        _AIM,
        Task(N_("Try a wrong one: you wait!"), "3C JD 2H 10S 9C", "6C 6D", Call.MISSED),
        Task(N_("No turns! Play all 3 to win."), "9D - 7H - 8C", "6C KD", times=3),
    ),
    "faces": (
        Task(
            N_("After 10 comes the jack: J."),
            "3C 7D JH 5S 8C",
            "10S AD",
            hint=2,
            in_numbers=N_("After 10 comes 11."),
        ),
        Task(
            N_("After the jack, the queen: Q."),
            "KC QD 4H 8S 3C",
            "JH 6D",
            in_numbers=N_("After 11 comes 12."),
        ),
        Task(
            N_("After the queen, the king: K."),
            "AC 9D 4H KS 3C",
            "QD 6D",
            in_numbers=N_("After 12 comes 13."),
        ),
        Task(
            N_("After the king, the ace: A."),
            "AC 9D JH 4S 3C",
            "KS 6D",
            in_numbers=N_("After 13 it starts again at 1."),
        ),
        Task(
            N_("Go up: J, Q, K, A, 2."),
            "KC 2D JH AS QC",
            "10S 6D",
            times=5,
            in_numbers=N_("Go up: 11, 12, 13, 1, 2."),
        ),
        Task(
            N_("Now down: A, K, Q, J, 10."),
            "QH 10D AC JS KD",
            "2S 6D",
            times=5,
            in_numbers=N_("Now down: 1, 13, 12, 11, 10."),
        ),
    ),
    "spit": (
        Task(N_("Play 1 up or 1 down: the 8."), "3C JD+1 8H+2 5S+3 10C+4", "7S KD", hint=2),
        Task(
            N_("A dot is a card under. Play the 9."),
            "9C JD+1 4H+1 5S+3 2C+4",
            "8H 8D",
            by_touch=N_("Stacks hide more cards. Play the 9."),
        ),
        Task(
            N_("No fit? A dotted card fills a gap."),
            "- JD+1 4H 5S+3 2C+4",
            "9C 8D",
            Call.SHIFTED,
            by_touch=N_("No fit? Touch a card that covers another. It fills the gap."),
        ),
        Task(
            N_("Or hold a gap and press 10."),
            "- 4C 5H 2S 10C+3",
            "9C 8D",
            Call.SHIFTED,
            hint=4,
            by_touch=N_("The 10 fits a pile too. Drag it to the gap."),
        ),
        _AIM,
        Task(N_("No turns! Play all 3 to win."), "9D - 7H - 8C", "6C KD", times=3),
    ),
    "spit-rounds": (
        Task(N_("Your last card ends the round."), "- - 8H - -", "7S KD", hint=2),
        SlapTask(
            N_("When the sizes show, take the smaller: ◀ or ▶"),
            (21, 8),
            4,
            by_touch=N_("When the sizes show, touch the smaller pile."),
        ),
        SlapTask(N_("Again! Slap too early and you must wait."), (11, 17), 3),
        SlapTask(N_("Small piles win: get down to no cards."), (15, 14), 3.5),
    ),
}


class Exercise:
    """One task being tried. A legal move that is not the goal sets the cards up again."""

    def __init__(self, game: str, task: Task) -> None:
        self._game = game
        self.task = task
        self.slip: Slip | None = None  # of the last press
        self._achieved = 0
        self._set_up()

    @property
    def done(self) -> bool:
        return self._achieved >= self.task.times

    def press(self, press: Press) -> Verdict | None:
        _, key, _, down, _ = press
        judge, task = self._judge, self.task
        if not down:
            judge.release(0, key)
        elif self.done:
            pass
        elif key >= LEFT:
            judge.set_aim(0, pile := pile_under(0, key))
            wrong_aim = Slip.NEEDLESS_AIM if task.pile is None else Slip.NOT_AIMED
            self.slip = None if pile == task.pile else wrong_aim
        else:
            verdict = judge.card(press)
            if verdict.call is task.goal and task.pile in (None, verdict.pile):
                self._achieved, self.slip = self._achieved + 1, None
                return verdict
            self.slip = self._slip_of(verdict, key)
            if verdict.call in (Call.PLAYED, Call.SHIFTED):
                self._set_up()
                return verdict._replace(call=Call.BEATEN)
            return verdict
        return None

    def _slip_of(self, verdict: Verdict, slot: int) -> Slip | None:
        is_about_gaps = self.task.goal is Call.SHIFTED
        if verdict.call is Call.MISSED:
            return Slip.COVERS_NOTHING if is_about_gaps else Slip.NO_FIT
        if verdict.call is not Call.IGNORED:
            return Slip.GAP_NOT_HELD if is_about_gaps else Slip.NOT_AIMED
        if not self._judge.table.slots[0][slot].up:
            return None if is_about_gaps else Slip.NO_CARD
        return Slip.LOCKED if self._judge.is_locked(0, verdict.at) else None

    def view(self, now: float) -> SeatView:
        state = self._judge.seats[0]
        return SeatView(
            view_table(self._judge.table, 0),
            now,
            aim=state.aim,
            hint=None if self._achieved else self.task.hint,
            held_gap=state.held_gap,
            locked_at=state.locked_at,
            locked_until=state.locked_until,
            verdict=state.verdict,
        )

    def _set_up(self) -> None:
        table = deal(self._game, Rules(), HeadStart(), Random(0))
        table.arrange(
            tuple(face_up_on_top(_stack(text)) for text in self.task.slots.split()),
            tuple(map(parse_card, self.task.tops.split())),
        )
        self._judge = Judge(table, (Terms(), Terms()))
        self._achieved = 0


class SlapExercise:
    """One slap being tried. Taking the bigger pile starts it again."""

    def __init__(self, game: str, task: SlapTask, now: float) -> None:
        self.task = task
        self.done = False
        self.slip: Slip | None = None
        self._table = view_table(deal(game, Rules(), HeadStart(), Random(0)), 0)
        self._cue = now + task.wait
        self._locked_until = self._taken_until = -NEVER
        self._taken: int | None = None

    def next_change(self, now: float) -> float:
        times = self._cue, self._locked_until, self._taken_until
        return min((time for time in times if time > now), default=NEVER)

    def press(self, press: Press) -> Verdict | None:
        _, key, at, down, _ = press
        after_cue = at - self._cue
        if not down or at < max(self._locked_until, self._taken_until):
            return None
        if key < LEFT:
            self.slip = Slip.NOT_A_PILE
            return None
        if after_cue < SLAP_FALSE_START[1]:  # however early, since here it is worth saying
            self._locked_until, self.slip = at + SLAP_LOCK, Slip.TOO_EARLY
            return Verdict(Call.TOO_EARLY, 0, at)
        self._taken, heights = key - LEFT, self.task.heights
        self.done = heights[self._taken] == min(heights)
        self.slip = None if self.done else Slip.BIGGER_PILE
        self._taken_until = NEVER if self.done else at + SECOND_TRY_AFTER
        self._cue = self._taken_until + self.task.wait
        return Verdict(Call.SLAPPED if self.done else Call.BEATEN, 0, at)

    def view(self, now: float) -> SeatView:
        taken = self._taken if now < self._taken_until else None
        return SeatView(
            self._table,
            now,
            Phase.SLAP if taken is None else Phase.TAKEN,
            locked_until=self._locked_until,
            heights=self.task.heights if now >= self._cue or taken is not None else None,
            taken=taken,
        )


def set_exercise(lesson: str, step: int, now: float) -> Exercise | SlapExercise:
    """Set up one step of a lesson.

    A lesson is named after its game. One that is not is played as Speed.
    """
    task, game = LESSONS[lesson][step], lesson if lesson in GAMES else "speed"
    return Exercise(game, task) if isinstance(task, Task) else SlapExercise(game, task, now)


def _stack(text: str) -> Cards:
    top, _, covered = text.partition("+")
    return () if top == "-" else (parse_card(top), *STANDARD_DECK[2:][: int(covered or 0)])
