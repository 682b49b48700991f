"""Which bests are announced, to whom, and in what words."""

from random import Random

import pytest

from firmware.app.context import Context
from firmware.app.sounds import NEW_BEST
from firmware.modes.play.moments import moments
from firmware.modes.play.recorder import Ending
from firmware.modes.sprint.results import SprintResults
from firmware.modes.sprint.session import RunnerOutcome, Session
from firmware.storage.saves import Saved
from game import MatchSetup
from game.contest.match import Match
from game.contest.result import HandResult
from game.contest.seats import GUEST
from game.contest.simulation import play_hand
from game.ledger.facts import SprintResult
from game.ledger.scores import Bests, GameScores
from game.ledger.standings import Standings, Totals
from game.play.verdicts import Race
from game.sprint.history import History
from game.sprint.run import Finish
from game.tables.moves import Play
from game.tables.table import Result
from rig.sprinting import ghost

SUMMARY = play_hand(MatchSetup("speed", ("cpu5", "cpu1")).match(), Random(1))


def announced(runs=(0, 0), seconds=50.0):
    """Seat 1's guest goes out, on a box whose records are 40 s and a run of 4."""
    before = Standings(Totals({"speed": GameScores(bests=Bests({"": 40.0}, 4))}))
    result = HandResult("speed", (GUEST, GUEST), 0, "out", seconds, (0, 5), runs)
    ending = Ending(SUMMARY, result, Match(), Match(), before)

    def told(seat):
        for poster, tune, _ in moments(Context(Saved(), str), ending, seat):
            if tune is NEW_BEST:
                yield f"{poster.above} / {poster.headline} / {poster.note}"

    return [list(pair) for pair in zip(told(0), told(1), strict=True)]


def test_of_two_guests_only_the_longer_run_is_a_record():
    rest = " / 6 cards / The record was 4"
    assert announced((5, 6)) == [["They set a record" + rest, "You set a record!" + rest]]
    assert announced((6, 6)) == [["You set a record!" + rest] * 2]
    assert announced((4, 4)) == []


def test_the_loser_is_not_congratulated_on_the_winners_time():
    rest = " / 30.0 s / The record was 40.0 s"
    assert announced(seconds=30) == [["You set a record!" + rest, "They set a record" + rest]]


@pytest.mark.parametrize(
    ("changes", "praise"),
    [
        ({"left": (0, 2), "best_runs": (5, 4)}, "2 cards left"),
        ({"left": (0, 9), "best_runs": (5, 4)}, "4 in a row"),
        ({"closest_race": Race(0.012, 1)}, "12 ms"),
        ({"closest_race": Race(0.012, 0)}, "2 cards played"),
        ({"record": SUMMARY.record._replace(entries=())}, "Good game!"),
    ],
)
def test_a_loser_is_first_told_something_good_that_is_true(changes, praise):
    first = SUMMARY.record.entries[0]
    plays = [first._replace(move=Play(seat, 0, 0)) for seat in (0, 1, 0, 0, 1)]
    plain = SUMMARY._replace(
        result=Result(0, "out"),
        left=(0, 9),
        best_runs=(5, 1),
        closest_race=None,
        record=SUMMARY.record._replace(entries=plays),
    )
    result = HandResult("speed", (GUEST, GUEST), 0, "out", 50.0, (0, 9), (5, 1))
    ending = Ending(plain._replace(**changes), result, Match(), Match(), Standings())
    poster = next(moments(Context(Saved(), str), ending, 1)).poster
    assert (str(poster.above), str(poster.headline)) == ("Well played!", praise)


def test_a_hands_time_that_looks_like_the_old_record_says_its_margin():
    assert announced(seconds=39.98)[0][0].endswith("40.0 s / Faster by 20 ms")


@pytest.mark.parametrize(
    ("time", "lead", "note"),
    [(12_673, "5.0 ms ahead", "Faster by 5.0 ms"), (12_600, "0.07 s ahead", "was 12.67 s")],
)
def test_a_sprints_new_best_never_reads_as_the_old_one(time, lead, note):
    finish = Finish(1, ghost(1, time).splits, 0, (1, 2, 1.0), ())
    before = History().after(ghost(1, 12_678))
    outcome = RunnerOutcome("", finish, before, True, SprintResult.of(finish, 0, None))
    results = SprintResults(Session(Context(Saved(), str), min), {0: outcome}, 0, None)
    results.advance(0)
    assert lead in map(str, results.screen(0))
    results.advance(1.6)
    assert note in str(results.screen(0).note)
