"""A double tap answers one screen, by any input. Quick presses on one screen all count."""

import pytest

from firmware.app.features import PHONES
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


@pytest.fixture
def home(tmp_path):
    return Rig(tmp_path, people=FAMILY).to_home()


@GAPS
def test_a_button_opens_one_menu(home, gap):
    assert twice(home.tap(LEFT).point_at("Rules"), OK, gap).shows("First to")
    assert "first-to" not in home.store.saved.settings
    assert twice(home, BACK, gap).shows("Menu") and home.sees == "list"


@GAPS
def test_a_key_that_both_seats_share_does_not_deal_from_home(home, gap):
    for _ in range(2):
        home.bench.board.post(KeyEvent(0, MenuKey.ENTER, home.now, True))
        home.wait(gap)
    assert home.sees == "ready"
    assert home.type(MenuKey.ENTER).look().type(MenuKey.ENTER).sees == "table"


def test_a_finger_does_not_answer_what_comes_up_under_it(tmp_path):
    rig = Rig(tmp_path, has=PHONES).to_home()
    assert rig.touch("solo").touch("choose", "cpu5").sees == "map"
    assert rig.touch("choose", "cpu5").sees == "ready"


def test_nor_what_takes_the_place_of_ready(tmp_path):
    rig = Rig(tmp_path, has=PHONES, game="speed").look()
    assert rig.touch("ready").touch("home").shows("Waiting for")


def test_pause_does_not_resume(tmp_path):
    rig = Rig(tmp_path, has=PHONES, game="speed").start()
    assert not rig.touch("pause").touch("ready").shows("Waiting")


@pytest.mark.parametrize("seat", [0, 1])
def test_go_on_does_not_answer_for_the_next_challenger(tmp_path, seat):
    rig = (
        party_of(tmp_path, "KIM", "DAD")
        .tap(LEFT)
        .choose("Party", "Winner stays on", "MUM", "Start")
    )
    rig.look().start().win(0).to_the_figures().tap(OK, seat=1 - seat)
    assert twice(rig, OK, seat=seat).shows("MUM", 1) and not rig.shows("Waiting", seat)


def test_the_tap_that_wakes_the_box_does_nothing_else(home):
    assert twice(home.wait(60), 0).sees == "home"


def test_stepping_quickly_in_one_menu_counts_every_press(home):
    cursor = home.tap(LEFT).point_at("Game").screen().cursor
    assert twice(home, DOWN, 0.08).screen().cursor == cursor + 2
    assert twice(home.point_at("Game"), RIGHT, 0.08).settings[GAME] == "speed-classic"
    assert (
        home.choose("Settings")
        .look()
        .touch("previous", "Brightness")
        .touch("previous")
        .settings[BRIGHTNESS]
        == 48
    )


def test_another_button_counts_at_once_on_the_new_screen(home):
    assert home.tap(LEFT, DOWN, then=0.08).screen().cursor == 0  # round from Settings
