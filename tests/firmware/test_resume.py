"""A match that outlives the plug. Pulling it is making a new rig on the same folder."""

import json

import pytest

from firmware.modes.play.recorder import SAVE_WITHIN
from firmware.storage import database
from firmware.storage.saves import SaveCheckpoint
from game import parse_record
from game.contest.checkpoint import parse_checkpoint
from game.play.view import Phase
from game.tables.games import GAMES
from hal.events import ButtonEvent
from rig.box import BACK, DOWN, LEFT, OK, RIGHT, Rig, case
from rig.people import seats
from tests.game.support import position


def moves(rig):
    return [entry.move for entry in rig.hand.referee.entries]


def boot(state, **options):
    return Rig(state, seed=2, **options).to_home()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seats", [(0, 1), (1,)])
def test_a_paused_match_is_offered_and_plays_on_to_one_whole_record(tmp_path, game, seats):
    rig = Rig(tmp_path, settings={"game": game}).to_home()
    if len(seats) == 1:
        rig.solo("CPU 1", seat=1)
    rig.start()
    rig.play_until(lambda: len(moves(rig)) >= 9, seats)
    rig.wait_until(lambda: rig.hand.referee.phase is Phase.PLAY).pause(seat=1)
    before, records = moves(rig), []

    rig = boot(tmp_path, keep_record=records.append)
    assert rig.sees == "offer" and rig.prints("0-0", 1)
    for seat in seats:
        assert rig.sees == "offer"
        rig.tap(0, seat=seat)
    assert rig.table(1).tops == [None, None] and moves(rig) == before
    rig.finish_hand(seats)
    whole = parse_record(records[-1])
    assert [entry.move for entry in whole.entries[: len(before)]] == before
    assert whole.ending().result and rig.scores(game).hands == 1


@pytest.mark.parametrize("game", GAMES)
def test_from_mid_play_at_most_the_last_second_is_lost(tmp_path, game):
    rig = Rig(tmp_path, game=game).start()
    for count in range(1, 19):
        rig.play_until(lambda count=count: len(moves(rig)) >= count)
        entries, now = rig.hand.referee.entries, rig.hand.view(0).now
        record, _ = parse_checkpoint(database.read(tmp_path).checkpoint).begun
        assert all(at > now - SAVE_WITHIN for at, _ in entries[len(record.entries) :])
    made = moves(rig)
    rig.wait(SAVE_WITHIN)
    assert moves(boot(tmp_path).both_ready())[: len(made)] == made


def test_a_press_never_shares_its_step_with_a_checkpoint(tmp_path):
    rig = Rig(tmp_path, game="speed", deck=case("speed-opening")).start().tap(0, then=0.01)
    late = rig.now + SAVE_WITHIN
    assert not rig.app.step([ButtonEvent(0, LEFT, True, late)], late).saves
    assert rig.app.step([], late).saves


@pytest.mark.parametrize("keys", [(RIGHT,), (LEFT, OK)])
def test_a_match_waits_while_the_menus_are_used(tmp_path, keys):
    rig = Rig(tmp_path, game="speed", deck=case("speed-opening")).start().tap(0)
    table = rig.table()
    rig.pause()
    for seat in (0, 1):
        for key in keys:
            rig.tap(key, seat=seat).look()
    assert rig.sights == ("home", "home") and rig.shows("Not finished yet")
    assert rig.menu("Scores").tap(BACK, BACK, 0).look().shows("Play on?")
    assert rig.tap(RIGHT).look().start().table() == table


def test_the_deal_is_kept_and_a_clean_stop_keeps_everything(tmp_path):
    rig = Rig(tmp_path, game="speed", deck=case("speed-opening")).start()
    dealt = rig.table()
    rig = boot(tmp_path).start()
    assert rig.table() == dealt
    played = rig.tap(0).table()
    rig.loop.stop()
    assert boot(tmp_path).start().table() == played != dealt


def test_a_hand_is_saved_as_it_ends_and_the_score_is_offered(tmp_path):
    record, records = case("speed-out"), []
    rig = Rig(tmp_path, game="speed", deck=record, keep_record=records.append)
    assert rig.start().follow(record).sees == "table" and len(records) == 1
    rig = boot(tmp_path)
    assert rig.shows("Speed") and rig.prints("0-1", 0) and rig.prints("1-0", 1)
    assert rig.start().match.wins == (0, 1) and rig.scores().hands == 1


def test_a_match_that_was_won_quit_or_discarded_is_not_offered(tmp_path):
    record = case("speed-out")
    Rig(tmp_path, settings={"first-to": 1}, game="speed", deck=record).start().follow(record)
    assert boot(tmp_path).sees == "home"
    Rig(tmp_path, game="speed").start().pause().tap(LEFT).agree()
    assert boot(tmp_path).sees == "home"
    Rig(tmp_path, game="speed").start()
    assert boot(tmp_path).tap(LEFT).look().tap(0).sees == "offer"
    assert boot(tmp_path).tap(LEFT).agree().sees == boot(tmp_path).sees == "home"


