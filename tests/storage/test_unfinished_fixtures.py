"""A match that an earlier release left unfinished is played to its end, and counts."""

from game.contest.checkpoint import parse_checkpoint
from game.play.referee import COUNTDOWN
from rig.box import Rig
from rig.course import win
from rig.people import play_a_match
from tests.storage.test_schema import copy_of


def test_a_paused_hand_goes_on_with_its_help_and_score(tmp_path):
    rig = Rig(copy_of("database-2-family", tmp_path)).to_home()
    assert rig.shows("MUM") and rig.shows("KIM")
    record = rig.both_ready().wait(COUNTDOWN).hand.referee.record()
    assert len(record.entries) >= 9 and record.head_start == (1, 1)
    rig.win(0).to_the_figures()
    assert parse_checkpoint(rig.store.saved.checkpoint).match.wins == (1, 1)
    mum, kim = rig.people["MUM"], rig.people["KIM"]
    assert (mum.hands, kim.hands, rig.versus("MUM")["KIM"]) == (8, 8, (4, 2))
    assert mum.rating.points > 1092 and kim.rating.points < 984


def test_a_knock_out_goes_on_to_its_crown(tmp_path):
    rig = Rig(copy_of("database-2-knock-out", tmp_path)).to_home()
    rig.start().win(0).to_the_figures().both_ready()
    assert rig.shows("ANN") and rig.shows("EVE")
    assert play_a_match(rig, 0).shows("The winner is") and rig.shows("EVE")
    crowns = {name: person.knock_outs for name, person in rig.people.items()}
    assert crowns == {"ANN": 0, "BOB": 0, "CAT": 1, "DAN": 0, "EVE": 1}


def test_a_streak_of_database_3_goes_on(tmp_path):
    rig = Rig(copy_of("database-3", tmp_path)).to_home()
    rig.start().win(0).to_the_figures()
    assert rig.people["ANN"].best_streak == 3


def test_a_challenge_of_database_4_goes_on_and_adds_to_the_stars(tmp_path):
    rig = Rig(copy_of("database-4", tmp_path)).to_home()
    al = rig.standings.find("AL")
    assert rig.standings.stars(al).items() >= {"speed": 3, "faces": 2, "win1": 3}.items()
    assert [removal.holds.names for removal in rig.store.saved.removals] == [("CY",)]
    win(rig.tap(0)).to_the_figures()
    assert rig.standings.stars(al)["jokers1"] == rig.screen().stars > 0
