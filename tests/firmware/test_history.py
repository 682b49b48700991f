"""History, corrections and the figures that follow from them, by the buttons alone."""

from firmware.modes.play.recorder import SAVE_WITHIN
from firmware.storage.saves import ResetScores
from game.ledger.people import Person
from rig.box import BACK, DONE, LEFT, OK, RIGHT, Rig
from rig.people import FAMILY, play_a_match, seats
from rig.sprinting import enter, go, play, to_the_figures

ONE_HAND = {"first-to": 1, "dead-end": "reshuffle"}


def after_a_match(state, *players, winner=0, **options):
    """At the title."""
    rig = Rig(
        state, None, ONE_HAND, people=FAMILY, game="speed", players=seats(*players), **options
    )
    return play_a_match(rig, winner).wait(1.1).tap(LEFT).look()


def the_last_result(rig):
    return rig.tap(LEFT).choose("History").tap(OK)


def figures(rig):
    return {str(row.label): str(row.value) for row in rig.screen().rows}


def test_a_hand_is_listed_with_names_and_date_and_can_be_watched(tmp_path):
    rig = after_a_match(tmp_path, "KIM", "MUM").tap(LEFT).choose("History")
    assert rig.shows("KIM beat MUM") and rig.shows("2026-03-14")
    assert rig.tap(OK).choose("Watch").shows("Replay")


def test_striking_a_hand_out_can_be_undone(tmp_path):
    rig = the_last_result(after_a_match(tmp_path, "KIM", "MUM"))
    counted = rig.people
    assert rig.choose("Strike it out").people == Rig(tmp_path).people == FAMILY
    assert rig.choose("Count it again").people == Rig(tmp_path).people == counted != FAMILY


def test_a_seats_result_can_be_given_to_another_name_and_back(tmp_path):
    rig = the_last_result(after_a_match(tmp_path / "wrong", "KIM", "MUM"))
    as_played = rig.people
    assert rig.choose("Winner", "DAD").people["KIM"] == FAMILY["KIM"]
    assert (
        rig.people["DAD"].rating
        == after_a_match(tmp_path / "right", "DAD", "MUM").people["DAD"].rating
    )
    assert rig.choose("Put names back").people == as_played
    assert rig.choose("Winner", "MUM").versus("MUM") == {"KIM": (15, 5)}


def test_on_pages_a_correction_needs_the_other_seat(tmp_path):
    rig = the_last_result(after_a_match(tmp_path, "KIM", "MUM", remote=True))
    assert rig.choose("Strike it out").agree(seat=0).people != FAMILY
    assert rig.choose("Strike it out").agree(seat=1).people == FAMILY


def test_a_guest_who_takes_a_name_is_offered_their_hand(tmp_path):
    rig = after_a_match(tmp_path, "human", "MUM").tap(0).look().tap(RIGHT).choose("Name", "KIM")
    assert rig.shows("Keeps 1 hand") and rig.people["KIM"] == FAMILY["KIM"]
    assert rig.tap(OK).versus("KIM") == {"MUM": (6, 14)}


def test_an_earlier_evenings_guest_is_not(tmp_path):
    after_a_match(tmp_path, "human", "MUM")
    assert Rig(tmp_path, game="speed").tap(RIGHT).choose("Name", "KIM").prints("vs MUM")


def test_a_box_left_on_remembers_only_the_guests_hands_that_history_lists(tmp_path, monkeypatch):
    monkeypatch.setattr("firmware.storage.saves.KEPT_RESULTS", 2)
    rig = Rig(
        tmp_path, settings={"dead-end": "reshuffle"}, game="speed", players=seats("human", "cpu1")
    )
    for _ in range(3):
        rig.start().finish_hand([0])
    listed = {each.id for each in rig.store.saved.recent}
    assert len(listed) == 2 and rig.app.context.played_since_start == listed


def test_a_guests_sprint_and_ghost_follow_them_out_of_sprint_and_to_a_name(tmp_path):
    rig = to_the_figures(play(go(enter(Rig(tmp_path).to_title(), 7)))).tap(LEFT, LEFT)
    assert enter(rig.look(), 7).shows("Best here")
    rig.tap(RIGHT).choose("New name").spell("A").tap(DONE).choose("Yes, A did")
    assert rig.shows("Best here") and Rig(tmp_path).people["A"].sprint.best.deal == 7
    assert the_last_result(rig.tap(LEFT)).choose("Watch").wait(60).shows("Strike it out")
    assert figures(rig.tap(BACK, BACK).choose("Records").tap(DONE)).keys() >= {"Sprints", "A"}


def test_records_give_figures_by_player_that_add_up(tmp_path):
    rig = Rig(
        tmp_path, settings={"dead-end": "reshuffle"}, game="speed", players=seats("KIM", "cpu1")
    )
    for _ in range(3):
        rig.start().finish_hand([0])
    shown = figures(rig.tap(0).wait(1.1).tap(LEFT, LEFT).choose("Records"))
    assert (shown["Hands"], shown["KIM"], shown["Computer"]) == ("3", "3-0", "0-3")
    assert rig.point_at("Best time").shows("last card")


def unfinished(state):
    Rig(state, None, ONE_HAND, people=FAMILY, game="speed", players=seats("MUM", "KIM")).start()
    return Rig(state).wait(SAVE_WITHIN).to_title()


def test_a_reset_during_a_match_is_not_undone_by_it(tmp_path):
    rig = unfinished(tmp_path)
    rig.store.save([ResetScores()])
    mum = rig.wait(0.1).start().win(0).people["MUM"]
    assert mum.hands == 1 and 0 < mum.rating.points - Person().rating.points < 100


def test_a_rename_during_a_match_loses_no_result(tmp_path):
    unfinished(tmp_path).tap(RIGHT, LEFT).choose("Ladder", "1. MUM", "Rename").spell("S").tap(DONE)
    rig = Rig(tmp_path).to_title().start().win(0)
    assert rig.versus("MUMS") == {"KIM": (15, 5)} and rig.people["KIM"].hands == 23
