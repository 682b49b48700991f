"""Who is who, and which results were corrected: all that must be known before any is folded."""

from collections.abc import Iterable

from game.contest.names import fold, printable
from game.contest.result import HandResult
from game.contest.seats import Id, Seat
from game.ledger.facts import (
    Entry,
    Naming,
    Reassignment,
    Result,
    Same,
    SprintResult,
    Strike,
)


class Notes:
    """The notes among some entries, of which the latest on each matter stands.

    Ids are one person if a `Same` says so or their names match, and the least of them is then the
    one that totals are kept under.
    """

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.entries = sorted(entries, key=lambda entry: entry[:2])
        self.aliases: dict[Id, Id] = {}  # for each id that is not its person's least
        self._struck: dict[Id, bool] = {}
        self._owners: dict[tuple[Id, int], Id | None] = {}
        namings = []
        for entry in self.entries:
            match entry.fact:
                case Naming(person, name):
                    namings.append((person, printable(name)))
                case Same(one, other):
                    self._join(one, other)
                case Strike(result, struck):
                    self._struck[result] = struck
                case Reassignment(result, seat, owner):
                    self._owners[result, seat] = owner
        first_called: dict[str, Id] = {}
        for person, name in {self.who(person): name for person, name in namings}.items():
            self._join(first_called.setdefault(fold(name), person), person)
        self.names = {self.who(person): name for person, name in namings}

    def who(self, person: Id) -> Id:
        return self.aliases.get(person, person)

    def ids_of(self, person: Id) -> list[Id]:
        least = self.who(person)
        return [least, *sorted(each for each in self.aliases if self.aliases[each] == least)]

    def is_struck(self, result: Id) -> bool:
        return self._struck.get(result, False)

    def corrected(self, id: Id, result: Result) -> Result:
        """The result, with each seat given to whoever it now belongs to."""
        if isinstance(result, HandResult):
            first, second = (
                seat if seat.computer else Seat(self.owner(id, index, seat.person))
                for index, seat in enumerate(result.seats)
            )
            return result._replace(seats=(first, second))
        if isinstance(result, SprintResult):
            return result._replace(person=self.owner(id, result.seat, result.person))
        return result

    def owner(self, result: Id, seat: int, as_played: Id | None) -> Id | None:
        person = self._owners.get((result, seat), as_played)
        return person and self.who(person)

    def _join(self, one: Id, other: Id) -> None:
        least, greater = sorted((self.who(one), self.who(other)))
        if least != greater:
            self.aliases |= dict.fromkeys(self.ids_of(greater), least)
