"""What the program tells systemd, and asks of logind."""

import contextlib
import os

from firmware.words import Text, _

# Three feeds to a period, so that one late turn of the main loop is not taken for a hang.
_FEEDS_PER_PERIOD = 3
_LOGIND_TIMEOUT = 3
_POWER_OFF = (
    "busctl",
    "--system",
    "--allow-interactive-authorization=no",
    "call",
    "org.freedesktop.login1",
    "/org/freedesktop/login1",
    "org.freedesktop.login1.Manager",
    "PowerOff",
    "b",
    "false",
)


class Notifier:
    """Tells systemd that the game is ready and alive. Outside a service, it does nothing."""

    def __init__(self) -> None:
        self._address = _notify_address()
        self._interval = _feed_interval() if self._address else None
        # When the next feed is due. Zero is past on any clock, so the first turn feeds.
        self.deadline: float | None = None if self._interval is None else 0.0

    def ready(self) -> None:
        self._send(b"READY=1")

    def stopping(self) -> None:
        self._send(b"STOPPING=1")

    def feed(self, now: float) -> None:
        """Tell the watchdog that the main loop is turning, if it is due to be told."""
        if self._interval is None or self.deadline is None or now < self.deadline:
            return
        self.deadline = now + self._interval
        self._send(b"WATCHDOG=1")

    def _send(self, message: bytes) -> None:
        if self._address is None:
            return
        import socket

        # A lost message is better than a stalled or crashed game; the next feed makes up for it.
        with contextlib.suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as link:
            link.setblocking(False)
            link.sendto(message, self._address)


def power_off() -> Text | None:
    """Ask logind to shut the box down. Returns None if it will, or a reason that fits a panel."""
    import logging
    import subprocess

    try:
        answer = subprocess.run(
            _POWER_OFF,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_LOGIND_TIMEOUT,
        )
    except subprocess.TimeoutExpired:
        return _("No answer")
    except OSError:
        return _("No systemd here")
    if answer.returncode == 0:
        return None
    logging.getLogger(__name__).warning("cannot shut down: %s", answer.stderr.strip())
    refused = any(word in answer.stderr.lower() for word in ("denied", "authenticat"))
    return _("Not allowed") if refused else _("See the journal")


def _notify_address() -> str | None:
    address = os.environ.get("NOTIFY_SOCKET", "")
    if address.startswith("@"):
        return "\0" + address[1:]
    return address if address.startswith("/") else None


def _feed_interval() -> float | None:
    period = os.environ.get("WATCHDOG_USEC", "")
    own_pid = str(os.getpid())
    if not period.isdecimal() or os.environ.get("WATCHDOG_PID", own_pid) != own_pid:
        return None
    return int(period) / 1e6 / _FEEDS_PER_PERIOD or None
