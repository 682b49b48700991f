"""What the app itself does differently when its seats are pages."""

import pytest

from game.play.referee import COUNTDOWN
from hal.events import PageEvent
from rig.box import LEFT, Rig
from rig.web.virtual import VirtualHost


@pytest.mark.parametrize("remote", [False, True])
def test_a_page_is_offered_no_reset_and_no_shutdown(tmp_path, remote):
    service = Rig(tmp_path, remote=remote).to_home().tap(LEFT).choose("Service")
    names = {str(row.label) for row in service.screen().rows}
    assert "Button test" in names
    assert names.isdisjoint({"Reset scores", "Shut down"}) == remote


def test_a_correction_counts_only_once_the_other_page_agrees(tmp_path):
    host = VirtualHost(tmp_path, settings={"first-to": 1})
    host.finish(*host.go_on(host.join(0), host.join(1)))
    host.stop()
    host = VirtualHost(tmp_path, game=None)
    asker, other = host.join(0), host.join(1)
    host.pick(asker, "Menu", "History", "Seat", "Strike it out")
    hand = host.store.saved.recent[0].id
    asker.choose("yes")
    host.wait(1)
    assert not host.store.saved.standings.notes.is_struck(hand)
    host.pick(other, "Yes")
    assert host.store.saved.standings.notes.is_struck(hand)


def page(rig, seat, away):
    rig.bench.board.post(PageEvent(seat, away))
    return rig.look()


def alone(state, seat):
    rig = Rig(state, settings={"opponent": "cpu1"}, remote=True).to_home()
    while rig.sees != "table":
        rig.tap(2, seat=seat).look()
    return rig.wait(COUNTDOWN)


@pytest.mark.parametrize("seat", [0, 1])
def test_a_page_that_is_away_holds_the_hand_until_it_is_back_and_both_are_ready(tmp_path, seat):
    rig = Rig(tmp_path, game="speed", remote=True).start()
    before = rig.table(1 - seat)
    assert page(rig, seat, away=True).shows("Other player is away", 1 - seat)
    assert rig.both_ready().wait(20).hand.paused
    assert page(rig, seat, away=False).shows("The page is back", 1 - seat)
    assert rig.tap(2, seat=seat).hand.paused
    assert rig.start().table(1 - seat) == before


def test_a_page_that_left_before_the_deal_pauses_the_hand_at_once(tmp_path):
    rig = page(Rig(tmp_path, game="speed", remote=True).tap(2, seat=1), 1, away=True)
    assert rig.tap(2).shows("Other player is away")


@pytest.mark.parametrize("seat", [0, 1])
def test_alone_only_the_persons_own_page_pauses_the_hand(tmp_path, seat):
    rig = alone(tmp_path, seat)
    assert not page(rig, 1 - seat, away=True).hand.paused
    assert page(rig, seat, away=True).hand.paused
    assert not page(rig, seat, away=False).tap(2, seat=seat).hand.paused


@pytest.mark.parametrize("seat", [0, 1])
def test_the_computers_panel_shows_no_hand(tmp_path, seat):
    rig = alone(tmp_path, seat)
    assert all(rig.table(seat).slots) and not any(rig.table(1 - seat).slots)
