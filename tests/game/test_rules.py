"""Each game's own rules. The records in rig/cases cover ordinary play."""

from random import Random

import pytest

from game.tables.cards import STANDARD_DECK, fits, parse_card
from game.tables.games import GAMES
from game.tables.moves import Deal, Flip, IllegalMoveError, Play, Reshuffle, Shift, Slap
from game.tables.rules import Rules
from game.tables.table import Due, HeadStart, Result
from tests.game.support import cards, position, spare


@pytest.mark.parametrize(
    ("card", "top", "plain", "with_doubles"),
    [
        ("8H", "7S", True, True),
        ("6H", "7S", True, True),
        ("AH", "KS", True, True),
        ("AH", "2S", True, True),
        ("KH", "2S", False, False),
        ("7H", "7S", False, True),
        ("JK1", "7S", True, True),
        ("7S", "JK2", True, True),
    ],
)
def test_what_fits(card, top, plain, with_doubles):
    assert fits(parse_card(card), parse_card(top), doubles=False) is plain
    assert fits(parse_card(card), parse_card(top), doubles=True) is with_doubles


@pytest.mark.parametrize(
    ("game", "jokers", "stock", "left"),
    [
        ("speed", False, 20, 25),
        ("speed", True, 21, 26),
        ("speed-classic", False, 15, 20),
        ("speed-classic", True, 16, 21),
        ("spit", True, 10, 25),
        ("spit-rounds", False, 10, 25),
    ],
)
def test_the_deal(game, jokers, stock, left):
    rules = Rules(jokers=jokers)
    table = GAMES[game](GAMES[game].full_deck(rules), rules, HeadStart())
    assert [len(each) for each in table.stocks] == [stock, stock]
    assert [table.left(0), table.left(1)] == [left, left]


def test_a_head_start_moves_the_bottom_of_a_stock():
    table = GAMES["speed"](STANDARD_DECK, Rules(), HeadStart(1, 3))
    assert table.stocks == [STANDARD_DECK[:20] + STANDARD_DECK[37:40], STANDARD_DECK[20:37]]


def test_a_seat_with_no_stock_skips_the_flip():
    table = position("2C", "2D", "7C 9C", stocks=("", "JH QH"))
    table.apply(Flip())
    assert table.piles == [cards("7C"), cards("JH 9C")]


@pytest.mark.parametrize(
    ("rule", "buried", "due", "result"),
    [
        ("fewer", "3H", Due.NOTHING, Result(0, "fewer")),
        ("redeal", "3H", Due.NOTHING, Result(None, "level")),
        ("reshuffle", "3H", Due.RESHUFFLE, None),
        ("reshuffle", "JH", Due.NOTHING, Result(0, "fewer")),
    ],
)
def test_dead_ends(rule, buried, due, result):
    table = position("2C", "2D 2H", f"7C/{buried} 9C", dead_end=rule)
    assert (table.due, table.result) == (due, result)


def test_a_reshuffle_keeps_each_piles_cards_and_frees_the_table():
    table = position("2C", "2D 2H", "7C/3H/8H/9H 9C/10C", dead_end="reshuffle")
    with pytest.raises(IllegalMoveError, match="pile A must list"):
        table.apply(Reshuffle((cards("3H 8H 9H 9C"), cards("7C 10C"))))
    table.apply(table.next_move(Random(1)))
    assert (str(table.top(0)), table.due) == ("3H", Due.PLAY)


def test_classic_renews_its_side_piles_with_the_odd_card_on_a():
    table = position("2C", "2D 2H", "7C/3H/8H 9C/10C", "speed-classic")
    table.sides = ((), ())
    table._settle()
    with pytest.raises(IllegalMoveError, match="A taking an odd card"):
        table.apply(Reshuffle((cards("3H"), cards("8H 10C"))))
    table.apply(Reshuffle((cards("8H 3H"), cards("10C"))))
    table.apply(Flip())
    table.apply(Flip())
    assert table.piles == [cards("3H 8H 7C"), cards("10C 9C")]


def test_classic_ends_on_fewer_cards_when_no_buried_card_could_help():
    table = position("2C", "2D 2H", "3C/7H 9C", "speed-classic", dead_end="redeal")
    table.sides = ((), ())
    table.slots[0] = position("JC", "2D", "7C 9C").slots[0]
    table.piles = [cards("5C 7H"), cards("8C")]
    table._settle()
    assert table.result == Result(0, "fewer")


