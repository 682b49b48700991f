import os
import random
import shutil
import sqlite3
import subprocess
import sys

import pytest

from firmware.storage import database, ledger
from firmware.storage.backups.policy import Backups
from firmware.storage.errors import Damaged
from firmware.storage.saves import (
    BringBack,
    ResetScores,
    SaveCheckpoint,
    SaveFact,
    SaveSettings,
    SaveStatus,
)
from rig.hands import (
    between,
    files_in,
    hand,
    hands_of,
    named,
    opened,
    play,
    run_sql,
    saved,
    speed,
)

DIE_IN_A_SAVE = """
import os, sqlite3, sys
db = sqlite3.connect(sys.argv[1])
db.execute("PRAGMA cache_size = 1")
db.execute("DELETE FROM facts")
db.execute("UPDATE records SET text = hex(zeroblob(200000))")
os._exit(0)
"""


def test_damaged_databases_are_set_aside_with_their_journals(tmp_path):
    for number in (1, 2):
        (tmp_path / "speedbox.db").write_text(f"garbage {number}" * 99)
        (tmp_path / "speedbox.db-journal").write_bytes(bytes(number))
        store = saved(tmp_path, hand())
        assert (store.saved.status, speed(opened(tmp_path)).hands) == (
            SaveStatus.SAVED,
            1,
        )
        assert "damaged" in str(store.saved.notice)
    files = files_in(tmp_path)
    for number in (1, 2):
        assert files[f"speedbox.db.damaged-{number}"] == f"garbage {number}".encode() * 99
        assert files[f"speedbox.db.damaged-{number}-journal"] == bytes(number)


@pytest.mark.parametrize("while_running", [False, True])
def test_a_journal_that_cannot_be_rolled_back_is_kept_too(tmp_path, while_running):
    running = opened(tmp_path)
    damaged = {"speedbox.db": b"garbage" * 999, "speedbox.db-journal": b"rubbish" * 999}
    for name, content in damaged.items():
        (tmp_path / name).write_bytes(content)
    store = running if while_running else opened(tmp_path)
    play(store, hand())
    assert "damaged" in str(store.saved.notice)
    assert set(files_in(tmp_path).values()) > set(damaged.values())


@pytest.mark.parametrize(
    "damage",
    [
        "DROP TABLE facts",
        "DROP TABLE totals",
        "PRAGMA user_version = 0",
    ],
)
def test_damage_found_later_costs_no_totals(tmp_path, damage):
    store = saved(tmp_path, hand())
    store.save([SaveSettings({"to": 3})])
    run_sql(tmp_path, damage)
    damaged = files_in(tmp_path)["speedbox.db"]
    play(store, hand())
    assert files_in(tmp_path)["speedbox.db.damaged-1"] == damaged
    again = opened(tmp_path)
    assert (speed(again).hands, again.saved.settings) == (2, {"to": 3})


@pytest.mark.slow
def test_random_damage_never_stops_the_box(tmp_path):
    saved(tmp_path, hand(), hand(players=("human", "cpu1"))).save([SaveSettings({"to": 3})])
    whole = files_in(tmp_path)["speedbox.db"]
    in_use = [at for at, byte in enumerate(whole) if byte]
    rng = random.Random(1)
    for attempt in range(100):
        data = bytearray(whole)
        for at in rng.sample(in_use, 2):
            data[at] = rng.randrange(256)
        directory = tmp_path / str(attempt)
        directory.mkdir()
        (directory / "speedbox.db").write_bytes(data if attempt % 9 else data[: rng.choice(in_use)])
        store = saved(directory, hand(game="spit"))
        assert store.saved.standings.scores("spit").hands == 1
        if store.saved.status is SaveStatus.SAVED:
            assert opened(directory).saved.standings.scores("spit").hands == 1
        else:
            assert store.saved.notice


def test_a_newer_schema_is_left_untouched(tmp_path):
    run_sql(tmp_path, "CREATE TABLE future (x); PRAGMA user_version = 99")
    before = files_in(tmp_path)
    store = saved(tmp_path, hand())
    store.close()
    assert (store.saved.status, speed(store).hands) == (SaveStatus.FAILED, 1)
    assert "newer" in str(store.saved.notice)
    assert files_in(tmp_path) == before


def test_a_full_disk_gives_a_notice_and_the_next_save_catches_up(tmp_path, monkeypatch):
    store = saved(tmp_path, hand())
    connect = sqlite3.connect

    def connect_with_no_room(*args, **kwargs):
        db = connect(*args, **kwargs)
        db.execute("PRAGMA max_page_count = 1")
        return db

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", connect_with_no_room)
        play(store, hand(), record="#" * 50_000)
        play(store, hand())
    assert (store.saved.status, speed(store).hands) == (SaveStatus.FAILED, 3)
    assert "full" in str(store.saved.notice)
    store.save([SaveSettings({})])
    assert (store.saved.status, store.saved.notice) == (SaveStatus.SAVED, None)
    assert speed(opened(tmp_path)).hands == len(database.read(tmp_path).recent) == 3


