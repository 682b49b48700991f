"""A restore adds, and can be taken back."""

import random
import shutil
from itertools import count

import pytest

from firmware.storage import database, totals
from firmware.storage.backups.news import Outcome
from firmware.storage.backups.policy import Backups
from firmware.storage.saves import BringBack, RemoveName, ResetScores, SaveFact
from game.ledger.facts import Naming, PartyResult, Strike
from rig.boxes import shown, take
from rig.fixtures import FIXTURES
from rig.hands import between, files_in, hand, hands_of, named, opened, play, saved


def hands_by_name(box):
    return {name: person.hands for name, (person, _) in shown(box)[0].items()}


def dated(folder, day):
    return opened(folder, date=count(1_800_000_000 + day * 86_400, 60).__next__)


def seconds(box):
    """History, with the oldest first. The tests tell hands apart by their length."""
    shown(box)
    return [each.result.seconds for each in reversed(box.saved.recent)]


def timed(*lengths):
    return [hand(seconds=length) for length in lengths]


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
    people, *_ = shown(box)
    assert (list(people), people["ANN"][0].hands, hands_of(box.saved)) == (["ANN"], 1, 2)


def test_one_name_stays_one_person_through_a_rename(tmp_path):
    box = saved(tmp_path / "box", Naming("a", "MUM"), between("a", None))
    take(box, saved(tmp_path / "other", Naming("b", "MUM"), between("b", None)))
    assert hands_by_name(play(box, Naming("a", "ANN"))) == {"ANN": 2}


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


def test_of_two_endings_the_first_stands_and_an_undo_gives_back_ours(tmp_path):
    first, second = dated(tmp_path / "first", 0), dated(tmp_path / "second", 1)
    first.save([SaveFact("same", hand(winner=1), "first")])
    second.save([SaveFact("same", hand(winner=0), "second")])
    expected, before = shown(first), shown(second)
    take(first, second)
    take(second, first)
    assert shown(first) == shown(second) == expected and second.saved.last_record == "first"
    Backups(second).undo()
    assert (shown(second), second.saved.last_record) == (before, "second")


def test_finishing_a_copy_of_a_finished_hand_changes_nothing(tmp_path):
    first, second = named(opened(tmp_path / "first"), "ANN", "BOB"), opened(tmp_path / "second")
    first.save([SaveFact("same", between("ANN", "BOB"), "first")])
    take(second, first)
    crown = SaveFact("same+", PartyResult("same", 1, "BOB", crown=True))
    second.save([SaveFact("same", between("ANN", "BOB", winner=1), "second"), crown])
    second.save([SaveFact("same", None)])
    assert take(first, second).outcome is Outcome.NOTHING_NEW
    assert shown(second) == shown(first) and second.saved.last_record == "first"


def test_a_quiet_boxs_later_hands_count_last(tmp_path):
    old, new = dated(tmp_path / "old", 0), dated(tmp_path / "new", 100)
    for box, hands, ann_wins in ((old, 200, lambda n: n % 5), (new, 60, lambda n: n % 7 < 2)):
        won = [between("ANN", "BOB", winner=0 if ann_wins(n) else 1) for n in range(hands)]
        named(box, "ANN", "BOB").save([SaveFact(f"{hands} {n}", won[n]) for n in range(hands)])
    take(old, new)
    assert shown(old)[-1] == "BOB"


def test_a_box_with_no_clock_comes_after_all_that_it_had_seen(tmp_path):
    box, phone = opened(tmp_path / "box"), dated(tmp_path / "phone", 0)
    take(play(box, *timed(1, 2)), play(phone, *timed(3, 4)))
    take(play(box, *timed(5, 6)), play(phone, *timed(7)))
    take(phone, play(box, *timed(8)))
    assert seconds(box) == seconds(phone) == [1, 2, 3, 4, 5, 6, 7, 8]


def test_a_clock_that_jumps_back_keeps_its_own_order(tmp_path):
    box = play(dated(tmp_path, 9), *timed(1, 2))
    assert seconds(play(dated(box.directory, 0), *timed(3, 4))) == [1, 2, 3, 4]


def test_a_clock_that_is_years_ahead_spreads_to_no_other(tmp_path):
    wrong, phone = dated(tmp_path / "wrong", 9999), dated(tmp_path / "phone", 0)
    take(play(phone, *timed(1)), play(wrong, *timed(8, 9), Naming("a", "ANN")))
    play(phone, Naming("a", "ANNE"), *timed(2))
    take(phone, play(dated(tmp_path / "laptop", 1), *timed(3)))
    assert seconds(phone) == [1, 2, 3, 8, 9] and phone.saved.standings.names == {"a": "ANNE"}


def test_results_from_the_future_do_not_make_each_save_fold_the_past(tmp_path, monkeypatch):
    phone = play(dated(tmp_path / "phone", 0), *[hand()] * 60)
    take(phone, play(dated(tmp_path / "wrong", 9999), hand()))
    folded, fold = [], totals.fold
    monkeypatch.setattr(
        totals,
        "fold",
        lambda notes, new, old: fold(notes, folded.extend(new := [*new]) or new, old),
    )
    assert hands_of(play(phone, hand()).saved) == 62 and len(folded) <= totals.CACHE_EVERY


