"""The host's end of a link: who has opened it, who has the seat, and the table."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from secrets import token_urlsafe
from typing import Any

from firmware.app.effects import LeaveTable
from firmware.app.settings import FIRST_TO, GAME, MISS_LOCK, RULE_SETTINGS, Setting
from firmware.hosts.seating.limits import LONGEST_MESSAGE, Allowance, Goodbye
from firmware.hosts.site.friends import wire
from firmware.hosts.site.friends.end import End, Surroundings
from firmware.hosts.site.friends.table import FRIEND, HOST, DistantTable
from firmware.hosts.site.friends.wire import Answer, Profile
from firmware.words import _
from game.play.verdicts import NEVER

_SECRET_BYTES = 16
_PROFILES_A_SECOND = 1
# A new friend is offered the game that the host plays at home.
_TERMS: list[Setting[Any]] = [GAME, FIRST_TO, MISS_LOCK, *RULE_SETTINGS.values()]


@dataclass
class Guest:
    """Stands for a device that has opened the link."""

    number: int
    keys: tuple[str, str]  # this end's, and its own
    allowance: Allowance
    post: Callable[[int, str | None], None]
    profile: Profile | None = None  # once it has asked for the seat

    def send(self, message: str) -> None:
        self.post(self.number, message)

    def close(self, why: Goodbye) -> None:
        self.post(self.number, None)

    def answer(self, answer: Answer) -> None:
        self.send(wire.message("answer", answer=answer))


class Hosting(End):
    """Runs the host's end of a link.

    The first to join has the seat. Anyone else gets it only if the host lets them in.
    """

    role, seat = "host", HOST

    def __init__(self, around: Surroundings, seed: int | None) -> None:
        super().__init__(around)
        self.table: DistantTable | None = None
        self._seed = seed
        self._guests: dict[int, Guest] = {}
        self._seated: Guest | None = None
        self._refused: set[str] = set()  # keys
        self._other_releases: set[int] = set()
        self._profile: Profile | None = None  # as the table and the guests last heard it
        self._is_looking = False

    @property
    def is_wanted(self) -> bool:
        return self.link is not None

    @property
    def shows_the_table(self) -> bool:
        return bool(self.table) and self.status != "unreachable" and not self.has_another_release

    @property
    def has_another_release(self) -> bool:
        is_there = bool(self._other_releases) or self.status == "other-release"
        return is_there and not self._seated

    @property
    def has_company(self) -> bool:
        return self._seated is not None

    @property
    def is_opened(self) -> bool:
        """Say whether anybody has the link open."""
        return bool(self._guests)

    @property
    def knocking(self) -> Guest | None:
        """Return whoever is asking for the friend's seat. They wait while a hand is in play."""
        if self.table and self.table.app.is_racing:
            return None
        asking = (each for each in self._guests.values() if each.profile)
        return next((each for each in asking if each is not self._seated), None)

    @property
    def deadline(self) -> float:
        return self.table.agenda.deadline if self.table else NEVER

    @property
    def state(self) -> Hashable:
        knocking = self.knocking
        company = self.has_company, self.is_opened, knocking and knocking.number
        return self.status, self.leaving_for, self.has_another_release, bool(self.table), company

    def invite(self) -> None:
        """Make a link, unless whoever has the device has one already."""
        link, person = self.link, self._around.context().sitter(0) or ""
        if link and link.person == person and (self._seated or not link.has_lapsed):
            return
        self.end()
        self._replace_link(token_urlsafe(_SECRET_BYTES))

    def end(self) -> None:
        """End the link. Any unfinished match is kept for the same two people."""
        self._close_table()
        for guest in self._guests.values():
            guest.answer("ended")
        self._guests, self._seated, self._refused, self._other_releases = {}, None, set(), set()
        self._replace_link(None)

    def let_in(self, guest: Guest, now: float) -> None:
        link, context = self.link, self._around.context()
        if not link or self._guests.get(guest.number) is not guest:
            return
        self._close_table()
        if self._seated:
            self._seated.profile = None
            self._seated.answer("replaced")
        link.own_key, link.other_key = guest.keys
        link.other_name = ""
        chosen = {each.key: context.settings.chosen(each).stored for each in _TERMS}
        self._around.kept.table(link).settings.update(chosen)
        self._seated = None
        self._seat(guest, now)

    def refuse(self, guest: Guest) -> None:
        guest.profile = None
        self._refused.add(guest.keys[1])
        guest.answer("refused")

    def connect(self, number: int, keys: tuple[str, str] | None, now: float) -> None:
        if keys is None:
            self._other_releases.add(number)
            return
        guest = Guest(number, keys, Allowance(_PROFILES_A_SECOND, now), self._send)
        self._guests[number] = guest
        guest.send(wire.message("invitation", name=self.profile.name))

    def receive(self, number: int, text: str, now: float) -> None:
        if not (guest := self._guests.get(number)):
            return
        if len(text) > LONGEST_MESSAGE:
            self._turn_away(guest, now)
        elif text.startswith(wire.SIT):
            self._hear_profile(guest, text, now)
        elif guest is self._seated and self.table:
            self.table.agenda.run(now)  # a press of the host's may be due, and came first
            self.table.hear(FRIEND, text)

    def disconnect(self, number: int, now: float) -> None:
        self._other_releases.discard(number)
        guest = self._guests.pop(number, None)
        if guest and guest is self._seated and self.table:
            self._seated = None
            self.table.agenda.run(now)
            self.table.unseat(FRIEND)

    def hear(self, message: str, now: float) -> None:
        if self.table:
            self.table.agenda.run(now)
            self.table.hear(HOST, message)

    def follow(self, is_at_table: bool, is_looking: bool, now: float) -> None:
        if not (is_at_table or self._seated):
            self._close_table()
        elif self.link and self.link.other_key:
            table = self._open_table(now)
            table.agenda.run(now)
            if not table.is_seated(HOST):
                self._is_looking = True
                table.seat_the_host()
            if is_looking != self._is_looking:
                self._is_looking = is_looking
                table.hear(HOST, wire.message("hidden", hidden=not is_looking))
            table.agenda.run(now)

    def follow_profile(self) -> None:
        if self.link and (profile := self.profile) != self._profile:
            self._profile = profile
            for guest in self._guests.values():
                guest.send(wire.message("invitation", name=profile.name))
            if self.table:
                self.table.introduce(HOST, profile)

    def show(self, message: str) -> None:
        self._around.outbox.shown.append(message)

    def send_away(self, command: LeaveTable) -> None:
        if command.seat == HOST:
            self.leaving_for = command.to
        elif self._seated:
            self._seated.send(wire.message("leave", to=command.to))

    def share_hand(self, text: str) -> None:
        if self._seated:
            for message in wire.hand_messages(text):
                self._seated.send(message)
        self._keep_hand(text)

    def _hear_profile(self, guest: Guest, text: str, now: float) -> None:
        link, profile = self.link, wire.read_profile(text)
        if not (link and profile and guest.allowance.covers(1, now)):
            self._turn_away(guest, now)
            return
        guest.profile = profile
        if guest is self._seated:
            self._introduce(profile, now)
        elif guest.keys == (link.own_key, link.other_key):
            self._seat(guest, now)
        elif not link.other_key:
            self.let_in(guest, now)
        elif guest.keys[1] in self._refused:
            self.refuse(guest)
        else:
            guest.answer("asking")
            self._announce(profile)

    def _seat(self, guest: Guest, now: float) -> None:
        assert guest.profile
        table = self._open_table(now)
        table.agenda.run(now)
        if self._seated:  # the same friend, by a connection that has not yet fallen silent
            del self._guests[self._seated.number]
        self._seated = guest
        self._introduce(guest.profile, now)
        table.seat(FRIEND, guest)
        for text in table.settled_hands():
            for message in wire.hand_messages(text):
                guest.send(message)
        self._announce(guest.profile)

    def _introduce(self, profile: Profile, now: float) -> None:
        if self.link:
            self.link.other_name = profile.name
            self._open_table(now).introduce(FRIEND, profile)

    def _announce(self, profile: Profile) -> None:
        """Tell a host who is busy with something else."""
        if self.link and not self.link.is_open:
            news = _("{name} wants to play", name=profile.name or _("A friend"))
            self._around.outbox.news.append(news)

    def _turn_away(self, guest: Guest, now: float) -> None:
        guest.close(Goodbye.NONSENSE)
        self.disconnect(guest.number, now)

    def _open_table(self, now: float) -> DistantTable:
        assert self.link
        if not self.table:
            kept, folder = self._around.kept.table(self.link), self._around.store.directory.parent
            self.table = DistantTable(kept, self, folder / "table", now, self._seed)
            self.table.introduce(HOST, self.profile)
            self.table.introduce(FRIEND, Profile(self.link.other_name))
        return self.table

    def _close_table(self) -> None:
        table, self.table = self.table, None
        if table:
            table.stop()
