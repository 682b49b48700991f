"""A tab of the site in Chromium, worked as a person would."""

import re
import time

from rig.box import Rig
from rig.web.player import Player, Touchscreen
from rig.web.stage import AXE

PATIENCE = 60  # seconds
HALVES = "#near", "#far"
BACKUPS = "Menu", "Settings", "Backups"  # the way there from home
WHOLE, NEAR, FAR = range(3)  # as `Player` counts seats: in the document's order


class Visit:
    def __init__(self, context, address, wait=True):
        context.set_default_timeout(PATIENCE * 1000)
        self.page = page = context.new_page()
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        page.goto(address, wait_until="commit")
        self.screen = Touchscreen(page)
        if wait:
            self.ready()

    def ready(self):
        self.page.locator("#seats .sheet:visible").first.wait_for()
        return self

    def button(self, name, within="body"):
        return self.page.locator(within).get_by_role("button", name=name, exact=True)

    def choose(self, *names, within="body"):
        """Each is a button's name, or how a row begins."""
        for name in names:
            begins = re.compile(rf"^{re.escape(name)}([\s:]|$)")
            button = self.page.locator(within).get_by_role("button", name=begins).first
            button.tap() if self.page.evaluate("navigator.maxTouchPoints") else button.click()
        return self

    def both_choose(self, name):
        for half in HALVES:
            self.choose(name, within=half)
        return self

    def go_back(self, screens=1):
        """By the browser's own Back."""
        for _ in range(screens):
            self.page.wait_for_timeout(600)
            self.page.evaluate("history.back()")
        self.page.wait_for_timeout(600)
        return self

    def says(self, words):
        self.page.locator(":is(.frame, .paper, #loading)").get_by_text(words).locator(
            "visible=true"
        ).first.wait_for()
        return self

    def dealt(self, seat=WHOLE):
        """The player of that seat, once the piles are turned."""
        player = Player(self.screen, seat)
        until(lambda: any(pile.rank for pile in player.look().piles))
        return player

    def hide(self, is_hidden=True):
        """A headless page is never hidden, so this does what the browser would."""
        self.page.evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            is_hidden,
        )

    def violations(self):
        """What axe-core finds."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        options = "{resultTypes: ['violations'], preload: false}"
        found = self.page.evaluate(f"axe.run({options})")["violations"]
        return [(each["id"], node["html"]) for each in found for node in each["nodes"]]


def until(condition, seconds=PATIENCE):
    give_up_at = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < give_up_at, "it never happened"
        time.sleep(0.02)
    return result


def play_out(*players):
    """Until a hand's figures are up, with what became of its save."""

    def move():
        for player in players:
            player.play()
        if players[0].piles:
            return None
        return players[0].sees(r"\b(Saved|Saving|Not saved)\b")

    return until(move, 3 * PATIENCE)[1]


def near_its_end(state, moves_left=4, **options):
    """A state folder with a paused hand in it."""
    whole, rig = (Rig(at, game="speed", **options).start() for at in (state / "whole", state))
    moves = len(whole.finish_hand().hand.referee.entries)
    rig.play_until(lambda: len(rig.hand.referee.entries) >= moves - moves_left).pause()
    rig.store.close()
    return state


def give(context, host, state):
    """Puts that state folder into the browser's storage, as an earlier visit would have."""
    vault = next(host.folder.glob("app-*/hosts/site/scripts/vault.js")).relative_to(host.folder)
    page = context.new_page()
    page.goto(f"{host.address}nothing")
    page.evaluate(
        """async ([script, bytes]) => {
            const vault = new (await import(script)).Vault();
            await vault.open();
            await vault.write({ "speedbox.db/000000": new Uint8Array(bytes) });
        }""",
        [f"./{vault.as_posix()}", list((state / "speedbox.db").read_bytes())],
    )
    page.close()
    return context
