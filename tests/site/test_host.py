"""What the site shows, to one player and to two."""

import pytest

from firmware.hosts.site.views import WHOLE
from game.contest.seats import Seat
from game.play.referee import COUNTDOWN
from game.tables.moves import Play
from rig.box import Rig
from tests.site.virtual import Tab


@pytest.fixture
def tab(tmp_path):
    return Tab(tmp_path, {})


def test_it_opens_with_a_challenge_and_the_two_ways_to_play(tab):
    assert tab.views == [WHOLE]
    assert tab.labels()[:3] == ["First challenge", "Two players", "Play the computer"]


def test_alone_there_are_the_lesson_sprint_five_levels_and_the_rival(tab):
    assert {"How to play", "Sprint"} <= set(tab.labels())
    keys = [row["key"] for row in tab.choose("Play the computer").screens[WHOLE]["rows"]]
    assert keys == [*(f"cpu{level}" for level in range(1, 6)), "rival"]


def test_the_halves_stay_through_a_pause_and_go_at_home(tab):
    tab.choose("Two players").both_choose("Ready").wait(COUNTDOWN).choose("Pause", view=1)
    assert tab.views == [0, 1]
    assert tab.choose("Later", view=1).views == [WHOLE]
    assert tab.labels()[:3] == ["Resume", "Two players", "Play the computer"]


@pytest.mark.parametrize("view", [0, 1])
def test_either_half_has_menus_and_a_name_of_its_own_and_a_way_home(tab, view):
    tab.choose("Two players").choose("Your name", "New name", view=view)
    assert tab.screens[1 - view]["kind"] == "versus"
    tab.choose("Done", view=view, typed="Bo")
    assert tab.screens[1 - view]["names"][1] == "Bo"
    assert tab.choose("Game", "Spit", view=view).screens[1 - view]["game"] == "spit"
    assert tab.choose("Back", view=view).views == [WHOLE]
    assert tab.screens[WHOLE]["kind"] == "home"


@pytest.mark.parametrize("view", [0, 1])
def test_a_lesson_from_one_half_leads_back_to_the_game_for_two(tab, view):
    tab.choose("Two players").choose("How to play", view=view)
    assert (tab.views, tab.screens[view]["kind"]) == ([0, 1], "table")
    tab.choose("Leave", view=view).both_choose("Ready").wait(COUNTDOWN)
    assert [tab.screens[each]["kind"] for each in tab.views] == ["table", "table"]


@pytest.mark.parametrize("view", [0, 1])
def test_either_half_goes_on_from_a_match_to_a_rematch(tab, view):
    tab.choose("Two players").both_choose("Ready").play_out()
    while "Go on" not in tab.labels(view):
        tab.both_choose("Deal").play_out()
    assert tab.choose("Go on", view=view).views == [0, 1]
    tab.wait(1).choose("Rematch", view=view)
    assert tab.views == [0, 1]
    tab.choose("Ready", view=1 - view).wait(COUNTDOWN)
    assert [tab.screens[each]["kind"] for each in tab.views] == ["table", "table"]


@pytest.mark.parametrize("is_put_off", [False, True])
@pytest.mark.parametrize("seat", [0, 1])
def test_a_match_that_a_box_left_in_either_seat_has_the_whole_device(tmp_path, seat, is_put_off):
    players = ("Ann", Seat.parse("cpu1"))[:: -1 if seat else 1]
    rig = Rig(tmp_path / "box", game="speed", players=players).look()
    rig.tap(2, seat=seat).wait(COUNTDOWN + 1).pause(seat).store.close()
    tab = Tab(tmp_path, {"speedbox.db/000000": (tmp_path / "box/speedbox.db").read_bytes()})
    if is_put_off:
        tab.choose("Later", "Resume")
    assert (tab.views, tab.seats[WHOLE]) == ([WHOLE], seat)
    assert "Saved" in tab.choose("Resume").play_out().text()
    assert tab.context.standings.person(tab.context.standings.find("Ann")).hands == 1
    assert (tab.home().views, tab.seats[WHOLE]) == ([WHOLE], 0)


def test_back_goes_up_one_screen_and_stops_at_home(tab):
    assert tab.choose("Menu", "Settings").back().screens[WHOLE]["title"] == "Menu"
    assert tab.back().back().screens[WHOLE]["kind"] == "home"
    assert tab.choose("Two players").back().views == [WHOLE]


