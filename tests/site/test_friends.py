"""Two devices and a link, on virtual time."""

import json
import time
from pathlib import Path
from random import Random

import pytest

from firmware.hosts.site.friends import kept, wire
from firmware.hosts.site.views import DISTANT, WHOLE
from firmware.storage.saves import ResetScores
from game.records.reader import parse_record
from tests.site.far_apart import World, both, invite, play
from tests.site.virtual import Tab


@pytest.fixture
def world(tmp_path):
    return World(tmp_path)


@pytest.fixture
def pair(world):
    """Ann and Bob at the ready screen."""
    return invite(world.phone("A", "Ann"), world.phone("B", "Bob"))


@pytest.fixture
def playing(pair):
    both("Ready", *pair)
    play(*pair, moves=14)
    return pair


@pytest.fixture
def played(playing):
    play(*playing)
    return playing


def cards(phone):
    return [slot["card"] for slot in phone.screen["hand"]["slots"]]


def head_to_head(phone):
    standings = phone.site.store.saved.standings
    return standings.head_to_head(phone.context.owner)


def forge(host, text):
    (number,) = host.world.connections
    host.world.send(host, number, text)
    host.wait(0.1)


def hand_sent_to(friend):
    return next(said for said in map(json.loads, friend.received) if said["type"] == "hand")


def test_a_site_with_no_relay_offers_no_invitation_and_explains_a_link(tmp_path):
    tab = Tab(tmp_path, {})
    assert "Invite a friend" not in tab.labels()
    assert "cannot play with a friend far away" in tab.call("open_link", "#join=" + "a" * 22).text()
    assert tab.report["distant"]["links"] == {}


def test_nothing_connects_until_someone_invites(world):
    ann = world.phone("A").wait(60)
    assert not ann.ends
    assert ann.choose("Invite a friend").screen["kind"] == "invitation"
    assert list(ann.ends) == ["host"]


def test_a_friend_sees_who_invites_gives_a_name_and_reads_their_own_language(world):
    ann = world.phone("A", "Ann").choose("Invite a friend")
    bob = world.phone("B", language="de", link=ann.link).wait(1)
    assert (bob.screen["headline"], ann.screen["kind"]) == ("Ann", "invitation")
    bob.do("join").wait(1)
    bob.send(WHOLE, {"type": "choose", "action": "done", "value": "Bob", "tag": bob.tags[WHOLE]})
    bob.wait(1)
    assert (ann.screen["names"], bob.screen["names"]) == (["Ann", "Bob"], ["Bob", "Ann"])
    assert (ann.languages[DISTANT], bob.languages[DISTANT]) == ("en", "de")
    assert bob.names == ["Bob"]


def test_a_name_can_be_skipped_and_given_later(world):
    ann, bob = invite(world.phone("A"), world.phone("B"))
    bob.choose("Skip").wait(1)
    assert ann.screen["names"] == ["Player 1", "Player 2"]
    bob.choose("Your name").wait(1)
    bob.send(WHOLE, {"type": "choose", "action": "done", "value": "Bob", "tag": bob.tags[WHOLE]})
    assert ann.wait(1).screen["names"][1] == bob.screen["names"][0] == "Bob"


def test_a_language_is_chosen_on_ones_own_device(pair):
    ann, bob = pair
    bob.choose("Language", "Français").wait(1)
    assert bob.views == [DISTANT]
    assert (ann.languages[DISTANT], bob.languages[DISTANT]) == ("en", "fr")


def test_each_keeps_the_hand_under_one_id_with_its_replay(played):
    ann, bob = played
    (ours,), (theirs,) = ann.results, bob.results
    assert ours.id == theirs.id
    assert ours.result._replace(seats=()) == theirs.result._replace(seats=())
    assert parse_record(theirs.record).ending().result.winner == theirs.result.winner
    assert ours.result.seats[0].person == ann.context.owner
    assert theirs.result.seats[1].person == bob.context.owner
    assert head_to_head(ann)["Bob"] == head_to_head(bob)["Ann"][::-1] in [(1, 0), (0, 1)]
    assert "rating" not in "".join(bob.received).lower()  # the table does not know them


