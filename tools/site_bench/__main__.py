"""`make bench-site`: the site's size, its start beside bare Pyodide's, and a touch's picture."""

import argparse
import gzip
import shutil
import sys
import time
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from deploy.site.parts import PYODIDE
from rig.site.hosting import SITE, hosting
from rig.site.visit import BACKUPS, FAR, NEAR, WHOLE, Visit
from rig.web.browser import DEVICES, chromium
from rig.web.player import Player, fits
from tools.page_bench.paint import FRAMES_AT_MOST, SLOWDOWN

MEGABYTES_AT_MOST, START_AT_MOST = 7.5, 1.25
HOLD = 0.1  # seconds that a finger stays down
ONWARD = "Ready|Deal|Go on|Rematch|Resume"
TYPED = ".wasm", ".mjs"  # bare Pyodide needs them

_BARE = """<script type="module">
    import { loadPyodide } from "./pyodide.mjs";
    await loadPyodide();
    isReady(performance.now());
</script>"""
# A task that is queued in a frame's callback runs once that frame has been laid out and painted.
_WATCH = """
const painted = (then) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => then(performance.now());
    port2.postMessage(0);
});
window.readyAt = new Promise((then) => (window.isReady = then));
const title = new MutationObserver(() => {
    if (!document.querySelector("[data-action=solo]")) return;
    title.disconnect();
    painted(isReady);
});
title.observe(document, { childList: true, subtree: true });
window.touches = [];
addEventListener("pointerdown", ({ target, timeStamp }) => {
    if (target.closest("[data-button]")) painted((at) => touches.push(at - timeStamp));
}, true);
"""
_FRAME = """async () => {
    const times = [];
    while (times.length < 60) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((at, place) => at - times[place]);
}"""


def size():
    files = (path for path in SITE.rglob("*") if path.is_file())
    megabytes = sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) / 1e6
    print(f"every file, gzipped     {megabytes:.2f} MB (target: {MEGABYTES_AT_MOST} or less)")
    return megabytes <= MEGABYTES_AT_MOST


def start(browser, host, runs):
    """From the address to the painted home, in turns with npm's Pyodide. Each is a first visit."""

    def seconds(address):
        with browser.new_context(**DEVICES["phone"]) as context:
            context.add_init_script(_WATCH)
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


def play_a_card(player):
    for card in player.hand:
        if any(fits(card, pile) for pile in player.piles):
            player.screen.touch(card.centre)
            time.sleep(HOLD)
            return player.screen.lift()
    return None


def touch(browser, host, name, seats, count):
    """From a finger's own stamp, through Python, to the picture. Real hands, saved as they go."""
    with browser.new_context(**DEVICES["phone"]) as context:
        context.add_init_script(_WATCH)
        visit = Visit(context, host.address).choose(*BACKUPS).says("no network").go_back(3)
        visit.choose(*["Play the computer", "Computer 1"] if seats == [WHOLE] else ["Two players"])
        frame = median(visit.page.evaluate(_FRAME))
        devtools = context.new_cdp_session(visit.page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        players = [Player(visit.screen, seat) for seat in seats]
        while len(times := visit.page.evaluate("touches")) < count:
            for player in players:
                play_a_card(player) if player.look().piles else player.choose(ONWARD)
                time.sleep(0.25)
        assert visit.errors == []
    frames = [each / frame for each in times]
    slow = quantiles(frames, n=20, method="inclusive")[-1]
    print(
        f"a touch, {name:14} painted in {median(frames):.2f} frames of {frame:.1f} ms, "
        f"95th percentile {slow:.2f} (target: {FRAMES_AT_MOST} or less)"
    )
    return slow <= FRAMES_AT_MOST


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=7)
    parser.add_argument("--touches", type=int, default=100)
    asked = parser.parse_args()
    with hosting(SITE, TYPED) as host, chromium() as browser:
        met = [
            size(),
            start(browser, host, asked.starts),
            touch(browser, host, "alone", [WHOLE], asked.touches),
            touch(browser, host, "face to face", [NEAR, FAR], asked.touches),
        ]
    sys.exit(not all(met))
