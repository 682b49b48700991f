"""A restore adds, and can be taken back."""

import random
import shutil

import pytest

from firmware.storage import database, ledger
from firmware.storage.backups.policy import Backups
from firmware.storage.saves import RemoveName, ResetScores, SaveFact
from game.ledger.facts import Naming, Strike
from game.ledger.standings import standings_of
from rig.fixtures import FIXTURES
from rig.hands import between, hand, hands_of, named, opened, play, saved


def take(store, other, is_copy=None):
    return Backups(store).restore_file(other.directory / "speedbox.db", is_copy)


def shown(store):
    """As a restart finds it, which must be what a fold of every fact gives."""
    stored = database.read(store.directory)
    with database.opened(store.directory / "speedbox.db") as db:
        assert stored.standings.totals == standings_of(ledger.entries(db, "1")).totals
    assert stored.standings.totals == store.saved.standings.totals
    return stored.standings.totals, stored.standings.names


@pytest.mark.parametrize("seed", range(4))
def test_boxes_that_take_each_others_facts_end_alike(tmp_path, seed):
    rng = random.Random(seed)
    boxes = [opened(tmp_path / str(number)) for number in range(3)]
    for number, box in enumerate(boxes):
        play(box, *(Naming(f"{name}{number}", name) for name in rng.sample("ABCD", 3)))
    for _ in range(40):
        box, other = rng.sample(boxes, 2)
        if (chance := rng.random()) < 0.2:
            take(box, other)
        elif chance < 0.3 and box.saved.recent:
            play(box, Strike(rng.choice(box.saved.recent).id))
        else:
            pair = rng.sample(sorted(box.saved.standings.names), 2)
            play(box, between(*pair, winner=rng.randrange(2)))
        shown(box)
    for box in boxes * 2:
        for other in boxes:
            take(box, other)
    assert shown(boxes[0]) == shown(boxes[1]) == shown(boxes[2])


def test_restores_are_undone_one_by_one_and_can_be_made_again(tmp_path):
    box = saved(tmp_path / "box", *[hand()] * 3)
    others = [named(saved(tmp_path / name, hand()), name) for name in ("ANN", "BOB")]
    states = []
    for other in others:
        states.append((shown(box), box.saved.recent))
        take(box, other)
        take(box, other)
    assert hands_of(box.saved) == 5
    for state in reversed(states):
        Backups(box).undo()
        assert (shown(box), box.saved.recent) == state
    assert take(box, others[1]).holds == (1, 0, ("BOB",))


def test_an_undo_keeps_the_names_of_those_who_have_played_since(tmp_path):
    box = saved(tmp_path / "box", hand())
    take(box, named(saved(tmp_path / "other", between("ANN", "BOB")), "ANN", "BOB"))
    Backups(play(box, between("ANN", None))).undo()
    totals, names = shown(box)
    assert (list(names), totals.people["ANN"].hands, hands_of(box.saved)) == (["ANN"], 1, 2)


def test_one_name_stays_one_person_through_a_rename(tmp_path):
    box = saved(tmp_path / "box", Naming("a", "MUM"), between("a", None))
    take(box, saved(tmp_path / "other", Naming("b", "MUM"), between("b", None)))
    totals, names = shown(play(box, Naming("a", "ANN")))
    assert (names, totals.people["a"].hands) == ({"a": "ANN"}, 2)


def test_a_reset_or_removal_stays_on_its_own_box_and_a_restore_undoes_it(tmp_path):
    box, other = named(saved(tmp_path / "box", hand()), "ANN"), opened(tmp_path / "other")
    take(other, box)
    whole = shown(box)
    other.save([ResetScores(), RemoveName(("ANN",))])
    take(box, other)
    take(fresh := opened(tmp_path / "fresh"), other)
    assert shown(box) == whole != shown(other) == shown(fresh)
    take(other, box)
    assert shown(other) == whole


def test_new_results_from_a_box_that_was_reset_hide_nothing_here(tmp_path):
    box, other = saved(tmp_path / "box", hand(), hand()), opened(tmp_path / "other")
    take(other, box)
    other.save([ResetScores()])
    take(box, play(other, hand()))
    assert (hands_of(box.saved), hands_of(other.saved)) == (3, 1)


def test_a_hand_that_two_boxes_finished_counts_once_and_an_undo_gives_back_ours(tmp_path):
    box, other = opened(tmp_path / "box"), opened(tmp_path / "other")
    box.save([SaveFact("same", hand(winner=0), "ours")])
    other.save([SaveFact("same", hand(winner=1), "theirs")])
    before = shown(box)
    take(other, box)
    take(box, other)
    assert shown(box) == shown(other) != before and box.saved.last_record == "theirs"
    Backups(box).undo()
    assert (shown(box), box.saved.last_record) == (before, "ours")


def test_a_recovery_never_adds_a_boxs_old_backup_to_its_own_old_totals(tmp_path):
    shutil.copy(FIXTURES / "database-2-family/speedbox.db", tmp_path)
    shutil.copy(FIXTURES / "database-2-backup/speedbox-scores.db", tmp_path)
    before = shown(saved(tmp_path, hand()))
    with database.transaction(tmp_path) as db:
        db.execute("DROP TABLE restores")
    (box := opened(tmp_path)).check()
    assert "backup is back" in str(box.saved.notice) and shown(box) == before