@pytest.mark.slow
@pytest.mark.parametrize("game", range(4))
def test_each_game_is_played_to_its_trophy_with_help_and_then_again(pair, game):
    ann, bob = pair
    bob.choose("Game")
    bob.choose(bob.screen["rows"][game]["label"])
    ann.choose("Rules", "First to")
    while ann.screen["rows"][0]["value"] != "1":
        ann.choose("First to")
    ann.choose("Back", "Help", "Your help", "2", "Back")
    both("Ready", ann, bob)
    play(ann, bob)
    while "Go on" not in ann.wait(3).labels(DISTANT):  # it was a tie
        both("Deal", ann, bob)
        play(ann, bob)
    result = bob.results[0].result
    assert (result.match_won, result.handicap, result.helped) == (True, (2, 0), True)
    assert [each.id for each in ann.results] == [each.id for each in bob.results]
    both("Go on", ann, bob)
    both("Rematch", ann.wait(2), bob)
    assert ann.wait(1).screen["kind"] == bob.screen["kind"] == "table"


def test_the_friend_is_sent_nothing_of_the_hosts_home_or_hand(world):
    ann = world.phone("A", "Ann").choose("Ann", "New name").wait(1)
    ann.send(WHOLE, {"type": "choose", "action": "done", "value": "Zed", "tag": ann.tags[WHOLE]})
    ann, bob = invite(ann.choose("Zed", "Ann"), world.phone("B", "Bob"))
    for action in ("solo", "menu", "scores", "more", "set_up"):
        bob.wait(1).send(DISTANT, {"type": "choose", "action": action, "tag": bob.tags[DISTANT]})
    assert {action["name"] for action in bob.wait(1).screen["actions"]} == {
        *("ready", "home", "game", "rules", "help", "language", "learn")
    }
    both("Ready", ann, bob)
    ann.wait(5)
    wire_text = "".join(bob.received)
    assert "Zed" not in wire_text and ann.context.owner not in wire_text
    assert not any(json.dumps(card, separators=(",", ":")) in wire_text for card in cards(ann))
    assert all(json.dumps(card, separators=(",", ":")) in wire_text for card in cards(bob))


def test_the_host_waits_as_long_as_the_friends_round_trip(tmp_path):
    world = World(tmp_path, round_trip=0.2)
    ann, bob = invite(world.phone("A", "Ann"), world.phone("B", "Bob"))
    both("Ready", ann.wait(3), bob)
    ann.wait(4)
    waits = []
    for phone in (ann, bob):
        before, pressed_at = phone.screen, phone.now
        phone.tap(DISTANT, 6)
        while phone.screen == before:
            phone.wait(0.001)
        waits.append(phone.now - pressed_at)
        phone.wait(0.5)
    assert waits == pytest.approx([0.2, 0.2], abs=0.005)


@pytest.mark.parametrize("who", [0, 1])
@pytest.mark.parametrize("how", ["reload", "hide", "network"])
def test_a_hand_pauses_says_why_and_goes_on(playing, who, how):
    phones, held = list(playing), [cards(phone.wait(0.1)) for phone in playing]
    gone, other = phones[who], phones[1 - who]
    if how == "reload":
        phones[who] = gone.reload()
    else:
        gone.call("hide", True) if how == "hide" else gone.set_online(False)
        assert other.wait(40).screen["kind"] != "table"
        assert "away" in other.text()
        assert how == "hide" or "No connection" in gone.text()
        gone.call("hide", False).set_online(True)
    both("Resume", *phones)
    assert [cards(phone.wait(2)) for phone in phones] == held


def test_a_link_that_is_opened_while_the_host_is_away_waits(world):
    ann = world.phone("A", "Ann").choose("Invite a friend")
    link = ann.link
    ann.close()
    bob = world.phone("B", "Bob").call("open_link", link).wait(600)
    assert "Waiting for your friend" in bob.text() and "this link is old" in bob.text()
    ann = world.phone("A", stored=ann.stored)
    bob.choose("Join")
    assert ann.wait(1).screen["names"] == ["Ann", "Bob"]


