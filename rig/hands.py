"""Hands on a disk, with no app."""

import sqlite3
from contextlib import closing
from itertools import count

from firmware.storage.saves import SaveFact
from firmware.storage.store import Store
from game.contest.result import HandResult
from game.contest.seats import GUEST, Seat
from game.ledger.facts import Naming

_USUAL = HandResult("speed", (GUEST, GUEST), 0, "out", 40.0, (0, 5), (3, 4), closest_race=0.05)
_ids = (f"fact{number:07}" for number in count())


def hand(players=("human", "human"), **differences):
    return _USUAL._replace(**{"seats": tuple(map(Seat.parse, players)), **differences})


def between(first, second, **differences):
    """A hand of two people, by their ids."""
    return hand(seats=(Seat(first), Seat(second)), **differences)


def opened(directory, **options):
    return Store(directory, threaded=False, **options)


def play(store, *facts, record="a record\n"):
    for fact in facts:
        store.save([SaveFact(next(_ids), fact, record if isinstance(fact, HandResult) else None)])
    return store


def named(store, *names):
    """Each one's id is their name."""
    return play(store, *(Naming(name, name) for name in names))


def saved(directory, *facts):
    return play(opened(directory), *facts)


def speed(store):
    return store.saved.standings.scores("speed")


def hands_of(saved):
    return sum(game.hands for game in saved.standings.totals.scores.values())


def files_in(directory):
    return {path.name: path.read_bytes() for path in directory.iterdir()}


def run_sql(directory, script):
    with closing(sqlite3.connect(directory / "speedbox.db")) as db:
        db.executescript(script)
