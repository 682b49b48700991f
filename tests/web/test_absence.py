"""What becomes of a hand while a page is away."""

import pytest

from game.play.referee import COUNTDOWN
from rig.web.virtual import A_LOOK, VirtualHost


@pytest.fixture
def host(tmp_path):
    return VirtualHost(tmp_path, game=None)


def hide(host, page, hidden=True):
    page.hide(hidden)
    host.wait(A_LOOK)


@pytest.mark.parametrize("seat", [0, 1])
def test_a_page_that_is_away_holds_the_hand_until_it_is_back_and_both_are_ready(host, seat):
    gone, other = host.go_on(host.join(seat), host.join(1 - seat))
    hand = other.hand
    hide(host, gone)
    host.pick(other, "Resume")
    host.wait(20)
    assert other.shows("Paused")
    hide(host, gone, False)
    host.pick(gone, "Resume")
    host.wait(COUNTDOWN)
    assert other.hand == hand


def test_nobody_is_dealt_in_after_their_page_has_gone(host):
    gone, other = host.join(0), host.join(1)
    host.pick(gone, "Play a friend")
    hide(host, gone)
    other.choose("friend")
    host.wait(COUNTDOWN)
    assert other.kind == "versus" and other.shows("Player 1 is away")


@pytest.mark.parametrize("seat", [0, 1])
def test_alone_only_the_persons_own_page_pauses_the_hand(host, seat):
    player, other = host.join(seat), host.join(1 - seat)
    host.play_the_computer(player)
    hide(host, other)
    assert host.sees == "table"
    hide(host, player)
    assert host.sees == "pause"
    hide(host, player, False)
    host.pick(player, "Resume")
    assert host.sees == "table"