@pytest.mark.parametrize("day", [0, 20])
def test_history_keeps_this_boxs_latest_hands_with_their_replays(tmp_path, day):
    box = play(dated(tmp_path / "box", 10), *timed(*range(1, 11)), record="ours")
    take(box, play(dated(tmp_path / "other", day), *[hand()] * 110, record="theirs"))
    recent = database.read(play(box, *timed(11), record="ours").directory).recent
    ours = [each.result.seconds for each in recent if each.record == "ours"]
    assert ours == list(range(11, 0, -1)) and all(each.record for each in recent)
    assert len(recent) == 100 and (recent[0].record == "ours") == (day == 0)


def test_a_removed_name_reaches_only_a_box_with_no_results(tmp_path):
    box = saved(tmp_path / "box", Naming("a", "Secretia"), between("a", None))
    box.save([RemoveName(("a",))])
    take(used := saved(tmp_path / "used", hand()), box)
    assert hands_of(used.saved) == 2 and b"Secretia" not in files_in(used.directory)["speedbox.db"]
    take(fresh := opened(tmp_path / "fresh"), box)
    assert hands_by_name(fresh) == {}
    fresh.save([BringBack(fresh.saved.removals[0].number)])
    assert hands_by_name(fresh) == {"Secretia": 1}


def test_a_name_that_comes_back_does_not_join_its_successor(tmp_path):
    box = saved(tmp_path, Naming("a", "ANN"), between("a", None))
    box.save([RemoveName(("a",))])
    play(box, Naming("b", "ANN")).save([BringBack(box.saved.removals[0].number)])
    assert hands_by_name(box) == {"ANN": 1, "ANN 2": 0}


def test_an_undone_restore_can_be_brought_back_and_undone_again(tmp_path):
    box = saved(tmp_path / "box", Naming("a", "ANN"), between("a", None))
    take(box, saved(tmp_path / "other", Naming("b", "ANN"), between("b", None)))
    Backups(box).undo()
    box.save([BringBack(box.saved.removals[0].number)])
    assert hands_by_name(box) == {"ANN": 2}
    assert Backups(box).undo().holds.hands == 1 and hands_by_name(box) == {"ANN": 1}


def test_undoing_a_restore_hides_again_what_it_brought_back(tmp_path):
    take(copy := opened(tmp_path / "copy"), box := saved(tmp_path / "box", hand(), hand()))
    box.save([ResetScores()])
    removals = box.saved.removals
    assert take(box, copy).holds.hands == 2 and not box.saved.removals
    Backups(box).undo()
    assert (hands_of(box.saved), box.saved.removals) == (0, removals)


@pytest.mark.parametrize(("ours", "theirs"), ["ab", "ba"])
def test_an_undo_parts_namesakes_and_keeps_what_ours_played(tmp_path, ours, theirs):
    box = saved(tmp_path / "box", Naming(ours, "ANN"), between(ours, None))
    take(box, other := saved(tmp_path / "other", Naming(theirs, "ANN"), between(theirs, None)))
    Backups(play(box, between(box.saved.standings.find("ANN"), None))).undo()
    take(play(box, Naming(ours, "ANNE")), other)
    assert hands_by_name(box) == {"ANNE": 2, "ANN": 1}


def test_a_files_renames_come_before_its_names_are_matched(tmp_path):
    busy = play(dated(tmp_path / "busy", 0), *[hand()] * 9)
    take(busy, quiet := play(dated(tmp_path / "quiet", 0), Naming("a", "ANN")))
    take(busy, play(quiet, Naming("a", "ANNE"), Naming("b", "ANN"), between("a", "b")))
    assert hands_by_name(busy) == {"ANNE": 1, "ANN": 1}


def test_namesakes_who_are_kept_apart_on_both_boxes_stay_apart(tmp_path):
    one, other = (saved(tmp_path / id, Naming(id, "ANN"), between(id, None)) for id in "ab")
    before = opened(shutil.copytree(one.directory, tmp_path / "before"))
    take(one, other, apart=frozenset("b"))
    take(other, before, apart=frozenset("a"))
    assert one.saved.standings.names == {"a": "ANN", "b": "ANN 2"}
    take(one, other)
    take(other, one)
    assert shown(one) == shown(other) and list(hands_by_name(one).values()) == [1, 1]


def test_a_recovery_never_adds_a_boxs_old_backup_to_its_own_old_totals(tmp_path):
    shutil.copy(FIXTURES / "database-2-family/speedbox.db", tmp_path)
    shutil.copy(FIXTURES / "database-2-backup/speedbox-scores.db", tmp_path)
    before = shown(saved(tmp_path, hand()))
    with database.transaction(tmp_path) as db:
        db.execute("DROP TABLE restores")
    (box := opened(tmp_path)).check()
    assert "backup is back" in str(box.saved.notice) and shown(box) == before
