"""How long a slow phone takes from a play's message to its picture, beside a bare page."""

import json

from firmware.page.render import render
from game.play.referee import COUNTDOWN
from game.play.view import Phase
from rig.web.browser import chromium
from rig.web.stage import Stage
from rig.web.tables import Game
from tools.page_bench.limit import PAINTED, bare_page, frame_of, report, slow_down

# The waits differ, so that a message arrives at any point of a frame.
_TIME = """async (messages) => {
    const times = [];
    for (const [place, message] of messages.entries()) {
        await new Promise((go) => setTimeout(go, 150 + (place * 7) % 17));
        const since = performance.now();
        tell(0, JSON.parse(message));
        times.push(await painted() - since);
    }
    return times;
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


def _time(page, messages):
    page.evaluate(f"() => {{ {PAINTED} }}")
    slow_down(page)
    return page.evaluate(_TIME, messages)


def paint(count):
    """Print the figures, and say whether they meet the target."""
    messages = [
        json.dumps({"type": "screen", "tag": 0, "screen": screen, "news": ""})
        for screen in _hands(count)
    ]
    with chromium() as browser:
        with bare_page(browser) as page:
            frame = frame_of(page)
            limit = _time(page, messages)
        stage = Stage(browser)
        stage.tell(json.loads(messages[-1]))
        stage.page.wait_for_timeout(COUNTDOWN * 1000)  # as a hand begins
        times = _time(stage.page, messages)
    assert stage.errors == []
    return report("a change on the table", times, limit, frame)
