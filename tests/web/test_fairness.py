"""The matched delay. `make bench-web` plays enough hands to put the win rates within 4 points."""

from functools import partial
from statistics import median

import pytest

from firmware.hosts.seating.delay import LONGEST_DELAY
from tools.page_bench.fairness import Distance, farther_seats_share

REACTION = 0.25


def answer_times(far_seat, round_trip):
    """For each seat, from a change on the table to the press that answers it, less `REACTION`."""
    times = [], []

    def press(seat, button, down, at):
        if down:
            times[seat].append(at - changed_at - REACTION)

    distance = Distance(far_seat, round_trip, press)
    clock = distance.clock
    clock.stall(1)
    for page in distance.pages:
        tap = partial(page.tap, 0)
        page.on_screen = lambda message, tap=tap: clock.call_at(clock.now() + REACTION, tap)
    for number in range(1, 300):
        changed_at = clock.now()
        for seat in (0, 1):
            distance.show(seat, number)
        clock.stall(0.71)
    return [median(each) for each in times]


@pytest.mark.parametrize("far_seat", [0, 1])
@pytest.mark.parametrize("round_trip", [0.005, 0.04, 0.15])
def test_both_seats_answer_a_change_equally_soon(far_seat, round_trip):
    times = answer_times(far_seat, round_trip)
    assert times[1 - far_seat] == pytest.approx(times[far_seat], rel=0.08)
    assert times[far_seat] == pytest.approx(round_trip, rel=0.15)


@pytest.mark.slow
def test_the_delay_undoes_the_nearer_seats_advantage():
    unmatched = farther_seats_share(1, 0.15, 60, matched=False)
    assert unmatched < 0.35 < farther_seats_share(1, 0.15, 100) < 0.65


def delays_shown(distance):
    mine, theirs = (page.status["delays"] for page in distance.pages)
    assert mine == pytest.approx(theirs[::-1], abs=10)
    return mine


def test_the_delay_is_capped_and_shown_to_both():
    distance = Distance(1, 0.5, None)
    distance.clock.stall(5)
    assert delays_shown(distance) == [LONGEST_DELAY * 1000, 0]


def test_a_settled_delay_follows_a_change_slowly():
    distance = Distance(1, 0.02, None)
    distance.clock.stall(10)
    for way in distance.pages[1].ways:
        way.seconds = 0.06
    seen = []
    for _ in range(30):
        distance.clock.stall(1)
        seen.append(delays_shown(distance)[0])
    assert max(map(int.__sub__, seen[1:], seen)) <= 13
    assert seen[-1] == pytest.approx(118, abs=15)
