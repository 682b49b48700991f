"""The page's own files in a browser, with the test as its host."""

from pathlib import Path
from urllib.parse import urlsplit

from firmware.hosts.server.gate import _POLICY
from firmware.page.render import render
from firmware.page.words import words
from hal.keymap import DEFAULT_KEYS
from rig.web.browser import DEVICES

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "firmware/page/static"
NODE_MODULES = ROOT / "tests/web/node_modules"
AXE = NODE_MODULES / "axe-core/axe.min.js"
STATUS = {"type": "status", "other": "here", "trips": [12, 31], "delays": [19, 0]}

_LINKS = """
    import { mountSeat } from "./seat.js";
    const listeners = [];
    window.sent = [];
    window.tell = (seat, message) => listeners[seat](message);
    const link = (seat) => ({
        send: (message) => sent.push([seat, message]),
        listen: (listener) => (listeners[seat] = listener),
    });
"""
_ALONE = "mountSeat(document.body, link(0));"
_FACE_TO_FACE = """
    window.sharePiles = () => document.body.toggleAttribute("data-shared", true);
    for (const seat of [1, 0]) {
        const half = document.body.appendChild(document.createElement("div"));
        half.style.cssText = `height: 50%; rotate: ${seat * 180}deg`;
        mountSeat(half, link(seat), { keys: "own", sound: !seat });
    }
"""


class Stage:
    """Only main.js is replaced. Nothing is listening: the browser is handed each file."""

    def __init__(self, browser, device="phone", seats=1, script=None, **options):
        self.context = browser.new_context(**DEVICES[device] | options)
        self.page = page = self.context.new_page()
        self.errors = []
        self._main = _LINKS + (_ALONE if seats == 1 else _FACE_TO_FACE)
        self._tag = 0
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        page.route("**/*", self._serve)
        if script:
            page.add_init_script(script)
        page.goto("http://127.0.0.1/any/path/")
        for seat in range(seats):
            self.tell({"type": "hello", "seat": seat, "keys": [*map(list, DEFAULT_KEYS)]}, seat)
            self.speak("en", seat)

    def _serve(self, route):
        name = urlsplit(route.request.url).path.rpartition("/")[2] or "index.html"
        if name == "main.js":
            route.fulfill(body=self._main, content_type="text/javascript")
        else:
            route.fulfill(path=PAGE / name, headers={"Content-Security-Policy": _POLICY})

    def tell(self, message, seat=0):
        self.page.evaluate("([seat, message]) => tell(seat, message)", [seat, message])

    def speak(self, language, seat=0):
        self.language = language
        self.tell({"type": "words", "lang": language, "words": words(language)}, seat)

    def show(self, screen, seat=0, is_new=True, deaf=False, news=""):
        """Gives the screen's tag."""
        self._tag += is_new
        shown = screen if isinstance(screen, dict) else render(screen, self.language)
        state = {"tag": self._tag, "news": news, "deaf": deaf}
        self.tell({"type": "screen", "screen": shown, **state}, seat)
        return self._tag

    def sent(self, seat=0):
        """What a seat has sent since this was last asked."""
        return self.page.evaluate(
            """seat => {
                const its = sent.filter(([from]) => from === seat);
                sent = sent.filter(([from]) => from !== seat);
                return its.map(([, message]) => message);
            }""",
            seat,
        )

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def violations(self):
        """What axe-core finds."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        found = self.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        return [(each["id"], node["html"]) for each in found for node in each["nodes"]]
