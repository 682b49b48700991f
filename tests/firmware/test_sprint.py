import json

import pytest
from click.testing import CliRunner

from firmware.app import sounds
from firmware.app.phrases import sprint_time
from firmware.commands import stats
from game.ledger.people import Person
from game.play.hand import IDLE_PAUSE, PAUSE_HOLD
from game.play.referee import COUNTDOWN
from game.play.view import Phase
from game.sprint.history import Ghost, History
from game.sprint.run import play_times
from hal.events import Button, ButtonEvent, MenuKey, PageEvent
from rig.box import I2C, LEFT, OK, RIGHT, Rig
from rig.sprinting import enter, ghost, go, play, to_the_figures

NONE_YET = History()


def kim(state, history=NONE_YET, deal=417, **options):
    people = {"KIM": Person(sprint=history)}
    return enter(Rig(state, people=people, settings={"name-1": "KIM"}, **options).to_home(), deal)


def has_heard(rig, tune):
    tones = rig.bench.tones
    return any(tuple(tones[start : start + len(tune)]) == tune for start in range(len(tones)))


def clock(rig, seat=0):
    """Also under a pause, which hides it."""
    return rig.wait(0).app.stacks.of(seat)[2].screen(seat).run.seconds


def test_a_run_is_saved_and_is_the_ghost_after_a_restart(tmp_path):
    rig = to_the_figures(play(go(kim(tmp_path))))
    (time,) = rig.people["KIM"].sprint.times
    for words in (
        str(sprint_time(time)),
        "Deal 417",
        f"{1_500_000 / time:.0f} cards a minute",
        "No misses",
    ):
        assert rig.shows(words)
    assert not rig.people["KIM"].hands and not has_heard(rig, sounds.NEW_BEST)
    rig = enter(Rig(tmp_path).to_home(), 417)
    assert rig.shows(f"Best here {sprint_time(time)}")
    assert play(go(rig), 3, pace=1).prints("Behind")


@pytest.mark.parametrize(
    ("ghosts", "feat"),
    [
        ([ghost(1, 30_000)], "New best time!"),
        ([ghost(1, 1000), ghost(410, 30_000)], "Ghost beaten!"),
        ([ghost(1, 1000)], None),
    ],
)
def test_a_new_best_has_its_moment_and_sound_before_the_figures(tmp_path, ghosts, feat):
    rig = play(go(kim(tmp_path, History(2, (1000, 30_000), tuple(ghosts)), deal=410)), 5)
    assert rig.prints("Ahead" if feat else "Behind")
    assert has_heard(play(rig, 20).wait(0.5), sounds.BURST) and not rig.shows("cards a minute")
    assert rig.wait(2).shows(feat or "cards a minute")
    assert has_heard(rig, sounds.NEW_BEST) == bool(feat)


def test_retry_and_a_fresh_deal_are_one_press_but_not_a_stray_one(tmp_path):
    rig = go(kim(tmp_path))
    opening = rig.table()
    assert play(rig).wait(0.5).tap(0).sees == "result"
    assert rig.wait(1).tap(0).wait(COUNTDOWN).table() == opening
    assert to_the_figures(play(rig)).tap(RIGHT, RIGHT).wait(COUNTDOWN).table().playable()
    assert rig.table() != opening and len(rig.app.stacks.of(0)) == 3


def test_a_long_run_is_counted_legibly_and_rises_in_pitch(tmp_path):
    rig = play(go(kim(tmp_path, deal=410)), 10).wait(0.2)
    pitches = [tone.hertz for tone in rig.bench.tones[-10:]]
    assert rig.prints("10 in") and pitches == sorted(set(pitches))


def test_a_guest_keeps_a_ghost_until_the_box_stops(tmp_path):
    rig = to_the_figures(play(go(enter(Rig(tmp_path).to_home(), 5))))
    assert rig.tap(LEFT).shows("Best here") and not rig.people
    assert not enter(Rig(tmp_path).to_home(), 5).shows("Best")


def test_the_digits_wrap_and_000_is_a_fresh_deal(tmp_path):
    rig = kim(tmp_path, deal=909)
    assert rig.tap(1).screen().deal == 9
    assert rig.tap(3).shows("Any new deal")
    assert go(rig).table().playable() and rig.pause().tap(LEFT).screen().deal


