"""Each seat has a place of its own, and only a game is shared."""

import pytest

from firmware.app.settings import GAME
from firmware.app.waiting import READY_FOR
from game.contest.seats import GUEST, Seat
from game.play.referee import COUNTDOWN
from game.tables.games import GAMES
from hal.events import Button
from rig.box import BACK, DOWN, LEFT, OK, RIGHT, Rig, case
from rig.people import FAMILY, seats

EITHER_SEAT = pytest.mark.parametrize("seat", [0, 1])
NAMES = "MUM", "KIM"
ONE_HAND = {"first-to": 1, "dead-end": "reshuffle"}


@pytest.fixture
def home(tmp_path):
    return Rig(tmp_path, settings=ONE_HAND, people=FAMILY, players=seats(*NAMES)).to_home()


@EITHER_SEAT
@pytest.mark.parametrize(
    "rows",
    [(), ("Rules",), ("Scores", "1. MUM"), ("Players", "Your name"), ("How to play", "Spit")],
)
def test_menus_and_lessons_leave_the_other_panel_as_it_was(home, seat, rows):
    before = home.frames
    after = home.menu(*rows, seat=seat).frames
    assert after[1 - seat] == before[1 - seat] and after[seat] != before[seat]


def test_two_people_work_the_same_menu_each_with_their_own_cursor(home):
    home.menu("Rules").menu("Rules", seat=1).tap(DOWN, DOWN, seat=1)
    assert [home.screen(seat).cursor for seat in (0, 1)] == [0, 2]
    assert home.go_home().sights == ("home", "list") and home.screen(1).cursor == 2


def test_leaving_a_lesson_does_not_end_the_other_seats(home):
    home.menu("How to play", "Speed").menu("How to play", "Spit", seat=1).look().tap(2).wait(0.8)
    assert home.tap(LEFT, seat=1).sights == ("lesson", "list") and home.prints("2/6")


def test_a_lesson_goes_on_beside_the_other_seats_match(home):
    home.menu("How to play", "Speed").solo("CPU 1", seat=1).start()
    assert home.tap(2).wait(0.8).prints("2/6") and home.sights == ("lesson", "table")


@EITHER_SEAT
def test_a_seat_enters_a_match_by_its_own_press(home, seat):
    other = 1 - seat
    assert home.tap(0, seat=seat).wait(READY_FOR / 2).sight(other) == "home"
    assert home.shows(f"{NAMES[seat]} is ready", other)
    assert home.shows(f"{NAMES[other]} vs {NAMES[seat]}", other)
    assert home.tap(0, seat=other).sights == ("table", "table")


def test_someone_in_a_menu_is_told_and_stays_there(home):
    assert home.menu("Rules", seat=1).tap(0).sights == ("ready", "list")
    assert home.news(1) == "MUM wants to play"
    assert home.go_home(1).tap(0, seat=1).sights == ("table", "table")


def at_ready(rig):
    return rig.tap(0, RIGHT, BACK).tap(0, RIGHT, BACK, seat=1)


def in_a_pause(rig):
    return rig.start().pause()


def at_the_result(rig):
    return rig.start().win(0).to_the_figures()


@EITHER_SEAT
@pytest.mark.parametrize(
    ("reach", "way_out"), [(at_ready, LEFT), (in_a_pause, RIGHT), (at_the_result, LEFT)]
)
def test_a_seat_leaves_by_its_own_press_and_the_other_stays(home, seat, reach, way_out):
    stays_on = reach(home).look().sight(1 - seat)
    assert home.tap(way_out, seat=seat).sight(seat) == "home"
    assert home.sight(1 - seat) == stays_on != "home"
    assert reach is at_the_result or home.shows(f"{NAMES[seat]} left", 1 - seat)


def test_quitting_is_said_to_the_other_seat_with_a_name(home):
    assert in_a_pause(home).tap(LEFT).shows("MUM asks to quit", 1)
    assert home.agree().news(1) == "MUM left. The match is over."


def test_a_winner_has_the_trophy_without_the_loser(home):
    assert at_the_result(home).tap(0).sights == ("trophy", "result")
    assert home.wait(1).tap(LEFT).sights == ("home", "result")


@pytest.mark.parametrize("gap", [0, 0.2, 10])
def test_a_rematch_takes_one_press_from_each_however_far_apart(home, gap):
    at_the_result(home).both_ready().wait(1.1)
    for seat in (0, 1):
        home.bench.tap(seat, Button.ROW1, home.now + 0.01 + seat * gap)
    assert gap < 1 or home.wait(gap - 1).shows("MUM wants to play", 1)
    assert home.wait(2).sights == ("table", "table")


def test_a_ready_that_lapses_says_so(home):
    assert home.tap(0).wait(READY_FOR).shows("No answer from KIM")


