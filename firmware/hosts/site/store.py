"""The scores in a browser. The state folder is only memory, so the script stores a copy of it."""

from collections.abc import Mapping
from pathlib import Path
from time import time

from firmware.modes.people.owner import Unclaimed
from firmware.storage import database, owner, rows
from firmware.storage.errors import StorageError, as_storage_error
from firmware.storage.saves import Saved, SaveStatus
from firmware.storage.store import Store
from firmware.words import _

PIECE = 1 << 16  # bytes. A checkpoint changes a few pieces, however large the ledger
NOT_STORED = _("This browser will not store any more. Free some space, or download a backup.")

Pieces = Mapping[str, bytes]  # by a file's name, a slash and the piece's number


class BrowserStore(Store):
    """Saves through the browser, and says SAVED only of what the browser has confirmed.

    Nothing is written until `changes` is called.
    """

    def __init__(self, directory: Path, stored: Pieces | None) -> None:
        """`stored` is None if the browser refuses to store anything."""
        self.has_news = False
        self.has_changes = False
        self._has_storage = stored is not None
        self._has_failed = False
        self._pieces = dict(stored or {})
        self._unconfirmed: set[str] = set()
        directory.mkdir(parents=True, exist_ok=True)
        for key in sorted(self._pieces):
            with (directory / key.partition("/")[0]).open("ab") as file:
                file.write(self._pieces[key])
        super().__init__(directory, self._note_a_change, threaded=False, date=lambda: int(time()))

    @property
    def saved(self) -> Saved:
        saved = super().saved
        if not self._has_storage:
            return saved._replace(status=SaveStatus.FAILED)
        if self._has_failed:
            return saved._replace(status=SaveStatus.FAILED, notice=NOT_STORED)
        if saved.status is SaveStatus.SAVED and (self.has_changes or self._unconfirmed):
            return saved._replace(status=SaveStatus.SAVING)
        return saved

    def played_alone(self) -> Unclaimed:
        """Return what a guest played alone here before there was an owner, while it is on offer."""
        try:
            with as_storage_error(), database.opened_or_empty(self.directory) as db:
                return dict(owner.played_alone(db))
        except StorageError:  # the store tells of it
            return {}

    def holds(self, id: str) -> bool:
        """Say whether a result has that id, even one that is hidden."""
        if any(each.id == id for each in self.saved.recent):
            return True
        try:
            with as_storage_error(), database.opened_or_empty(self.directory) as db:
                return rows.find(db, id) is not None
        except StorageError:  # the store tells of it
            return False

    def changes(self) -> dict[str, bytes | None]:
        """Return every piece not yet confirmed, to store in one transaction. None deletes one."""
        self.flush()
        self.has_changes = False
        if not self._has_storage:
            return {}
        before, self._pieces = self._pieces, self._read_pieces()
        keys = before.keys() | self._pieces.keys()
        self._unconfirmed |= {key for key in keys if before.get(key) != self._pieces.get(key)}
        return {key: self._pieces.get(key) for key in self._unconfirmed}

    def confirm(self, is_stored: bool) -> None:
        """Record whether the browser stored the last write."""
        self._has_failed = not is_stored
        if is_stored:
            self._unconfirmed.clear()

    def _write_without_a_thread(self) -> None:
        self.has_changes = True  # a write now would hold up the picture

    def _note_a_change(self) -> None:
        self.has_news = self.has_changes = True

    def _read_pieces(self) -> dict[str, bytes]:
        pieces = {}
        for path in self.directory.iterdir():
            with path.open("rb", buffering=0) as file:
                while piece := file.read(PIECE):
                    pieces[f"{path.name}/{(file.tell() - 1) // PIECE:06}"] = piece
        return pieces
