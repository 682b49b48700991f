"""Backups on a slow or failing disk, through an outbox, and under power cuts."""

import os
import shutil
import subprocess
import sys
import threading
from contextlib import closing, contextmanager
from queue import SimpleQueue

import pytest

from firmware.app.effects import BackUp
from firmware.hosts.backup_jobs import BackupJobs
from firmware.storage import database
from firmware.storage.backups import backup_file, policy
from firmware.storage.backups.news import BACKUP_NAME, Answers, Outcome
from firmware.storage.backups.policy import Backups
from firmware.storage.location import SLOTS, backup_folder
from firmware.storage.saves import Counts, ResetScores, SaveFact, SaveStatus
from firmware.storage.store import Store
from rig.hands import files_in, hand, hands_of, named, opened, play, run_sql, saved
from tests.storage.test_schema import copy_of


@pytest.fixture
def boot(tmp_path):
    (tmp_path / "boot").mkdir()
    return tmp_path / "boot"


@pytest.fixture
def state(tmp_path):
    saved(tmp_path / "state", hand(), hand())
    return tmp_path / "state"


def hands_in(path):
    return hands_of(backup_file.read(path))


def box(state, boot, *facts, outbox=None):
    return Backups(play(opened(state, backups=boot), *facts), outbox)


def put_a_backup_of_five(boot):
    assert box(boot.parent / "other", boot, *[hand()] * 5).write(None).holds.hands == 5


def test_saves_that_are_on_their_way_are_in_it(state, boot):
    with closing(Store(state, backups=boot)) as store:
        for count in range(3, 13):
            assert Backups(play(store, hand())).write(None).outcome is Outcome.WRITTEN
            assert hands_in(boot / BACKUP_NAME) == count


def test_saves_that_the_disk_would_not_take_are_in_it(state, boot, monkeypatch):
    store = opened(state, backups=boot)
    monkeypatch.setattr(database, "can_write", lambda directory: False)
    named(play(store, hand(), record="unsaved\n"), "ANN")
    assert store.saved.status is SaveStatus.FAILED
    assert Backups(store).write(None).holds == Counts(3, 0, ("ANN",))
    assert backup_file.read(boot / BACKUP_NAME).last_record == "unsaved\n"


def test_scores_that_cannot_be_read_are_neither_backed_up_nor_added_to(state, boot):
    run_sql(state, "PRAGMA user_version = 99")
    before, newer = files_in(state), box(state, boot)
    assert newer.write(None).outcome is Outcome.FAILED and files_in(boot) == {}
    put_a_backup_of_five(boot)
    assert newer.at_start() is None
    assert "newer" in str(newer.restore(backup_file.mark(boot / BACKUP_NAME), Answers()).reason)
    assert files_in(state) == before


def test_automatic_backups_take_turns_and_keep_the_one_before(state, boot):
    for hands in range(3, 8):
        assert box(state, boot, hand()).write_automatically().name == SLOTS[1 - hands % 2]
    assert [hands_in(boot / name) for name in SLOTS] == [7, 6]
    assert box(state, boot).at_start() is None


def test_a_reset_or_a_result_taken_back_does_not_stop_them(state, boot):
    store = opened(state, backups=boot)
    store.save([SaveFact("late", hand())])
    for save in (ResetScores(), SaveFact("late", None), SaveFact("next", hand())):
        assert Backups(store).write_automatically().outcome is Outcome.WRITTEN
        store.save([save])


def test_another_boxs_slots_are_not_overwritten_until_they_are_added(state, boot, tmp_path):
    for _ in SLOTS:
        box(tmp_path / "other", boot, hand()).write_automatically()
    before, store = files_in(boot), opened(state, backups=boot)
    assert Backups(store).write_automatically().outcome is Outcome.IN_THE_WAY
    assert files_in(boot) == before and "not here" in str(store.saved.notice)
    Backups(store).restore(Backups(store).at_start().mark, Answers())
    assert Backups(store).write_automatically().holds.hands == 4


