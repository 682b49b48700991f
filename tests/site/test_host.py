"""What the site shows, to one player and to two."""

import pytest

from firmware.hosts.site.views import WHOLE
from game.play.referee import COUNTDOWN
from game.tables.moves import Play
from tests.site.virtual import Tab


@pytest.fixture
def tab(tmp_path):
    return Tab(tmp_path, {})


def test_it_opens_with_the_two_ways_to_play(tab):
    assert tab.views == [WHOLE]
    assert tab.labels()[:2] == ["Play the computer", "Two players"]


def test_alone_there_are_the_lesson_sprint_five_levels_and_the_rival(tab):
    keys = [row["key"] for row in tab.choose("Play the computer").screens[WHOLE]["rows"]]
    assert {"learn", "Sprint", "rival", *(f"cpu{level}" for level in range(1, 6))} <= set(keys)


def test_the_halves_stay_through_a_pause_and_go_at_the_title(tab):
    tab.choose("Two players").both_choose("Ready").wait(COUNTDOWN).choose("Pause", view=1)
    assert tab.choose("Later", view=1).views == [0, 1]
    assert tab.choose("Yes", view=1).views == [WHOLE]
    assert tab.labels()[:3] == ["Resume", "Play the computer", "Two players"]


def test_the_far_half_can_ask_for_the_computer(tab):
    tab.choose("Two players").choose("Ready", "Play the computer", view=1)
    assert tab.views == [WHOLE]
    assert "Sprint" in tab.labels()


def test_a_lone_player_in_the_far_seat_has_the_whole_device(tab):
    tab.choose("Two players").choose("Name and options", "Against", view=1)
    assert (tab.views, tab.seats[WHOLE]) == ([WHOLE], 1)
    assert "Saved" in tab.choose("Back", "Ready").play_out().text()


def test_a_half_that_is_out_of_sight_is_not_heard(tab):
    tab.wait(1).send(0, {"type": "choose", "action": "menu", "tag": tab.tags[WHOLE]})
    assert tab.screens[WHOLE]["kind"] == "title"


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


def test_a_link_opens_its_deal_and_the_deal_gives_its_link(tab):
    assert tab.call("open_deal", "042").screens[WHOLE]["deal"] == 42
    assert tab.choose("Share this deal").requests == [{"type": "share", "deal": 42}]


@pytest.mark.parametrize("number", ["", "0", "1000", "-1", "4.2", "<b>", "9" * 5000])
def test_a_link_to_no_deal_says_so(tab, number):
    assert "Deals go from 1 to 999" in tab.call("open_deal", number).text()
    assert tab.choose("OK").screens[WHOLE]["kind"] == "title"


def test_a_link_keeps_an_unfinished_match(tab, tmp_path):
    tab.choose("Two players").both_choose("Ready").wait(COUNTDOWN)
    again = Tab(tmp_path, tab.stored).call("open_deal", "7")
    assert "Resume" in again.choose("Back").labels()


def test_a_friend_joins_a_sprint(tab):
    tab.call("open_deal", "7").choose("Two players").both_choose("Go").wait(COUNTDOWN)
    assert [tab.screens[view]["kind"] for view in tab.views] == ["table", "table"]


def test_the_titles_language_is_both_halves(tmp_path):
    tab = Tab(tmp_path, {}, "en").choose("Language", "Deutsch")
    tab.wait(1).send(WHOLE, {"type": "choose", "action": "friend", "tag": tab.tags[WHOLE]})
    assert tab.languages == {WHOLE: "de", 0: "de", 1: "de"}
    assert Tab(tmp_path, {}, "ja").languages == {WHOLE: "ja"}


def test_a_party_is_named_on_the_whole_and_played_in_halves(tab):
    tab.choose("Menu", "Party", "Knock-out")
    for name in ("Ana", "Bo", "さくら"):
        tab.choose("New name").choose("Done", typed=name)
    assert tab.choose("Start").views == [0, 1]
    assert "Saved" in tab.both_choose("Ready").play_out().text()


def test_history_is_corrected_without_a_second_seat(tab):
    tab.choose("Two players").both_choose("Ready").play_out()
    tab.site.app.put_aside()
    tab.call("advance").choose("Menu", "History").choose(".", "Strike")
    assert tab.views == [WHOLE]
    assert tab.site.store.saved.standings.scores("speed").hands == 0


def test_it_may_restart_only_between_matches_with_all_stored(tab, tmp_path):
    assert tab.report["mayRestart"]
    assert not tab.choose("Two players").both_choose("Ready").report["mayRestart"]
    assert not Tab(tmp_path, tab.stored).choose("Later").report["mayRestart"]
    assert not Tab(tmp_path, None).report["mayRestart"]
