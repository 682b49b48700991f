"""The referee's verdicts."""

from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.play.referee import COUNTDOWN
from game.play.verdicts import LEFT, RIGHT, Call, Race, Terms
from game.play.view import Advice, Phase
from game.tables.moves import Slap
from tests.game.support import Refereed, position, spare


def race(seed=0, **options):
    """Both first slots fit only the 7. The last slots keep the table from being stuck."""
    return Refereed(position("8H 2H 3H 3D QH", "8S 2S 3S 3C QS", "7C JC"), seed, **options)


def test_a_card_goes_to_the_pile_it_fits_whatever_the_aim():
    table = race()
    assert table.press(1, 0, 1).pile == 0


@pytest.mark.parametrize(
    ("seat", "key", "pile"),
    [(0, None, 0), (1, None, 1), (0, RIGHT, 1), (1, RIGHT, 0), (1, LEFT, 1)],
)
def test_a_card_that_fits_both_goes_to_the_aim(seat, key, pile):
    table = Refereed(position("8H 2H", "8S 2S", "7C 9C"))
    if key:
        table.press(seat, key, 0.5)
    assert table.press(seat, 0, 1).pile == pile


@pytest.mark.parametrize(("seat", "onto", "pile"), [(0, RIGHT, 1), (1, RIGHT, 0), (1, LEFT, 1)])
def test_a_dragged_card_goes_to_its_pile_and_leaves_the_aim(seat, onto, pile):
    table = Refereed(position("8H 6H 2H", "8S 6S 2S", "7C 9C"))
    assert table.press(seat, 0, 1, onto=onto).pile == pile
    assert table.view(seat, 1).aim == 0


@pytest.mark.parametrize(("at", "call"), [(1.2, Call.BEATEN), (2, Call.IGNORED)])
def test_a_card_that_is_dragged_to_a_covered_pile_does_not_go_to_the_other(at, call):
    table = Refereed(position("KC 5H", "2D 5S", "QS AD"))
    table.press(1, 0, 1)
    assert table.press(0, 0, at, onto=RIGHT).call is call
    assert table.tops() == ["QS", "2D"]


@pytest.mark.parametrize("onto", [1, 2, 4])
def test_a_card_that_fits_a_pile_can_be_dragged_to_its_equal_or_to_any_gap(onto):
    table = Refereed(position("8H/2C 8D - 3S", "6S 2S", "7C JC", "spit", stacking=True))
    assert table.press(0, 0, 1, onto=onto).call is Call.SHIFTED
    assert str(table.referee.table.slots[0][onto].up[0]) == "8H"


def test_a_card_that_can_go_nowhere_is_a_miss_however_it_is_played():
    assert race().press(0, 1, 1, onto=LEFT).call is Call.MISSED


@settings(derandomize=True, database=None)
@given(first=st.integers(0, 1), gap=st.floats(1e-6, 0.05), in_order=st.booleans())
def test_first_contact_wins_however_the_presses_arrive(first, gap, in_order):
    table = race()
    presses = [(first, 0, 1), (1 - first, 0, 1 + gap)]
    for press in presses if in_order else reversed(presses):
        table.press(*press)
    assert table.tops()[0] == ("8H", "8S")[first]
    assert table.referee.closest_race == Race(pytest.approx(gap), first)
    assert table.view(1 - first, 1.1).verdict.call is Call.BEATEN
    assert len(table.referee.entries) == 1


def test_a_late_arrival_can_take_back_the_winning_card():
    table = Refereed(position("8H", "8S", "7C JC"))
    table.press(0, 0, 1.001)
    table.press(1, 0, 1)
    assert table.referee.table.result.winner == 1
    assert table.referee.closest_race == Race(pytest.approx(0.001), 1)


def test_equal_stamps_go_by_a_seeded_coin_and_not_by_seat_or_arrival():
    winners = []
    for seed in range(400):
        tops = set()
        for seats in permutations((0, 1)):
            table = race(seed)
            for seat in seats:
                table.press(seat, 0, 1)
            tops.add(table.tops()[0])
        assert len(tops) == 1
        winners += tops
    assert 170 < winners.count("8H") < 230


@pytest.mark.parametrize(("delay", "call"), [(0.399, Call.BEATEN), (0.401, Call.MISSED)])
def test_beaten_lasts_400_ms(delay, call):
    table = race()
    table.press(0, 0, 1)
    assert table.press(1, 0, 1 + delay).call is call
    assert (table.view(1, 1.5).locked_until > 1.5) is (call is Call.MISSED)


def test_covering_a_top_yourself_is_no_excuse():
    table = Refereed(position("8H 8D QH", "2S", "7C JC"))
    table.press(0, 0, 1)
    assert table.press(0, 1, 1.1).call is Call.MISSED


