"""A cache of the fold, so that a start or a correction need not read every result.

Each row holds the totals of all results up to a stamp. A change to the past forgets the rows from
that stamp on, and the next read folds on from the latest that is left. Totals are kept under
people's main ids, so those are in each row's checksum: a join makes every row fail it. So is
the course, so that stars are folded afresh after a release has changed a challenge.
"""

from collections.abc import Callable
from contextlib import suppress
from sqlite3 import Connection
from typing import cast

from firmware.storage import rows
from firmware.storage.encoding import KINDS, decode, encode
from firmware.storage.rows import IS_RESULT, SHOWN, FactRow
from game.course.challenges import COURSE
from game.ledger.facts import Claim, Reassignment, Result, Strike
from game.ledger.notes import Notes
from game.ledger.order import OPENING
from game.ledger.standings import Totals, fold

CACHE_EVERY = 25  # results
KEPT_TOTALS = 6  # enough to reach back past the hands that History lists
_BEFORE_ALL = OPENING - 1
_COURSE = rows.checksum(*COURSE)


def last_stamp(db: Connection) -> int:
    """Return the stamp of the last result that is shown."""
    return max(rows.highest(db, "stamp", run) for run, _ in rows.runs(Result))


def read(db: Connection, notes: Notes, up_to: int) -> Totals:
    """Work out the totals of the results up to a stamp."""
    start, totals = _BEFORE_ALL, Totals()
    for stamp, text in _sound_rows(db, notes):
        if stamp <= up_to:
            with suppress(ValueError):
                start, totals = stamp, decode(Totals, text)
                break
    return fold(notes, rows.entries(db, _between(start, up_to), "+stamp, +id"), totals)


def keep(db: Connection, notes: Notes, up_to: int, totals: Callable[[], Totals]) -> None:
    """Cache the totals up to a stamp, if enough results have come since the row before."""
    cached = [stamp for stamp, _ in _sound_rows(db, notes)]
    earlier = [stamp for stamp in cached if stamp <= up_to]
    if earlier:
        since = (
            f"SELECT count(*) FROM facts WHERE removal = {SHOWN} AND {_between(earlier[0], up_to)}"
        )
        if db.execute(since).fetchone()[0] < CACHE_EVERY:
            return
    text = encode(totals())
    db.execute("REPLACE INTO totals VALUES (?, ?, ?)", (up_to, text, _checksum(up_to, text, notes)))
    later = [stamp for stamp in cached if stamp > up_to]
    kept = [*later, up_to, *earlier[: KEPT_TOTALS - 1]]
    db.execute(f"DELETE FROM totals WHERE stamp NOT IN ({', '.join(map(str, kept))})")


def forget(db: Connection, since: int = _BEFORE_ALL) -> None:
    db.execute("DELETE FROM totals WHERE stamp >= ?", [since])


def forget_changed_by(db: Connection, row: FactRow) -> bool:
    """Forget the totals that this fact makes wrong. Return whether it bears on any result."""
    kind = KINDS[row.kind]
    if kind is Claim:
        forget(db)
        return True
    result = row if issubclass(kind, Result) else None
    if issubclass(kind, Strike | Reassignment):
        result = rows.find(db, cast(Strike | Reassignment, row.entry().fact).result)
    if result:
        forget(db, result.stamp)
    return result is not None


def copy(theirs: Connection, ours: Connection) -> None:
    """Take the cache of a ledger that has the same results."""
    forget(ours)
    ours.executemany("INSERT INTO totals VALUES (?, ?, ?)", theirs.execute("SELECT * FROM totals"))


def _between(after: int, up_to: int) -> str:
    return f"{IS_RESULT} AND {rows.stamped(after, up_to)}"


def _sound_rows(db: Connection, notes: Notes) -> list[tuple[int, str]]:
    """Return the cached totals that pass their checksums, each with its stamp, the latest first."""
    cached = db.execute("SELECT stamp, json, checksum FROM totals ORDER BY stamp DESC")
    return [
        (stamp, text) for stamp, text, stored in cached if stored == _checksum(stamp, text, notes)
    ]


def _checksum(stamp: int, text: str, notes: Notes) -> int:
    return rows.checksum(stamp, text, sorted(notes.aliases.items()), _COURSE)
