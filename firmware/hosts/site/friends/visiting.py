"""The friend's end of a link. It shows the host's screens, once it has checked them."""

from collections.abc import Hashable
from typing import Any

from firmware.hosts.seating.limits import Allowance
from firmware.hosts.seating.visit import ACK
from firmware.hosts.site.friends import wire
from firmware.hosts.site.friends.end import End, Surroundings
from firmware.hosts.site.friends.hands import LONGEST_HAND
from firmware.hosts.site.friends.table import FRIEND
from firmware.hosts.site.friends.wire import Profile
from firmware.languages import LANGUAGES
from firmware.page import feed
from firmware.page.words import words
from hal.keymap import DEFAULT_KEYS

_HANDS_A_SECOND = 1


class Visiting(End):
    """Runs the friend's end of a link. It is connected only while its scene is open."""

    role, seat = "friend", FRIEND

    def __init__(self, around: Surroundings) -> None:
        super().__init__(around)
        self.farewell = ""  # why there will be no seat: an `Answer`, or "nonsense"
        self._is_open = False
        self._hands = Allowance(_HANDS_A_SECOND, 0)
        self._forget_connection()

    def _forget_connection(self) -> None:
        self.inviter: str | None = None  # the host's name, once the host has spoken
        self.is_asking = False  # the host is deciding
        self._number: int | None = None
        self._keys: tuple[str, str] | None = None
        self._profile: Profile | None = None  # as the host last heard it
        self._is_seated = self._has_a_screen = False
        self._is_looking = True
        self._hand = ""  # as much of one as has come

    @property
    def is_wanted(self) -> bool:
        return self._is_open and self.link is not None and not self.farewell

    @property
    def shows_the_table(self) -> bool:
        return self._has_a_screen and self.status != "unreachable"

    @property
    def has_another_release(self) -> bool:
        return self.status == "other-release" or (self._number is not None and not self._keys)

    @property
    def has_joined(self) -> bool:
        """Say whether this person has said yes to whoever is at the other end."""
        link = self.link
        if not link or not link.other_key:
            return False
        return self._keys in (None, (link.own_key, link.other_key))

    @property
    def state(self) -> Hashable:
        meeting = self.inviter, self.is_asking, self.farewell, self.has_another_release
        return self.status, self.leaving_for, self._has_a_screen, meeting

    def open(self, secret: str) -> None:
        link, person = self.link, self._around.context().sitter(0) or ""
        if self.farewell or not link or (link.secret, link.person) != (secret, person):
            self.forget()
            self._replace_link(secret)

    def forget(self) -> None:
        self.farewell = ""
        self._forget_connection()
        self._replace_link(None)

    def join(self) -> None:
        if self.link and self._keys and self.inviter is not None:
            self.link.own_key, self.link.other_key = self._keys
            self.link.other_name = self.inviter
            self.note_a_change()

    def part(self, why: str) -> None:
        self._forget_connection()
        self.farewell = why

    def connect(self, number: int, keys: tuple[str, str] | None, now: float) -> None:
        self._forget_connection()
        self._number, self._keys = number, keys

    def disconnect(self, number: int, now: float) -> None:
        if number == self._number:
            self._forget_connection()

    def receive(self, number: int, text: str, now: float) -> None:
        if number != self._number or not self._keys:
            return
        match said := wire.read(text):
            case {"type": "invitation", "name": str(name)}:
                self.inviter = wire.as_a_name(name)
                if self.has_joined:
                    self.join()
            case {"type": "answer", "answer": "asking"}:
                self.is_asking = True
            case {"type": "answer", "answer": "refused" | "ended" | "replaced" as why}:
                self.part(why)
            case {"type": "hello"} if self._profile:
                self._is_seated, self._is_looking, self.is_asking = True, True, False
                # Each has a keyboard of their own, so the second seat has the first one's keys.
                self._show(feed.hello(FRIEND, DEFAULT_KEYS[::-1]))
            case _ if not (self._is_seated and self._take_from_the_table(said, text, now)):
                self.part("nonsense")

    def hear(self, message: str, now: float) -> None:
        if self._is_seated:
            self._say(message)

    def follow(self, is_at_table: bool, is_looking: bool, now: float) -> None:
        if self._is_open and not is_at_table:
            self._forget_connection()
            self.status = "connecting"
            if self.farewell or not self.has_joined:
                self.forget()
        self._is_open = is_at_table
        if self._has_a_screen and is_looking != self._is_looking:
            self._is_looking = is_looking
            self._say(wire.message("hidden", hidden=not is_looking))

    def follow_profile(self) -> None:
        if self.inviter is not None and self.has_joined and self.profile != self._profile:
            self._profile = self.profile
            self._say(wire.message("sit", profile=self._profile))

    def _take_from_the_table(self, said: Any, text: str, now: float) -> bool:
        """Act on a message from the table, and say whether it made sense."""
        match said:
            case {"type": "words", "lang": str(language)} if language in LANGUAGES:
                self._show(wire.message("words", lang=language, words=words(language)))
            case {"type": "leave", "to": "home" | "name" | "language" as where}:
                self.leaving_for = where
            case {"type": "hand", "part": str(part), "last": bool(is_last)}:
                return self._take_hand(part, is_last, now)
            case _ if wire.is_for_a_seat(said):
                self._has_a_screen |= said["type"] == "screen"
                self._show(text)
                if said["type"] != "tune":
                    self._say(ACK)
            case _:
                return False
        return True

    def _take_hand(self, part: str, is_last: bool, now: float) -> bool:
        self._hand += part
        if len(self._hand) > LONGEST_HAND:
            return False
        if is_last:
            text, self._hand = self._hand, ""
            try:
                if self._hands.covers(1, now):  # any other comes again at the next connection
                    self._keep_hand(text)
            except ValueError:
                return False
        return True

    def _show(self, message: str) -> None:
        self._around.outbox.shown.append(message)

    def _say(self, message: str) -> None:
        if self._number is not None:
            self._send(self._number, message)
