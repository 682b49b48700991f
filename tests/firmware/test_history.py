"""History, corrections and the figures that follow from them, by the buttons alone."""

from datetime import datetime

import pytest

from firmware.app.context import Context
from firmware.app.features import PHONES
from firmware.modes.history.history import open_history
from firmware.modes.history.matches import matches_in
from firmware.modes.play.recorder import SAVE_WITHIN
from firmware.storage.saves import Recent, ResetScores, Saved, SaveFact
from game.contest.result import HandResult
from game.contest.seats import seats_of
from game.ledger.people import Person
from rig.box import BACK, DONE, LEFT, OK, PREVIOUS, RIGHT, UP, Rig
from rig.people import FAMILY, play_a_match, seats
from rig.sprinting import enter, go, play, to_the_figures

ONE_HAND = {"first-to": 1, "dead-end": "reshuffle"}


def after_a_match(state, *players, winner=0, **options):
    """At home."""
    rig = Rig(
        state, None, ONE_HAND, people=FAMILY, game="speed", players=seats(*players), **options
    )
    return play_a_match(rig, winner).wait(1.1).tap(LEFT).tap(LEFT, seat=1).look()


def the_last_result(rig):
    return rig.menu("Scores", "History").tap(OK)


def figures(rig):
    return {str(row.label): str(row.value) for row in rig.screen().rows}


def test_a_hand_is_listed_with_names_and_date_and_can_be_watched(tmp_path):
    rig = after_a_match(tmp_path, "KIM", "MUM").menu("Scores", "History")
    assert rig.shows("KIM beat MUM") and rig.shows("2026-03-14")
    assert rig.tap(OK).choose("Watch").shows("Replay")


def test_striking_a_hand_out_can_be_undone(tmp_path):
    rig = the_last_result(after_a_match(tmp_path, "KIM", "MUM"))
    counted = rig.people
    assert rig.choose("Don't count it").people == Rig(tmp_path).people == FAMILY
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


def after_four_hands(state):
    """KIM wins 3-1. At home."""
    rules = {"dead-end": "reshuffle"}
    rig = Rig(state, None, rules, people=FAMILY, game="speed", players=seats("KIM", "MUM"))
    for winner in 0, 1, 0, 0:
        rig.start().win(winner).to_the_figures()
    return rig.both_ready().wait(1.1).tap(LEFT).tap(LEFT, seat=1).look()


def rows(rig):
    return [f"{row.label} {row.value}" for row in rig.screen().rows]


def hands_won(rig, name):
    person, before = rig.people[name], FAMILY.get(name, Person())
    return person.wins - before.wins, person.hands - before.hands


def test_four_presses_give_a_whole_match_to_the_next_name(tmp_path):
    rig = after_four_hands(tmp_path).menu("Scores", "History")
    assert rows(rig)[0] == "KIM vs MUM 3-1" and len(rows(rig)) == 5
    rig.tap(OK, OK, UP, OK)
    assert [hands_won(rig, name) for name in ("DAD", "KIM", "MUM")] == [(3, 4), (0, 0), (1, 4)]
    assert hands_won(rig.choose("Put names back"), "KIM") == (3, 4)
    assert rig.choose("Don't count it").people == FAMILY


def test_a_match_can_be_given_to_someone_new(tmp_path):
    rig = the_last_result(after_four_hands(tmp_path))
    rig.choose("Loser", "New name").spell("AB").tap(DONE)
    assert figures(rig)["Loser"] == "AB" and hands_won(Rig(tmp_path), "AB") == (1, 4)


def test_a_hand_that_was_reversed_stays_so_when_its_match_is_given_away(tmp_path):
    rig = after_four_hands(tmp_path).menu("Scores", "History", "MUM beat KIM", "Winner", "KIM")
    assert rows(rig.tap(BACK))[0] == "KIM vs MUM 4-0"
    rig.choose("KIM vs MUM", "Winner", "DAD")
    assert [hands_won(rig, name) for name in ("DAD", "KIM", "MUM")] == [(4, 4), (0, 0), (0, 4)]


def test_swapping_winner_and_loser_says_that_it_reverses_the_result(tmp_path):
    rig = the_last_result(after_a_match(tmp_path, "KIM", "MUM", has=PHONES)).choose("Winner")
    notes = {str(row.label): str(row.note) for row in rig.screen().rows}
    assert [name for name in notes if notes[name] == "The other player wins"] == ["MUM"]
    assert rig.choose("MUM").shows("KIM beat MUM. Swap who won?", 1)


def test_two_wins_in_an_evening_differ_by_their_time():
    hand = HandResult("speed", seats_of([None, None]), 0, "out", 40, (0, 5), match_won=True)

    def values(*dates):
        saved = Saved()
        for when, seconds in zip(dates, (40, 41), strict=True):
            saved = saved.after(SaveFact(str(seconds), hand._replace(seconds=seconds), None, when))
        (opened,) = open_history(Context(saved, str), None)
        return [str(row.value) for row in opened.scene.screen(0).rows]

    evening = [int(datetime(2026, 3, 14, 19, minute).timestamp()) for minute in (5, 42)]
    assert values(*evening) == ["19:42", "19:05"] and values(None, None) == ["41.0 s", "40.0 s"]