def test_slots_are_padded_and_a_torn_one_is_the_next_to_go(state, boot, tmp_path):
    def move(file):
        with (boot / file.name).open("r+b") as slot:
            slot.write(file.read_bytes())
        file.unlink()

    for name in SLOTS:
        with (boot / name).open("wb") as slot:
            slot.write(bytes(4096) + b"stale" * 99_999)
            slot.truncate(backup_file.LARGEST)
    assert box(state, boot).at_start() is None
    assert box(state, boot).find().outcome is Outcome.ABSENT
    with mover(tmp_path / "out", move):
        for name in SLOTS:
            news = box(state, boot, hand(), outbox=tmp_path / "out").write_automatically()
            assert (news.outcome, news.name) == (Outcome.WRITTEN, name)
        with (boot / SLOTS[1]).open("r+b") as slot:
            slot.seek(3 * 4096)
            slot.write(bytes(3 * 4096))
        assert box(tmp_path / "fresh", boot).at_start().holds.hands == 3
        box(state, boot, hand(), outbox=tmp_path / "out").write_automatically()
    assert [hands_in(boot / name) for name in SLOTS] == [3, 5]


def test_damage_is_mended_before_it_can_reach_a_backup(state, boot):
    running = box(state, boot)
    running.write_automatically()
    run_sql(state, "UPDATE facts SET json = replace(json, '40.0', '4.0')")
    assert running.write(None).outcome is Outcome.WRITTEN
    assert backup_file.read(boot / BACKUP_NAME).standings.scores("speed").bests.time == 40


@contextmanager
def mover(outbox, move):
    """The system's side: it takes the file from the outbox once it has its final name."""
    done = threading.Event()

    def watch():
        while not done.wait(0.005):
            for file in outbox.glob("speedbox-*.db"):
                move(file)

    thread = threading.Thread(target=watch)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def test_an_outbox_is_waited_for(state, boot, tmp_path):
    def move(file):
        shutil.copy(file, boot)
        file.unlink()

    with mover(tmp_path / "out", move):
        news = box(state, boot, outbox=tmp_path / "out").write(None)
        assert news.outcome is Outcome.WRITTEN and hands_in(boot / BACKUP_NAME) == 2


@pytest.mark.parametrize("fault", ["never taken", "dropped", "cut short", "left behind"])
def test_a_hand_over_that_fails_is_told_and_the_old_backup_stays_ours(
    state, boot, tmp_path, monkeypatch, fault
):
    def move(file):
        if fault == "cut short":
            (boot / BACKUP_NAME).write_bytes(file.read_bytes()[:-1])
        if fault == "left behind":
            (boot / BACKUP_NAME).write_bytes(file.read_bytes())
            done.wait()
        if fault in ("dropped", "cut short"):
            file.unlink(missing_ok=True)

    done = threading.Event()
    monkeypatch.setattr(policy, "HAND_OVER_WITHIN", 0.3)
    box(state, boot).write(None)
    with mover(tmp_path / "out", move):
        news = box(state, boot, hand(), outbox=tmp_path / "out").write(None)
        done.set()
    assert news.outcome is Outcome.FAILED and files_in(tmp_path / "out") == {}
    assert (box(state, boot).at_start() is None) == (fault != "cut short")


def cards_at_each_moment(folder, work, monkeypatch):
    """Copies of the folder as it was before each statement, sync and rename of the work."""
    copies = []

    def copy(*_):
        copies.append(shutil.copytree(folder, folder.parent / f"{folder.name}-{len(copies)}"))

    def after_a_copy(function):
        return lambda *arguments: (copy(), function(*arguments))[1]

    def connect(path, mode, connect=database.connect):
        db = connect(path, mode)
        if mode == "rw":
            db.execute("PRAGMA cache_size = 1")  # so that pages reach the file before the commit
            db.set_trace_callback(copy)
        return db

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", after_a_copy(os.fsync))
        patch.setattr(os, "replace", after_a_copy(os.replace))
        patch.setattr(database, "connect", connect)
        work()
    copy()
    assert len(copies) > 8
    return copies


