"""Tells whether two ledgers count the same play in their totals from a database 1 or 2.

Such totals, a *set* here, have no hands in them. Two sets may be copies of one box at different
times, and then only the larger should count. Its people are then the same people too.
"""

from itertools import product
from sqlite3 import Connection
from typing import NamedTuple

from firmware.storage import removals, rows
from firmware.storage.old_formats.old_people import person_id
from firmware.storage.rows import SHOWN, FactRow
from game.contest.seats import Id
from game.ledger.facts import Balance, Naming, OldHand
from game.ledger.order import OPENING


class _Set(NamedTuple):
    id: Id
    balance: Balance
    namings: list[Naming]  # all that its ledger has from early releases
    last_hands: set[Id]  # those whose moves were still kept
    is_shown: bool

    @property
    def hands(self) -> int:
        return sum(game.hands for game in self.balance.scores.values())

    @property
    def names(self) -> set[str]:
        """Return the names that its people had in the old database."""
        people = {*self.balance.people, *(each.person for each in self.namings)}
        return {each.name for each in self.namings if person_id(self.id, each.name) in people}

    def covers(self, other: "_Set") -> bool:
        """Say whether this could be a later copy of the other."""
        mine = self.balance.scores
        has_their_hands = all(
            game in mine and mine[game].hands >= scores.hands
            for game, scores in other.balance.scores.items()
        )
        return has_their_hands and self.balance.size >= other.balance.size


class Overlap(NamedTuple):
    """Holds the notes that stop a merge from counting anything twice."""

    certain: list[FactRow]
    if_copy: list[FactRow]  # only a person can say whether these are true
    is_outgrown: bool = False  # the other ledger is this box's old backup, and holds nothing more


def overlap(theirs: Connection, ours: Connection, is_own: bool) -> Overlap:
    """Compare the sets that have never met. `is_own` says that this box wrote the other ledger."""
    our_sets = _sets(ours)
    their_sets = [each for each in _sets(theirs) if each.is_shown]
    if not (our_sets and their_sets):
        return Overlap([], [])
    who = rows.notes(ours, theirs).who
    met = {who(each.id) for each in our_sets} & {who(each.id) for each in their_sets}
    unmet = [
        pair for pair in product(our_sets, their_sets) if met.isdisjoint(who(s.id) for s in pair)
    ]
    first_pair = our_sets[0], their_sets[0]  # the first set to arrive is a box's own

    if is_own and first_pair in unmet:
        if _has_outgrown(*first_pair):
            return Overlap(_as_copies(*first_pair), [], is_outgrown=our_sets[0].is_shown)
        return Overlap(_same_people(*first_pair), [])  # it was reset in between, so both count

    # A person knows whether the file is from this box. Of sets that came by way of other boxes
    # they cannot know, so there the hands decide.
    certain: list[FactRow] = []
    settled: set[Id] = set()
    for mine, other in unmet:
        is_asked = (mine, other) == first_pair and mine.is_shown
        if not is_asked and _share_hands(mine, other):
            certain += _as_copies(mine, other)
            settled |= {who(mine.id), who(other.id)}
    doubtful = [
        (mine, other)
        for mine, other in unmet
        if mine.is_shown and settled.isdisjoint((who(mine.id), who(other.id)))
    ]
    likeliest = max(doubtful, key=lambda pair: _likeness(*pair), default=None)
    return Overlap(certain, _as_copies(*likeliest) if likeliest else [])


def _sets(db: Connection) -> list[_Set]:
    """Read each set of old totals in a ledger, with its names and last hands.

    An importer writes a set's last hands straight after its balance.
    """
    disowned = removals.disowned(db)
    opening = [
        row
        for row in rows.select(db, f"stamp = {OPENING}", "arrival")
        if row.removal not in disowned
    ]
    facts = [row.entry().fact for row in opening]
    namings = [fact for fact in facts if isinstance(fact, Naming)]
    sets: list[_Set] = []
    for row, fact in zip(opening, facts, strict=True):
        if isinstance(fact, Balance):
            sets.append(_Set(row.id, fact, namings, set(), row.removal == SHOWN))
        elif isinstance(fact, OldHand) and sets:
            sets[-1].last_hands.add(row.id)
    return sets


def _share_hands(one: _Set, other: _Set) -> bool:
    return bool(one.last_hands & other.last_hands) and (one.covers(other) or other.covers(one))


def _has_outgrown(later: _Set, earlier: _Set) -> bool:
    """Say whether a box played on from its own backup, with no reset in between."""
    shares_hands = bool(later.last_hands & earlier.last_hands)
    may_have_dropped_them = later.hands - earlier.hands >= len(later.last_hands)
    return later.covers(earlier) and (shares_hands or may_have_dropped_them)


def _likeness(one: _Set, other: _Set) -> tuple[bool, int, bool, int]:
    different_names = len(one.names ^ other.names)
    could_be_a_copy = one.covers(other) or other.covers(one)
    gap = abs(one.balance.size - other.balance.size)
    return _share_hands(one, other), -different_names, could_be_a_copy, -gap


def _as_copies(one: _Set, other: _Set) -> list[FactRow]:
    return [rows.joining(one.id, other.id), *_same_people(one, other)]


def _same_people(one: _Set, other: _Set) -> list[FactRow]:
    names = sorted(one.names & other.names)
    return [rows.joining(person_id(one.id, name), person_id(other.id, name)) for name in names]
