"""A box that fails says so, and one whose kernel dies starts again."""

import pytest

from tests.image.chip import Restart
from tests.image.models import ZERO_2_W
from tests.image.pi import WITH_A_SHELL
from tests.vm import screens
from tests.vm.waiting import wait_for

REPORT = "speedbox-error.txt"
FEED_EVERY = 5  # seconds, in the initramfs


def flashes_a_second(box):
    """While the initramfs waits, its feeding of the watchdog is a clock."""
    box.wait_for_the_initramfs_to_give_up()
    meals = box.chip().meals
    wait_for(lambda: box.chip().meals >= meals + 5, "the watchdog to be fed")
    return sum(box.chip().flashes[-3:-1]) / (2 * FEED_EVERY)


def test_a_bad_system_blinks_fast(new_box):
    box = new_box(ZERO_2_W)
    box.card.remove("system.squashfs")
    box.power_on("")
    assert flashes_a_second(box) == pytest.approx(5, rel=0.15)
    box.cut_power()
    assert "system.squashfs" in box.card.text(REPORT)


def test_a_card_that_cannot_be_read_blinks_slowly(new_box):
    box = new_box(ZERO_2_W)
    box.power_on("", prepare=lambda: box.card.overwrite(box.card.boot, 0, bytes(8192)))
    assert flashes_a_second(box) == pytest.approx(0.5, rel=0.25)
    assert "drive cannot be read" in box.said()


def test_a_game_winks_until_it_fails_and_the_next_start_checks_the_system(new_box):
    box = new_box(ZERO_2_W)
    led = "cat /sys/class/leds/ACT/delay_on /sys/class/leds/ACT/delay_off"
    is_trusted = "/usr/libexec/speedbox-card/last-start is-good /boot/firmware"
    box.power_on()
    screens.wait_for_home(box)
    box.wait_until_settled()
    assert box.run(led).split() == ["50", "2950"]
    box.run(is_trusted)

    box.run("systemctl kill --signal=SEGV speedbox")
    box.wait_for_a_report()
    box.run("sleep 5")
    assert box.run(led).split() == ["100", "100"]
    box.run(is_trusted, status=1)


def test_a_panic_in_the_initramfs_restarts_the_box(new_box):
    box = new_box()
    box.power_on("init=/nothing", slow=True)
    with pytest.raises(Restart):
        screens.wait_for_home(box)
    assert "Kernel panic" in box.said()


def test_the_watchdog_is_fed_until_the_kernel_hangs_and_then_stays_armed(new_box):
    box = new_box()
    box.power_on(f"panic=0 {WITH_A_SHELL}", slow=True)  # so a panic is a kernel that never returns
    box.wait_for_unit("speedbox")
    meals = box.chip().meals
    box.run("sleep 32")
    assert box.chip().meals >= meals + 3
    assert box.run("cat /sys/class/watchdog/watchdog0/state") == "active"

    box.start("echo c >/proc/sysrq-trigger")
    wait_for(lambda: "end Kernel panic" in box.said(), "the hang")
    meals, hung_at = box.chip().meals, box.busy_seconds()
    assert 10 <= box.chip().bites_after <= 16
    wait_for(lambda: box.busy_seconds() > hung_at + 16, "the watchdog's time", interval=0.5)
    assert box.chip().meals == meals
    assert box.chip().bites_after


def test_the_watchdog_that_is_armed_is_the_pis_own(new_box):
    """At its true address, where QEMU's model bites at once."""
    box = new_box()
    box.power_on("ignore_loglevel", move_watchdog=False)
    wait_for(box.is_off, "the reset")
    console = box.said()
    assert "BCM2835 watchdog timer" in console
    assert "systemd" not in console