def test_a_beaten_card_makes_no_gap_move():
    table = Refereed(position("8H QH", "8S/2S", "7C JC", "spit"))
    table.press(0, 0, 1)
    assert table.press(1, 0, 1.1).call is Call.BEATEN
    assert table.press(1, 0, 1.6).call is Call.SHIFTED


def test_locks_grow_with_strikes_to_3_s_and_a_play_removes_one():
    table, at, locks = race(), 0, []
    for _ in range(7):
        table.press(0, 1, at)
        locks.append(table.view(0, at).locked_until - at)
        assert table.press(0, 0, at + locks[-1] - 0.01).call is Call.IGNORED
        at += locks[-1]
    assert locks == [0.5, 1, 1.5, 2, 2.5, 3, 3]

    table = race()
    for key, at in ((1, 0), (1, 0.5), (0, 1.5), (1, 2)):
        table.press(0, key, at)
    assert table.view(0, 2).locked_until == 3


def test_the_miss_lock_can_be_off():
    table = race(terms=(Terms(miss_lock=False), Terms()))
    assert [table.press(0, key, 1).call for key in (1, 0)] == [Call.MISSED, Call.PLAYED]


@pytest.mark.parametrize(("delay", "call"), [(0.149, Call.IGNORED), (0.151, Call.PLAYED)])
def test_a_double_tap_is_ignored(delay, call):
    table = Refereed(position("8H 2H 2D 2C 2S", "3S", "7C JC", stocks=("9H", "")))
    table.press(0, 0, 1)
    assert table.press(0, 0, 1 + delay).call is call


def test_an_empty_slot_is_ignored():
    assert Refereed(position("8H", "2S", "7C JC")).press(0, 3, 1).call is Call.IGNORED


def test_a_stuck_table_counts_down_with_the_new_tops_hidden():
    table = Refereed(position("8H 2H 2D 2C 2S", "3S", "7C JC", stocks=("5H 4H", "")))
    table.press(0, 0, 1)
    assert COUNTDOWN <= 2
    assert str(table.view(1, 1).table.tops[1]) == "8H"
    beats = [table.view(1, 1.1 + 0.23 * beat) for beat in range(5)]
    assert [view.beat for view in beats] == [0, 1, 2, 3, 4]
    assert {view.table.tops for view in beats[1:]} == {(None, None)}
    assert table.press(1, 0, 2.14).call is Call.IGNORED
    assert str(table.view(1, 2.151).table.tops[1]) == "4H"
    assert table.press(1, 0, 2.149).call is Call.IGNORED  # made contact before the flip
    assert table.press(1, 0, 2.2).call is Call.PLAYED


def test_hints_come_after_5_s_and_the_box_moves_for_a_lone_staller():
    table = Refereed(position("2H 8H", "2S", "7C JC"))
    assert [table.view(0, at).hint for at in (4.99, 5)] == [None, 1]
    assert [table.view(seat, 9.99).advice for seat in (0, 1)] == [Advice.PLAY, Advice.WAIT]
    assert table.tops()[0] == "7C"
    table.view(0, 10)
    assert table.tops()[0] == "8H"


def test_the_box_never_moves_while_both_seats_can():
    table = race()
    assert [table.view(seat, 100).hint for seat in (0, 1)] == [0, 0]
    assert table.referee.entries == ()


def test_a_handicap_hints_early_and_rests_the_stronger_seat():
    table = race(terms=(Terms(rest=0.8), Terms(early_hint=2)))
    table.press(0, 0, 1)
    assert table.press(0, 4, 1.79).call is Call.IGNORED
    assert [table.view(seat, 2).hint for seat in (0, 1)] == [None, 4]


def test_a_held_gap_takes_a_card_that_fits():
    table = Refereed(position("8H/2H - -", "2S", "7C JC", "spit"))
    table.press(0, 2, 1)
    assert table.press(0, 0, 1.1)[:4:3] == (Call.SHIFTED, 2)


def test_a_gap_that_was_let_go_or_rolled_over_does_not():
    table = Refereed(position("8H 9H/2H - 10H/3H", "2S", "7C KC", "spit"))
    table.press(0, 0, 1)  # still held, and now empty
    assert table.press(0, 1, 1.1).call is Call.PLAYED
    table.press(0, 2, 2)
    table.press(0, 2, 2.1, down=False)
    assert table.press(0, 3, 2.2).call is Call.PLAYED


def lone_flip(**options):
    return Refereed(position("5C 10D", "2D", "7C QC", "spit", stocks=("4H", "")), **options)


