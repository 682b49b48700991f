"""Pages on virtual time, at the far end of a network that is late and uneven."""

from functools import partial
from random import Random

from firmware.app.features import PHONES
from firmware.hosts.backup_jobs import BackupJobs
from firmware.hosts.pages import PageHost
from firmware.hosts.seating.seats import Seats
from firmware.hosts.seating.visit import Caller
from firmware.modes.start import Options
from firmware.storage.saves import SaveSettings
from firmware.storage.store import Store
from game.play.referee import COUNTDOWN
from hal.emulator.workbench import VirtualClock
from hal.keymap import DEFAULT_KEYS
from rig.seeing import sight_of_both
from rig.web.host import Page

A_LOOK = 0.7  # long enough for a new screen to hear either seat
JITTER = 0.3  # the sigma of a log-normal, on each message each way
LOSS = 0.002  # of messages, which then come a retransmission late and hold up those behind
RETRANSMISSION = 0.2


class Way:
    """One direction of a TCP connection."""

    def __init__(self, clock, round_trip, rng):
        self.seconds = round_trip / 2
        self._clock = clock
        self._rng = rng
        self._last = 0.0

    def carry(self, arrive):
        late = self.seconds * self._rng.lognormvariate(-(JITTER**2) / 2, JITTER)
        if self._rng.random() < LOSS and self.seconds:  # with no distance there is no network
            late += RETRANSMISSION
        self._last = max(self._last, self._clock.now() + late)
        self._clock.call_at(self._last, arrive)


class VirtualPage(Page):
    def __init__(self, seats, clock, seat, round_trip=0.002, seed=0, **caller):
        super().__init__()
        self.goodbye = None
        self.on_screen = lambda message: None
        self._unread = None
        self._seats, self._seat = seats, seat
        rng = Random(2 * seed + seat)
        self.ways = self._down, self._up = Way(clock, round_trip, rng), Way(clock, round_trip, rng)
        self._visit = seats.visit(seat, self, Caller(**caller))
        seats.arrive(seat, self._visit)

    @property
    def status(self):
        return self.heard["status"]

    def send(self, message):
        self._down.carry(partial(self._read, message))

    def close(self, why):
        self.goodbye = why

    def say(self, *messages):
        for message in messages:
            self._up.carry(partial(self._seats.hear, self._seat, self._visit, message))

    def hang_up(self):
        self._seats.leave(self._seat, self._visit)

    def stop_reading(self):
        self._unread = []

    def read_on(self):
        unread, self._unread = self._unread, None
        for message in unread:
            self._read(message)

    def _read(self, message):
        if self._unread is not None:
            self._unread.append(message)
        elif self.take(message) == "screen":
            self.on_screen(self.heard["screen"])


class VirtualHost:
    """The whole program, as `serve` runs it."""

    def __init__(self, state, settings=None, game="speed", seed=1, **options):
        self.clock = clock = VirtualClock()
        wake = partial(clock.call_at, 0, lambda: self.seats.wake())
        self.store = store = Store(state, wake, threaded=False)
        if settings:
            store.save([SaveSettings(settings)])
        backups = BackupJobs(store, {}, partial(clock.call_at, 0))
        options = Options(seed, game, has=PHONES, **options)
        self.seats = Seats(
            lambda pages: PageHost(pages, wake, store, options, clock.now(), backups=backups),
            clock,
            DEFAULT_KEYS,
        )
        self.host = self.seats.host
        self.app = self.host.app

    @property
    def sees(self):
        return sight_of_both(self.host.screens)

    def join(self, seat, **options):
        page = VirtualPage(self.seats, self.clock, seat, **options)
        self.wait(A_LOOK)
        return page

    def wait(self, seconds):
        self.clock.stall(seconds)

    def stop(self):
        self.host.stop()
        self.store.close()

    def pick(self, page, *labels):
        """Touch the rows or buttons with these words in their labels, one after another."""
        for label in labels:
            if rows := [row for row in page.screen.get("rows", ()) if label in row["label"]]:
                page.choose("next" if rows[0]["does"] == "step" else "choose", rows[0]["key"])
            else:
                names = [each["name"] for each in page.screen["actions"] if label in each["label"]]
                assert names, f"no {label!r} on {page.screen}"
                page.choose(names[0])
            self.wait(A_LOOK)

    def type_name(self, page, name):
        page.choose("done", name)
        self.wait(A_LOOK)

    def play_the_computer(self, page, level="Computer 1"):
        """From home, until the hand is in play."""
        self.pick(page, "Play the computer", level, "Ready")
        self.wait(COUNTDOWN)
        assert page.kind == "table"
        return page

    def go_on(self, *pages):
        """A card button from each person, until a hand is in play."""
        for _ in range(20):
            for page in pages:
                page.tap(2)
            self.wait(A_LOOK)
            if all(page.kind == "table" for page in pages):
                self.wait(COUNTDOWN)
                return pages
        raise AssertionError(f"still on {self.sees}")

    def play(self, page):
        """A card that fits, if it has one."""
        if playable := page.playable():
            page.tap(playable[0])
        self.wait(0.25)

    def finish(self, *pages):
        while any(page.kind == "table" for page in pages):
            for page in pages:
                self.play(page)
        self.wait(10)
