"""What one seat does while the other has a question, a menu or a run open."""

from random import Random

from firmware.storage.saves import ResetScores, SaveCheckpoint
from firmware.storage.store import Store
from game.play.referee import COUNTDOWN
from rig.box import BACK, LEFT, OK, RIGHT, Rig
from rig.parties import party_of
from rig.people import play_a_match, seats
from rig.sprinting import play


def a_party(state, kind):
    """MUM, DAD and KIM are in it, and both seats are at its first call."""
    rig = party_of(state, "MUM", "DAD").menu("Party", kind, "KIM", "Start")
    return rig.look().tap(OK, seat=1).look()


def called(rig):
    return [str(name) for name in rig.screen().names]


def take_the_name(rig, name, seat):
    rig.look().menu("Players", "Your name", name, seat=seat).look()


def with_a_match_put_aside(state):
    rig = party_of(state, "MUM", "DAD").start().pause()
    return rig.tap(RIGHT).tap(RIGHT, seat=1).look()


def test_a_seat_that_a_party_renames_is_told(tmp_path):
    rig = party_of(tmp_path, "MUM", "DAD").menu("Party", "Winner stays on", "DAD", "KIM", "Start")
    assert rig.seated == ["MUM", "KIM"]
    assert (rig.news(0), rig.news(1)) == ("", "You are now playing as KIM")


def test_shutting_down_pauses_and_saves_the_other_seats_race(tmp_path):
    rig = party_of(tmp_path, "MUM", "DAD", power_off=lambda: None)
    rig.solo("CPU 5", seat=1).start().menu("Settings", "Shut down").agree()
    assert rig.shows("Shutting down", 1) and rig.hand.paused
    assert rig.app.stacks.game(1).stop() == [SaveCheckpoint(rig.store.saved.checkpoint)]
    assert rig.wait(3).tap(OK, seat=1).sight(1) == "pause"


def test_home_says_that_someone_who_opened_a_menu_over_a_game_is_in_it(tmp_path):
    rig = party_of(tmp_path, "MUM", "DAD").tap(OK)
    assert rig.shows("MUM is ready", 1)
    assert rig.look().tap(RIGHT).shows("MUM is in a menu", 1)


def test_two_who_resume_at_the_same_instant_both_get_in(tmp_path):
    rig = with_a_match_put_aside(tmp_path)
    for seat in (0, 1):
        rig.bench.tap(seat, OK, rig.now + 0.001)
    assert rig.wait(0.2).sights == ("table", "table")


def test_yes_to_a_new_match_deals_nobody_in_under_a_name_that_changed_meanwhile(tmp_path):
    rig = with_a_match_put_aside(tmp_path)
    unfinished = rig.store.saved.checkpoint
    rig.solo("CPU 1").look().tap(OK)
    assert rig.shows("Start a new match?")
    take_the_name(rig, "MUM", seat=1)
    assert rig.sight(0) == "ready" and called(rig)[0] == "DAD"
    assert rig.store.saved.checkpoint == unfinished


def test_a_question_about_an_unreadable_match_does_not_end_the_next_one(tmp_path):
    Store(tmp_path, threaded=False).save([SaveCheckpoint("junk")])
    rig = Rig(tmp_path).to_home().tap(BACK)
    assert rig.look().tap(OK, seat=1).shows("Cannot resume", seat=1)
    rig.solo("CPU 1").look().tap(OK).agree()
    assert rig.sights == ("table", "home")


def test_leaving_a_party_keeps_whoever_the_other_seat_has_just_let_in(tmp_path):
    rig = a_party(tmp_path, "Winner stays on").tap(LEFT)
    rig.tap(RIGHT, seat=1).choose("Who is in?", "ZOE", seat=1)
    rig.choose("MUM leaves")
    assert called(rig) == ["KIM", "DAD"] and [*map(str, rig.screen().queue)] == ["ZOE"]
    assert rig.shows("Who is in?", seat=1)


