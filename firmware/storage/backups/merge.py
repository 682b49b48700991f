"""Adding one ledger to another, and taking that back. Facts pass through one at a time."""

import json
from collections.abc import Iterable, Iterator
from sqlite3 import Connection
from typing import NamedTuple

from firmware.storage import ledger
from firmware.storage.backups.news import COVERED, NOTES, RESTORES, Counts
from firmware.storage.encoding import KINDS
from firmware.storage.ledger import IS_BALANCE, IS_NOTE, IS_RESULT, Row
from firmware.storage.saves import SettingValue
from game.contest import names
from game.contest.result import HandResult
from game.contest.seats import Id
from game.ledger.facts import Balance, Entry, Naming, Reassignment, Same, SprintResult
from game.ledger.notes import Notes


class Survey(NamedTuple):
    """What adding another ledger would do."""

    brings: Counts
    shown: int  # facts that would come into view, or change
    lacking: int  # facts that are not here at all, even hidden
    may_overlap: bool
    preferences: int  # people's own settings that are not set here

    @property
    def adds(self) -> bool:
        return bool(self.shown or self.preferences)

    @property
    def has_unmet(self) -> bool:
        """It would show something, and holds facts that this box has never had."""
        return bool(self.shown and self.lacking)

    @property
    def has_results(self) -> bool:
        """It would show hands or sprints, if only those that were reset here."""
        return bool(self.brings.hands or self.brings.sprints)


def survey(theirs: Connection, ours: Connection) -> Survey:
    hands = sprints = shown = lacking = 0
    in_step = ledger.rows(ours)
    for row in ledger.rows(theirs):
        if row == next(in_step, None):  # as nearly all are, in a box's own backup
            continue
        mine = ledger.row(ours, row.id)
        is_lacking = mine is None or row.version > mine.version
        appears = not row.hidden and (mine is None or bool(mine.hidden))
        lacking += is_lacking
        shown += appears or (is_lacking and not row.hidden)
        if appears:
            hands += KINDS[row.kind] is HandResult
            sprints += KINDS[row.kind] is SprintResult
            if KINDS[row.kind] is Balance and isinstance(balance := row.entry().fact, Balance):
                old_hands = sum(game.hands for game in balance.scores.values())
                hands, sprints = hands + old_hands, sprints + balance.size - old_hands
    del in_step  # its cursor would keep a lock
    here, both = _notes(ours), _notes(ours, theirs)
    known = set(map(names.fold, here.names.values()))
    new = [name for name in both.names.values() if names.fold(name) not in known]
    brings = Counts(hands, sprints, tuple(sorted(new, key=names.alphabetical)))
    overlap = overlapping(balances(ours), balances(theirs), both)
    return Survey(brings, shown, lacking, bool(overlap), len(_new_preferences(theirs, ours)))


def restore(theirs: Connection, ours: Connection, is_copy: bool) -> None:
    """A union, which `undo` takes back. `is_copy`: their old totals are a copy of this box's."""
    preferences = _new_preferences(theirs, ours)
    ledger.set_settings(ours, preferences)
    if not has_results(ours):
        take_settings(theirs, ours)
        if ledger.checkpoint(ours) is None:
            ledger.set_checkpoint(ours, ledger.checkpoint(theirs))
    copies = overlapping(balances(ours), balances(theirs), _notes(ours, theirs))
    union = Union(ours)
    union.add_all(theirs)
    if not union.changes and not preferences:
        return
    for same in [*_same_by_name(ours), *([copies] if copies and is_copy else [])]:
        union.add(row_for(same))
    union.finish()
    (number,) = ours.execute("SELECT ifnull(max(number), 0) + 1 FROM restores").fetchone()
    runs = [*union.changes, (union.newest + 1, union.newest, json.dumps(preferences))]
    ours.executemany(f"INSERT INTO restores VALUES ({number}, ?, ?, ?)", runs)
    ledger.set_settings(ours, {RESTORES: number, COVERED: ""})


def undo(db: Connection) -> None:
    """Takes back the last restore, but for names that have played and preferences set since."""
    (number,) = db.execute("SELECT ifnull(max(number), 1) FROM restores").fetchone()
    runs = db.execute("SELECT first, last, was FROM restores WHERE number = ?", [number]).fetchall()
    before = _notes(db)
    for first, last, was in runs:
        if was is None:
            brought = "SELECT id FROM facts WHERE arrival BETWEEN ? AND ?"
            db.execute(f"DELETE FROM records WHERE id IN ({brought})", (first, last))
            ledger.hide(db, "arrival BETWEEN ? AND ?", first, last)
        elif first > last:
            unchanged = [(key, json.dumps(value)) for key, value in json.loads(was).items()]
            db.executemany("DELETE FROM settings WHERE name = ? AND json = ?", unchanged)
        else:
            *fields, record = json.loads(was)
            old = Row(*fields)
            ledger.put(db, old.with_hidden((ledger.row(db, old.id) or old).hidden))
            _set_record(db, old.id, record)
    since = ledger.entries(db, f"arrival > {max((run[1] for run in runs), default=0):d}")
    after = _notes(db)
    nameless = {before.who(id) for id in set(_players(since)) if after.who(id) not in after.names}
    for entry in before.entries:
        if isinstance(entry.fact, Naming | Same) and before.who(entry.fact[0]) in nameless:
            ledger.put(db, Row.of(entry))
    db.execute("DELETE FROM restores WHERE number = ?", [number])
    ledger.set_settings(db, {RESTORES: number - 1, COVERED: ""})
    ledger.forget_totals(db)


