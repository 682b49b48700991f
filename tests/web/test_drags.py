"""Dragging a card in Chromium, its answer to a touch, and the piles that two people share."""

import pytest

from rig.web.browser import needs_chromium
from rig.web.player import Player, Touchscreen
from rig.web.tables import Game, tables, two_places
from tests.web.test_table import BOXES

pytestmark = needs_chromium

KING, JACK = 1, 2
LEFT, RIGHT = 5, 6


def played(stage, seat=0):
    """Each card that was pressed, and where it was dragged to."""
    return [(each["button"], each.get("onto")) for each in stage.sent(seat) if each.get("down")]


def part_way(start, end, share):
    return tuple(a + (b - a) * share for a, b in zip(start.centre, end.centre, strict=True))


def lifted(stage):
    return stage.page.locator(".is-lifted").count()


@pytest.fixture
def table(staged):
    def table(screen=None, **options):
        stage = staged(screen or two_places().screen(), **options)
        return stage, Player(Touchscreen(stage.page))

    return table


def test_a_card_with_one_place_is_played_as_it_is_touched_and_one_with_two_as_it_is_let_go(table):
    stage, player = table()
    player.screen.touch(player.hand[KING].centre, player.hand[JACK].centre)
    assert (played(stage), lifted(stage)) == ([(JACK, None)], 2)
    player.screen.lift()
    assert played(stage) == [(KING, None)]


@pytest.mark.parametrize("device", ["phone", "small phone", "phone on its side"])
def test_a_drag_or_a_flick_names_its_pile(table, device):
    stage, player = table(device=device)
    for pile, share in ((LEFT, 1), (RIGHT, 1), (LEFT, 0.35), (RIGHT, 0.35)):
        player.screen.touch(player.hand[KING].centre)
        player.screen.slide(part_way(player.hand[KING], player.piles[pile - LEFT], share))
        assert played(stage) == []
        player.screen.lift()
        assert played(stage) == [(KING, pile)]


def test_a_mouse_drags_a_card_to_a_gap(table):
    stage, _ = table(tables()["learning"], device="desktop")
    stage.button("10 of clubs").drag_to(stage.button("Empty slot"))
    assert played(stage) == [(4, 0)]


def test_a_card_that_is_brought_back_is_not_played(table):
    stage, player = table()
    player.screen.touch(player.hand[KING].centre)
    for place in (player.piles[1], player.hand[KING]):
        player.screen.slide(place.centre)
    player.screen.lift()
    assert (played(stage), lifted(stage)) == ([], 0)


def test_a_finger_on_a_card_that_has_gone_does_not_play_the_next(table):
    stage, player = table()
    player.screen.touch(player.hand[KING].centre)
    stage.show(two_places().tap(KING).screen(), is_new=False)
    player.screen.lift()
    assert (played(stage), lifted(stage)) == ([], 0)


@pytest.mark.parametrize("word", ["played", "beaten", "none"])
def test_a_card_stays_lifted_until_the_referee_speaks(table, word):
    game = Game().arrange("7S KD", "8H 3C JD 5S 10C", "6D 2S 4H 9S QC")
    stage, player = table(game.screen(), still_time=True)
    player.tap(player.hand[0])
    stage.page.clock.run_for(400)
    assert lifted(stage) == 1
    if word == "beaten":
        game.tap(0, seat=1)
    if word == "none":
        stage.page.clock.run_for(700)
    else:
        stage.show(game.tap(0).screen(), is_new=False)
    assert lifted(stage) == 0


@pytest.mark.parametrize("device", ["small phone", "phone", "tablet", "desktop"])
def test_two_who_face_each_other_have_one_pair_of_piles(table, device):
    game = two_places()
    stage, _ = table(seats=2, device=device)
    stage.show(game.screen(1), seat=1)
    stage.page.evaluate("sharePiles()")
    far, near = (Player(Touchscreen(stage.page), place) for place in (0, 1))
    assert [pile.name for pile in far.piles + near.piles] == [
        "Left pile, Ace of diamonds",
        "Right pile, Queen of spades",
        "Left pile, Queen of spades",
        "Right pile, Ace of diamonds",
    ]
    far_left, far_right, left, right = stage.page.evaluate(BOXES, ".table-pile .table-stack")
    assert far_left + far_right == pytest.approx(right + left, abs=0.5)
    for left, top, right, bottom in stage.page.evaluate(BOXES, ".table-action"):
        assert min(right - left, bottom - top) >= 44


def test_a_card_follows_a_finger_at_the_far_end(table):
    stage, _ = table(seats=2)
    stage.show(two_places().screen(), seat=1)
    stage.page.evaluate("sharePiles()")
    far = Player(Touchscreen(stage.page), 0)
    far.screen.touch(far.hand[KING].centre)
    far.screen.slide(finger := far.piles[1].centre)
    stage.page.locator(".is-chosen").wait_for()
    [(left, top, right, bottom)] = stage.page.evaluate(BOXES, ".is-lifted")
    assert left < finger[0] < right and top < finger[1] < bottom
    far.screen.lift()
    assert played(stage, 1) == [(KING, RIGHT)]
