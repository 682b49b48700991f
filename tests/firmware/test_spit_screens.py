"""What the panels say of stacks, rounds and slaps, and the lesson on slapping."""

import pytest

from firmware.app.screens import Seating, TableScreen
from firmware.panel.render import draw
from game.play.view import Phase
from rig.box import BACK, LEFT, RIGHT, Rig
from rig.screen_reader import shows
from tests.game.support import Refereed, position, spare


def panel(table, seat, at):
    names = ("Ann", "Bob") if seat == 0 else ("Bob", "Ann")
    return draw(TableScreen(table.view(seat, at), Seating(names)))


@pytest.mark.parametrize("game", ["spit", "spit-rounds"])
def test_speed_cards_are_counted_apart_from_the_stacks(game):
    table = Refereed(position("8H/2C/2D 2H", "3S", "7C JC", game, (spare(19), spare(37))))
    assert all(shows(panel(table, 0, 0), words) for words in ("+19", "+37"))
    assert not shows(panel(table, 0, 0), "23")


def test_the_end_of_a_round_says_who_cleared():
    table = Refereed(position("8H", "3S", "7C JC", "spit-rounds", (spare(3), spare(3, 3))))
    assert shows(panel(table, 1, 0), "Round 1")
    table.press(0, 0, 1)
    assert all(shows(panel(table, seat, 1.5), "Ann cleared") for seat in (0, 1))
    table.press(1, LEFT, 3.2)
    assert all(shows(panel(table, 1, 3.3), words) for words in ("Ann cleared", "Round 2 is next"))


def test_or_that_nobody_did():
    table = Refereed(position("2H", "3S", "7C JC", "spit-rounds"))
    assert shows(panel(table, 0, 0.1), "Dead end")


def test_the_round_is_counted(tmp_path):
    rig = Rig(tmp_path, game="spit-rounds").start()
    rig.play_until(lambda: rig.hand.referee.phase is Phase.TAKEN)
    rig.wait_until(lambda: rig.hand.referee.phase is Phase.PLAY)
    assert rig.prints("Round 2", 0) and rig.prints("Round 2", 1)


@pytest.fixture
def slapping(tmp_path):
    rig = Rig(tmp_path).to_home().menu("How to play", "Spit Rounds")
    return rig.look().tap(2).wait(0.8)


def slap(rig, button):
    return rig.wait_until(lambda: rig.prints("Slap!")).wait(0.3).tap(button)


def test_the_lesson_is_passed_by_taking_the_smaller_piles(slapping):
    for button in (RIGHT, LEFT, RIGHT):
        assert slap(slapping, button).prints("Yes!")
        slapping.wait(0.8)
    assert slapping.shows("You are ready!")


def test_an_early_slap_and_the_bigger_pile_are_tried_again(slapping):
    assert slapping.tap(RIGHT).prints("Too early!")
    assert slap(slapping, LEFT).prints("the big one")
    assert slapping.tap(RIGHT).wait(2).prints("2/4")
    assert slap(slapping, RIGHT).wait(0.8).prints("3/4")


def test_the_first_card_button_leaves_a_slap(slapping):
    assert slapping.tap(LEFT, 3).shows("Leave")
    assert slapping.tap(BACK).sees == "list"
