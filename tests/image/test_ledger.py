"""The plug is pulled while the scores are upgraded, and while they are backed up."""

import json

import pytest

from deploy.card.card_backups import LARGEST, SLOTS
from firmware.storage.schema import VERSION
from hal.events import Button
from rig.fixtures import FIXTURES
from tests.image.playing import assert_nothing_is_lost
from tests.vm import screens
from tests.vm.waiting import wait_for

FAMILY = FIXTURES / "database-2-family"
STATS = json.loads((FAMILY / "stats.json").read_text())
DATABASE = "speedbox/speedbox.db"
_USER_VERSION = 60  # its offset in SQLite's header
_JOURNAL = bytes.fromhex("d9d505f920a163d7")


@pytest.fixture
def box(new_box):
    """With a database 2 of 9f7b7c2, which has an unfinished match."""
    box = new_box()
    box.card.put_in_state(DATABASE, FAMILY / "speedbox.db")
    return box


def start_with_nothing_lost(box):
    box.power_on()
    assert screens.is_match_offered(box), "the match was lost"
    assert_nothing_is_lost(STATS, box.stats())
    assert "damaged" not in box.run("ls /var/lib/speedbox /boot/firmware")


def cut_when(box, condition, what):
    wait_for(condition, what, interval=0.002)
    box.cut_power()


def resume(box):
    """Its first save is the migration. Returns at once."""
    presses = (box.edges(seat, Button.ROW1, at=1 + 0.3 * seat) for seat in screens.SEATS)
    box.move_switches(edge for press in presses for edge in press)


def test_a_cut_in_the_migration_from_database_2_loses_nothing(box):
    header = box.card.place_in_state(DATABASE)

    def version():
        return int.from_bytes(box.card.contents((header + _USER_VERSION, 4)))

    moments = {
        2: lambda: box.card.holds(box.card.state, _JOURNAL),
        VERSION: lambda: version() == VERSION,
    }
    for version_on_the_card, moment in moments.items():
        start_with_nothing_lost(box)
        assert version() == 2
        box.slow_card()
        resume(box)
        cut_when(box, moment, "the migration")
        assert version() == version_on_the_card
    assert box.card.from_state(f"{DATABASE}-journal").startswith(_JOURNAL), "the cut came too late"

    start_with_nothing_lost(box)
    screens.deal(box)
    wait_for(lambda: version() == VERSION, "the migration")
    box.run("sleep 1")
    assert_nothing_is_lost(STATS, box.stats())


def test_a_cut_in_an_automatic_backup_spoils_only_that_backup(box, new_box):
    places = [box.card.place_of(name) for name in SLOTS]
    before = box.card.contents(box.card.boot)

    def begun():
        return [place for place in places if any(box.card.contents((place, 16)))]

    start_with_nothing_lost(box)
    box.slow_card()
    cut_when(box, begun, "an automatic backup")
    (place,) = begun()
    after, start = box.card.contents(box.card.boot), place - box.card.boot[0]
    end = start + LARGEST
    is_the_rest_untouched = after[:start] == before[:start] and after[end:] == before[end:]
    assert is_the_rest_untouched
    assert len(after[start:end].rstrip(b"\0")) < 20_000, "the cut came too late"

    start_with_nothing_lost(box)
    wait_for(lambda: "backup written" in box.run("sleep 3; journalctl -u speedbox"), "a backup")
    box.cut_power()

    fresh = new_box()
    for name in SLOTS:
        fresh.card.write(name, box.card.read(name))
    fresh.power_on()
    fresh.wait_to_show(screens.RESTORED)
    assert_nothing_is_lost(STATS, fresh.stats())
