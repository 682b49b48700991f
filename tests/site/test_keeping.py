"""What the site stores, what it says of that, and its backups."""

import shutil

import pytest
from click.testing import CliRunner

from firmware.commands import backup, restore
from firmware.hosts.site.store import PIECE, BrowserStore
from firmware.hosts.site.views import WHOLE
from firmware.storage.backups.backup_file import LARGEST
from firmware.storage.saves import SaveCheckpoint, SaveSettings, SaveStatus
from firmware.storage.store import Store
from game.ledger.facts import Naming
from game.play.referee import COUNTDOWN
from rig.box import Rig
from rig.fixtures import FIXTURES
from rig.hands import between, saved
from tests.site.virtual import Tab


@pytest.fixture
def tab(tmp_path):
    return Tab(tmp_path, {})


def dealt(tab):
    return tab.choose("Two players").both_choose("Ready").wait(COUNTDOWN)


def hands(store):
    return store.saved.standings.scores("speed").hands


def run(command, *arguments):
    result = CliRunner().invoke(command.command, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0


def test_saved_is_said_only_once_it_is_stored(tab, tmp_path):
    dealt(tab).is_storing = False
    assert '"Saving"' in tab.play_out().text()
    tab.site.changes()
    assert '"Saving"' in tab.call("advance").text()
    assert '"Not saved"' in tab.store(succeeds=False).text()
    assert hands(Tab(tmp_path, tab.stored).site.store) == 0
    assert '"Saved"' in tab.store().text()
    assert hands(Tab(tmp_path, tab.stored).site.store) == 1


def test_a_full_browser_is_told_of_at_home(tab):
    tab.is_storing = False
    tab.choose("Menu", "Settings", "Sound").home().store(succeeds=False)
    assert "will not store any more" in tab.text()


def test_a_hidden_tab_pauses_and_a_reload_resumes_the_same_table(tab, tmp_path):
    dealt(tab)
    while len(tab.hand.referee.entries) < 4:
        tab.wait(0.3)
        for play in tab.plays(0)[:1]:
            tab.tap(0, play.slot)
    assert "Paused" in tab.call("hide", True).text()
    again = Tab(tmp_path, tab.stored).both_choose("Resume")
    assert [each.move for each in again.hand.referee.entries] == [
        each.move for each in tab.hand.referee.entries
    ]


def test_a_checkpoint_stores_little_of_a_large_ledger(tmp_path):
    store = BrowserStore(tmp_path / "first", {})
    store.save([SaveSettings({"ballast": "x" * 40 * PIECE}), SaveCheckpoint("one")])
    stored = store.changes()
    store.confirm(True)
    store.save([SaveCheckpoint("two")])
    assert store.saved.status is SaveStatus.SAVING
    assert len(changes := store.changes()) <= 2 < 40 < len(stored)
    assert BrowserStore(tmp_path / "again", stored | changes).saved.checkpoint == "two"


def test_with_storage_refused_it_plays_and_says_so(tmp_path):
    tab = Tab(tmp_path, None)
    assert not tab.screens[WHOLE]["warning"]
    assert '"Not saved"' in dealt(tab).play_out().text()
    assert "nothing is kept" in tab.home().text()


def test_storage_is_raised_once_there_is_something_to_lose(tab):
    assert not tab.screens[WHOLE]["warning"]
    assert not tab.choose("Language", "English").reload().report["hasScores"]
    assert "does not promise" in tab.sprint().home().text()
    assert tab.report["hasScores"]
    assert {"Install Speedbox", "Download a backup"} <= set(tab.choose("Backups").labels())
    assert "Add to Home Screen" in tab.choose("Install").text()
    tab.choose("OK").call("learn", "can_install", True).choose("Install")
    assert tab.requests == [{"type": "install"}]
    assert "promise" not in tab.call("learn", "is_promised", True).choose("Back").text()


def test_only_an_empty_installed_copy_offers_a_backup_at_home(tab, tmp_path):
    assert "Add a backup" not in tab.labels()
    assert tab.call("learn", "is_installed", True).choose("Add a backup").requests
    dealt(tab).play_out()
    again = Tab(tmp_path, tab.stored).call("learn", "is_installed", True).choose("Later")
    assert "Add a backup" not in again.labels()


def test_scores_merge_between_the_site_and_a_box(tab, tmp_path):
    box, file = tmp_path / "box", tmp_path / "speedbox-scores.db"
    Rig(box, game="speed").start().finish_hand().store.close()
    dealt(tab).play_out().home().choose("Backups", "Download a backup")
    assert tab.requests == [{"type": "download", "name": file.name}]
    file.write_bytes(tab.site.take_download())
    run(restore, file, "--state", box)
    assert hands(Store(box, threaded=False)) == 2

    run(backup, file, "--state", box)
    assert "Added 1 hand" in tab.call("add_backup", "any name", file.read_bytes()).text()
    assert hands(Tab(tmp_path, tab.stored).site.store) == 2
    assert "here already" in tab.call("add_backup", file.name, file.read_bytes()).text()
    tab.choose("OK", "Backups", "Undo restore", "Yes")
    assert hands(Tab(tmp_path, tab.stored).site.store) == 1
    assert {key.partition("/")[0] for key in tab.stored} == {"speedbox.db"}


def test_a_namesake_is_asked_about_and_a_reset_is_brought_back(tab, tmp_path):
    for id in "ab":
        saved(tmp_path / id, Naming(id, "Ann"), between(id, None))
        tab.call("add_backup", id, (tmp_path / id / "speedbox.db").read_bytes())
    assert "Ann 2" in tab.choose("Restore", "Yes", "Someone else").text()
    tab.choose("OK", "Menu", "Settings", "Backups", "Reset scores", "Yes")
    assert hands(tab.site.store) == 0
    tab = Tab(tmp_path, tab.stored).choose(
        "Menu", "Settings", "Backups", "Bring back", "2 hands", "Yes"
    )
    assert hands(Tab(tmp_path, tab.stored).site.store) == 2


def test_old_totals_that_may_be_counted_twice_are_asked_about(tab, tmp_path):
    for name in ("database-2-family", "release-1.0"):
        shutil.copytree(FIXTURES / name, tmp_path / name)
        tab.call("add_backup", name, (tmp_path / name / "speedbox.db").read_bytes())
    before = hands(tab.site.store)
    assert "Scores restored" in tab.choose("Restore", "Yes", "Another Speedbox").text()
    assert hands(Tab(tmp_path, tab.stored).site.store) > before


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("cat.jpg", b"\xff\xd8" * 500, "cat.jpg is not a Speedbox backup"),
        ("empty.db", b"", "empty.db is empty"),
        ("cut.db", b"SQLite format 3\0", "cut.db is cut short"),
        ("film.mp4", LARGEST + 1, "film.mp4 is too large"),
        ("../state/speedbox.db", b"text", "_state_speedbox.db is not"),
        ("..", b"text", "is not a Speedbox backup"),
        ("{}" + "猫" * 300, b"text", "猫 is not a Speedbox backup"),
    ],
    ids=range(7),
)
def test_a_wrong_file_is_refused_by_name_and_changes_nothing(tab, name, content, reason):
    before = dict(tab.choose("Menu", "Settings", "Sound").stored)
    assert reason in tab.call("add_backup", name, bytes(content)).text()
    assert tab.stored == before
