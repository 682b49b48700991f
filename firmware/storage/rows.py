"""Facts as rows of the database, and the queries that find them. `ledger` defines the terms."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import starmap
from sqlite3 import Connection
from types import UnionType
from typing import NamedTuple
from zlib import crc32

from firmware.storage.encoding import KINDS, decode, encode
from firmware.storage.errors import Damaged
from game.contest.seats import Id
from game.ledger.facts import Entry, Note, Result, Same
from game.ledger.notes import Notes
from game.ledger.order import OPENING

HERE = 0  # the source of a fact that was made on this box
SHOWN = 0  # the removal of a fact that is not hidden
WITHDRAWN = -1  # the removal of a fact that turned out not to be true, so cannot be brought back

_STAMP_LIMIT = 1 << 62  # so that the next stamp still fits in a column
_IS_OWN = f"(source = {HERE})"
SELECT = "SELECT arrival, id, stamp, time, kind, json, source, removal, checksum FROM facts"


def kinds_of(family: type | UnionType) -> list[int]:
    return [number for number, kind in enumerate(KINDS) if issubclass(kind, family)]


def is_a(family: type | UnionType) -> str:
    """Return the SQL condition for facts of one class, or of a union of classes."""
    return f"kind IN ({', '.join(map(str, kinds_of(family)))})"


def runs(family: type | UnionType, removal: int = SHOWN) -> Iterator[tuple[str, bool]]:
    """Yield conditions that each pick one run of the index, and whether its facts were made here.

    Within a run facts are in the order of their stamps, so the latest are found at once.
    """
    for kind in kinds_of(family):
        for is_own in (True, False):
            yield f"removal = {removal} AND kind = {kind} AND {_IS_OWN} = {is_own:d}", is_own


def stamped(after: int, up_to: int) -> str:
    """Return the condition for a range of stamps. It names both runs, or SQLite would scan them."""
    return f"{_IS_OWN} IN (0, 1) AND stamp > {after:d} AND stamp <= {up_to:d}"


IS_NOTE, IS_RESULT = is_a(Note), is_a(Result)


class FactRow(NamedTuple):
    """Holds a fact as it is stored, so that a merge or a check need not decode it."""

    arrival: int | None  # None: after all that are here
    id: Id
    stamp: int
    time: int | None
    kind: int
    json: str
    source: int = HERE
    removal: int = SHOWN
    checksum: int = 0  # of the fields that travel, plus `source` and `removal`

    @classmethod
    def of(cls, entry: Entry) -> "FactRow":
        stamp, id, fact, when = entry
        return cls(None, id, stamp, when, KINDS.index(type(fact)), encode(fact)).sealed()

    def sealed(self) -> "FactRow":
        """Return the row with the checksum that its content calls for."""
        content = checksum(self.stamp, self.id, self.time, self.kind, self.json)
        return self._replace(checksum=content + self.source + self.removal)

    @property
    def is_sound(self) -> bool:
        numbers = self.stamp, self.source, self.removal
        if not all(isinstance(each, int) for each in numbers) or self.kind not in range(len(KINDS)):
            return False
        return OPENING <= self.stamp < _STAMP_LIMIT and self.checksum == self.sealed().checksum

    @property
    def version(self) -> tuple[int, str]:
        """Return a key that orders two copies of one fact.

        Where two boxes have one id, the lesser version stands: the one that was played first.
        """
        return self.stamp, self.json

    def placed(self, source: int, removal: int, arrival: int | None = None) -> "FactRow":
        """Return the same fact, as another box or a later time holds it."""
        total = self.checksum - self.source - self.removal + source + removal
        return self._replace(arrival=arrival, source=source, removal=removal, checksum=total)

    def entry(self) -> Entry:
        with suppress(ValueError):
            if self.is_sound:
                return Entry(self.stamp, self.id, decode(KINDS[self.kind], self.json), self.time)
        raise Damaged("a result fails its checksum")


def joining(one: Id, other: Id) -> FactRow:
    """Return the note that joins two ids. Any box that makes it makes it alike."""
    same = Same(*sorted((one, other)))
    return FactRow.of(Entry(OPENING, "=".join(same), same))


def checksum(*values: object) -> int:
    return crc32(" ".join(map(str, values)).encode(errors="replace")) >> 1


def select(db: Connection, where: str = "1", order: str = "+arrival") -> Iterator[FactRow]:
    """Yield rows one at a time, hidden or not. A + stops SQLite from choosing an index for it."""
    return starmap(FactRow, db.execute(f"{SELECT} WHERE {where} ORDER BY {order}"))


def every(db: Connection) -> Iterator[FactRow]:
    return select(db, order="arrival")


def entries(db: Connection, where: str, order: str = "+arrival") -> Iterator[Entry]:
    """Yield the facts that are shown. Raises Damaged."""
    return map(FactRow.entry, select(db, f"removal = {SHOWN} AND {where}", order))


def notes(*ledgers: Connection) -> Notes:
    """Read the notes of one ledger, or those that a merge of several would have."""
    return Notes(entry for db in ledgers for entry in entries(db, IS_NOTE))


def find(db: Connection, id: Id) -> FactRow | None:
    found = db.execute(f"{SELECT} WHERE id = ?", [id]).fetchone()
    return FactRow(*found) if found else None


def highest(db: Connection, column: str, where: str = "1") -> int:
    """Return 0 if there is no such row."""
    (value,) = db.execute(f"SELECT max({column}) FROM facts WHERE {where}").fetchone()
    if not isinstance(value, int | None):
        raise Damaged("a result fails its checksum")
    return value or 0


def put(db: Connection, row: FactRow) -> None:
    db.execute("REPLACE INTO facts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)


def set_removal(db: Connection, removal: int, where: str, *values: object) -> None:
    change = f"checksum = checksum - removal + {removal:d}, removal = {removal:d}"
    db.execute(f"UPDATE facts SET {change} WHERE {where}", values)
