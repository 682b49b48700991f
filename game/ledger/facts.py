"""The kinds of fact. They are stored field by field, so a new field goes last, with a default."""

from collections.abc import Mapping
from itertools import accumulate, pairwise
from typing import NamedTuple

from game.contest.result import HandResult, HandWon, Pair
from game.contest.seats import Id
from game.ledger.people import Person
from game.ledger.scores import GameScores
from game.records import record
from game.sprint.deals import RUNNER, SprintTable
from game.sprint.history import Ghost
from game.sprint.run import Finish
from game.tables.moves import Flip, Play
from game.tables.table import Due, Table


class Naming(NamedTuple):
    """A person's name, until a later one. An empty one lists a person who has yet to give any."""

    person: Id
    name: str


class Same(NamedTuple):
    """Two ids are one person, or two balances are copies of one box."""

    one: Id
    other: Id


class Strike(NamedTuple):
    """A result is struck out, or counts again."""

    result: Id
    struck: bool = True


class Reassignment(NamedTuple):
    """A seat's part in a result belongs to this person, or with None to a guest."""

    result: Id
    seat: int
    person: Id | None


class Claim(NamedTuple):
    """The guest who played each of these results alone was this person, unless it is reassigned."""

    person: Id
    results: tuple[Id, ...]


class SprintResult(NamedTuple):
    """One finished run. It holds the whole of it, so any can be watched or become a ghost."""

    deal: int
    seat: int
    person: Id | None
    steps: tuple[int, ...]  # the milliseconds that each play took
    plays: str = ""  # a digit for each: twice its slot, plus its pile
    day: int = 0  # the local date's ordinal, if this was that day's deal

    @classmethod
    def of(cls, finish: Finish, seat: int, person: Id | None) -> "SprintResult":
        steps = tuple(after - before for before, after in pairwise((0, *finish.splits)))
        plays = "".join(str(2 * play.slot + play.pile) for play in finish.plays)
        return cls(finish.deal, seat, person, steps, plays)

    @property
    def ghost(self) -> Ghost:
        return Ghost(self.deal, tuple(accumulate(self.steps)))

    def replay(self) -> tuple[Table, list[record.TimedMove]]:
        """Return the table as it was dealt, and every move, with the flips in their places."""
        table, entries = SprintTable(self.deal), []
        for split, digit in zip(self.ghost.splits, self.plays, strict=False):
            entries.append(record.TimedMove(split / 1000, Play(RUNNER, *divmod(int(digit), 2))))
            table.apply(entries[-1].move)
            if table.due is Due.FLIP:
                entries.append(record.TimedMove(split / 1000, Flip()))
                table.apply(Flip())
        return SprintTable(self.deal), entries


class LessonResult(NamedTuple):
    """A lesson that was followed to its end."""

    lesson: str
    seat: int
    person: Id | None
    mistakes: int = 0


class PartyResult(NamedTuple):
    """The end of a party's match, as it was announced. Corrections of its hands apply to it."""

    hand: Id  # the one that ended it
    seat: int
    person: Id | None
    streak: int = 0  # of winner stays on
    crown: bool = False  # of a knock-out
    follows: Id = ""  # in winner stays on, the hand that ended the match before
    earlier: tuple[HandWon, ...] = ()  # the match's other hands that had a winner

    @property
    def hands(self) -> tuple[HandWon, ...]:
        people = (None, self.person) if self.seat else (self.person, None)
        return *self.earlier, HandWon(self.hand, self.seat, people)


class Balance(NamedTuple):
    """The totals of a database 1 or 2, which kept no results to work them out from."""

    scores: Mapping[str, GameScores]  # by game
    people: Mapping[Id, Person]

    @property
    def size(self) -> int:
        hands = sum(game.hands for game in self.scores.values())
        return hands + sum(person.sprint.runs for person in self.people.values())


class OldHand(NamedTuple):
    """A recent hand of a database 1 or 2. It has no names, and a balance already counts it."""

    game: str
    players: tuple[str, str]
    winner: int | None
    reason: str
    seconds: float
    left: Pair


Note = Naming | Same | Strike | Reassignment | Claim
Result = Balance | HandResult | SprintResult | LessonResult | PartyResult | OldHand
Fact = Note | Result


class Entry(NamedTuple):
    """A fact in its place. Entries sort into the order in which they are folded."""

    stamp: int
    id: Id
    fact: Fact
    when: int | None = None  # Unix time, if its box knew it
