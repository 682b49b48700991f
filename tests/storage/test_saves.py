import random
import sqlite3
import threading
from contextlib import closing
from functools import partial

import pytest

from firmware.storage import database, rows, totals
from firmware.storage import store as store_module
from firmware.storage.saves import ResetScores, SaveCheckpoint, SaveFact, SaveSettings, SaveStatus
from firmware.storage.settings_table import UNREADABLE_CHECKPOINT
from firmware.storage.store import Store
from game.ledger.facts import Entry
from game.ledger.standings import standings_of
from rig.hands import hand, hands_of, opened, play, run_sql, saved, speed


@pytest.fixture
def impatient(monkeypatch):
    """A busy database fails at once."""
    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, timeout=0))


def held(directory):
    other = sqlite3.connect(directory / "speedbox.db")
    other.execute("BEGIN EXCLUSIVE")
    return closing(other)


def random_hand(rng):
    return hand(
        game=rng.choice(["speed", "spit"]),
        players=rng.choice([("human", "human"), ("cpu2", "human")]),
        winner=rng.choice([0, 1, None]),
        seconds=rng.uniform(10, 90),
        best_runs=(rng.randrange(99), rng.randrange(99)),
        closest_race=rng.random(),
        match_won=rng.random() < 0.3,
    )


@pytest.mark.parametrize("seed", range(8))
def test_only_a_hands_last_result_counts_whenever_the_disk_works(tmp_path, impatient, seed):
    rng, store, results, key = random.Random(seed), opened(tmp_path), {}, 0
    store.save([SaveCheckpoint("begun")])
    for _ in range(6):
        with held(tmp_path) as other:
            if rng.random() < 0.5:
                other.rollback()
            for _ in range(rng.choice([1, 2, 30])):
                key += rng.random() < 0.5
                results[key] = random_hand(rng) if rng.random() < 0.8 else None
                store.save([SaveFact(str(key), results[key])])
    store.close()
    entries = [Entry(key + 1, str(key), fact) for key, fact in results.items() if fact]
    for view in (store, opened(tmp_path)):
        assert view.saved.standings.totals == standings_of(entries).totals
        assert [each.id for each in view.saved.recent] == [each.id for each in entries[::-1]]


def test_a_replaced_result_takes_its_bests_with_it(tmp_path):
    store = saved(tmp_path, hand())
    store.save([SaveFact("1", hand(seconds=9.0, best_runs=(20, 0), closest_race=0.001))])
    store.save([SaveFact("1", hand(winner=1, seconds=50.0))])
    scores = speed(opened(tmp_path))
    assert (scores.hands, scores.wins) == (2, (1, 1))
    assert (scores.bests.time, scores.bests.run, scores.closest_race) == (40, 4, 0.05)


def test_a_database_that_was_busy_at_the_start_loses_no_setting(tmp_path, impatient):
    opened(tmp_path).save([SaveSettings({"sound": "off", "brightness": 1})])
    with held(tmp_path):
        store = opened(tmp_path)
    store.save([SaveSettings({"brightness": 2})])
    for view in (store, opened(tmp_path)):
        assert (view.saved.settings, view.saved.notice) == ({"sound": "off", "brightness": 2}, None)


def test_a_database_that_was_busy_at_the_start_shows_up_by_itself(tmp_path, impatient, monkeypatch):
    monkeypatch.setattr(store_module, "FIRST_RETRY", 0.01)
    saved(tmp_path, hand()).save([SaveSettings({"sound": "off"}), SaveCheckpoint("a match")])
    changed = threading.Semaphore(0)
    with held(tmp_path):
        store = Store(tmp_path, changed.release)
        assert "Another program" in str(store.saved.notice)
    while store.saved.notice:
        assert changed.acquire(timeout=60)
    assert (hands_of(store.saved), store.saved.checkpoint) == (1, "a match")
    store.close()


def test_an_idle_box_tries_again(tmp_path, impatient, monkeypatch):
    monkeypatch.setattr(store_module, "FIRST_RETRY", 0.01)
    saved(tmp_path, hand())
    changed = threading.Semaphore(0)
    with closing(Store(tmp_path, changed.release)) as store:
        with held(tmp_path):
            play(store, hand())
            while store.saved.status is not SaveStatus.FAILED:
                assert changed.acquire(timeout=60)
        while store.saved.status is not SaveStatus.SAVED:
            assert changed.acquire(timeout=60)
        assert hands_of(database.read(tmp_path)) == 2


def test_a_checkpoint_stays_until_it_is_replaced_or_cleared(tmp_path):
    store = opened(tmp_path)
    for text in ("first", "007", "", "é\n\0'", None):
        store.save([SaveCheckpoint(text)])
        assert store.saved.checkpoint == opened(tmp_path).saved.checkpoint == text
        play(store, hand()).save([ResetScores()])
        assert store.saved.checkpoint == opened(tmp_path).saved.checkpoint == text


def test_a_checkpoint_alone_reads_no_facts_and_wakes_nobody(tmp_path, monkeypatch):
    saved(tmp_path, hand())
    woken = []
    store = Store(tmp_path, lambda: woken.append(1), threaded=False)
    woken.clear()
    with monkeypatch.context() as patch:
        patch.delattr(rows, "select")
        store.save([SaveCheckpoint("a flip")])
    assert (woken, database.read(tmp_path).checkpoint) == ([], "a flip")


def test_a_checkpoint_that_was_shown_as_saving_is_told_of_once_saved(tmp_path):
    saved(tmp_path, hand())
    changed = threading.Event()
    with closing(Store(tmp_path, changed.set)) as store:
        changed.clear()
        with held(tmp_path):
            store.save([SaveCheckpoint("paused")])
            assert store.saved.status is SaveStatus.SAVING
        assert changed.wait(60) and store.saved.status is SaveStatus.SAVED


@pytest.mark.parametrize("value", ["x'00ff'", "x'6f6b'", "CAST(x'ff' AS TEXT)", "NULL"])
def test_a_checkpoint_that_is_not_text_costs_no_scores(tmp_path, value):
    saved(tmp_path, hand()).save([SaveCheckpoint("a match")])
    run_sql(tmp_path, f"UPDATE checkpoint SET text = {value}")
    after = opened(tmp_path).saved
    assert (hands_of(after), after.checkpoint) == (1, UNREADABLE_CHECKPOINT)


def test_a_result_and_its_checkpoint_land_together_or_not_at_all(tmp_path, monkeypatch):
    store = opened(tmp_path)
    store.save([SaveCheckpoint("before")])

    def fail(*_):
        raise OSError

    with monkeypatch.context() as patch:
        patch.setattr(totals, "keep", fail)  # the last step
        store.save([SaveFact("1", hand()), SaveCheckpoint("after")])
    stored = database.read(tmp_path)
    assert (store.saved.status, stored.checkpoint, stored.recent) == (
        SaveStatus.FAILED,
        "before",
        (),
    )
    store.close()
    after = opened(tmp_path).saved
    assert (after.checkpoint, hands_of(after)) == ("after", 1)
