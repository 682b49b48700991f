"""The fold: from facts to totals, ratings, bests, stars and the champion."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import NamedTuple

from game.contest import names
from game.contest.result import HandResult, Pair
from game.contest.seats import Id, people_in
from game.course.stars import Stars, best_of, for_hand, for_lesson, for_sprint, for_totals
from game.ledger.facts import Balance, Entry, LessonResult, Note, PartyResult, Result, SprintResult
from game.ledger.notes import Notes
from game.ledger.order import OPENING
from game.ledger.people import Person, after_hand
from game.ledger.scores import GUESTS, Bests, GameScores, joined
from game.ledger.streaks import Streaks, deciding_hand, streaks_after


class Totals(NamedTuple):
    """What results add up to. It has no names in it, so a rename leaves it as it is."""

    scores: Mapping[str, GameScores] = {}  # by game, of those that have been played
    people: Mapping[Id, Person] = {}
    leader: Id | None = None  # who holds the top of the ladder, and so keeps it in a tie
    sprints: int = 0
    streaks: Streaks = ()  # of the latest parties of winner stays on
    # By person. Guests cannot be told apart, so they share theirs. They are not a field of `Person`
    # because a balance's id is made from its people, field by field.
    stars: Mapping[Id, Stars] = {}


class Standings(NamedTuple):
    """Totals, and the names that go with them. Any of a person's ids finds them."""

    totals: Totals = Totals()
    notes: Notes = Notes()

    @property
    def names(self) -> Mapping[Id, str]:
        return self.notes.names

    def name(self, person: Id | None) -> str | None:
        """Return a person's name, or None for a guest or someone whose name was removed."""
        return person and self.names.get(self.notes.who(person))

    def find(self, name: str) -> Id | None:
        wanted = names.fold(name)
        return next((id for id, each in self.names.items() if names.fold(each) == wanted), None)

    def person(self, person: Id) -> Person:
        return self.totals.people.get(self.notes.who(person), Person())

    def stars(self, person: Id | None) -> Stars:
        return self.totals.stars.get(self.notes.who(person) if person else GUESTS, {})

    def scores(self, game: str) -> GameScores:
        return self.totals.scores.get(game, GameScores())

    def by_name(self) -> list[Id]:
        return sorted(self.names, key=lambda id: names.alphabetical(self.names[id]))

    def ladder(self) -> list[Id]:
        """Return everyone with a name: the best first, and those who have not played last."""
        return sorted(self.by_name(), key=lambda id: _place(self.totals, id))

    def champion(self) -> Id | None:
        """Return the top of the ladder, once that person has won a hand."""
        return next((id for id in self.ladder()[:1] if self.person(id).wins), None)

    def head_to_head(self, person: Id) -> dict[str, Pair]:
        """Return hands won and lost, against each name that this person has played."""
        against = self.person(person).against
        return {self.names[id]: against[id] for id in self.by_name() if any(against.get(id, ()))}

    def after(self, *results: Entry) -> "Standings":
        """Add results that come later than all so far."""
        return self._replace(totals=fold(self.notes, results, self.totals))


def standings_of(entries: Iterable[Entry]) -> Standings:
    """Return the standings of any box that holds these entries, however it came by them."""
    held = list(entries)
    notes = Notes(entry for entry in held if isinstance(entry.fact, Note))
    return Standings(fold(notes, sorted(held, key=lambda entry: entry[:2])), notes)


def fold(notes: Notes, entries: Iterable[Entry], totals: Totals = Totals()) -> Totals:
    """Adds entries to the totals of those before them. They come in order, and one at a time."""
    for is_opening, run in groupby(entries, key=lambda entry: entry.stamp == OPENING):
        if is_opening:
            totals = _opened(totals, notes, run)
            continue
        for entry in run:
            totals = _added(totals, notes, entry)
    return totals


