import os
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from threading import Timer
from types import SimpleNamespace

import pytest
from gpiozero.exc import PinUnknownPi
from gpiozero.pins import local

from hal.board import BoardError, Tone
from hal.events import Button, ButtonEvent, PanelEvent, Signal
from hal.pi.board import open_board
from hal.pi.checks import board_checks
from hal.wiring import Wiring
from tests.hal.support import block, wired

pytest.importorskip("gpiod", reason="it is only for Linux")
from rig.fake_pwm import pitch
from tests.hal.fake_pi import FakePi

SPI, I2C = Wiring(), wired(bus="i2c", port=1)
ROOT = Path(__file__).parents[2]


@pytest.fixture
def pi(monkeypatch, tmp_path):
    interval = sys.getswitchinterval()
    yield FakePi(monkeypatch, tmp_path)
    sys.setswitchinterval(interval)


def refusal(pi, wiring=SPI):
    with pytest.raises(BoardError) as caught:
        open_board(wiring)
    assert pi.all_released
    assert len(str(caught.value).splitlines()) == 2
    return str(caught.value)


def eventually(condition):
    give_up_at = time.monotonic() + 20
    while not condition() and time.monotonic() < give_up_at:
        time.sleep(0.001)
    return condition()


@pytest.mark.parametrize(("wiring", "keys"), [(SPI, (0, 1)), (I2C, (0x3C, 0x3D))])
def test_a_kernel_stamp_comes_in_and_pixels_go_out(pi, wiring, keys):
    frames, panels = (block(0, 0, 9, 9), block(50, 20, 9, 9)), [pi.panels[key] for key in keys]
    with closing(open_board(wiring)) as board:
        nanoseconds = time.monotonic_ns() - 700_000
        pi.gpio.edge(19, 0, nanoseconds)
        assert board.wait(None) == [ButtonEvent(1, Button.ROW2, True, nanoseconds / 1e9)]
        board.show(frames, nanoseconds / 1e9)
        assert eventually(board.latencies)
        assert tuple(panel.image().frame for panel in panels) == frames
        assert not any(line.debounce_period for line in pi.gpio.settings.values())
        assert sys.getswitchinterval() < 0.001
    assert not any(panel.on for panel in panels)
    assert pi.all_released


def test_the_shared_reset_line_is_pulsed_once(pi):
    with closing(open_board(SPI)) as board:
        board.reinitialise()
    assert [level for line, level, _ in pi.gpio.writes if line == 25] == [0, 1]


def test_the_panels_get_a_long_reset_and_time_to_recover_before_any_command(pi):
    open_board(SPI).close()
    (_, _, low), (_, _, high), (line, _, first_command) = pi.gpio.writes[:3]
    assert line == 24
    assert high - low >= 0.01
    assert first_command - high >= 0.1


def test_i2c_panels_are_reset_if_the_wiring_says_that_they_have_the_pin(pi):
    open_board(I2C._replace(reset=24, reset_on_i2c=True)).close()
    assert [write[:2] for write in pi.gpio.writes] == [(24, 0), (24, 1)]


def test_a_deadline_that_passed_in_a_stall_comes_after_the_presses_made_in_it(pi):
    with closing(open_board(SPI)) as board:
        start = time.monotonic_ns() - 10**9
        for index in range(100):  # more than one read's worth
            pi.gpio.edge(17, index % 2, start + 5000 * index)
        pi.gpio.edge(4, 0, start + 10**7)
        assert board.wait(start / 1e9 + 0.5) == [
            ButtonEvent(0, Button.ROW1, True, (start + 10**7) / 1e9)
        ]


def test_a_release_that_the_kernel_had_no_room_for_is_not_lost(pi):
    with closing(open_board(SPI)) as board:
        pi.gpio.edge(4, 0)
        assert board.wait(None)[0].down
        pi.gpio.edge(4, 1)
        for _ in range(2000):
            pi.gpio.edge(17, 1)
        assert [event[:3] for event in board.wait(board.now() + 5)] == [(0, Button.ROW1, False)]


def skip_a_number(gpio):
    gpio.interrupt(4, 1)
    gpio.interrupt(4, 0)
    gpio.edge(4, 1)


def reorder_numbers(gpio):
    gpio.interrupt(17, 1)
    gpio.edge(4, 1)
    gpio.wake_thread(17)


def overflow(gpio):
    for _ in range(2000):
        gpio.edge(17, 1)
    gpio.edge(4, 1)


@pytest.mark.parametrize("let_go", [skip_a_number, reorder_numbers, overflow])
def test_a_release_that_is_read_in_mid_bounce_leaves_no_button_held(pi, let_go):
    with closing(open_board(SPI._replace(debounce_ms=100))) as board:
        pi.gpio.edge(4, 0)
        assert board.wait(None)[0].down
        let_go(pi.gpio)
        pi.gpio.interrupt(4, 0)

        def open_for_good():
            if not pi.gpio.levels[4]:
                pi.gpio.edge(4, 1)

        pi.gpio.on_reading[4] = open_for_good
        board.wait(board.now())
        open_for_good()
        assert [event[:3] for event in board.wait(board.now() + 5)] == [(0, Button.ROW1, False)]
        pi.gpio.edge(4, 0)
        assert [event[:3] for event in board.wait(board.now() + 5)] == [(0, Button.ROW1, True)]


def test_another_thread_can_wake_the_board(pi):
    with closing(open_board(SPI)) as board:
        Timer(0.01, board.post, [Signal.WAKE]).start()
        assert board.wait(board.now() + 20) == [Signal.WAKE]
        assert board.wait(board.now() + 0.01) == []


