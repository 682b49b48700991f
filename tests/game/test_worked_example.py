import json

import pytest

from game import Record, Rules, format_record
from game.records.record import TimedMove
from game.tables.cards import STANDARD_DECK, parse_card
from game.tables.moves import Play
from game.tables.table import HeadStart
from tests.game.worked_example import add_game, python

SIMULATE = ["-m", "firmware", "simulate", "--game", "same-colour", "--hands", "5", "--json"]
BARE = """
from game.tables.speed import Speed
class SameColour(Speed):
    name = "same-colour"
"""
PLAYERS = """
from pathlib import Path
from random import Random
from game import MatchSetup, format_record
from game.play.verdicts import Call
from game.play.view import Phase
from game.tables.moves import Play

for player in ("cpu5", "reader:1"):
    hand = MatchSetup("same-colour", (player, "reader:1")).match().start_hand(Random(1), 0)
    while hand.referee.phase is not Phase.OVER:
        hand.advance(hand.deadline + 10)
    record = hand.referee.record()
    table, plays = record.opening(), 0
    for _, move in record.entries:
        table.apply(move)
        if isinstance(move, Play):
            card, top = table.piles[move.pile][:2]
            assert (card.suit in "DH") == (top.suit in "DH"), (card, top)
            plays += 1
    assert plays > 5
    assert sum(verdict.call is Call.MISSED for verdict in hand.verdicts) <= 1
Path("hand.speed").write_text(format_record(record))
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    add_game(folder := tmp_path_factory.mktemp("example"))
    return folder


def test_it_can_be_simulated(folder):
    assert json.loads(python(folder, *SIMULATE))["hands"] == 5


def test_a_bare_subclass_plays_under_a_title_of_its_own(tmp_path):
    add_game(tmp_path, BARE)
    assert json.loads(python(tmp_path, *SIMULATE))["hands"] == 5
    title = "from game.tables.games import GAMES; print(GAMES['same-colour'].title)"
    assert python(tmp_path, "-c", title) == "Same Colour\n"


def test_computer_players_keep_to_its_rule_and_their_record_replays(folder):
    python(folder, "-c", PLAYERS)
    ending = json.loads(python(folder, "-m", "firmware", "replay", "hand.speed", "--json"))
    assert ending["game"] == "same-colour"


def test_replay_refuses_a_card_of_the_other_colour(folder):
    names = "KS 2D 4C 5C 6C 7C 8C 9C 10C JC AD 8H"
    dealt = tuple(map(parse_card, names.split()))
    deck = tuple(card for card in STANDARD_DECK if card not in dealt) + dealt
    record = Record("speed", Rules(), HeadStart(), deck, (TimedMove(1, Play(0, 0, 0)),))
    text = format_record(record).replace("game speed", "game same-colour")
    (folder / "wrong.speed").write_text(text)
    said = python(folder, "-m", "firmware", "replay", "wrong.speed", status=2)
    assert "KS does not play on AD" in said
