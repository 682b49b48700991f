"""The program as the site's script calls it. Times are the page's own, in seconds."""

from pathlib import Path
from time import time

from firmware.app.effects import AppEvent, Choice, Command, ShareDeal
from firmware.app.features import BROWSER
from firmware.app.scene import Effects, Open
from firmware.hosts.pages import PageHost
from firmware.hosts.site.backups import BrowserBackups
from firmware.hosts.site.device import Device
from firmware.hosts.site.friends.friends import Friends
from firmware.hosts.site.scores import BrowserKeeper, after_adding, has_scores
from firmware.hosts.site.store import BrowserStore, Pieces
from firmware.hosts.site.views import DISTANT, Views
from firmware.modes.start import Options
from firmware.page.feed import encode
from firmware.page.inputs import Hidden, read
from firmware.storage.saves import SaveStatus
from game.play.timeline import LATEST
from game.play.verdicts import NEVER
from game.tables.moves import SEATS
from hal.events import PageEvent, Signal


class _SiteHost(PageHost):
    """Passes on to the script what only a browser can do."""

    def __init__(
        self,
        device: Device,
        views: Views,
        store: BrowserStore,
        backups: BrowserBackups,
        friends: Friends,
        now: float,
        seed: int | None,
    ) -> None:
        self._device = device
        keeper, unclaimed = BrowserKeeper(device, backups), store.played_alone()
        options = Options(seed, has=BROWSER, keeper=keeper, unclaimed=unclaimed, wall_clock=time)
        options = options._replace(date=lambda: int(time()), home=friends.home)
        super().__init__(views, lambda: None, store, options, now, backups=backups)

    def obey(self, command: Command) -> None:
        if isinstance(command, ShareDeal):
            self._device.ask("share", deal=command.deal, sprint=command.sprint)
        else:
            super().obey(command)


class Site:
    """Runs the program for the script. After any call, `report` says what to show and do."""

    def __init__(
        self,
        folder: Path,
        stored: Pieces | None,
        language: str,
        now: float,
        seed: int | None = None,
    ) -> None:
        self.device = Device(has_storage=stored is not None)
        self.store = BrowserStore(folder / "state", stored)
        self._backups = BrowserBackups(self.store, folder / "inbox")
        self._views = Views(language)
        self.friends = Friends(self.device, self.store, self._views.language, seed)
        self._host = self.friends.host = _SiteHost(
            self.device, self._views, self.store, self._backups, self.friends, now, seed
        )
        self.app = self._host.app
        for seat in SEATS:
            self._host.come(seat, now)

    def report(self) -> str:
        """Return what the script must show and do, as JSON: see `Report` in scripts/types.d.ts."""
        messages = self._views.messages(self.app, self.device.is_side_by_side)
        shown, distant = self.friends.report()
        messages += [(DISTANT, message) for message in shown]
        deadline = min(self._host.deadline, self.friends.deadline)
        requests, self.device.requests = self.device.requests, []
        is_home = all(map(self.app.stacks.is_home, SEATS)) or self.friends.awaits_an_update
        context = self.app.context
        is_lent = context.sitter(0) != context.owner  # a start would give it back unseen
        is_at_rest = is_home and not is_lent and context.saved.checkpoint is None
        return encode(
            {
                "views": [DISTANT] if self.friends.at_table else list(self._views.seats),
                "messages": messages,
                "requests": requests,
                "distant": distant,
                "deadline": None if deadline == NEVER else deadline,
                "hasChanges": self.store.has_changes,
                "hasScores": has_scores(context),
                "mayRestart": is_at_rest and self.store.saved.status is SaveStatus.SAVED,
            }
        )

    def hear(self, view: int, message: str, at: float, now: float) -> None:
        """Act on a message from a view. `at` is the DOM event's stamp, by which a race is judged.

        One that cannot be believed counts as now: iOS can stamp a key 0.
        """
        if not now - LATEST <= at <= now:
            at = now
        said, seat = read(message), self._views.seats.get(view)
        if said is None or isinstance(said, Hidden):
            return
        if view == DISTANT and (end := self.friends.at_table):
            end.hear(message, now)
        elif seat is not None:
            self._host.hear(seat, said, at, now)
        self.friends.follow(now)

    def advance(self, now: float) -> None:
        if now >= self._host.deadline or self.friends.deadline == NEVER:  # or it is for the table
            self._host.turn([], now)
        self.friends.follow(now)

    def hide(self, is_hidden: bool, now: float) -> None:
        """Play pauses, which saves it."""
        events: list[AppEvent] = [PageEvent(seat, is_hidden) for seat in SEATS]
        self._host.turn(events, now)
        for seat in SEATS:
            self._host.let_go(seat, now)
        self.friends.is_hidden = is_hidden
        self.friends.follow(now)

    def learn(self, flag: str, value: bool, now: float) -> None:
        """Set one of `Device`'s flags, and step the app."""
        setattr(self.device, flag, value)
        self._host.turn([], now)

    def changes(self) -> dict[str, bytes | None]:
        self.friends.kept.write()
        return self.store.changes()

    def take_download(self) -> bytes:
        content, self.device.download = self.device.download, b""
        return content

    def confirm(self, is_stored: bool, now: float) -> None:
        """Record whether the browser stored the last write, and tell the app of any news."""
        self.store.confirm(is_stored)
        if self.store.has_news or self.store.saved.status != self.app.context.saved.status:
            self.store.has_news = False
            self._host.turn([Signal.WAKE], now)

    def open_deal(self, number: str, now: float) -> None:
        self._start_over([Choice(0, "sprint_by_link", now, value=number)], now)

    def open_sprint(self, text: str, now: float) -> None:
        self._start_over([Choice(0, "shared_sprint", now, value=text)], now)

    def open_link(self, link: str, now: float) -> None:
        """Follow an invitation. With none, go back to any that was on screen before a reload."""
        if link or self.friends.was_open:
            self._start_over((), now)  # home settles who has the device
            self._start_over(self.friends.opening(link), now)

    def add_backup(self, name: str, content: bytes, now: float) -> None:
        news = self._backups.add(name, content)
        self._start_over([Open(after_adding(self.app.context, news))], now)

    def _start_over(self, effects: Effects, now: float) -> None:
        self.app.start_over(effects)
        self._host.turn([Signal.WAKE], now)
        self.friends.follow(now)
