"""The deal of the day, a sprint in a link, and a person's trend."""

from datetime import date

import pytest

from game.ledger.trend import MOST_SAMPLES, Sample, extended
from game.sprint.daily import deal_of
from game.sprint.deals import DEALS
from game.sprint.history import KEPT_GHOSTS, History
from game.sprint.shared import BadSprint, LinkFault, SharedSprint, format_shared, parse_shared
from rig.sprinting import ghost, steady_run

DAY = date(2026, 3, 14).toordinal()


def test_the_deal_of_a_day_never_changes():
    days = date(2026, 3, 14), date(2027, 1, 1), date(2040, 2, 29)
    assert [deal_of(day.toordinal()) for day in days] == [895, 467, 520]
    assert sorted(deal_of(DAY + later) for later in range(999)) == list(DEALS)


def test_daily_runs_push_out_no_ghost_and_a_gap_costs_nothing():
    history = History()
    for deal in range(1, KEPT_GHOSTS + 1):
        history = history.after(ghost(deal, 30_000))
    before = history.ghosts
    for day in range(DAY, DAY + 90, 3):
        best = 20_000 if day == DAY else 25_000
        for time in (best + 500, best, best + 900):
            history = history.after(ghost(100 + day - DAY, time), day)
    assert history.ghosts == before and history.days.played == 30
    assert (history.best.time, history.best_on(187).time) == (20_000, 25_000)
    assert len(history.bests) == KEPT_GHOSTS + 2


def test_a_daily_run_improves_a_ghost_that_is_kept_anyway():
    history = History().after(ghost(5, 30_000)).after(ghost(5, 28_000), DAY)
    history = history.after(ghost(6, 20_000), DAY + 1)
    assert [(each.deal, each.time) for each in history.bests] == [(6, 20_000), (5, 28_000)]


def test_a_trend_spans_every_hand_in_a_bounded_size():
    trend = ()
    for hands in range(41, 5041):
        trend = extended(trend, Sample(hands, 1000, 900))
        assert len(trend) <= MOST_SAMPLES
    assert [each.hands for each in trend] == list(range(41, 5041, 256))


@pytest.mark.parametrize("name", ["", "Kim", "<b>{x}</b>", "さくら", "👩‍👩‍👧‍👦" * 12])
def test_a_shared_sprint_comes_back_whole(name):
    shared = SharedSprint(name, steady_run(42))
    assert parse_shared(format_shared(shared)) == shared


def test_a_link_of_version_1_is_always_read():
    name, run = parse_shared("1-42-4b696d-" + "800-" * 25 + "6451405428810471018453178")
    assert (name, run.deal, run.ghost.time) == ("Kim", 42, 20_000)


def fault_of(text):
    with pytest.raises(BadSprint) as refusal:
        parse_shared(text)
    return refusal.value.fault


def test_a_link_that_is_cut_anywhere_is_refused():
    text = format_shared(SharedSprint("Kim", steady_run(42)))
    assert {fault_of(text[:length]) for length in range(len(text))} == {LinkFault.DAMAGED}


@pytest.mark.parametrize(
    ("name", "changes", "fault"),
    [
        ("Kim", {"deal": 43}, LinkFault.IMPOSSIBLE),
        ("Kim", {"deal": 0}, LinkFault.IMPOSSIBLE),
        ("Kim", {"plays": "0" * 25}, LinkFault.IMPOSSIBLE),
        ("Kim", {"steps": (1,) * 25}, LinkFault.IMPOSSIBLE),
        ("Kim", {"steps": (-800,) * 25}, LinkFault.DAMAGED),
        ("K" * 13, {}, LinkFault.DAMAGED),
        ("K\u202eim", {}, LinkFault.DAMAGED),
        ("K" * 1000, {}, LinkFault.TOO_LONG),
    ],
)
def test_a_forged_link_is_refused(name, changes, fault):
    run = steady_run(42)._replace(**changes)
    assert fault_of(format_shared(SharedSprint(name, run))) is fault


def test_a_link_from_a_later_release_is_known_as_one():
    assert fault_of("2-anything") is LinkFault.NEWER
