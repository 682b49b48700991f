from pathlib import Path

import pytest

from firmware.storage import location
from firmware.storage.location import state_directory
from rig.hands import opened

MOUNTS = r"""21 26 0:20 / /mnt/run rw,nosuid shared:5 - tmpfs tmpfs rw,size=8k
26 1 0:23 / / rw,relatime shared:1 - overlay overlayroot rw,upperdir=/media/root-rw/overlay
30 26 179:3 / /mnt/my\040state rw - ext4 /dev/mmcblk0p3 rw,errors=remount-ro
31 26 179:4 / /mnt/covered ro - ext4 /dev/mmcblk0p4 ro
32 31 0:30 / /mnt/covered rw - overlay overlayroot rw
33 26 179:5 / /mnt/failed rw - ext4 /dev/mmcblk0p5 ro
"""


@pytest.fixture
def mounts(tmp_path, monkeypatch):
    monkeypatch.setattr(location, "MOUNT_TABLE", tmp_path / "mountinfo")
    location.MOUNT_TABLE.write_text(MOUNTS)


def test_the_order_of_state_directories(tmp_path, monkeypatch):
    monkeypatch.delenv("STATE_DIRECTORY", raising=False)
    monkeypatch.setattr(location, "BOX_DIRECTORY", tmp_path / "box")
    own = state_directory()
    assert (own.name, state_directory(box=True)) == ("speedbox", own)
    (tmp_path / "box").mkdir()
    assert (state_directory(), state_directory(box=True)) == (own, tmp_path / "box")
    monkeypatch.setenv("STATE_DIRECTORY", str(tmp_path))
    assert state_directory(box=True) == tmp_path
    assert state_directory(Path("given")) == Path.cwd() / "given"


@pytest.mark.parametrize(
    ("directory", "volatile", "read_only"),
    [
        ("/srv/speedbox", True, False),
        ("/mnt/run/speedbox", True, False),
        ("/mnt/my state/speedbox", False, False),
        ("/mnt/my state 2", True, False),
        ("/mnt/covered", True, False),
        ("/mnt/failed", False, True),
    ],
)
def test_the_mount_under_a_directory(mounts, directory, volatile, read_only):
    mount = location.mount_of(Path(directory))
    assert (mount.volatile, mount.read_only) == (volatile, read_only)


def test_only_a_pi_warns_of_an_overlay(mounts, tmp_path, monkeypatch):
    monkeypatch.setattr(location, "BOARD_MODEL", tmp_path / "model")
    assert opened(tmp_path).saved.notice is None
    location.BOARD_MODEL.write_bytes(b"Raspberry Pi Zero 2 W Rev 1.0\0")
    assert "lost at reboot" in str(opened(tmp_path).saved.notice)
