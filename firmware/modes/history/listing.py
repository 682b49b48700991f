"""What a row of History stands for, and the notes that correct it. No screens are made here."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from firmware.modes.history.matches import matches_in
from firmware.modes.people.corrections import seats_in
from firmware.storage.saves import Recent
from game.contest.seats import Id, Seat
from game.ledger.facts import Reassignment, SprintResult, Strike
from game.ledger.notes import Notes


class Listing(NamedTuple):
    """Stands for a sprint, a hand or a whole match in History. A correction covers all of it."""

    results: tuple[Recent, ...]  # in the order of play

    @property
    def latest(self) -> Recent:
        return self.results[-1]

    @property
    def is_match(self) -> bool:
        return len(self.results) > 1

    def seats(self, notes: Notes) -> dict[int, Seat]:
        """Return who played, by seat. If a match's hands disagree, most of them decide."""
        each_hand = [seats_in(notes, recent) for recent in self.results]
        counts = Counter(map(_people, each_hand))
        return max(each_hand, key=lambda seats: counts[_people(seats)])

    def is_struck(self, notes: Notes) -> bool:
        return all(notes.is_struck(recent.id) for recent in self.results)

    def score(self, notes: Notes) -> list[int]:
        """Count the hands that each of `seats` won. Struck ones count only if all are struck."""
        wins, is_struck = [0, 0], self.is_struck(notes)
        for recent, is_reversed in self._with_reversals(notes):
            result = recent.result
            if isinstance(result, SprintResult) or result.winner is None:
                continue
            if is_struck or not notes.is_struck(recent.id):
                wins[1 - result.winner if is_reversed else result.winner] += 1
        return wins

    def leader(self, notes: Notes) -> int | None:
        """Return the seat that won more hands, if either did."""
        first, second = self.score(notes)
        return None if first == second else int(second > first)

    def given_to(self, notes: Notes, seat: int, person: Id | None) -> list[Reassignment]:
        """Give one of `seats` to a person. If they had the other seat, the two change places."""
        given = []
        for recent, is_reversed in self._with_reversals(notes):
            seats, own = seats_in(notes, recent), 1 - seat if is_reversed else seat
            given.append(Reassignment(recent.id, own, person))
            if person and seats.get(1 - own) == Seat(person):
                given.append(Reassignment(recent.id, 1 - own, seats[own].person))
        return given

    def names_put_back(self, notes: Notes) -> list[Reassignment]:
        """Give each seat back to whoever had it in play. It is empty if none was given away."""
        return [
            Reassignment(recent.id, seat, as_played.person)
            for recent in self.results
            for seat, as_played in seats_in(notes, recent, as_played=True).items()
            if as_played != seats_in(notes, recent)[seat]
        ]

    def strikes(self, struck: bool) -> list[Strike]:
        return [Strike(recent.id, struck) for recent in self.results]

    def _with_reversals(self, notes: Notes) -> list[tuple[Recent, bool]]:
        """Pair each result with whether it has the two of `seats` the other way round."""
        usual = _people(self.seats(notes))
        each_hand = [(recent, _people(seats_in(notes, recent))) for recent in self.results]
        return [(recent, people != usual and people == usual[::-1]) for recent, people in each_hand]


def listings(recent: Sequence[Recent]) -> list[Listing]:
    """Return History's rows, the latest first. A match of several hands stands above its last."""
    by_id = {each.id: each for each in recent}
    matches = [Listing(tuple(by_id[id] for id in hands)) for hands in matches_in(recent)]
    by_last_hand = {match.latest.id: match for match in matches if match.is_match}
    rows = []
    for each in recent:
        if each.id in by_last_hand:
            rows.append(by_last_hand[each.id])
        rows.append(Listing((each,)))
    return rows


def _people(seats: dict[int, Seat]) -> tuple[Id | None, ...]:
    return tuple(seat.person for seat in seats.values())