def test_a_seed_repeats_the_fresh_deals(tmp_path):
    rigs = (kim(tmp_path, deal=None, seed=seed).tap(0) for seed in (1, 1, 2))
    first, same, other = (rig.screen().deal for rig in rigs)
    assert first == same != other


def test_the_lock_holds_whatever_the_house_rules(tmp_path):
    rig = go(enter(Rig(tmp_path, settings={"miss-lock": "off"}).to_home(), 417))
    right = rig.table().playable()
    rig.tap(min(set(range(5)) - set(right)), right[0])
    assert to_the_figures(play(rig.wait(0.3))).shows("1 miss")


def test_side_by_side_both_get_the_same_cards_and_the_lower_time_wins(tmp_path):
    rig = kim(tmp_path, desktop=True).look().tap(0, seat=1).look().tap(OK)
    assert rig.sees == "deal" and rig.shows("KIM is ready", 1)
    assert go(rig, 1).table(0) == rig.table(1) and rig.bench.board.showing.alone is None
    assert play(rig).wait(1).shows("Player 2: 25 left") and rig.people["KIM"].sprint.runs == 1
    assert play(rig, seat=1).wait(1.6).shows("Won by") and rig.shows("Well played!", 1)
    assert rig.tap(0).sees == "result" and rig.tap(0, seat=1).sees == "sprint"


def test_one_of_two_can_drop_out_and_a_new_deal_needs_both_again(tmp_path):
    rig = kim(tmp_path, desktop=True).look().tap(0, seat=1).look().tap(OK).tap(0, OK, seat=1)
    assert rig.sees == "deal"
    assert go(rig.tap(LEFT, seat=1)).bench.board.showing.alone == 0


def test_a_runner_who_has_walked_away_does_not_hold_up_the_other_seat(tmp_path):
    rig = kim(tmp_path).look().solo("CPU 1", seat=1).tap(0, seat=1)
    assert rig.sights == ("deal", "table")


def test_pausing_hides_the_cards_and_offers_retry_and_quit(tmp_path):
    rig = play(go(kim(tmp_path)), 1).pause()
    stopped = clock(rig)
    assert not any(rig.table().slots) and clock(rig.wait(20)) == stopped
    assert rig.tap(RIGHT, 0, seat=1).sees == "pause"
    assert clock(rig.tap(0).wait(COUNTDOWN)) == pytest.approx(stopped + 0.2, abs=0.02)
    assert clock(rig.pause().tap(RIGHT)) == 0
    assert rig.pause().tap(LEFT).sees == "deal" and not rig.people["KIM"].sprint.runs


def two_runners(state):
    return go(kim(state, deal=410).look().tap(0, seat=1).look(), 0, 1)


@pytest.mark.parametrize("seat", [0, 1])
def test_two_runners_have_a_table_each_and_pause_and_resume_together(tmp_path, seat):
    rig = play(two_runners(tmp_path), 1, seat=1)
    assert [rig.screen(each).view.table.left[0] for each in (0, 1)] == [25, 24]
    stops_at = clock(rig) + PAUSE_HOLD
    rig.pause(seat).wait(5)
    assert rig.shows("Paused", 0) and rig.shows("Paused", 1)
    assert clock(rig, 0) == pytest.approx(clock(rig, 1)) == pytest.approx(stops_at, abs=0.01)
    assert rig.tap(0).wait(3).sees == "pause"
    rig.tap(0, seat=1).wait(COUNTDOWN)
    assert [rig.screen(each).view.phase for each in (0, 1)] == [Phase.PLAY] * 2
    assert rig.screen(seat).view.aim == 0
    assert clock(rig, 0) == pytest.approx(clock(rig, 1)) == pytest.approx(stops_at + 0.2, abs=0.07)


def test_a_sprint_that_is_left_alone_pauses(tmp_path):
    rig = go(enter(Rig(tmp_path).to_home(), 1, seat=1), 1).wait(20).tap(LEFT)
    assert rig.wait(20).shows("No press for 30 s", 1)
    assert clock(rig, 1) == pytest.approx(IDLE_PAUSE - COUNTDOWN)


