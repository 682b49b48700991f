"""The system as files: the list that the initramfs checks them by, and the update's zip."""

import hashlib
import os
import time
import zipfile
from pathlib import Path

from .disk import LARGEST_SYSTEM, MIB

# The initramfs of every earlier release reads this list, so its name and its form are fixed.
LIST = "system.md5"
BUILD_PREFIX = "build-"  # of the spare configs, which a maker may rename or delete
_THE_MAKERS = "speedbox.toml"
_ONLY_TO_READ = ("README.txt", "LICENCE-firmware.txt", "LICENCES.txt", "packages.txt")


def seal(boot: Path) -> str:
    """Lists the system's files, and returns their fingerprint, as `last-start` works it out."""
    files = [path for path in boot.iterdir() if _is_system(path.name)]
    files.sort(key=lambda path: (path.name.startswith("initrd"), path.name))
    listing = "".join(f"{_md5(path.read_bytes())}  {path.name}\n" for path in files)
    (boot / LIST).write_text(listing)
    made = int(time.time()) // 2 * 2  # FAT has no odd seconds
    for path in boot.iterdir():
        os.utime(path, (made, made))
    return _md5((listing + "".join(f"{path.stat().st_size} {made}\n" for path in files)).encode())


def write_zip(boot: Path, target: Path) -> None:
    files = sorted(path for path in boot.iterdir() if path.name != _THE_MAKERS)
    if (size := sum(path.stat().st_size for path in files)) > LARGEST_SYSTEM:
        room = LARGEST_SYSTEM // MIB
        raise SystemExit(f"The system is {size / MIB:.0f} MiB, and cards have room for {room}.")
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in files:
            archive.write(path, path.name)


def _is_system(name: str) -> bool:
    return name not in (_THE_MAKERS, *_ONLY_TO_READ) and not name.startswith(BUILD_PREFIX)


def _md5(content: bytes) -> str:
    """It guards against accidents only, and is the quickest sum that every computer can check."""
    return hashlib.md5(content, usedforsecurity=False).hexdigest()
