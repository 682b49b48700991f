"""Boxes that merge, and what a person would see of each."""

from firmware.storage import database
from firmware.storage.backups.news import Answers
from firmware.storage.backups.policy import Backups
from firmware.storage.rows import entries
from game.ledger.standings import standings_of


def take(store, other, is_copy=None, apart=frozenset()):
    """Restore the other's database, as `speedbox restore` does."""
    return Backups(store).restore_file(other.directory / "speedbox.db", Answers(is_copy, apart))


def by_name(standings):
    """The standings with no ids in them, since each box knows a person by an id of its own."""
    people = {
        name: (standings.person(id)._replace(against={}), standings.head_to_head(id))
        for id, name in standings.names.items()
    }
    scores = {game: each._replace(by_player={}) for game, each in standings.totals.scores.items()}
    ladder = [standings.names[id] for id in standings.ladder()]
    return people, scores, ladder, standings.name(standings.champion())


def shown(store):
    """The standings after a restart, which must be what a fold of every fact gives."""
    stored = database.read(store.directory)
    with database.opened_or_empty(store.directory) as db:
        assert by_name(stored.standings) == by_name(standings_of(entries(db, "1")))
    assert stored.standings.totals == store.saved.standings.totals
    assert [each.id for each in stored.recent] == [each.id for each in store.saved.recent]
    return by_name(stored.standings)


def history(store):
    return [(each.id, each.when, each.record) for each in database.read(store.directory).recent]
