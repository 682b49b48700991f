"""Totals from a database 2 count once, and its names join nobody."""

import shutil
from itertools import permutations

import pytest

from firmware.storage import rows
from firmware.storage.backups import backup_file
from firmware.storage.backups.news import BACKUP_NAME, Outcome
from firmware.storage.backups.policy import Backups
from game.ledger.facts import Balance, Naming
from rig.boxes import shown, take
from rig.fixtures import FIXTURES
from rig.hands import hands_of, opened, play, run_sql
from tests.storage.test_schema import copy_of, upgraded


def old_box(folder, hands, first=0):
    """A database 2 with the family's names, whose hands are numbered from `first`."""
    columns = "game, player1, player2, winner, reason, seconds, left1, left2, record"
    script = "DELETE FROM open_hands; DELETE FROM recent_hands; DELETE FROM versus_cpu;"
    script += f"DELETE FROM scores WHERE game != 'speed'; UPDATE scores SET hands = {hands};"
    script += f"""UPDATE people SET json = '{{"hands": {hands}}}';"""
    for number in range(first, first + hands):
        values = f"'speed', 'human', 'human', 0, 'out', 30, 0, 4, 'hand {number}'"
        script += f"INSERT INTO recent_hands ({columns}) VALUES ({values});"
    run_sql(copy_of("database-2-family", folder), f"BEGIN; {script} COMMIT")
    return folder


def hands_by_name(box):
    return {name: person.hands for name, (person, _) in shown(box)[0].items()}


@pytest.mark.parametrize(
    ("is_copy", "expected"), [(False, {"ANN": 4, "MUM": 9}), (True, {"ANN": 9})]
)
def test_a_renamed_person_is_joined_only_to_their_own_copy(tmp_path, is_copy, expected):
    box, other = opened(old_box(tmp_path / "a", 4)), opened(old_box(tmp_path / "b", 9, 100))
    take(play(box, Naming(box.saved.standings.find("MUM"), "ANN")), other, is_copy)
    both = 9 if is_copy else 13
    assert hands_by_name(box) == expected | dict.fromkeys(("DAD", "KIM", "ZOE"), both)


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_three_sets_with_two_from_one_box_count_once(tmp_path, order):
    sets = [(4, 100), (14, 0), (17, 0)]
    box, *others = (opened(old_box(tmp_path / str(n), *sets[n])) for n in order)
    for number, other in zip(order[1:], others, strict=True):
        take(box, other, is_copy=0 not in (number, order[0]))
    assert hands_of(box.saved) == 21 and set(hands_by_name(box).values()) == {21}


def with_its_own_backup(folder, backup):
    shutil.copy(backup, folder / BACKUP_NAME)
    run_sql(
        folder, f"""REPLACE INTO settings VALUES ('backup-own', '"{backup_file.mark(backup)}"')"""
    )
    return opened(folder)


@pytest.mark.parametrize("hands", [3, 30])
def test_hands_since_an_old_reset_are_kept_when_the_old_backup_is_added(tmp_path, hands):
    backup = old_box(tmp_path / "then", 12) / "speedbox.db"
    box = with_its_own_backup(old_box(tmp_path / "box", hands, 100), backup)
    news = Backups(box).write(None)
    assert (news.outcome, news.holds.hands) == (Outcome.IN_THE_WAY, 12)
    take(box, opened(backup.parent))
    assert Backups(box).write(None).holds == (12 + hands, 0, ("DAD", "KIM", "MUM", "ZOE"))


def test_an_old_backup_that_the_box_has_outgrown_is_simply_replaced(tmp_path):
    copy_of("database-2-family", tmp_path)
    box = with_its_own_backup(tmp_path, FIXTURES / "database-2-backup" / BACKUP_NAME)
    assert Backups(box).at_start() is None and Backups(box).find().outcome is Outcome.NOTHING_NEW
    assert Backups(box).write(None).outcome is Outcome.WRITTEN


def test_a_balance_keeps_its_id_when_people_gain_fields(tmp_path):
    """Boxes that upgrade under different releases must still know a copy of one balance."""
    store = opened(upgraded(copy_of("database-2-family", tmp_path)))
    with store.changing() as db:
        assert [row.id for row in rows.select(db, rows.is_a(Balance))] == ["5CA80FcBWDQx"]
    store.close()