def test_the_game_flag_starts_a_new_match_once_the_old_one_is_given_up(tmp_path):
    Rig(tmp_path, game="speed").start()
    assert Rig(tmp_path, game="spit").both_ready().agree(1).hand.referee.table.name == "spit"
    assert boot(tmp_path).shows("Spit")


@pytest.mark.parametrize("text", ["", "junk", '{"version": 2}', "[" * 100_000])
def test_a_checkpoint_that_cannot_be_read_is_discarded_only_when_asked(tmp_path, text):
    Rig(tmp_path).store.save([SaveCheckpoint(text)])
    rig = boot(tmp_path)
    assert rig.shows("Cannot resume")
    assert rig.tap(0).sees == "home" and boot(tmp_path).agree().sees == "home"
    assert boot(tmp_path).store.saved.checkpoint is None


def at_two_one(state, *players):
    """The first seat has won two hands, and then lost one."""
    rig = Rig(state, None, {"dead-end": "reshuffle"}, game="speed", players=seats(*players))
    for winner in 0, 0, 1:
        rig.start().win(winner).to_the_figures()
    return rig


def correct_the_last_hand(rig, *rows):
    return rig.menu("Scores", "History").tap(DOWN, OK).choose(*rows).go_home()


@pytest.mark.parametrize("is_other_waiting", [False, True])
def test_a_match_is_resumed_with_its_corrected_score(tmp_path, is_other_waiting):
    rig = at_two_one(tmp_path, "KIM", "MUM").start().pause().tap(RIGHT)
    if not is_other_waiting:
        rig.tap(RIGHT, seat=1)
    correct_the_last_hand(rig, "Don't count it")
    assert rig.shows("Speed 2-0") and rig.shows("Speed 0-2", 1)
    assert rig.start().match.wins == boot(tmp_path).match.wins == (2, 0)
    assert rig.win(1).to_the_figures().screen().wins == (2, 1)
    assert boot(tmp_path).match.wins == (2, 1)


@pytest.mark.parametrize("loser", ["KIM", "human"])
def test_a_correction_can_win_an_unfinished_match(tmp_path, loser):
    rig = at_two_one(tmp_path, loser, "MUM").tap(LEFT).look().tap(OK)
    correct_the_last_hand(rig, "Loser", "MUM").tap(0)
    assert rig.shows("the match!") and rig.screen().wins == (3, 0)
    assert boot(tmp_path).sees == "home"


def test_giving_a_hand_to_a_guest_does_not_give_it_to_the_computer(tmp_path):
    rig = Rig(tmp_path, None, {"dead-end": "reshuffle"}, game="speed", players=seats("KIM", "cpu1"))
    rig.start().finish_hand([0]).tap(LEFT).look().tap(OK)
    rig.menu("Scores", "History").tap(OK).choose("Winner", "Guest")
    assert boot(tmp_path).match.wins == (1, 0)


def test_a_checkpoint_of_database_3_keeps_its_score_though_it_names_no_hands(tmp_path):
    rig = at_two_one(tmp_path, "KIM", "MUM")
    fields = json.loads(rig.store.saved.checkpoint)
    del fields["hands_won"], fields["match_id"]
    rig.store.save([SaveCheckpoint(json.dumps(fields))])
    assert boot(tmp_path).start().match.wins == (2, 1)


def last_cards(tmp_path, first, second, late_by, records):
    """Seat 1 plays its last card, and then seat 2's earlier press of its first arrives."""

    class Deck:
        def dealt_as(self, game, rules):
            return position(first, second, "7C JC")

    rig = Rig(tmp_path, game="speed", deck=Deck(), keep_record=records.append).start().wait(1)
    stamp = rig.now
    rig.tap(0, then=late_by)
    assert rig.scores().wins == (1, 0)
    rig.bench.board.post(ButtonEvent(1, 0, True, stamp))
    return rig.wait(0.01)


@pytest.mark.parametrize("late_by", [0.1, 0.9])
def test_a_late_press_replaces_the_result_and_adds_no_second(tmp_path, late_by):
    records = []
    rig = last_cards(tmp_path, "8H", "8S", late_by, records).to_the_figures()
    assert rig.shows("You win", 1) and records[-1].endswith("play 2 1 A\n")
    scores = Rig(tmp_path).scores()
    assert (scores.hands, scores.wins) == (1, (0, 1))


@pytest.mark.parametrize("late_by", [0.1, 0.9])
def test_a_late_press_can_take_the_ending_back(tmp_path, late_by):
    rig = last_cards(tmp_path, "8H", "8S QS 2S", late_by, []).wait(2)
    assert rig.sees == "table" and Rig(tmp_path).scores().hands == 0
