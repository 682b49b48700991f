"""The links and tables that outlast a reload. They are stored beside the scores, in no backup."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from time import time
from typing import Any

from firmware.hosts.site.store import BrowserStore
from firmware.storage.saves import SettingValue
from game.contest.names import MOST_PEOPLE

FILE_NAME = "friends.json"
VERSION = 1
LINK_LASTS = 24 * 60 * 60  # seconds, unused


@dataclass
class Link:
    """Holds an invitation that this device has made, or opened."""

    secret: str
    person: str  # who plays on this device. Empty for a guest
    used_at: float = 0
    is_open: bool = False  # its screen was up, so a reload goes back to it
    own_key: str = ""
    other_key: str = ""  # empty until a friend has joined
    other_name: str = ""

    @property
    def has_lapsed(self) -> bool:
        return time() - self.used_at > LINK_LASTS


@dataclass
class KeptTable:
    """Holds what the host keeps of its play with one friend."""

    settings: dict[str, SettingValue] = field(default_factory=dict)
    checkpoint: str | None = None
    hands: dict[str, str] = field(default_factory=dict)  # the last few, which the friend may lack


class Kept:
    """Stores the links and their tables in a file.

    Whoever changes a link or a table calls `note_a_change`.
    """

    def __init__(self, store: BrowserStore) -> None:
        self._store = store
        self._path: Path = store.directory / FILE_NAME
        self._has_changes = False
        self.links: dict[str, Link] = {}  # by the role of this device
        self._tables: dict[str, KeptTable] = {}  # the one that was played at last comes last
        try:
            self._read(json.loads(self._path.read_bytes()))
        except (OSError, ValueError, TypeError, LookupError, AttributeError):
            self.links, self._tables = {}, {}

    def table(self, link: Link) -> KeptTable:
        """Return the table of that link's two people, whichever link they last used."""
        pair = f"{link.own_key} {link.other_key}"
        self._tables[pair] = self._tables.pop(pair, KeptTable())
        self._tables = dict(list(self._tables.items())[-MOST_PEOPLE:])
        return self._tables[pair]

    def note_a_change(self) -> None:
        self._has_changes = self._store.has_changes = True

    def write(self) -> None:
        """Put any change in the state folder, which the store is about to hand to the browser."""
        if self._has_changes:
            self._has_changes = False
            links = {role: asdict(link) for role, link in self.links.items()}
            tables = {pair: vars(table) for pair, table in self._tables.items()}
            self._path.write_text(
                json.dumps({"version": VERSION, "links": links, "tables": tables})
            )

    def _read(self, stored: dict[str, Any]) -> None:
        links = {role: Link(**fields) for role, fields in stored["links"].items()}
        self.links = {role: link for role, link in links.items() if not link.has_lapsed}
        self._tables = {pair: KeptTable(**fields) for pair, fields in stored["tables"].items()}
