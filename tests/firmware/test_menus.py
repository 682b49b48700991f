"""Home, the menus, the lessons and the box's tests, by the buttons alone."""

import json
import threading
from pathlib import Path

import pytest

from firmware.app.settings import BRIGHTNESS, GAME, HANDICAP, OPPONENT, SOUND, Help, Settings
from firmware.modes.people.lineup import match_for
from game.contest.handicap import Handicap
from game.contest.seats import GUEST
from game.contest.setup import MatchSetup
from game.tables.rules import Rules
from hal.events import Button
from rig.box import BACK, DOWN, I2C, LEFT, OK, RIGHT, Rig, case


@pytest.fixture
def menu(tmp_path):
    return Rig(tmp_path).to_home().tap(LEFT)


def test_the_logo_is_short_and_a_press_only_skips_it(tmp_path):
    assert Rig(tmp_path).wait(1.5).sees == "home"
    assert Rig(tmp_path).tap(0).sees == "home"


def test_the_last_played_game_is_one_press_from_each_seat_away(menu, tmp_path):
    menu.point_at("Game").tap(RIGHT, BACK)
    rig = Rig(tmp_path).to_home().tap(4, seat=1).tap(0)
    assert rig.hand.referee.table.name == "spit"


def test_the_pause_chord_does_nothing_where_there_is_nothing_to_pause(tmp_path):
    rig = Rig(tmp_path).to_home().hold(LEFT, RIGHT)
    assert (rig.sees, rig.settings[GAME]) == ("home", "speed")


def test_rules_and_handicap_reach_the_table(menu):
    menu.choose("Rules", "First to", "Dead end", "Doubles", "Jokers", "Wait after a miss")
    menu.tap(BACK).choose("Players", "Help").point_at("Player 2's help").tap(RIGHT, RIGHT).go_home()
    setup = match_for(menu.app.context, (GUEST, GUEST))
    assert (setup.first_to, setup.miss_lock, setup.handicap) == (5, False, Handicap(0, 2))
    table = menu.look().start().hand.referee.table
    assert table.rules == Rules("fewer", doubles=True, jokers=True)
    assert (table.left(0), table.left(1)) == (28, 24)


@pytest.mark.parametrize(("game", "first_to"), [("speed", 3), ("spit-rounds", 1)])
def test_each_game_has_its_usual_match(game, first_to):
    assert Settings({"game": game}).match((GUEST, GUEST)).first_to == first_to


def test_sound_and_brightness_act_at_once_and_are_kept(menu, tmp_path):
    before = menu.bench.panels[0].contrast
    menu.choose("Settings", "Sound").point_at("Brightness").bench.tones.clear()
    dimmer = menu.tap(Button.ROW2).bench.panels[0].contrast
    assert dimmer < before and not menu.bench.tones
    again = Rig(tmp_path).to_home()
    assert again.bench.panels[1].contrast == dimmer and not again.bench.tones


def test_released_settings_keep_their_meaning():
    settings = Settings(json.loads(Path(__file__).with_name("settings-1.json").read_text()))
    assert settings.match((GUEST, settings[OPPONENT]))._replace(
        handicap=settings.grades,
        auto_handicap=settings[HANDICAP] is Help.AUTO,
    ) == MatchSetup(
        "spit", ("human", "cpu2"), Rules(), 5, Handicap(3, 1), True, False
    ).match()._replace(rules=Rules("redeal", True, True, True))
    assert (settings[SOUND], settings[BRIGHTNESS]) == (False, 48)


def test_unknown_settings_are_kept_and_impossible_ones_are_not(tmp_path):
    saved = {"game": "snap", "brightness": 99, "from-the-future": 1}
    rig = Rig(tmp_path, settings=saved).to_home().menu("Settings", "Sound")
    assert (rig.settings[GAME], rig.settings[BRIGHTNESS]) == ("speed", 176)
    assert Rig(tmp_path).store.saved.settings["from-the-future"] == 1


def test_the_speed_lesson_is_played_in_under_a_minute(menu):
    started = menu.choose("How to play", "Speed").now
    # Five seconds to read each step, and a wrong move where one is likely.
    for keys in ((2,), (4,), (1,), (0, RIGHT, 0), (0,), (2, 4, 0)):
        assert not menu.shows("You are ready!")
        menu.wait(5).tap(*keys, then=0.6).wait(0.3)
    assert menu.shows("You are ready!") and menu.now - started < 60
    assert menu.look().tap(0).sees == "table"


