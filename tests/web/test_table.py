"""The table in Chromium, with the test as its host: presses, motion, speech and fit."""

from itertools import combinations

import pytest

from firmware.page.render import render
from rig.web.browser import DEVICES, needs_chromium
from rig.web.player import Player, Touchscreen
from rig.web.stage import AXE, STATUS
from rig.web.tables import Game, opening, tables

pytestmark = needs_chromium

ONCE = [(0, True), (0, False)]
BOXES = """selector => [...document.querySelectorAll(selector)].filter((each) => each.offsetWidth)
    .map((each) => each.getBoundingClientRect())
    .map(({ left, top, right, bottom }) => [left, top, right, bottom])"""
NOTE_MOTION = """
    window.moved = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...how) {
        moved.push(this.getAttribute("class"));
        return animate.apply(this, how);
    };
"""


def presses(stage, seat=0):
    return [(each["button"], each["down"]) for each in stage.sent(seat) if each["type"] == "press"]


def note(stage):
    return stage.page.locator(".table-note").text_content()


def said(stage):
    return stage.page.get_by_role("log").locator("div").all_text_contents()


def test_fingers_press_as_they_land_and_not_again_as_they_lift(staged):
    stage = staged()
    player = Player(Touchscreen(stage.page))
    player.screen.touch(player.hand[3].centre)
    assert presses(stage) == [(3, True)]
    player.screen.touch(player.hand[0].centre, player.piles[1].centre)
    assert sorted(presses(stage)) == [(0, True), (6, True)]
    player.screen.lift()
    assert sorted(presses(stage)) == [(0, False), (3, False), (6, False)]


@pytest.mark.parametrize("way", ["mouse", "Enter", "Space", "its key", "a screen reader"])
def test_every_other_way_presses_a_card_once(staged, way):
    stage = staged(device="desktop")
    card = stage.button("8 of hearts")
    for _twice in range(2):
        if way == "mouse":
            card.click()
        elif way == "a screen reader":
            card.dispatch_event("click", {"detail": 1})
        else:
            card.focus()
            for verb in (stage.page.keyboard.down,) * 3 + (stage.page.keyboard.up,):
                verb("a" if way == "its key" else way)
        assert [(each.get("button"), each.get("down")) for each in stage.sent()] == ONCE


@pytest.mark.parametrize("way", ["click", "dispatch_event"])
def test_a_mouse_or_a_screen_reader_holds_a_gap_through_its_next_press(staged, way):
    stage = staged(tables()["learning"], "desktop")
    for name in ("Empty slot", "10 of clubs"):
        getattr(stage.button(name), way)(*["click"] * (way != "click"))
    assert presses(stage) == [(0, True), (4, True), (4, False), (0, False)]


def test_a_double_click_on_a_last_card_leaves_no_gap_held(staged):
    game = Game("spit").arrange("7S KD", "8H 3C JD 5S 10C")
    stage = staged(game.screen(), "desktop")
    stage.page.evaluate(
        "screen => addEventListener('click', () => tell(0, { type: 'screen', tag: 1, screen }))",
        render(game.tap(0).screen(), "en"),
    )
    stage.button("8 of hearts").dblclick()
    assert stage.button("Empty slot").count() == 1
    assert presses(stage) == ONCE * 2


def test_the_count_stands_between_the_piles_with_its_reason(staged):
    counting = render(tables()["counting"], "en")
    stage = staged(reduced_motion="reduce", still_time=True)
    stage.show(counting, is_new=False)
    [(left, _, right, _)] = stage.page.evaluate(BOXES, ".table-count")
    assert left + right == pytest.approx(DEVICES["phone"]["viewport"]["width"], abs=1)
    assert (counting["flash"]["tone"], note(stage)) == ("good", "No card fits. Wait for the flip")


def test_a_finger_that_is_down_when_the_table_goes_is_released(staged):
    stage = staged()
    player = Player(Touchscreen(stage.page))
    player.screen.touch(player.hand[0].centre)
    stage.show({"kind": "dialog", "title": "Paused", "body": "", "marked": "", "actions": []})
    player.screen.lift()
    assert presses(stage) == ONCE


def test_pause_works_while_another_finger_is_down(staged):
    stage = staged()
    player = Player(Touchscreen(stage.page))
    player.screen.touch(player.hand[0].centre)
    player.screen.tap(next(each.centre for each in player.controls if each.name == "Pause"))
    assert [each["action"] for each in stage.sent() if each["type"] == "choose"] == ["pause"]


def test_two_tables_face_to_face_each_take_their_own_fingers(staged):
    stage = staged(seats=2)
    stage.show(opening().screen(1), seat=1)
    far, near = (Player(Touchscreen(stage.page), place) for place in (0, 1))
    near.screen.touch(near.hand[1].centre, far.hand[4].centre)
    assert (presses(stage, 0), presses(stage, 1)) == ([(1, True)], [(4, True)])


