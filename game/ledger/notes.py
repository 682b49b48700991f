"""Who is who, and which results were corrected: all that must be known before any is folded."""

from collections.abc import Iterable, Mapping
from itertools import count

from game.contest.names import LONGEST_NAME, characters, fold, printable
from game.contest.result import HandResult
from game.contest.seats import Id, Seat
from game.ledger.facts import (
    Claim,
    Entry,
    LessonResult,
    Naming,
    Note,
    Reassignment,
    Result,
    Same,
    SprintResult,
    Strike,
)
from game.ledger.order import OPENING

STAND_IN = "Someone"  # for the name of a person who has given none


class Notes:
    """Reads a box's notes. On each matter, the latest stands.

    A person who has been joined has several ids. Their *main id* is the one that this box knew
    first. New results are saved under it, so they stay with that person if the join is undone.
    """

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        """`entries` come in the order in which they reached this box."""
        self.entries = list(entries)
        self.aliases: dict[Id, Id] = {}  # the main id, for each id that is not one
        self._least: dict[Id, Id] = {}  # by main id, for those who have several
        self._struck: dict[Id, bool] = {}
        self._owners: dict[tuple[Id, int], Id | None] = {}
        self._claimants: dict[Id, Id] = {}  # by result
        self._known_since: dict[Id, int] = {}
        for place, entry in enumerate(self.entries):
            if isinstance(entry.fact, Naming):
                self._known_since.setdefault(entry.fact.person, place)

        namings = []
        for entry in sorted(self.entries, key=lambda entry: entry[:2]):
            match entry.fact:
                case Naming(person, name):
                    namings.append((person, printable(name)))
                case Same(one, other):
                    self._join(one, other)
                case Strike(result, struck):
                    self._struck[result] = struck
                case Reassignment(result, seat, owner):
                    self._owners[result, seat] = owner
                case Claim(person, results):
                    self._claimants |= dict.fromkeys(results, person)

        self.given_names: dict[Id, str] = {}  # the one that has been held longest comes first
        for person, name in namings:
            if name:
                self.given_names.pop(self.who(person), None)
                self.given_names[self.who(person)] = name
        everyone = map(self.who, self._known_since)  # so a newcomer renumbers nobody
        unnamed = {person: STAND_IN for person in everyone if person not in self.given_names}
        self.names = _told_apart(self.given_names | unnamed)

    def given_name(self, person: Id | None) -> str:
        """Return the name that a person gave, or nothing if they have only a stand-in."""
        return self.given_names.get(self.who(person or ""), "")

    def who(self, person: Id) -> Id:
        """Return the person's main id."""
        return self.aliases.get(person, person)

    def least_id(self, main: Id) -> Id:
        """Return the id that settles a tie. Unlike the main id, it is the same on every box."""
        return self._least.get(main, main)

    def ids_of(self, person: Id) -> list[Id]:
        """Return all of the person's ids, with the main one first."""
        main = self.who(person)
        return [main, *sorted(each for each in self.aliases if self.aliases[each] == main)]

    def overruled_by(self, note: Note) -> int:
        """Return the stamp of the latest note of the same kind, on the same person or result."""
        stamps = (
            entry.stamp
            for entry in self.entries
            if isinstance(entry.fact, type(note)) and self.who(entry.fact[0]) == self.who(note[0])
        )
        return max(stamps, default=OPENING)

    @property
    def struck(self) -> list[Id]:
        return [result for result, is_struck in self._struck.items() if is_struck]

    def is_struck(self, result: Id) -> bool:
        return self._struck.get(result, False)

    def is_reassigned(self, result: Id) -> bool:
        return result in self._claimants or any((result, seat) in self._owners for seat in (0, 1))

    def corrected(self, id: Id, result: Result) -> Result:
        """Return the result, with each seat given to whoever it now belongs to."""
        if isinstance(result, HandResult):
            first, second = (
                seat if seat.computer else Seat(self.owner(id, index, seat.person))
                for index, seat in enumerate(result.seats)
            )
            return result._replace(seats=(first, second))
        if isinstance(result, SprintResult | LessonResult):
            return result._replace(person=self.owner(id, result.seat, result.person))
        return result

    def owner(self, result: Id, seat: int, as_played: Id | None) -> Id | None:
        person = self._owners.get((result, seat), as_played or self._claimants.get(result))
        return person and self.who(person)

    def _join(self, one: Id, other: Id) -> None:
        def seniority(id: Id) -> tuple[int, Id]:
            return self._known_since.get(id, len(self.entries)), id

        main, junior = sorted((self.who(one), self.who(other)), key=seniority)
        if main != junior:
            self.aliases |= dict.fromkeys(self.ids_of(junior), main)
            self._least[main] = min(self.least_id(main), self.least_id(junior))


def numbered(name: str, taken: Iterable[str]) -> str:
    """Return a name for a namesake, such as "ANN 2", that is not taken and not too long."""
    folded = set(map(fold, taken))
    suffixes = (f" {number}" for number in count(2))
    candidates = (
        "".join(characters(name)[: LONGEST_NAME - len(suffix)]).rstrip() + suffix
        for suffix in suffixes
    )
    return next(each for each in candidates if fold(each) not in folded)


def _told_apart(given_names: Mapping[Id, str]) -> dict[Id, str]:
    """Give everyone a different name.

    Where people share a name, the first keeps it and the others are numbered.
    """
    names: dict[Id, str] = {}
    seen: set[str] = set()
    for person, name in given_names.items():
        is_taken = fold(name) in seen
        seen.add(fold(name))
        if is_taken:
            names[person] = numbered(name, [*given_names.values(), *names.values()])
        else:
            names[person] = name
    return names
