"""What somebody is told when they come back to their page."""

import pytest

from firmware.app.inbox import NEWS_FOR
from rig.web.virtual import VirtualHost

RESTARTED = "Speedbox was restarted. Nothing was lost."


@pytest.fixture
def host(tmp_path):
    return VirtualHost(tmp_path, game=None, players=("Ann", "Bo"))


@pytest.fixture
def pages(host):
    return host.go_on(host.join(0), host.join(1))


@pytest.mark.parametrize("reloads", [False, True])
def test_the_other_player_has_quit(host, pages, reloads):
    gone, other = pages
    gone.hang_up() if reloads else gone.hide()
    host.wait(1)
    host.pick(other, "Quit", "Yes")
    host.wait(600)
    back = host.join(0, id="b") if reloads else gone
    back.hide(False)
    host.wait(1)
    assert back.shows("Bo left. The match is over.") and not other.news
    host.pick(back, "OK")
    assert back.kind == "home"


def test_the_other_player_has_put_the_match_aside(host, pages):
    hand = pages[0].hand
    pages[0].hang_up()
    host.wait(1)
    host.pick(pages[1], "Later")
    back = host.join(0)
    assert back.shows("Bo left") and pages[1].labels[0] == "Resume"
    assert host.go_on(back, pages[1])[0].hand == hand


def test_a_reload_says_who_left_and_who_is_back(host, pages):
    ann, bo = pages
    bo.hang_up()
    host.wait(1)
    assert ann.shows("Bo is away")
    bo = host.join(1, id="b")
    assert ann.shows("Bo is back") and not ann.shows("away") and bo.shows("You are back")


def test_a_match_that_was_over_is_not_said_to_have_been_ended(tmp_path):
    host = VirtualHost(tmp_path, settings={"first-to": 1})
    gone, other = host.go_on(host.join(0), host.join(1))
    host.finish(gone, other)
    gone.hang_up()
    host.pick(other, "Home")
    back = host.join(0)
    assert back.kind == "result" and not back.news


def test_after_a_restart_each_seat_is_told_and_has_its_own_hand(host, pages, tmp_path):
    host.play(pages[0])
    hands = [page.hand for page in pages]
    host.stop()
    again = VirtualHost(tmp_path, game=None)
    back = again.join(1, returning=True), again.join(0, returning=True)
    assert [page.news for page in back] == [[RESTARTED]] * 2
    assert [page.hand for page in again.go_on(*back)] == hands[::-1]


def test_the_notice_of_a_restart_goes_by_itself_in_a_knock_out(host, tmp_path):
    page = host.join(0)
    host.pick(page, "Menu", "Party", "Knock-out", "New name")
    host.type_name(page, "Cy")
    host.pick(page, "Start")
    host.stop()
    again = VirtualHost(tmp_path, game=None)
    back = again.join(0, returning=True)
    assert back.shows("Knock-out") and back.heard["screen"]["news"] == RESTARTED
    again.wait(NEWS_FOR)
    assert not back.heard["screen"]["news"]


def test_a_first_visit_has_no_news(host):
    assert not host.join(0).news