def test_hands_of_database_3_are_grouped_by_their_players_and_who_won():
    def hand(id, people, match_won=False):
        result = HandResult("speed", seats_of(people), 0, "out", 40, (0, 5), match_won=match_won)
        return Recent(id, result)

    played = (
        hand("1", "ab"),
        hand("2", "ab", True),
        hand("3", "ab"),
        hand("4", "ac"),
        hand("5", "ab"),
    )
    assert ["".join(hands) for hands in matches_in(played[::-1])] == ["12", "3", "4", "5"]


def test_on_pages_a_correction_needs_the_other_seat(tmp_path):
    rig = the_last_result(after_a_match(tmp_path, "KIM", "MUM", has=PHONES))
    assert rig.choose("Don't count it").people != FAMILY and rig.sights == ("list", "question")
    assert rig.look().tap(BACK, seat=1).people != FAMILY and rig.news() == "MUM said no"
    assert rig.choose("Don't count it").agree(seat=1).people == FAMILY


def test_a_guest_who_takes_a_name_is_offered_their_hand(tmp_path):
    rig = (
        after_a_match(tmp_path, "human", "MUM").tap(0).look().tap(RIGHT).choose("Your name", "KIM")
    )
    assert rig.shows("Keeps 1 hand") and rig.people["KIM"] == FAMILY["KIM"]
    assert rig.tap(OK).versus("KIM") == {"MUM": (6, 14)}


@pytest.mark.parametrize(("minutes", "is_offered"), [(50, True), (7 * 24 * 60, False)])
def test_a_box_left_on_offers_a_guests_hand_only_for_a_while(tmp_path, minutes, is_offered):
    rig = after_a_match(tmp_path, "human", "MUM")
    rig.app.context.wall_clock = lambda: rig.now + 60 * minutes
    rig.tap(0).look().tap(RIGHT).choose("Your name", "KIM")
    assert rig.shows("Did you just play?") == is_offered


def test_an_earlier_evenings_guest_is_not(tmp_path):
    after_a_match(tmp_path, "human", "MUM")
    assert Rig(tmp_path, game="speed").tap(RIGHT).choose("Your name", "KIM").prints("vs MUM")


def test_a_box_left_on_remembers_only_the_guests_hands_that_history_lists(tmp_path, monkeypatch):
    monkeypatch.setattr("firmware.storage.saves.KEPT_RESULTS", 2)
    monkeypatch.setattr("firmware.storage.saves.KEPT_OWN_RESULTS", 2)
    rig = Rig(
        tmp_path, settings={"dead-end": "reshuffle"}, game="speed", players=seats("human", "cpu1")
    )
    for _ in range(3):
        rig.start().finish_hand([0])
    listed = {each.id for each in rig.store.saved.recent}
    assert len(listed) == 2 and rig.app.context.played_since_start.keys() == listed


def test_a_guests_sprint_and_ghost_follow_them_out_of_sprint_and_to_a_name(tmp_path):
    rig = to_the_figures(play(go(enter(Rig(tmp_path).to_home(), 7)))).tap(LEFT, LEFT)
    assert enter(rig.look(), 7).shows("Best here")
    rig.tap(RIGHT).choose("New name").spell("A").tap(DONE).choose("Yes, A did")
    assert rig.shows("Best here") and Rig(tmp_path).people["A"].sprint.best.deal == 7
    assert the_last_result(rig.tap(LEFT)).choose("Watch").wait(60).shows("Don't count it")
    assert figures(rig.tap(BACK, BACK).choose("Records").tap(PREVIOUS)).keys() >= {"Sprints", "A"}


def test_records_give_figures_by_player_that_add_up(tmp_path):
    rig = Rig(
        tmp_path, settings={"dead-end": "reshuffle"}, game="speed", players=seats("KIM", "cpu1")
    )
    for _ in range(3):
        rig.start().finish_hand([0])
    shown = figures(rig.tap(0).wait(1.1).tap(LEFT).menu("Scores", "Records"))
    assert (shown["Hands"], shown["KIM"], shown["Computer"]) == ("3", "3-0", "0-3")
    assert rig.point_at("Best time").shows("last card")


def unfinished(state):
    Rig(state, None, ONE_HAND, people=FAMILY, game="speed", players=seats("MUM", "KIM")).start()
    return Rig(state).wait(SAVE_WITHIN).to_home()


def test_a_reset_during_a_match_is_not_undone_by_it(tmp_path):
    rig = unfinished(tmp_path)
    rig.store.save([ResetScores()])
    mum = rig.wait(0.1).start().win(0).people["MUM"]
    assert mum.hands == 1 and 0 < mum.rating.points - Person().rating.points < 100


def test_a_rename_during_a_match_loses_no_result(tmp_path):
    unfinished(tmp_path).tap(RIGHT).menu("Players", "MUM", "Rename").spell("S").tap(DONE)
    rig = Rig(tmp_path).to_home().start().win(0)
    assert rig.versus("MUMS") == {"KIM": (15, 5)} and rig.people["KIM"].hands == 23
