"""Entering a name: by keyboard, from a page, and with the buttons."""

import pytest

from firmware.app.effects import Choice
from firmware.app.features import BOX, PHONES
from firmware.app.phrases import GUEST, numbered_player, player_title
from firmware.app.reserved_names import reads_as_nameless
from firmware.errors import Refusal
from firmware.hosts.players_flag import parse_players
from firmware.languages import LANGUAGES, speaking
from firmware.words import _
from game.contest.names import MOST_PEOPLE
from game.contest.seats import Seat
from game.ledger.people import Person
from hal.events import MenuKey
from rig.box import DELETE, DONE, LEFT, RIGHT, Rig
from rig.people import FAMILY

HOSTS = pytest.mark.parametrize("has", [BOX, PHONES], ids=["box", "pages"])


def send(rig, action, value="", seat=0):
    tag = rig.app.step([], rig.now).tags[seat]
    rig.bench.board.post(Choice(seat, action, rig.now, tag, value))
    return rig.wait(0.1).look()


def name_list(state, people=FAMILY, **options):
    rig = Rig(state, people=people, game="speed", **options).look().tap(RIGHT)
    return rig if rig.app.context.has.touch else rig.choose("Your name")


def entry(state, **options):
    return name_list(state, **options).choose("New name")


@HOSTS
@pytest.mark.parametrize("name", ["Zoë", "Christopher", "小明", "{name} {0", "%s'\"); --"])
def test_a_name_is_kept_as_typed_and_is_only_text(tmp_path, name, has):
    rig = send(entry(tmp_path, has=has), "done", name)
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


@pytest.mark.parametrize(("has", "advice"), [(BOX, "Remove one"), (PHONES, "play as Guest")])
def test_advice_on_a_33rd_name_can_be_followed(tmp_path, has, advice):
    people = {f"P{number}": Person() for number in range(MOST_PEOPLE)}
    assert entry(tmp_path, people=people, has=has).shows(advice)


def test_a_released_name_can_be_respelt_but_not_as_anothers(tmp_path):
    rig = Rig(tmp_path, people={"ZOE": Person(3, 2), "AL": Person()}).to_home().tap(LEFT)
    rig.choose("Players", "ZOE", "Rename")
    assert send(rig, "done", "al").shows("AL is taken") and not rig.shows("That's me")
    assert str(send(rig, "done", "Zoë").screen().title) == "Zoë"
    assert Rig(tmp_path).people["Zoë"] == Person(3, 2)


@pytest.mark.parametrize(
    ("language", "name"),
    [("en", "MARY-JO Z'F"), ("es", "IÑAKI"), ("fr", "LÉA"), ("de", "JÖRG"), ("uk", "ЄВГЕНІЯ")],
)
def test_a_letter_of_the_boxs_language_takes_two_presses(tmp_path, language, name):
    rig = entry(tmp_path, settings={"language": language})
    for letter in name:
        for _press in range(2):
            (place,) = (at for at, face in enumerate(rig.screen().letters) if letter in face)
            rig.tap(RIGHT if place == 5 else place)
    assert rig.tap(DONE).seated[0] == name


@pytest.mark.parametrize("language", ["en", "de", "uk"])
def test_every_letter_can_be_entered_in_any_language(tmp_path, language):
    rig = entry(tmp_path, settings={"language": language}).spell("A")
    for letter in (
        "ABCDEFGHIJKLMNOPQRSTUVWXYZ 0123456789-'.ÁÀÂÄÇÉÈÊËÍÎÏÑÓÔÖÚÙÛÜß"
        "АБВГҐДЕЁЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"
    ):
        assert rig.spell(letter).screen().text == f"A{letter}"
        rig.tap(DELETE)


def test_left_closes_a_group_then_deletes_and_then_leaves(tmp_path):
    rig = entry(tmp_path).spell("A")
    before = rig.screen()
    assert rig.tap(1).screen().letters == tuple("GHIJKL")
    assert rig.tap(LEFT).screen() == before
    assert rig.tap(LEFT).screen().text == "" and rig.tap(LEFT).sees == "list"


@HOSTS
def test_arrows_and_enter_are_enough(tmp_path, has):
    rig = entry(tmp_path, has=has)
    rig.type(MenuKey.RIGHT, MenuKey.RIGHT, MenuKey.ENTER, MenuKey.RIGHT, MenuKey.ENTER)
    assert rig.type(MenuKey.LEFT, MenuKey.ENTER).seated[0] == "H"


@HOSTS
def test_a_name_on_the_list_is_offered_to_whoever_enters_it(tmp_path, has):
    rig = send(entry(tmp_path, has=has), "done", "kim")
    assert rig.shows("That's me")
    assert send(rig, "claim").seated[0] == "KIM" and rig.people == FAMILY
    assert rig.sees == "ready"


def test_a_double_tap_on_done_takes_nobodys_name(tmp_path):
    rig = entry(tmp_path).spell("KIM").tap(DONE, DONE, then=0.12)
    assert rig.seated[0] is None and rig.shows("That's me")
    assert rig.look().tap(RIGHT).seated[0] == "KIM"


def test_someone_who_is_in_a_party_stays_in_on_saying_thats_me(tmp_path):
    rig = Rig(tmp_path, people=FAMILY).to_home().tap(LEFT).choose("Party", "Knock-out", "KIM")
    assert rig.choose("New name").spell("KIM").tap(DONE).look().tap(RIGHT).shows("1 in")


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_word_for_someone_with_no_name_is_reserved(code):
    computers = (player_title(Seat.parse(each)) for each in ("rival", "cpu3"))
    with speaking(code):
        words = list(map(str, (GUEST, _("You"), numbered_player(1), *computers)))
    assert [word for word in words if not reads_as_nameless(word)] == []


@HOSTS
@pytest.mark.parametrize("name", ["gast", "INVITE", "Гість", "Player2", "you", "ゲスト"])
def test_nobody_can_take_a_reserved_name(tmp_path, has, name):
    rig = send(entry(tmp_path, has=has), "done", name)
    assert rig.shows("The game uses that name") and rig.people == FAMILY
    with pytest.raises(Refusal, match="no name"):
        parse_players(f"{name},cpu1", tmp_path)


@pytest.mark.parametrize("name", ["Gaston", "Young", "Player", "Dua", "Тимур"])
def test_a_name_that_only_begins_alike_is_free(name):
    assert not reads_as_nameless(name)


@HOSTS
def test_a_reserved_name_that_was_stored_opens_and_is_told_apart(tmp_path, has):
    people = dict.fromkeys(("Gast", "Gast-2"), Person(3, 2))
    rig = Rig(tmp_path, people=people, has=has).to_home()
    assert rig.people == people and parse_players("gast,cpu1", tmp_path)[0] == "gast"
    assert [rig.app.context.forms(name).legible for name in people] == ["Gast-3", "Gast-2"]


@pytest.mark.parametrize("row", ["KIM", "Guest"])
def test_a_name_added_across_the_table_leaves_the_cursor_on_its_person(tmp_path, row):
    rig = name_list(tmp_path).point_at(row)
    rig.tap(RIGHT, seat=1).choose("Your name", "New name", seat=1)
    screen = send(rig, "done", "Ann", seat=1).screen()
    assert rig.shows("Ann") and str(screen.rows[screen.cursor].label) == row
