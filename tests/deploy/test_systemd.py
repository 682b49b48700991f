import os
import socket
import sys
import tempfile

import pytest

from firmware.hosts.box import systemd
from firmware.hosts.box.systemd import Notifier, power_off

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux only")


@pytest.fixture
def listener(monkeypatch):
    monkeypatch.setenv("WATCHDOG_USEC", "9000000")
    monkeypatch.setenv("WATCHDOG_PID", str(os.getpid()))
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as link:
        link.bind("")  # Linux picks a free abstract name.
        link.setblocking(False)
        monkeypatch.setenv("NOTIFY_SOCKET", "@" + link.getsockname()[1:].decode())
        yield link


def heard(link):
    messages = []
    while True:
        try:
            messages.append(link.recv(100).decode())
        except BlockingIOError:
            return messages


def test_ready_and_stopping_reach_systemd(listener):
    notifier = Notifier()
    notifier.ready()
    notifier.stopping()
    assert heard(listener) == ["READY=1", "STOPPING=1"]


def test_the_socket_may_be_a_path(monkeypatch):
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as link,
    ):
        link.bind(f"{folder}/notify")
        link.setblocking(False)
        monkeypatch.setenv("NOTIFY_SOCKET", f"{folder}/notify")
        Notifier().ready()
        assert heard(link) == ["READY=1"]


def test_the_watchdog_is_fed_only_when_due(listener):
    notifier = Notifier()
    notifier.feed(100)
    notifier.feed(102.9)
    assert (heard(listener), notifier.deadline) == (["WATCHDOG=1"], 103)
    notifier.feed(103)
    assert (heard(listener), notifier.deadline) == (["WATCHDOG=1"], 106)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("NOTIFY_SOCKET", ""),
        ("WATCHDOG_USEC", ""),
        ("WATCHDOG_USEC", "0"),
        ("WATCHDOG_USEC", "soon"),
        ("WATCHDOG_PID", "0"),
    ],
)
def test_without_a_watchdog_there_is_no_deadline(listener, monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    notifier = Notifier()
    notifier.feed(100)
    assert (heard(listener), notifier.deadline) == ([], None)


def test_a_socket_that_is_gone_does_not_stop_the_loop(listener):
    notifier = Notifier()
    listener.close()
    notifier.feed(100)
    assert notifier.deadline == 103


@pytest.fixture
def fake_busctl(tmp_path, monkeypatch):
    """The only program on the PATH, so that no test can reach the real logind."""
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(script):
        (tmp_path / "busctl").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "busctl").chmod(0o755)

    return install


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ('case "$*" in *"PowerOff b false") exit 0;; esac; exit 1', ""),
        ("echo Call failed: Access denied >&2; exit 1", "Not allowed"),
        ("echo Call failed: Interactive authentication required. >&2; exit 1", "Not allowed"),
        ("echo Failed to connect to bus >&2; exit 1", "See the journal"),
    ],
)
def test_power_off_gives_loginds_answer(fake_busctl, script, reason):
    fake_busctl(script)
    assert str(power_off() or "") == reason


def test_power_off_does_not_wait_for_ever(fake_busctl, monkeypatch):
    monkeypatch.setattr(systemd, "_LOGIND_TIMEOUT", 0.05)
    fake_busctl("exec /bin/sleep 10")
    assert str(power_off()) == "No answer"


def test_power_off_without_systemd(fake_busctl):
    assert str(power_off()) == "No systemd here"
