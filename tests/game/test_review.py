"""The review, against a search that shares nothing with it but the rule for what fits."""

from itertools import permutations, product
from random import Random

import pytest

from game.play.referee import COUNTDOWN
from game.records.record import TimedMove
from game.review.attempt import Attempt
from game.review.lapses import review
from game.review.runs import longest_run, showing
from game.tables.cards import parse_card
from game.tables.games import GAMES
from game.tables.layout import Slot
from game.tables.moves import Deal, Flip, Play, Slap
from game.tables.rules import Rules
from game.tables.table import Due, HeadStart, shuffled

HOUSE = Rules.from_named({"doubles": "on", "jokers": "on", "stacking": "on"})
FOUR_GAMES = "speed", "speed-classic", "spit", "spit-rounds"


def careless_hand(game, rules, seed):
    """Return the opening and up to 150 random moves, at random times."""
    rng = Random(seed)
    opening = GAMES[game](shuffled(GAMES[game].full_deck(rules), rng), rules, HeadStart())
    table, entries, at = opening.copy(), [], 0
    while table.due is not Due.NOTHING and len(entries) < 150:
        if table.due is Due.PLAY:
            move = rng.choice([*table.moves(0), *table.moves(1)])
        elif table.due is Due.SLAP:
            move = Slap(rng.randrange(2), rng.randrange(2))
        elif table.due is Due.FLIP and table.chooser() is not None:
            move = Flip(rng.randrange(2))
        else:
            move = table.next_move(rng)
        at += rng.uniform(0.3, 0.9)
        table.apply(move)
        entries.append(TimedMove(at, move))
    return opening, entries


def position(opening, entries, after):
    table = opening.copy()
    for entry in entries[:after]:
        table.apply(entry.move)
    return table


def most_in_a_row(table, seat):
    """Try every order of the cards in sight, with every choice of piles."""
    cards = [slot.up[0] for slot in table.slots[seat] if slot.up]
    most = 0
    for order, piles in product(permutations(cards), product((0, 1), repeat=len(cards))):
        tops, count = [table.top(0), table.top(1)], 0
        for card, pile in zip(order, piles, strict=True):
            if not tops[pile] or card not in table.fitting[tops[pile]]:
                break
            tops[pile], count = card, count + 1
        most = max(most, count)
    return most


@pytest.mark.parametrize("rules", [Rules(), HOUSE], ids=["usual", "house"])
@pytest.mark.parametrize("game", FOUR_GAMES)
def test_every_answer_is_legal_and_in_sight_and_a_run_is_the_longest(game, rules):
    kinds = set()
    for seed, seat in product(range(8), (0, 1)):
        opening, entries = careless_hand(game, rules, seed)
        lapses = review(opening, entries, seat)
        assert len({lapse.after for lapse in lapses}) == len(lapses) <= 3
        for lapse in lapses:
            table = position(opening, entries, lapse.after)
            in_sight = [slot.up[0] for slot in table.slots[seat] if slot.up]
            if lapse.kind == "run":
                assert lapse.played < len(lapse.plays) == most_in_a_row(table, seat)
            for play in lapse.plays:
                table.apply(play)
                assert play.seat == seat and table.top(play.pile) in in_sight
            kinds.add(lapse.kind)
    assert {"slow", "run"} <= kinds


@pytest.mark.parametrize("game", FOUR_GAMES)
def test_the_longest_run_is_found_in_every_position_of_a_hand(game):
    table, entries = careless_hand(game, HOUSE, 11)
    for _, move in entries[:60]:
        for seat in (0, 1):
            if table.due is Due.PLAY and len(table.open_piles(seat)) == 2:
                run = longest_run(table, seat, showing(table, seat))
                assert len(run) == most_in_a_row(table, seat)
        table.apply(move)


def arranged(mine, tops, theirs="KC KD KH KS QC", stock="JC JD JH JS"):
    def cards(text):
        return tuple(map(parse_card, text.split()))

    table = careless_hand("speed", Rules(), 0)[0]
    table.slots[1] = tuple(Slot((card,)) for card in cards(theirs))
    table.arrange(tuple(Slot((card,)) for card in cards(mine)), cards(tops))
    table.stocks[0] = cards(stock)
    return table


def test_a_run_that_was_given_up_is_found_whatever_the_stock_holds():
    for stock in ("JC JD JH JS", "9C 10C JC QD"):
        table = arranged("6C 5C 4C 8C AD", "7D 10D", stock=stock)
        (lapse,) = review(table, [TimedMove(0.5, Play(0, 3, 0))], 0)
        assert (lapse.kind, lapse.after, lapse.played) == ("run", 0, 1)
        assert [play.slot for play in lapse.plays] == [0, 1, 2]


def test_a_run_that_the_other_seat_cut_short_is_no_lapse():
    table = arranged("6C 5C 4C 9C AD", "7D 3S", theirs="7H KD KH KS QC")
    table.piles[1] = (parse_card("QS"),)
    assert review(table, [TimedMove(0.5, Play(0, 0, 0)), TimedMove(0.6, Play(1, 0, 0))], 0) == []


def test_the_slowest_plays_come_first():
    table, at, entries = arranged("6C 5C 4C 3C 2C", "7D 9D"), 0, []
    for slot, seconds in enumerate((0.5, 4, 0.5, 7, 0.6)):
        entries.append(TimedMove(at := at + seconds, Play(0, slot, 0)))
    found = [(each.kind, each.after, round(each.seconds)) for each in review(table, entries, 0)]
    assert found == [("slow", 3, 7), ("slow", 1, 4)]


def test_a_play_that_the_other_seat_covered_was_missed():
    table = arranged("6C 2C 2D 2H 2S", "7D 10D", theirs="8H KD KH KS QC")
    (lapse,) = review(table, [TimedMove(3, Play(1, 0, 0))], 0)
    assert (lapse.kind, lapse.plays, lapse.seconds) == ("missed", (Play(0, 0, 0),), 3)


def test_the_countdown_of_a_new_round_is_not_thinking_time():
    opening, moves = careless_hand("spit-rounds", Rules(), 3)
    at, entries = 0, []
    for _, move in moves:
        entries.append(TimedMove(at, move))
        at += COUNTDOWN if isinstance(move, Deal) else 0.01
    assert any(isinstance(move, Deal) for _, move in entries[:-5])
    assert {each.kind for seat in (0, 1) for each in review(opening, entries, seat)} <= {"run"}


def test_an_attempt_keeps_new_cards_face_down_and_out_of_play():
    table = arranged("6C 5C 4C 8C AD", "7D 10D", stock="9C 10C JC QD")
    attempt = Attempt(review(table, [TimedMove(0.5, Play(0, 3, 0))], 0)[0])
    attempt.play(3, 0)
    assert not attempt.view(0).table.slots[3].up
    assert attempt.is_over and not attempt.has_succeeded and attempt.play(3, 1) is None