def test_a_read_only_disk_still_shows_old_scores(tmp_path, monkeypatch):
    saved(tmp_path, hand())
    before = files_in(tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(os, "access", lambda *_: False)  # permissions would not stop root
        store = opened(tmp_path)
        assert "read-only" in str(store.saved.notice)
        play(store, hand())
    assert (store.saved.status, speed(store).hands) == (SaveStatus.FAILED, 2)
    assert files_in(tmp_path) == before
    store.close()
    assert speed(opened(tmp_path)).hands == 2


def test_a_save_that_was_cut_short_is_rolled_back_only_by_the_box(tmp_path):
    saved(tmp_path, hand())
    subprocess.run([sys.executable, "-c", DIE_IN_A_SAVE, tmp_path / "speedbox.db"], check=True)
    before = files_in(tmp_path)
    assert "speedbox.db-journal" in before
    assert hands_of(database.read(tmp_path)) == 1
    assert files_in(tmp_path) == before
    store = opened(tmp_path)
    assert (speed(store).hands, store.saved.notice) == (1, None)
    assert list(files_in(tmp_path)) == ["speedbox.db"]


def test_retrying_a_commit_that_landed_counts_it_once(tmp_path):
    for _ in range(2):
        with database.transaction(tmp_path) as db:
            assert hands_of(ledger.write(db, [SaveFact("one", hand())], ledger.read(db))) == 1


def backed_up(folder):
    """300 hands that are in a backup, and five that are not."""
    store = named(opened(folder), "ANN", "BOB")
    hands = [between("ANN", "BOB", winner=n % 3 % 2, seconds=1000.5 + n) for n in range(300)]
    store.save([SaveFact(f"old{n}", each) for n, each in enumerate(hands)])
    Backups(store).write_automatically()
    play(store, *[between("BOB", "ANN")] * 5).save([SaveSettings({"to": 3}), SaveCheckpoint("on")])
    return store


def spoil(folder, how):
    data = (folder / "speedbox.db").read_bytes()
    page = data.index(b"1100.5") // 4096 * 4096
    spoilt = {
        "bit": data.replace(b"1100.5", b"1100.7"),
        "page": data[:page] + bytes(4096) + data[page + 4096 :],
        "empty": b"",
    }
    (folder / "speedbox.db").write_bytes(spoilt[how])


@pytest.mark.parametrize("restarted", [False, True])
@pytest.mark.parametrize("how", ["bit", "page", "empty"])
def test_damage_brings_back_the_backup_and_all_that_is_sound(tmp_path, how, restarted):
    store = backed_up(tmp_path)
    before = store.saved
    spoil(tmp_path, how)
    with pytest.raises(Damaged):
        database.verify(tmp_path / "speedbox.db")
    store = opened(tmp_path) if restarted else store
    assert store.check() is None and "backup is back" in str(store.saved.notice)
    database.verify(tmp_path / "speedbox.db")
    after = database.read(tmp_path)
    if how == "empty" and restarted:
        assert (hands_of(after), after.standings.names) == (300, before.standings.names)
    else:
        assert after.standings.totals == before.standings.totals
        assert (after.recent, after.checkpoint, after.settings["to"]) == (before.recent, "on", 3)


def test_with_no_backup_only_the_damaged_fact_is_lost(tmp_path):
    backed_up(tmp_path)
    (tmp_path / "speedbox-auto-1.db").unlink()
    spoil(tmp_path, "bit")
    (store := opened(tmp_path)).check()
    assert hands_of(store.saved) == 304 and "no backup" in str(store.saved.notice)


def test_recovery_does_not_undo_a_reset(tmp_path):
    backed_up(tmp_path).save([ResetScores()])
    run_sql(tmp_path, "DROP TABLE restores")
    (store := opened(tmp_path)).check()
    assert hands_of(store.saved) == 0 and "damaged" in str(store.saved.notice)


@pytest.mark.parametrize("how", ["bit", "empty"])
def test_recovery_passes_over_a_strangers_backup(tmp_path, how):
    backed_up(state := tmp_path / "state")
    stranger = named(saved(tmp_path / "stranger", hand()), "ZED")
    for _ in range(3):  # so that it is numbered after the box's own
        Backups(stranger).write(None)
    shutil.copy(stranger.directory / "speedbox-scores.db", state)
    spoil(state, how)
    (store := opened(state)).check()
    assert hands_of(store.saved) >= 300 and sorted(store.saved.standings.names) == ["ANN", "BOB"]


def test_what_was_reset_can_be_brought_back_after_a_recovery(tmp_path):
    backed_up(tmp_path).save([ResetScores()])
    run_sql(tmp_path, "DROP TABLE removals")
    store = opened(tmp_path)
    store.save([BringBack(store.saved.removals[0].number)])
    assert hands_of(store.saved) == 305


def test_a_database_that_is_deleted_in_play_comes_back(tmp_path):
    store = backed_up(tmp_path)
    (tmp_path / "speedbox.db").unlink()
    play(store, hand())
    assert hands_of(database.read(tmp_path)) == 306