def test_a_power_cut_in_a_backup_leaves_a_whole_one_and_no_question(tmp_path, monkeypatch):
    card = tmp_path / "card"
    box(card / "state", card / "boot", hand(), hand()).write(None)
    running, seen = box(card / "state", card / "boot", hand()), set()
    for cut in cards_at_each_moment(card, lambda: running.write(None), monkeypatch):
        assert box(cut / "state", cut / "boot").at_start() is None
        seen.add((hands_in(cut / "state/speedbox.db"), hands_in(cut / "boot" / BACKUP_NAME)))
    assert seen == {(3, 2), (3, 3)}


def test_a_power_cut_in_a_restore_leaves_it_undone_or_done(tmp_path, monkeypatch):
    card = tmp_path / "card"
    put_a_backup_of_five(card / "boot")
    running = box(card / "state", card / "boot", hand(), hand())
    mark, seen = running.at_start().mark, set()
    for cut in cards_at_each_moment(card, lambda: running.restore(mark, Answers()), monkeypatch):
        store = opened(cut / "state", backups=cut / "boot")
        asks = Backups(store).at_start() is not None
        seen.add((hands_of(store.saved), asks, store.saved.can_undo_restore))
    assert seen == {(2, True, False), (7, False, True)}


def test_a_power_cut_in_a_recovery_loses_nothing_that_was_backed_up(tmp_path, monkeypatch):
    card = tmp_path / "card"
    box(card, None, hand(), hand()).write_automatically()
    (card / "speedbox.db").write_bytes(b"")
    for cut in cards_at_each_moment(card, lambda: opened(card), monkeypatch):
        Backups(store := opened(cut)).at_start()
        assert hands_of(store.saved) == 2


def test_a_start_with_no_backup_loads_none_of_its_code(tmp_path):
    program = (
        "import sys, pathlib; from rig.box import Rig; Rig(pathlib.Path(sys.argv[1]));"
        "print('firmware.storage.backups.policy' in sys.modules)"
    )
    command = [sys.executable, "-c", program, tmp_path]
    assert subprocess.check_output(command, text=True) == "False\n"
    (tmp_path / BACKUP_NAME).touch()
    assert subprocess.check_output(command, text=True) == "True\n"


def test_a_backup_of_an_upgraded_box_does_not_load_openssl(tmp_path):
    saved(copy_of("database-2-family", tmp_path), hand())
    program = (
        "import sys, pathlib; from firmware.storage.backups.policy import Backups, Store;"
        "backups = Backups(Store(pathlib.Path(sys.argv[1]), threaded=False));"
        "print(backups.write(None).holds, backups.write(None).holds, 'hashlib' in sys.modules)"
    )
    output = subprocess.check_output([sys.executable, "-c", program, tmp_path], text=True)
    assert "16 hands" in output and output.endswith("False\n")


def test_the_environment_names_the_folders(state, boot, tmp_path, monkeypatch):
    monkeypatch.setenv("SPEEDBOX_BACKUP_DIR", str(boot))
    monkeypatch.setenv("SPEEDBOX_BACKUP_OUTBOX", str(tmp_path / "out"))
    answers = SimpleQueue()
    with closing(Store(state, backups=backup_folder())) as store:
        BackupJobs(store).obey(BackUp(), answers.put)  # returns with nobody at the outbox
        with mover(tmp_path / "out", lambda file: file.rename(boot / file.name)):
            news = answers.get(timeout=30)
    assert (news.outcome, news.on_card, hands_in(boot / BACKUP_NAME)) == (Outcome.WRITTEN, True, 2)


def test_a_refusal_is_one_translatable_sentence_with_the_files_name(tmp_path):
    (file := tmp_path / "{odd}.db").write_bytes(b"SQLite")
    reason = Backups(opened(tmp_path / "state")).restore_file(file, Answers()).reason
    assert (reason.source, str(reason)) == ("{name} is cut short.", "{odd}.db is cut short.")
