from random import Random

import pytest

from hal.emulator.workbench import Workbench
from hal.events import Button, ButtonEvent
from tests.hal.support import presses, run

A, B = Button.ROW1, Button.ROW2


def drum(box, rate, seconds):
    for index in range(int(rate * seconds)):
        box.tap(0, A, 1 + index / rate, hold=0.008)


def test_a_button_down_at_start_is_seen_but_is_no_press():
    box = Workbench(held=[(0, A)])
    assert box.board.health(0, A).down
    box.edge(0, A, False, 1)
    box.tap(0, A, 2)
    assert [(event.down, int(event.at)) for event in run(box)] == [(True, 2), (False, 2)]


def test_a_button_down_from_the_start_becomes_stuck():
    box = Workbench(held=[(1, B)])
    assert run(box) == []
    assert box.board.health(1, B).stuck


def test_a_held_button_is_released_after_ten_seconds_and_works_once_let_go():
    box = Workbench()
    box.tap(0, A, 1, hold=20)
    box.tap(0, B, 15)
    events = run(box, 20)
    assert events[:3] == [
        ButtonEvent(0, A, True, 1),
        ButtonEvent(0, A, False, 11),
        ButtonEvent(0, B, True, 15),
    ]
    assert box.board.health(0, A).stuck
    box.tap(0, A, 22)
    assert [event.down for event in run(box)] == [True, False]
    assert not box.board.health(0, A).stuck


def test_fast_chatter_is_muted_until_quiet_and_blocks_no_other_button():
    box = Workbench()
    drum(box, rate=40, seconds=10)
    box.tap(1, A, 5)
    events = run(box, 11)
    own = [event for event in events if event.seat == 0]
    assert own[-1].at < 2
    assert not own[-1].down
    assert (1, A, 5) in presses(events)
    assert box.board.health(0, A).stuck
    box.tap(0, A, 14)
    assert presses(run(box)) == [(0, A, 14)]


def test_a_button_that_stops_chattering_comes_back_while_a_player_keeps_trying_it():
    box = Workbench()
    drum(box, rate=40, seconds=2)
    for at in range(4, 8):
        box.tap(0, A, at)
    assert presses(run(box))[-3:] == [(0, A, 5), (0, A, 6), (0, A, 7)]


def test_slow_chatter_stays_muted_until_another_button_is_pressed():
    box = Workbench()
    drum(box, rate=0.2, seconds=1000)
    assert len(presses(run(box, 900))) == 59
    assert box.board.health(0, A).stuck
    box.tap(1, B, 902)
    assert presses(run(box, 907)) == [(1, B, 902), (0, A, 906)]


@pytest.mark.parametrize("periods", [(5, 5), (1, 7), (2, 3, 5)])
def test_buttons_that_chatter_slowly_together_are_all_muted_until_somebody_comes(periods):
    box = Workbench()
    for button, period in enumerate(periods):
        for at in range(1, 2000, period):
            box.tap(0, Button(button), at + button / 10)
    run(box, 1000)
    assert presses(run(box, 1900)) == []
    assert all(box.board.health(0, Button(button)).stuck for button in range(len(periods)))
    box.tap(1, B, 1900.5)
    assert len({press[:2] for press in presses(run(box, 1910))}) == len(periods) + 1


def test_an_hour_of_play_on_four_buttons_mutes_none():
    box, rng = Workbench(), Random(1)
    for at in range(1, 3601):
        box.tap(0, Button(rng.randrange(4)), at)
    assert len(presses(run(box))) == 3600


def test_slow_chatter_that_stops_is_forgiven():
    box = Workbench()
    drum(box, rate=1, seconds=70)
    run(box)
    box.tap(0, A, 100)
    assert presses(run(box)) == [(0, A, 100)]


def test_a_child_hammering_one_button_is_not_muted():
    box = Workbench()
    drum(box, rate=12, seconds=25)
    assert len(presses(run(box))) == 300


def test_mashing_for_minutes_is_not_muted_while_other_buttons_are_used():
    box = Workbench()
    drum(box, rate=12, seconds=120)
    for at in range(10, 120, 10):
        box.tap(1, B, at)
    assert len(presses(run(box))) == 12 * 120 + 11
