"""Adds another box's ledger to this one. Facts pass through one at a time."""

import json
from collections.abc import Iterator
from sqlite3 import Connection
from typing import NamedTuple

from firmware.storage import history, removals, rows, totals
from firmware.storage.backups import namesakes
from firmware.storage.backups.news import COVERED, NOTES, Answers, Namesake
from firmware.storage.encoding import KINDS
from firmware.storage.old_formats.old_totals import overlap
from firmware.storage.owner import adoption
from firmware.storage.rows import IS_NOTE, IS_RESULT, SHOWN, WITHDRAWN, FactRow
from firmware.storage.saves import DEVICE, Counts, SettingValue
from firmware.storage.settings_table import checkpoint, set_checkpoint, set_settings, settings
from game.contest.names import alphabetical
from game.contest.result import HandResult
from game.contest.seats import Id
from game.ledger.facts import Balance, Same, SprintResult
from game.ledger.notes import Notes


class Survey(NamedTuple):
    """Describes what adding another ledger to this one would change."""

    brings: Counts = Counts()
    changes: int = 0  # facts that would come into view, or take an earlier version
    lacking: int = 0  # facts that are not here at all, even hidden
    preferences: int = 0  # people's own settings that are not set here
    may_overlap: bool = False
    namesakes: tuple[Namesake, ...] = ()
    joins: tuple[FactRow, ...] = ()  # the notes that old totals, or a new device's owner, call for

    @property
    def adds(self) -> bool:
        return bool(self.changes or self.preferences)


def survey(
    theirs: Connection, ours: Connection, is_copy: bool | None = None, is_own: bool = False
) -> Survey:
    """Work out what adding their ledger to ours would change, without changing either.

    `is_copy` is as in `Answers`. `is_own` says that an early release wrote their ledger on this
    box.
    """
    old_totals = overlap(theirs, ours, is_own)
    if old_totals.is_outgrown:
        return Survey()
    hands = sprints = changes = lacking = 0
    for row, mine in _differences(theirs, ours):
        changes += 1
        lacking += mine is None
        if mine is None or mine.removal != SHOWN:
            hands += KINDS[row.kind] is HandResult
            sprints += KINDS[row.kind] is SprintResult
            if KINDS[row.kind] is Balance and isinstance(balance := row.entry().fact, Balance):
                old_hands = sum(game.hands for game in balance.scores.values())
                hands, sprints = hands + old_hands, sprints + balance.size - old_hands

    adopted = adoption(theirs, ours)
    changes += len(adopted)
    joins = (*adopted, *old_totals.certain, *(old_totals.if_copy if is_copy else ()))
    our_notes, their_notes = rows.notes(ours), rows.notes(theirs)
    merged = Notes([*our_notes.entries, *their_notes.entries, *map(FactRow.entry, joins)])
    matches = namesakes.find(their_notes, our_notes, merged)
    known = {*map(merged.who, our_notes.names), *(each.theirs for each in matches)}
    new = [name for person, name in merged.names.items() if person not in known]
    return Survey(
        Counts(hands, sprints, tuple(sorted(new, key=alphabetical))),
        changes,
        lacking,
        len(_new_preferences(theirs, ours, merged)),
        bool(old_totals.if_copy),
        matches,
        joins,
    )


def restore(theirs: Connection, ours: Connection, found: Survey, answers: Answers) -> None:
    """Add the facts that the other ledger shows. A box with no results takes everything."""
    is_empty = not has_results(ours)
    (last,) = ours.execute("SELECT ifnull(max(number), 0) FROM restores").fetchone()
    number = max(last, rows.highest(ours, "source")) + 1
    changes_before = ours.total_changes

    _add_facts(theirs, ours, number, is_empty)
    decisions = namesakes.decided(found.namesakes, answers.apart or frozenset(), rows.notes(ours))
    _withdraw_undone_joins(ours, rows.notes(theirs))
    for row in (*found.joins, *decisions):
        rows.put(ours, row.placed(number, SHOWN))
    preferences = _new_preferences(theirs, ours, rows.notes(ours))
    set_settings(ours, preferences)
    if ours.total_changes > changes_before:
        values = number, rows.highest(ours, "arrival"), json.dumps(preferences)
        ours.execute("INSERT INTO restores VALUES (?, ?, ?, NULL)", values)
        set_settings(ours, {COVERED: ""})

    if is_empty:
        totals.copy(theirs, ours)
        new = _new_settings(theirs, ours, rows.notes(ours))
        set_settings(ours, {key: value for key, value, _ in new})
        if checkpoint(ours) is None:
            set_checkpoint(ours, checkpoint(theirs))


