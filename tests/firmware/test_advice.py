"""The table says what can be done, or what it has done, on a page and on a panel."""

from random import Random

import pytest

from firmware.app.screens import Seating, TableScreen
from firmware.page.render import render
from firmware.panel.advice import CAPTIONS, NOTES
from firmware.panel.render import draw
from game.contest.match import Match
from game.contest.seats import GUEST, Seat
from game.play.advice import what_to_say
from game.play.referee import ADVICE_AFTER
from game.play.verdicts import LEFT, Press, Terms
from game.play.view import Advice, Phase
from game.tables.games import GAMES
from game.tables.moves import Play, Shift
from game.tables.rules import Rules
from rig.box import Rig
from rig.screen_reader import shows
from tests.game.support import Refereed, position

PEOPLE = (Terms(advice_after=ADVICE_AFTER),) * 2


def screen_of(view):
    return TableScreen(view, Seating(("Ann", "Bo")))


def on_a_page(view):
    return render(screen_of(view), "en")["note"]["text"]


def on_a_panel(view, words):
    frame = draw(screen_of(view))
    return all(shows(frame, word) for word in str(words).split())


def test_a_gap_is_explained_and_lit_however_the_other_seat_plays():
    table = position("- 5C/2C - 3D/2D 5H/2H", "10S JS QS KS 7D", "9C AH", "spit")
    table = Refereed(table, terms=PEOPLE)
    for slot in range(3):
        table.press(1, slot, 1.5 * (slot + 1))
    assert table.tops()[0] == "QS"
    assert (table.view(0, 4.9).advice, table.view(0, 4.9).hint) == (None, None)
    view = table.view(0, 5)
    assert (on_a_page(view), view.hint) == ("Tap a card that covers others, to fill the gap", 1)
    assert on_a_panel(view, "gap\ndots")


def test_a_card_that_was_played_for_you_is_said_to_you_until_you_move():
    table = Refereed(position("8H 9H 10H 2H", "2S", "7C KC"), terms=PEOPLE)
    assert "played for you" in on_a_page(table.view(0, 10))
    assert on_a_panel(table.view(0, 10.5), "Played\nfor you")
    assert table.view(1, 10.5).advice is Advice.WAIT
    table.press(0, 1, 11)
    assert table.view(0, 11).advice is None


def test_a_round_with_one_pile_says_why():
    table = Refereed(position("8H", "3S", "7C -", "spit-rounds", ("2C", "")))
    assert on_a_page(table.view(0, 0)) == "One pile: they have no cards to flip"
    assert on_a_page(table.view(1, 0)) == "One pile: you have no cards to flip"
    assert on_a_panel(table.view(1, 0), "one pile")


def test_a_tie_says_that_the_piles_are_mixed():
    table = Refereed(position("2C", "2D", "7C/3H 9C"))
    assert on_a_page(table.view(0, 0.5)) == "It's a tie so far: mixing the piles"
    assert on_a_panel(table.view(0, 0.5), "A tie\nMix")
    assert on_a_page(table.view(0, 2)) == "The piles are mixed. Play on!"


def test_a_slap_that_nobody_made_is_said_to_both():
    table = Refereed(position("2H", "3S 4S", "7C JC/9C", "spit-rounds"))
    assert on_a_page(table.view(0, 5.5)) == "Nobody slapped. You take 1 card"
    assert on_a_panel(table.view(1, 5.5), "Nobody slapped")


def test_a_newcomer_is_told_sooner(tmp_path):
    rig = Rig(tmp_path, settings={"first-to": 5, "dead-end": "reshuffle"}, game="speed").start()
    told = []
    for _ in range(3):
        rig.wait_until(lambda: rig.hand.referee.phase is Phase.PLAY).wait(2.1)
        told.append(rig.hand.view(0).advice is not None)
        rig.finish_hand().to_the_figures().both_ready()
    assert told == [True, True, False]  # two guests have played four hands between them


def dawdle(game, rules, seed):
    """Yield each view of a person who often stalls, with the seconds since they could act."""
    rng, seats = Random(seed), (GUEST, Seat.parse("cpu2"))
    hand = Match(game, seats, rules).start_hand(rng, 0)
    since, patience = 0, 0
    while (referee := hand.referee).phase is not Phase.OVER:
        hand.advance(min(hand.deadline, hand.now + 1))
        view = hand.view(0)
        moved_at = view.verdict.at if view.verdict else 0
        if view.phase is not Phase.PLAY or moved_at > since:
            since, patience = view.now, rng.choice((0, 0, 0, 0, 6, 12))
        yield view, view.now - since, referee.table
        move = next(referee.table.moves(0), None)
        if view.phase is Phase.PLAY and move and view.now - since >= patience:
            key = move.slot
        elif view.phase in (Phase.CHOOSE, Phase.SLAP) and rng.random() < 0.2:
            key = LEFT
        else:
            key = None
        # An aim keeps the hand from pausing itself.
        if key is not None or view.phase is Phase.PLAY:
            for down in (True, False):
                hand.apply(Press(0, LEFT if key is None else key, hand.now, down))


def check_that_it_is_true(advice, table):
    moves = list(table.moves(0))
    can_play = any(isinstance(move, Play) for move in moves)
    onto = [table.slots[0][move.target].up for move in moves if isinstance(move, Shift)]
    truths = {
        Advice.PLAY: can_play,
        Advice.PILE_CLOSED: can_play,
        Advice.WAIT: not moves,
        Advice.FILL_GAP: not can_play and not all(onto),
        Advice.STACK: not can_play and any(onto),
    }
    assert truths.get(advice, True), advice


@pytest.mark.slow
def test_no_wait_in_any_game_stays_unexplained():
    met = {}
    for game in GAMES:
        for seed in range(3 if game == "spit-rounds" else 12):
            rules = Rules(stacking=seed % 2 == 1)
            for view, waited, table in dawdle(game, rules, seed):
                advice = what_to_say(view)
                if view.phase is Phase.OVER:
                    continue
                assert advice or (view.phase is Phase.PLAY and waited <= ADVICE_AFTER + 1)
                check_that_it_is_true(advice, table)
                met.setdefault((advice, view.phase), view)

    rare = {Advice.RESUMING, Advice.NOBODY_SLAPPED, Advice.MIXING_A_TIE}
    assert {advice for advice, _phase in met} >= set(Advice) - rare
    for (advice, phase), view in met.items():
        assert advice is None or on_a_page(view), advice
        if advice and phase is Phase.PLAY:
            calm = view._replace(verdict=None, locked_until=view.now - 1)
            words = NOTES.get(advice) or CAPTIONS.get(advice, "only")
            assert on_a_panel(calm, words), advice
        elif advice and phase in (Phase.COUNTDOWN, Phase.CHOOSE):
            assert on_a_panel(view, CAPTIONS[advice]), advice
