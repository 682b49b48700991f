"""Stars, as the ledger folds them from results."""

from random import Random

import pytest

from game.contest.handicap import Handicap
from game.contest.result import HandResult
from game.contest.seats import GUEST, Seat
from game.contest.simulation import play_hand
from game.course.challenges import ANY, CHALLENGES, COURSE, Goal
from game.course.stars import for_hand, next_challenge
from game.ledger.facts import Balance, Entry, LessonResult, Reassignment, Same, SprintResult, Strike
from game.ledger.order import OPENING
from game.ledger.people import Person
from game.ledger.scores import Bests, GameScores
from game.ledger.standings import standings_of
from game.play.lessons import LESSONS
from game.sprint.history import History
from rig.sprinting import ghost


def win(level=1, person="ann", **differences):
    seats = Seat(person), Seat.parse(f"cpu{level}")
    return HandResult("speed", seats, 0, "out", 40, (0, 4))._replace(**differences)


def stars(*facts, person="ann"):
    return standings_of(
        Entry(OPENING if isinstance(fact, Balance) else place, f"#{place}", fact)
        for place, fact in enumerate(facts, 1)
    ).stars(person)


@pytest.mark.parametrize("challenge", COURSE, ids=CHALLENGES)
def test_each_star_asks_for_more_than_the_one_before(challenge):
    pars = [par for par in challenge.pars if par is not ANY]
    assert pars == sorted(set(pars), reverse=not challenge.goal.wants_more)
    assert (challenge.key in LESSONS) == (challenge.goal is Goal.LESSON)


@pytest.mark.parametrize(("margin", "expected"), [(3, 1), (4, 2), (7, 2), (8, 3)])
def test_a_par_is_met_exactly(margin, expected):
    assert stars(win(left=(0, margin))) == {"win1": expected}


def test_a_level_counts_for_those_below_it_and_a_loss_takes_nothing():
    assert stars(win(2), win(5, winner=1)) == {"win1": 2, "win2": 2}


def test_house_rules_earn_only_a_levels_first_star():
    assert stars(win(way="miss-lock=off", left=(0, 20), comeback=9)) == {"win1": 1}


def test_a_win_with_help_earns_one_star():
    helped = win(2, left=(0, 20), comeback=9, helped=True, handicap=Handicap(5, 0))
    assert stars(helped) == {"win2": 1}
    assert stars(helped._replace(challenge="back1")) == {"win2": 1, "back1": 1}


def test_a_result_that_lacks_a_figure_earns_nothing_by_it():
    old = win(2, game="speed-classic")
    assert "clean2" not in stars(old) and stars(old._replace(misses=0))["clean2"] == 3


def test_stars_follow_corrections_and_joins():
    assert stars(win(), Strike("#1")) == stars(win(), Reassignment("#1", 0, "bo")) == {}
    assert stars(LessonResult("faces", 0, None, 2), Reassignment("#1", 0, "ann")) == {"faces": 2}
    both = win(), win(person="bo", left=(0, 9)), LessonResult("speed", 0, "ann"), Same("ann", "bo")
    assert stars(*both) == {"win1": 3, "speed": 3}


def test_a_sprint_on_another_deal_earns_one_star_at_most():
    run = SprintResult(CHALLENGES["dash1"].deal, 0, "ann", (1400,) * 25)
    assert stars(run) == {"dash1": 3, "dash2": 1}


def test_old_totals_count():
    ann = Person(bests={"speed": Bests(beaten=2)}, sprint=History(1, (), (ghost(7, 70_000),)))
    assert stars(Balance({}, {"ann": ann})) == {"win1": 1, "win2": 1, "dash1": 1}
    nameless = Balance({"spit": GameScores(1, bests=Bests(beaten=1))}, {})
    assert stars(nameless, person=GUEST.person) == {"spit1": 1}


@pytest.mark.parametrize("seat", [0, 1])
def test_a_comeback_is_the_most_that_the_winner_was_behind(seat):
    match = CHALLENGES["back1"].match(Seat.parse("reader:1"), seat)
    summary = play_hand(match, Random(1))
    tables = [summary.record.opening(), *(table for _, table in summary.record.positions())]
    result = match.result(summary)
    assert result.comeback == max(each.left(seat) - each.left(1 - seat) for each in tables) >= 4
    assert "back1" in for_hand(result, seat) and not result.was_helped(seat)


def test_the_next_challenge_is_a_new_one_and_then_the_one_with_fewest_stars():
    every_star = dict.fromkeys(CHALLENGES, 3)
    assert next_challenge({}).key == "speed" and next_challenge({"win1": 1}).key == "dash1"
    assert next_challenge(every_star | {"win1": 2, "win4": 1}).key == "win4"
    assert next_challenge(every_star) is None
