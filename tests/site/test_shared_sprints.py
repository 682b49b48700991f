"""Today's deal on the site, and sprints that go from one browser to another in a link."""

import pytest

from firmware.hosts.site.views import WHOLE
from game.play.referee import COUNTDOWN
from game.sprint.daily import deal_of
from game.sprint.shared import SharedSprint, format_shared, parse_shared
from hal.events import Button
from rig.sprinting import steady_run
from tests.site.virtual import Tab

KIM = format_shared(SharedSprint("Kim", steady_run(42)))


@pytest.fixture
def tab(tmp_path):
    return Tab(tmp_path, {})


def test_home_offers_todays_deal_and_then_its_best_and_the_days(tab):
    assert tab.choose("Today's deal").screens[WHOLE]["deal"] == deal_of(tab.context.today)
    time = tab.run().screens[WHOLE]["title"]
    assert f"Today's deal\n{time}\n1 day" in tab.home().reload().labels()


def test_a_friend_races_the_run_and_sends_their_own_back(tab, tmp_path):
    tab.choose("Your name", "New name").choose("Done", typed="<b>{Zoë}").home()
    time = tab.sprint(pace=0.5).screens[WHOLE]["title"]
    link = tab.choose("Share your time").requests[-1]["sprint"]

    friend = Tab(tmp_path, {}).call("open_sprint", link)
    assert friend.screens[WHOLE]["challenge"] == f"<b>{{Zoë}} took {time}. Can you beat it?"
    ghost = friend.choose("Go").wait(COUNTDOWN).screens[WHOLE]["run"]["ghost"]
    assert ghost["name"] == "<b>{Zoë}"
    assert friend.finish_sprint().screens[WHOLE]["headline"] == "You win"
    back = parse_shared(friend.choose("Send your time back").requests[-1]["sprint"])
    assert back.run.deal == 7 and back.run.ghost.time < parse_shared(link).run.ghost.time

    standings = friend.reload().context.standings
    assert standings.totals.sprints == 1 and not standings.find("<b>{Zoë}")
    assert standings.person(friend.context.owner).sprint.bests == [back.run.ghost]
    assert "Your friend took" in tab.call("open_sprint", format_shared(back)).text()


@pytest.mark.parametrize(("way", "link"), [("open_deal", "42"), ("open_sprint", KIM)])
def test_someone_who_comes_by_a_link_is_told_the_rule_and_offered_the_lesson(tab, way, link):
    assert "one higher or one lower" in tab.call(way, link).screens[WHOLE]["about"]
    assert tab.choose("How to play").screens[WHOLE]["lesson"]
    assert tab.choose("Leave").screens[WHOLE]["deal"] == 42


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("", "missing or wrong"),
        (KIM[:-1], "missing or wrong"),
        (KIM.replace("1-42-", "1-43-"), "breaks the rules"),
        ("2" + KIM[1:], "newer Speedbox"),
        (KIM * 1000, "too long"),
    ],
    ids=["empty", "cut", "forged", "newer", "oversized"],
)
def test_a_bad_link_is_refused_in_words(tab, link, words):
    assert words in tab.call("open_sprint", link).text()
    assert tab.choose("OK").screens[WHOLE]["kind"] == "home"


def test_a_card_can_be_dragged_to_its_pile_in_a_review(tab):
    tab.call("open_deal", "42").choose("Go").wait(6).finish_sprint().choose("Review", "Slow play")
    for onto, is_played in ((0, False), (Button.RIGHT, True)):
        drag = {"type": "press", "button": 3, "down": True, "onto": onto}
        piles = tab.wait(0.6).send(WHOLE, drag).screens[WHOLE]["piles"]
        assert [pile["card"]["rank"] for pile in piles] == ["9", "10" if is_played else "9"]
