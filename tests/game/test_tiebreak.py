"""Speed's usual dead end, and what was stored while `fewer` was the usual one."""

import json
from random import Random

import pytest

from game import MatchSetup, Rules, format_record, simulate
from game.contest.checkpoint import Checkpoint, format_checkpoint, parse_checkpoint
from game.contest.match import Match
from game.records.record import Record
from game.tables.cards import STANDARD_DECK
from game.tables.moves import Play, Reshuffle
from game.tables.table import Due, HeadStart, Result
from rig.box import case
from tests.game.support import position


@pytest.mark.parametrize(
    ("theirs", "buried", "due", "result"),
    [
        ("2D 2H", "3H", Due.NOTHING, Result(0, "fewer")),
        ("2D", "3H", Due.RESHUFFLE, None),
        ("2D", "JH", Due.NOTHING, Result(None, "level")),
    ],
)
def test_only_equal_counts_play_on_and_only_if_a_card_could_help(theirs, buried, due, result):
    table = position("2C", theirs, f"7C/{buried} 9C")
    assert (table.due, table.result) == (due, result)


def test_each_mix_leads_to_a_play():
    hands = simulate(MatchSetup("speed", ("cpu3", "cpu3")), hands=30, seed=1)
    moves = [entry.move for hand in hands for entry in hand.record.entries]
    after = [moves[place + 1] for place, move in enumerate(moves) if isinstance(move, Reshuffle)]
    assert after and all(isinstance(move, Play) for move in after)


def test_it_is_always_written_and_a_record_that_is_silent_means_fewer():
    text = format_record(Record("speed", Rules(), HeadStart(), STANDARD_DECK))
    assert "rule dead-end tiebreak" in text.splitlines()
    old = case("speed-level")
    assert (old.rules.dead_end, old.ending().result) == ("fewer", Result(None, "level"))


@pytest.mark.parametrize(
    ("game", "now", "before"), [("speed", "tiebreak", "fewer"), ("spit", "reshuffle", "reshuffle")]
)
def test_an_unfinished_match_keeps_its_rule(game, now, before):
    def next_hands_rule(fields):
        match = parse_checkpoint(json.dumps(fields)).match
        return match.start_hand(Random(1), 0).referee.table.rules.dead_end

    fields = json.loads(format_checkpoint(Checkpoint(Match(game))))
    assert next_hands_rule(fields) == now
    del fields["dead_end"]
    assert next_hands_rule(fields) == before


def test_fewer_shares_speeds_usual_best_times_and_is_still_named_at_the_table():
    fewer = Rules(dead_end="fewer")
    assert Match().way(fewer) == Match().way(Rules(dead_end="tiebreak")) == ""
    assert Match().unusual(fewer) == Match("spit").way(fewer) == "dead-end=fewer"
