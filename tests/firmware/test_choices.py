"""A page's inputs: this action, this row and this text, each meant for one screen."""

import pytest

from firmware.app.effects import Choice
from firmware.app.settings import BRIGHTNESS, SOUND
from game.play.verdicts import Call
from hal.events import Button
from rig.box import BACK, LEFT, RIGHT, Rig, case
from rig.people import FAMILY
from rig.sprinting import enter


def tag(rig, seat=0):
    return rig.app.step([], rig.now).tags[seat]


def send(rig, action, value="", seat=0, meant_for=None):
    meant_for = tag(rig, seat) if meant_for is None else meant_for
    rig.bench.board.post(Choice(seat, action, rig.now, meant_for, value))
    return rig.wait(0.1).look()


def key(rig, label):
    return next(row.key for row in rig.screen().rows if str(row.label) == label)


@pytest.fixture
def home(tmp_path):
    return Rig(tmp_path, people=FAMILY).to_home()


@pytest.fixture
def menu(home):
    return send(send(home, "menu"), "choose", "settings")


@pytest.fixture
def entry(tmp_path):
    return Rig(tmp_path, people=FAMILY, game="speed").tap(RIGHT).choose("Your name", "New name")


def test_this_action(home):
    assert send(home, "menu", seat=1).sees == "list"
    assert send(home, "back", seat=1).sees == "home"


@pytest.mark.parametrize("action", ["", "yes", "home", "__init__"])
def test_an_action_that_the_screen_does_not_offer_does_nothing(menu, action):
    before = menu.screen()
    assert send(menu, action).screen() == before


def test_this_row_need_not_be_at_the_cursor(menu):
    before = menu.settings[BRIGHTNESS]
    assert send(menu, "previous", key(menu, "Brightness")).settings[BRIGHTNESS] < before
    assert send(menu, "choose", key(menu, "Tests")).shows("Button test")


def test_a_row_that_is_not_there_does_nothing(menu):
    before = menu.screen()
    assert send(menu, "next", "no such row").screen() == before


def test_this_text_is_a_name(entry):
    assert send(entry, "done", "Zoe").seated[0] == "Zoe"


@pytest.mark.parametrize("text", ["MUM", "mum", " Mum ", "very much too long", "a\nb"])
def test_text_that_is_no_new_name_is_refused(entry, text):
    assert send(entry, "done", text).screen().refusal
    assert sorted(entry.standings.names.values()) == sorted(FAMILY)


def test_this_text_is_a_deal(home):
    assert send(enter(home), "number", "042").screen().deal == 42
    assert send(home, "number", "1000").screen().deal == 42


def test_a_row_meant_for_an_earlier_menu_does_nothing(menu):
    earlier, sound = tag(menu), key(menu, "Sound")
    menu.tap(BACK).choose("Settings").look()
    assert send(menu, "next", sound, meant_for=earlier).settings[SOUND]
    assert not send(menu, "next", sound).settings[SOUND]


def test_a_yes_meant_for_an_earlier_question_does_nothing(menu):
    earlier = tag(menu.tap(BACK).choose("Players", "MUM", "Remove"))
    menu.tap(BACK, BACK).choose("DAD", "Remove").look()
    assert send(menu, "yes", meant_for=earlier).sees == "question" and len(menu.people) == 3
    assert "DAD" not in send(menu, "yes").people


def test_text_meant_for_an_earlier_entry_does_nothing(entry):
    earlier = tag(entry)
    entry.tap(LEFT).choose("New name")
    assert send(entry, "done", "ZOE", meant_for=earlier).sees == "entry"
    assert "ZOE" not in entry.people


def test_what_the_other_seat_does_on_its_own_pages_makes_no_choice_late(entry):
    earlier = tag(entry)
    entry.tap(RIGHT, seat=1).choose("Your name", seat=1)
    assert send(entry, "done", "ZOE", meant_for=earlier).seated[0] == "ZOE"


@pytest.mark.parametrize("gap", [0.002, 0.03, 0.1])
def test_within_a_hand_every_play_reaches_the_referee(tmp_path, gap):
    """Also those that a menu would take for an elbow, or for a press on the screen before."""
    record = case("speed-opening")
    rig = Rig(tmp_path, settings={"miss-lock": "off"}, game="speed", deck=record).start()
    presses = [(seat, slot) for slot in range(5) for seat in (0, 1)]
    for count, (seat, slot) in enumerate(presses, 1):
        rig.bench.tap(seat, Button(slot), rig.now + count * gap / 2)
    verdicts = rig.wait(1).hand.verdicts
    assert [(each.seat, each.slot) for each in verdicts] == presses
    assert Call.PLAYED in {each.call for each in verdicts}
