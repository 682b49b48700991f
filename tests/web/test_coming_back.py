"""What somebody is told when they come back to their page."""

import pytest

from rig.web.virtual import VirtualHost


@pytest.fixture
def host(tmp_path):
    return VirtualHost(tmp_path)


@pytest.fixture
def pages(host):
    return host.go_on(host.join(0), host.join(1))


def news(page):
    return [said["text"] for said in page.all_of("news")]


@pytest.mark.parametrize("reloads", [False, True])
def test_the_other_player_has_quit(host, pages, reloads):
    gone, other = pages
    gone.hang_up() if reloads else gone.hide()
    host.wait(1)
    host.pick(other, "Quit", "Yes")
    back = host.join(0, id="b") if reloads else gone
    back.hide(False)
    host.wait(1)
    assert back.screen["kind"] == "title" and not news(other)
    assert news(back) == ["The other player ended the match while you were away."]
    assert not news(host.join(0, id="c"))


def test_the_other_player_has_put_the_match_aside(host, pages):
    pages[0].hang_up()
    host.wait(1)
    host.pick(pages[1], "Quit", "Later")
    assert news(host.join(0)) == ["The match was put aside while you were away. You can resume it."]


def test_the_other_player_has_played_alone(tmp_path):
    host = VirtualHost(tmp_path, settings={"opponent": "cpu5"}, game=None)
    host.join(0).hang_up()
    host.finish(*host.go_on(host.join(1)))
    assert news(host.join(0)) == ["1 game was played without you."]


def test_a_match_that_was_over_is_not_said_to_have_been_ended(tmp_path):
    host = VirtualHost(tmp_path, settings={"first-to": 1})
    pages = host.go_on(host.join(0), host.join(1))
    host.finish(*pages)
    pages[0].hang_up()
    while host.sees != "home":
        pages[1].key("escape")
        host.wait(1)
        assert host.clock.now() < 600
    assert not news(host.join(0))


def test_after_a_restart_each_seat_is_told_and_has_its_own_hand(host, pages, tmp_path):
    host.play(pages[0])
    hands = [page.hand for page in pages]
    host.stop()
    again = VirtualHost(tmp_path, game=None)
    back = again.join(1, returning=True), again.join(0, returning=True)
    assert [news(page) for page in back] == [["Speedbox was restarted. Your match was kept."]] * 2
    assert [page.hand for page in again.go_on(*back)] == hands[::-1]


def test_a_first_visit_has_no_news(host):
    assert not news(host.join(0))