@pytest.mark.parametrize(
    ("change", "news"),
    [
        (("Your name", "DAD"), "MUM changed their name"),
        (("Your name", "KIM"), "MUM took the name KIM, and you have theirs"),
        (("Game",), "MUM chose Spit"),
        (("Rules", "Jokers"), "MUM changed the rules"),
        (("Help", "Your help"), "MUM changed the help"),
    ],
)
def test_a_change_to_the_match_is_said_and_takes_back_the_others_ready(home, change, news):
    assert home.tap(0, RIGHT).tap(0, seat=1).shows("Waiting...", 1)
    assert home.choose(*change).news(1).startswith(news)
    while home.sight(0) == "list":
        home.tap(BACK)
    assert home.look().tap(0).sights == ("ready", "ready")
    assert home.tap(0, seat=1).sights == ("table", "table")


def test_a_swap_and_then_another_name_deal_nobody_in_unseen(home):
    home.tap(0, RIGHT).tap(0, seat=1).choose("Your name", "KIM")
    home.tap(RIGHT).choose("Your name", "DAD").tap(0)
    assert home.sights == ("ready", "ready") and list(map(str, home.screen(1).names)) == [
        "MUM",
        "DAD",
    ]


def test_a_press_that_was_meant_for_another_opponent_does_not_deal(home):
    home.tap(0, RIGHT).choose("Your name").point_at("DAD")
    home.tap(OK, 0, then=0.1).tap(0, seat=1)
    assert home.sights == ("ready", "home") and home.shows("KIM vs DAD", 1)


def test_someone_about_to_play_the_computer_is_asked_and_can_say_no(home):
    assert home.solo("CPU 2").look().tap(0, seat=1).shows("KIM wants to play")
    assert home.look().tap(LEFT).news(1) == "MUM said: not now"
    assert home.tap(0).match.seats == (Seat("MUM"), Seat.parse("cpu2"))
    assert home.sights == ("table", "ready")


def test_a_hand_against_the_computer_is_not_interrupted(home):
    home.solo("CPU 1").start().tap(0, seat=1)
    assert home.sights == ("table", "ready") and home.news() == "KIM wants to play"


@pytest.mark.parametrize("opponent", ["human", "cpu2"])
@pytest.mark.parametrize("gap", [0, 0.0001, 0.02, 0.05])
def test_two_presses_at_once_deal_for_two_whoever_played_last(tmp_path, opponent, gap):
    rig = Rig(tmp_path, settings={"opponent": opponent}).to_home()
    for seat in (0, 1):
        rig.bench.tap(seat, Button.ROW1, rig.now + 0.01 + seat * gap)
    assert rig.wait(COUNTDOWN).sights == ("table", "table") and rig.match.seats == (GUEST, GUEST)


@EITHER_SEAT
def test_the_empty_seat_shows_who_beat_the_computer(home, seat):
    home.solo("CPU 1", seat=seat).start()
    assert home.shows(f"{NAMES[seat]} is playing CPU 1", 1 - seat)
    assert home.finish_hand([seat]).prints(f"{NAMES[seat]} beat CPU 1", 1 - seat)
    assert not home.shows("You lose", 1 - seat)


@pytest.mark.parametrize("game", GAMES)
def test_a_newcomer_is_one_press_from_the_lesson_until_they_have_seen_it(tmp_path, game):
    rig = Rig(tmp_path, settings={"game": game}).to_home()
    assert rig.prints("New? Press ▶") and rig.tap(RIGHT).sight(0) == "lesson"
    rig = Rig(tmp_path).to_home()
    assert not rig.shows("New?") and rig.tap(RIGHT).sight(0) == "map"
    assert rig.shows("New?", 1)  # the other seat has yet to see it


@pytest.mark.parametrize(
    ("game", "is_offered"),
    [("speed", False), ("speed-classic", False), ("spit", True), ("spit-rounds", True)],
)
def test_someone_who_has_played_speed_is_offered_each_other_lesson(tmp_path, game, is_offered):
    record = case("speed-out")
    Rig(tmp_path, None, ONE_HAND, game="speed", deck=record, players=seats(*NAMES)).start().win(0)
    rig = Rig(tmp_path, settings={"game": game}).to_home()
    assert [rig.shows("New?", seat) for seat in (0, 1)] == [is_offered, is_offered]
    assert rig.tap(0).shows("for a lesson") == is_offered
    assert (rig.tap(RIGHT, seat=1).sight(1) == "lesson") == is_offered
    assert rig.settings[GAME] == game


def test_the_offer_of_a_lesson_follows_the_person(home):
    home.menu("Game").go_home().tap(RIGHT).go_home()
    home.menu("Players", "Your name", "KIM")
    assert home.shows("New?") and not home.shows("New?", 1)
