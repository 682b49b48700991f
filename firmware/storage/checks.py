"""What `speedbox doctor` finds out about the state directory. Nothing here changes a file."""

import os
import shutil
import stat
from contextlib import suppress
from pathlib import Path

from firmware.storage import database, location
from firmware.storage.errors import Interrupted, StorageError
from firmware.storage.history import KEPT_RECORD_BYTES
from hal.pi.checks import Check

# A save can hold the old records, the new ones and a journal of both.
_ROOM_NEEDED = 4 * KEPT_RECORD_BYTES
_STATE_PARTITION = "See docs/box/read-only-root.md."


def state_checks(directory: Path) -> list[Check]:
    return [_writable(directory), _survives_reboot(directory), _saved_scores(directory)]


def _writable(directory: Path) -> Check:
    try:
        problem = _why_not_writable(directory)
    except OSError as error:
        problem = f"{directory} cannot be examined ({error.strerror})", "Try again with sudo."
    if problem:
        return Check("state directory", False, *problem)
    verb = "is writable" if os.path.lexists(directory) else "can be created"
    who = " by the service" if _belongs_to_service(directory) else ""
    return Check("state directory", True, f"{directory} {verb}{who}", "")


def _why_not_writable(directory: Path) -> tuple[str, str] | None:
    """Return why the directory cannot be written and how to fix that, or None if it can be."""
    existing = database.nearest_existing(directory)
    if not existing.is_dir():
        return f"{existing} is not a directory", "Move it away, or name another with --state."
    mount = location.mount_of(existing)
    if mount and mount.read_only:
        fix = f"If that is not intended, look for disk errors in dmesg. {_STATE_PARTITION}"
        return f"{directory} is on {mount.point}, which is mounted read-only", fix
    paths = [existing, *filter(os.path.exists, [directory / database.FILE_NAME])]
    for path in paths:
        if _belongs_to_service(directory):
            if not _owner_can_write(path, directory.stat().st_uid):
                fix = f"sudo chown -R speedbox: {directory} && sudo chmod -R u+rwX {directory}"
                return f"the service cannot write to {path}", fix
        elif not os.access(path, os.W_OK):
            fix = f"sudo chown $USER {path} && chmod u+w {path}"
            return f"you cannot write to {path}", f"Name another with --state, or: {fix}"
    if (free := shutil.disk_usage(existing).free) < _ROOM_NEEDED:
        fix = "Free a few MiB, for example with: sudo apt clean"
        return f"{directory} has only {free // 1024} KiB free", fix
    return None


def _belongs_to_service(directory: Path) -> bool:
    return directory == location.BOX_DIRECTORY and os.path.lexists(directory)


def _owner_can_write(path: Path, owner: int) -> bool:
    status = path.stat()
    needed = stat.S_IRWXU if path.is_dir() else stat.S_IRUSR | stat.S_IWUSR
    return status.st_uid == owner and status.st_mode & needed == needed


def _survives_reboot(directory: Path) -> Check:
    name = "state after a reboot"
    mount = location.mount_of(directory)
    if mount is None:
        return Check(name, True, "not checked: this system has no mount table", "")
    where = f"{directory} is on {mount.point} ({mount.filesystem})"
    if not mount.volatile:
        return Check(name, True, f"kept: {where}", "")
    if mount.filesystem == "overlay":
        fix = (
            "Turn off the overlay file system in raspi-config, or use overlayroot=tmpfs:recurse=0"
            f" and mount a partition there. {_STATE_PARTITION}"
        )
    else:
        fix = "Keep the state on a disk: mount a partition there, or name another with --state."
    return Check(name, False, f"lost: {where}", fix)


def _saved_scores(directory: Path) -> Check:
    name, path = "saved scores", directory / database.FILE_NAME
    try:
        scores = database.read(directory).standings.totals.scores
        # A start reads only the newest facts. This checks every one.
        with suppress(Interrupted):  # the next start rolls back, and then checks them itself
            if path.exists():
                database.verify(path)
    except StorageError as error:
        return Check(name, False, f"{path} {error.cause}", error.fix)
    hands = sum(game.hands for game in scores.values())
    return Check(name, True, f"{hands} hand{'' if hands == 1 else 's'}", "")
