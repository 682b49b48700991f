"""What a play makes Chromium do, counted and not timed. `make bench-web` has the times."""

import json

from rig.web.browser import needs_chromium
from rig.web.tables import Game

pytestmark = needs_chromium

MOST_RESTYLED = 40  # elements. The whole table has about 150
PAINTED = "new Promise((then) => requestAnimationFrame(() => setTimeout(then)))"


def test_a_play_restyles_and_lays_out_only_what_it_changes(staged, browser):
    # The play leaves a card that fits both piles, so the aim's word appears too.
    game = Game().arrange("7S 10D", "8H 9C 2D 4S 4C")
    stage = staged(game.screen())
    stage.page.wait_for_timeout(500)
    browser.start_tracing(page=stage.page, categories=["devtools.timeline"])
    stage.show(game.tap(0).screen(), is_new=False)
    stage.page.evaluate(PAINTED)
    stage.page.evaluate(PAINTED)
    stage.page.wait_for_timeout(600)  # for the trails and the speech
    events = json.loads(browser.stop_tracing())["traceEvents"]
    restyled = [each["args"].get("elementCount", 0) for each in events]
    layouts = [each["args"]["beginData"] for each in events if each["name"] == "Layout"]
    assert 0 < max(restyled) <= MOST_RESTYLED
    assert {layout["partialLayout"] for layout in layouts} == {True}


def test_an_outline_is_moved_and_scaled(staged):
    place = "async (given) => (await import('./outlines.js')).placed(...given)"
    outline = "m1 2h4V8a.5 .5 0 1 1-2 0C0 0 1 1 2 2Z"
    placed = staged().page.evaluate(place, [outline, 10, 20, 2, 3])
    assert placed == "M10 20m2 6h8V44a1 1.5 0 1 1 -4 0C10 20 12 23 14 26Z"