def test_a_walkover_is_not_given_once_the_other_seat_has_changed_the_chairs(tmp_path):
    rig = a_party(tmp_path, "Knock-out")
    one, other = called(rig)
    rig.tap(LEFT).choose(f"{one} leaves")
    rig.tap(RIGHT, seat=1).choose("Swap places", seat=1)
    assert rig.sight(0) == "list"
    assert called(rig.look().tap(BACK)) == [other, one]


def test_a_request_to_end_a_knock_out_goes_when_its_asker_does(tmp_path):
    rig = a_party(tmp_path, "Knock-out").tap(LEFT).choose("End the party")
    assert rig.sight(1) == "question"
    rig.look().tap(LEFT).choose("Later")
    assert rig.sights == ("home", "ready")


def test_a_call_follows_a_result_that_the_other_seat_goes_and_strikes_out(tmp_path):
    rig = play_a_match(a_party(tmp_path, "Winner stays on"), winner=0).look()
    assert rig.shows("Streak 1")
    rig.tap(LEFT, seat=1).choose("Later", seat=1).look()
    rig.menu("Scores", "History", "MUM beat DAD", "Don't count it", seat=1)
    assert rig.look().sight(0) == "ready" and not rig.shows("Streak 1")


def test_the_next_call_waits_for_someone_who_is_watching_the_replay(tmp_path):
    rig = a_party(tmp_path, "Winner stays on").both_ready().wait(COUNTDOWN).win(0).to_the_figures()
    rig.wait(1)
    while rig.sight(1) != "list":
        rig.look().tap(RIGHT, seat=1)
    rig.choose("Watch", seat=1)
    assert rig.look().tap(OK).sights == ("result", "playback")
    rig.tap(LEFT, LEFT, seat=1).look().tap(LEFT, seat=1)
    assert rig.look().tap(OK).sights == ("ready", "home")


def test_a_list_that_the_other_seat_empties_can_still_be_left(tmp_path):
    rig = party_of(tmp_path, "MUM", "DAD", settings={"first-to": 1})
    rig.start().win(0).to_the_figures().wait(1).go_home(0).menu("Scores", "History")
    rig.store.save([ResetScores()])
    assert rig.look().shows("Nothing here")
    assert rig.tap(OK, BACK).shows("History")


def test_a_sprint_counts_for_whoever_started_it(tmp_path):
    rig = party_of(tmp_path, "MUM", "DAD").solo("Sprint").look().tap(OK)
    take_the_name(rig, "MUM", seat=1)
    play(rig).wait(1)
    assert rig.people["MUM"].sprint.best and not rig.people["DAD"].sprint.best


def test_a_seat_can_come_back_to_watch_two_computer_players(tmp_path):
    rig = Rig(tmp_path, players=seats("cpu1", "cpu1")).look().tap(OK).wait(COUNTDOWN)
    rig.tap(OK).look().tap(RIGHT, seat=1).look().tap(OK).look()
    assert rig.sights == ("table", "home")
    assert rig.tap(OK, seat=1).sights == ("table", "table")


def test_a_lesson_deals_nobody_in_under_a_name_that_changed_during_it(tmp_path):
    rig = party_of(tmp_path, "MUM", "DAD").menu("How to play", "Speed")
    take_the_name(rig, "MUM", seat=1)
    rng = Random(1)
    while not rig.wait(0.9).shows("You are ready!"):
        rig.tap(rng.choice((*range(5), RIGHT)))
    assert rig.look().tap(OK).sight(0) == "map"


def test_two_who_press_rematch_together_are_dealt_in(tmp_path):
    rig = play_a_match(party_of(tmp_path, "MUM", "DAD", settings={"first-to": 1}), winner=0)
    assert rig.wait(1).sights == ("trophy", "trophy")
    assert rig.both_ready().sights == ("table", "table")
