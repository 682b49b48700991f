"""One phone plays by itself, and the other is at home."""

import pytest

from hal.events import Button
from rig.web.virtual import A_LOOK, VirtualHost


@pytest.fixture
def host(tmp_path):
    return VirtualHost(tmp_path, game=None, players=("Ann", "Bo"))


def test_a_late_friend_is_told_who_is_playing_and_can_ask_to_play(host):
    ann = host.play_the_computer(host.join(0))
    bo = host.join(1)
    assert (bo.kind, bo.screen["news"]) == ("home", "Ann is playing Computer 1")
    host.pick(bo, "Ask to play")
    assert (ann.kind, ann.news) == ("table", ["Bo wants to play"])
    assert bo.shows("Waiting for Ann")
    host.finish(ann)
    assert not any("You lose" in message for message in bo.wire)


@pytest.mark.parametrize("answer", ["Ready", "Not now"])
def test_asking_to_play_is_a_question_and_starts_nothing(host, answer):
    ann, bo = host.join(0), host.join(1)
    host.pick(ann, "Play the computer", "Computer 1")
    host.pick(bo, "Ask to play")
    assert ann.screen["title"] == "Bo wants to play" and ann.shows("Ann vs Bo")
    host.pick(ann, answer)
    if answer == "Ready":
        assert [ann.kind, bo.kind] == ["table", "table"]
    else:
        assert ann.screen["names"] == ["Ann", "Computer 1"] and bo.news == ["Ann said: not now"]


@pytest.mark.parametrize("seat", [0, 1])
def test_a_far_page_at_home_neither_slows_nor_pauses_the_player(host, seat):
    player, other = host.join(seat), host.join(1 - seat, round_trip=0.15)
    host.play_the_computer(player)
    other.key("pause")
    other.say(*(f'{{"type":"press","button":{button},"down":true}}' for button in (5, 6)))
    host.wait(3)
    assert player.status["delays"] == [0, 0]
    other.hang_up()
    host.wait(1)
    assert player.kind == "table"
    player.key("pause")
    host.wait(0.3)
    assert player.shows("Paused")


@pytest.mark.parametrize("seat", [0, 1])
def test_no_press_of_the_other_phone_ends_a_paused_match(host, seat):
    player, other = host.join(seat), host.join(1 - seat)
    host.pick(host.play_the_computer(player), "Pause")
    saved = host.store.saved.checkpoint
    for button in Button:
        for press in (button, button, Button.ROW3):  # twice, and then Yes
            other.tap(press)
            host.wait(A_LOOK)
    assert saved and host.store.saved.checkpoint == saved


def test_the_match_of_a_player_who_has_gone_is_ended_only_after_a_question(host):
    ann, bo = host.join(0), host.join(1)
    hand = host.play_the_computer(ann).hand
    ann.hang_up()
    host.wait(1)
    assert bo.shows("Ann is away")
    host.pick(bo, "Play the computer", "Computer 1", "Ready")
    assert bo.shows("Another match is unfinished")
    host.pick(bo, "No", "Back")
    assert host.go_on(host.join(0))[0].hand == hand
