"""Tabs of the site on one virtual clock, with the test as the relay between them."""

from functools import partial
from itertools import count

from firmware.app.guard import DEAF_FOR
from firmware.hosts.site.views import DISTANT
from game.play.verdicts import NEVER
from game.tables.moves import Play, Shift
from hal.emulator.workbench import VirtualClock
from hal.events import Button
from tests.site.virtual import Tab


class Phone(Tab):
    """`key` stands for the signing keys that its browser keeps."""

    def __init__(self, world, key, stored=None, language="en", link="", release=1):
        self.world, self.key, self.release, self.language = world, key, release, language
        self.ends, self.is_online, self.is_closed = {}, True, False
        self.received, self._alarm = [], NEVER
        super().__init__(
            world.folder, {} if stored is None else stored, language, next(world.seeds)
        )
        world.phones.append(self)
        self.call("learn", "has_relay", True).call("open_link", link)

    now = property(lambda self: self.world.clock.now(), lambda self, now: None)

    def obey(self, report):
        self.world.follow(self, report["distant"])
        if (deadline := report["deadline"]) is not None and deadline < self._alarm:
            self._alarm = deadline
            self.world.clock.call_at(deadline, partial(self._ring, deadline))

    def tell(self, method, *given):
        if not self.is_closed:
            getattr(self.site.friends, method)(*given, self.now)
            self.follow()

    def _ring(self, alarm):
        if alarm == self._alarm and not self.is_closed:
            self._alarm = NEVER
            self.call("advance")

    def wait(self, seconds):
        self.world.clock.stall(seconds)
        return self

    def choose(self, *labels, **options):
        for label in labels:
            self.wait(DEAF_FOR + self.world.round_trip)
            super().choose(label, **options).wait(2 * self.world.round_trip)
        return self

    def close(self):
        self.call("hide", True)
        self.is_closed = True
        self.world.phones.remove(self)
        self.world.rewire()

    def reload(self, link="", **changes):
        self.close()
        given = {"language": self.language, "release": self.release} | changes
        return Phone(self.world, self.key, self.stored, link=link, **given).wait(1)

    def set_online(self, is_online):
        self.is_online = is_online
        self.world.rewire()
        return self.wait(1)

    def named(self, name):
        self.choose("You", "Add your name")
        view = self.wait(DEAF_FOR).views[0]
        self.send(view, {"type": "choose", "action": "done", "value": name, "tag": self.tags[view]})
        return self.home()

    @property
    def link(self):
        return f"https://speedbox.test/#join={self.ends['host']}"

    @property
    def screen(self):
        return self.screens[self.views[0]]

    @property
    def results(self):
        return self.site.store.saved.recent

    @property
    def names(self):
        return sorted(self.site.store.saved.standings.names.values())


class World:
    def __init__(self, folder, round_trip=0.04):
        self.folder, self.round_trip = folder, round_trip
        self.clock = VirtualClock()
        self.phones = []
        self.connections = {}  # by number: the host, the friend and the secret
        self._statuses = {}
        self._numbers, self.seeds = count(1), count(1)

    def phone(self, key, name=None, **options):
        phone = Phone(self, key, **options)
        return phone.named(name) if name else phone

    def follow(self, phone, distant):
        for number, text in distant["sends"]:
            self.send(phone, number, text)
        ends = {role: secret for role, (secret, person) in distant["links"].items()}
        if ends != phone.ends:
            phone.ends = ends
            self._statuses = {key: it for key, it in self._statuses.items() if key[0] is not phone}
            self._later(self.rewire)

    def send(self, sender, number, text):
        if number not in self.connections:
            return
        host, friend, _ = self.connections[number]
        reader, role = (friend, "friend") if sender is host else (host, "host")
        if text is None:
            self._later(partial(self._drop, number))
            self._later(self.rewire)
        else:
            reader.received.append(text)
            self._later(partial(reader.tell, "receive", role, number, text))

    def rewire(self):
        online = [phone for phone in self.phones if phone.is_online]
        wanted = [
            (host, friend, host.ends["host"])
            for host in online
            for friend in online
            if "host" in host.ends and host.ends["host"] == friend.ends.get("friend")
        ]
        for number, pair in list(self.connections.items()):
            if pair not in wanted:
                self._drop(number)
        for phone in self.phones:
            for role in phone.ends:
                status = "together" if any(phone in pair for pair in wanted) else "alone"
                status = status if phone.is_online else "unreachable"
                if self._statuses.get((phone, role)) != status:
                    self._statuses[phone, role] = status
                    phone.tell("learn_status", role, status)
        for host, friend, secret in wanted:
            if (host, friend, secret) not in self.connections.values():
                self.connections[number := next(self._numbers)] = host, friend, secret
                is_same = host.release == friend.release
                friend.tell("connect", "friend", number, friend.key, host.key if is_same else "")
                host.tell("connect", "host", number, host.key, friend.key if is_same else "")

    def _drop(self, number):
        if pair := self.connections.pop(number, None):
            pair[0].tell("disconnect", "host", number)
            pair[1].tell("disconnect", "friend", number)

    def _later(self, action):
        self.clock.call_at(self.clock.now() + self.round_trip / 2, action)


def invite(host, friend):
    """From both homes to the ready screen."""
    host.choose("Invite a friend")
    friend.call("open_link", host.link).choose("Join")
    return host.wait(1), friend


def both(label, *phones):
    for phone in phones:
        phone.choose(label)


def _move(phone, possible):
    """Slap or pick a pile if that is called for, or else play a card or fill a gap."""
    with_a_card = [each for each in possible if isinstance(each, Play | Shift)]
    if phone.screen["phase"] in ("slap", "choose"):
        phone.tap(DISTANT, int(Button.LEFT))
    elif with_a_card:
        phone.tap(DISTANT, min(with_a_card, key=lambda move: isinstance(move, Shift)).slot)


def play(host, friend, moves=10_000):
    """Until a hand's figures are up, or for that many rounds of moves."""
    table = host.site.friends.hosting.table
    for _ in range(moves):
        if host.screen["kind"] == friend.screen["kind"] == "result":
            return
        for seat, phone in enumerate((host, friend)):
            race = table.app.fronts[seat]
            if phone.screen["kind"] == "table" and race.is_race:
                _move(phone, race.hand.referee.table.moves(seat))
            phone.wait(0.2)
    assert moves < 10_000, host.text()