@pytest.mark.parametrize("way", [["Sprint", "Go"], ["Play the computer", "Computer 1", "Ready"]])
def test_back_pauses_a_game_and_never_resumes_it(tab, way):
    assert "Paused" in tab.choose(*way).wait(COUNTDOWN + 1).back().text()
    assert tab.back().wait(1).screens[WHOLE]["kind"] != "table"


def test_nothing_about_hardware_shows(tab):
    rows = [row["label"] for row in tab.choose("Menu", "Settings").screens[WHOLE]["rows"]]
    assert rows == ["⊕ Language", "Sound", "Backups", "Version"]


def test_a_half_that_is_out_of_sight_is_not_heard(tab):
    tab.wait(1).send(0, {"type": "choose", "action": "menu", "tag": tab.tags[WHOLE]})
    assert tab.screens[WHOLE]["kind"] == "home"


@pytest.mark.parametrize("first", [0, 1])
def test_a_race_goes_to_the_earlier_touch_though_it_arrives_second(tmp_path, first):
    for seed in range(100):
        tab = Tab(tmp_path, {}, seed=seed).choose("Two players").both_choose("Ready")
        tab.wait(COUNTDOWN + 0.5)
        plays = [tab.plays(seat) for seat in (0, 1)]
        if [len(each) for each in plays] == [1, 1] and plays[0][0].pile == plays[1][0].pile:
            break
    tab.tap(1 - first, plays[1 - first][0].slot, at=tab.now - 0.010)
    tab.tap(first, plays[first][0].slot, at=tab.now - 0.012)
    moves = [entry.move for entry in tab.hand.referee.entries if isinstance(entry.move, Play)]
    assert moves[0] == plays[first][0]


@pytest.mark.parametrize("age", [120, 3])
def test_a_stamp_that_cannot_be_believed_counts_as_now(tab, age):
    for action, kind in (("menu", "list"), ("back", "home")):
        choice = {"type": "choose", "action": action, "tag": tab.wait(1).tags[WHOLE]}
        assert tab.send(WHOLE, choice, at=tab.now - age).screens[WHOLE]["kind"] == kind


def test_a_link_opens_its_deal_and_the_deal_gives_its_link(tab):
    assert tab.call("open_deal", "042").screens[WHOLE]["deal"] == 42
    assert tab.choose("Share this deal").requests == [{"type": "share", "deal": 42, "sprint": ""}]


@pytest.mark.parametrize("number", ["", "0", "1000", "-1", "4.2", "<b>", "9" * 5000])
def test_a_link_to_no_deal_says_so(tab, number):
    assert "Deals go from 1 to 999" in tab.call("open_deal", number).text()
    assert tab.choose("OK").screens[WHOLE]["kind"] == "home"


def test_a_link_keeps_an_unfinished_match(tab, tmp_path):
    tab.choose("Two players").both_choose("Ready").wait(COUNTDOWN)
    again = Tab(tmp_path, tab.stored).call("open_deal", "7")
    assert "Resume" in again.choose("Back").labels()


def test_a_friend_joins_a_sprint(tab):
    tab.call("open_deal", "7").choose("Two players").both_choose("Go").wait(COUNTDOWN)
    assert [tab.screens[view]["kind"] for view in tab.views] == ["table", "table"]


@pytest.mark.parametrize("view", [0, 1])
def test_one_of_two_runners_can_run_alone(tab, view):
    tab.call("open_deal", "7").choose("Two players").choose("Go", "Alone", view=view)
    assert (tab.views, tab.seats[WHOLE]) == ([WHOLE], view)
    assert tab.wait(COUNTDOWN).screens[WHOLE]["kind"] == "table"


def test_a_party_is_named_on_the_whole_and_played_in_halves(tab):
    tab.choose("Menu", "Party", "Knock-out")
    for name in ("Ana", "Bo", "さくら"):
        tab.choose("New name").choose("Done", typed=name)
    assert tab.choose("Start").views == [0, 1]
    assert "Saved" in tab.both_choose("Ready").play_out().text()


def test_history_is_corrected_without_a_second_seat(tab):
    tab.choose("Two players").both_choose("Ready").play_out()
    tab.home().choose("Scores", "History").choose(".", "Don't count it")
    assert tab.views == [WHOLE]
    assert tab.site.store.saved.standings.scores("speed").hands == 0


def test_it_may_restart_only_between_matches_with_all_stored(tab, tmp_path):
    assert tab.report["mayRestart"]
    assert not tab.choose("Two players").both_choose("Ready").report["mayRestart"]
    assert not Tab(tmp_path, tab.stored).choose("Later").report["mayRestart"]
    assert not Tab(tmp_path, None).report["mayRestart"]