def test_with_no_pwm_the_box_starts_and_plays_silently(pi):
    with closing(open_board(Wiring(piezo=14))) as board:
        board.play([Tone(440, 60)])
        assert board.wait(board.now() + 0.05) == []
        assert (pitch(pi.piezo), 14 in pi.gpio.holders) == (0, False)


def test_an_i2c_build_leaves_dc_and_reset_alone_and_writes_in_long_blocks(pi):
    with closing(open_board(I2C)):
        assert not {24, 25} & pi.gpio.holders.keys()
    assert pi.longest_i2c_write > 32


@pytest.mark.parametrize(
    ("driver", "asked", "got"),
    [
        ("sh1106", 8_000_000, 4_000_000),
        ("ssd1306", 8_000_000, 8_000_000),
        ("ssd1306", 52_000_000, 10_000_000),
        ("ssd1309", 16_000_000, 10_000_000),
    ],
)
def test_spi_runs_at_any_speed_that_the_controller_can_take(pi, driver, asked, got):
    with closing(open_board(wired(driver=driver, speed_hz=asked))):
        assert [bus.max_speed_hz for bus in pi.open_buses] == [got, got]


def test_the_piezo_is_driven_by_pwm_and_stopped(pi):
    with closing(open_board(SPI)) as board:
        board.play([Tone(440, 60)])
        assert eventually(lambda: pitch(pi.piezo) == 440)
        assert 12 not in pi.gpio.holders
    assert pitch(pi.piezo) == 0


@pytest.mark.parametrize(("configured", "used"), [(None, 4), (0, 0)])
def test_the_chip_is_found_by_label_unless_the_config_names_one(pi, configured, used):
    pi.add_chip(0, "gpio-brcmstb@107d508500")
    pi.add_chip(4, "pinctrl-rp1")
    open_board(Wiring(chip=configured)).close()
    assert pi.gpio.claimed_on == {used}


def test_not_a_pi(pi, monkeypatch):
    def unknown():
        raise PinUnknownPi

    monkeypatch.setattr(local, "get_pi_revision", unknown)
    assert "speedbox emulate" in refusal(pi)


@pytest.mark.parametrize(
    ("name", "module", "fix"),
    [
        ("gpiod", None, "apt install python3-libgpiod"),
        ("gpiod", SimpleNamespace(__version__="1.6.3"), "2.2 or newer"),
        ("spidev", None, "apt install python3-spidev"),
    ],
)
def test_a_missing_or_old_library(pi, monkeypatch, name, module, fix):
    monkeypatch.setitem(sys.modules, name, module)
    assert fix in refusal(pi)


@pytest.mark.parametrize(
    ("wiring", "device", "bus"), [(SPI, "spidev0.*", "spi"), (I2C, "i2c-1", "i2c")]
)
def test_a_bus_that_is_off(pi, wiring, device, bus):
    for path in pi.devices.glob(device):
        path.unlink()
    message = refusal(pi, wiring)
    assert f"sudo speedbox-setup {bus}" in message
    assert f"raspi-config nonint do_{bus} 0" in message


@pytest.mark.parametrize(("wiring", "group"), [(SPI, "gpio"), (SPI, "spi"), (I2C, "i2c")])
def test_no_permission(pi, monkeypatch, wiring, group):
    monkeypatch.setattr(os, "access", lambda path, _: not Path(path).name.startswith(group))
    assert f"usermod -aG {group}" in refusal(pi, wiring)


@pytest.mark.parametrize("line", [4, 21, 24, 25])
def test_a_busy_pin_is_named_before_anything_is_driven(pi, line):
    pi.gpio.holders[line] = "speedbox"
    message = refusal(pi)
    assert f"GPIO{line} is busy" in message
    assert "sudo systemctl stop speedbox" in message
    assert pi.gpio.writes == []
    pi.gpio.holders[line] = "onewire@4"
    assert f'GPIO{line} is busy: "onewire@4" has it' in refusal(pi)


def test_no_chip_with_a_pis_label(pi):
    pi.add_chip(0, "other")
    assert "gpiochip0: other" in refusal(pi)
    assert "chip 7" in refusal(pi, Wiring(chip=7))


def test_a_bus_that_fails_to_open(pi):
    del pi.panels[1]
    assert "spidev0.1" in refusal(pi)


def test_one_i2c_panel_may_be_missing_but_not_both(pi):
    del pi.panels[0x3D]
    with closing(open_board(I2C)) as board:
        assert board.wait(None) == [PanelEvent(1, False)]
    del pi.panels[0x3C]
    assert "0x3C or I2C bus 1 address 0x3D" in refusal(pi, I2C)


def test_the_checks_list_every_failure_and_touch_no_pin(pi):
    assert all(check.ok for check in board_checks(SPI))
    pi.add_chip(0, "other")
    (pi.devices / "i2c-1").unlink()
    failures = [check for check in board_checks(I2C) if not check.ok]
    assert [check.name for check in failures] == ["GPIO chip", "I2C bus"]
    assert all(check.fix for check in failures)
    assert not pi.gpio.claimed_on
    assert pi.all_released


def python(code, directory, **environment):
    environment = {**os.environ, "PYTHONPATH": f"{ROOT}{os.pathsep}{directory}", **environment}
    command = [sys.executable, "-B", "-c", code]
    return subprocess.check_output(command, cwd=directory, env=environment, text=True).split()


def test_the_boards_path_imports_nothing_of_the_emulator(tmp_path):
    modules = python("import sys, hal.pi.board; print(*sys.modules)", tmp_path)
    assert not {"hal.emulator", "pygame", "curses", "RPi", "lgpio"} & set(modules)
