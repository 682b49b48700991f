"""Ratings, the time to find a play, the rival, and the help that follows from them."""

import sys
from itertools import product
from random import Random

import pytest

from game import MatchSetup, simulate
from game.contest.checkpoint import Checkpoint, format_checkpoint, parse_checkpoint
from game.contest.handicap import Handicap
from game.contest.match import Match
from game.contest.pace import Pace, opening_help
from game.contest.ratings import Rating
from game.contest.seats import GUEST, Seat
from game.contest.simulation import play_hand
from game.ledger.people import Person, after_hand
from game.play.stopwatch import Stopwatch
from game.play.summary import Summary
from game.play.verdicts import Terms
from game.records.record import Record
from game.tables.games import GAMES
from game.tables.rules import Rules
from game.tables.speed import Speed
from game.tables.table import HeadStart, Result
from tests.game.support import Refereed, position

ANN, BOB, RIVAL = Seat("ANN"), Seat("BOB"), Seat.parse("rival")
EXTREMES = (-sys.float_info.max, -1, 0, 1e-300, 0.5, 10**400, sys.float_info.max)


RECORD = Record("speed", Speed.applicable(Rules()), HeadStart(), Speed.full_deck(Rules()))


def won_by(winner):
    finds = Stopwatch(20, 20), Stopwatch(40, 20)
    return Summary(Result(winner, "out"), (2, 2), 30, (1, 1), None, RECORD, finds)


def ann_after(opponent, winner=0, people=None, game="speed", **match):
    people = people or {}
    match = Match(seats=(ANN, opponent), **match).with_rival_tuned()
    return after_hand(people, match.result(won_by(winner))._replace(game=game))["ANN"]


def gain(opponent, winner=0, **match):
    return ann_after(opponent, winner, **match).rating.points - Rating().points


def reading_in(seconds):
    return Pace(seconds, 100)


def test_a_win_is_worth_more_against_a_higher_level():
    gains = [gain(Seat.parse(f"cpu{level}")) for level in range(1, 6)]
    assert gains == sorted(gains) and 0 < gains[0] < gains[2]


def test_two_newcomers_move_by_the_same_amount():
    assert gain(BOB) == -gain(BOB, winner=1) > 0 == gain(BOB, winner=None)


@pytest.mark.parametrize("game", GAMES)
def test_a_helped_hand_counts_at_its_odds(game):
    gains = [gain(BOB, game=game, handicap=Handicap.leaning(lean)) for lean in (9, 2, 0, -2, -9)]
    assert gains == sorted(set(gains))


def test_a_hand_against_a_guest_is_timed_but_not_rated():
    ann = ann_after(GUEST)
    assert (ann.rating, ann.pace.find_time, Pace().find_time) == (Rating(), 1, None)


@pytest.mark.parametrize("field", Rating._fields + Pace._fields)
def test_any_stored_number_can_be_used(field):
    for value, opponent, winner in product(EXTREMES, (BOB, RIVAL), (0, 1)):
        rating, pace = (
            each._replace(**{field: value}) if field in each._fields else each
            for each in (Rating(), reading_in(1))
        )
        people = dict.fromkeys(("ANN", "BOB"), Person(rating=rating, pace=pace))
        match = Match(seats=(ANN, opponent)).with_rival_tuned(lambda _, pace=pace: pace)
        match.start_hand(Random(0), 0).advance(5)
        helped = opening_help("spit-rounds", (pace, reading_in(2)))
        after = ann_after(opponent, winner, people, handicap=helped)
        points = after.rating.points
        assert 100 <= points <= 9999 and 0.1 <= after.pace.find_time <= 10
        assert points <= rating.points if winner else points >= rating.points


def test_a_checkpoint_keeps_a_guests_pace_and_nothing_of_a_persons():
    match = Match(seats=(ANN, GUEST)).after(won_by(0))
    assert parse_checkpoint(format_checkpoint(Checkpoint(match))).match == match
    assert match.paces == (Pace(), Pace(2, 20))


def test_only_the_time_with_a_move_to_make_is_counted():
    table = Refereed(position("8H 10H 2H", "9S 2S", "7C KC"))
    for seat, slot, at in ((0, 0, 2), (1, 0, 5), (0, 1, 6)):
        table.press(seat, slot, at)
    assert [watch[:2] for watch in table.referee.stopwatches] == [(3, 2), (3, 1)]


def test_nor_is_a_find_that_began_in_a_rest():
    table = Refereed(position("8H 9H 2H", "2S", "7C KC"), terms=(Terms(rest=2), Terms()))
    table.press(0, 0, 1)
    table.press(0, 1, 3.1)
    assert len(table.referee.entries) == 2
    assert table.referee.stopwatches[0][:2] == (1, 1)


@pytest.mark.parametrize(("opponent", "grade"), [("cpu1", 0), ("cpu5", 0), ("reader:2", 7)])
def test_the_time_to_find_a_play_is_the_persons_own(opponent, grade):
    match = MatchSetup("speed", ("reader:0.8", opponent), handicap=(0, grade)).match()
    rng = Random(1)
    for _ in range(10):
        match = match.after(play_hand(match, rng))
    assert match.paces[0].find_time == pytest.approx(0.8, rel=0.1)


@pytest.mark.parametrize("game", GAMES)
def test_the_slower_person_gets_the_opening_help_in_either_seat(game):
    quick = reading_in(0.6)
    grades = [opening_help(game, (quick, reading_in(slow))) for slow in (0.6, 1, 2.5)]
    assert grades[0] == (0, 0) < grades[1] < grades[2] < (1, 0)
    assert opening_help(game, (reading_in(2.5), quick)) == grades[2][::-1]
    assert opening_help(game, (quick, Pace())) == (0, 0)


@pytest.mark.parametrize("seconds", [0.5, 3])
@pytest.mark.parametrize("game", ["speed", "spit"])
def test_the_rival_is_an_even_match_in_a_short_run(game, seconds):
    hands = simulate(MatchSetup(game, ("rival", f"reader:{seconds}")), 60, 1)
    winners = [summary.result.winner for summary in hands]
    assert 0.42 <= winners.count(1) / (60 - winners.count(None)) <= 0.58


def test_the_rival_quickens_after_a_win_and_slows_after_a_loss():
    def strength(match):
        return match.with_rival_tuned().seats[1].computer.strength

    match = Match(seats=(GUEST, RIVAL), paces=(reading_in(1), Pace()))
    after_win, after_loss = (strength(match.after(won_by(seat))) for seat in (0, 1))
    assert after_win < strength(match) == 1 < after_loss


def test_auto_never_helps_the_computer_against_a_person():
    match = Match(seats=(ANN, Seat.parse("cpu3")), handicap=Handicap(0, 5), auto_handicap=True)
    assert match.start_hand(Random(0), 0).referee.table.head_start.cards == 0
    assert [match.after(won_by(seat)).handicap for seat in (0, 1)] == [(0, 0), (1, 0)]


def test_auto_does_nothing_against_the_rival():
    match = Match(seats=(ANN, RIVAL), handicap=Handicap(3, 0), auto_handicap=True)
    assert match.help_given == match.after(won_by(1)).handicap == (0, 0)
