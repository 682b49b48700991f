"""The table's JSON: its names, its words, and what it leaves out."""

import json

import pytest

from firmware.page.cards import card_name
from firmware.page.render import render
from game.play.view import Phase
from game.sprint.deals import CARDS
from game.sprint.history import Ghost
from game.tables.cards import JOKERS, STANDARD_DECK
from game.tables.games import GAMES
from rig.web.tables import Game, opening, tables


def shown(name):
    return render(tables()[name], "en")


def names(things):
    return [each["name"] for each in things]


def test_cards_and_piles_have_the_names_that_people_say():
    table = shown("jokers")
    hand = ["Joker", "Ace of clubs", "Jack of diamonds", "Queen of spades", "King of hearts"]
    assert names(table["hand"]["slots"]) == hand
    assert names(shown("opening")["piles"]) == [
        "Left pile, 7 of spades",
        "Right pile, King of diamonds",
    ]
    assert names(shown("counting")["piles"]) == ["Left pile, face down", "Right pile, face down"]


@pytest.mark.parametrize("numbers", [False, True])
def test_no_two_cards_share_a_name(numbers):
    assert len({str(card_name(card, numbers)) for card in STANDARD_DECK + JOKERS[:1]}) == 53


def test_with_numbers_cards_read_and_are_called_1_to_13():
    slots = shown("numbers")["hand"]["slots"]
    assert [slot["card"]["rank"] for slot in slots] == ["1", "11", "12", "13", "10"]
    assert names(slots)[:3] == ["1 of hearts", "11 of clubs", "12 of diamonds"]


@pytest.mark.parametrize(
    ("name", "part", "words"),
    [
        ("opening", "note", "Play a card one higher or one lower"),
        ("missed", "flash", "Miss! That card does not fit"),
        ("missed", "lock", "Wait"),
        ("outraced", "flash", "Beaten by 32 ms"),
        ("in-a-row", "flash", "3 in a row"),
        ("sizes", "note", "Slap the smaller pile!"),
        ("choosing", "note", "Only you can flip. Tap a pile for your card"),
        ("barred", "note", "You flipped on the left pile, so play there first"),
        ("out", "note", "No cards left!"),
    ],
)
def test_each_state_is_said_in_words(name, part, words):
    assert shown(name)[part]["text"] == words


def test_the_piles_sizes_are_not_sent_before_the_cue():
    assert [pile["height"] for pile in shown("before-slap")["piles"]] == [None, None]
    heights = tables()["sizes"].view.heights
    assert names(shown("sizes")["piles"]) == [
        f"Left pile, {heights[0]} cards",
        f"Right pile, {heights[1]} cards",
    ]


def test_a_private_hand_is_only_backs_and_an_open_one_is_whole():
    assert names(shown("opening")["theirs"]["slots"]) == ["Face down"] * 5
    game = Game("spit")
    mine, theirs = (render(game.screen(seat), "en") for seat in (0, 1))
    assert names(mine["theirs"]["slots"]) == names(theirs["hand"]["slots"])
    assert [slot["under"] for slot in mine["theirs"]["slots"]] == [0, 1, 2, 3, 4]


def test_a_play_is_credited_to_its_side_from_either_seat():
    game = opening().tap(0, seat=1)
    by = [[pile["by"] for pile in render(game.screen(seat), "en")["piles"]] for seat in (0, 1)]
    assert by == [[1, None], [None, 0]]


def test_each_card_has_its_places_and_the_aim_has_a_word_only_if_one_fits_both_piles():
    assert [slot["to"] for slot in shown("two-places")["hand"]["slots"]] == [
        (),
        (5, 6),
        (5,),
        (),
        (),
    ]
    assert shown("learning")["hand"]["slots"][4]["to"] == (5, 0)
    assert [pile["caption"] for pile in shown("two-places")["piles"]] == ["Aimed", ""]
    assert [pile["caption"] for pile in shown("opening")["piles"]] == ["", ""]


def test_stocks_and_side_piles_shrink_as_they_deal():
    assert [player["stock"] for player in shown("in-a-row")["players"]] == [17, 20]
    assert shown("opening")["sides"] is None
    flipped = Game("speed-classic").until(lambda view: view.table.side_piles != (5, 5))
    assert names(render(flipped.screen(), "en")["sides"]) == ["Side pile, 4 cards"] * 2


def test_time_alone_changes_nothing_that_is_sent():
    game = opening().tap(1)
    assert render(game.screen(), "en") == render(game.wait(0.3).screen(), "en")


def test_a_card_is_no_way_to_stop_a_replay():
    table = shown("replaying")
    assert {each["button"] for each in (*table["hand"]["slots"], *table["piles"])} == {None}


@pytest.mark.parametrize("name", [*GAMES, "sprint"])
def test_every_table_of_a_hand_is_json_that_a_browser_reads(name):
    game = Game(name)
    while game.referee.phase is not Phase.OVER and game.now < 120:
        for seat in (0,) if name == "sprint" else (0, 1):
            json.dumps(render(game.screen(seat), "en"), allow_nan=False)
        game.step()


@pytest.mark.parametrize("times", [[], [0.5], [1.5], [0.4, 0.8]])
def test_a_lead_holds_for_its_grace_and_then_falls_with_the_clock(times):
    ghost, clock = Ghost(1, tuple(range(1000, 1000 * (CARDS + 1), 1000))), max(times, default=0)
    lead, grace = ghost.lead(times, clock), ghost.grace(times, clock)
    for passed in (0, 0.7, 1, 4):
        assert ghost.lead(times, clock + passed) == pytest.approx(lead - max(0, passed - grace))
