import json
import re
import time

import pytest
from click.testing import CliRunner

from firmware.cli import main
from firmware.storage.saves import RemoveName, SaveFact
from firmware.storage.store import Store
from game.contest.result import HandResult
from game.contest.seats import GUEST, Seat
from game.ledger.facts import Naming, Reassignment, SprintResult, Strike
from rig.hands import files_in

NOON = 1_800_014_400  # 2027-01-15, UTC
ZOE, BOB = Seat("z"), Seat("b")


def hand(*seats, **differences):
    finds = (8.0, 10), (16.0, 20)
    usual = HandResult("speed", seats or (GUEST, GUEST), 0, "out", 40.0, (0, 5), (3, 4), finds)
    return usual._replace(**differences)


def save(directory, *saves, when=None):
    store = Store(directory, threaded=False, date=lambda: when)
    store.save(saves)
    store.close()
    return directory


def hands(*results):
    return [SaveFact(f"hand{n}", each, f"record {n}\n") for n, each in enumerate(results, 1)]


def words(directory, *options):
    return " ".join(stats(directory, *options).output.split())


def as_json(directory):
    return json.loads(stats(directory, "--json").output)


def stats(directory, *options):
    return CliRunner().invoke(main, ["stats", "--state", str(directory), *options])


@pytest.fixture
def state(tmp_path):
    return save(tmp_path, *hands(hand(), hand(GUEST, Seat.parse("cpu4"), winner=1)))


def test_scores_are_shown_and_nothing_changes(state):
    before = files_in(state), state.stat().st_mtime_ns
    text = " ".join(stats(state).output.split())
    assert "1-0 in hands" in text
    assert "Against cpu4 won 0, lost 1" in text
    assert "1 speed guest v cpu4 seat 2 (out)" in text
    assert (files_in(state), state.stat().st_mtime_ns) == before


def test_json(state):
    answer = json.loads(stats(state, "--json").output)
    assert answer["games"]["speed"]["versus_cpu"] == {"cpu4": [0, 1]}
    assert [(kept["record"], kept["winner"]) for kept in answer["recent"]] == [(1, 2), (2, 1)]


def test_a_record_is_printed_as_it_was_saved(state):
    assert stats(state, "--record", "2").output == "record 1\n"
    missing = stats(state, "--record", "3")
    assert missing.exit_code == 2
    assert "from 1 to 2" in missing.output


def test_all_lists_more_than_ten(tmp_path):
    save(tmp_path, *hands(*[hand()] * 12))
    assert [stats(tmp_path, *more).output.count("(out)") for more in ([], ["--all"])] == [10, 12]


def test_no_state_is_not_an_error_and_creates_none(tmp_path):
    assert "No hands" in stats(tmp_path / "none").output
    assert json.loads(stats(tmp_path / "none", "--json").output) == {
        "games": {},
        "recent": [],
        "sprints": [],
        "people": [],
    }
    assert files_in(tmp_path) == {}


def test_a_damaged_database_is_named_and_left_alone(tmp_path):
    (tmp_path / "speedbox.db").write_bytes(b"garbage" * 99)
    result = stats(tmp_path)
    assert result.exit_code == 2
    assert "speedbox.db is damaged" in result.output
    assert files_in(tmp_path) == {"speedbox.db": b"garbage" * 99}


@pytest.fixture
def family(tmp_path):
    """Zoe beat Bob twice and lost once, and beat cpu3. Amy has only a name."""
    names = [SaveFact(name, Naming(name[0].lower(), name)) for name in ("ZOE", "BOB", "AMY")]
    played = hands(
        hand(ZOE, BOB, seconds=31.5),
        hand(BOB, ZOE, winner=1, seconds=20.0, way="doubles=on"),
        hand(ZOE, BOB, winner=1),
        hand(ZOE, Seat.parse("cpu3")),
        hand(ZOE, Seat.parse("cpu5"), helped=True, seconds=9.0),
        hand(),
    )
    return save(tmp_path, *names, *played)


def test_the_ladder_has_the_best_first_and_those_who_have_not_played_last(family):
    text = " ".join(stats(family).output.split())
    assert re.search(
        r"1 ZOE 1\d{3} 5 4 0.80 s champion 2 BOB 9\d\d 3 1 0.80 s 3 AMY 1000 0 0 -", text
    )


