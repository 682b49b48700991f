"""The seats' keys, kept in the state folder so that links outlive a restart."""

import os
import re
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

FILE_NAME = "speedbox.links"
LAPSE_AFTER = 24 * 60 * 60  # seconds unused
_KEPT = re.compile(rb"([0-9a-f]{32}) ([0-9a-f]{32}) ([0-9]{1,5})\n")


def new_key() -> str:
    return secrets.token_hex(16)


class SeatKeys:
    """Keeps the secret keys that are in the two seats' links.

    The file holds both keys and the port. The time of its last change is their last use.
    """

    def __init__(self, state: Path, now: Callable[[], float] = time.time) -> None:
        self.path = state / FILE_NAME
        self.seats, self.port = (new_key(), new_key()), 0
        self._now = now
        self._used_at = now()
        with suppress(OSError):
            status = self.path.stat()
            is_private = os.name != "posix" or not status.st_mode & 0o077
            is_fresh = abs(now() - status.st_mtime) < LAPSE_AFTER
            if is_private and is_fresh and (kept := _KEPT.fullmatch(self.path.read_bytes())):
                self.seats, self.port = (kept[1].decode(), kept[2].decode()), int(kept[3])

    @property
    def have_lapsed(self) -> bool:
        return self._now() - self._used_at >= LAPSE_AFTER

    def replace(self) -> None:
        self.seats = new_key(), new_key()

    def keep(self, port: int) -> None:
        """Save the keys and port. Raises OSError. A file cut short only means new keys."""
        self.port, self._used_at = port, self._now()
        self.path.unlink(missing_ok=True)
        with os.fdopen(
            os.open(self.path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb"
        ) as file:
            file.write(f"{' '.join(self.seats)} {port}\n".encode())
        self.use()

    def use(self) -> None:
        self._used_at = self._now()
        with suppress(OSError):
            os.utime(self.path, (self._used_at, self._used_at))
