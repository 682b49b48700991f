"""What is stored about the owner of a device that has one, such as a phone.

The owner is a person like any other, who may have no name yet. That they own this device is not a
fact but a setting, and one that no restore copies.
"""

from collections.abc import Iterator
from sqlite3 import Connection

from firmware.storage import rows
from firmware.storage.rows import HERE, IS_RESULT, FactRow
from firmware.storage.saves import OWNER, UNCLAIMED_UP_TO
from firmware.storage.settings_table import settings
from game.contest.result import HandResult
from game.contest.seats import GUEST, Id, people_in
from game.ledger.facts import SprintResult


def played_alone(db: Connection) -> Iterator[tuple[Id, HandResult | SprintResult]]:
    """Yield what a guest played alone here before there was an owner, while it is on offer."""
    last = settings(db).get(UNCLAIMED_UP_TO, rows.highest(db, "arrival"))
    if not isinstance(last, int) or not last:
        return
    notes = rows.notes(db)
    where = f"{rows.is_a(HandResult | SprintResult)} AND +source = {HERE} AND arrival <= {last:d}"
    for _, id, result, _ in rows.entries(db, where):
        if notes.is_struck(id) or notes.is_reassigned(id):
            continue
        if isinstance(result, SprintResult) and result.person is None:
            yield id, result
        if isinstance(result, HandResult):
            people = [result.seats[seat] for seat in people_in(result.seats)]
            if people == [GUEST]:
                yield id, result


def adoption(theirs: Connection, ours: Connection) -> tuple[FactRow, ...]:
    """Return the note by which a device that has played nothing takes a backup's owner as its own.

    It does so once, and never if both owners have names: those are matched as any names are.
    """
    mine, other = (str(settings(db).get(OWNER, "")) for db in (ours, theirs))
    our_notes, their_notes = rows.notes(ours), rows.notes(theirs)
    if mine not in our_notes.names or their_notes.who(other) not in their_notes.names:
        return ()
    played_here = f"SELECT 1 FROM facts WHERE {IS_RESULT} AND +source = {HERE} LIMIT 1"
    is_settled = len(our_notes.ids_of(mine)) > 1 or mine in their_notes.ids_of(other)
    have_names = our_notes.given_name(mine) and their_notes.given_name(other)
    if is_settled or have_names or ours.execute(played_here).fetchone():
        return ()
    return (rows.joining(mine, other),)
