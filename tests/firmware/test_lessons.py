"""Lessons teach the true rules, correct each wrong press, and can be left."""

import pytest

from firmware.app.features import PHONES
from firmware.app.phrases import game_title
from firmware.modes.lessons.pupil import CORRECTION_FOR
from game.play.lessons import LESSONS, Exercise, set_exercise
from game.play.verdicts import Call, Press
from hal.events import Button
from rig.box import BACK, LEFT, OK, RIGHT, Rig

SPEED = (2,), (4,), (1,), (RIGHT, 0), (0,)
STEPS = [(game, step) for game in LESSONS for step in range(len(LESSONS[game]))]


def lesson(state, game="speed", steps=(), **options):
    rig = Rig(state, settings={"game": game}, **options).to_home()
    rig.menu("How to play", str(game_title(game))).look()
    for keys in steps:
        rig.tap(*keys).wait(0.8)
    return rig


@pytest.mark.parametrize(("game", "step"), STEPS)
@pytest.mark.parametrize("key", range(7))
def test_every_press_either_helps_or_is_corrected(game, step, key):
    exercise = set_exercise(game, step, 0)
    verdict, view = exercise.press(Press(0, key, 10)), exercise.view(10)
    helps = exercise.done
    if isinstance(exercise, Exercise):
        task = exercise.task
        helps |= bool(verdict and verdict.call is task.goal)
        helps |= key == RIGHT and task.pile == 1
        helps |= view.held_gap == key and task.goal is Call.SHIFTED
    assert helps != bool(exercise.slip)


def test_the_six_without_aiming_is_corrected_and_then_the_task_comes_back(tmp_path):
    rig = lesson(tmp_path, steps=SPEED[:3])
    assert rig.tap(0).shows("Aim first") and rig.wait(CORRECTION_FOR).shows("fits both")
    assert rig.tap(RIGHT, 0).screen().lesson.done


@pytest.mark.parametrize(("game", "slot", "onto"), [("speed", 0, RIGHT), ("spit", 4, 0)])
def test_a_drag_does_the_step_that_asks_for_one(game, slot, onto):
    exercise = set_exercise(game, 3, 0)
    exercise.press(Press(0, slot, 10, onto=onto))
    assert "Drag" in exercise.task.by_touch and exercise.done


def test_only_a_card_that_covers_another_fills_a_gap(tmp_path):
    rig = lesson(tmp_path, "spit", ((2,), (0,)))
    assert not rig.shows("Any card") and rig.tap(2).shows("covers nothing")
    assert rig.wait(0.5).tap(1).screen().lesson.done


@pytest.mark.parametrize("step", range(len(SPEED) + 1))
@pytest.mark.parametrize("first", [(), (RIGHT,)])
def test_left_leaves_any_step(tmp_path, step, first):
    rig = lesson(tmp_path, steps=SPEED[:step]).tap(*first)
    assert rig.prints("Leave") and rig.tap(LEFT).sees == "list"


def test_where_left_slaps_the_first_card_button_leaves(tmp_path):
    rig = lesson(tmp_path, "spit-rounds", ((2,),))
    assert rig.tap(OK).shows("No cards now") and rig.tap(BACK).sees == "list"


def test_on_a_page_the_left_pile_is_no_exit_and_the_words_are_for_touch(tmp_path):
    rig = lesson(tmp_path, has=PHONES)
    assert rig.shows("Touch the 8") and rig.tap(Button.LEFT).sees == "lesson"
