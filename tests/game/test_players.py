"""The computer players. docs/performance.md has the long runs; these are short ones."""

from random import Random

import pytest

from game import MatchSetup, format_record, parse_record, simulate
from game.play.hand import Hand, Pause, Resume
from game.play.referee import COUNTDOWN, Referee
from game.play.verdicts import Call, Press
from game.play.view import view_table
from game.players import Computer
from game.players.planning import best_run
from game.players.skills import LEVELS
from tests.game.support import EVERY_COMBINATION, position


def share(game, first, second, hands, **setup):
    winners = [
        s.result.winner for s in simulate(MatchSetup(game, (first, second), **setup), hands, 1)
    ]
    return winners.count(0) / (hands - winners.count(None))


@pytest.mark.parametrize("level", range(2, 6))
def test_each_level_beats_the_one_below(level):
    assert share("speed", f"cpu{level}", f"cpu{level - 1}", 40) >= 0.65


def test_the_top_level_beats_a_half_second_reader():
    assert share("speed", "cpu5", "reader:0.5", 40) >= 0.65


def test_the_miss_lock_is_what_beats_the_guesser():
    assert share("speed", "guesser", "reader:1.2", 40) <= 0.25
    assert share("speed", "guesser", "reader:1.2", 40, miss_lock=False) >= 0.9


def test_the_guesser_loses_in_spit_too():
    assert share("spit", "guesser", "reader:1.2", 80) <= 0.35


@pytest.mark.parametrize("game", ["speed", "spit"])
def test_the_automatic_handicap_evens_out_unequal_readers(game):
    assert 0.4 <= share(game, "reader:0.7", "reader:2", 150, auto_handicap=True) <= 0.6


@pytest.mark.parametrize(("game", "rules"), EVERY_COMBINATION, ids=str)
def test_refereed_hands_end_and_replay(game, rules):
    for summary in simulate(MatchSetup(game, ("cpu5", "cpu1"), rules), 2, 1):
        assert parse_record(format_record(summary.record)).ending().result == summary.result


def test_a_seed_repeats_a_simulation():
    setup = MatchSetup("spit", ("cpu2", "cpu4"))
    assert list(simulate(setup, 3, 7)) == list(simulate(setup, 3, 7)) != list(simulate(setup, 3, 8))


def test_people_cannot_be_simulated():
    with pytest.raises(ValueError, match="computer player in each seat"):
        next(simulate(MatchSetup(), 1, 1))


@pytest.mark.parametrize("name", [*LEVELS, "reader:0.25"])
def test_a_change_takes_at_least_250_ms_to_notice(name):
    for seed in range(40):
        # The computer's 9 has nowhere to go until the person's 8 lands, at 3 s.
        table = position("8H 2H", "9S 2S", "7C QC")
        hand = Hand(
            Referee(table, Random(0)), (None, Computer.parse(name).player(Random(seed))), -COUNTDOWN
        )
        hand.apply(Press(0, 0, 3))
        hand.advance(20)
        first = next(verdict for verdict in hand.verdicts if verdict.seat == 1)
        assert first.at >= 3.25 - 1e-9


@pytest.mark.parametrize("name", LEVELS)
def test_so_do_the_tops_after_a_pause(name):
    for seed in range(40):
        table = position("2H", "8S 9S 10S 2S", "7C QC")
        players = None, Computer.parse(name).player(Random(seed))
        hand = Hand(Referee(table, Random(0)), players, -COUNTDOWN)
        paused_at = 0.1 + seed / 50
        hand.apply(Pause(paused_at))
        before = len(hand.verdicts)
        hand.apply(Resume(5))
        hand.advance(30)
        assert all(verdict.at >= paused_at + 0.25 - 1e-9 for verdict in hand.verdicts[before:])


def test_low_levels_miss_and_the_top_level_does_not_blunder():
    def misses(name):
        calls = []
        for seed in range(60):
            table = position("KH 2D 2C", "8S 3S 3C 3D", "7C QC")
            players = (None, Computer.parse(name).player(Random(seed)))
            hand = Hand(Referee(table, Random(0)), players, -COUNTDOWN)
            hand.advance(9)
            calls += [verdict.call for verdict in hand.verdicts]
        return calls.count(Call.MISSED)

    assert misses("cpu1") > 0 == misses("cpu5")


def test_a_planner_takes_the_longer_run():
    view = view_table(position("6H 8H 9H 10H", "2S", "7C 3C"), 0)
    assert [step.slot for step in best_run(view, set(), 5)] == [1, 2, 3]


@pytest.mark.parametrize(("theirs", "slot"), [("5S", 1), ("9S", 0)])
def test_a_planner_does_not_feed_an_open_layout(theirs, slot):
    view = view_table(position("6H 8H", theirs, "7C QC", "spit"), 0)
    assert [step.slot for step in best_run(view, set(), 5)] == [slot]
