"""The queue and the bracket, as values."""

import json
from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from game.contest.checkpoint import Checkpoint, CheckpointError, format_checkpoint, parse_checkpoint
from game.contest.match import Match
from game.contest.party import ENTRANTS, KnockOut, Meeting, WinnerStays
from game.contest.seats import seats_of

PEOPLE = "ABCDEFGH"


def saved(party):
    return format_checkpoint(Checkpoint(Match(seats=seats_of(party.seated), party=party)))


@pytest.mark.parametrize("count", ENTRANTS)
@pytest.mark.parametrize("winning_seat", [0, 1])
def test_a_bracket_is_even_and_has_one_winner(count, winning_seat):
    party, played, out = KnockOut.drawn(PEOPLE[:count]), Counter(), []
    while not party.champion:
        assert not set(party.still_in) & set(out)
        assert abs(played[party.seated[0]] - played[party.seated[1]]) <= 1
        played.update(party.seated)
        out.append(party.seated[1 - winning_seat])
        party = party.after(winning_seat)
    assert len(set(out)) == count - 1 and max(played.values()) <= 3


@pytest.mark.parametrize("count", ENTRANTS)
def test_whoever_leaves_each_round_is_the_winners_of_the_last(count):
    rng = Random(count)
    for _ in range(50):
        party = KnockOut.drawn(PEOPLE[:count])
        while not party.champion:
            assert not set(party.seated) & set(party.gone)
            person = rng.choice(PEOPLE)
            changes = party.without(person), party.joined(person), party.swapped()
            party = rng.choice((party.after(rng.randrange(2)), *changes))
            assert parse_checkpoint(saved(party)).match.party == party
            rounds = party.rounds
            entrants = [each for pairing in rounds[0] for each in pairing.people if each]
            assert sorted(entrants) == [*PEOPLE[:count]]
            for last, following in pairwise(rounds):
                met = [each for pairing in following for each in pairing.people]
                assert met == [pairing.winner for pairing in last]
        assert party.champion == rounds[-1][0].winner and party.champion not in party.gone


def test_a_winner_who_plays_again_at_once_keeps_the_chair():
    assert [KnockOut.drawn("ABC").after(seat).seated for seat in (0, 1)] == [("A", "C"), ("C", "B")]


def test_a_streak_stays_with_its_holder_and_nobody_drops_out_of_the_queue():
    rng, party = Random(1), WinnerStays(("A", "B"))
    here, holder, streak = {"A", "B"}, None, 0
    for _ in range(3000):
        person, seat = rng.choice("ABCDE"), rng.randrange(2)
        match rng.randrange(5):
            case 0 if winner := party.seated[seat]:
                holder, streak = winner, streak + 1 if winner == holder else 1
                party = party.after(seat)
            case 1:
                party, here = party.joined(person), here | {person}
            case 2:
                party, here = party.without(person), here - {person}
                holder, streak = (None, 0) if person == holder else (holder, streak)
            case 3:
                party, here = party.with_in_seat(seat, person), here | {person}
            case 4:
                party = party.swapped()
        assert sorted(filter(None, party.line)) == sorted(here) and party.streak == streak
        assert holder == (None if party.holder is None else party.line[party.holder])
        assert parse_checkpoint(saved(party)).match.party == party


def test_a_guests_streak_goes_to_no_one_else():
    party = WinnerStays((None, "A"), ("B",)).after(0)
    assert party.joined("C").line == (None, "B", "A", "C")
    assert party.with_in_seat(0, "A").streak == party.without_seat(0).streak == 0
    assert party.swapped().after(1).streak == party.with_in_seat(0, "C").after(0).streak == 2


@pytest.mark.parametrize(
    "damage",
    [
        {"entrants": ["A", "B", "B"]},
        {"entrants": ["C", "D", "E"]},
        {"winners": ["C"]},
        {"played": [[["h", 2, ["A", "B"]]]]},
        {"winners": ["A", "A", "A"]},
        {"walkovers": [0]},
        {"gone": ["A"]},
        {"sat": ["A"]},
    ],
)
def test_a_bracket_that_does_not_add_up_is_refused(damage):
    fields = json.loads(saved(KnockOut.drawn("ABC")))
    fields["party"] |= damage
    with pytest.raises(CheckpointError):
        parse_checkpoint(json.dumps(fields))


def test_a_party_of_database_2_opens_as_those_who_were_left():
    def opened(party):
        fields = json.loads(saved(WinnerStays(("A", "B")))) | {"party": party}
        return parse_checkpoint(json.dumps(fields)).match.party

    assert opened({"holder": 1, "streak": 4}).after(1).streak == 5
    assert opened({"waiting": ["C", "D"]}).after(1).still_in == ("C", "D", "B")
    assert opened({"waiting": []}).after(1).champion == "B"


@pytest.mark.parametrize("count", ENTRANTS)
def test_a_bracket_stays_sound_whatever_is_corrected(count):
    rng = Random(count)
    for _ in range(100):
        party, meetings = KnockOut.drawn(PEOPLE[:count]), []
        while not party.champion:
            seat = rng.randrange(2)
            meetings.append(Meeting(party.seated, party.seated, party.seated[seat]))
            party = party.after(seat)
            if rng.random() < 0.2:
                party = party.without(rng.choice(PEOPLE))
            if rng.random() < 0.4:
                which, winner = rng.randrange(len(meetings)), rng.choice([*PEOPLE, "X", None])
                meetings[which] = meetings[which]._replace(winner=winner)
            party = party.decided_by(meetings)
            assert parse_checkpoint(saved(party)).match.party == party == party.decided_by(meetings)