class Union:
    """Adds rows to a ledger, and keeps its cached totals only while they are still true."""

    def __init__(self, db: Connection) -> None:
        self._db = db
        # Runs of arrivals that came into view, and single ones with what they were before.
        self.changes: list[tuple[int, int, str | None]] = []
        self.newest, self._highest = db.execute(
            "SELECT ifnull(max(arrival), 0), ifnull(max(counter), 0) FROM facts"
        ).fetchone()
        self._aliases = _notes(db).aliases
        self._changes_the_past = False

    def add_all(self, theirs: Connection) -> None:
        is_first = not self.newest
        self._db.execute("DELETE FROM totals WHERE ?", [is_first])
        records = ledger.records(theirs)
        for row in ledger.rows(theirs):
            self.add(row if is_first else row._replace(arrival=None), records.get(row.id))
        if is_first:  # the same facts in the same places, which spares a fold of them all
            totals = theirs.execute("SELECT * FROM totals")
            self._db.executemany("INSERT INTO totals VALUES (?, ?, ?, ?)", totals)
            self._aliases, self._changes_the_past = _notes(self._db).aliases, False

    def add(self, row: Row, record: str | None = None, *, may_hide: bool = False) -> None:
        """Where one id differs, the greater version stands."""
        mine = ledger.row(self._db, row.id)
        stands = row if mine is None or row.version > mine.version else mine
        if mine:
            hidden = row.hidden if may_hide else row.hidden and mine.hidden
            stands = stands.with_hidden(hidden)._replace(arrival=mine.arrival)
        if stands == mine:
            return
        arrival = ledger.put(self._db, stands)
        self.newest = max(self.newest, arrival)
        is_next = not mine and row.counter > self._highest and row.kind not in ledger.CORRECTIONS
        self._changes_the_past |= not is_next
        self._highest = max(self._highest, row.counter)
        if mine and stands.version != mine.version:
            was = [*mine, ledger.records(self._db).get(row.id)]
            self.changes.append((arrival, arrival, json.dumps(was)))
            _set_record(self._db, row.id, None)
        if not stands.hidden and (not mine or mine.hidden):
            self._note_as_shown(arrival)
        if record and not stands.hidden and stands.version == row.version:
            _set_record(self._db, row.id, record)

    def finish(self) -> None:
        if self._changes_the_past or _notes(self._db).aliases != self._aliases:
            ledger.forget_totals(self._db)

    def _note_as_shown(self, arrival: int) -> None:
        if self.changes and self.changes[-1][1:] == (arrival - 1, None):
            self.changes[-1] = self.changes[-1][0], arrival, None
        else:
            self.changes.append((arrival, arrival, None))


def has_results(db: Connection) -> bool:
    """Hidden ones count, or a restart would undo Reset scores."""
    return bool(db.execute(f"SELECT 1 FROM facts WHERE {IS_RESULT} LIMIT 1").fetchone())


def take_settings(theirs: Connection, ours: Connection) -> None:
    """Those not set here. One box's notes on backups mean nothing on another."""
    ledger.set_settings(ours, {key: value for key, value, _ in _new_settings(theirs, ours)})


def balances(db: Connection) -> list[Id]:
    return [entry.id for entry in ledger.entries(db, IS_BALANCE)]


def overlapping(ours: list[Id], theirs: list[Id], notes: Notes) -> Same | None:
    """A balance of each side that the other has never met: the first to arrive, so its own."""
    mine = [id for id in ours if notes.who(id) not in map(notes.who, theirs)]
    other = [id for id in theirs if notes.who(id) not in map(notes.who, ours)]
    return Same(*sorted((mine[0], other[0]))) if mine and other else None


def row_for(same: Same) -> Row:
    """Any box that makes this fact makes it alike."""
    return Row.of(Entry(0, f"{same.one}={same.other}", same))


def _new_preferences(theirs: Connection, ours: Connection) -> dict[str, SettingValue]:
    return {key: value for key, value, owner in _new_settings(theirs, ours) if owner}


def _new_settings(
    theirs: Connection, ours: Connection
) -> Iterator[tuple[str, SettingValue, Id | None]]:
    """Each with the person whose own it is, if any."""
    notes = _notes(ours, theirs)

    def meaning(key: str) -> tuple[str, Id | None]:
        """A person's own setting has any one of their ids after its key."""
        setting, _, owner = key.partition(" ")
        return (setting, notes.who(owner)) if notes.who(owner) in notes.names else (key, None)

    here = {meaning(key) for key, _ in ledger.settings(ours)}
    for key, value in ledger.settings(theirs):
        if meaning(key) not in here and not key.startswith(NOTES):
            yield key, value, meaning(key)[1]


def _same_by_name(db: Connection) -> list[Same]:
    """Without these, a rename would part two ids that are one person."""
    notes = _notes(db)
    said = Notes(entry for entry in notes.entries if isinstance(entry.fact, Same))
    return [Same(one, id) for id, one in notes.aliases.items() if said.who(id) != said.who(one)]


def _notes(*ledgers: Connection) -> Notes:
    return Notes(entry for db in ledgers for entry in ledger.entries(db, IS_NOTE))


def _players(entries: Iterable[Entry]) -> Iterator[Id]:
    for _, _, fact, _ in entries:
        if isinstance(fact, HandResult):
            yield from (seat.person for seat in fact.seats if seat.person)
        elif isinstance(fact, SprintResult | Reassignment) and fact.person:
            yield fact.person


def _set_record(db: Connection, id: Id, text: str | None) -> None:
    """The box's own make no room for it until the next hand, so an undo finds them."""
    db.execute("DELETE FROM records WHERE id = ?", [id])
    db.execute("INSERT INTO records SELECT ?, ? WHERE ? NOT NULL", (id, text, text))