def test_a_host_who_went_home_is_told_and_can_go_back(world):
    ann = world.phone("A", "Ann").choose("Invite a friend", "Back")
    bob = world.phone("B", "Bob").call("open_link", ann.link).choose("Join")
    assert "Bob wants to play" in "".join(ann.seen) and "Ann is away" in bob.wait(1).text()
    both("Ready", ann.choose("Back to Bob"), bob)
    assert ann.screen["kind"] == "table"


def test_another_device_is_seated_only_if_the_host_lets_it_in(playing):
    ann, bob = playing
    cy = ann.world.phone("C", "Bob").call("open_link", ann.link).choose("Join")
    assert "must let you in" in cy.wait(1).text() and ann.screen["kind"] == "table"
    ann.choose("Pause", "No")
    assert "Someone else is playing" in cy.text()
    assert {json.loads(text)["type"] for text in cy.received} == {"invitation", "answer"}
    ann.world.phone("D", "Di").call("open_link", ann.link).choose("Join")
    assert ann.choose("Let them in").wait(1).screen["names"] == ["Ann", "Di"]
    assert "Someone else is playing" in bob.text()
    bob.choose("Home").call("open_link", ann.link).choose("Join")
    assert "Resume" in ann.choose("Let them in").wait(1).labels(DISTANT)


def test_the_host_can_end_the_link_and_a_new_one_finds_the_match(playing):
    ann, bob = playing
    old = ann.link
    ann.choose("Pause", "Later", "Invite a friend", "End this link", "Yes")
    assert "This link has ended" in bob.text() and not ann.ends and not bob.ends
    invite(ann, bob.choose("Home"))
    assert ann.link != old and "Resume" in bob.labels(DISTANT)


def test_a_match_at_home_and_a_distant_one_leave_each_other_alone(world):
    phones = world.phone("A", "Ann"), world.phone("B", "Bob")
    for phone in phones:
        phone.choose("Play the computer", "Computer 1", "Ready").wait(5).choose("Pause", "Later")
    at_home = [phone.context.saved.checkpoint for phone in phones]
    both("Ready", *invite(*phones))
    play(*phones, moves=14)
    phones[0].choose("Pause")
    both("Later", *phones)
    assert [phone.site.store.saved.checkpoint for phone in phones] == at_home
    for phone in phones:
        phone.choose("Resume", "Quit", "Yes")
        assert phone.wait(1).report["mayRestart"]
    ann, bob = (phone.reload() for phone in phones)
    both("Resume", ann.choose("Back to Bob"), bob.choose("Back to Ann"))
    assert ann.screen["kind"] == "table"


def test_a_match_that_was_stored_in_format_1_goes_on(world, monkeypatch):
    monkeypatch.setattr(kept, "time", lambda: 2**40)  # long after its link has lapsed
    stored = {"friends.json/000000": Path(__file__).with_name("friends-1.json").read_bytes()}
    ann = world.phone("A", "Ann", stored=stored)
    monkeypatch.undo()
    ann, bob = invite(ann, world.phone("B", "Bob"))
    assert sum(bob.screen["wins"]) == len(bob.results) == 1
    both("Resume", ann, bob)
    assert bob.screen["kind"] == "table"


@pytest.mark.parametrize("content", [b"", b"\xff", b"[]", b'{"links":{"host":7},"tables":{}}'])
def test_damaged_links_do_not_stop_the_site(world, content):
    ann = world.phone("A", "Ann", stored={"friends.json/000000": content})
    assert invite(ann, world.phone("B", "Bob"))[0].screen["names"] == ["Ann", "Bob"]


def test_quitting_tells_the_other_and_both_can_play_again(playing):
    ann, bob = playing
    assert bob.choose("Pause", "Quit", "Yes").screen["kind"] == "home"
    assert ann.choose("OK").screen["kind"] == "home"
    both("Ready", ann.choose("Back to Bob"), bob.choose("Back to Ann"))
    assert ann.screen["kind"] == "table"


