"""A double tap answers one screen, by any input. Quick presses on one screen all count."""

import pytest

from firmware.app.effects import Choice
from firmware.app.settings import BRIGHTNESS, GAME
from hal.events import Button, KeyEvent, MenuKey
from rig.box import BACK, DOWN, LEFT, OK, RIGHT, Rig
from rig.parties import party_of
from rig.people import FAMILY

GAPS = pytest.mark.parametrize("gap", [0.08, 0.18, 0.28])


def twice(rig, button, gap=0.18, seat=0):
    for after in (0.4, 0.4 + gap):
        rig.bench.tap(seat, Button(button), rig.now + after)
    return rig.wait(1)


def touch(rig, action, value="", seat=0):
    rig.bench.board.post(Choice(seat, action, rig.now, rig.app.tags[seat], value))
    return rig.wait(0.18)


@pytest.fixture
def title(tmp_path):
    return Rig(tmp_path, people=FAMILY).to_home()


@GAPS
def test_a_button_opens_one_menu(title, gap):
    assert twice(title.tap(LEFT).point_at("Rules"), OK, gap).shows("usual")
    assert "first-to" not in title.store.saved.settings
    assert twice(title, BACK, gap).shows("Menu") and title.sees == "list"


@GAPS
def test_a_key_that_both_seats_share_does_not_deal_from_the_title(title, gap):
    for _ in range(2):
        title.bench.board.post(KeyEvent(0, MenuKey.ENTER, title.now, True))
        title.wait(gap)
    assert title.sees == "ready"
    assert title.type(MenuKey.ENTER).look().type(MenuKey.ENTER).sees == "table"


def test_a_finger_does_not_answer_what_comes_up_under_it(tmp_path):
    rig = Rig(tmp_path, remote=True).to_home()
    assert touch(touch(rig, "solo"), "choose", "cpu5").sees == "list"
    assert touch(rig, "choose", "cpu5").sees == "ready"


def test_nor_what_takes_the_place_of_ready(tmp_path):
    rig = Rig(tmp_path, remote=True, game="speed").look()
    assert touch(touch(rig, "ready"), "solo").shows("Waiting for")


def test_pause_does_not_resume(tmp_path):
    rig = Rig(tmp_path, remote=True, game="speed").start()
    assert not touch(touch(rig, "pause"), "ready").shows("Waiting")


@pytest.mark.parametrize("seat", [0, 1])
def test_go_on_does_not_answer_for_the_next_challenger(tmp_path, seat):
    rig = (
        party_of(tmp_path, "KIM", "DAD")
        .tap(LEFT)
        .choose("Party", "Winner stays on", "MUM", "Start")
    )
    rig.look().start().win(0).to_the_figures().tap(OK, seat=1 - seat)
    assert twice(rig, OK, seat=seat).shows("MUM", 1) and not rig.shows("Waiting", seat)


def test_the_tap_that_wakes_the_box_does_nothing_else(title):
    assert twice(title.wait(60), 0).sees == "home"


def test_stepping_quickly_in_one_menu_counts_every_press(title):
    cursor = title.tap(LEFT).screen().cursor
    assert twice(title, DOWN, 0.08).screen().cursor == cursor + 2
    assert twice(title.point_at("Game"), RIGHT, 0.08).settings[GAME] == "speed-classic"
    assert touch(touch(title, "previous", "Brightness"), "previous").settings[BRIGHTNESS] == 48


def test_another_button_counts_at_once_on_the_new_screen(title):
    assert title.tap(LEFT, DOWN, then=0.08).screen().cursor == 1
