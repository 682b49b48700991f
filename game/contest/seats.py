"""Who sits in a seat, and what works its buttons."""

from collections.abc import Sequence
from typing import NamedTuple

from game.players import Computer, Kind

HUMAN = "human"

Id = str  # of a person or a fact. No two boxes make the same one


class Seat(NamedTuple):
    """Who plays on one side of the table: a named person, a guest or the computer."""

    person: Id | None = None  # None: a guest, or the computer
    computer: Computer | None = None  # None: a person works the buttons

    @property
    def is_person(self) -> bool:
        return self.computer is None

    @property
    def kind(self) -> Kind | None:
        return self.computer.kind if self.computer else None

    @classmethod
    def parse(cls, player: str) -> "Seat":
        """Make a seat from "human", or from a computer player's name."""
        return cls() if player == HUMAN else cls(computer=Computer.parse(player))

    @property
    def player(self) -> str:
        """Return the name that `parse` reads. It is in saved scores, so never changes."""
        return str(self.computer or HUMAN)


GUEST = Seat()
Seats = tuple[Seat, Seat]


def seats_of(people: Sequence[Id | None]) -> Seats:
    return Seat(people[0]), Seat(people[1])


def people_in(seats: Seats) -> list[int]:
    return [index for index, seat in enumerate(seats) if seat.is_person]
