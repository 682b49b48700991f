"""Finds the people of a backup who have the names of people here, and notes who they are."""

from collections.abc import Iterable, Sequence

from firmware.storage import rows
from firmware.storage.backups.news import Namesake
from firmware.storage.rows import FactRow
from game.contest.names import alphabetical, fold
from game.contest.seats import Id
from game.ledger.facts import Entry, Naming
from game.ledger.notes import Notes, numbered


def find(theirs: Notes, ours: Notes, merged: Notes) -> tuple[Namesake, ...]:
    """Pair up the names that match once every rename has been applied.

    Two people whom either box already knows as two are not paired: a rename joins nobody.
    """
    here, there = (set(map(merged.who, each.names)) for each in (ours, theirs))
    only_here: dict[str, Id] = {}
    for person, name in merged.given_names.items():
        if person not in there:
            only_here.setdefault(fold(name), person)
    taken, found = [*merged.given_names.values()], []
    for person, name in merged.given_names.items():
        if person not in here and (ours_too := only_here.pop(fold(name), None)):
            taken.append(numbered(name, taken))
            found.append(Namesake(ours_too, person, merged.given_names[ours_too], taken[-1]))
    return tuple(sorted(found, key=lambda each: alphabetical(each.name)))


def decided(
    namesakes: Iterable[Namesake], apart: frozenset[Id], merged: Notes
) -> Sequence[FactRow]:
    """Return the notes that join each pair, or give the newcomer a name of their own."""
    notes = []
    for each in namesakes:
        if each.theirs in apart:
            naming = Naming(each.theirs, each.name_if_apart)
            stamp = merged.overruled_by(naming) + 1
            id = f"{each.theirs}#{rows.checksum(stamp, naming.name):x}"
            notes.append(FactRow.of(Entry(stamp, id, naming)))
        else:
            notes.append(rows.joining(each.ours, each.theirs))
    return notes