def test_the_focus_stays_on_a_slot_when_its_card_is_played(staged):
    stage, played = staged(device="desktop"), opening().tap(0).screen()
    stage.button("8 of hearts").focus()
    stage.show(played, is_new=False)
    name = render(played, "en")["hand"]["slots"][0]["name"]
    assert stage.page.locator(":focus").get_attribute("aria-label") == name


def test_a_miss_and_its_lock_pass_with_no_further_message(staged):
    stage, game = staged(still_time=True), opening()
    for _strike in range(3):
        game.tap(1, after=1.1)
    stage.show(game.screen(), is_new=False)
    seen = []
    for milliseconds in (0, 1300, 300):
        stage.page.clock.run_for(milliseconds)
        counts = (stage.page.locator(each).count() for each in (".is-missed", ".is-locked"))
        seen.append((note(stage), *counts))
    assert seen == [("Miss! That card does not fit", 1, 1), ("Wait", 0, 1), ("", 0, 0)]


def test_an_old_verdict_is_not_shown_again_after_a_pause(staged):
    assert note(staged(opening().tap(1).wait(1).screen())) == ""


def test_the_clock_and_the_ghost_run_on_by_themselves(staged):
    stage, seen = staged(tables()["ghost"], still_time=True), []
    for milliseconds in (50, 400, 1600, 1000):
        stage.page.clock.run_for(milliseconds)
        seen.append(stage.page.locator(".table-run").inner_text().split())
    assert seen == [
        ["4.2", "Ahead", "1.5"],
        ["4.6", "Ahead", "1.5"],
        ["6.2", "Tie"],
        ["7.2", "Behind", "1.0"],
    ]


def test_quick_changes_are_said_once_at_their_latest(staged):
    game = Game().arrange("7S KD", "8H 3C JD 5S 10C", "8D 9S 4H 4S 4C")
    stage = staged(game.screen(), still_time=True)
    stage.page.clock.run_for(1000)
    assert "Right pile, King of diamonds. 8 of hearts" in said(stage)[0]
    for slot in (0, 1):
        stage.show(game.tap(slot, seat=1).screen(), is_new=False)
    stage.show(game.tap(6).screen(), is_new=False)
    stage.page.clock.run_for(1000)
    assert said(stage)[1:] == ["Left pile, 9 of spades"]


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_their_play_is_there_at_once_and_moves_only_if_motion_is_wanted(staged, motion):
    stage = staged(script=NOTE_MOTION, reduced_motion=motion, still_time=True)
    stage.show(opening().tap(0, seat=1).screen(), is_new=False)
    assert stage.button("Left pile, 6 of diamonds").count() == 1
    stage.page.clock.run_for(50)
    moved = [] if motion == "reduce" else ["table-trail", "table-place"]
    assert stage.page.evaluate("moved") == moved


@pytest.mark.parametrize("device", DEVICES)
def test_every_table_fits_and_nothing_covers_a_card(staged, device):
    stage, size = staged(device=device, reduced_motion="reduce"), DEVICES[device]["viewport"]
    stage.tell(STATUS)
    parts = "stack", "spread", "left", "name", "action", "lesson", "ghost"
    things = ", ".join(f".table-{part}" for part in parts)
    for name, screen in tables().items():
        stage.show(screen, is_new=False)
        boxes = stage.page.evaluate(BOXES, things)
        for left, top, right, bottom in boxes:
            assert 0 <= left < right <= size["width"], name
            assert 0 <= top < bottom <= size["height"], name
        for one, other in combinations(boxes, 2):
            shared = (min(one[n + 2], other[n + 2]) - max(one[n], other[n]) for n in (0, 1))
            assert min(shared) < 1, (name, one, other)


@pytest.mark.parametrize("device", ["small phone", "half a phone", "phone on its side"])
def test_the_slots_stay_still_through_a_round(staged, device):
    names = "layouts", "held-gap", "equals", "before-slap", "sizes", "taken", "choosing", "barred"
    stage, places = staged(device=device), []
    for name in (*names, "long-names"):
        stage.show(tables()[name], is_new=False)
        places.append(stage.page.evaluate(BOXES, ".table-hand button"))
    assert len(places[0]) == 5
    assert places == places[:1] * len(places)


@pytest.mark.skipif(not AXE.exists(), reason="needs `make lint-web` to have fetched axe-core")
def test_axe_finds_nothing_on_any_table(staged):
    stage = staged(reduced_motion="reduce")
    for name, screen in tables().items():
        stage.show(screen, is_new=False)
        assert stage.violations() == [], name