def _added(totals: Totals, notes: Notes, entry: Entry) -> Totals:
    _, id, fact, _ = entry
    if isinstance(fact, Note) or notes.is_struck(id):
        return totals
    people = totals.people
    result = notes.corrected(id, fact)
    totals = _starred(totals, *_earned(result))
    match result:
        case HandResult():
            scores = joined(totals.scores, {result.game: GameScores.of(result)}, GameScores.plus)
            played = after_hand(people, result)
            totals = totals._replace(scores=scores, people={**people, **played})
            return _led(totals, notes, totals.people if totals.leader in played else played)
        case SprintResult(person=None):
            return totals._replace(sprints=totals.sprints + 1)
        case SprintResult(person=str(who)):
            person = people.get(who, Person())
            person = person._replace(sprint=person.sprint.after(result.ghost, result.day))
            return totals._replace(people={**people, who: person}, sprints=totals.sprints + 1)
        case PartyResult():
            return _after_party_match(totals, notes, result)
    return totals


def _earned(result: Result) -> tuple[Id | None, Stars]:
    """Return who earned stars by a result, and which."""
    match result:
        case HandResult(seats=seats) if len(people := people_in(seats)) == 1:
            return seats[people[0]].person, for_hand(result, people[0])
        case SprintResult():
            return result.person, for_sprint(result.ghost)
        case LessonResult():
            return result.person, for_lesson(result.lesson, result.mistakes)
    return None, {}


def _starred(totals: Totals, person: Id | None, earned: Stars) -> Totals:
    if not earned:
        return totals
    return totals._replace(stars=joined(totals.stars, {person or GUESTS: earned}, best_of))


def _levels_beaten(bests: Mapping[str, Bests]) -> dict[str, int]:
    return {game: each.beaten for game, each in bests.items()}


def _after_party_match(totals: Totals, notes: Notes, result: PartyResult) -> Totals:
    """Give the streak or the crown to whoever won the match, as it is now corrected."""
    earned = Person(knock_outs=int(result.crown))
    if result.streak:
        totals = totals._replace(streaks=streaks_after(totals.streaks, notes, result))
        earned = earned._replace(best_streak=totals.streaks[0].length)
    won = deciding_hand(notes, result.hands)
    if not (won and won.winner):
        return totals
    return totals._replace(people=joined(totals.people, {won.winner: earned}, Person.plus))


def _opened(totals: Totals, notes: Notes, entries: Iterable[Entry]) -> Totals:
    """Add the balances that came from early releases.

    Of copies of one box, the largest balance stands. Those of different boxes add up.
    """
    largest: dict[Id, Balance] = {}
    for _, id, balance, _ in entries:
        if isinstance(balance, Balance):
            box = notes.who(id)
            largest[box] = max(largest.get(box, balance), balance, key=lambda each: each.size)
    scores, people = totals.scores, totals.people
    for balance in largest.values():
        scores = joined(scores, balance.scores, GameScores.plus)
        if not balance.people:  # so whatever was beaten, guests beat it
            bests = {game: each.bests for game, each in balance.scores.items()}
            totals = _starred(totals, None, for_totals(_levels_beaten(bests), ()))
        for id, person in balance.people.items():
            earned = for_totals(_levels_beaten(person.bests), person.sprint.ghosts)
            totals = _starred(totals, notes.who(id), earned)
            against = {notes.who(other): tally for other, tally in person.against.items()}
            people = joined(people, {notes.who(id): person._replace(against=against)}, Person.plus)
    sprints = sum(person.sprint.runs for person in people.values())
    return _led(Totals(scores, people, totals.leader, sprints, stars=totals.stars), notes, people)


def _led(totals: Totals, notes: Notes, challengers: Iterable[Id]) -> Totals:
    """Choose the leader from the old one and the challengers, as every box would."""
    rivals = [*challengers, *filter(None, [totals.leader])]
    leader = min(rivals, key=lambda id: (_place(totals, id), notes.least_id(id)), default=None)
    return totals._replace(leader=leader)


def _place(totals: Totals, id: Id) -> tuple[bool, int, bool, int]:
    person = totals.people.get(id, Person())
    return not person.hands, -person.rating.points, id != totals.leader, -person.wins
