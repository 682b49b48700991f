"""Whole hands and matches, from pin edges to decoded panel RAM."""

from random import Random

import pytest

from firmware.panel import piles, table
from firmware.panel.render import draw
from game import parse_record
from game.play.referee import COUNTDOWN
from game.tables.cards import parse_card
from game.tables.games import GAMES
from hal.events import Button
from rig.box import I2C, LEFT, OK, RIGHT, Rig, case, wired


def bouncy_tap(rig, seat, slot, at, rng):
    for closed, start in ((True, at), (False, at + 0.05)):
        bounces = sorted(rng.uniform(0, 0.004) for _ in range(2 * rng.randrange(4)))
        for count, offset in enumerate([0, *bounces]):
            rig.bench.edge(seat, Button(slot), closed != bool(count % 2), start + offset)


@pytest.mark.parametrize("driver", ["ssd1306", "ssd1309", "sh1106"])
@pytest.mark.parametrize(("bus", "rotate"), [("spi", 0), ("i2c", 180)])
def test_a_first_to_3_match_is_played_by_reading_the_panels(tmp_path, driver, bus, rotate):
    rng, records = Random(driver + bus), []
    wiring = wired(driver=driver, bus=bus, rotate=rotate)
    rig = Rig(tmp_path, wiring, game="speed", seed=rng.random(), keep_record=records.append)
    while rig.sees != "trophy":
        assert rig.now < 2000
        if rig.sees != "table":
            rig.both_ready()
        for seat in (0, 1):
            if slots := rig.table(seat).playable():
                bouncy_tap(rig, seat, rng.choice(slots), rig.now + rng.uniform(0.001, 0.005), rng)
        rig.wait(0.45)
        assert rig.frames == (draw(rig.screen(0)), draw(rig.screen(1)))

    winners = [parse_record(record).ending().result.winner for record in records]
    champion = winners[-1]
    assert winners.count(champion) == 3 > winners.count(1 - champion)
    assert rig.shows("the match!", champion) and rig.shows("Good game!", 1 - champion)
    assert rig.scores("speed").matches[champion] == 1

    rig.wait(1).start()
    assert (rig.sees, rig.scores("speed").hands) == ("table", len(records))


@pytest.mark.parametrize("name", ["speed-out", "speed-fewer", "spit-out", "spit-lone-flip"])
def test_a_record_can_be_made_again_with_the_buttons(tmp_path, name):
    original, records = case(name), []
    rig = Rig(tmp_path, game=original.game, deck=original, keep_record=records.append)
    rig.start().follow(original).wait_until(lambda: records)
    moves = [entry.move for entry in parse_record(records[0]).entries]
    assert moves == [entry.move for entry in original.entries]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seat", [0, 1])
def test_every_game_can_be_played_alone_from_either_seat(tmp_path, game, seat):
    rig = Rig(tmp_path, settings={"game": game}).to_home()
    rig.solo("CPU 1", seat=seat).tap(0, seat=seat).finish_hand(seats=[seat])
    assert rig.shows("You win", seat) or rig.shows("You lose", seat) or rig.shows("Tie", seat)
    assert rig.scores(game).hands == 1
    assert rig.store.saved.settings["opponent"] == "cpu1"


@pytest.fixture
def opening(tmp_path):
    return Rig(tmp_path, game="speed", deck=case("speed-opening")).start()


def test_the_first_frame_after_a_press_shows_the_top_and_the_drawn_card(opening):
    opening.tap(0, then=0.0013)
    eight, five = parse_card("8H"), parse_card("5H")
    assert (opening.table(0).tops[0], opening.table(1).tops[1]) == (eight, eight)
    assert opening.table(0).slots[0] == five


def test_the_countdown_draws_the_cards_that_plays_will_need(tmp_path):
    caches = piles._slot, piles._pile, table._cards_left
    for cache in (*caches, piles.draw_cards_ahead, table._count):
        cache.cache_clear()
    rig = Rig(tmp_path, game="speed", deck=case("speed-opening")).start()
    drawn = [cache.cache_info().misses for cache in caches]
    assert rig.tap(0).hand.referee.entries
    assert [cache.cache_info().misses for cache in caches] == drawn


def test_a_still_table_sends_nothing(opening):
    opening.tap(0).wait(2.5)  # by when a newcomer has had a line of advice
    sent = [panel.bytes_received for panel in opening.bench.panels]
    opening.wait(2)
    assert [panel.bytes_received for panel in opening.bench.panels] == sent


