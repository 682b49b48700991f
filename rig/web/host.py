"""`speedbox serve` as a real process on loopback, and a page with no browser."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryFile
from urllib.parse import urlsplit

from websockets.sync.client import connect

from firmware.storage.saves import SaveSettings
from firmware.storage.store import Store

SERVE = (sys.executable, "-m", "firmware", "serve")
PATIENCE = 90  # on a loaded machine
RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
BUFFERED = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}


@contextmanager
def serving(state, *flags, settings=None, port=0):
    """Gives the two links. The host must then stop cleanly, with nothing more said."""
    if settings:
        store = Store(Path(state), threaded=False)
        store.save([SaveSettings(settings)])
        store.close()
    command = [*SERVE, "--json", "--port", str(port), "--state", state, *flags]
    with (
        TemporaryFile() as errors,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, env=BUFFERED) as host,
    ):
        try:
            yield json.loads(host.stdout.readline())["seats"]
        finally:
            host.terminate()
            try:
                rest, _ = host.communicate(timeout=PATIENCE)
            finally:
                host.kill()
        errors.seek(0)
        assert (host.returncode, rest, errors.read().decode()) == (0, b"", "")


def endpoint(link):
    parts = urlsplit(link)
    return parts.hostname, parts.port


def open_socket(link, **options):
    return connect(link.replace("http", "ws", 1), proxy=None, open_timeout=PATIENCE, **options)


def until(condition, meanwhile=lambda: time.sleep(0.05), patience=PATIENCE):
    give_up_at = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < give_up_at, "still waiting"
        meanwhile()
    return result


def press(button, down=True, **drop):
    return json.dumps({"type": "press", "button": int(button), "down": down, **drop})


class Page:
    """What a page has been told, and what it can say. A subclass gives it a `say`."""

    def __init__(self):
        self.heard = {}  # the latest message of each type
        self.wire = []  # every message, as it came

    def take(self, message):
        """Returns its type."""
        said = json.loads(message)
        self.wire.append(message)
        self.heard[said["type"]] = said
        if said["type"] in ("screen", "status"):
            self.say("ack")
        return said["type"]

    def all_of(self, kind):
        return [said for said in map(json.loads, self.wire) if said["type"] == kind]

    @property
    def screen(self):
        return self.heard["screen"]["screen"]

    @property
    def kind(self):
        return self.screen["kind"]

    @property
    def news(self):
        """Each line of news that it has been shown, in order."""
        lines = (said["news"] for said in self.all_of("screen"))
        return [line for line, _ in groupby(lines) if line]

    @property
    def labels(self):
        return [action["label"] for action in self.screen["actions"]]

    @property
    def actions(self):
        return [action["name"] for action in self.screen["actions"]]

    @property
    def hand(self):
        return [slot["card"] for slot in self.screen["hand"]["slots"]]

    @property
    def tops(self):
        return [pile["card"] for pile in self.screen["piles"]]

    def shows(self, words):
        return words in json.dumps(self.screen, ensure_ascii=False)

    def playable(self):
        """The slots that fit a pile."""
        if self.screen.get("phase") != "play":
            return []
        tops = [RANKS.index(top["rank"]) for top in self.tops if top]
        return [
            slot
            for slot, card in enumerate(self.hand)
            if card and any((RANKS.index(card["rank"]) - top) % 13 in (1, 12) for top in tops)
        ]

    def tap(self, button):
        self.say(press(button), press(button, False))

    def choose(self, action, value=""):
        tag = self.heard["screen"]["tag"]
        self.say(json.dumps({"type": "choose", "action": action, "tag": tag, "value": value}))

    def key(self, key):
        self.say(json.dumps({"type": "key", "key": key}))

    def hide(self, hidden=True):
        self.say(json.dumps({"type": "hidden", "hidden": hidden}))


class PlainPage(Page):
    def __init__(self, socket):
        super().__init__()
        self.socket = socket

    def say(self, *messages):
        for message in messages:
            self.socket.send(message)

    def read(self, timeout=PATIENCE):
        """One message. Returns its type."""
        message = self.socket.recv(timeout)
        self.read_at = time.perf_counter()
        return self.take(message)
