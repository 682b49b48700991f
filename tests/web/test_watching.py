"""A page in the seat of somebody's computer opponent, or beside a lone runner."""

import pytest

from firmware.hosts.backup_jobs import QUIET_FOR
from firmware.hosts.pages import ABANDONED_AFTER
from hal.events import Button
from rig.web.virtual import A_LOOK, VirtualHost

ACTIONS = "pause", "quit", "yes", "back", "later", "discard", "fresh", "leave", "put_aside"


def against_the_computer(state, seat=0):
    host = VirtualHost(state, settings={"opponent": "cpu1"}, game=None)
    player, watcher = host.join(seat), host.join(1 - seat, round_trip=0.15)
    host.go_on(player)
    return host, player, watcher


def try_everything(host, watcher):
    """Each twice, and followed by Yes."""
    keys = "escape", "enter", "pause", "left"
    tries = [(watcher.tap, Button), (watcher.key, keys), (watcher.choose, ACTIONS)]
    for do, options in tries:
        for option in options:
            for step in (lambda: do(option), lambda: do(option), lambda: watcher.tap(2)):  # noqa: B023
                step()
                host.wait(A_LOOK)


def changes_nothing(host, player, watcher):
    host.wait(QUIET_FOR + 1)  # past the automatic backup
    player.wire.clear()
    saved = host.store.saved
    try_everything(host, watcher)
    assert watcher.heard["screen"]["watching"] and not watcher.actions and not watcher.goodbye
    assert not player.heard["screen"]["watching"]
    return not player.all_of("screen") + player.all_of("tune") and host.store.saved == saved


@pytest.mark.parametrize("seat", [0, 1])
def test_a_far_watcher_neither_slows_nor_pauses_the_player(tmp_path, seat):
    host, player, watcher = against_the_computer(tmp_path, seat)
    watcher.key("pause")
    watcher.say(*(f'{{"type":"press","button":{button},"down":true}}' for button in (5, 6)))
    host.wait(3)
    watcher.hang_up()
    host.wait(1)
    assert player.status["delays"] == [0, 0] and host.sees == "table"
    player.key("pause")
    host.wait(0.3)
    assert host.sees == "pause"


@pytest.mark.parametrize("seat", [0, 1])
def test_a_watcher_changes_nothing_in_a_pause(tmp_path, seat):
    host, player, watcher = against_the_computer(tmp_path, seat)
    player.choose("pause")
    assert changes_nothing(host, player, watcher)


def test_a_watcher_changes_nothing_on_a_sprints_result(tmp_path):
    host = VirtualHost(tmp_path, game=None)
    player, watcher = host.join(0), host.join(1)
    host.pick(player, "Play the computer", "Sprint", "Go")
    while host.sees != "result":
        host.play(player)
    host.wait(10)
    assert changes_nothing(host, player, watcher)


def test_a_watcher_cannot_discard_an_unfinished_match(tmp_path):
    against_the_computer(tmp_path)[0].stop()
    host = VirtualHost(tmp_path, game=None)
    assert changes_nothing(host, host.join(0), host.join(1))


def test_once_the_player_is_long_gone_a_watcher_can_reach_the_title_and_lose_nothing(tmp_path):
    host, player, watcher = against_the_computer(tmp_path)
    host.play(player)
    hand = player.hand
    player.hang_up()
    host.wait(ABANDONED_AFTER - 2)
    watcher.choose("put_aside")
    host.wait(1)
    assert host.sees == "pause" and not watcher.actions
    host.wait(2)
    host.pick(watcher, "Back to the title")
    assert host.sees == "home" and "menu" in watcher.actions
    back = host.join(0)
    assert "put aside" in back.heard["news"]["text"]
    assert host.go_on(back)[0].hand == hand
