"""Snapshots of a box on its way from a new card to home. Each is made once a run."""

import fcntl
import subprocess
from contextlib import contextmanager, suppress
from functools import partial

from firmware import __version__
from tests.vm import screens
from tests.vm.box import Box
from tests.vm.guest_cache import PROJECT
from tests.vm.quick_hand import stack_the_deck

PACKAGE = PROJECT / f"dist/speedbox_{__version__}_all.deb"
NEXT_VERSION = f"{__version__}.1"
# Every name on the card but for scratch files, logs and apt's own lists, and what a package edits.
INVENTORY = """
    find / /boot/firmware -xdev | grep -vE '^(/tmp|/var/(tmp|log|cache/apt|lib/apt))/'
    cat /etc/passwd /etc/group /boot/firmware/config.txt
"""


def install(box, package):
    box.write("/tmp/speedbox.deb", package.read_bytes())
    return box.run("apt-get install -y /tmp/speedbox.deb")


def next_release(folder):
    tree, package = folder / "tree", folder / "next.deb"
    subprocess.run(["dpkg-deb", "--raw-extract", PACKAGE, tree], check=True)
    for name in ("DEBIAN/control", "usr/lib/speedbox/firmware/__init__.py"):
        (tree / name).write_text((tree / name).read_text().replace(__version__, NEXT_VERSION))
    subprocess.run(["dpkg-deb", "--root-owner-group", "--build", tree, package], check=True)
    return package


@contextmanager
def powered(folder, snapshot):
    """Leaves the logs and a picture of each panel in the folder."""
    box = Box(folder, snapshot)
    try:
        yield box
    finally:
        if not box.is_off():
            with suppress(OSError):
                (folder / "journal.txt").write_text(box.run("journalctl --boot", status=None))
        box.cut_power()
        box.panels.save_pictures(folder)


def _install_on_a_new_card(box):
    box.run("systemctl is-system-running --wait")
    (box.folder / "before-install.txt").write_text(box.run(INVENTORY))
    install(box, PACKAGE)


def _set_up_and_reboot(bus, box):
    box.run("speedbox-setup", bus)
    box.reboot()
    screens.wait_for_home(box)
    box.run("systemctl is-system-running --wait")


# Each stage, the one that it starts from, and what leads from there to here.
STAGES = {
    "installed": (None, _install_on_a_new_card),
    "spi": ("installed", partial(_set_up_and_reboot, "spi")),
    "i2c": ("installed", partial(_set_up_and_reboot, "i2c")),
    "spi-stacked": ("spi", stack_the_deck),
    "i2c-stacked": ("i2c", stack_the_deck),
}


class Stages:
    """The test workers share them."""

    def __init__(self, folder):
        self._folder = folder

    def snapshot(self, stage):
        done = self._folder / stage
        with done.with_suffix(".lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not done.exists():
                self._make(stage, done.with_suffix(".draft"))
                done.with_suffix(".draft").rename(done)
        return done

    def _make(self, stage, draft):
        assert not draft.exists(), f"an earlier test could not make this stage: see {draft}"
        earlier, step = STAGES[stage]
        with powered(draft, earlier and self.snapshot(earlier)) as box:
            step(box)
            box.save()
