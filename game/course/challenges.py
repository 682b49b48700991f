"""The challenges, as rows of data. `python -m tools.balance.pars` works out their pars."""

from enum import Enum
from typing import NamedTuple

from game.contest.handicap import Handicap
from game.contest.match import Match
from game.contest.seats import Seat
from game.players import Computer, Kind
from game.tables.rules import Rules
from game.words import N_

MOST_STARS = 3
ANY = None  # as the first par: any win will do, or finishing the lesson


class Goal(Enum):
    """The figure that a challenge's pars are for."""

    LESSON = "lesson"  # mistakes, at most
    SPRINT = "sprint"  # seconds, at most
    TIME = "time"  # seconds to go out, at most
    MISSES = "misses"  # in a win, at most
    MARGIN = "margin"  # cards by which the hand is won, at least
    RUN = "run"  # plays in a row, at least. It needs no win
    COMEBACK = "comeback"  # cards by which the winner was once behind, at least

    @property
    def wants_more(self) -> bool:
        return self in (Goal.MARGIN, Goal.RUN, Goal.COMEBACK)


class Challenge(NamedTuple):
    """One lesson, one sprint, or one hand against the computer."""

    key: str  # results and checkpoints store it, so it never changes. A lesson's is its name
    title: str
    goal: Goal
    pars: tuple[int | None, int, int]  # for one, two and three stars
    game: str = "speed"
    level: int = 0  # of the computer. A lesson and a sprint have none
    rules: Rules = Rules()
    head_start: int = 0  # the grade of help that the computer has
    deal: int = 0  # of a sprint

    @property
    def opponent(self) -> Seat:
        return Seat(computer=Computer(Kind.LEVEL, self.level))

    @property
    def way(self) -> str:
        """Name its rules as a result does."""
        return Match(self.game).way(self.rules) if any(self.rules) else ""

    def match(self, player: Seat, seat: int = 0, help: int = 0) -> Match:
        """Set up its hand for the player in that seat, with that grade of help."""
        seats = (self.opponent, player) if seat else (player, self.opponent)
        lead = help or -self.head_start
        handicap = Handicap.leaning(-lead if seat else lead)
        return Match(self.game, seats, self.rules, 1, handicap, challenge=self.key)

    def stars_for(self, figure: float) -> int:
        def meets(par: int | None) -> bool:
            if par is ANY:
                return True
            return figure >= par if self.goal.wants_more else figure <= par

        return sum(map(meets, self.pars))


_SPIT, _CLASSIC, _ROUNDS = "spit", "speed-classic", "spit-rounds"
_DOUBLES, _JOKERS, _STACKING = Rules(doubles=True), Rules(jokers=True), Rules(stacking=True)

# Translators: from here on, the names of the course's parts and of its challenges. Keep them short
# and playful. They need not be literal.
CHAPTERS: dict[str, tuple[Challenge, ...]] = {
    N_("First steps"): (
        Challenge("speed", N_("First cards"), Goal.LESSON, (ANY, 3, 1)),
        Challenge("faces", N_("Jack to ace"), Goal.LESSON, (ANY, 3, 1)),
        Challenge("win1", N_("First win"), Goal.MARGIN, (ANY, 4, 8), level=1),
        Challenge("dash1", N_("First sprint"), Goal.SPRINT, (85, 55, 37), deal=101),
        Challenge("run1", N_("In a row"), Goal.RUN, (4, 5, 7), level=1, rules=_DOUBLES),
        # Translators: a challenge in Classic Speed: the old way of playing.
        Challenge("classic1", N_("Old school"), Goal.MARGIN, (ANY, 6, 9), _CLASSIC, 1),
    ),
    N_("Warming up"): (
        Challenge("jokers1", N_("Wild cards"), Goal.MARGIN, (ANY, 9, 12), level=1, rules=_JOKERS),
        Challenge("spit", N_("Meet Spit"), Goal.LESSON, (ANY, 3, 1), _SPIT),
        # Translators: a challenge in the game Spit. It is a pun, and need not be literal.
        Challenge("spit1", N_("Spit it out"), Goal.MARGIN, (ANY, 5, 7), _SPIT, 1),
        Challenge("back1", N_("Catch up"), Goal.COMEBACK, (4, 6, 8), level=1, head_start=2),
        Challenge("win2", N_("Step up"), Goal.MARGIN, (ANY, 3, 6), level=2),
        Challenge("dash2", N_("Quick feet"), Goal.SPRINT, (60, 40, 27), deal=202),
    ),
    N_("Getting quick"): (
        # Translators: a challenge to win with few misses. These are a person's hands.
        Challenge("clean2", N_("Steady hands"), Goal.MISSES, (2, 1, 0), _CLASSIC, 2),
        Challenge("spit-rounds", N_("Learn to slap"), Goal.LESSON, (ANY, 3, 1), _ROUNDS),
        # Translators: a challenge in Spit Rounds, where piles are slapped.
        Challenge("rounds2", N_("Slap happy"), Goal.TIME, (ANY, 120, 95), _ROUNDS, 2),
        Challenge("run2", N_("Chain reaction"), Goal.RUN, (4, 5, 7), _SPIT, 2, _DOUBLES),
        Challenge("time2", N_("Beat the clock"), Goal.TIME, (60, 46, 41), _SPIT, 2),
        Challenge("win3", N_("Fair fight"), Goal.MARGIN, (ANY, 3, 5), level=3),
    ),
    N_("Sharp eyes"): (
        Challenge("dash3", N_("Full tilt"), Goal.SPRINT, (28, 20, 15), deal=303),
        Challenge("stack3", N_("Stack them up"), Goal.MARGIN, (ANY, 3, 5), _SPIT, 3, _STACKING),
        Challenge("back3", N_("Comeback"), Goal.COMEBACK, (6, 7, 9), level=3, head_start=3),
        Challenge("clean3", N_("Flawless"), Goal.MISSES, (2, 1, 0), _CLASSIC, 3, _JOKERS),
        Challenge("rounds3", N_("The long game"), Goal.TIME, (ANY, 125, 80), _ROUNDS, 3),
        Challenge("win4", N_("Outsmart it"), Goal.MARGIN, (ANY, 2, 4), level=4),
    ),
    N_("Lightning"): (
        Challenge("run4", N_("Unstoppable"), Goal.RUN, (4, 6, 8), level=4, rules=_DOUBLES),
        Challenge("dash4", N_("A blur"), Goal.SPRINT, (17, 14, 12), deal=404),
        Challenge("classic4", N_("Old master"), Goal.TIME, (ANY, 22, 15), _CLASSIC, 4),
        Challenge("rounds4", N_("Iron nerves"), Goal.TIME, (ANY, 130, 68), _ROUNDS, 4),
        # Translators: the hardest challenge in the game Spit. It is not the aeroplane.
        Challenge("spit5", N_("Spitfire"), Goal.TIME, (ANY, 26, 19), _SPIT, 5),
        Challenge("win5", N_("The final"), Goal.TIME, (ANY, 22, 16), level=5),
    ),
}
COURSE = tuple(challenge for chapter in CHAPTERS.values() for challenge in chapter)
CHALLENGES = {challenge.key: challenge for challenge in COURSE}
