import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from firmware.storage import database, schema
from firmware.storage.scores import GameScores
from firmware.storage.store import SaveStatus
from tests.storage.hands import files_in, hand, opened, saved


@pytest.fixture
def version_1(tmp_path):
    with closing(sqlite3.connect(tmp_path / "speedbox.db")) as db:
        db.executescript((Path(__file__).parent / "fixtures" / "schema-1.sql").read_text())
    return tmp_path


def test_version_1_opens_whole(version_1):
    store = opened(version_1)
    assert (store.notice, store.settings) == (None, {"game": "spit", "sound": False, "to": 3})
    assert store.scores("speed") == GameScores(2, 1, (0, 1), (0, 1), {}, 31.5, 4, 0.012)
    assert store.scores("spit") == GameScores(1, 0, (0, 0), (0, 0), {"cpu2": (1, 0)}, 40, 3, 0.05)
    newest, *older = database.read(version_1).hands
    assert newest == ("spit", ("human", "cpu2"), 0, "out", 40, (0, 5), store.last_record)
    assert [kept.record for kept in older] == ["second\n", "first\n"]


def test_an_upgrade_reads_in_place_and_migrates_at_the_first_save(version_1, monkeypatch):
    step = ("UPDATE scores SET hands = hands * 10",)
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, step))
    before = files_in(version_1)
    assert opened(version_1).scores("speed").hands == 20
    assert files_in(version_1) == before
    assert saved(version_1, hand(), hand()).status is SaveStatus.SAVED
    assert opened(version_1).scores("speed").hands == 22
