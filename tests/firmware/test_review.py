"""The review, the replay's buttons, a person's graphs and today's deal, on the box."""

from datetime import datetime

import pytest

from game.review.lapses import review
from game.sprint.daily import deal_of
from game.tables.moves import side_of
from rig.box import LEFT, NOON, OK, RIGHT, Rig, case
from rig.people import FAMILY, seats
from rig.sprinting import go, play, to_the_figures

SHORTCUT = 1
STOP, STEP_BACK, PAUSE, STEP_ON = range(4)


@pytest.fixture
def rig(tmp_path):
    """On the figures of a hand between MUM and KIM."""
    record, players = case("speed-out"), seats("MUM", "KIM")
    rig = Rig(tmp_path, people=FAMILY, players=players, game="speed", deck=record)
    return rig.start().follow(record).to_the_figures()


def lapses_of(rig, seat):
    record = rig.hand.referee.record()
    return review(record.opening(), record.entries, seat)


@pytest.mark.parametrize("seat", [0, 1])
def test_each_moment_shows_its_table_takes_its_answer_and_then_shows_it(rig, seat):
    lapses = lapses_of(rig, seat)
    assert lapses and rig.tap(RIGHT, seat=seat).rows(seat)[len(lapses) :] == ["Watch"]
    rig.tap(OK, seat=seat)
    for lapse in lapses:
        tops = lapse.table.top(seat), lapse.table.top(1 - seat)
        assert rig.look().screen(seat).view.table.tops == tops
        for _seat, slot, pile in lapse.plays:
            if rig.screen(seat).view.aim != side_of(pile, seat):
                rig.tap(LEFT + side_of(pile, seat), seat=seat)
            rig.tap(slot, seat=seat)
        assert rig.screen(seat).lesson.done and not rig.shows("▼", seat)
        view = rig.wait(10).screen(seat).view
        assert rig.shows("▼", seat) and view.table.tops == tops
        assert view.hint == lapse.plays[0].slot
        rig.tap(OK, seat=seat)
    assert rig.sight(seat) == "list" and rig.scores().hands == 1


def test_a_wrong_card_leads_to_the_answer(rig):
    table = lapses_of(rig, 1)[0].table
    wrong = next(s for s in range(5) if s not in [move.slot for move in table.moves(1)])
    assert rig.tap(RIGHT, OK, wrong, seat=1).shows("Not quite", 1)
    assert rig.wait(1).shows("▼", 1)


def test_left_aims_back_before_it_leaves(rig):
    assert rig.tap(RIGHT, OK, RIGHT).shows("Aim") and rig.screen().view.aim == 1
    assert rig.tap(LEFT).shows("Back") and rig.screen().view.aim == 0
    assert rig.tap(LEFT).sight() == "list"


def test_history_reviews_either_player_from_either_seat(rig):
    tops = [lapses_of(rig, 1)[0].table.top(pile) for pile in (1, 0)]
    rig.tap(LEFT).agree().look().menu("Scores", "History").tap(OK)
    rows = [(str(row.label), str(row.value)) for row in rig.screen().rows]
    assert rows[1:3] == [("Review", "MUM"), ("Review", "KIM")]
    rig.touch("choose", "review 1").look().tap(OK)
    assert list(rig.screen().view.table.tops) == tops


def test_a_replay_pauses_and_steps_both_ways(rig):
    def table():
        return rig.screen().view.table

    opening = rig.tap(RIGHT).tap(SHORTCUT, then=0.06).screen().view.table
    paused = rig.wait(2).tap(PAUSE).screen().view.table
    assert rig.wait(20).sight() == "playback" and table() == paused != opening
    assert rig.tap(STEP_ON) and table() != paused
    assert rig.tap(STEP_BACK) and table() == paused
    assert rig.tap(*[STEP_BACK] * 12) and table() == opening
    assert rig.tap(PAUSE).wait(2) and table() != opening
    assert rig.tap(PAUSE, STOP).sight() == "list"


def test_a_persons_page_draws_their_rating_and_reaction_time(rig):
    first = rig.people["KIM"].sample
    rig.start().win(1).to_the_figures().tap(LEFT).agree().look()
    last = rig.people["KIM"].sample
    rig.menu("Scores").touch("choose", "KIM").look().choose("Rating")
    assert rig.shows(f"From {first.rating} to {last.rating}")
    assert rig.screen().curve.points == ((0, 0), (1, 1))
    assert rig.tap(LEFT).choose("Reaction time").shows(f"to {last.reaction / 1000:.2f} s")


def todays_deal(rig):
    return rig.to_home().solo().point_at("Sprint").tap(SHORTCUT)


def test_todays_deal_keeps_its_best_and_its_days_over_a_gap(tmp_path):
    def box(when):
        return Rig(tmp_path, people=FAMILY, settings={"name-1": "KIM"}, date=lambda: when)

    rig = todays_deal(box(NOON))
    assert rig.screen().deal == deal_of(datetime(2026, 3, 14).toordinal())
    assert to_the_figures(play(go(rig))).tap(LEFT).shows("Today's deal · 1 day played")
    assert rig.shows("Best here") and not rig.people["KIM"].sprint.ghosts
    rig.store.close()
    later = todays_deal(box(NOON + 9 * 86400))
    assert later.screen().deal == deal_of(datetime(2026, 3, 23).toordinal())
    assert later.shows("1 day played") and not later.shows("Best here")


def test_a_box_that_does_not_know_the_date_offers_no_deal_of_the_day(tmp_path):
    assert not Rig(tmp_path).to_home().solo().point_at("Sprint").shows("Today")
