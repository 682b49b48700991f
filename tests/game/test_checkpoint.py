"""A hand that is written down, read back, and taken up again."""

import json
from random import Random

import pytest

from game.contest.checkpoint import Checkpoint, CheckpointError, format_checkpoint, parse_checkpoint
from game.contest.handicap import Handicap
from game.contest.match import Match
from game.contest.seats import Seat
from game.play.hand import Pause, Resume
from game.play.referee import COUNTDOWN
from game.play.verdicts import RIGHT, Press
from game.records.record import format_record
from game.tables.games import GAMES
from game.tables.rules import Rules


def paused(game, seed, presses):
    seats = Seat(), Seat.parse("cpu3")
    match = Match(game, seats, Rules(doubles=True), 5, Handicap(0, 5), True, wins=(2, 4))
    rng, at = Random(seed), 0
    hand = match.start_hand(rng, at)
    for _ in range(presses):
        moves = [move.slot for move in hand.referee.table.moves(0)]
        key = rng.choice(moves) if moves and rng.random() < 0.7 else rng.randrange(RIGHT + 1)
        hand.apply(Press(0, key, at := at + rng.uniform(0.2, 1)))
        hand.apply(Press(0, key, at := at + 0.05, down=False))
    hand.apply(Pause(at + 0.1))
    return match, hand


def as_it_opens(hand):
    hand.apply(Resume(1000))
    hand.advance(1000 + COUNTDOWN + 1e-6)
    view = hand.view(0)
    strikes = [seat.strikes for seat in hand.bookmark().seats]
    wait = pytest.approx(max(0, view.locked_until - view.now), abs=1e-5)
    return view.table.slots, view.table.left, view.aim, strikes, wait, hand.referee.closest_race


@pytest.mark.parametrize("game", GAMES)
def test_from_a_pause_nothing_is_lost(game):
    compared = 0
    for seed in range(30):
        match, hand = paused(game, seed, presses=seed * 2)
        if hand.referee.table.result:
            continue
        checkpoint = parse_checkpoint(format_checkpoint(Checkpoint.during(match, hand)))
        again = checkpoint.paused_hand(Random(99), 0)
        assert checkpoint.match == match
        assert format_record(again.referee.record()) == format_record(hand.referee.record())
        assert again.bookmark().time == pytest.approx(hand.bookmark().time)
        finds = [[watch[:2] for watch in each.referee.stopwatches] for each in (hand, again)]
        assert finds[0] == finds[1]
        mine, theirs = as_it_opens(hand), as_it_opens(again)
        assert (*mine[:4], mine[4].expected, mine[5]) == theirs
        compared += 1
    assert compared > 15


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*path, key))


@pytest.mark.parametrize("junk", [None, -1, 1e999, float("nan"), 2**70, "x", [], {}, [1], 0.5])
def test_any_damaged_value_is_refused_or_can_be_played(junk):
    text = format_checkpoint(Checkpoint.during(*paused("spit", 1, 20)))
    refused = 0
    for *parents, last in list(places(json.loads(text)))[1:]:
        fields = inner = json.loads(text)
        for key in parents:
            inner = inner[key]
        inner[last] = junk
        try:
            checkpoint = parse_checkpoint(json.dumps(fields))
        except CheckpointError:
            refused += 1
        else:
            if hand := checkpoint.paused_hand(Random(0), 0):
                hand.apply(Resume(1))
                hand.advance(60)
                assert hand.view(0).now < 1e7
    assert refused > 15


def test_a_match_opens_with_a_rule_that_the_settings_keep_for_another_game():
    match = Match("spit", rules=Rules(jokers=True))
    assert parse_checkpoint(format_checkpoint(Checkpoint(match))).match == match
