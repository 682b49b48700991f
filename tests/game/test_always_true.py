"""What holds in every game, under every combination of house rules."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import Record, format_record, parse_record
from game.play.referee import Referee
from game.play.view import view_table
from game.records.record import TimedMove
from game.tables.games import GAMES, deal
from game.tables.layout import Slot
from game.tables.moves import SEATS, Deal, Flip, Play, Reshuffle, Shift, Slap
from game.tables.table import Due, HeadStart, Result
from tests.game.support import EVERY_COMBINATION, random_move

MOST_MOVES = 20_000

every_combination = pytest.mark.parametrize(("game", "rules"), EVERY_COMBINATION, ids=str)
seeded = settings(max_examples=6, derandomize=True, deadline=None, database=None)
any_hand = given(
    seed=st.integers(0, 2**32),
    head_start=st.builds(HeadStart, st.integers(0, 1), st.integers(0, 10)),
)


def played_out(table, rng):
    """Yields each move after making it."""
    for _ in range(MOST_MOVES):
        if table.result:
            return
        move = random_move(table, rng)
        table.apply(move)
        yield move
    pytest.fail("the hand did not end")


@every_combination
@seeded
@any_hand
def test_every_card_is_in_one_place_until_the_hand_ends(game, rules, seed, head_start):
    rng = Random(seed)
    table = deal(game, rules, head_start, rng)
    deck = sorted(GAMES[game].full_deck(rules))
    for _ in played_out(table, rng):
        assert sorted(table.cards()) == deck
        assert [len(slots) for slots in table.slots] == [5, 5]
    assert table.due is Due.NOTHING


@every_combination
@seeded
@any_hand
def test_a_record_replays_exactly(game, rules, seed, head_start):
    rng = Random(seed)
    table = deal(game, rules, head_start, rng)
    entries = tuple(TimedMove(n / 4, move) for n, move in enumerate(played_out(table, rng)))
    head_start = head_start if head_start.cards else HeadStart()
    record = Record(game, table.rules, head_start, table.deck, entries)
    read_back = parse_record(format_record(record))
    assert read_back == record
    ending = read_back.ending()
    assert (ending.slots, ending.piles, ending.result) == (table.slots, table.piles, table.result)


def mirrored_deck(game, deck):
    if GAMES[game].public_layout:
        return deck[26:] + deck[:26]
    half = (len(deck) - 12) // 2
    first, second = deck[:half], deck[half:-12]
    if game == "speed-classic":  # its side piles belong to the centre, which stays as it is
        return (
            second[:-5]
            + first[-5:]
            + first[:-5]
            + second[-5:]
            + deck[-7:-2]
            + deck[-12:-7]
            + deck[-2:]
        )
    return second + first + deck[-7:-2] + deck[-12:-7] + deck[:-3:-1]


def mirrored_move(game, move):
    turn = game != "speed-classic"
    match move:
        case Play(seat, slot, pile):
            return Play(1 - seat, slot, pile ^ turn)
        case Shift(seat, slot, target):
            return Shift(1 - seat, slot, target)
        case Flip(pile):
            return Flip(None if pile is None else 1 - pile)
        case Reshuffle(piles):
            return Reshuffle(piles[::-1] if turn else piles)
        case Slap(seat, pile):
            return Slap(1 - seat, 1 - pile)
        case Deal(decks):
            return Deal(decks[::-1])


@every_combination
@seeded
@any_hand
def test_swapping_the_seats_mirrors_the_result(game, rules, seed, head_start):
    rng = Random(seed)
    table = deal(game, rules, head_start, rng)
    swapped = HeadStart(1 - head_start.seat, head_start.cards)
    mirror = GAMES[game](mirrored_deck(game, table.deck), rules, swapped)
    for move in played_out(table, rng):
        mirror.apply(mirrored_move(game, move))
        assert (mirror.slots[::-1], mirror.due) == (table.slots, table.due)
    winner, reason = table.result
    assert mirror.result == Result(None if winner is None else 1 - winner, reason)


def with_secrets_changed(table, seat, rng):
    """The same table, but every card that `seat` cannot see is another."""

    def others(cards):
        return tuple(rng.choice(table.deck) for _ in cards)

    twin = table.copy()
    twin.deck = others(table.deck)
    twin.stocks = [others(stock) for stock in table.stocks]
    twin.piles = [pile[:1] + others(pile[1:]) for pile in table.piles]
    if hasattr(table, "sides"):
        twin.sides = tuple(map(others, table.sides))
    for each in SEATS:
        private = each != seat and not table.public_layout
        twin.slots[each] = tuple(
            Slot(others(up) if private else up, others(down)) for up, down in table.slots[each]
        )
    return twin


@every_combination
@seeded
@given(seed=st.integers(0, 2**32), seat=st.integers(0, 1))
def test_a_view_holds_nothing_that_the_seat_could_not_see(game, rules, seed, seat):
    rng = Random(seed)
    table = deal(game, rules, HeadStart(), rng)
    for _ in zip(range(150), played_out(table, rng), strict=False):
        twin = with_secrets_changed(table, seat, rng)
        assert view_table(twin, seat) == view_table(table, seat)


@pytest.mark.parametrize("game", GAMES)
def test_the_opening_tops_are_hidden_until_the_countdown_ends(game):
    referee = Referee(deal(game, EVERY_COMBINATION[0][1], HeadStart(), Random(1)), Random(1))
    assert [referee.view(0, at).table.tops for at in (-1.9, -0.001)] == [(None, None)] * 2
    referee.advance(0)
    assert None not in referee.view(0, 0).table.tops
