"""Computer players. They see a seat's view and press its buttons, as a person does."""

import re
from random import Random
from typing import Protocol

from game.players.guesser import Guesser
from game.players.skills import LEVELS, QUICKEST_REACTION, Skill
from game.players.thinker import Thinker
from game.view import SeatView

SLOWEST_READER = 60.0


class Player(Protocol):
    @property
    def due(self) -> float:
        """When it next wants `act` to be called, or NEVER."""

    def see(self, view: SeatView) -> None:
        """The view has changed."""

    def act(self, now: float) -> int | None:
        """The key that it presses, if any."""


def make_player(name: str, rng: Random) -> Player:
    """A player by its name: cpu1 to cpu5, reader:SECONDS or guesser."""
    if name in LEVELS:
        return Thinker(LEVELS[name], rng)
    if name == "guesser":
        return Guesser(rng)
    if reader := re.fullmatch(r"reader:([0-9]+\.?[0-9]*|\.[0-9]+)", name):
        if not QUICKEST_REACTION <= float(reader[1]) <= SLOWEST_READER:
            raise ValueError(f"a reader takes {QUICKEST_REACTION} to {SLOWEST_READER:g} seconds")
        return Thinker(Skill(think=float(reader[1])), rng)
    raise ValueError(
        f"{name!r} is not a player; choose cpu1 to cpu5, guesser, or a reader such as reader:1.2"
    )
