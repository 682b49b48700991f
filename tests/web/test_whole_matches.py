"""Games played by touch against the real command. `make test-browsers` adds the long ones."""

import os
import re
import time
from contextlib import ExitStack, contextmanager

import pytest

from firmware.app.guard import DEAF_FOR
from firmware.storage.store import Store
from game.play.view import Phase
from game.tables.games import GAMES
from rig.box import Rig
from rig.web.browser import DEVICES, chromium, needs_chromium
from rig.web.host import serving, until
from rig.web.player import Player, Touchscreen

pytestmark = needs_chromium
long = pytest.mark.skipif("ALL_BROWSERS" not in os.environ, reason="run by `make test-browsers`")

HAND_OVER, MATCH_OVER = "Saved", "Rematch"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@contextmanager
def seated(browser, link, device="phone"):
    errors = []
    with browser.new_context(**DEVICES[device] | {"device_scale_factor": 1}) as context:
        page = context.new_page()
        page.on("pageerror", errors.append)
        page.goto(link)
        yield Player(Touchscreen(page))
    assert errors == []


@contextmanager
def two_seated(browser, state, *flags, **options):
    with serving(state, "--seed", "1", *flags, **options) as links, ExitStack() as stack:
        devices = zip(links, ("small phone", "phone on its side"), strict=True)
        yield [stack.enter_context(seated(browser, *each)) for each in devices]


def play(players, words, patience=120):
    """Until all see these words. The first is the quicker, or Spit Rounds might never end."""
    onward = "(Ready|Deal|Go on)$" if words == MATCH_OVER else "(Ready|Resume)$"

    def take_turns():
        for player in (players[0], *players):
            player.play() if player.look().piles else player.choose(onward)
            time.sleep(0.06)

    until(lambda: all(player.sees(words) for player in players), take_turns, patience)


def standings(state):
    store = Store(state, threaded=False)
    store.close()
    return store.saved.standings


@pytest.mark.parametrize("game", ["speed", "speed-classic", "spit"])
def test_the_end_of_a_hand_is_played_by_touch_and_counts(browser, tmp_path, game):
    whole, rig = (Rig(state, game=game).start() for state in (tmp_path / "whole", tmp_path))
    moves = len(whole.finish_hand().hand.referee.entries)
    rig.play_until(lambda: len(rig.hand.referee.entries) >= moves - 4).pause().store.close()
    with two_seated(browser, tmp_path) as players:
        play(players, HAND_OVER)
    assert standings(tmp_path).scores(game).hands == 1


def test_a_round_ends_in_a_slap_on_the_smaller_pile(browser, tmp_path):
    rig = Rig(tmp_path, game="spit-rounds").start()
    rig.play_until(lambda: rig.hand.referee.phase is Phase.SLAP).pause().store.close()
    with two_seated(browser, tmp_path) as players:
        play(players, "You take")
        mine, theirs = (
            [int(pile.name.split()[2]) for pile in player.piles if pile.about == "Yours"]
            for player in players
        )
        assert any(player.slaps for player in players)
        assert len(mine) == len(theirs) == 1
        assert mine != theirs


@long
@pytest.mark.parametrize("game", GAMES)
def test_a_whole_match(browser, tmp_path, game):
    first_to = 1 if game == "spit-rounds" else 3
    settings = {"first-to": first_to, "jokers": "on" if game == "speed-classic" else "off"}
    with two_seated(browser, tmp_path, "--game", game, settings=settings) as players:
        play(players, MATCH_OVER, patience=1200)
        assert sorted("You win" in player.text for player in players) == [False, True]
        assert sum(player.doubles for player in players)
    assert standings(tmp_path).scores(game).hands >= first_to


@long
def test_a_sprint(browser, tmp_path):
    with serving(tmp_path, "--seed", "1") as links, seated(browser, links[0]) as player:
        for name in ("Sprint", "Go"):
            until(lambda name=name: player.choose(name))
        play([player], "Retry")


@long
def test_spits_lesson(browser, tmp_path):
    steps = [
        ["8 of hearts"],
        ["9 of clubs"],
        ["Jack of diamonds"],
        ["Empty slot|10 of clubs"],
        ["Right pile", "6 of diamonds"],
        ["7 of hearts", "8 of clubs", "9 of diamonds"],
    ]
    with (
        serving(tmp_path, settings={"game": "spit"}) as links,
        seated(browser, links[0]) as player,
    ):
        until(lambda: player.choose("How to play"))
        for number, touches in enumerate(steps, 1):
            until(lambda number=number: player.sees(f"Step {number} of"))
            time.sleep(DEAF_FOR)
            for names in touches:
                player.tap(*(each for each in player.controls if re.match(names, each.name)))
        until(lambda: player.sees("You are ready"))


@long
@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_a_hand_in_another_browser(tmp_path, engine):
    from tests.web import other_browsers

    flags = "--seed", "1", "--game", "speed", "--players", "guest,cpu1"
    with serving(tmp_path, *flags) as links, getattr(other_browsers, engine)() as window:
        play([Player(window.open(links[0]))], HAND_OVER, patience=300)
        assert window.errors == []
    assert standings(tmp_path).scores("speed").hands == 1