@pytest.mark.slow
def test_next_week_adds_to_the_head_to_head_and_a_namesake_stays_apart(played, monkeypatch):
    week = time.time() + 7 * kept.LINK_LASTS
    monkeypatch.setattr(kept, "time", lambda: week)
    ann, bob = (phone.reload() for phone in played)
    assert not ann.ends and ann.screen["kind"] == bob.screen["kind"] == "home"
    monkeypatch.undo()
    both("Resume", *invite(ann, bob))
    play(ann, bob)
    assert sum(head_to_head(ann)["Bob"]) == sum(head_to_head(bob)["Ann"]) == 2
    ann.back().choose("Invite a friend", "End this link", "Yes")
    ann, other_ann = invite(ann, ann.world.phone("C", "Ann"))
    both("Ready", ann, other_ann)
    play(ann, other_ann)
    assert ann.names == ["Ann", "Ann 2", "Bob"]
    assert {name: sum(score) for name, score in head_to_head(ann).items()} == {"Bob": 2, "Ann 2": 1}


def test_both_copies_count_once_in_a_merge_with_no_question(played):
    ann, bob = played
    before = head_to_head(ann)
    ann.wait(3).back().call("add_backup", "bob.db", bob.back().backup())
    assert (len(ann.results), ann.names, head_to_head(ann)) == (1, ["Ann", "Bob"], before)


def test_the_friend_watches_the_replay_from_their_own_seat(pair):
    ann, bob = pair
    both("Ready", ann, bob)
    dealt = cards(bob.wait(4))
    play(ann, bob)
    bob.wait(3).back().choose("Scores", "History")
    bob.choose(bob.screen["rows"][0]["label"], "Watch")
    assert cards(bob) == dealt


@pytest.mark.slow
def test_whatever_two_people_press_the_friend_can_be_shown_it(played):
    """The friend's end refuses any kind of screen that it does not expect of a table."""
    rng, kinds = Random(1), set()
    for step in range(600):
        phone = rng.choice(played).wait(0.6)
        if phone.views == [WHOLE]:
            phone.home().do("rejoin")
            continue
        kinds.add(phone.screen["kind"])
        ways = [(each["name"], "") for each in phone.screen["actions"] if each["name"] != "quit"]
        ways += [("choose", row["key"]) for row in phone.screen.get("rows", ())]
        if step % 150 == 0 and all(each.screen["kind"] == "table" for each in played):
            play(*played, moves=100)
        elif ways:
            action, value = rng.choice(ways)
            said = {"type": "choose", "action": action, "value": value, "tag": phone.tags[DISTANT]}
            phone.send(DISTANT, said)
        assert not played[1].site.friends.visiting.farewell
    assert kinds >= {"table", "result", "list", "poster", "versus"}


def test_a_friend_can_be_removed(played):
    ann = played[0].wait(3).back().choose("Menu", "Players", "Bob", "Remove", "Yes")
    assert ann.reload().wait(2).names == ["Ann"]


def test_a_result_that_was_missed_comes_at_the_next_connection(playing, monkeypatch):
    ann, bob = playing
    with monkeypatch.context() as lost:
        lost.setattr(wire, "hand_messages", lambda text: [])
        play(ann, bob)
    assert not bob.results
    assert [each.id for each in bob.reload().results] == [ann.results[0].id]


def test_a_hand_that_is_sent_again_changes_nothing_even_after_a_reset(played):
    ann, bob = played
    (kept_once,) = bob.results
    forge(ann, wire.message(**hand_sent_to(bob)))
    assert bob.results == (kept_once,)
    bob.site.store.save([ResetScores()])
    bob.store()
    forge(ann, wire.message(**hand_sent_to(bob)))
    assert not bob.results


