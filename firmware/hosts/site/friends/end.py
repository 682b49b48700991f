"""What the host's end of a link and the friend's end have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from time import time
from typing import NamedTuple

from firmware.app.context import Context
from firmware.app.settings import NO_HURRY, NUMBERS
from firmware.hosts.site.friends import hands
from firmware.hosts.site.friends.kept import Kept, Link
from firmware.hosts.site.friends.wire import Profile
from firmware.hosts.site.store import BrowserStore
from firmware.modes.lessons.lesson import is_new_to
from firmware.words import Text
from game.contest.seats import Seat
from game.tables.games import GAMES

_DATE_EVERY = 600  # seconds, while a link is in use


@dataclass
class Outbox:
    """Holds what the ends have for the script, and for the device's own app."""

    sends: list[tuple[int, str | None]] = field(default_factory=list)  # None closes a connection
    shown: list[str] = field(default_factory=list)  # messages for this device's seat at the table
    news: list[Text] = field(default_factory=list)
    has_saved: bool = False


class Surroundings(NamedTuple):
    """Holds what an end has of the device that it is on."""

    store: BrowserStore
    kept: Kept
    outbox: Outbox
    context: Callable[[], Context]  # of the device's own app
    language: Callable[[], str]  # that it is showing


class End(ABC):
    """Runs one device's end of a link. The script tells it of connections, by their numbers."""

    role: str
    seat: int

    def __init__(self, around: Surroundings) -> None:
        self._around = around
        self.status = "connecting"  # the relay's: see `Status` in scripts/relay/types.d.ts
        self.leaving_for = ""  # what the player chose at the table that their own app must do

    @property
    def link(self) -> Link | None:
        return self._around.kept.links.get(self.role)

    @property
    @abstractmethod
    def is_wanted(self) -> bool:
        """Say whether the script should be connected to the relay for this end."""

    @property
    @abstractmethod
    def shows_the_table(self) -> bool:
        """Say whether there is a table to show, when its scene is in front."""

    @property
    @abstractmethod
    def has_another_release(self) -> bool: ...

    @property
    @abstractmethod
    def state(self) -> Hashable:
        """Return a value that changes whenever a scene could look different."""

    @abstractmethod
    def connect(self, number: int, keys: tuple[str, str] | None, now: float) -> None:
        """Take a new connection.

        `keys` are this end's and the other's. None: the other end is of another release.
        """

    @abstractmethod
    def receive(self, number: int, text: str, now: float) -> None: ...

    @abstractmethod
    def disconnect(self, number: int, now: float) -> None: ...

    @abstractmethod
    def hear(self, message: str, now: float) -> None:
        """Take what this device's own seat says."""

    @abstractmethod
    def follow(self, is_at_table: bool, is_looking: bool, now: float) -> None:
        """Keep up with whether its scene is open, and is in sight."""

    @abstractmethod
    def follow_profile(self) -> None:
        """Pass on any change to this player's name, language or preferences."""

    @property
    def other_name(self) -> Text:
        """Return the other player's name in this device's scores, or else the one they gave."""
        link, context = self.link, self._around.context()
        if not link or not link.other_key:
            return ""
        person = hands.local_person(link, context)
        return context.title(Seat(person)) if person else link.other_name

    @property
    def profile(self) -> Profile:
        context = self._around.context()
        person = (self.link and self.link.person) or None
        own = context.preferences(person)
        name = context.standings.notes.given_name(person)
        knows = tuple(game for game in GAMES if not is_new_to(context, 0, game))
        switches = own[NUMBERS], own[NO_HURRY], context.has_sound(0)
        return Profile(name, self._around.language(), *switches, knows)

    def note_a_change(self) -> None:
        self._around.kept.note_a_change()

    def note_use(self, is_open: bool) -> None:
        if not (link := self.link):
            return
        if link.is_open != is_open or (is_open and time() - link.used_at > _DATE_EVERY):
            link.is_open, link.used_at = is_open, time()
            self.note_a_change()

    def _replace_link(self, secret: str | None) -> None:
        links = self._around.kept.links
        links.pop(self.role, None)
        if secret:
            links[self.role] = Link(secret, self._around.context().sitter(0) or "", time())
        self.status, self.leaving_for = "connecting", ""
        self.note_a_change()

    def _send(self, number: int, text: str | None) -> None:
        self._around.outbox.sends.append((number, text))

    def _keep_hand(self, text: str) -> None:
        """Add a finished hand to the scores, once. Raises ValueError if it is not one."""
        link, store = self.link, self._around.store
        if link and not store.holds(hands.hand_id(text, link)):
            context = self._around.context()
            context.learn(store.saved)  # it may not have heard of the hand before
            store.save(hands.saves_for(text, link, self.seat, context))
            self._around.outbox.has_saved = True
