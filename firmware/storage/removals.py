"""Hiding facts on one box, counting what is hidden, and bringing it back."""

import json
from contextlib import suppress
from sqlite3 import Connection

from firmware.storage import rows, totals
from firmware.storage.rows import IS_NOTE, IS_RESULT, SHOWN, WITHDRAWN, FactRow
from firmware.storage.saves import Counts, Removal, RemovalCause, SettingValue
from firmware.storage.settings_table import set_settings, settings
from game.contest.names import alphabetical
from game.contest.result import HandResult
from game.contest.seats import Id
from game.ledger.facts import Balance, Naming, Note, SprintResult
from game.ledger.notes import Notes
from game.ledger.standings import fold


def causes(db: Connection) -> dict[int, RemovalCause]:
    """Return the cause of each removal by its number, with the latest first."""
    known = {cause.value: cause for cause in RemovalCause}
    stored = db.execute("SELECT number, cause FROM removals ORDER BY number DESC")
    return {number: known.get(cause, RemovalCause.UNKNOWN) for number, cause in stored}


def begin(db: Connection, cause: RemovalCause) -> int:
    """Return the number of a new removal. None is used twice, so old backups agree on them."""
    return db.execute("INSERT INTO removals (cause) VALUES (?)", [cause.value]).lastrowid or 0


def remove_name(db: Connection, ids: tuple[Id, ...]) -> None:
    number = begin(db, RemovalCause.NAME)
    for entry in list(rows.entries(db, IS_NOTE)):
        if isinstance(entry.fact, Naming) and entry.fact.person in ids:
            rows.set_removal(db, number, "id = ?", entry.id)


def reset(db: Connection) -> None:
    rows.set_removal(db, begin(db, RemovalCause.RESET), f"removal = {SHOWN} AND {IS_RESULT}")
    totals.forget(db)


def bring_back(db: Connection, number: int) -> None:
    rows.set_removal(db, SHOWN, "removal = ?", number)
    db.execute("DELETE FROM uncovered WHERE removal = ?", [number])
    undone = db.execute("SELECT preferences FROM restores WHERE removal = ?", [number]).fetchall()
    for (preferences,) in undone:
        set_settings(db, preferences_in(preferences) | settings(db))
    db.execute("UPDATE restores SET removal = NULL WHERE removal = ?", [number])
    if causes(db).get(number) is not RemovalCause.NAME:
        totals.forget(db)


def preferences_in(text: str) -> dict[str, SettingValue]:
    """Read the preferences that a restore brought. They have no checksum, so damage loses them."""
    with suppress(ValueError, TypeError):
        return {**json.loads(text)}
    return {}


def disowned(db: Connection) -> set[int]:
    """Return the removals whose facts count as never having come, so a new copy replaces them."""
    return {
        WITHDRAWN,
        *(number for number, cause in causes(db).items() if cause is RemovalCause.RESTORE),
    }


def read(db: Connection, notes: Notes) -> tuple[Removal, ...]:
    """List those that still hide a result or a name."""
    removals = []
    for number, cause in causes(db).items():
        if not db.execute("SELECT 1 FROM facts WHERE removal = ? LIMIT 1", [number]).fetchone():
            continue
        hidden = map(FactRow.entry, rows.select(db, f"removal = {number} AND {rows.is_a(Note)}"))
        if_back = Notes([*notes.entries, *hidden])
        here = {if_back.who(person) for person in notes.names}
        names = [name for person, name in if_back.names.items() if person not in here]
        holds = count(db, if_back, number)._replace(names=tuple(sorted(names, key=alphabetical)))
        if any(holds):
            removals.append(Removal(number, cause, holds))
    return tuple(removals)


def count(db: Connection, notes: Notes, removal: int = SHOWN) -> Counts:
    """Count the results that a removal hides, or those that are shown, without folding them."""
    struck = [row for id in notes.struck if (row := rows.find(db, id)) and row.removal == removal]

    def how_many(kind: type) -> int:
        query = f"SELECT count(*) FROM facts WHERE removal = ? AND {rows.is_a(kind)}"
        stored: int = db.execute(query, [removal]).fetchone()[0]
        return stored - sum(row.kind in rows.kinds_of(kind) for row in struck)

    balances = rows.select(db, f"removal = {removal} AND {rows.is_a(Balance)}")
    opening = fold(notes, map(FactRow.entry, balances))
    return Counts(
        how_many(HandResult) + sum(game.hands for game in opening.scores.values()),
        how_many(SprintResult) + opening.sprints,
        tuple(sorted(notes.names.values(), key=alphabetical)),
    )
