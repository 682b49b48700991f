"""A press that was meant for one screen, or for none, never acts on the next."""

import pytest

from firmware.app.settings import GAME
from hal.events import Button, ButtonEvent
from rig.box import LEFT, RIGHT, YES, Rig, case


def taps(rig, *timed):
    """Each is (seconds from now, seat, button)."""
    for after, seat, button in timed:
        rig.bench.tap(seat, Button(button), rig.now + after)
    return rig.wait(max(timed)[0] + 0.2)


@pytest.fixture
def just_paused(tmp_path):
    rig = Rig(tmp_path, game="speed").start()
    for button in (LEFT, RIGHT):
        rig.bench.tap(0, button, rig.now + 0.001 + button / 1000, hold=0.7)
    return rig.wait_until(lambda: rig.sees == "pause")


def test_presses_in_flight_cannot_quit_a_match_that_was_just_paused(just_paused):
    assert taps(just_paused, (0.05, 1, LEFT), (0.17, 1, YES)).sees == "pause"


@pytest.mark.parametrize("after", [0.05, 2])
def test_nor_stand_for_someone_who_has_walked_away(just_paused, after):
    assert taps(just_paused, (after, 1, 0), (60, 0, 0)).sees == "pause"


def test_quitting_takes_a_breath_before_the_answer(just_paused):
    rig = taps(just_paused.wait(1), (0.1, 1, LEFT), *[(0.1 + n * 0.3, 1, YES) for n in (1, 2, 3)])
    assert rig.sight(1) == "question"
    assert rig.agree(seat=1).sees == "home"


@pytest.mark.parametrize("gap", [0.002, 0.039])
@pytest.mark.parametrize("buttons", [(LEFT, RIGHT), (0, 1), (RIGHT, 4, 3)])
def test_an_elbow_does_nothing(tmp_path, gap, buttons):
    rig = Rig(tmp_path).to_home()
    elbow = [(0.01 + n * gap, 0, button) for n, button in enumerate(buttons)]
    assert taps(rig, *elbow).sees == "home"
    assert taps(rig.tap(LEFT), *elbow).sees == "list" and rig.settings[GAME] == "speed"


def test_quick_presses_that_are_further_apart_all_count(tmp_path):
    rig = Rig(tmp_path).to_home().tap(LEFT).point_at("Game")
    assert taps(rig, (0.01, 0, 3), (0.052, 0, 2), (0.094, 0, RIGHT)).settings[GAME] == "spit"


@pytest.mark.parametrize("gap", [0.0001, 0.03, 0.046, 0.3])
def test_a_card_at_each_seat_deals_however_close_together(tmp_path, gap):
    assert taps(Rig(tmp_path).to_home(), (0.01, 1, 0), (0.01 + gap, 0, 4)).sees == "table"


def test_the_seat_that_did_not_open_a_menu_cannot_work_it(tmp_path):
    rig = Rig(tmp_path, settings={"language": "en"}).to_home()
    assert taps(rig, (0.01, 0, LEFT), (0.3, 1, RIGHT), (1, 1, RIGHT)).settings[GAME] == "speed"
    assert rig.tap(RIGHT).settings[GAME] == "spit"


def test_presses_made_during_a_stall_stop_at_the_screen_that_was_showing(tmp_path):
    rig = Rig(tmp_path, settings={"language": "en"}).to_home().wait(2)
    for ago, button in ((1.5, LEFT), (1, RIGHT), (0.3, RIGHT)):
        rig.bench.board.post(ButtonEvent(0, button, True, rig.now - ago))
    assert (rig.wait(1).sees, rig.settings[GAME]) == ("list", "speed")


def test_the_loser_cannot_deny_the_winner_the_trophy(tmp_path):
    record = case("speed-out")
    rig = Rig(tmp_path, settings={"first-to": 1}, game="speed", deck=record)
    rig.start().follow(record).wait(2)
    assert taps(rig, (0.1, 0, LEFT), (0.6, 1, 0), (0.9, 0, LEFT)).shows("the match!", 1)


@pytest.fixture
def lesson(tmp_path):
    return Rig(tmp_path).to_home().menu("How to play", "Speed").look()


def learn(rig, seat, steps):
    for keys in ((2,), (4,), (1,), (RIGHT, 0), (0,), (2, 4, 0))[:steps]:
        rig.tap(*keys, seat=seat).wait(0.8)
    return rig


def test_a_seat_that_is_done_lets_the_other_finish_its_lesson(lesson):
    learn(learn(lesson.tap(RIGHT, seat=1).look(), 1, 2), 0, 6).look().tap(0)
    assert lesson.prints("3/6", 1) and lesson.sight(0) == "ready"
    assert lesson.tap(1, seat=1).wait(0.8).prints("4/6", 1)


def test_a_last_press_in_flight_does_not_skip_the_graduation(lesson):
    assert learn(lesson, 0, 6).tap(0).shows("You are ready!")