def test_a_computers_hand_is_not_shown_and_its_buttons_play_nothing(tmp_path):
    rig = Rig(tmp_path, settings={"opponent": "cpu1"}, deck=case("speed-opening"))
    rig.to_home().tap(0, 0).wait(COUNTDOWN).tap(0, seat=1)
    assert rig.sight(1) != "table"
    assert not rig.hand.referee.entries
    rig.go_home(1).hold(LEFT, RIGHT)
    assert [rig.shows("Press a card button", seat) for seat in (0, 1)] == [True, False]


def test_a_pause_hides_the_cards_and_needs_both_seats_to_resume(opening):
    before = opening.table()
    opening.pause(seat=1)
    assert opening.shows("by you", 1) and opening.shows("by Player 2", 0)
    assert opening.table().slots == [None] * 5
    assert opening.tap(0).sees == "pause"
    assert opening.tap(0, seat=1).table().tops == [None, None]
    assert opening.wait(COUNTDOWN).table() == before


def test_only_the_seat_that_asked_can_quit(opening):
    opening.pause()
    assert opening.tap(LEFT).agree(seat=1).sights == ("question", "pause")
    assert opening.agree().sights == ("home", "home")


def test_a_result_ignores_presses_for_its_first_second(tmp_path):
    record = case("speed-out")
    rig = Rig(tmp_path, game="speed", deck=record).start().follow(record)
    rig.wait_until(lambda: rig.sees == "result")
    assert rig.both_ready().tap(LEFT).sees == "result"
    assert rig.wait(0.6).both_ready().sees == "table"


def test_the_last_hand_can_be_watched_even_after_a_restart(tmp_path):
    record = case("speed-out")
    Rig(tmp_path, game="speed", deck=record).start().follow(record).wait(1)
    rig = Rig(tmp_path).to_home().tap(LEFT).agree().menu("Scores", "History")
    rig.tap(OK).choose("Watch")
    rig.wait_until(lambda: rig.table(0).tops == [parse_card("KC"), parse_card("10D")])
    assert rig.wait(2.5).sees == "list"


def test_a_lost_panel_pauses_the_hand_until_it_is_back(tmp_path):
    rig = Rig(tmp_path, I2C, game="speed", deck=case("speed-opening")).start()
    rig.bench.unplug(1)
    assert rig.tap(0).shows("Player 2's screen")
    rig.tap(1).wait(20).bench.plug(1)
    rig.wait(1 + COUNTDOWN)
    assert rig.table(1).tops == [parse_card("QD"), parse_card("8H")]
    assert len(rig.hand.referee.entries) == 1


@pytest.mark.parametrize("repair", ["pause", "new hand"])
def test_an_spi_panel_that_lost_power_is_set_up_again(tmp_path, repair):
    rig = Rig(tmp_path, game="speed")
    if repair == "pause":
        rig.start()
    rig.bench.unplug(1)
    rig.bench.plug(1)
    assert not rig.bench.panels[1].on
    rig.hold(LEFT, RIGHT) if repair == "pause" else rig.start()
    assert rig.bench.panels[1].on and rig.frames[1] == draw(rig.screen(1))


def test_plays_misses_the_countdown_and_a_win_each_have_a_sound(tmp_path):
    record = case("speed-out")
    rig = Rig(tmp_path, game="speed", deck=record).both_ready()
    heard = []

    def listen(action):
        rig.bench.tones.clear()
        action()
        heard.append(tuple(rig.bench.tones))

    listen(lambda: rig.wait(COUNTDOWN))
    listen(lambda: rig.tap(0).wait(0.5))
    listen(lambda: rig.follow(record, 1))
    rig.play_until(lambda: rig.hand.referee.table.result)
    listen(lambda: rig.wait(2))
    assert all(heard) and len(set(heard)) == 4 and len(heard[0]) == 4


def test_the_automatic_handicap_is_shown_applied_and_remembered(tmp_path):
    record = case("speed-out")
    rig = Rig(tmp_path, settings={"handicap": "auto"}, game="speed", deck=record)
    rig.start().follow(record).to_the_figures()
    assert rig.shows("your help 0 ▶ 1", 0) and rig.shows("their help 0 ▶ 1", 1)
    assert rig.both_ready().hand.view(0).table.left == (24, 26)
    assert Rig(tmp_path).settings.grades == (1, 0)
