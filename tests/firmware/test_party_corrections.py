"""A party that is put aside, corrected in History, and taken up again."""

import json

import pytest

from firmware.storage.saves import SaveCheckpoint, SaveFact
from game.ledger.facts import Strike
from rig.box import BACK, DOWN, LEFT, OK
from rig.people import SIX, play_a_match
from tests.firmware.test_party import called, crowns, knock_out, queue, restarted, winner_stays
from tests.storage.test_schema import copy_of


def aside(rig):
    """The first seat leaves. The second stays where it was, as an empty chair does."""
    return rig.look().tap(LEFT).choose("Later").look()


def entry(rig, ago=0):
    """Opens a hand in History, from home."""
    rows = rig.menu("Scores", "History").screen().rows
    hands = [place for place, row in enumerate(rows) if not row.key.startswith("match")]
    return rig.tap(*[DOWN] * hands[ago], OK)


def resume(rig):
    """Bring both seats back to the party. A press at home can say Ready, so that is taken back."""
    rig.go_home()
    for seat in (0, 1):
        if rig.sight(seat) == "home":
            rig.tap(OK, seat=seat).look().tap(LEFT, BACK, seat=seat).look()
    return rig


def corrected(rig, *rows, ago=0):
    return resume(entry(aside(rig), ago).choose(*rows))


def test_the_true_winner_of_a_semi_final_is_in_the_final(tmp_path):
    rig = knock_out(tmp_path, 4)
    wrong, right = called(rig)
    other = called(play_a_match(rig, 0))[0]
    corrected(play_a_match(rig, 0), "Winner", right, ago=1)
    assert set(called(rig)) == set(called(restarted(tmp_path))) == {right, other}
    assert set(called(corrected(rig, "Put names back", ago=1))) == {wrong, other}


def test_a_hand_between_the_wrong_finalists_is_dropped(tmp_path):
    rig = knock_out(tmp_path, 3)
    wrong, right = called(rig)
    play_a_match(rig, 0).start().pause()
    assert right in called(corrected(rig, "Winner", right)) and wrong not in called(rig)
    assert crowns(play_a_match(rig, called(rig).index(right))) == [right]


def test_a_struck_bout_is_played_again_and_later_ones_stand(tmp_path):
    rig = knock_out(tmp_path, 4)
    first = called(rig)
    other = called(play_a_match(rig, 0))[0]
    corrected(play_a_match(rig, 0), "Don't count it", ago=1)
    assert set(called(rig)) == set(first)
    winner = called(rig)[1]
    assert set(called(play_a_match(rig, 1))) == {winner, other} and rig.shows("Final")


def test_someone_who_won_under_anothers_name_goes_on(tmp_path):
    rig = play_a_match(knock_out(tmp_path, 3), 0)
    outsider = list(SIX)[-1]
    assert outsider in called(corrected(rig, "Winner", outsider))
    assert outsider in called(restarted(tmp_path))


def test_a_knock_out_of_database_3_reads_its_corrections(tmp_path):
    rig = knock_out(tmp_path, 3)
    right = called(rig)[1]
    saved = play_a_match(rig, 0).store.saved
    fields, (hand,) = json.loads(saved.checkpoint), saved.recent
    del fields["party"]["played"], fields["hands_won"], fields["match_id"]
    old_hand = SaveFact(hand.id, hand.result._replace(match=""))
    rig.store.save([SaveCheckpoint(json.dumps(fields)), old_hand])
    assert right not in called(restarted(tmp_path))
    rig = aside(restarted(tmp_path))
    rig.store.save([SaveCheckpoint(json.dumps(fields))])
    assert right in called(resume(entry(rig).choose("Winner", right)))


def test_winner_stays_seats_the_true_winner(tmp_path):
    rig = corrected(play_a_match(winner_stays(tmp_path, "MUM"), 0), "Winner", "DAD")
    assert called(rig) == ["DAD", "MUM"] and queue(rig) == ["KIM"] and rig.shows("DAD won, and")
    people = play_a_match(rig, 0).people
    assert (people["DAD"].best_streak, people["KIM"].best_streak) == (2, 0)


@pytest.mark.parametrize(
    ("rows", "ago", "says", "bests"),
    [
        (("Winner", "DAD"), 0, "DAD won, and stays", (2, 1)),
        (("Don't count it",), 1, "KIM won 2 in a row", (2, 0)),
    ],
)
def test_a_running_streak_follows_a_correction(tmp_path, rows, ago, says, bests):
    rig = winner_stays(tmp_path)
    for _ in range(3):
        play_a_match(rig, 0)
    corrected(rig, *rows, ago=ago)
    assert rig.shows(says, 0) or rig.shows(says, 1)
    assert (rig.people["KIM"].best_streak, rig.people["DAD"].best_streak) == bests


def test_striking_out_the_end_of_a_streak_brings_it_back(tmp_path):
    rig = play_a_match(play_a_match(winner_stays(tmp_path, "MUM", "ZOE"), 0), 1)
    assert called(corrected(rig, "Don't count it")) == ["ZOE", "KIM"]
    assert play_a_match(rig, 1).people["KIM"].best_streak == 2


def test_the_score_of_an_unfinished_match_follows_a_correction(tmp_path):
    rig = winner_stays(tmp_path, "MUM", settings={"first-to": 3})
    for winner in 0, 0, 1:
        rig.start().win(winner).to_the_figures()
    assert corrected(restarted(tmp_path), "Don't count it").shows("Score 2-0")
    assert corrected(restarted(tmp_path), "Count it again").shows("Score 2-1")
    rig = corrected(restarted(tmp_path), "Winner", "KIM")
    assert called(rig) == ["KIM", "MUM"] and rig.people["KIM"].best_streak == 1


def test_a_streak_that_database_3_left_running_follows_a_correction(tmp_path):
    rig = aside(restarted(copy_of("database-3", tmp_path)))
    second_win = "02dGIp3qG3Q"
    rig.tap(LEFT, seat=1).choose("Later", seat=1).store.save(
        [SaveFact("strike", Strike(second_win))]
    )
    assert resume(rig).shows("Streak 1")
    assert rig.start().win(0).people["ANN"].best_streak == 2
