"""The site is somebody's own phone: what is kept for them, and for whoever they hand it to."""

import json
import shutil

import pytest
from click.testing import CliRunner

from firmware.commands import restore, stats
from firmware.hosts.site.views import WHOLE
from firmware.storage.saves import DEVICE, KEPT_RESULTS, SaveFact, SaveSettings
from firmware.storage.store import Store
from game.ledger.facts import Naming, Reassignment, SprintResult
from rig.box import Rig
from rig.fixtures import FIXTURES
from tests.site.virtual import Tab

OFFER = "Did you play alone here before?"


@pytest.fixture
def tab(tmp_path):
    return Tab(tmp_path, {})


def runs(tab):
    """How many sprints each person has, by the name that they are listed under."""
    standings = tab.context.standings
    return {name: standings.person(id).sprint.runs for id, name in standings.names.items()}


def add_name(tab, name):
    return tab.do("name").choose("Add your name").choose("Done", typed=name)


def lend_to(tab, name):
    return tab.do("name").choose("New name").choose("Done", typed=name)


def add(tab, other):
    """Add a backup of the other tab, and get past the notice."""
    return tab.call("add_backup", "other.db", other.backup()).choose("OK")


def storage_of(state):
    return {"speedbox.db/000000": (state / "speedbox.db").read_bytes()}


def earlier_storage(tmp_path, *saves):
    """A browser's storage from before there were owners."""
    store = Store(tmp_path / "earlier", threaded=False)
    store.save(saves)
    store.close()
    return storage_of(store.directory)


def sprint(id, person=None, took=900):
    return SaveFact(id, SprintResult(7, 0, person, (took,) * 25))


def test_bests_ghosts_and_the_graph_outlast_a_reload_with_no_name(tab):
    tab.sprint(pace=0.5).home()
    tab = tab.reload().call("open_deal", "7")
    assert "Best here" in tab.text()
    tab.sprint(pace=0.3)
    assert len(tab.screens[WHOLE]["times"]) == 2
    assert any("Your best was" in text for text in tab.seen)
    tab = tab.home().reload().choose("Scores", "1. You", "Sprint")
    assert len(tab.screens[WHOLE]["times"]) == 2


def test_a_hand_gives_a_rating_with_no_name(tab):
    assert "You" in tab.choose("Play the computer", "Computer 1").screens[WHOLE]["names"]
    tab.choose("Ready").play_out()
    assert any("Your rating" in text for text in tab.seen)
    tab = tab.home().reload().home()
    assert "You beat Computer 1" in tab.choose("Scores", "History").text()
    assert "You" in tab.choose("Back", "Records").labels()


def test_the_far_half_never_reads_you_for_the_owner(tab):
    tab.choose("Two players").choose("Ready", view=0)
    assert tab.screens[0]["names"] == ["You", "Player 2"]
    assert tab.screens[1]["names"] == ["Player 2", "Player 1"]
    assert "Player 1 is ready" in tab.text(1)
    assert "You" not in tab.choose("Your name", view=1).labels(1)


def test_a_name_is_a_rename(tab):
    owner = tab.sprint().home().context.owner
    tab = add_name(tab, "Ana").reload()
    assert (tab.context.owner, runs(tab)) == (owner, {"Ana": 1})
    assert "Ana" in tab.labels()
    assert "Add your name" not in tab.do("name").labels()


def test_an_owner_who_is_on_the_list_already_becomes_one_with_that_name(tmp_path):
    stored = earlier_storage(tmp_path, SaveFact("n", Naming("ana", "Ana")), sprint("run", "ana"))
    tab = add_name(Tab(tmp_path, stored).sprint().home(), "ana").choose("That", "Yes")
    assert "Playing as" not in tab.text()
    assert runs(tab.reload().sprint()) == {"Ana": 3}


def test_a_borrower_is_credited_until_the_next_start(tab):
    lend_to(tab, "Bo").sprint().home()
    assert "Playing as Bo" in tab.text()
    assert not tab.report["mayRestart"]
    tab.do("name").choose("Guest").sprint().home()
    assert runs(tab) == {"Bo": 1, "Someone": 0}
    assert runs(tab.reload().sprint()) == {"Bo": 1, "Someone": 1}