def has_results(db: Connection) -> bool:
    """Say whether the ledger holds any result.

    Hidden results count. Otherwise the next start would restore a backup, and undo Reset scores.
    """
    return bool(db.execute(f"SELECT 1 FROM facts WHERE {IS_RESULT} LIMIT 1").fetchone())


def _differences(theirs: Connection, ours: Connection) -> Iterator[tuple[FactRow, FactRow | None]]:
    """Yield each fact that they show and that would change this ledger, with our row for it."""
    for row in rows.every(theirs):
        if row.removal == SHOWN:
            mine = rows.find(ours, row.id)
            if mine is None or mine.removal != SHOWN or row.version < mine.version:
                yield row, mine


def _add_facts(theirs: Connection, ours: Connection, restore: int, is_empty: bool) -> None:
    their_records, our_records = history.records(theirs), history.records(ours)
    disowned = removals.disowned(ours)
    if is_empty:
        _add_everything(theirs, ours, restore, their_records)
    for row, mine in _differences(theirs, ours):
        if mine is None or mine.removal in disowned:
            stands = row.placed(restore, SHOWN)
        else:
            stands = _reconciled(ours, restore, row, mine, our_records.get(row.id))
        rows.put(ours, stands)
        totals.forget_changed_by(ours, stands)
        is_another_ending = mine is not None and stands.json != mine.json
        if stands.json == row.json and (row.id in their_records or is_another_ending):
            history.set_record(ours, row.id, their_records.get(row.id))


def _add_everything(
    theirs: Connection, ours: Connection, restore: int, records: dict[Id, str]
) -> None:
    """Copy what is hidden too, still hidden, so that it outlives a new card or a new phone."""
    numbers = {SHOWN: SHOWN, WITHDRAWN: WITHDRAWN}
    for number, cause in reversed(removals.causes(theirs).items()):
        numbers[number] = removals.begin(ours, cause)
    for row in rows.every(theirs):
        if not rows.find(ours, row.id):
            rows.put(ours, row.placed(restore, numbers.get(row.removal, WITHDRAWN)))
            if row.id in records:
                history.set_record(ours, row.id, records[row.id])


def _reconciled(
    db: Connection, restore: int, row: FactRow, mine: FactRow, record: str | None
) -> FactRow:
    """Return the row that stands for a fact that both have, and note how to undo the change."""
    if mine.removal != SHOWN:
        db.execute("INSERT INTO uncovered VALUES (?, ?, ?)", (restore, mine.arrival, mine.removal))
    if row.version >= mine.version:
        return mine.placed(mine.source, SHOWN, mine.arrival)
    values = restore, mine.id, mine.stamp, mine.time, mine.json, record
    db.execute("INSERT INTO replaced VALUES (?, ?, ?, ?, ?, ?)", values)
    return row.placed(mine.source, SHOWN, mine.arrival)


def _withdraw_undone_joins(db: Connection, theirs: Notes) -> None:
    """Withdraw, for good, the joins that undone restores made of this backup's people.

    The new restore decides afresh who is the same person, so bringing an old one back must not join
    them again.
    """
    for removal in removals.disowned(db) - {WITHDRAWN}:
        for row in list(rows.select(db, f"removal = {removal} AND {IS_NOTE}")):
            note = row.entry().fact
            if isinstance(note, Same) and any(theirs.who(id) in theirs.names for id in note):
                rows.set_removal(db, WITHDRAWN, "id = ?", row.id)


def _new_preferences(theirs: Connection, ours: Connection, notes: Notes) -> dict[str, SettingValue]:
    return {key: value for key, value, owner in _new_settings(theirs, ours, notes) if owner}


def _new_settings(
    theirs: Connection, ours: Connection, notes: Notes
) -> Iterator[tuple[str, SettingValue, Id | None]]:
    """Yield the settings that are not set here, each with the person whose own it is, if any."""

    def meaning(key: str) -> tuple[str, Id | None]:
        """Split a key into its setting and its owner, who may be named by any of their ids."""
        setting, _, owner = key.partition(" ")
        return (setting, notes.who(owner)) if notes.who(owner) in notes.names else (key, None)

    here = set(map(meaning, settings(ours)))
    unnamed = {
        id for person in notes.names if not notes.given_name(person) for id in notes.ids_of(person)
    }
    for key, value in settings(theirs).items():
        if value in unnamed:  # in a seat here, "Someone" would be taken for a guest
            continue
        if meaning(key) not in here and not key.startswith((NOTES, DEVICE)):
            yield key, value, meaning(key)[1]