def test_json_lists_named_people_only_and_keeps_its_other_keys(family):
    answer = json.loads(stats(family, "--json").output)
    assert answer.keys() == {"games", "recent", "sprints", "people"}
    assert [person["name"] for person in answer["people"]] == ["ZOE", "BOB", "AMY"]
    wanted = {
        "name": "ZOE",
        "hands": 5,
        "wins": 4,
        "champion": True,
        "find_time": pytest.approx(0.8),
        "other_times": {"speed": {"doubles=on": 20.0}},
        "bests": {"speed": {"time": 31.5, "run": 4, "beaten": 3}},
        "versus": {"BOB": [2, 1]},
        "best_streak": 0,
        "knock_outs": 0,
    }
    assert {key: answer["people"][0][key] for key in wanted} == wanted
    assert answer["people"][2]["find_time"] is None


def test_best_beaten_counts_no_helped_win(family):
    speed = json.loads(stats(family, "--json").output)["games"]["speed"]
    assert (speed["best_beaten"], speed["versus_cpu"]["cpu5"]) == (3, [1, 0])


@pytest.mark.parametrize("name", ["ZOE", "zoe", " Zoë "])
def test_one_person_in_any_spelling(family, name):
    text = " ".join(stats(family, "--person", name).output.split())
    assert re.match(r"ZOE, the champion Rating 1\d{3} \(place 1 of 3\) Hands 5 \(4 won\)", text)
    assert "Against BOB won 2, lost 1" in text and "speed 31.5 s 4 cpu3 doubles=on 20.0 s" in text
    assert "ZOE v cpu5" in text and "guest v guest" not in text
    everyone = json.loads(stats(family, "--json").output)["people"]
    assert json.loads(stats(family, "--person", name, "--json").output) == everyone[0]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        (["--person", "guest"], "Choose from AMY, BOB, ZOE"),
        (["--person", ""], "nobody is called ''"),
        (["--person", "zoe", "--record", "1"], "not both"),
    ],
)
def test_a_person_who_cannot_be_shown_is_refused_with_the_reason(family, options, reason):
    result = stats(family, *options)
    assert result.exit_code == 2 and reason in result.output


def test_a_best_time_is_kept_for_each_way_of_playing(family):
    speed = as_json(family)["games"]["speed"]
    assert (speed["best_time"], speed["other_times"]) == (31.5, {"doubles=on": 20.0})
    assert "Best time 31.5 s Best time 20.0 s with doubles=on" in words(family)


def test_history_has_names_and_no_date_from_a_box_with_no_clock(family):
    recent = as_json(family)["recent"]
    assert [hand["names"] for hand in recent[:5:2]] == [[None, None], ["ZOE", None], ["BOB", "ZOE"]]
    assert {hand["when"] for hand in recent} == {None}
    assert "5 speed BOB v ZOE ZOE (out) 0-5 20.0 s - 6" in words(family)


@pytest.fixture
def in_india(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "IST-5:30")
        time.tzset()
        yield
    time.tzset()


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="needs TZ")
def test_hands_and_sprints_are_dated_in_local_time(family, in_india):
    sprint = SprintResult(417, 0, "z", (400,) * 25)
    save(family, SaveFact("late", hand(), "r"), SaveFact("run", sprint), when=NOON)
    answer, when = as_json(family), "2027-01-15T17:30:00+05:30"
    assert answer["recent"][0]["when"] == when
    assert answer["sprints"] == [{"name": "ZOE", "deal": 417, "time": 10.0, "when": when}]
    assert words(family).count("2027-01-15 17:30") == 2


def test_history_follows_corrections_and_names(family):
    notes = Strike("hand5"), Reassignment("hand6", 0, "a"), Naming("z", "ZED")
    save(family, *(SaveFact(f"note{n}", note) for n, note in enumerate(notes)), RemoveName(("b",)))
    listed = [(hand["record"], hand["names"]) for hand in as_json(family)["recent"]]
    assert listed[:3] == [(1, ["AMY", None]), (3, ["ZED", None]), (4, ["ZED", None])]
    text = words(family)
    assert "ZED v cpu5 ZED (out) 0-5 9.0 s - struck out" in text and "ZED v (removed)" in text
    assert stats(family, "--record", "3").output == "record 4\n"


def test_a_hand_whose_moves_are_gone_is_listed_with_no_record(state):
    save(state, SaveFact("bare", hand()))
    assert [hand["record"] for hand in as_json(state)["recent"]] == [None, 2, 3]
    assert "--record 2 >" in words(state) and "no longer kept" in words(state, "--record", "1")
