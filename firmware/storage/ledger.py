"""Reads and writes the ledger in an open database.

game/ledger/__init__.py defines facts, stamps and the fold, which are the same on every box. This
module adds what one box knows about each of its facts:

- Its *arrival* numbers it in the order in which facts came here.
- Its *source* is the number of the restore that brought it, or `HERE`. That lets History list the
  box's own results, and lets a restore be undone.
- Its *removal* is the number of the Remove, Reset or Undo restore that hides it, or `SHOWN`.

No fact is deleted. A hidden fact is left out of the fold, and showing it again gives exactly the
standings that there would have been. So a backup, which is a copy of the database, always holds
everything that the one before it did. A merge takes only facts that are shown, and so a removal
never reaches another box.

| Module | Job |
| --- | --- |
| `rows`, `encoding` | a fact as a row with a checksum, and as JSON |
| `totals` | the cache of the fold |
| `history` | the latest results, and their moves |
| `removals` | hiding facts, and bringing them back |
| `owner` | whose device it is |
| `saves` | the values that go to and from the app |
"""

from sqlite3 import Connection

from firmware.storage import history, removals, rows, totals
from firmware.storage.rows import HERE, SHOWN, WITHDRAWN, FactRow
from firmware.storage.saves import (
    BringBack,
    RemoveName,
    ResetScores,
    Save,
    SaveCheckpoint,
    Saved,
    SaveFact,
    SaveSettings,
)
from firmware.storage.settings_table import checkpoint, set_checkpoint, set_settings, settings
from game.ledger.facts import Note, PartyResult, Result
from game.ledger.order import OPENING, StampClock
from game.ledger.standings import Standings


def read(db: Connection) -> Saved:
    notes = rows.notes(db)
    return Saved(
        settings(db),
        checkpoint(db),
        Standings(totals.read(db, notes, totals.last_stamp(db)), notes),
        history.read(db),
        _clock(db),
        rows.highest(db, "arrival"),
        removals.read(db, notes),
        bool(db.execute("SELECT 1 FROM restores WHERE removal IS NULL").fetchone()),
    )


def write(db: Connection, saves: list[Save], before: Saved) -> Saved:
    """Write the saves, and return what `read` now would. `before` is what it would have before."""
    saved, changes_the_past = before, False
    for save in saves:
        changes_the_past |= _write(db, save, saved)
        saved = saved.after(save)
    if changes_the_past or saved.standings.notes.aliases != before.standings.notes.aliases:
        return settle(db)
    if not all(isinstance(save, SaveCheckpoint) for save in saves):
        _cache(db, saved)
    return saved


def settle(db: Connection) -> Saved:
    """Read the ledger after a change to its past, and bring the cache of totals up to date."""
    notes, own = rows.notes(db), _clock(db).own
    # Results from a clock that was set ahead come after this box's next ones. Totals that stop
    # short of them spare each of those saves a fold of everything.
    if OPENING < own < totals.last_stamp(db):
        totals.keep(db, notes, own, lambda: totals.read(db, notes, own))
    saved = read(db)
    _cache(db, saved)
    return saved


def _cache(db: Connection, saved: Saved) -> None:
    standings = saved.standings
    totals.keep(db, standings.notes, totals.last_stamp(db), lambda: standings.totals)


def _write(db: Connection, save: Save, saved: Saved) -> bool:
    """Return whether it changed the past, which `Saved.after` cannot follow."""
    match save:
        case SaveSettings(changed):
            set_settings(db, changed)
            return False
        case SaveCheckpoint(text):
            set_checkpoint(db, text)
            return False
        case SaveFact():
            return _write_fact(db, save, saved)
        case ResetScores():
            removals.reset(db)
        case RemoveName(ids):
            removals.remove_name(db, ids)
        case BringBack(number):
            removals.bring_back(db, number)
    return True


def _write_fact(db: Connection, save: SaveFact, saved: Saved) -> bool:
    earlier = rows.find(db, save.id)
    hand = rows.find(db, save.fact.hand) if isinstance(save.fact, PartyResult) else None
    for row in (earlier, hand):
        if row and row.source != HERE and row.removal not in removals.disowned(db):
            return True  # another box finished this copy of the hand first, and its ending stands
    if earlier:
        totals.forget_changed_by(db, earlier)
    if save.fact is None:  # the row stays, or a backup that has it would seem to hold more
        rows.set_removal(db, WITHDRAWN, "id = ?", save.id)
        history.set_record(db, save.id, None)
        return earlier is not None

    row = FactRow.of(saved.entry(save.id, save.fact, save.when))
    is_last_result = isinstance(save.fact, Result) and row.stamp > totals.last_stamp(db)
    rows.put(db, row)
    if save.record:
        history.set_record(db, save.id, save.record)
        history.drop_old_records(db)
    bears_on_a_result = totals.forget_changed_by(db, row)
    return earlier is not None or (bears_on_a_result and not is_last_result)


def _clock(db: Connection) -> StampClock:
    """Find the latest stamp of any fact, and of any result that was played here.

    Hidden facts count, since they may be brought back. Each query is one step in an index.
    """
    latest = own = OPENING
    for removal in (SHOWN, *removals.causes(db)):
        for run, _ in rows.runs(Note, removal):
            latest = max(latest, rows.highest(db, "stamp", run))
        for run, is_own in rows.runs(Result, removal):
            stamp = rows.highest(db, "stamp", run)
            latest = max(latest, stamp)
            if is_own:
                own = max(own, stamp)
    return StampClock(latest, own)