def test_the_lone_flipper_chooses_before_the_countdown():
    table = lone_flip()
    table.press(1, LEFT, 0.5)
    assert [table.view(seat, 0.9).choosing for seat in (0, 1)] == [True, False]
    table.press(0, RIGHT, 1)
    assert table.view(0, 1).phase is Phase.COUNTDOWN
    assert table.view(0, 1 + COUNTDOWN).table.barred == 0
    assert table.tops() == ["7C", "4H"]


def test_with_no_choice_the_flip_goes_to_the_aim_after_3_s():
    table = lone_flip()
    assert table.view(0, 2.99).phase is Phase.CHOOSE
    table.view(0, 3 + COUNTDOWN)
    assert table.tops() == ["4H", "QC"]


def test_the_box_neither_flips_nor_slaps_for_a_seat_in_no_hurry():
    terms = Terms(box_moves=False), Terms()
    flipping, slapping = lone_flip(terms=terms), slap(terms=terms)[0]
    assert (flipping.view(0, 25).phase, slapping.view(0, 25).phase) == (Phase.CHOOSE, Phase.SLAP)
    flipping.press(0, RIGHT, 26)
    assert flipping.view(0, 26).phase is Phase.COUNTDOWN
    assert slapping.press(0, LEFT, 26).call is Call.SLAPPED


def test_a_card_for_the_forbidden_pile_is_ignored():
    table = Refereed(position("5C 10D", "8D 2D", "7C QC", "spit", stocks=("4H", "")))
    table.referee.table.bound = (0, 1)
    table.referee.table.piles = position("2C", "2D", "9C 4H").piles
    assert table.press(0, 1, 1).call is Call.IGNORED


@pytest.mark.parametrize(("misses", "locked"), [(0, False), (3, False), (4, True)])
def test_in_spit_only_a_seat_that_keeps_missing_waits_after_a_gap_move(misses, locked):
    table = Refereed(position("2H 4H/8H QH", "QS", "7C JC", "spit"))
    for miss in range(misses):
        table.press(0, 0, miss * 3)
    assert table.press(0, 1, 20).call is Call.SHIFTED
    assert (table.view(0, 20).locked_until > 20) is locked


def slap(seed=0, **options):
    piles = f"7C QC/{spare(5).replace(' ', '/')}"
    table = Refereed(position("8C", "2D", piles, "spit-rounds"), seed, **options)
    table.press(0, 0, 0)
    return table, table.referee.next_change(0)


def test_the_cue_comes_after_1_to_2_s_and_shows_the_heights():
    cues = [slap(seed)[1] for seed in range(50)]
    assert 1 <= min(cues) < 1.2 and 1.8 < max(cues) <= 2
    table, cue = slap()
    assert [table.view(1, at).heights for at in (cue - 0.01, cue)] == [None, (6, 2)]


@pytest.mark.parametrize(
    ("after", "call"),
    [
        (-0.51, Call.IGNORED),
        (-0.49, Call.TOO_EARLY),
        (0.099, Call.TOO_EARLY),
        (0.101, Call.SLAPPED),
    ],
)
def test_slapping_around_the_cue(after, call):
    table, cue = slap()
    assert table.press(1, RIGHT, cue + after).call is call


def test_a_false_start_locks_for_1_s():
    table, cue = slap()
    table.press(1, RIGHT, cue)
    assert table.press(1, RIGHT, cue + 0.99).call is Call.IGNORED
    assert table.press(1, RIGHT, cue + 1).call is Call.SLAPPED
    assert table.referee.table.taken == Slap(1, 0)


def test_a_slap_goes_to_first_contact():
    table, cue = slap()
    table.press(0, LEFT, cue + 0.301)
    table.press(1, RIGHT, cue + 0.3)
    assert table.referee.table.taken == Slap(1, 0)


def test_a_seat_that_rests_after_its_plays_gets_the_cue_that_much_later():
    table, cue = slap(terms=(Terms(), Terms(rest=2)))
    assert [table.view(seat, cue + 1).heights for seat in (0, 1)] == [(2, 6), None]
    assert table.press(1, RIGHT, cue + 1).call is Call.IGNORED
    assert table.referee.next_change(cue + 1) == cue + 2
    assert table.view(1, cue + 2).heights == (6, 2)
    assert table.press(1, RIGHT, cue + 4.99).call is Call.SLAPPED


def test_with_no_slap_the_seat_with_fewer_layout_cards_gets_the_smaller_pile():
    table, cue = slap()
    assert table.view(0, cue + 2.99).phase is Phase.SLAP
    assert [table.view(seat, cue + 3).taken for seat in (0, 1)] == [0, 0]
    assert table.referee.table.taken == Slap(0, 0)
