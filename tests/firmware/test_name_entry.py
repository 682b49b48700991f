"""Entering a name: by keyboard, from a page, and with the buttons."""

import pytest

from firmware.app.effects import Choice
from firmware.modes.people.name_entry import MORE
from game.contest.names import MOST_PEOPLE, PANEL_LETTERS
from game.ledger.people import Person
from rig.box import DONE, LEFT, OK, RIGHT, Rig
from rig.people import FAMILY


def send(rig, action, value="", seat=0):
    tag = rig.app.step([], rig.now).tags[seat]
    rig.bench.board.post(Choice(seat, action, rig.now, tag, value))
    return rig.wait(0.1).look()


def name_list(state, people=FAMILY, **options):
    return Rig(state, people=people, game="speed", **options).tap(RIGHT).choose("Name")


def entry(state, **options):
    return name_list(state, **options).choose("New name")


@pytest.mark.parametrize("remote", [False, True])
@pytest.mark.parametrize("name", ["Zoë", "Christopher", "小明", "{name} {0", "%s'\"); --"])
def test_a_name_is_kept_as_typed_and_is_only_text(tmp_path, name, remote):
    rig = send(entry(tmp_path, remote=remote), "done", name)
    assert rig.shows(name) and rig.shows(name, 1)
    assert Rig(tmp_path).seated == [name, None]


def test_delete_takes_a_whole_character(tmp_path):
    rig = entry(tmp_path)
    for key in ("小", "e", "\u0308", "🇺🇦"):
        send(rig, "type", key)
    assert send(rig, "delete").screen().legible == "Xiaoë"
    assert send(rig, "delete").screen().text == "小"


@pytest.mark.parametrize(("key", "cause"), [("s", "Too long"), ("\u202e", "hidden")])
def test_a_key_that_is_not_taken_says_why(tmp_path, key, cause):
    rig = send(send(entry(tmp_path), "type", "Christopher2"), "type", key)
    assert rig.shows(cause) and rig.screen().text == "Christopher2"
    assert not send(rig, "delete").screen().refusal


@pytest.mark.parametrize(
    ("name", "advice"), [("Zoë", "Add a letter"), ("Christopher2", "Change a letter")]
)
def test_advice_on_a_duplicate_can_be_followed(tmp_path, name, advice):
    rig = send(entry(tmp_path, people={name: Person()}), "done", name.upper())
    assert rig.shows(f"{name} is taken. {advice}")
    if "Change" in advice:
        send(rig, "delete")
    assert send(send(rig, "type", "X"), "done").seated[0] == name.upper()[:11] + "X"


@pytest.mark.parametrize(("remote", "advice"), [(False, "Remove one"), (True, "play as Guest")])
def test_advice_on_a_33rd_name_can_be_followed(tmp_path, remote, advice):
    people = {f"P{number}": Person() for number in range(MOST_PEOPLE)}
    assert entry(tmp_path, people=people, remote=remote).shows(advice)


def test_a_released_name_can_be_respelt_but_not_as_anothers(tmp_path):
    rig = Rig(tmp_path, people={"ZOE": Person(3, 2), "AL": Person()}).to_home().tap(LEFT)
    rig.choose("Ladder", "1. ZOE", "Rename")
    assert send(rig, "done", "al").shows("AL is taken")
    assert str(send(rig, "done", "Zoë").screen().title) == "Zoë"
    assert Rig(tmp_path).people["Zoë"] == Person(3, 2)


@pytest.mark.parametrize(
    ("language", "name"),
    [("en", "MARY JANE"), ("es", "IÑAKI"), ("fr", "ZOË"), ("de", "JÖRG"), ("uk", "МАР'ЯНА ЇҐЄ")],
)
def test_the_buttons_offer_the_boxs_letters_first(tmp_path, language, name):
    rig = entry(tmp_path, settings={"language": language})
    assert set(name) <= set("".join(rig.screen().letters))
    assert rig.spell(name).tap(DONE).seated[0] == name


def test_the_other_letters_are_a_press_away_each_and_come_round(tmp_path):
    rig = entry(tmp_path)
    first, offered = rig.screen().letters, set()
    rig.spell(MORE)
    for _ in range(3):
        offered |= set("".join(rig.screen().letters))
        rig.tap(OK)
    assert rig.screen().letters == first and not rig.screen().text
    assert set("7ÉЇЫ") <= offered <= {*PANEL_LETTERS, MORE}


def test_a_click_picks_its_key(tmp_path):
    rig = send(send(entry(tmp_path), "pick", "1"), "pick", "14")
    assert send(rig, "pick", "38").seated[0] == "BO"


@pytest.mark.parametrize("row", ["KIM", "Guest"])
def test_a_name_added_across_the_table_leaves_the_cursor_on_its_person(tmp_path, row):
    rig = name_list(tmp_path).point_at(row)
    rig.tap(RIGHT, seat=1).choose("Name", "New name", seat=1)
    screen = send(rig, "done", "Ann", seat=1).screen()
    assert rig.shows("Ann") and str(screen.rows[screen.cursor].label) == row
