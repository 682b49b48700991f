"""Streaks and crowns, folded from a party's corrected hands."""

from itertools import groupby
from random import Random

import pytest

from game.contest.result import HandWon
from game.ledger.facts import Entry, PartyResult, Reassignment, Strike
from game.ledger.standings import standings_of


def party(winners, name="h", linked=True):
    """The results of one-hand matches. Database 3's are not linked."""
    results = []
    for winner, run in groupby(winners):
        for streak, _ in enumerate(run, 1):
            follows = results[-1].hand if results and linked else ""
            hand = f"{name}{len(results) + 1}"
            results.append(PartyResult(hand, 0, winner, streak, follows=follows))
    return results


def folded(*facts):
    return standings_of(Entry(place, f"#{place}", fact) for place, fact in enumerate(facts, 1))


def best_streaks(*facts):
    standings = folded(*facts)
    return [standings.person(each).best_streak for each in "abc"]


@pytest.mark.parametrize("linked", [True, False])
@pytest.mark.parametrize(
    ("corrections", "expected"),
    [
        ([], [3, 0, 0]),
        ([Reassignment("h3", 0, "b")], [2, 1, 0]),
        ([Reassignment("h2", 0, "b")], [1, 1, 0]),
        ([Reassignment("h2", 0, None)], [1, 0, 0]),
        ([Strike("h2")], [2, 0, 0]),
        ([Reassignment(f"h{n}", 0, "c") for n in (1, 2, 3)], [0, 0, 3]),
    ],
)
def test_a_streak_follows_a_correction(linked, corrections, expected):
    assert best_streaks(*party("aaa", linked=linked), *corrections) == expected


def test_a_corrected_party_has_the_streaks_of_one_that_was_played_so():
    rng = Random(1)
    for _ in range(200):
        played, truth = rng.choices("abc", k=9), rng.choices("aabc-", k=9)
        corrections = [
            Strike(f"h{n}") if winner == "-" else Reassignment(f"h{n}", 0, winner)
            for n, winner in enumerate(truth, 1)
        ]
        runs = [(who, len([*run])) for who, run in groupby(w for w in truth if w != "-")]
        expected = [max((n for who, n in runs if who == each), default=0) for each in "abc"]
        assert best_streaks(*party(played), *corrections) == expected


@pytest.mark.parametrize("linked", [True, False])
def test_parties_on_two_boxes_at_once_keep_their_own_streaks(linked):
    here, there = party("aaab", "h", linked), party("ccaa", "t", linked)
    results = [result for pair in zip(here, there, strict=True) for result in pair]
    assert best_streaks(*results) == [3, 1, 2]


def test_a_streak_whose_first_wins_are_not_in_the_ledger_counts_whole():
    assert best_streaks(PartyResult("h", 0, "a", 5)) == [5, 0, 0]


@pytest.mark.parametrize("linked", [True, False])
def test_a_guest_who_takes_a_name_keeps_the_streak(linked):
    *as_a_guest, last = party([None] * 3, linked=linked)
    assert best_streaks(*as_a_guest, last._replace(person="a")) == [3, 0, 0]


@pytest.mark.parametrize(
    ("corrections", "crowns"),
    [
        ([Strike("h4")], [1, 0]),
        ([Reassignment("h1", 0, "b")], [0, 0]),
        ([Reassignment("h1", 0, "b"), Reassignment("h2", 0, "b")], [0, 1]),
    ],
)
def test_a_crown_goes_to_whoever_won_most_of_the_final(corrections, crowns):
    earlier = tuple(HandWon(f"h{n}", seat, ("a", "b")) for n, seat in enumerate((0, 0, 1), 1))
    standings = folded(PartyResult("h4", 0, "a", crown=True, earlier=earlier), *corrections)
    assert [standings.person(each).knock_outs for each in "ab"] == crowns
