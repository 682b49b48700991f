"""The site's host on a virtual clock, with the test as its script and its browser."""

import json
import re
from itertools import count

from firmware.app.guard import DEAF_FOR
from firmware.hosts.site.host import Site
from firmware.hosts.site.views import WHOLE
from game.tables.moves import Play

_folders = count()


class Tab:
    """`stored` is the browser's storage: a dict, or None if it is refused."""

    def __init__(self, folder, stored, language="en", seed=1):
        self.folder, self.stored, self.now = folder, stored, 100.0
        self.site = Site(folder / f"memory-{next(_folders)}", stored, language, self.now, seed)
        self.is_storing = True
        self.requests, self.tunes, self.seen = [], [], []
        self.screens, self.tags, self.languages, self.seats = {}, {}, {}, {}
        self.follow()

    def follow(self):
        self.report = report = json.loads(self.site.report())
        self.views = report["views"]
        self.obey(report)
        self.requests += report["requests"]
        for view, text in report["messages"]:
            match json.loads(text):
                case {"type": "screen", "screen": screen, "tag": tag}:
                    self.screens[view], self.tags[view] = screen, tag
                    self.seen.append(text)
                case {"type": "words", "lang": language}:
                    self.languages[view] = language
                case {"type": "hello", "seat": seat}:
                    self.seats[view] = seat
                case {"type": "tune", "tones": tones}:
                    self.tunes.append(tones)
        return self.store() if report["hasChanges"] and self.is_storing else self

    def obey(self, report):
        """A subclass does here whatever else the script would."""

    def reload(self):
        return Tab(self.folder, self.stored)

    @property
    def context(self):
        return self.site.app.context

    def call(self, method, *given):
        getattr(self.site, method)(*given, self.now)
        return self.follow()

    def store(self, succeeds=True):
        self.written = self.site.changes()
        for key, piece in self.written.items() if succeeds else ():
            self.stored.pop(key) if piece is None else self.stored.update({key: piece})
        return self.call("confirm", succeeds)

    def wait(self, seconds):
        end = self.now + seconds
        while (deadline := self.report["deadline"]) is not None and deadline <= end:
            self.now = max(self.now, deadline)
            self.call("advance")
        self.now = end
        return self

    def send(self, view, message, at=None):
        return self.call("hear", view, json.dumps(message), self.now if at is None else at)

    def text(self, view=None):
        return json.dumps(self.screens[self.views[0] if view is None else view], ensure_ascii=False)

    def labels(self, view=WHOLE):
        screen = self.screens[view]
        return [each["label"] for each in (*screen.get("rows", ()), *screen["actions"])]

    def choose(self, *labels, view=None, typed=""):
        for label in labels:
            self.wait(DEAF_FOR)
            at = self.views[0] if view is None else view
            assert at in self.views
            screen = self.screens[at]
            rows = {
                row["label"]: ("next" if row["does"] == "step" else "choose", row["key"])
                for row in screen.get("rows", ())
            }
            ways = rows | {each["label"]: (each["name"], typed) for each in screen["actions"]}
            found = [way for name, way in ways.items() if re.match(rf"(⊕ )?{label}", name)]
            assert found, f"no {label!r} among {list(ways)}"
            (action, value), tag = found[0], self.tags[at]
            self.send(at, {"type": "choose", "action": action, "value": value, "tag": tag})
        return self

    def do(self, action, view=None):
        """Choose an action by its name, in whatever language."""
        at = self.wait(DEAF_FOR).views[0] if view is None else view
        assert action in [each["name"] for each in self.wait(DEAF_FOR).screens[at]["actions"]]
        return self.send(at, {"type": "choose", "action": action, "tag": self.tags[at]})

    def back(self):
        """The browser's Back."""
        self.wait(DEAF_FOR).send(self.views[0], {"type": "key", "key": "back"})
        return self.wait(DEAF_FOR)

    def home(self):
        """By the buttons that are drawn, keeping any match for later."""
        for _ in range(10):
            screen = self.wait(DEAF_FOR).screens[self.views[0]]
            if screen["kind"] == "home":
                return self
            names = [each["name"] for each in screen["actions"] if each["label"]]
            ways = [name for name in ("home", "later", "yes", "back", "quit") if name in names]
            assert ways, self.text()
            self.do(ways[0])
        raise AssertionError(self.text())

    def backup(self):
        self.choose("Menu", "Settings", "Backups", "Download a backup", "OK").home()
        return self.site.take_download()

    def sprint(self, pace=0.3):
        """Run deal 7, to its figures."""
        return self.call("open_deal", "7").run(pace)

    def run(self, pace=0.3):
        return self.choose("Go").finish_sprint(pace)

    def finish_sprint(self, pace=0.3):
        for _ in range(200):
            if self.wait(pace).screens[WHOLE]["kind"] == "chart":
                return self
            for play in self.plays(0)[:1] if self.screens[WHOLE]["kind"] == "table" else ():
                self.tap(WHOLE, play.slot)
        raise AssertionError(self.text())

    def both_choose(self, label):
        return self.choose(label, view=0).choose(label, view=1)

    def tap(self, view, button, at=None):
        for down in (True, False):
            self.send(view, {"type": "press", "button": button, "down": down}, at)
        return self

    @property
    def scenes(self):
        return self.site.app.stacks.of(self.seats[self.views[0]])

    @property
    def hand(self):
        race = next(each for each in self.scenes if each.is_race)
        return race.hand if hasattr(race, "hand") else race.runs[0].hand

    def plays(self, seat):
        return [move for move in self.hand.referee.table.moves(seat) if isinstance(move, Play)]

    def play_out(self):
        """To a hand's figures."""
        for _ in range(5000):
            if self.screens[self.views[0]]["kind"] == "result":
                return self
            for view in self.views if self.screens[self.views[0]]["kind"] == "table" else ():
                for play in self.plays(self.seats[view])[:1]:
                    self.tap(view, play.slot)
            self.wait(0.3)
        raise AssertionError(self.text())