def test_one_runner_who_stops_pressing_does_not_pause_the_other(tmp_path):
    rig = play(two_runners(tmp_path), 20, pace=2)
    assert rig.sees == "sprint" and clock(rig) > IDLE_PAUSE


def test_a_late_press_is_put_in_its_place(tmp_path):
    rig = go(kim(tmp_path)).wait(1)
    right = rig.table().playable()
    wrong = min(set(range(5)) - set(right))
    made_at, on_the_clock = rig.now, clock(rig)
    rig.wait(0.1).tap(wrong, then=0.1)
    rig.bench.board.post(ButtonEvent(0, Button(right[0]), True, made_at))
    assert rig.wait(0.05).screen().view.table.left[0] == 24  # the lock came after it
    (time,) = play_times(rig.app.fronts[0].runs[0].hand)
    assert time == pytest.approx(on_the_clock)


def test_a_runner_who_gives_up_leaves_the_others_run_alone(tmp_path):
    rig = two_runners(tmp_path).pause()
    assert rig.tap(RIGHT).sights == ("pause", "pause")
    assert rig.tap(LEFT).sights == ("home", "pause") and rig.news(1) == "KIM left"
    play(rig.look().tap(0, seat=1).wait(COUNTDOWN), seat=1)
    assert to_the_figures(rig).sights == ("home", "result") and rig.standings.totals.sprints == 1


def test_a_lost_panel_stops_the_clock_until_it_is_back(tmp_path):
    rig = go(kim(tmp_path, wiring=I2C))
    rig.bench.unplug(0)
    assert clock(rig.wait(10).tap(0)) < 0.3 and rig.news(1) == "Other screen not answering"
    rig.bench.plug(0)
    assert rig.wait(6).table().playable()


def test_a_runner_who_is_away_stops_the_clock_and_an_empty_seat_does_not(tmp_path):
    rig = go(kim(tmp_path))
    rig.bench.board.post(PageEvent(1, True))
    assert rig.wait(1).sees == "sprint"
    rig.bench.board.post(PageEvent(0, True))
    assert rig.wait(1).tap(0).type(MenuKey.ESCAPE).sees == "pause"
    rig.bench.board.post(PageEvent(0, False))
    assert rig.wait(5).sees == "pause" and rig.tap(0).sees == "sprint"


def test_menu_keys_pick_start_pause_and_leave(tmp_path):
    rig = kim(tmp_path, deal=999).type(MenuKey.UP, MenuKey.UP, MenuKey.DOWN, seat=1)
    assert rig.type(MenuKey.ENTER, seat=1).wait(COUNTDOWN).sees == "sprint"
    assert rig.app.fronts[0].session.deal == 1 and rig.shows("KIM is sprinting", 1)
    assert rig.type(MenuKey.ESCAPE).look().type(MenuKey.ESCAPE).sees == "sprint"
    assert rig.type(MenuKey.ESCAPE).look().type(MenuKey.LEFT, MenuKey.ESCAPE).sees == "home"


def test_a_damaged_history_is_played_past(tmp_path):
    damaged = History(3, (0, -5), (Ghost(417, ()), Ghost(3, (0,) * 25)))
    rig = kim(tmp_path, damaged)
    assert CliRunner().invoke(stats.command, f"--state {tmp_path} --person kim").exit_code == 0
    assert len(to_the_figures(play(go(rig))).people["KIM"].sprint.times) == 1


def test_stats_and_the_persons_page_show_the_sprints(tmp_path):
    history = History(61, (31_000, 20_500), (ghost(417, 20_500), ghost(9, 31_000)))
    rig = kim(tmp_path, history).tap(LEFT).menu("Scores", "1. KIM", "Sprint")
    assert rig.shows("61 sprints") and rig.shows("Best: 20.50 s")
    flags = f"--state {tmp_path} --person kim"
    words = " ".join(CliRunner().invoke(stats.command, flags).output.split())
    assert "Sprints 61" in words and "417 20.50 s" in words and "9 31.00 s" in words
    assert json.loads(CliRunner().invoke(stats.command, f"{flags} --json").output)["sprint"] == {
        "runs": 61,
        "recent": [31.0, 20.5],
        "bests": [{"deal": 417, "time": 20.5}, {"deal": 9, "time": 31.0}],
    }
