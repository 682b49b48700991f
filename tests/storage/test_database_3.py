"""What ad84087 stored opens whole, and in the order of play."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime
from random import Random

import pytest

from firmware.hosts.site.store import PIECE, BrowserStore
from firmware.storage import database, schema
from firmware.storage.backups.policy import Backups
from firmware.storage.encoding import KINDS, encode
from firmware.storage.old_formats import database_3, old_people
from firmware.storage.saves import BringBack, RemovalCause, SaveSettings
from game.ledger.facts import Naming
from rig.box import Rig
from rig.boxes import by_name, shown, take
from rig.fixtures import FIXTURES
from rig.hands import between, files_in, hand, hands_of, opened, play
from tests.storage.test_schema import MERGED, copy_of, stats, upgraded


def database_of(folder, *facts):
    """Each fact comes with its counter and its date."""
    folder.mkdir()
    with closing(sqlite3.connect(folder / "speedbox.db", isolation_level=None)) as db:
        db.execute("BEGIN")
        database_3.create(db)
        for counter, when, fact in facts:
            kind, text = KINDS.index(type(fact)), encode(fact)
            id = old_people.id_from(f"{counter} {when} {text}")
            database_3.put(db, database_3.OldRow(None, id, counter, when, kind, text).sealed())
        db.execute("COMMIT")
    return folder


def whatever_the_order(said):
    """What `stats --json` said, less all that depends on the order of play."""
    for each in said["recent"] + said["sprints"] + said["people"]:
        for key in ("record", "rating", "find_time", "champion"):
            each.pop(key, None)
        each["when"] = each.get("when") and datetime.fromisoformat(each["when"]).timestamp()
    lists = (sorted(json.dumps(each).upper() for each in said[key]) for key in ("recent", "people"))
    return said["games"], said["sprints"], *lists


@pytest.mark.parametrize("fixture", MERGED)
def test_a_merged_database_loses_nothing_and_is_put_in_order(tmp_path, fixture):
    then = json.loads((FIXTURES / fixture / "stats.json").read_text())
    now = json.loads(stats(upgraded(copy_of(fixture, tmp_path)), "--json"))
    dates = [each["when"] for each in now["recent"] if each["when"]]
    assert dates == sorted(dates, reverse=True) and all(each["record"] for each in now["recent"])
    assert whatever_the_order(now) == whatever_the_order(then)


def test_a_merged_database_is_rated_by_its_dates_and_can_still_be_undone(tmp_path):
    box = opened(copy_of("database-3-merged", tmp_path))
    ladder = [name.upper() for name in shown(box)[2]]
    assert ladder.index("BOB") < ladder.index("ANN")
    assert Backups(box).undo().holds == (8, 0, ("Cy",))


def test_what_was_hidden_is_offered_and_stays_hidden_until_then(tmp_path):
    box = opened(upgraded(copy_of("database-3-removed", tmp_path)))
    assert [each[1:] for each in box.saved.removals] == [
        (RemovalCause.NAME, (0, 0, ("DAN",))),
        (RemovalCause.NAME, (0, 0, ("CAT",))),
        (RemovalCause.UNKNOWN, (6, 0, ())),
    ]
    assert hands_of(box.saved) == 4 and sorted(shown(box)[0]) == ["ANN", "BOB"]
    box.save([BringBack(each.number) for each in box.saved.removals])
    hands = {name: person.hands for name, (person, _) in shown(box)[0].items()}
    assert hands == {"ANN": 8, "BOB": 7, "CAT": 4, "DAN": 1}


def test_a_knock_out_goes_on_with_the_same_people(tmp_path):
    rig = Rig(copy_of("database-3-party", tmp_path)).to_home()
    rig.start().win(0).to_the_figures().both_ready()
    assert rig.shows("DAD") and rig.shows("MUM") and rig.versus("MUM")["Eve"] == (1, 0)


@pytest.mark.parametrize("fixture", ["database-3", "database-3-removed", "database-2-family"])
def test_a_browsers_storage_is_upgraded_in_one_write(tmp_path, fixture):
    data = (FIXTURES / fixture / "speedbox.db").read_bytes()
    starts = range(0, len(data), PIECE)
    stored = {f"speedbox.db/{at // PIECE:06}": data[at : at + PIECE] for at in starts}
    browser = BrowserStore(tmp_path / "first", stored)
    browser.save([SaveSettings({"sound": "off"})])
    pieces = {key: piece for key, piece in (stored | browser.changes()).items() if piece}
    again, released = BrowserStore(tmp_path / "again", pieces), database.read(FIXTURES / fixture)
    assert pieces["speedbox.db/000000"][63] == schema.VERSION and not again.saved.notice
    assert by_name(again.saved.standings) == by_name(released.standings)
    assert (again.saved.recent, again.saved.checkpoint) == (released.recent, released.checkpoint)


@pytest.mark.parametrize("seed", range(3))
def test_a_box_that_never_merged_keeps_its_order_whatever_its_dates(tmp_path, seed):
    rng = Random(seed)
    dates = [rng.choice((None, rng.randrange(2_000_000_000))) for _ in range(40)]
    database_of(box := tmp_path / "box", *((n, dates[n], hand(seconds=n)) for n in range(1, 40)))
    recent = play(opened(box), hand(seconds=40)).saved.recent
    assert [each.result.seconds for each in recent] == list(range(40, 0, -1))


def test_copies_agree_whichever_way_their_facts_came(tmp_path):
    phone = [(n, 1_800_000_000 + n, hand(seconds=n)) for n in range(1, 4)]
    box = [(n, None, hand(seconds=10 + n)) for n in range(1, 6)]
    one, other = (
        database_of(tmp_path / "a", *phone, *box),
        database_of(tmp_path / "b", *box, *phone),
    )
    assert database.read(one).recent == database.read(other).recent


def test_people_who_were_one_by_name_stay_one(tmp_path):
    facts = Naming("a", "ANN"), Naming("b", "Ann"), between("a", None), between("b", None)
    box = opened(database_of(tmp_path / "box", *((n + 1, None, facts[n]) for n in range(4))))
    assert play(box, Naming("a", "ZOE")).saved.standings.person("b").hands == 2


def test_a_pairs_help_follows_them_when_their_ids_change_places():
    settings = {"help AL AMY": "1 0", "numbers AL": True, "name-1": "AL", "game": "AL"}
    assert old_people.in_settings(settings, {"AL": "Az", "AMY": "Aa"}) == {
        "help Aa Az": "0 1",
        "numbers Az": True,
        "name-1": "Az",
        "game": "AL",
    }


def test_a_damaged_database_3_loses_only_what_is_damaged(tmp_path):
    database_of(box := tmp_path / "box", *((n, None, hand(seconds=70 + n)) for n in range(1, 6)))
    (box / "speedbox.db").write_bytes(files_in(box)["speedbox.db"].replace(b",73,", b",79,"))
    assert hands_of(opened(box).saved) == 4


def test_its_own_backup_is_nothing_new_after_the_upgrade(tmp_path):
    box = play(opened(copy_of("database-3", tmp_path / "box")), hand())
    shutil.copytree(FIXTURES / "database-3", tmp_path / "old")
    assert take(box, opened(tmp_path / "old")).outcome.name == "NOTHING_NEW"
