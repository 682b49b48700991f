"""Two phones, and the site's one screen, on virtual time. Both are worked in a page's own JSON."""

import json
from itertools import count

from firmware.app.features import PHONES
from firmware.hosts.pages import PageHost
from firmware.hosts.site.host import Site
from firmware.modes.start import Options
from firmware.page.feed import Feed
from firmware.page.inputs import read
from firmware.storage.store import Store
from game.play.verdicts import NEVER
from game.tables.moves import SEATS
from hal.events import Signal
from tools.soak.coverage import ON_ONE_SCREEN, ON_TWO_PHONES

MOST_TURNS_AT_ONCE = 100


class Device:
    """Runs a host. `pages` has the latest screen message of each seat that is in sight."""

    def __init__(self, folder, seed, saves):
        """`saves` are in its store from the start."""
        self.now = 0.0
        self.pages = {}
        self.writes_to_disk = True
        self.after_a_turn = lambda seat=None, message=None: None
        self._folder = folder
        self._seeds = count(seed * 1_000_000)
        self.start()
        self.store.save(saves)
        self.restart()

    def wait(self, seconds):
        until, turns = self.now + seconds, 0
        while self.deadline <= until:
            turns = turns + 1 if self.deadline <= self.now else 0
            assert turns < MOST_TURNS_AT_ONCE, "a timer never stops being due"
            self.now = max(self.now, self.deadline)
            self.advance()
            self.after_a_turn()
        self.now = until

    def say(self, seat, message):
        self.hear(seat, json.dumps(message))
        self.after_a_turn(seat, message)


class _ChoosyStore(Store):
    """Keeps its saves in memory once its device says so."""

    device = None

    def _write_without_a_thread(self):
        if self.device.writes_to_disk:
            self.flush()


class TwoPhones(Device):
    """The program as `serve` runs it."""

    scenes = ON_TWO_PHONES

    def start(self):
        self._feeds, self.pages, self._is_woken = {}, {}, False
        self.store = _ChoosyStore(self._folder, self._wake, threaded=False)
        self.store.device = self
        ids = (f"id{number}" for number in self._seeds)
        options = Options(next(self._seeds), has=PHONES, new_id=ids.__next__)
        self.host = PageHost(self, self._wake, self.store, options, self.now)
        self.app = self.host.app

    def restart(self):
        self.host.stop()
        self.store.close()
        self.start()

    @property
    def deadline(self):
        return self.now if self._is_woken else self.host.deadline

    def advance(self):
        events = [Signal.WAKE] if self._is_woken else []
        self._is_woken = False
        self.host.turn(events, self.now)

    def hear(self, seat, text):
        self.host.hear(seat, read(text), self.now, self.now)

    def come(self, seat):
        self._feeds[seat] = Feed()
        self.host.come(seat, self.now)
        self.after_a_turn()

    def leave(self, seat):
        self._feeds.pop(seat, None)
        self.pages.pop(seat, None)
        self.host.leave(seat, self.now)
        self.after_a_turn()

    def is_here(self, seat):
        return seat in self._feeds

    def show(self, seat, sight):
        if seat in self._feeds and (messages := self._feeds[seat].show(sight)):
            self.pages[seat] = json.loads(messages[-1])

    def play(self, seat, tune):
        """Nobody listens."""

    def _wake(self):
        self._is_woken = True


class OneScreen(Device):
    """The program as the site runs it. Coming and going is the tab being shown and hidden."""

    scenes = ON_ONE_SCREEN

    def __init__(self, folder, seed, saves):
        self._stored = {}  # the browser's storage
        super().__init__(folder, seed, saves)

    def start(self):
        seed = next(self._seeds)
        self._site = Site(self._folder / str(seed), self._stored, "en", self.now, seed)
        self.app, self.store = self._site.app, self._site.store
        self.app.context.new_id = (f"id{number}" for number in self._seeds).__next__
        self._screens, self._is_hidden = {}, False
        self._report()

    def restart(self):
        self.leave(0)
        self._store_changes()
        self.store.close()
        self.start()

    def advance(self):
        self._site.advance(self.now)
        self._report()

    def hear(self, seat, text):
        if seat in self._views:  # the other half's press may have closed this one
            self._site.hear(self._views[seat], text, self.now, self.now)
            self._report()

    def come(self, seat):
        self._hide(False)

    def leave(self, seat):
        self._hide(True)

    def is_here(self, seat):
        return not self._is_hidden

    def _hide(self, is_hidden):
        self._is_hidden = is_hidden
        self._site.hide(is_hidden, self.now)
        self._report()
        self.after_a_turn()

    def _report(self):
        if self.writes_to_disk and self.store.has_changes and not self.app.is_racing:
            self._store_changes()
        report = json.loads(self._site.report())
        for view, text in report["messages"]:
            message = json.loads(text)
            self._screens[view, message["type"]] = message
        self.deadline = NEVER if report["deadline"] is None else report["deadline"]
        self._views = {self._screens[view, "hello"]["seat"]: view for view in report["views"]}
        in_sight = [] if self._is_hidden else [seat for seat in SEATS if seat in self._views]
        self.pages = {seat: self._screens[self._views[seat], "screen"] for seat in in_sight}

    def _store_changes(self):
        pieces = self._stored | self._site.changes()
        self._stored = {key: piece for key, piece in pieces.items() if piece is not None}
        self._site.confirm(True, self.now)
