"""Two people with a phone each: neither is moved or trapped by the other, and each is told."""

import pytest

from firmware.app.waiting import READY_FOR
from rig.web.virtual import A_LOOK, VirtualHost


@pytest.fixture
def host(tmp_path):
    return VirtualHost(tmp_path, {"first-to": 1}, game=None, players=("Ann", "Bo"))


@pytest.fixture
def ann(host):
    return host.join(0)


@pytest.fixture
def bo(host):
    return host.join(1)


def win(host, winner, loser):
    """Play a match to its last hand's figures. The loser plays only when the winner cannot."""
    host.go_on(winner, loser)
    while winner.kind == "table":
        host.play(winner if winner.playable() else loser)
    host.wait(10)
    assert winner.shows("You win")


def add_names(host, page, names):
    for name in names:
        host.pick(page, "New name")
        host.type_name(page, name)


def test_a_winner_whose_loser_has_gone_gets_the_trophy_and_a_way_home(host, ann, bo):
    win(host, ann, bo)
    bo.hang_up()
    host.pick(ann, "Go on")
    host.wait(2)
    assert ann.screen["trophy"]
    host.pick(ann, "Home")
    assert ann.kind == "home"


def test_going_home_after_a_match_leaves_the_other_with_the_result(host, ann, bo):
    win(host, ann, bo)
    host.pick(ann, "Home")
    assert [ann.kind, bo.kind] == ["home", "result"]


@pytest.mark.parametrize("way", [[], ["Go on"], ["Home", "Menu"]])
def test_a_rematch_is_offered_to_the_other_wherever_they_are(host, ann, bo, way):
    win(host, ann, bo)
    host.pick(bo, *way)
    host.pick(ann, "Go on")
    host.wait(2)
    host.pick(ann, "Rematch")
    assert bo.news == ["Ann wants to play"] or bo.shows("Ann wants to play")
    assert ann.shows("Waiting for Bo")


def test_nobody_is_dealt_in_under_a_name_that_they_have_not_seen(host, ann, bo):
    host.pick(bo, "Play a friend")
    host.pick(ann, "Ann", "Bo")
    assert bo.screen["names"] == ["Ann", "Bo"] and "Ann" in bo.news[-1]
    host.pick(ann, "Bo", "Guest", "Ready")
    assert bo.screen["names"] == ["Ann", "Player 1"] and "Ready" in bo.labels
    host.pick(bo, "Ready")
    assert bo.kind == "table"


def test_menus_and_lessons_are_each_phones_own(host, ann, bo):
    host.pick(ann, "Menu")
    assert bo.kind == "home"
    host.pick(ann, "Back", "How to play")
    assert bo.kind == "home"
    host.pick(bo, "How to play", "Leave")
    assert bo.kind == "home" and ann.screen["lesson"]


def test_two_names_typed_at_once_are_both_kept(host, ann, bo):
    host.pick(ann, "Ann", "New name")
    host.pick(bo, "Bo", "New name")
    ann.choose("done", "Cy")
    bo.choose("done", "Di")
    host.wait(A_LOOK)
    assert [ann.screen["players"], bo.screen["players"]] == ["Cy vs Di", "Di vs Cy"]


def test_two_taps_at_the_same_instant_deal(host, ann, bo):
    ann.choose("friend")
    bo.choose("friend")
    host.wait(A_LOOK)
    assert [ann.kind, bo.kind] == ["table", "table"]


def test_pause_and_quit_are_told_with_the_name(host, ann, bo):
    host.go_on(ann, bo)
    host.pick(ann, "Pause", "Quit")
    assert bo.shows("by Ann") and bo.shows("Ann asks to quit") and "No" not in bo.labels
    host.pick(ann, "Yes")
    assert ann.kind == "home" and bo.shows("Ann left")


def test_resume_is_told_to_the_other(host, ann, bo):
    host.go_on(ann, bo)
    host.pick(ann, "Pause", "Resume")
    assert bo.shows("Ann is ready") and ann.shows("Waiting for Bo")


