import errno
import os
from itertools import product
from pathlib import Path

import pytest

from hal.board import Tone
from hal.buzzer import Buzzer
from hal.emulator.workbench import VirtualClock
from hal.pi import pwm
from hal.pi.pwm import NoPwm, NoPwmPermission, PwmPin, find_channel, overlay_for
from rig.fake_pwm import BCM2835, RP1, FakePwm, export, pitch


@pytest.fixture
def sysfs(tmp_path, monkeypatch):
    """With the kernel's rules for what may be written, and udev's delay."""
    fake = FakePwm(tmp_path)
    fake.refusals = 0
    monkeypatch.setattr(pwm, "CHIPS", fake.chips)
    write_bytes, write_text = Path.write_bytes, Path.write_text

    def checked(path, value):
        if path.name in ("period", "duty_cycle", "enable"):
            if fake.refusals:
                fake.refusals -= 1
                raise PermissionError
            state = {each.name: int(each.read_text()) for each in path.parent.iterdir()}
            state[path.name] = int(value)
            if not state["period"] or state["duty_cycle"] > state["period"]:
                raise OSError(errno.EINVAL, "Invalid argument")
        write_bytes(path, value)

    def exporting(path, text):
        return export(path.parent, text) if path.name == "export" else write_text(path, text)

    monkeypatch.setattr(Path, "write_bytes", checked)
    monkeypatch.setattr(Path, "write_text", exporting)
    return fake


def heard(pin, channel, *pitches):
    clock = VirtualClock()
    Buzzer(pin, clock).play([Tone(hertz, 1) for hertz in pitches])
    sounded = []
    for second in range(len(pitches) + 1):
        clock.take(second + 0.5)
        sounded.append(pitch(channel))
    return sounded


@pytest.mark.parametrize(
    ("driver", "channels"), [(BCM2835, [0, 1, 0, 1]), (RP1, [0, 1, 2, 3])], ids=["Pi 4", "Pi 5"]
)
def test_each_hardware_pin_has_its_channel_on_whichever_chip_routes_it(sysfs, driver, channels):
    sysfs.add_hardware(0, {45: 4}, driver)  # a fan's
    chip = sysfs.add_hardware(2, {12: 4, 13: 4, 18: 2, 19: 2}, driver)
    assert [find_channel(pin) for pin in (12, 13, 18, 19)] == [*product([chip], channels)]


@pytest.mark.parametrize("pin", [12, 26])
def test_any_pin_can_have_a_software_channel(sysfs, pin):
    sysfs.add_software(0, 4)
    chip = sysfs.add_software(1, pin)
    assert find_channel(pin) == (chip, 0)


@pytest.mark.parametrize("functions", [{18: 2}, {12: 2}], ids=["another pin", "no func=4"])
def test_an_overlay_that_does_not_reach_the_pin_is_no_channel(sysfs, functions):
    sysfs.add_hardware(0, functions)
    with pytest.raises(NoPwm, match="dtoverlay=pwm,pin=12,func=4"):
        find_channel(12)


def test_the_overlays():
    assert [overlay_for(19), overlay_for(26)] == ["pwm,pin=19,func=2", "pwm-gpio,gpio=26"]


def test_a_channel_that_may_not_be_written(sysfs, monkeypatch):
    sysfs.add_software(0, 26)
    monkeypatch.setattr(os, "access", lambda *_: False)
    with pytest.raises(NoPwmPermission, match="pwmchip0/export"):
        find_channel(26)


def test_every_leap_up_and_down_is_heard_though_udev_is_slow(sysfs):
    chip = sysfs.add_hardware(0, {13: 4})
    sysfs.refusals = 3
    tune = [262, 4186, 262, 0, 262, 262, 2093]
    assert heard(PwmPin(13), chip / "pwm1", *tune) == [*tune, 0]


def test_a_tone_that_a_killed_process_left_on_is_stopped(sysfs):
    channel = export(sysfs.add_software(0, 26), 0)
    pin = PwmPin(26)
    pin.frequency, pin.state = 440, 0.5
    assert pitch(channel) == 440
    PwmPin(26)
    assert pitch(channel) == 0


def test_a_failed_write_costs_one_tone_and_one_line_of_the_log(sysfs, caplog):
    channel = export(sysfs.add_software(0, 26), 0)
    sysfs.refusals = 3
    assert heard(PwmPin(26), channel, 440, 880, 660) == [0, 0, 660, 0]
    assert len(caplog.records) == 1


def test_with_no_channel_the_piezo_is_silent_and_the_log_says_why(sysfs, caplog):
    channel = export(sysfs.add_software(0, 4), 0)
    assert heard(PwmPin(12), channel, 440) == [0, 0]
    assert "GPIO12 has no PWM channel" in caplog.text