def test_the_spit_lesson_teaches_both_gap_moves(menu):
    menu.look().menu("How to play", "Spit", seat=1).look()
    for slot in (2, 0, 1):
        menu.tap(slot, seat=1).wait(0.8)
    assert menu.tap(4, seat=1).wait(0.8).prints("4/6", 1)  # a plain press plays the 10
    menu.bench.tap(1, Button.ROW1, menu.now, hold=0.3)
    menu.wait(0.1).tap(4, seat=1).wait(0.8)
    menu.tap(RIGHT, 0, seat=1).wait(0.8).tap(2, 4, 0, seat=1).wait(0.8)
    assert menu.shows("You are ready!", 1) and menu.sight(0) == "list"


def test_idling_goes_to_a_demo_then_dims_then_sleeps(tmp_path):
    rig = Rig(tmp_path).to_home()
    panel = rig.bench.panels[0]
    bright = panel.contrast
    rig.bench.tones.clear()
    assert rig.wait(44).shows("Demo")
    assert rig.table() != rig.wait(10).table()
    assert (panel.contrast, rig.wait(120).bench.panels[0].contrast < bright) == (bright, True)
    assert not rig.wait(120).bench.panels[0].on
    sent = panel.bytes_received
    assert rig.wait(3600).bench.panels[0].bytes_received == sent
    assert not rig.bench.tones and not rig.scores("speed").hands

    assert rig.tap(0).sees == "home"  # the waking press does nothing else
    assert (panel.on, panel.contrast) == (True, bright)


def test_a_match_that_was_left_is_still_there_on_waking(tmp_path):
    rig = Rig(tmp_path, game="speed", deck=case("speed-opening")).start()
    before = rig.table()
    assert not rig.wait(1000).bench.panels[0].on
    assert rig.tap(0).shows("No press for 30 s")
    assert rig.look().start().table() == before


@pytest.mark.parametrize("period", [None, 0.03, 1.0])
def test_a_stuck_or_chattering_button_does_not_keep_the_box_awake(tmp_path, period):
    rig = Rig(tmp_path).to_home()
    rig.bench.edge(1, Button.ROW2, True, rig.now)
    for count in range(int(450 / period) if period else 0):
        rig.bench.tap(1, Button.ROW2, rig.now + count * period, hold=0.012)
    assert not rig.wait(440).bench.panels[0].on
    assert rig.tap(0).sees in ("home", "ready")


def test_the_button_test_names_a_stuck_button_and_gives_its_pin(tmp_path):
    rig = Rig(tmp_path, held=[(1, RIGHT)]).tap(OK).look().menu("Settings", "Tests", "Button test")
    assert rig.wait(10).prints("Stuck: Right", seat=1)
    assert rig.prints("40", seat=1)
    assert rig.hold(Button.ROW2, seat=1, seconds=2.1).sees == "list"


def test_resetting_scores_asks_first(tmp_path):
    rig = Rig(tmp_path, game="speed").start().finish_hand()
    rig.tap(LEFT).agree().tap(LEFT).choose("Settings", "Backups", "Reset scores").tap(OK)
    assert rig.scores("speed").hands == 1
    rig.choose("Reset scores").agree()
    assert Rig(tmp_path).scores("speed").hands == 0


def test_a_refused_shutdown_says_why(tmp_path):
    rig = Rig(tmp_path, power_off=lambda: "Not allowed").to_home().tap(LEFT)
    rig.choose("Settings", "Shut down").agree()
    for thread in threading.enumerate():
        if thread.name == "power-off":
            thread.join()
    assert rig.wait(0.1).shows("Not allowed")


def test_a_config_error_is_shown_even_when_the_menus_are_skipped(tmp_path):
    rig = Rig(tmp_path, game="spit", config_error="line 3: no such key")
    assert rig.shows("line 3") and rig.shows("line 3", 1)
    assert rig.look().tap(DOWN).sees == "ready"


def test_a_damaged_database_is_a_notice_and_the_box_starts(tmp_path):
    Rig(tmp_path, settings={"sound": "off"})
    (database,) = tmp_path.iterdir()
    database.write_bytes(b"junk" * 1000)
    rig = Rig(tmp_path).to_home()
    assert rig.shows("damaged")
    assert rig.tap(0).sees == "home"


def test_play_goes_on_when_saving_fails(tmp_path):
    (tmp_path / "file").touch()
    rig = Rig(tmp_path / "file" / "state", game="speed")
    assert rig.shows("Scores")
    rig.look().tap(0).look().start().finish_hand()
    assert rig.shows("Not saved") and rig.start().sees == "table"


def test_a_lost_panel_is_named_at_home(tmp_path):
    rig = Rig(tmp_path, I2C)
    rig.bench.unplug(0)
    rig.to_home()
    assert all(rig.prints(word, 1) for word in ("Other screen", "answering"))  # it may wrap
