"""Backing up and restoring, by the buttons."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from firmware.app.features import PHONES
from firmware.hosts.backup_jobs import CHECK_AFTER, QUIET_FOR
from firmware.storage import database
from firmware.storage.backups import backup_file
from firmware.storage.backups.backup_file import LARGEST
from firmware.storage.backups.news import BACKUP_NAME
from firmware.storage.location import SLOTS
from firmware.storage.saves import SaveSettings
from game.ledger.facts import Naming, SprintResult
from hal.events import MenuKey
from rig.box import BACK, LEFT, OK, RIGHT, YES, Rig
from rig.fixtures import FIXTURES
from rig.hands import between, files_in, hand, hands_of, named, opened, play, run_sql, saved

RELEASED = FIXTURES / "release-1.0"
SPRINT = SprintResult(1, 0, None, (900, 800))


class Card:
    """A flashed card: a boot partition, and a state partition with some hands on it."""

    def __init__(self, folder, hands=0, backup=None):
        self.state, self.file = folder / "state", folder / "boot" / BACKUP_NAME
        self.file.parent.mkdir(parents=True)
        saved(self.state, *[hand()] * hands)
        if backup is not None:
            self.file.write_bytes(backup)

    def boot(self, **options):
        environment = {"SPEEDBOX_BACKUP_DIR": str(self.file.parent)}
        return Rig(self.state, environment=environment, **options).to_home()


def backups(rig, row):
    return rig.look().menu("Settings", "Backups", row).look()


def restore(rig, seat=0):
    return rig.tap(RIGHT, seat=seat).agree(seat).look()


def bring_back(rig, row):
    return backups(rig, "Bring back").choose(row).agree().look()


@pytest.fixture(scope="module")
def backup(tmp_path_factory):
    card = Card(tmp_path_factory.mktemp("old"), hands=12)
    named(opened(card.state), "ANN").save([SaveSettings({"jokers": "on"})])
    backups(card.boot(), "Back up")
    return card.file.read_bytes()


def test_everything_outlives_a_reflash(tmp_path):
    old = Card(tmp_path / "old")
    play(opened(old.state), *[hand()] * 20)
    named(opened(old.state), "ANN").save([SaveSettings({"jokers": "on"})])
    before = database.read(old.state)
    rig = backups(old.boot(), "Back up")
    assert rig.shows("Backed up") and rig.shows("SD card") and rig.shows(BACKUP_NAME)

    new = Card(tmp_path / "new", backup=old.file.read_bytes())
    rig = new.boot()
    assert rig.shows("Scores restored") and rig.shows("20 hands") and rig.shows("ANN")
    after = database.read(new.state)
    assert after.settings["jokers"] == rig.app.context.saved.settings["jokers"] == "on"
    assert after.standings.totals == before.standings.totals
    assert [each[:4] for each in after.recent] == [each[:4] for each in before.recent]
    assert list(files_in(new.state)) == ["speedbox.db"]


def test_a_box_says_nothing_of_a_backup_that_it_wrote_or_restored(tmp_path, backup):
    card = Card(tmp_path, backup=backup)
    play(card.boot().store, hand())
    rig = card.boot()
    assert rig.sees == "home" and rig.scores().hands == 13
    assert backups(rig, "Back up").shows("13 hands")
    assert card.boot().sees == "home"


@pytest.mark.parametrize("seat", [0, 1])
def test_a_box_with_scores_asks_adds_and_can_undo(tmp_path, backup, seat):
    card = Card(tmp_path, hands=3, backup=backup)
    rig = card.boot()
    assert rig.shows("Restore backup?") and rig.shows("ANN") and rig.scores().hands == 3
    assert restore(rig, seat).shows("Scores restored", seat) and rig.scores().hands == 15
    assert backups(card.boot(), "Restore").shows("Nothing new")
    assert backups(card.boot(), "Undo restore").agree().look().scores().hands == 3
    rig = card.boot()
    assert rig.sees == "home" and not rig.store.saved.standings.names
    assert backups(rig, "Back up").shows("Backed up")
    assert bring_back(card.boot(), "12 hands").scores().hands == 15


def test_undo_says_how_much_goes(tmp_path, backup):
    rig = backups(Card(tmp_path, backup=backup).boot().tap(OK), "Undo restore")
    assert rig.shows("12 hands") and rig.shows("ANN") and rig.scores().hands == 12


@pytest.mark.parametrize("hands", [0, 3])
@pytest.mark.parametrize(
    ("answer", "names"), [("Same person", ["ANN"]), ("Someone else", ["ANN", "ANN 2"])]
)
def test_a_namesake_is_asked_about(tmp_path, backup, hands, answer, names):
    card = Card(tmp_path, hands, backup)
    saved(card.state, Naming("ours", "ANN"))
    rig = restore(card.boot())
    assert rig.shows("Same ANN?") and rig.tap(BACK).look().scores().hands == hands
    assert restore(rig).choose(answer).look().shows("Scores restored")
    assert (sorted(rig.people), rig.scores().hands) == (names, hands + 12)


def test_a_removed_name_comes_back_after_every_backup_is_overwritten(tmp_path):
    card = Card(tmp_path)
    play(named(opened(card.state), "ANN"), *[between("ANN", None)] * 20)
    rig = backups(card.boot(), "Back up")
    rig = card.boot().menu("Players", "ANN", "Remove")
    assert rig.shows("Backups keep") and not rig.agree().people
    for _ in SLOTS:
        play(opened(card.state), hand())
        card.boot().loop.stop()
    assert backups(card.boot(), "Back up").shows("Backed up")
    assert bring_back(card.boot(), "ANN").people["ANN"].hands == 20


def test_a_box_with_names_and_no_results_keeps_them_and_its_settings(tmp_path, backup):
    card = Card(tmp_path, backup=backup)
    named(opened(card.state), "BOB").save([SaveSettings({"jokers": "off"})])
    stored = card.boot().store.saved
    assert (hands_of(stored), sorted(stored.standings.names)) == (12, ["ANN", "BOB"])
    assert stored.settings["jokers"] == "off"


def test_a_sprint_is_worth_asking_about(tmp_path, backup):
    card = Card(tmp_path, backup=backup)
    saved(card.state, SPRINT)
    assert card.boot().shows("Restore backup?")


@pytest.mark.parametrize("name", ["speedbox-scores (1).db", "Copy of Speedbox-Scores.DB"])
def test_a_backup_that_was_renamed_on_the_way_is_found(tmp_path, backup, name):
    card = Card(tmp_path)
    card.file.with_name(name).write_bytes(backup)
    card.file.with_name(f"._{name}").write_bytes(b"a Mac's notes on it")
    assert card.boot().scores().hands == 12 and card.boot().sees == "home"


def test_leaving_one_backup_in_the_menu_offers_the_next(tmp_path, backup):
    card, other = Card(tmp_path / "card", hands=1), Card(tmp_path / "other", hands=2)
    rig = card.boot()
    card.file.write_bytes(backup)
    shutil.copy(other.state / "speedbox.db", card.file.with_name("speedbox-scores (1).db"))
    assert restore(backups(rig, "Restore").tap(LEFT).look()).scores().hands == 3


@pytest.mark.parametrize(
    ("answer", "is_copy"), [("This Speedbox, or a copy", True), ("Another Speedbox", False)]
)
def test_old_totals_are_added_only_on_an_answer(tmp_path, answer, is_copy):
    card = Card(tmp_path, backup=(RELEASED / "speedbox.db").read_bytes())
    shutil.copytree(FIXTURES / "database-2-family", card.state)
    here, there = hands_of(database.read(card.state)), hands_of(database.read(RELEASED))
    rig = restore(card.boot())
    assert hands_of(rig.store.saved) == here
    assert hands_of(rig.choose(answer).look().store.saved) == here + there * (not is_copy)


def test_it_backs_itself_up_once_play_is_quiet_and_only_after_new_results(tmp_path):
    card = Card(tmp_path, hands=1)
    rig = card.boot(game="speed").start().wait(QUIET_FOR + 1).wait(0.1)
    assert files_in(card.file.parent) == {}
    rig.finish_hand().wait(QUIET_FOR + 1).wait(0.1)
    assert hands_of(backup_file.read(card.file.with_name(SLOTS[0]))) == 2
    card.boot().wait(QUIET_FOR + 1).wait(0.1).loop.stop()
    assert list(files_in(card.file.parent)) == [SLOTS[0]]


def test_a_clean_stop_backs_up_and_restore_after_a_reset_uses_it(tmp_path):
    card = Card(tmp_path, hands=3)
    card.boot().loop.stop()
    backups(card.boot(), "Reset scores").agree().wait(QUIET_FOR + 1).wait(0.1)
    rig = card.boot()
    assert not rig.scores().hands and restore(backups(rig, "Restore")).scores().hands == 3


def test_damage_that_a_start_does_not_meet_is_found_soon_after(tmp_path):
    card = Card(tmp_path, hands=130)
    card.boot().loop.stop()
    run_sql(card.state, "UPDATE facts SET stamp = 9 WHERE arrival = 1")
    rig = card.boot()
    assert rig.sees == "home"
    assert rig.wait(CHECK_AFTER).wait(0.1).shows("damaged") and rig.scores().hands == 130


def test_stray_presses_answer_nothing(tmp_path, backup):
    card = Card(tmp_path, hands=3, backup=backup)
    before = files_in(card.state)
    rig = card.boot().tap(*range(5)).tap(*range(5), seat=1).type(MenuKey.ENTER, MenuKey.ENTER)
    rig.tap(RIGHT).look().tap(YES, seat=1).look().tap(RIGHT, YES).tap(LEFT, LEFT)
    assert (
        rig.sees == "question" and rig.shows("Restore backup?") and files_in(card.state) == before
    )
    assert card.boot().shows("Restore backup?")


def test_a_keyboard_can_answer(tmp_path, backup):
    rig = Card(tmp_path, hands=3, backup=backup).boot()
    rig.type(MenuKey.RIGHT, MenuKey.RIGHT, MenuKey.ENTER, then=0.6).look()
    assert rig.scores().hands == 15


def test_a_no_is_remembered_and_the_menu_can_still_restore(tmp_path, backup):
    card = Card(tmp_path, hands=3, backup=backup)
    assert card.boot().tap(LEFT, seat=1).agree(1).sees == "home"
    rig = card.boot()
    assert rig.sees == "home" and rig.scores().hands == 3
    assert restore(backups(rig, "Restore")).scores().hands == 15


def test_a_backup_that_was_turned_down_is_overwritten_only_once_added(tmp_path, backup):
    card = Card(tmp_path, hands=30, backup=backup)
    rig = backups(card.boot().tap(LEFT).agree(), "Back up")
    assert rig.shows("not here")
    assert rig.tap(OK).sees == "list" and card.file.read_bytes() == backup
    assert restore(rig.tap(OK).look().agree().look()).look().shows("Backed up")
    assert hands_of(backup_file.read(card.file)) == 42


def test_a_reset_is_not_undone_by_the_next_start_and_outlives_a_reflash(tmp_path, backup):
    card = Card(tmp_path, backup=backup)
    backups(card.boot().tap(OK), "Reset scores").agree()
    rig = card.boot()
    assert rig.sees == "home" and not rig.scores().hands
    assert backups(rig, "Back up").shows("Backed up")
    reflashed = Card(tmp_path / "new", backup=card.file.read_bytes())
    assert not reflashed.boot().scores().hands
    for each in (card, reflashed):
        assert bring_back(each.boot(), "12 hands").scores().hands == 12


def test_a_damaged_database_is_followed_by_the_last_backup(tmp_path):
    card = Card(tmp_path, hands=3)
    backups(card.boot(), "Back up")
    (card.state / "speedbox.db").write_bytes(b"garbage" * 99)
    rig = card.boot()
    assert rig.scores().hands == 3 and rig.shows("damaged")


@pytest.mark.parametrize(("own", "offered"), [(None, "spit"), ("speed", "speed")])
def test_the_backups_unfinished_match_is_offered_if_the_box_has_none(tmp_path, own, offered):
    old, new = Card(tmp_path / "old", hands=1), Card(tmp_path / "new")
    Rig(old.state, game="spit").start()
    if own:
        Rig(new.state, game=own).start()
    shutil.copy(old.state / "speedbox.db", new.file)
    rig = new.boot().tap(OK).look()
    assert rig.sees == "offer" and rig.start().hand.referee.table.name == offered


def test_a_database_of_release_one_is_a_backup(tmp_path):
    card = Card(tmp_path, backup=(RELEASED / "speedbox.db").read_bytes())
    assert card.boot().shows("Scores restored")
    restored, released = database.read(card.state), database.read(RELEASED)
    assert restored.standings.totals == released.standings.totals and hands_of(restored)
    assert [each[:4] for each in restored.recent] == [each[:4] for each in released.recent]


def edited(folder, data, script):
    folder.mkdir()
    (folder / "speedbox.db").write_bytes(data)
    run_sql(folder, script)
    return (folder / "speedbox.db").read_bytes()


def other_programs(version):
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(f"CREATE TABLE songs (title); PRAGMA user_version = {version}")
        return db.serialize()


@pytest.mark.parametrize("hands", [0, 3])
@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda data, folder: b"", "empty"),
        (lambda data, folder: data[:9], "cut short"),
        (lambda data, folder: data[:8192], "cut short"),
        (lambda data, folder: data[:-1], "cut short"),
        (lambda data, folder: data[:8192] + bytes(len(data) - 8192), "damaged"),
        (lambda data, folder: edited(folder, data, "DROP TABLE records"), "damaged"),
        (lambda data, folder: b"[seat1]\nleft = 4\n", "not a"),
        (lambda data, folder: other_programs(0), "not a"),
        (lambda data, folder: other_programs(99), "not a"),
        (lambda data, folder: edited(folder, data, "PRAGMA user_version = 99"), "newer"),
        (lambda data, folder: data + bytes(LARGEST), "large"),
    ],
)
def test_a_bad_backup_is_refused_once_and_overwrites_nothing(
    tmp_path, backup, spoil, reason, hands
):
    bad = spoil(backup, tmp_path / "edit")
    card = Card(tmp_path, hands, bad)
    before = database.read(card.state).recent
    rig = card.boot()
    assert rig.shows("Backup refused") and rig.shows(reason) and rig.shows("changed")
    assert database.read(card.state).recent == before
    rig.tap(OK)
    rig = card.boot()
    assert rig.sees == "home"
    assert backups(rig, "Restore").shows(reason)
    may_be_sound = reason in ("newer", "large")
    if bad:
        rig.tap(BACK).choose("Back up").look()
        assert rig.shows("Not backed up" if may_be_sound else "Overwrite it?")
    assert card.file.read_bytes() == bad


def test_a_backup_that_a_tool_left_in_wal_mode_is_sound(tmp_path, backup):
    card = Card(tmp_path, backup=edited(tmp_path / "edit", backup, "PRAGMA journal_mode = WAL"))
    assert card.boot().scores().hands == 12


def test_a_file_that_changes_after_the_question_is_not_restored(tmp_path, backup):
    card = Card(tmp_path, hands=3, backup=backup)
    rig = card.boot()
    shutil.copy(RELEASED / "speedbox.db", card.file)
    assert restore(rig).shows("Not restored") and rig.scores().hands == 3


def test_with_no_card_the_state_directory_holds_the_backup(tmp_path, backup):
    assert backups(Rig(tmp_path).to_home(), "Restore").shows("state")
    (tmp_path / BACKUP_NAME).write_bytes(backup)
    rig = Rig(tmp_path).to_home()
    play(rig.tap(OK).store, hand())
    assert backups(rig, "Back up").shows("13 hands") and not rig.shows("SD card")
    assert (tmp_path / BACKUP_NAME).read_bytes() != backup


def test_a_page_is_offered_nothing_but_an_empty_box_is_still_restored(tmp_path, backup):
    rig = Card(tmp_path / "used", hands=3, backup=backup).boot(has=PHONES)
    assert rig.sees == "home" and rig.scores().hands == 3
    assert "Backups" not in rig.menu("Settings").rows()
    assert Card(tmp_path / "fresh", backup=backup).boot(has=PHONES).scores().hands == 12