def test_a_borrower_hands_it_back(tab):
    lend_to(tab, "Bo").do("name").choose("The owner")
    assert "Playing as" not in tab.text()
    assert runs(tab.sprint()) == {"Bo": 0, "Someone": 1}


def test_a_borrowers_unfinished_match_stays_theirs(tab):
    lend_to(tab, "Bo").choose("Play the computer", "Computer 1", "Ready").wait(5).call("hide", True)
    tab = tab.reload().choose("Later", "Resume", "Resume").play_out()
    standings = tab.context.standings
    assert standings.person(standings.find("Bo")).hands == 1
    assert standings.person(tab.context.owner).hands == 0


def test_a_name_taken_for_a_game_of_two_lasts_for_that_game(tab):
    tab.choose("Two players").choose("Your name", "New name", view=0).choose("Done", typed="Bo")
    assert tab.screens[0]["names"][0] == "Bo"
    assert runs(tab.home().sprint()) == {"Bo": 0, "Someone": 1}


def test_a_party_gives_the_device_back(tab):
    tab.choose("Menu", "Party", "Knock-out")
    assert "You" not in tab.labels()
    for name in ("Bo", "Cy", "Di"):
        tab.choose("New name").choose("Done", typed=name)
    tab.choose("Start").both_choose("Ready").play_out().home()
    assert runs(tab.sprint()) == {"Bo": 0, "Cy": 0, "Di": 0, "Someone": 1}


def test_a_link_is_the_owners_though_a_party_is_unfinished(tab):
    tab.choose("Menu", "Party", "Knock-out")
    for name in ("Bo", "Cy", "Di"):
        tab.choose("New name").choose("Done", typed=name)
    tab = tab.choose("Start").reload().sprint()
    assert runs(tab) == {"Bo": 0, "Cy": 0, "Di": 0, "Someone": 1}


def test_the_owner_joins_a_party_by_adding_a_name(tab):
    tab.sprint().home().choose("Menu", "Party", "Winner stays on", "Add your name")
    tab.choose("Done", typed="Ana").choose("Start")
    assert tab.screens[0]["names"][0] == "Ana"
    assert runs(tab) == {"Ana": 1}


def test_the_owner_cannot_be_removed_but_can_be_someone_else(tab):
    lend_to(add_name(tab.sprint().home(), "Ana"), "Bo")
    assert "Remove" not in tab.choose("Menu", "Players", "Ana").labels()
    tab = tab.choose("Back", "Bo", "This is me", "Yes").reload()
    assert runs(tab.sprint().home().sprint()) == {"Ana": 1, "Bo": 2}


def test_two_owners_with_no_name_stay_apart_unless_they_say(tab, tmp_path):
    other = Tab(tmp_path, {}).sprint().home().sprint().home()
    add(tab.sprint().home(), other)
    assert runs(tab) == {"Someone": 1, "Someone 2": 2}
    assert {"1. You", "2. Someone 2"} <= set(tab.choose("Scores").labels())
    tab.home().choose("Menu", "Players", "Someone 2", "This is me", "Yes")
    assert runs(tab.reload()) == {"Someone": 3}


@pytest.mark.parametrize(("old", "new"), [("", ""), ("Ana", ""), ("", "Ana")])
def test_a_device_that_has_played_nothing_takes_a_backups_owner(tab, tmp_path, old, new):
    first = Tab(tmp_path, {}).sprint().home()
    for each, name in ((first, old), (tab, new)):
        if name:
            add_name(each, name)
    tab = add(tab, first).reload().sprint().home()
    assert runs(tab) == runs(add(first, tab)) == {old or new or "Someone": 2}


def test_it_takes_one_owner_and_an_undo_gives_that_back(tab, tmp_path):
    ana, bo = (add_name(Tab(tmp_path, {}).sprint().home(), name) for name in ("Ana", "Bo"))
    assert add(add(tab, ana), bo).context.sitter_name(0).typed == "Ana"
    for _ in range(2):
        tab.choose("Menu", "Settings", "Backups", "Undo restore", "Yes", "OK")
    assert runs(tab) == {"Someone": 0}
    assert add(tab, bo).context.sitter_name(0).typed == "Bo"


def test_an_owner_with_a_name_is_not_taken_for_another(tab, tmp_path):
    add(add_name(tab, "Bo"), add_name(Tab(tmp_path, {}).sprint().home(), "Ana"))
    assert runs(tab.sprint()) == {"Ana": 1, "Bo": 1}


