"""The piezo, through udev's permissions and the unit's sandbox."""

from pytest import approx

from firmware.app import sounds
from tests.vm import screens
from tests.vm.stages import install, next_release
from tests.vm.waiting import wait_for

BOOT_FILE = "/boot/firmware/config.txt"


def pitches(tune):
    return [round(hertz) for hertz, _ in tune if hertz]


def assert_it_played_the_logos_tune(box):
    """The first of a boot, when the channel is new and still belongs to root."""
    box.panels.frames()
    heard = [pitch for pitch in box.panels.tones if pitch]
    assert heard == [approx(pitch, abs=1) for pitch in pitches(sounds.LOGO)]
    assert box.panels.tones[-1] == 0


def test_every_tone_sounds_on_the_standard_pin(box):
    assert_it_played_the_logos_tune(box)


def test_another_pin_is_silent_until_the_doctors_fix(box):
    box.run("printf '[piezo]\\npin = 14\\n' >>/boot/firmware/speedbox.toml")
    box.panels.frames()
    box.panels.tones.clear()
    box.restart_service()
    screens.wait_for_home(box)
    assert not any(box.panels.tones)
    assert "sudo speedbox-setup sound" in box.run_as("maker", "speedbox doctor", status=1)

    box.run("speedbox-setup sound")
    box.reboot()
    screens.wait_for_home(box)
    assert_it_played_the_logos_tune(box)
    box.run("systemctl is-system-running --wait")
    assert "All is well" in box.run_as("maker", "speedbox doctor")


def test_an_upgrade_gives_a_box_with_no_pwm_its_sound_at_once(box, tmp_path):
    box.run(f"sed -i /dtoverlay=pwm/d {BOOT_FILE}")  # as the first release's setup left it
    box.run("ln -s /usr/local/sbin/dtoverlay /usr/bin")  # as on a Pi; apt's PATH has no /usr/local
    box.reboot()
    screens.wait_for_home(box)
    assert box.panels.tones == []

    assert "It is on" in install(box, next_release(tmp_path))
    wait_for(lambda: screens.at_home(box) and any(box.panels.tones), "a start with sound")
    assert_it_played_the_logos_tune(box)
    assert "dtoverlay=pwm,pin=12,func=4" in box.run("cat", BOOT_FILE)
