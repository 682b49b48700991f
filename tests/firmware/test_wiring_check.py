"""The wiring check, answered by a maker who presses real switches and looks at real pixels."""

from random import Random

import pytest

from firmware.config import Config
from firmware.config.learnt import FILE_NAME, Learnt
from firmware.hosts.box.wired import REPORT_NAME
from firmware.modes.check import script
from firmware.panel.render import draw
from firmware.panel.sprite import block
from hal.emulator import crossed
from hal.events import Button
from hal.frame import EVERY_PIXEL, HEIGHT
from hal.wiring import Wiring
from rig.box import I2C, LEFT, OK, RIGHT, Rig
from rig.maker import HANDHELD, Maker, pass_the_check

CARD_1, CARD_2, CARD_3 = Button.ROW1, Button.ROW2, Button.ROW3
STANDARD = Wiring()


def kept(state):
    return Learnt(Config(), state).findings


def faults(state):
    return [(fault.kind, fault.pins, fault.places) for fault in kept(state).faults]


def is_right(maker):
    """Both panels are upright and whole, and every button is taken for itself."""
    pictures = tuple(draw(screen) for screen in maker.loop.screens)
    return (
        maker.frames == pictures and maker.bench.board.wiring.button_pins == maker.built.button_pins
    )


def speeds(maker):
    return [serial.device.max_speed_hz for serial in maker.bench.parts.serials]


def test_good_wiring_takes_under_a_minute_and_one_round(tmp_path):
    maker = Maker(tmp_path)
    asked = []
    while maker.asking[1] == "buttons":
        asked.append(str(maker.screen(maker.asking[0]).title))
        maker.bench.tones.clear()
        assert maker.answer().bench.tones
    names = "card 1", "card 2", "card 3", "card 4", "card 5", "LEFT", "RIGHT"
    assert asked == [f"Press Seat {seat} {name}" for seat in (1, 2) for name in names]
    assert maker.answer_until(None).shows("Deutsch")
    assert maker.finish().sees == "home"
    assert maker.now < 30
    assert (kept(tmp_path).wiring, speeds(maker)) == (STANDARD, [8_000_000] * 2)
    assert Maker(tmp_path).sees == "home"


@pytest.mark.parametrize("seed", range(4))
def test_any_order_is_learnt_and_plays_at_once_and_after_a_restart(tmp_path, seed):
    built = crossed(STANDARD, Random(seed))
    maker = Maker(tmp_path, built).finish()
    assert is_right(maker)
    assert maker.menu().sights == ("list", "home")
    maker.store.close()
    maker = Maker(tmp_path, built)
    assert is_right(maker)
    assert maker.start().sees == "table"


def test_a_new_order_is_kept_only_once_two_rounds_agree(tmp_path):
    maker = Maker(tmp_path)
    maker.push(0, CARD_2).push(0, CARD_1)  # a slip of the finger
    for _ in range(12):
        maker.answer()
    assert maker.shows("Again: Seat 1 card 1")
    assert kept(maker.finish().learnt.state).wiring == STANDARD


