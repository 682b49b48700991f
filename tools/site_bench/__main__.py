"""`make bench-site`: the site's size, its start beside bare Pyodide's, and a play's picture."""

import argparse
import gzip
import shutil
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from deploy.site.parts import PYODIDE
from rig.site.hosting import SITE, hosting
from rig.site.visit import BACKUPS, FAR, NEAR, WHOLE, Visit
from rig.web.browser import DEVICES, chromium
from rig.web.player import Player, Touchscreen, fits
from tools.page_bench.limit import BARE_CARD, PAINTED, bare_page, frame_of, report, slow_down

MEGABYTES_AT_MOST, START_AT_MOST = 7.5, 1.25
HOLD = 0.1  # seconds that a finger stays down
ONWARD = "Ready|Deal|Go on|Rematch|Resume"
TYPED = ".wasm", ".mjs"  # bare Pyodide needs them

_BARE = """<script type="module">
    import { loadPyodide } from "./pyodide.mjs";
    await loadPyodide();
    isReady(performance.now());
</script>"""
_READY = """
window.readyAt = new Promise((then) => (window.isReady = then));
const title = new MutationObserver(() => {
    if (!document.querySelector("[data-action=solo]")) return;
    title.disconnect();
    painted().then(isReady);
});
title.observe(document, { childList: true, subtree: true });
"""
# A card is chosen as it is touched, or as it is let go if it has more than one place. It has landed
# when a pile has its name, which only the referee's word gives it. One that is beaten never lands.
_LANDINGS = """
window.landings = [];
function awaitLanding({ target, timeStamp, type }) {
    const slot = target.closest(".table-slot"), seat = target.closest(".seat");
    const isHeld = () => Boolean(seat.querySelector(".is-offered"));
    if (!slot || (type === "pointerup" && !isHeld())) return;
    const onAPile = `.table-pile[aria-label$="${slot.ariaLabel}"]`;
    const look = () => requestAnimationFrame(() => {
        if (seat.querySelector(onAPile)) afterThisFrame((at) => landings.push(at - timeStamp));
        else if (!isHeld() && performance.now() - timeStamp < 1000) look();
    });
    look();
}
for (const type of ["pointerdown", "pointerup"]) addEventListener(type, awaitLanding, true);
"""


def size():
    files = (path for path in SITE.rglob("*") if path.is_file())
    megabytes = sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) / 1e6
    print(f"every file, gzipped     {megabytes:.2f} MB (target: {MEGABYTES_AT_MOST} or less)")
    return megabytes <= MEGABYTES_AT_MOST


def start(browser, host, runs):
    """From the address to the painted home, in turns with npm's Pyodide. Each is a first visit."""

    def seconds(address):
        with browser.new_context(**DEVICES["phone"]) as context:
            context.add_init_script(PAINTED + _READY)
            (page := context.new_page()).goto(address)
            return page.evaluate("readyAt") / 1000

    with TemporaryDirectory() as folder:
        shutil.copytree(PYODIDE, folder, dirs_exist_ok=True)
        Path(folder, "index.html").write_text(_BARE)
        with hosting(folder, TYPED) as other:
            pairs = [(seconds(host.address), seconds(other.address)) for _ in range(runs + 1)]
    site, bare = map(median, zip(*pairs[1:], strict=True))
    print(
        f"ready to play           {site:.2f} s, bare Pyodide {bare:.2f} s: "
        f"{site / bare:.2f} times (target: {START_AT_MOST} or less)"
    )
    return site / bare <= START_AT_MOST


def tap(screen, point):
    screen.touch(point)
    time.sleep(HOLD)
    screen.lift()


def play_a_card(player):
    playable = (card for card in player.hand for pile in player.piles if fits(card, pile))
    if card := next(playable, None):
        tap(player.screen, card.centre)


def bare_touches(browser, count):
    """Time the limit. Returns the times, and how long a frame lasts."""
    with bare_page(browser) as page:
        page.evaluate(f"() => {{ {PAINTED + _LANDINGS} }}")
        screen, frame = Touchscreen(page), frame_of(page)
        slow_down(page)
        for _ in range(count):
            tap(screen, BARE_CARD)
            time.sleep(HOLD / 2)
        return page.evaluate("landings"), frame


def touches(browser, host, seats, count):
    """From a finger's own stamp, through Python, to the card on its pile, in real saved hands."""
    with browser.new_context(**DEVICES["phone"]) as context:
        context.add_init_script(PAINTED + _LANDINGS)
        visit = Visit(context, host.address).choose(*BACKUPS).says("no network").go_back(3)
        visit.choose(*["Play the computer", "Computer 1"] if seats == [WHOLE] else ["Two players"])
        slow_down(visit.page)
        players = [Player(visit.screen, seat) for seat in seats]
        while len(times := visit.page.evaluate("landings")) < count:
            for player in players:
                play_a_card(player) if player.look().piles else player.choose(ONWARD)
                time.sleep(0.15)
        assert visit.errors == []
    return times


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=7)
    parser.add_argument("--touches", type=int, default=40)
    asked = parser.parse_args()
    with hosting(SITE, TYPED) as host, chromium() as browser:
        met = [size()]
        if asked.starts:
            met.append(start(browser, host, asked.starts))
        limit, frame = bare_touches(browser, asked.touches)
        for name, seats in {"alone": [WHOLE], "face to face": [NEAR, FAR]}.items():
            times = touches(browser, host, seats, asked.touches)
            met.append(report(f"a play, {name}", times, limit, frame))
    sys.exit(not all(met))
