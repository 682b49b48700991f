"""The help that a screen shows is what is dealt, for that pair and no other."""

import pytest

from firmware.app.settings import HANDICAP
from firmware.modes.people.lineup import match_for
from game.contest.seats import Seat
from rig.box import BACK, LEFT, RIGHT, Rig, case
from rig.people import FAMILY, seats

PAIRS = [("human", "human"), ("KIM", "human"), ("KIM", "MUM")]
PAIRS += [(one, other) for one in ("human", "KIM") for other in ("cpu3", "rival")]


def table_for(state, pair, **options):
    return Rig(state, players=seats(*pair), game="speed", **options)


def help_row(rig):
    return next(row for row in rig.screen().rows if row.key == "help 0")


def terms_of_other_pairs(rig, pair):
    def seat(player):
        return Seat(player) if player.isupper() else Seat.parse(player)

    others = [each for each in (*PAIRS, ("DAD", "MUM")) if each != pair]
    if pair[1] == "human":  # until it is set, help against the computer is as against a guest
        others = [each for each in others if each[0] != pair[0] or each[1] == "MUM"]
    return [match_for(rig.app.context, tuple(map(seat, each))) for each in others]


@pytest.mark.parametrize("mode", ["off", "fixed", "auto"])
@pytest.mark.parametrize("pair", PAIRS)
def test_what_is_shown_is_dealt_and_nobody_else_is_touched(tmp_path, pair, mode):
    settings = {"handicap": mode, "help-1": 2}
    rig = table_for(tmp_path, pair, people=FAMILY, settings=settings)
    rig.tap(RIGHT).choose("Help")
    before, shown = terms_of_other_pairs(rig, pair), int(help_row(rig).value)
    assert shown == match_for(rig.app.context, rig.match.seats).help_given[0]
    rig.choose(str(help_row(rig).label))
    assert int(help_row(rig).value) == shown + 1
    assert rig.tap(BACK, BACK).shows(f"help {shown + 1}-0")
    assert rig.start().hand.view(0).table.left == (24 - shown, 26 + shown)
    assert rig.settings.chosen(HANDICAP).stored == mode
    assert terms_of_other_pairs(rig, pair) == before


def test_with_the_handicap_off_no_help_is_claimed(tmp_path):
    rig = table_for(tmp_path, PAIRS[0], settings={"help-1": 5}).tap(RIGHT).choose("Help")
    assert (help_row(rig).value, str(help_row(rig).note)) == ("0", "No help")


def test_the_computer_has_no_row_and_off_takes_the_help_away(tmp_path):
    rig = table_for(tmp_path, ("human", "cpu2")).tap(RIGHT).choose("Help")
    assert rig.rows() == ["Your help", "Help is"]
    assert rig.choose("Your help").match.help_given == (1, 0)
    rig.choose("Help is", "Help is")
    assert [str(row.value) for row in rig.screen().rows] == ["0", "off"]
    assert not any(rig.match.help_given)


@pytest.mark.parametrize("pair", PAIRS[:3])
def test_after_even_up_every_screen_gives_one_answer(tmp_path, pair):
    rig = table_for(tmp_path, pair, people=FAMILY, deck=case("speed-out"))
    dealt = rig.start().win(0).wait(2).tap(RIGHT).look().start().match.help_given
    rig.pause().tap(LEFT).agree().menu("Players")
    assert str(rig.screen().rows[rig.rows().index("Help")].value) == "auto"
    assert [str(row.value) for row in rig.choose("Help").screen().rows] == [
        *map(str, dealt),
        "auto",
    ]


@pytest.mark.parametrize("pair", PAIRS[:3])
def test_one_press_evens_up_a_lopsided_hand_and_it_lasts(tmp_path, pair):
    rig = table_for(tmp_path, pair[::-1], people=FAMILY, deck=case("speed-out"))
    before = terms_of_other_pairs(rig, pair)
    assert rig.start().win(0).wait(2).shows("Help")
    grade = int(str(rig.tap(RIGHT).screen(1).note)[-1])
    assert grade >= 2 and rig.shows(f"your help 0 ▶ {grade}", 1) and rig.shows("Review")
    assert terms_of_other_pairs(rig, pair) == before
    resumed = Rig(tmp_path).to_home().start()
    assert resumed.hand.view(1).table.left == (25 - grade, 25 + grade)
    resumed.pause().tap(LEFT).agree()
    swapped = table_for(tmp_path, pair).match
    assert swapped.auto_handicap and max(swapped.help_given) == grade
    assert swapped.help_given[0] == grade or pair == PAIRS[0]


@pytest.mark.parametrize(("deck", "mode"), [("speed-out", "auto"), ("speed-level", "off")])
def test_it_is_not_offered_with_auto_on_or_after_a_level_hand(tmp_path, deck, mode):
    rig = table_for(tmp_path, PAIRS[0], deck=case(deck), settings={"handicap": mode}).start()
    rig.win(0) if mode == "auto" else rig.follow(case(deck))
    assert not rig.to_the_figures().shows("One-sided")