def test_rounds_that_never_agree_change_nothing_and_end(tmp_path):
    maker, dice = Maker(tmp_path), Random(1)
    for _ in range(script.MOST_ROUNDS):
        for place in dice.sample(range(14), 14):
            maker.push(place // 7, Button(place % 7))
    assert maker.shows("did not agree")
    assert maker.push(0, OK).sees == "home"
    assert kept(tmp_path).wiring == STANDARD


def test_someone_whose_button_does_nothing_is_told_to_wait(tmp_path):
    assert Maker(tmp_path).answer().wait(3.5).prints("No beep? Wait")


def test_a_double_tap_answers_once(tmp_path):
    assert Maker(tmp_path).tap(CARD_1, CARD_1).shows("Press Seat 1 card 2")


@pytest.mark.parametrize("rotate", [0, 180])
@pytest.mark.parametrize("driver", ["ssd1306", "ssd1309", "sh1106"])
def test_each_controller_is_legible_from_the_first_and_whole_at_the_last(tmp_path, driver, rotate):
    built = STANDARD.with_display(0, driver=driver, rotate=rotate)
    maker = Maker(tmp_path, built).answer()
    shift = 0 if driver != "sh1106" else 2 * HEIGHT
    picture = draw(maker.screen(0))
    assert maker.frames[0] == (picture << shift if rotate else picture >> shift) & EVERY_PIXEL
    assert not picture & (block(0, 0, 2, HEIGHT) | block(126, 0, 2, HEIGHT))
    assert speeds(maker) == [2_000_000] * 2
    assert is_right(maker.finish())
    assert kept(tmp_path).wiring == built


def test_the_handheld_is_slowed_and_a_slower_config_is_never_sped_up(tmp_path):
    slow = STANDARD.with_display(1, speed_hz=1_000_000)
    maker = Maker(tmp_path, config=Config(slow))
    maker.builds = [HANDHELD, HANDHELD]
    assert speeds(maker.finish()) == [4_000_000, 1_000_000]
    assert kept(tmp_path).builds == ("handheld", "handheld")


@pytest.mark.parametrize(("driver", "wrong"), [("sh1106", 0), ("ssd1306", 1)])
@pytest.mark.parametrize("is_impatient", [False, True])
def test_a_wrong_build_undoes_itself(tmp_path, driver, wrong, is_impatient):
    built = STANDARD.with_display(0, driver=driver)
    maker = Maker(tmp_path, built).answer_until("builds").push(0, Button(wrong))
    assert maker.frames[0] != draw(maker.screen(0))
    if is_impatient:
        maker.push(0, Button(wrong))
    else:
        maker.wait(script.TO_KEEP)
    assert maker.prints("Press the way it points")
    assert kept(tmp_path).builds == ("", "")
    assert is_right(maker.finish())


def test_a_build_that_was_undone_is_tried_slower(tmp_path):
    maker = Maker(tmp_path).answer_until("frame").wait(script.TO_KEEP)
    assert speeds(maker.finish()) == [4_000_000, 8_000_000]


def test_a_dead_button_is_named_and_the_others_are_still_put_right(tmp_path):
    pins = list(STANDARD.button_pins)
    pins[1], pins[8] = pins[8], pins[1]
    maker = Maker(tmp_path, STANDARD.with_button_pins(pins))
    maker.dead = {(0, CARD_2)}
    maker.answer_until("fault")
    for seat in (0, 1):
        assert maker.prints("Seat 1 card 2", seat)
        assert maker.shows("header pin 35. A wire is likely loose", seat)
    assert is_right(maker.finish())
    assert faults(tmp_path) == [("dead", "35", (1,))]

    maker.store.close()
    Maker(tmp_path, maker.built).finish()  # mended
    assert (faults(tmp_path), kept(tmp_path).is_due) == ([], False)


def test_a_shorted_button_is_named_at_once_and_then_stops_no_game(tmp_path):
    pass_the_check(tmp_path)
    maker = Maker(tmp_path, held=[(0, RIGHT)])
    assert maker.prints("Seat 1 RIGHT", seat=1)
    assert maker.shows("Header pin 16 is down")
    assert maker.wait(script.TO_LET_GO).hold(LEFT, seconds=2.1).sees == "home"
    assert faults(tmp_path) == [("shorted", "16", (6,))]

    maker.store.close()
    maker = Maker(tmp_path, held=[(0, RIGHT)])
    assert maker.shows("Header pin 16 is down")
    assert maker.wait(script.TO_LET_GO).start().sees == "table"


@pytest.mark.parametrize("seconds", [0, 8])
def test_a_button_that_is_held_at_power_on_opens_the_check_and_is_no_fault(tmp_path, seconds):
    pass_the_check(tmp_path)
    maker = Maker(tmp_path, held=[(1, CARD_3)]).wait(seconds)
    maker.bench.edge(1, CARD_3, False, maker.now)
    assert maker.wait(0.3).shows("Press Seat 1 card 1")
    maker.finish()
    assert (faults(tmp_path), kept(tmp_path).is_due) == ([], False)


@pytest.mark.parametrize(
    "closes",
    [
        {(0, CARD_2): [(0, CARD_2), (0, CARD_3)], (0, CARD_3): [(0, CARD_2), (0, CARD_3)]},
        {(0, CARD_3): [(0, CARD_2)]},
        {(0, CARD_2): [(0, CARD_3)]},
    ],
    ids=["two pins touch", "both on the first's pin", "both on the second's"],
)
def test_joined_buttons_are_named_together(tmp_path, closes):
    maker = Maker(tmp_path)
    maker.closes = closes
    assert maker.answer_until("fault").shows("Seat 1 card 2, Seat 1 card 3")
    assert faults(tmp_path) == [("joined", "11, 12", (1, 2))]
    assert kept(tmp_path).wiring == STANDARD


def test_a_seat_with_no_ground_is_one_fault_and_its_panel_is_not_blamed(tmp_path):
    maker = Maker(tmp_path)
    maker.dead = {(0, button) for button in Button}
    assert maker.answer_until("fault").shows("ground wire", seat=1)
    assert faults(tmp_path) == [("ground", "7, 11, 12, 13, 15, 29, 16", tuple(range(7)))]


@pytest.mark.parametrize(
    ("wiring", "pins"),
    [(STANDARD, "SCLK=23, MOSI=19, CS=24, DC=18, RESET=22"), (I2C, "SDA=3, SCL=5")],
)
def test_a_dark_panel_is_named_on_the_other(tmp_path, wiring, pins):
    maker = Maker(tmp_path, wiring, Config(wiring))
    maker.bench.unplug(0)
    maker.answer_until("fault")
    assert maker.prints("Seat 1: screen", seat=1)
    assert maker.shows(pins, seat=1)
    assert faults(tmp_path) == [("panel", pins, (0,))]


def test_no_sound_is_named_but_does_not_bring_the_check_back(tmp_path):
    pass_the_check(tmp_path)
    maker = Maker(tmp_path, settings={"sound": "off"}).menu("Settings", "Tests", "Wiring check")
    maker.look().answer_until("sound").bench.tones.clear()
    assert len(maker.push(1, CARD_3).bench.tones) > 5
    assert maker.push(1, LEFT).shows("header pin 32")
    maker.finish()
    assert (faults(tmp_path), kept(tmp_path).is_due) == ([("sound", "32", ())], False)


@pytest.mark.parametrize("is_new", [True, False])
def test_left_alone_it_goes_home_and_only_a_new_box_asks_again(tmp_path, is_new):
    if not is_new:
        pass_the_check(tmp_path)
    maker = Maker(tmp_path)
    if not is_new:
        maker.menu("Settings", "Tests", "Wiring check")
    maker.wait(130 + 2 * script.TO_READ)
    assert maker.sees != "check"
    assert is_right(maker)
    assert (kept(tmp_path).is_due, len(faults(tmp_path))) == (is_new, 2 if is_new else 0)


@pytest.mark.parametrize("picture", ["buttons", "arrow", "builds", "frame", "sound"])
def test_a_hold_leaves_at_any_point_and_answers_nothing(tmp_path, picture):
    maker = Maker(tmp_path).answer_until(picture)
    before = kept(tmp_path)
    assert maker.prints("Hold any button to leave")
    assert maker.hold(OK, seconds=2.1).sees == "home"
    assert kept(tmp_path) == before._replace(is_due=False)
    assert maker.bench.board.wiring == STANDARD
    assert maker.look().start().sees == "table"


@pytest.mark.slow
def test_a_cut_at_any_step_keeps_all_or_nothing_of_it_and_the_check_comes_back(tmp_path):
    built = crossed(STANDARD, Random(7))
    maker, cards = Maker(tmp_path / "box", built), {}
    while maker.asking[1]:
        cards[(tmp_path / "box" / FILE_NAME).read_bytes()] = None
        maker.answer()
    assert len(cards) == 4  # nothing, the buttons, and each picture
    for number, content in enumerate(cards):
        (state := tmp_path / str(number)).mkdir()
        (state / "speedbox.db").touch()
        (state / FILE_NAME).write_bytes(content)
        (state / f"{FILE_NAME}.new").write_bytes(content[:20])
        assert kept(state).wiring.button_pins == (built if number else STANDARD).button_pins
        again = Maker(state, built)
        assert again.shows("Press Seat 1 card 1")
        assert is_right(again.finish())


def test_it_is_skipped_for_a_game_and_on_a_box_that_has_been_updated(tmp_path):
    assert Maker(tmp_path / "new", game="speed").sees == "ready"
    Rig(tmp_path / "old", settings={"sound": "off"}).store.close()
    assert Maker(tmp_path / "old").sees == "home"


def test_a_backup_is_restored_meanwhile_and_brings_no_wiring(tmp_path):
    built = crossed(STANDARD, Random(0))
    old = Maker(tmp_path / "old", built).finish()
    old.start().finish_hand().tap(LEFT).agree().menu("Settings", "Backups", "Back up").wait(1)
    (tmp_path / "new").mkdir()
    (tmp_path / "old/speedbox-scores.db").rename(tmp_path / "new/speedbox-scores.db")
    new = Maker(tmp_path / "new")
    assert (new.sees, new.scores().hands, kept(tmp_path / "new").wiring) == ("check", 1, STANDARD)
    assert new.finish().shows("Scores restored")


def test_it_does_not_take_a_panel_that_is_in_use(tmp_path):
    rig = Rig(tmp_path).to_home().solo("CPU 1", seat=1).menu("Settings", "Tests", "Wiring check")
    assert rig.sights == ("notice", "ready")


def test_a_state_folder_that_cannot_be_written_is_told_and_the_box_is_right_for_now(tmp_path):
    maker = Maker(tmp_path, crossed(STANDARD, Random(0)))
    (tmp_path / f"{FILE_NAME}.new").mkdir()
    assert maker.answer_until("arrow").news() == "The check could not be saved"
    assert maker.hold(OK, seconds=2.1).bench.board.wiring.button_pins == maker.built.button_pins


def test_the_report_has_the_figures(tmp_path):
    maker = Maker(tmp_path, crossed(STANDARD, Random(0))).finish()
    assert "no plays yet" in (tmp_path / REPORT_NAME).read_text()
    for offset, closed in enumerate((True, False, True), 1):
        maker.bench.edge(1, RIGHT, closed, maker.now + offset * 0.0012)
    maker.bench.edge(1, RIGHT, False, maker.now + 0.1)
    maker.wait(1).go_home(seat=1).start().finish_hand().tap(LEFT).agree()
    maker.menu("Settings", "Tests", "Write report")
    lines = [" ".join(line.split()) for line in (tmp_path / REPORT_NAME).read_text().splitlines()]
    assert lines[2].startswith("Time to home: 1.5 s")
    assert lines[3].endswith(f"over {len(maker.bench.board.latencies())} plays")
    pin = maker.app.context.wired.header[maker.built.seats[1].right]
    assert lines[-1] == f"Seat 2 RIGHT {pin} 4 2.4 ms 0"