def test_only_a_covering_card_moves_to_a_gap():
    table = position("2C 4C/5D", "8D", "7C 9C", "spit")
    with pytest.raises(IllegalMoveError, match="2C cannot move"):
        table.apply(Shift(0, 0, 2))
    table.apply(Shift(0, 1, 4))
    assert [slot.up for slot in table.slots[0]] == [cards("2C"), cards("5D"), (), (), cards("4C")]


def test_stacked_equals_move_as_one_and_play_one_at_a_time():
    table = position("8C/2C 8D/3C", "6D", "7C QC", "spit", stacking=True)
    table.apply(Shift(0, 0, 1))
    table.apply(Shift(0, 1, 2))
    assert [slot.up for slot in table.slots[0][:3]] == [cards("2C"), cards("3C"), cards("8C 8D")]
    assert Shift(0, 2, 3) not in table.moves(0)
    table.apply(Play(0, 2, 0))
    assert table.slots[0][2].up == cards("8D")


def test_speed_cards_are_played_out_lowest_slot_first():
    table = position("- - 8C", "2D", "7C QC", "spit", stocks=("9H 3H 4H 5H 6H JH", ""))
    table.apply(Play(0, 2, 0))
    assert [slot.up[0] for slot in table.slots[0]] == list(cards("9H 3H 4H 5H 6H"))
    table.apply(Play(0, 0, 0))
    assert table.slots[0][0].up == cards("JH")


def test_a_lone_flip_binds_until_there_is_no_play_on_that_pile():
    table = position("5C 5D 10C", "2D", "7C QC", "spit", stocks=("4H", ""))
    table.apply(Flip(1))
    assert (table.open_piles(0), table.open_piles(1)) == ((1,), (0, 1))
    table.apply(Play(0, 0, 1))
    assert table.open_piles(0) == table.open_piles(1) == (0, 1)


def test_in_rounds_a_lone_flipper_keeps_its_pile_and_is_not_bound():
    table = position("5C", "2D", "7C QC", "spit-rounds", stocks=("9H 4H", ""))
    assert table.chooser() == 0
    table.apply(Flip(1))
    assert table.chooser() is None
    with pytest.raises(IllegalMoveError, match="flips on pile B"):
        table.apply(Flip(0))
    table.apply(table.next_move(Random(0)))
    assert (str(table.top(1)), table.open_piles(0), table.open_piles(1)) == ("4H", (0, 1), (0, 1))


def short_round(first, second):
    """A round of spit-rounds in which the first seat has too few cards for a pile."""
    table = position("8C", "2D", "7C QC", "spit-rounds")
    table._lay_out((cards(first), cards(second)))
    table._settle()
    return table


def test_a_slap_gives_each_seat_a_pile_and_its_leftovers():
    table = position("8C", "2D", "7C QC/JD", "spit-rounds", stocks=("3H", "4H"))
    table.apply(Play(0, 0, 0))
    assert table.due is Due.SLAP
    table.apply(Slap(1, 0))
    assert [sorted(table.gathered(seat)) for seat in (0, 1)] == [
        sorted(cards("3H QC JD")),
        sorted(cards("2D 4H 8C 7C")),
    ]
    with pytest.raises(IllegalMoveError, match="seat 1's deal"):
        table.apply(Deal((cards("3H QC"), cards("2D 4H 8C 7C JD"))))


def test_a_short_seat_deals_as_far_as_it_can_and_has_no_pile():
    table = short_round("2H 3H 4H 5H", spare(20))
    assert [len(slot.up + slot.down) for slot in table.slots[0]] == [1, 2, 1, 0, 0]
    assert (table.piles[0], len(table.piles[1])) == ((), 1)


def test_clearing_first_in_a_one_pile_round_wins():
    table = short_round("8H", f"{spare(15)} 7S")
    table.apply(Play(0, 0, 1))
    assert table.result == Result(0, "out")


@pytest.mark.parametrize(("first", "taker"), [("2C 2H", 0), ("2C", 1)])
def test_a_one_pile_dead_end_goes_to_more_layout_cards_or_else_the_flipper(first, taker):
    table = short_round("8H", f"{spare(15)} 7S")
    table.slots = position(first, "2D", "7C QC").slots
    table._settle()
    assert (table.taken, table.due) == (Slap(taker, 1), Due.DEAL)
