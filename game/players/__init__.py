"""Computer players. They see a seat's view and press its buttons, as a person does."""

import re
from enum import Enum
from random import Random
from typing import NamedTuple, Protocol

from game.play.view import SeatView
from game.players.guesser import Guesser
from game.players.skills import LEVELS, QUICKEST_REACTION, Skill, rival_skill
from game.players.thinker import Thinker

SLOWEST_READER = 60.0


class Player(Protocol):
    """What a hand needs from anything that works a seat's buttons."""

    plays_a_person: bool  # it stands in for one, so it is never hurried

    @property
    def due(self) -> float:
        """Return when it next wants `act` to be called, or NEVER."""

    def see(self, view: SeatView) -> None:
        """Take note of a view that has changed."""

    def act(self, now: float) -> int | None:
        """Return the key that it presses, if any."""

    def hurry(self, now: float) -> list[int]:
        """Return the keys of one move, at once and with no mistake, from what it has noticed."""

    def look_away(self) -> None:
        """Drop whatever it was about to do."""

    def copy(self) -> "Player":
        """Return a player that will do just the same, and shares nothing that changes."""


class Kind(Enum):
    """The families of computer player."""

    LEVEL = "cpu"
    READER = "reader"  # stands in for a person
    GUESSER = "guesser"
    RIVAL = "rival"  # a match gives it the strength that suits the other seat


class Computer(NamedTuple):
    """Which computer player. `str` gives the name that `parse` reads."""

    kind: Kind
    strength: float = 0  # a level's number, or a reader's or the rival's seconds

    @classmethod
    def parse(cls, name: str) -> "Computer":
        if name in LEVELS:
            return cls(Kind.LEVEL, int(name[-1]))
        if name in ("guesser", "rival"):
            return cls(Kind(name))
        if reader := re.fullmatch(r"reader:([0-9]+\.?[0-9]*|\.[0-9]+)", name):
            if not QUICKEST_REACTION <= float(reader[1]) <= SLOWEST_READER:
                raise ValueError(
                    f"a reader takes {QUICKEST_REACTION} to {SLOWEST_READER:g} seconds"
                )
            return cls(Kind.READER, float(reader[1]))
        raise ValueError(
            f"{name!r} is not a player; "
            "choose cpu1 to cpu5, rival, guesser, or a reader such as reader:1.2"
        )

    def __str__(self) -> str:
        suffix = {Kind.LEVEL: f"{self.strength:g}", Kind.READER: f":{self.strength:g}"}
        return self.kind.value + suffix.get(self.kind, "")

    def player(self, rng: Random) -> Player:
        if self.kind is Kind.GUESSER:
            return Guesser(rng)
        if self.kind is Kind.RIVAL:
            return Thinker(rival_skill(self.strength), rng)
        if self.kind is Kind.READER:
            return Thinker(Skill(self.strength), rng, plays_a_person=True)
        return Thinker(LEVELS[str(self)], rng)
