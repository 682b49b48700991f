import sqlite3
import threading
from contextlib import closing

from firmware.storage import database
from firmware.storage.history import KEPT_RECORD_BYTES
from firmware.storage.saves import KEPT_RESULTS, ResetScores, Saved, SaveSettings, SaveStatus
from firmware.storage.store import Store
from rig.hands import hand, hands_of, opened, play, saved, speed


def test_a_new_store_is_empty_and_writes_nothing(tmp_path):
    store = Store(tmp_path / "state")
    store.close()
    assert store.saved == Saved()
    assert list(tmp_path.iterdir()) == []


def test_results_add_up_and_outlive_the_program(tmp_path):
    directory = tmp_path / "a?b #1" / "100%"
    store = saved(directory, hand(), hand(winner=1, seconds=35.5), hand(("cpu3", "human")))
    play(store, hand(game="spit"), record="the last\n")
    for view in (store, opened(directory)):
        assert (speed(view).hands, speed(view).wins, speed(view).bests.time) == (3, (1, 1), 35.5)
        assert (hands_of(view.saved), view.saved.last_record) == (4, "the last\n")


def test_a_result_gets_the_date_only_if_it_is_known(tmp_path):
    play(opened(tmp_path), hand())
    play(opened(tmp_path, date=lambda: 1_800_000_000), hand())
    assert [each.when for each in database.read(tmp_path).recent] == [1_800_000_000, None]


def test_settings_keep_their_types_and_survive_a_reset(tmp_path):
    store = saved(tmp_path, hand(players=("human", "cpu1")))
    store.save([SaveSettings({"to": 5})])
    store.save([SaveSettings({"sound": True, "to": 1, "game": "1"})])
    store.save([ResetScores()])
    for view in (store, opened(tmp_path)):
        assert view.saved.settings == {"sound": True, "to": 1, "game": "1"}
        assert view.saved.settings["sound"] is True
        assert (hands_of(view.saved), view.saved.last_record) == (0, None)


def test_a_slow_disk_holds_up_nothing_but_the_word_saved(tmp_path):
    saved(tmp_path, hand())
    changed = threading.Event()
    store = Store(tmp_path, changed.set)
    changed.clear()
    with closing(sqlite3.connect(tmp_path / "speedbox.db")) as other:
        other.execute("BEGIN EXCLUSIVE")
        play(store, hand())
        store.save([ResetScores()])
        play(store, hand(winner=1))
        assert (store.saved.status, speed(store).wins) == (SaveStatus.SAVING, (0, 1))
    assert changed.wait(60)
    assert (store.saved.status, speed(opened(tmp_path)).wins) == (
        SaveStatus.SAVED,
        (0, 1),
    )
    store.close()


def test_totals_are_right_at_every_moment_and_close_flushes(tmp_path):
    store = Store(tmp_path)
    for count in range(1, 501):
        play(store, hand(), record=str(count))
        assert speed(store).hands == count
    store.close()
    stored = database.read(tmp_path)
    assert hands_of(stored) == 500
    assert [int(each.record) for each in stored.recent] == list(range(500, 500 - KEPT_RESULTS, -1))


def test_long_records_cannot_grow_the_file(tmp_path):
    stored = play(opened(tmp_path), *[hand()] * 20, record="#" * 300_000).saved
    assert hands_of(stored) == 20
    assert sum(bool(each.record) for each in database.read(tmp_path).recent) == 3
    assert (tmp_path / "speedbox.db").stat().st_size < 2 * KEPT_RECORD_BYTES
