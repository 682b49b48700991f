"""How long a slow phone takes from a screen's message to its picture, in frames."""

import json
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from firmware.app.screens import TableScreen
from firmware.page.render import render
from game.play.view import Phase
from rig.box import LEFT, Rig
from rig.web.browser import chromium
from rig.web.stage import Stage
from rig.web.tables import Game

SLOWDOWN = 4
FRAMES_AT_MOST = 2

# A message arrives at any point of a frame. A task that is queued in the next frame's callback runs
# once that frame has been styled, laid out and painted.
_TIME = """async (messages) => {
    const frame = () => new Promise(requestAnimationFrame);
    const painted = () => new Promise((done) => requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = done;
        port2.postMessage(0);
    }));
    const frames = [], times = [];
    while (frames.length < 60) frames.push(await frame());
    for (const [place, message] of messages.entries()) {
        await new Promise((go) => setTimeout(go, 150 + (place * 7) % 17));
        const since = performance.now();
        tell(0, JSON.parse(message));
        await painted();
        times.push(performance.now() - since);
    }
    return [frames.slice(1).map((at, place) => at - frames[place]), times];
}"""


def _hands(count):
    """The tables of Speed and Spit in turn, each differing from the last."""
    for name in ("speed", "spit"):
        game, shown = Game(name), []
        while len(shown) < count // 2:
            if game.referee.phase is Phase.OVER:
                game = Game(name, seed=len(shown))
            if [table := render(game.step().screen(), "en")] != shown[-1:]:
                shown.append(table)
        yield from shown


def _fresh_screens():
    """From home through a hand and into the menu. Each is built anew."""
    with TemporaryDirectory() as state:
        rig = Rig(Path(state), settings={"first-to": 1}).to_home()
        screens = [rig.screen(), rig.tap(0).screen(), rig.tap(0, seat=1).wait(2).screen()]
        assert isinstance(screens[-1], TableScreen)
        rig.play_until(lambda: rig.hand.referee.table.result)
        screens += rig.wait(1.6).screen(), rig.to_the_figures().screen()
        screens.append(Rig(Path(state) / "new").to_home().tap(LEFT).screen())
    return [render(screen, "en") for screen in screens]


def paint(count):
    """Prints the figures, and says whether they meet the target."""
    fresh = _fresh_screens()
    cases = {
        "a change on the table": list(_hands(count)),
        "a new screen": fresh * (count // 20 + 1),
    }
    is_met = True
    with chromium() as browser:
        stage = Stage(browser)
        devtools = stage.context.new_cdp_session(stage.page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        for name, screens in cases.items():
            messages = [
                json.dumps({"type": "screen", "tag": tag, "screen": screen, "news": ""})
                for tag, screen in enumerate(screens)
            ]
            gaps, times = stage.page.evaluate(_TIME, messages)
            frames = [time / median(gaps) for time in times]
            slow = quantiles(frames, n=20, method="inclusive")[-1]
            print(
                f"{name:22} painted in {median(frames):.2f} frames of {median(gaps):.1f} ms, "
                f"95th percentile {slow:.2f} (target: {FRAMES_AT_MOST} or less)"
            )
            is_met &= slow <= FRAMES_AT_MOST
    assert stage.errors == []
    return is_met
