"""A person's language, numbers and "no hurry" stay theirs."""

import pytest

from firmware.app.settings import NO_HURRY, NUMBERS, OWN_LANGUAGE
from firmware.modes.people.help import save_help, with_help
from firmware.storage.backups.news import Answers, Outcome
from firmware.storage.backups.policy import Backups
from firmware.storage.saves import Counts, SaveSettings
from game.contest.handicap import Handicap
from game.contest.seats import GUEST, Seat
from game.ledger.facts import Naming
from rig.box import BACK, DONE, Rig
from rig.hands import hand, opened, play
from rig.people import FAMILY, seats

USUAL = "", False, False


def preferences(rig, name):
    own = rig.app.context.preferences(rig.standings.find(name))
    return own[OWN_LANGUAGE], own[NUMBERS], own[NO_HURRY]


def box(state, id, name, settings, hands=1):
    store = play(opened(state), Naming(id, name), *[hand()] * hands)
    store.save([SaveSettings(settings)])
    return store


def restore(store, other):
    Backups(store).restore_file(other.directory / "speedbox.db", Answers(apart=frozenset()))


def test_they_are_under_the_name_and_outlive_a_rename_and_a_restart(tmp_path):
    rig = Rig(tmp_path, people=FAMILY).to_home().menu("Players", "KIM")
    rig.choose("Language", "Numbers", "No hurry", "Rename").spell("I").tap(DONE)
    rig = Rig(tmp_path)
    assert preferences(rig, "KIMI") == ("en", True, True) and preferences(rig, "MUM") == USUAL


def test_they_follow_the_person_to_the_other_seat(tmp_path):
    settings = {"language KIM": "de"}
    rig = Rig(tmp_path, settings=settings, people=FAMILY, players=seats("KIM", "MUM")).to_home()
    rig.menu("Players", "KIM", "Numbers").tap(BACK).choose("Your name", "MUM").look()
    assert rig.app.context.languages[0] == ("", "de")
    assert preferences(rig, "KIM") == ("de", True, False) and preferences(rig, "MUM") == USUAL
    rig.start()
    assert [rig.screen(seat).seating.numbers for seat in (0, 1)] == [False, True]


@pytest.mark.parametrize("hands", [0, 1])
@pytest.mark.parametrize("their_id", ["a", "z"])
def test_a_merge_brings_those_that_are_not_set_here(tmp_path, hands, their_id):
    ours = box(tmp_path / "ours", "m", "ZOE", {"language m": "fr"}, hands)
    settings = {f"language {their_id}": "de", f"numbers {their_id}": "on", "no-hurry x": "on"}
    theirs = box(tmp_path / "theirs", their_id, "Zoë", settings | {"jokers": "on"})
    restore(ours, play(theirs, Naming("x", "小明")))
    rig = Rig(ours.directory)
    assert preferences(rig, "zoe") == ("fr", True, False)
    assert preferences(rig, "小明") == ("", False, True)
    assert ("jokers" in rig.store.saved.settings) == (not hands)


def test_a_change_after_a_merge_stands_through_the_next(tmp_path):
    ours = box(tmp_path / "ours", "m", "ZOE", {})
    theirs = box(tmp_path / "theirs", "z", "Zoë", {"numbers z": "on"})
    restore(ours, theirs)
    rig = Rig(ours.directory, players=("zoe", "Al")).to_home().menu("Players")
    rig.choose(rig.rows()[2], "Numbers")
    restore(rig.store, play(theirs, hand()))
    assert preferences(Rig(ours.directory), "zoe") == USUAL


def test_a_backup_carries_them_to_a_new_card(tmp_path):
    old = box(tmp_path / "old", "m", "Оля", {"language m": "uk", "no-hurry m": "on"})
    Backups(old).write(None)
    rig = Rig(tmp_path / "new", environment={"SPEEDBOX_BACKUP_DIR": str(old.backup_folder)})
    assert preferences(rig.to_home(), "оля") == ("uk", False, True)


def test_a_backup_with_only_a_new_preference_is_restored_and_undone_by_itself(tmp_path):
    ours, theirs = box(tmp_path / "ours", "m", "ZOE", {}), box(tmp_path / "theirs", "a", "Zoë", {})
    restore(ours, theirs)
    theirs.save([SaveSettings({"numbers a": "on"})])
    Backups(theirs).write(None)
    backups = Backups(opened(ours.directory, backups=theirs.backup_folder))
    found = backups.at_start()
    assert found == backups.find() and found.outcome is Outcome.FOUND
    assert backups.restore(found.mark, Answers(apart=frozenset())).outcome is Outcome.RESTORED
    assert preferences(Rig(ours.directory), "zoe") == ("", True, False)
    assert backups.find().outcome is Outcome.NOTHING_NEW
    assert backups.undo().holds == Counts()
    assert preferences(Rig(ours.directory), "zoe") == USUAL


@pytest.mark.parametrize("their_id", ["a", "m", "z"])
def test_an_undo_keeps_what_was_chosen_since_the_merge(tmp_path, their_id):
    ours = box(tmp_path / "ours", "m", "ZOE", {})
    restore(ours, box(tmp_path / "theirs", their_id, "Zoë", {f"language {their_id}": "de"}))
    rig = Rig(ours.directory)
    context, grades = rig.app.context, Handicap(2, 0)
    zoe = rig.standings.find("zoe")
    own, help = context.preferences(zoe), save_help(context, (Seat(zoe), GUEST), grades)
    rig.store.save([own.set_to(OWN_LANGUAGE, "fr"), own.set_to(NUMBERS, True), *help])
    Backups(rig.store).undo()
    rig = Rig(ours.directory, settings={"handicap": "fixed"})
    assert preferences(rig, "zoe") == ("fr", True, False)
    match = rig.app.context.settings.match((Seat("m"), GUEST))
    assert with_help(rig.app.context, match).handicap == grades
