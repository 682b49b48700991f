"""The shape of the menus, found by opening every row, and the settings that they store."""

import pytest

from firmware.app.effects import Choice
from firmware.app.features import BOX, BROWSER, PHONES
from firmware.app.menu import Menu
from firmware.app.scene import Open
from firmware.app.settings import BRIGHTNESS, NO_HURRY, NUMBERS
from game.contest.handicap import Handicap
from game.contest.seats import GUEST, Seat
from game.tables.games import GAMES
from game.tables.rules import Rules
from rig.box import LEFT, OK, Rig
from rig.hands import between, named, opened, play
from rig.people import FAMILY, seats

EVERY_HOST = pytest.mark.parametrize("has", [BOX, PHONES, BROWSER], ids=["box", "phones", "site"])


def menus_from(menu, path=()):
    """Yield each menu's path and rows. Effects are only read, so nothing is changed."""
    rows = menu.screen(0).rows
    yield path, rows
    for row in rows:
        effects = menu.act(Choice(0, "choose", 0, value=row.key)) if row.does else ()
        for effect in effects or ():
            if isinstance(effect, Open) and isinstance(effect.scene, Menu):
                yield from menus_from(effect.scene, (*path, str(row.label)))


def every_menu(state, has, game="speed"):
    play(named(opened(state), "ANN", "BOB"), between("ANN", "BOB"))
    rig = Rig(state, settings={"game": game}, has=has).to_home().tap(LEFT)
    return dict(menus_from(rig.app.fronts[0]))


@EVERY_HOST
def test_the_main_menu_has_at_most_seven_rows(tmp_path, has):
    assert len(every_menu(tmp_path, has)[()]) <= 7


@EVERY_HOST
def test_no_row_is_more_than_three_levels_below_the_main_menu(tmp_path, has):
    """A list from which a row's value is picked belongs to that row."""
    menus = every_menu(tmp_path, has)
    assert ("Scores", "History", "ANN beat BOB", "Winner") in menus
    for path, rows in menus.items():
        is_a_rows_values = any(row.does == "option" for row in rows)
        assert len(path) <= (4 if is_a_rows_values else 3), path


@pytest.mark.parametrize("has", [PHONES, BROWSER], ids=["phones", "site"])
def test_nothing_about_hardware_shows_where_there_is_none(tmp_path, has):
    def labels(menus):
        return {str(row.label) for rows in menus.values() for row in rows}

    hardware = {"Brightness", "Tests", "Button test", "Wiring check", "Shut down"}
    assert hardware <= labels(every_menu(tmp_path / "box", BOX))
    assert hardware.isdisjoint(labels(every_menu(tmp_path / "page", has)))


@pytest.mark.parametrize("game", GAMES)
def test_every_switch_says_what_it_does_when_off_and_when_on(tmp_path, game):
    menus = every_menu(tmp_path, BOX, game).items()
    switches = [
        (path, str(row.label))
        for path, rows in menus
        for row in rows
        if row.does == "switch" and path[0] != "Party"  # whose switches are people
    ]
    assert {"Sound", "No hurry", "Numbers", "Doubles"} <= {label for path, label in switches}
    rig = Rig(tmp_path).to_home()
    for path, label in switches:
        before = rig.menu(*path).point_at(label).screen()
        rows = (each.rows[each.cursor] for each in (before, rig.tap(OK).screen()))
        notes = {row.is_on: str(row.note) for row in rows}
        assert "" != notes[False] != notes[True] != "", label
        rig.go_home()


@pytest.mark.parametrize(
    ("path", "label", "note"),
    [
        (("Players", "Guest"), "No hurry", "it plays for you"),
        (("Rules",), "Doubles", "A 7 cannot go on a 7"),
        (("Rules",), "Jokers", "No wild cards"),
    ],
)
def test_a_switch_that_is_off_says_what_off_does(tmp_path, path, label, note):
    assert Rig(tmp_path).to_home().menu(*path).point_at(label).shows(note)


# As release ad84087 wrote them, with none at its default.
STORED = {
    "game": "spit",
    "opponent": "cpu4",
    "first-to": 5,
    "dead-end": "redeal",
    "doubles": "on",
    "stacking": "on",
    "miss-lock": "off",
    "handicap": "fixed",
    "help-1": 1,
    "help-2": 0,
    "help KIM MUM": "3 0",
    "mode of help DAD KIM": "off",
    "help DAD KIM": "0 2",
    "name-1": "KIM",
    "name-2": "MUM",
    "sound": "off",
    "brightness": 2,
    "language": "fr",
    "language KIM": "de",
    "numbers KIM": "on",
    "no-hurry MUM": "on",
    "numbers 2.": "on",
}


@pytest.fixture
def upgraded(tmp_path):
    return Rig(tmp_path, settings=STORED, people=FAMILY).to_home()


def test_stored_settings_reach_the_table(upgraded):
    match = upgraded.start().match
    assert (match.game, match.first_to, match.miss_lock) == ("spit", 5, False)
    assert match.seats == (Seat("KIM"), Seat("MUM")) and match.help_given == Handicap(3, 0)
    assert upgraded.hand.referee.table.rules == Rules("redeal", doubles=True, stacking=True)
    assert match.no_hurry == (False, True)
    assert [upgraded.screen(seat).seating.numbers for seat in (0, 1)] == [True, False]


def test_stored_settings_reach_the_panels_and_the_buzzer(upgraded):
    assert upgraded.app.context.languages == (("de", ""), "fr")
    assert upgraded.bench.panels[0].contrast == upgraded.settings[BRIGHTNESS] == 48
    assert not upgraded.start().bench.tones


def test_the_stored_opponent_is_still_two_presses_away(upgraded):
    assert upgraded.tap(0, 0).match.seats == (Seat("KIM"), Seat.parse("cpu4"))


@pytest.mark.parametrize(
    ("pair", "grades"), [(("human", "human"), (1, 0)), (("KIM", "DAD"), (0, 0))]
)
def test_each_pair_keeps_its_stored_help(tmp_path, pair, grades):
    rig = Rig(tmp_path, settings=STORED, people=FAMILY, game="spit", players=seats(*pair))
    assert rig.start().match.help_given == grades
    guests = rig.app.context.preferences(GUEST.person, 1)
    assert guests[NUMBERS] and not guests[NO_HURRY]