def test_before_a_sprint_one_who_is_ready_waits_and_the_other_is_told_if_they_leave(host, ann, bo):
    host.pick(ann, "Sprint")
    host.pick(bo, "Join")
    host.pick(ann, "Go")
    assert "Go" not in ann.labels and ann.shows("Waiting for Bo")
    host.pick(ann, "Back")
    assert bo.kind == "deal" and bo.news == ["Ann left"]


def test_a_ready_that_lapses_says_so_and_the_way_to_the_computer_stays(host, ann):
    host.pick(ann, "Play a friend")
    assert ann.shows("opens the other link") and "Play the computer" in ann.labels
    host.wait(READY_FOR)
    assert ann.shows("No answer from Bo") and {"Ready", "Play the computer"} <= set(ann.labels)


def test_with_a_knock_out_put_aside_one_phone_can_still_play_the_computer(host, ann, bo):
    host.pick(ann, "Menu", "Party", "Knock-out")
    add_names(host, ann, ["Cy"])
    host.pick(ann, "Start", "Leave", "Later")
    bo.hang_up()
    host.pick(ann, "Play the computer", "Computer 1", "Ready")
    assert ann.shows("A knock-out is unfinished")
    host.pick(ann, "Yes")
    assert ann.kind == "table"


def test_who_is_in_has_switches_and_a_way_on_and_asks_before_it_unseats_anyone(host, ann, bo):
    host.pick(ann, "Menu", "Party", "Winner stays")
    add_names(host, ann, [f"Kid {number}" for number in range(10)])
    host.pick(ann, "Kid 3")
    rows = ann.screen["rows"]
    assert [row["does"] for row in rows] == ["choose", *["switch"] * 12, "go"]
    assert [row["label"] for row in rows[1:-1] if not row["is_on"]] == ["Kid 3"]
    host.pick(ann, "Start", "Names", "Who is in?", "Bo")
    assert ann.screen["title"] == "Bo leaves?"


def test_a_correction_counts_only_once_the_other_phone_agrees(host, ann, bo):
    win(host, ann, bo)
    host.pick(bo, "Home")
    host.pick(ann, "Home", "Scores", "History", "Ann", "Don't count it")
    hand = host.store.saved.recent[0].id
    ann.choose("yes")
    host.wait(1)
    assert bo.shows("Ann asks") and not host.store.saved.standings.notes.is_struck(hand)
    host.pick(bo, "Yes")
    assert host.store.saved.standings.notes.is_struck(hand) and ann.news[-1] == "Bo said yes"


def test_a_phone_is_offered_nothing_about_hardware_and_no_reset(host, ann):
    host.pick(ann, "Menu", "Settings")
    assert [row["label"] for row in ann.screen["rows"]] == ["⊕ Language", "Sound", "Version"]


@pytest.mark.parametrize(
    "way",
    [
        ["Menu", "Players", "Your name", "New name"],
        ["Play a friend", "Rules"],
        ["How to play"],
        ["Sprint", "Go"],
        ["Play the computer", "Computer 1", "Ready"],
        ["Menu", "Party", "Winner stays", "Start"],
    ],
    ids=" ".join,
)
def test_the_browsers_back_alone_leads_home(host, ann, way):
    host.pick(ann, *way)
    if ann.kind == "entry":
        host.type_name(ann, "Guest")  # it is refused, and stays in the field
    for _ in range(len(way) + 1):
        ann.key("back")
        host.wait(A_LOOK)
    assert ann.kind == "home"


def test_the_browsers_back_between_two_hands_keeps_the_match(tmp_path):
    host = VirtualHost(tmp_path, game=None)
    page = host.play_the_computer(host.join(0))
    host.finish(page)
    page.key("back")
    host.wait(A_LOOK)
    assert page.kind == "home" and page.labels[0] == "Resume"
