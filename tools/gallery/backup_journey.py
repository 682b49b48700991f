"""Backing up, and adding a backup to a box."""

import shutil

from firmware.storage.backups.news import BACKUP_NAME
from game.ledger.facts import Naming
from rig.box import BACK, LEFT, OK, RIGHT, Rig
from rig.fixtures import FIXTURES
from rig.hands import hand, named, saved
from tools.gallery.picture import picture


def backups(state):
    """Backups"""
    file = state / "boot" / BACKUP_NAME
    card = {"SPEEDBOX_BACKUP_DIR": str(file.parent)}

    def boot(name):
        return Rig(state / name, environment=card).to_home()

    named(saved(state / "old", *[hand()] * 24), "ANN", "BOB")
    rig = boot("old").menu("Settings", "Backups", "Back up").look()
    yield picture("backed-up", "Settings, Backups, Back up.", rig)
    yield picture("restored", "A fresh card restores it by itself.", boot("fresh"))
    saved(state / "used", *[hand()] * 3)
    rig = boot("used")
    yield picture("restore", "A box with scores asks.", rig)
    yield picture("restore-sure", "Seat 1 pressed RIGHT.", rig.tap(RIGHT))
    rig.tap(BACK).tap(LEFT).agree().menu("Settings", "Backups", "Back up").look()
    yield picture("overwrite", "Back up, over a backup that was not restored.", rig)
    rig = boot("fresh").menu("Settings", "Backups", "Undo restore").look()
    yield picture("undo-restore", "Settings, Backups, Undo restore.", rig)
    saved(state / "cousins", hand(), Naming("cousin", "ANN"))
    rig = boot("cousins").tap(RIGHT).agree().look().point_at("Someone else")
    yield picture("restore-namesake", "The backup and the box each have an ANN.", rig)
    boot("fresh").menu("Players", "BOB", "Remove").agree()
    rig = boot("fresh").menu("Settings", "Backups", "Reset scores").agree().look()
    yield picture("bring-back", "Settings, Backups, Bring back.", rig.choose("Bring back").look())
    yield picture("bring-back-sure", "It asks first.", rig.tap(OK).look())
    (state / "old" / "speedbox.db").write_bytes(b"")
    yield picture("recovered", "The database was damaged.", boot("old"))
    file.write_bytes(file.read_bytes()[:5000])
    yield picture("backup-refused", "A bad backup.", boot("used"))
    shutil.copy(FIXTURES / "release-1.0/speedbox.db", file)
    boot("upgraded").tap(OK)
    shutil.copy(FIXTURES / "database-2-backup" / BACKUP_NAME, file)
    rig = boot("upgraded").tap(RIGHT).agree().look()
    yield picture("restore-whose", "Both have totals from an earlier release.", rig)
