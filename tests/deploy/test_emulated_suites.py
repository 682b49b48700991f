"""The suites that need QEMU run seldom, and a changed screen costs them a long wait to find."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from threading import Event
from types import SimpleNamespace

import pytest

from firmware.app.wiring import Findings
from firmware.config import Config
from firmware.config.learnt import Learnt
from firmware.storage.backups.news import BACKUP_NAME
from game import parse_record
from hal.events import Button
from hal.wiring import Wiring
from rig.box import Rig
from rig.fixtures import FIXTURES
from tests.vm import players, quick_hand, screens

PROJECT = Path(__file__).parents[2]
_SWITCHES = {
    pin: (seat, Button(button))
    for seat, wires in enumerate(Wiring().seats)
    for button, pin in enumerate(wires.pins)
}


class VirtualBox(players.Players):
    """What those suites ask of a machine, on virtual time."""

    def __init__(self, state):
        self.state, self.rig = state, None
        self.panels = SimpleNamespace(frames=lambda: self.rig.frames)

    def restart(self, **options):
        if self.rig:
            self.rig.store.close()
        self.rig = Rig(self.state, deck=parse_record(quick_hand.RECORD), **options)

    def move_switches(self, edges):
        edges = [(self.rig.now + at, pin, closed) for at, pin, closed in edges]
        for at, pin, closed in edges:
            self.rig.bench.edge(*_SWITCHES[pin], closed, at)
        return max(edges)[0]

    def finish(self, end):
        self.rig.wait(end - self.rig.now)

    def run(self, command):
        self.rig.wait(float(command.removeprefix("sleep ")))


@pytest.fixture
def box(tmp_path, monkeypatch):
    box = VirtualBox(tmp_path)
    for module in (players, screens):
        monkeypatch.setattr(module, "wait_for", lambda test, what: box.rig.wait_until(test, 20))
    box.restart()
    yield box
    box.rig.store.close()


def test_they_can_be_collected():
    environment = {**os.environ, "SPEEDBOX_IMAGE": "1", "SPEEDBOX_VM": "1"}
    command = sys.executable, "-m", "pytest", "--collect-only", "-q", "tests/image", "tests/vm"
    subprocess.run(command, cwd=PROJECT, env=environment, check=True)


def test_they_can_win_a_hand_discard_its_match_back_up_and_shut_down(box):
    screens.wait_for_home(box)
    quick_hand.win(box)
    box.wait_to_show(screens.SAVED)
    assert box.shows(screens.CARDS_LEFT.format(0, 25), [0])

    box.restart()
    assert screens.is_match_offered(box)
    screens.go_to_home(box)
    screens.back_up(box)
    assert (box.state / BACKUP_NAME).exists()

    is_off = Event()
    box.restart(power_off=is_off.set)
    assert not screens.is_match_offered(box)
    screens.shut_down(box)
    box.run("sleep 1")
    assert is_off.wait(10)


def test_they_can_pause_and_resume(box):
    screens.wait_for_home(box)
    dealt = screens.deal(box)
    box.finish(screens.start_to_pause(box))
    box.wait_to_show(screens.PAUSED)
    box.restart()
    assert screens.is_match_offered(box)
    assert screens.deal(box) == dealt


def test_they_can_resume_the_released_familys_match(box):
    box.rig.store.close()
    shutil.copy(FIXTURES / "database-2-family/speedbox.db", box.state)
    box.restart()
    assert screens.is_match_offered(box)
    screens.deal(box)


def test_they_tell_a_home_from_one_in_another_language(box):
    box.restart(config_language="uk")
    screens.wait_for_home(box, "uk")
    assert not screens.at_home(box)


def test_they_get_past_a_new_boxs_wiring_check(box):
    learnt = Learnt(Config(), None)
    learnt.keep(Findings(is_due=True))
    box.restart(learnt=learnt)
    screens.wait_for_home(box)
    assert not learnt.findings.is_due