@pytest.mark.parametrize(
    "change",
    [
        lambda fields: [fields[0].rsplit("\n", 2)[0], *fields[1:]],  # it is not finished
        lambda fields: [fields[0].replace("play 1", "play 2"), *fields[1:]],
        lambda fields: [*fields[:2], [99, 0], *fields[3:]],
        lambda fields: [*fields[:5], [[-1, 1], [0, 0]], *fields[6:]],
        lambda fields: {"winner": 0},
    ],
)
def test_a_hand_that_does_not_replay_is_refused(played, change):
    ann, bob = played
    fields = change(json.loads(hand_sent_to(bob)["part"]))
    forge(ann, wire.message("hand", part=json.dumps(fields), last=True))
    assert len(bob.results) == 1 and "does not know" in bob.text()


@pytest.mark.parametrize(
    "text",
    [
        "[" * 50_000,
        '{"type":"link","state":"lost","href":"https://elsewhere.test/"}',
        '{"type":"screen","tag":1,"news":"","screen":{"kind":"entry"}}',
        '{"type":"screen","tag":1,"news":"","screen":{"kind":"versus","first_to":"1e9"}}',
        '{"type":"tune","tones":[[NaN,1]]}',
        '{"type":"words","lang":"../x"}',
        '{"type":"leave","to":"backups"}',
    ],
    ids=range(7),
)
def test_the_friends_page_is_given_only_what_a_table_can_show(pair, text):
    ann, bob = pair
    forge(ann, text)
    assert bob.views == [WHOLE] and "does not know" in bob.text() and not bob.ends


@pytest.mark.parametrize("text", ["{", "x" * 3000, '{"type":"sit","profile":7}'], ids=range(3))
def test_nonsense_from_the_friend_costs_only_their_connection(playing, text):
    ann, bob = playing
    before = set(ann.world.connections)
    forge(bob, text)
    both("Resume", ann.wait(1), bob)
    assert before.isdisjoint(ann.world.connections) and ann.screen["kind"] == "table"


@pytest.mark.parametrize("name", ["x" * 13, "a\u202eb", "Guest", " "])
def test_a_name_that_could_not_be_typed_here_is_dropped(name):
    said = wire.message("sit", profile=wire.Profile(name, "xx"))
    assert wire.read_profile(said) == wire.Profile("", "en")


def test_two_releases_are_told_so_and_may_update(world):
    ann = world.phone("A", "Ann").choose("Invite a friend")
    bob = world.phone("B", "Bob", release=0).call("open_link", ann.link).wait(1)
    assert "different versions" in bob.text() and "another version" in ann.text()
    assert bob.report["mayRestart"] and ann.report["mayRestart"]
    bob.reload(release=1).choose("Join")
    assert ann.wait(1).screen["names"] == ["Ann", "Bob"]


def test_a_link_can_be_pasted_and_a_wrong_one_is_explained(world):
    ann, bob = world.phone("A", "Ann").choose("Invite a friend"), world.phone("B", "Bob")
    bob.choose("Invite a friend", "Paste a link").choose("Go on", typed=ann.link[:-1])
    assert "This link does not work" in bob.text()
    bob.choose("OK").choose("Go on", typed=bob.link)
    assert "your own link" in bob.text()
    bob.choose("OK", "Paste a link").choose("Go on", typed=f"Play me! {ann.link} ").choose("Join")
    assert ann.wait(1).screen["names"] == ["Ann", "Bob"]


def test_a_device_that_cannot_store_says_so_on_the_result(playing):
    ann, bob = playing
    bob.is_storing = False
    bob.site.store.confirm(False)
    play(ann, bob)
    assert (ann.screen["status"], bob.screen["status"]) == ("Saved", "Not saved")


@pytest.mark.parametrize(("round_trip", "delay"), [(0.008, 0), (0.02, 20), (0.2, 200)])
def test_the_host_waits_as_long_as_the_friend_unless_a_timer_is_too_coarse(
    tmp_path, round_trip, delay
):
    world = World(tmp_path, round_trip)
    host, friend = invite(world.phone("A", "Ann"), world.phone("B", "Bob"))
    host.wait(3)
    statuses = [said for said in map(json.loads, friend.received) if said["type"] == "status"]
    assert statuses[-1]["delays"] == [0, delay]
