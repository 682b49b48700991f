"""The names in `game.__all__`, as callers really use them."""

import pickle

import pytest

from game import MatchSetup, RecordError, Rules, parse_record, simulate


def test_a_record_error_crosses_between_processes():
    with pytest.raises(RecordError) as raised:
        parse_record("\njunk")
    copy = pickle.loads(pickle.dumps(raised.value))
    assert (type(copy), copy.line, str(copy)) == (RecordError, 2, str(raised.value))


def test_what_was_plainly_meant_is_taken():
    assert Rules("Redeal", "off", "ON", 1) == Rules("redeal", False, True, True)
    assert not Rules()._replace(doubles="off").doubles
    setup = MatchSetup("Speed", ["CPU5", "cpu1"], handicap=(0, 4), miss_lock="off")
    assert (setup.game, setup.players, setup.miss_lock) == ("speed", ("cpu5", "cpu1"), False)
    assert next(simulate(setup, 1, 1)).record.head_start == (1, 4)
    assert pickle.loads(pickle.dumps(setup)) == setup


@pytest.mark.parametrize(
    ("kind", "argument", "value"),
    [
        (Rules, "doubles", "maybe"),
        (Rules, "dead_end", "sulk"),
        (MatchSetup, "game", "snap"),
        (MatchSetup, "players", "cpu1"),
        (MatchSetup, "players", ("cpu1", "cpu9")),
        (MatchSetup, "rules", {"doubles": "on"}),
        (MatchSetup, "first_to", "3"),
        (MatchSetup, "handicap", (0, 10)),
        (MatchSetup, "handicap", 4),
        (MatchSetup, "auto_handicap", "auto"),
    ],
)
def test_anything_else_is_an_error_that_names_the_argument(kind, argument, value):
    with pytest.raises(ValueError, match=f"^{argument}"):
        kind(**{argument: value})
