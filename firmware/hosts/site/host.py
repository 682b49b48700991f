"""The program as the site's script calls it. Times are the page's own, in seconds."""

from functools import partial
from pathlib import Path
from time import time

from firmware.app.effects import AppEvent, Choice
from firmware.app.scene import Effects, Open
from firmware.app.settings import PAGE_LANGUAGE
from firmware.hosts.pages import PageHost
from firmware.hosts.site.backups import BrowserBackups
from firmware.hosts.site.device import Device
from firmware.hosts.site.scores import after_adding
from firmware.hosts.site.store import BrowserStore, Pieces
from firmware.hosts.site.title import SiteTitle
from firmware.hosts.site.views import JOIN, SHARE, Views
from firmware.modes.sprint.lobby import SprintLobby
from firmware.modes.start import Options
from firmware.page.feed import encode
from firmware.page.inputs import Hidden, Pick, read
from firmware.storage.saves import SaveStatus
from game.play.verdicts import NEVER
from game.sprint.deals import DEALS
from game.tables.moves import SEATS
from hal.events import PageEvent, Signal


class Site:
    """After any call, `report` says what the script must now show and do."""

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
        title = partial(SiteTitle, self.device, self._backups)
        options = Options(seed, one_device=True, title=title, wall_clock=time)
        self._host = PageHost(
            self._views, lambda: None, self.store, options, now, backups=self._backups
        )
        self.app = self._host.app
        for seat in SEATS:
            self._host.come(seat, now)

    def report(self) -> str:
        """As JSON: see `Report` in scripts/types.d.ts."""
        context, scenes = self.app.context, self.app.stack.scenes
        # The title's Language is the near guest's. It stands for the device's.
        language = context.preferences(None)[PAGE_LANGUAGE]
        messages = self._views.messages(self.app, self._host.alone, language)
        requests, self.device.requests = self.device.requests, []
        is_at_rest = len(scenes) == 1 and not context.choosing and context.saved.checkpoint is None
        return encode(
            {
                "views": list(self._views.seats),
                "messages": messages,
                "requests": requests,
                "deadline": None if self._host.deadline == NEVER else self._host.deadline,
                "hasChanges": self.store.has_changes,
                "mayRestart": is_at_rest and self.store.saved.status is SaveStatus.SAVED,
            }
        )

    def hear(self, view: int, message: str, at: float, now: float) -> None:
        """`at` is the stamp of the DOM event, by which a race is judged."""
        said, seat = read(message), self._views.seats.get(view)
        if seat is None or said is None or isinstance(said, Hidden):
            return
        if isinstance(said, Pick) and said.action in (SHARE.name, JOIN.name):
            self._act_for_sprint(seat, said, now)
        else:
            self._host.hear(seat, said, min(at, now), now)

    def advance(self, now: float) -> None:
        self._host.turn([], now)

    def hide(self, is_hidden: bool, now: float) -> None:
        """Play pauses, which saves it."""
        events: list[AppEvent] = [PageEvent(seat, is_hidden) for seat in SEATS]
        self._host.turn(events, now)
        for seat in SEATS:
            self._host.let_go(seat, now)

    def learn(self, flag: str, value: bool, now: float) -> None:
        """One of `Device`'s."""
        setattr(self.device, flag, value)
        self.advance(now)

    def changes(self) -> dict[str, bytes | None]:
        return self.store.changes()

    def take_download(self) -> bytes:
        content, self.device.download = self.device.download, b""
        return content

    def confirm(self, is_stored: bool, now: float) -> None:
        """How the store's latest changes fared. A checkpoint in play is worth no step."""
        self.store.confirm(is_stored)
        if self.store.has_news or self.store.saved.status != self.app.context.saved.status:
            self.store.has_news = False
            self._host.turn([Signal.WAKE], now)

    def open_deal(self, number: str, now: float) -> None:
        self._from_the_title(self._title.to_the_deal(number), now)

    def add_backup(self, name: str, content: bytes, now: float) -> None:
        news = self._backups.add(name, content)
        self._from_the_title([Open(after_adding(self.app.context, news))], now)

    @property
    def _title(self) -> SiteTitle:
        title = self.app.stack.scenes[0]
        assert isinstance(title, SiteTitle)
        return title

    def _from_the_title(self, effects: Effects, now: float) -> None:
        self.app.put_aside()
        self._title.opening = effects
        self._host.turn([Signal.WAKE], now)

    def _act_for_sprint(self, seat: int, said: Pick, now: float) -> None:
        lobby = next((s for s in self.app.stack.scenes if isinstance(s, SprintLobby)), None)
        if lobby is None or said.tag != self.app.tags[seat]:
            return
        if said.action == JOIN.name:
            lobby.on_join(Choice(1 - seat, "join", now))  # the guard might take it for a stray
            self.advance(now)
            return
        if lobby.session.deal not in DEALS:  # a keyboard's digits pass through 000
            lobby.session.pick_a_fresh_deal()
            self.advance(now)
        self.device.ask("share", deal=lobby.session.deal)
