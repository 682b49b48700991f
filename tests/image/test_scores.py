"""One hand is played and backed up, and then its card has various things done to it."""

import gzip
import re
from random import Random
from types import SimpleNamespace

import pytest

from firmware.app import sounds
from firmware.storage.backups.news import BACKUP_NAME
from hal.events import Button
from hal.wiring import Wiring
from tests.image.box import box_with_card
from tests.image.models import PI_3
from tests.image.playing import play
from tests.vm import screens
from tests.vm.waiting import wait_for

pytestmark = pytest.mark.xdist_group("played")

SET_ASIDE = "speedbox-damaged-1.img.gz"


@pytest.fixture(scope="module")
def played(image, tmp_path_factory):
    with box_with_card(tmp_path_factory.mktemp("played"), image, PI_3) as box:
        box.power_on()
        screens.wait_for_home(box)
        first_tones = list(box.panels.tones)
        screens.deal(box)
        plays = play(box, most=3)
        box.finish(screens.start_to_pause(box))
        box.wait_to_show(screens.PAUSED)
        box.run("sleep 1")  # a hand on its way to the plug
        tones = box.panels.tones[len(first_tones) :]
        box.cut_power()

        box.power_on()
        assert screens.is_match_offered(box), "the match was lost"
        screens.deal(box)
        plays += play(box)
        record, stats = box.run("speedbox stats --record 1"), box.stats()

        box.run("systemctl stop speedbox")
        wait_for(lambda: box.panels.frames() == (0, 0), "dark panels")
        box.run("systemctl start speedbox")
        screens.go_to_home(box)
        screens.back_up(box)
        box.cut_power()  # as soon as it says so
        yield SimpleNamespace(
            card=box.card, plays=plays, record=record, stats=stats, logo=first_tones, tones=tones
        )


def test_a_whole_hand_goes_through_the_gpio_driver_and_a_cut_in_its_pause(played, record_property):
    assert re.findall(r"^\S+ play (\d) (\d)", played.record, re.MULTILINE) == played.plays
    assert "miss" not in played.record
    assert len(played.stats["recent"]) == 1
    record_property("a whole hand", f"{len(played.plays)} plays")


def test_tones_are_asked_of_the_pwm_driver(played):
    assert played.logo == [pytest.approx(hertz, rel=0.002) for hertz, _ in sounds.LOGO if hertz]
    assert played.tones


def test_a_backup_is_restored_on_a_fresh_card_and_the_power_button_turns_it_off(played, new_box):
    played.card.check_boot_partition()
    box = new_box()
    box.card.write(BACKUP_NAME, played.card.read(BACKUP_NAME))
    box.power_on()
    box.wait_to_show(screens.RESTORED)
    assert box.stats() == played.stats
    box.press_power(Wiring().power)


def test_a_damaged_state_is_repaired_and_a_bad_backup_overwrites_nothing(played, new_box):
    box = new_box(card=played.card.path)
    box.card.overwrite(box.card.state, 0, bytes(2048))  # its superblock
    half = played.card.read(BACKUP_NAME)[:5000]
    box.card.write(BACKUP_NAME, half)
    box.power_on()
    box.wait_to_show(screens.BACKUP_REFUSED)
    assert box.stats() == played.stats
    assert box.card.read(BACKUP_NAME) == half


def test_one_beyond_repair_is_set_aside_and_the_box_plays(played, new_box):
    box = new_box(card=played.card.path)
    # As a failing card reads: noise, and then erased blocks.
    wreck = Random(0).randbytes(1 << 20).ljust(box.card.state[1], b"\xff")
    box.card.overwrite(box.card.state, 0, wreck)
    box.power_on()
    screens.leave_the_check(box)
    box.wait_to_show(screens.RESTORED)
    assert box.stats() == played.stats
    assert box.run("findmnt --noheadings --output=FSTYPE /var/lib") == "ext4"
    screens.answer(box, 0, Button.ROW1)
    screens.deal(box)
    box.wait_for_the_figures()
    box.cut_power()
    assert gzip.decompress(box.card.read(SET_ASIDE)) == wreck
    box.card.check_boot_partition()
