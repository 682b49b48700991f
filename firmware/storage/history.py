"""The results that History lists, and the records of their moves."""

from sqlite3 import Connection

from firmware.storage import rows
from firmware.storage.rows import HERE, SHOWN, FactRow
from firmware.storage.saves import KEPT_RESULTS, Listed, Recent, listed
from game.contest.seats import Id

KEPT_RECORD_BYTES = 1 << 20


def read(db: Connection) -> tuple[Recent, ...]:
    found: list[FactRow] = []
    for run, _ in rows.runs(Listed):
        found += rows.select(db, run, f"stamp DESC, arrival DESC LIMIT {KEPT_RESULTS}")
    moves, results = records(db), []
    for row in sorted(found, key=lambda row: row.arrival or 0, reverse=True):
        stamp, id, fact, when = row.entry()
        if isinstance(fact, Listed):
            results.append(Recent(id, fact, when, moves.get(id), stamp, row.source == HERE))
    return listed(results)


def records(db: Connection) -> dict[Id, str]:
    query = "SELECT id, CAST(text AS BLOB) FROM records WHERE typeof(text) = 'text'"
    return {id: text.decode(errors="replace") for id, text in db.execute(query)}


def set_record(db: Connection, id: Id, text: str | None) -> None:
    db.execute("DELETE FROM records WHERE id = ?", [id])
    if text is not None:
        db.execute("INSERT INTO records VALUES (?, ?)", (id, text))


def drop_old_records(db: Connection) -> None:
    """Keep the latest records. This box's hands have their own room, which no restore takes."""
    for is_own in (True, False):
        latest_first = f"""
            SELECT id, length(CAST(text AS BLOB)) FROM records CROSS JOIN facts USING (id)
            WHERE (source = {HERE}) = ? ORDER BY removal != {SHOWN}, stamp DESC, arrival DESC
        """
        total = 0
        for place, (id, size) in enumerate(db.execute(latest_first, [is_own]).fetchall()):
            total += size
            if place >= KEPT_RESULTS or total > KEPT_RECORD_BYTES:
                set_record(db, id, None)
