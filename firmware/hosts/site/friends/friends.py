"""Play at a distance as the site and its script see it. Times are the page's own, in seconds."""

import json
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from firmware.app.dialogs import Notice
from firmware.app.effects import AppEvent, Tell
from firmware.app.scene import Effects, Open
from firmware.hosts.pages import PageHost
from firmware.hosts.site.device import Device
from firmware.hosts.site.friends import scenes
from firmware.hosts.site.friends.end import End, Outbox, Surroundings
from firmware.hosts.site.friends.hosting import Hosting
from firmware.hosts.site.friends.kept import Kept
from firmware.hosts.site.friends.scenes import HomeWithFriends, LinkScene
from firmware.hosts.site.friends.visiting import Visiting
from firmware.hosts.site.store import BrowserStore
from firmware.languages import speaking
from firmware.modes.play.results import SAVE_LABELS
from firmware.page.feed import encode
from firmware.storage.saves import SaveStatus
from firmware.words import _
from hal.events import Signal


class Friends:
    """Joins the two ends to the device's own app. The script calls those that take `now`."""

    host: PageHost  # of the device's own app, which is made with `home`

    def __init__(
        self, device: Device, store: BrowserStore, language: Callable[[], str], seed: int | None
    ) -> None:
        self.kept = Kept(store)
        self.is_hidden = False
        self._device = device
        self._language = language
        self._outbox = Outbox()
        around = Surroundings(
            store, self.kept, self._outbox, lambda: self.host.app.context, language
        )
        self.hosting, self.visiting = Hosting(around, seed), Visiting(around)
        self._ends: dict[str, End] = {end.role: end for end in (self.hosting, self.visiting)}
        self.was_open = [end for end in self._ends.values() if end.link and end.link.is_open]
        self._seen: Hashable = None
        self.home = partial(HomeWithFriends, device, self.hosting, self.visiting)

    @property
    def deadline(self) -> float:
        return self.hosting.deadline

    @property
    def at_table(self) -> End | None:
        """Return the end whose table is on the screen."""
        front = self.host.app.stacks.front(0)
        if isinstance(front, LinkScene) and front.is_the_table and front.end.shows_the_table:
            return front.end
        return None

    @property
    def awaits_an_update(self) -> bool:
        """Say whether a link's screen is up, and the other end has another release."""
        front = self.host.app.stacks.front(0)
        return isinstance(front, LinkScene) and front.end.has_another_release

    def opening(self, link: str) -> Effects:
        """Give the way to the link that the page was opened with, or else to one that was open."""
        context = self.host.app.context
        was_open, self.was_open = self.was_open, []
        if link and not self._device.has_relay:
            advice = _("This copy of Speedbox cannot play with a friend far away.")
            return [Open(Notice(_("This link does not work"), advice))]
        if link:
            return scenes.open_link(context, link, self.hosting, self.visiting)
        if was_open and self._device.has_relay:
            return [Open(scenes.scene_for(context, was_open[0], self.hosting, self.visiting))]
        return ()

    def connect(self, role: str, number: int, own_key: str, other_key: str, now: float) -> None:
        """Tell one end of a new connection. An empty `other_key` means a different release."""
        self._ends[role].connect(number, (own_key, other_key) if other_key else None, now)
        self.follow(now)

    def receive(self, role: str, number: int, text: str, now: float) -> None:
        self._ends[role].receive(number, text, now)
        self.follow(now)

    def disconnect(self, role: str, number: int, now: float) -> None:
        self._ends[role].disconnect(number, now)
        self.follow(now)

    def learn_status(self, role: str, status: str, now: float) -> None:
        self._ends[role].status = status
        self.follow(now)

    def refuse_screen(self, now: float) -> None:
        """Leave the table, because the page could not draw what the host sent."""
        self.visiting.part("nonsense")
        self.follow(now)

    def follow(self, now: float) -> None:
        """Tell the ends where the player is, and step the device's own app if they have news."""
        if not self._device.has_relay or not (self.kept.links or self._seen):
            return
        while True:
            self._tell_the_ends(now)
            outbox, seen = (
                self._outbox,
                (self.hosting.state, self.visiting.state, self.host.app.tags),
            )
            events: list[AppEvent] = [Tell(0, news) for news in outbox.news]
            if outbox.has_saved:
                events.append(Signal.WAKE)
            if seen == self._seen and not events:
                return
            self._seen, outbox.news, outbox.has_saved = seen, [], False
            self.host.turn(events, now)
            self.hosting.follow_profile()
            self.visiting.follow_profile()

    def report(self) -> tuple[list[str], dict[str, Any]]:
        """Give the messages for the table's view, and the script's part: see `Distant` there."""
        outbox = self._outbox
        shown, sends, outbox.shown, outbox.sends = outbox.shown, outbox.sends, [], []
        if shown and self.host.app.context.saved.status is SaveStatus.FAILED:
            shown = [self._unsaved(message) for message in shown]
        links = {
            role: (end.link.secret, end.link.person)
            for role, end in self._ends.items()
            if end.link and end.is_wanted and self._device.has_relay
        }
        return shown, {"links": links, "sends": sends}

    def _unsaved(self, message: str) -> str:
        """Put "Not saved" on a result screen, as the table cannot know of this failure."""
        said = json.loads(message)
        if said["type"] != "screen" or said["screen"]["kind"] != "result":
            return message
        with speaking(self._language()):
            said["screen"]["status"] = str(SAVE_LABELS[SaveStatus.FAILED])
        return encode(said)

    def _tell_the_ends(self, now: float) -> None:
        stack = self.host.app.stacks.of(0)
        for end in self._ends.values():
            own = [scene for scene in stack if isinstance(scene, LinkScene) and scene.end is end]
            is_at_table = any(scene.is_the_table for scene in own)
            is_in_front = is_at_table and stack[-1] in own and not self.is_hidden
            end.note_use(is_open=bool(own))
            end.follow(is_at_table, is_in_front and end.status != "unreachable", now)