def test_a_box_lists_an_owner_with_no_name_and_has_none_of_its_own(tab, tmp_path):
    box, file = tmp_path / "box", tmp_path / "phone.db"
    file.write_bytes(tab.sprint().home().backup())
    CliRunner().invoke(restore.command, [str(file), "--state", str(box)])
    said = CliRunner().invoke(stats.command, ["--state", str(box), "--person", "Someone", "--json"])
    assert '"runs": 1' in json.dumps(json.loads(said.output))
    rig = Rig(box).wait(5)
    assert "name-1" not in rig.store.saved.settings
    assert not [key for key in rig.store.saved.settings if key.startswith(DEVICE)]
    assert "Someone" in str(rig.menu("Scores").screen(0).rows[2].label)
    rig.store.close()

    file.write_bytes(add_name(tab, "Ana").backup())
    CliRunner().invoke(restore.command, [str(file), "--state", str(box)])
    assert list(Store(box, threaded=False).saved.standings.names.values()) == ["Ana"]


def test_all_that_a_guest_played_alone_is_offered_once(tmp_path):
    alone = [sprint(f"run{n}", took=500 + n) for n in range(KEPT_RESULTS + 20)]
    others = [
        SaveFact("n", Naming("bo", "Bo")),
        sprint("bos", "bo"),
        sprint("given"),
        SaveFact("r", Reassignment("given", 0, "bo")),
    ]
    tab = Tab(tmp_path, earlier_storage(tmp_path, *alone, *others))
    assert "Keeps 120 sprints" in tab.text()
    tab.choose("Back").do("name").choose("Guest").sprint()  # unanswered, and this is not theirs
    tab = tab.reload().choose("Yes, I did").reload()
    assert OFFER not in tab.text()
    assert runs(tab) == {"Bo": 2, "Someone": 120}
    assert tab.context.standings.person(tab.context.owner).sprint.best.time == 500 * 25


def test_no_is_an_answer_too(tmp_path):
    tab = Tab(tmp_path, earlier_storage(tmp_path, sprint("run"))).choose("No").reload()
    assert OFFER not in tab.text()
    assert runs(tab) == {"Someone": 0}


def test_hands_between_two_guests_are_not_offered(tmp_path):
    Rig(tmp_path / "two", game="speed").start().finish_hand().store.close()
    assert OFFER not in Tab(tmp_path, storage_of(tmp_path / "two")).text()


def test_the_name_in_the_first_seat_of_database_3_is_the_owner(tmp_path):
    shutil.copytree(FIXTURES / "database-3", state := tmp_path / "old")
    tab = Tab(tmp_path, storage_of(state))
    before = Store(state, threaded=False).saved
    assert tab.context.owner == before.settings["name-1"]
    assert tab.context.standings.names == before.standings.names


def test_what_the_first_seats_guest_chose_is_the_owners(tmp_path):
    chosen = SaveSettings({"language 1.": "de", "numbers 1.": "on"})
    tab = Tab(tmp_path, earlier_storage(tmp_path, chosen))
    assert tab.context.reads_numbers(0)
    assert tab.do("friend").languages == {WHOLE: "de", 0: "de", 1: "de"}


def test_the_owners_language_is_a_guests_across_the_table(tab, tmp_path):
    tab = tab.choose("Language", "Deutsch").reload().do("friend")
    assert tab.languages == {WHOLE: "de", 0: "de", 1: "de"}
    tab.do("language", view=1).choose("Français", view=1).do("ready", view=1)
    assert (tab.languages[0], tab.languages[1]) == ("de", "fr")
    assert Tab(tmp_path, {}, "ja").languages == {WHOLE: "ja"}


def test_a_language_chosen_at_the_table_changes_only_that_half(tab):
    tab.choose("Two players").choose("Language", "Deutsch", view=0).do("ready", view=0)
    assert (tab.languages[0], tab.languages[1]) == ("de", "en")


def test_a_borrowers_language_goes_with_them(tab):
    tab = lend_to(tab, "Bo").reload().choose("Language", "Deutsch").do("name").choose("Bo")
    assert tab.languages[WHOLE] == "de"
    tab = tab.reload()
    assert set(tab.do("friend").languages.values()) == {"en"}
    assert tab.home().do("name").choose("Bo").languages[WHOLE] == "de"
