"""Where the state lives, and whether that place survives a reboot."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

BOX_DIRECTORY = Path("/var/lib/speedbox")
MOUNT_TABLE = Path("/proc/self/mountinfo")
BOARD_MODEL = Path("/proc/device-tree/model")
SLOTS = "speedbox-auto-1.db", "speedbox-auto-2.db"
# As a browser or a file manager renames a copy: "speedbox-scores (1).db", "Copy of ...".
_BACKUP = re.compile(r"(?!\.).*speedbox-(scores|auto-[12]).*\.db", re.IGNORECASE)


class Mount(NamedTuple):
    """Describes a file system, as the mount table has it."""

    point: Path
    filesystem: str
    read_only: bool

    @property
    def volatile(self) -> bool:
        """Say whether what is written here is lost at a reboot.

        On a Pi, an overlay is the read-only root option, whose changes stay in memory.
        """
        return self.filesystem in ("tmpfs", "ramfs", "overlay")


def state_directory(given: Path | None = None, *, box: bool = False) -> Path:
    """Return the absolute path of the state folder.

    With `box`, the service's directory comes before the user's own, if there is one.
    """
    if given is not None:
        return given.absolute()
    if from_systemd := os.environ.get("STATE_DIRECTORY", "").split(os.pathsep)[0]:
        return Path(from_systemd).absolute()
    if box and os.path.lexists(BOX_DIRECTORY):
        return BOX_DIRECTORY
    return own_directory()


def own_directory() -> Path:
    from platformdirs import user_state_path

    return user_state_path("speedbox", appauthor=False).absolute()


def is_the_services(directory: Path) -> bool:
    """Say whether this is the service's state folder, which anyone may read. Others are private."""
    from_systemd = os.environ.get("STATE_DIRECTORY", "").split(os.pathsep)[0]
    services = [os.path.realpath(each) for each in (str(BOX_DIRECTORY), from_systemd) if each]
    return os.path.realpath(directory) in services


def backup_folder(environment: Mapping[str, str] = os.environ) -> Path | None:
    """Return the folder that the environment names for backups, or None for the state folder."""
    folder = environment.get("SPEEDBOX_BACKUP_DIR")
    return Path(folder) if folder else None


def backups_in(folder: Path) -> list[Path]:
    with suppress(OSError):
        return sorted(path for path in folder.iterdir() if _BACKUP.fullmatch(path.name))
    return []


def mount_of(directory: Path) -> Mount | None:
    """Find the file system that holds a directory, or None on a system with no mount table."""
    try:
        table = os.fsdecode(MOUNT_TABLE.read_bytes())
    except OSError:
        return None
    real = Path(os.path.realpath(directory))
    mounts = [_mount(line) for line in table.split("\n") if " - " in line]
    # Of two mounts at one point, the later covers the earlier.
    above = [mount for mount in reversed(mounts) if real.is_relative_to(mount.point)]
    return max(above, key=lambda mount: len(mount.point.parts), default=None)


def on_a_pi() -> bool:
    try:
        return b"Raspberry Pi" in BOARD_MODEL.read_bytes()
    except OSError:
        return False


def lost_at_reboot_on_a_pi(directory: Path) -> bool:
    mount = mount_of(directory) if on_a_pi() else None
    return mount is not None and mount.volatile


def _mount(line: str) -> Mount:
    about_mount, _, about_filesystem = line.partition(" - ")
    point, options = about_mount.split(" ")[4:6]
    filesystem, *_, filesystem_options = about_filesystem.split(" ")
    point = re.sub(r"\\([0-7]{3})", lambda escape: chr(int(escape[1], 8)), point)
    return Mount(Path(point), filesystem, "ro" in f"{options},{filesystem_options}".split(","))
