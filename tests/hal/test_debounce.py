import gc

from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from hal.emulator.workbench import Workbench
from hal.events import Button, ButtonEvent
from hal.wiring import Wiring
from tests.hal.support import presses, run, seeded

A = Button.ROW1

# The microseconds, after first contact, of an even number of further edges within 4 ms.
bounces = st.lists(st.integers(1, 4000), unique=True, max_size=12).map(
    lambda times: sorted(times)[len(times) % 2 :]
)


def bounce(box, seat, button, closed, at, later):
    for index, micros in enumerate([0, *later]):
        box.edge(seat, button, closed != bool(index % 2), at + micros / 1e6)


@seeded
@given(
    st.lists(st.tuples(bounces, st.integers(5, 300), bounces, st.integers(15, 300)), max_size=15)
)
def test_no_press_is_lost_or_doubled_and_each_is_stamped_at_first_contact(strokes):
    box, at, expected = Workbench(), 1.0, []
    for make, held_ms, release, rest_ms in strokes:
        expected.append((0, A, at))
        bounce(box, 0, A, True, at, make)
        bounce(box, 0, A, False, at + held_ms / 1000, release)
        at += (held_ms + rest_ms) / 1000
    events = run(box)
    assert presses(events) == expected
    assert [event.down for event in events] == [True, False] * len(strokes)
    assert not box.board.health(0, A).down


@seeded
@given(st.integers(0, 1), st.integers(50, 5000), bounces, bounces)
def test_a_race_goes_to_first_contact_however_each_switch_bounces(winner, micros, one, other):
    box = Workbench()
    bounce(box, 1 - winner, A, True, 1 + micros / 1e6, other)
    bounce(box, winner, A, True, 1, one)
    assert {seat: at for seat, _, at in presses(run(box, 2))} == {
        winner: 1,
        1 - winner: 1 + micros / 1e6,
    }


@seeded
@given(st.lists(st.integers(1, 30_000), max_size=25))
def test_after_any_edges_the_state_settles_to_the_line(gaps):
    box, at = Workbench(), 1.0
    for index, gap in enumerate(gaps):
        at += gap / 1e6
        box.edge(0, A, index % 2 == 0, at)
    downs = [event.down for event in run(box, at + 0.012)]
    assert downs == [index % 2 == 0 for index in range(len(downs))]
    assert box.board.health(0, A).down == len(downs) % 2 == len(gaps) % 2


def test_a_press_is_reported_without_waiting_for_quiet():
    box = Workbench()
    box.tap(1, Button.RIGHT, 1)
    assert box.board.wait(None) == [ButtonEvent(1, Button.RIGHT, True, 1)]
    assert box.board.now() == approx(1.00025)


def test_a_tap_shorter_than_the_window_still_counts():
    box = Workbench()
    box.tap(0, A, 1, hold=0.002)
    assert [event.down for event in run(box)] == [True, False]


def test_the_window_comes_from_the_wiring():
    counts = []
    for debounce_ms in (10, 30):
        box = Workbench(Wiring(debounce_ms=debounce_ms))
        box.tap(0, A, 1)
        box.tap(0, A, 1.06)
        counts.append(len(presses(run(box))))
    assert counts == [2, 1]


def test_a_bounce_delivered_late_does_not_press_again():
    box = Workbench()
    box.tap(0, A, 1, hold=0.001)
    box.call_at(1.03, lambda: box.parts.set_switch(0, A, True, 1.002))
    box.edge(0, A, False, 1.1)
    assert [event.down for event in run(box)] == [True, False]


def test_a_first_contact_too_brief_for_the_kernel_to_read_still_gives_the_stamp():
    box = Workbench()
    box.parts.pins.pin(4).when_changed(0.999, 1)
    box.tap(0, A, 1)
    assert presses(run(box)) == [(0, A, 0.999)]
    assert box.board.health(0, A).glitches == 0


def test_waiting_edges_are_judged_by_stamp_not_by_arrival():
    box = Workbench()
    box.board.wait(2)
    box.parts.set_switch(0, A, True, 1.9991)
    box.parts.set_switch(1, A, True, 1.9990)
    assert [event.seat for event in box.board.wait(None)] == [1, 0]


def test_pins_are_pulled_up_undebounced_and_survive_garbage_collection():
    box = Workbench()
    gc.collect()
    for seat, seat_wiring in enumerate(Wiring().seats):
        for button, number in zip(Button, seat_wiring.pins, strict=True):
            pin = box.parts.pins.pin(number)
            assert (pin.pull, pin.bounce) == ("up", None)
            pin.drive(True, 0)
            assert box.board.wait(None) == [ButtonEvent(seat, button, True, 0)]


def test_health_counts_presses_bounce_and_glitches():
    box = Workbench()
    bounce(box, 0, A, True, 1, [1000, 3000])
    bounce(box, 0, A, False, 1.5, [200])  # the contact drops out for a moment
    box.edge(0, A, False, 2)
    assert len(run(box)) == 2
    assert box.board.health(0, A) == (False, 1, approx(0.003), 1, False)
