"""Who plays next, when there are more people than seats.

A party is a value. `seated` is who plays its present match, by seat, and `sat` who was last known
to be in each chair: someone who has been called may never come.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.contest.result import Chairs, HandWon
from game.contest.seats import Id

ENTRANTS = range(3, 9)


def _chairs(people: Sequence[Id | None]) -> Chairs:
    return people[0], people[1]


def _put(chairs: Chairs, seat: int, person: Id | None) -> Chairs:
    return (chairs[0], person) if seat else (person, chairs[1])


def _vacated(chairs: Chairs, person: Id | None) -> Chairs:
    return _chairs([None if each == person else each for each in chairs])


class WinnerStays(NamedTuple):
    """A party in which the winner keeps the seat, and the loser joins the back of a queue.

    A guest may be anyone, so cannot be called: guests fill the seats that no name is waiting for.
    """

    seated: Chairs = (None, None)
    queue: tuple[Id, ...] = ()
    holder: int | None = None  # the place in `line` of whoever won the last match
    streak: int = 0
    sat: Chairs = (None, None)
    last_hand: Id = ""  # that ended the last match, until its winner leaves

    @property
    def line(self) -> tuple[Id | None, ...]:
        return *self.seated, *self.queue

    @property
    def champion(self) -> None:
        """Return None, since winner stays has no champion: it goes on until it is ended."""

    def after(self, winner: int, hands: Sequence[HandWon] = ()) -> "WinnerStays":
        queue = tuple(filter(None, (*self.queue, self.seated[1 - winner])))
        streak = self.streak + 1 if winner == self.holder else 1
        seated = _put(self.seated, 1 - winner, next(iter(queue), None))
        last_hand = hands[-1].hand if hands else ""
        return WinnerStays(seated, queue[1:], winner, streak, self.seated, last_hand)

    def held_by(self, person: Id | None, streak: int) -> "WinnerStays":
        """Give the streak to its true holder, who changes places with whoever stayed on.

        A guest cannot be called back, so with None the seats stay as they are, with no streak.
        """
        if person is None:
            return self._replace(holder=None, streak=0)
        line = list(self.line) if person in self.line else [*self.line, person]
        place = line.index(person)
        if place != self.holder and person not in self.seated:
            stayed = self.holder
            if stayed is None:
                stayed = 1 if self.seated[1] == self.sat[1] else 0
            line[stayed], line[place] = person, line[stayed]
        queue = tuple(filter(None, line[2:]))
        holder = (*line[:2], *queue).index(person)
        return self._replace(seated=_chairs(line), queue=queue, holder=holder, streak=streak)

    def swapped(self) -> "WinnerStays":
        holder = {0: 1, 1: 0, None: None}.get(self.holder, self.holder)
        seated = _chairs(self.seated[::-1])
        return self._replace(seated=seated, holder=holder, sat=seated)

    def with_in_seat(self, seat: int, person: Id | None) -> "WinnerStays":
        """Put a person in a seat.

        Whoever makes way is next. A guest on a streak who takes a name keeps the streak.
        """
        displaced = self.seated[seat]
        if person == displaced:
            return self
        if person and person == self.seated[1 - seat]:
            return self.swapped()
        queue = tuple(each for each in (displaced, *self.queue) if each and each != person)
        seated, sat = (
            _put(self.seated, seat, person),
            _put(_vacated(self.sat, person), seat, person),
        )
        if displaced is None and person not in self.queue:
            return self._replace(seated=seated, sat=sat)
        return self._moved(seated, queue)._replace(sat=sat)

    def joined(self, person: Id) -> "WinnerStays":
        """Add a person: in the chair of a guest who has not won it, or else at the back."""
        if person in self.line:
            return self
        for seat, sitter in enumerate(self.seated):
            if sitter is None and seat != self.holder:
                return self._replace(seated=_put(self.seated, seat, person))
        return self._replace(queue=(*self.queue, person))

    def without(self, person: Id) -> "WinnerStays":
        if person in self.seated:
            return self.without_seat(self.seated.index(person))
        queue = tuple(each for each in self.queue if each != person)
        return self._moved(self.seated, queue)._replace(sat=_vacated(self.sat, person))

    def without_seat(self, seat: int) -> "WinnerStays":
        """Send whoever is in that seat home, and call the next."""
        party = self._without_streak() if seat == self.holder else self
        party = party._moved(_put(self.seated, seat, next(iter(self.queue), None)), self.queue[1:])
        return party._replace(sat=_vacated(self.sat, self.seated[seat]))

    def known_as(self, who: Callable[[Id], Id]) -> "WinnerStays":
        """Put each person under the one id that `who` gives, so that nobody is in line twice."""
        line = [each and who(each) for each in self.line]
        seated = line[0], None if line[1] == line[0] else line[1]
        queue = dict.fromkeys(each for each in line if each and each not in seated)
        return self._replace(seated=_chairs(line), queue=tuple(filter(None, line[2:])))._moved(
            seated, tuple(queue)
        )

    def _moved(self, seated: Chairs, queue: tuple[Id, ...]) -> "WinnerStays":
        """Rearrange the line. The streak follows its holder, and ends if they are gone."""
        moved, holder = self._replace(seated=seated, queue=queue), self.holder
        if holder is None or moved.line[holder : holder + 1] == (self.line[holder],):
            return moved
        if (person := self.line[holder]) and person in moved.line:
            return moved._replace(holder=moved.line.index(person))
        return moved._without_streak()

    def _without_streak(self) -> "WinnerStays":
        return self._replace(holder=None, streak=0, last_hand="")


class Pairing(NamedTuple):
    """A place in a knock-out's bracket."""

    people: Chairs  # None until it is known, and across from a bye
    winner: Id | None = None
    is_bye: bool = False
    is_walkover: bool = False


class Meeting(NamedTuple):
    """A match that was played in a knock-out, and what corrections have made of it."""

    called: Chairs
    players: Chairs  # who really played
    winner: Id | None  # None if a guest won it, or if nobody did


class KnockOut(NamedTuple):
    """A party in which each loser is out.

    Its `line` is the entrants as drawn, and then each winner in turn. Every two in it are a bout,
    which makes an even bracket, with any byes going to those drawn last.
    """

    seated: Chairs
    entrants: tuple[Id, ...]
    winners: tuple[Id, ...] = ()  # of the bouts so far
    walkovers: tuple[int, ...] = ()  # those of the bouts that were not played
    gone: tuple[Id, ...] = ()  # who has left, and gives a walkover unless back in time
    sat: Chairs = (None, None)
    played: tuple[tuple[HandWon, ...], ...] = ()  # the hands of each match so far

    @classmethod
    def drawn(cls, entrants: Sequence[Id], sat: Chairs = (None, None)) -> "KnockOut":
        return cls(_chairs(entrants), tuple(entrants), sat=sat)._called()

    @property
    def line(self) -> tuple[Id, ...]:
        return *self.entrants, *self.winners

    @property
    def still_in(self) -> tuple[Id, ...]:
        """Return the entrants who have not lost, in the order in which they play."""
        return self.line[2 * len(self.winners) :]

    @property
    def champion(self) -> Id | None:
        return self.still_in[0] if len(self.still_in) == 1 else None

    @property
    def was_played(self) -> bool:
        """Say whether any bout was played, and was not a walkover."""
        return len(self.winners) > len(self.walkovers)

    @property
    def rounds(self) -> list[list[Pairing]]:
        """Return the whole bracket. With its byes, each round is twice as long as the next."""
        count = len(self.entrants)
        width = 1 << (count - 1).bit_length()
        byes = self.entrants[2 * count - width :]
        line = [*self.line, *[None] * count]
        places = [Pairing((person, None), person, is_bye=True) for person in byes] + [
            Pairing(_chairs(line[2 * bout :]), line[count + bout], False, bout in self.walkovers)
            for bout in range(count - 1)
        ]
        rounds = []
        while width := width // 2:
            rounds.append(places[:width])
            del places[:width]
        return rounds

    def after(self, winner: int, hands: Sequence[HandWon] = ()) -> "KnockOut":
        person = self.seated[winner]
        assert person
        played = (*self.played, tuple(hands)) if hands else self.played
        party = self._replace(winners=(*self.winners, person), sat=self.seated, played=played)
        return party._called()

    def decided_by(self, meetings: Sequence[Meeting]) -> "KnockOut":
        """Fill in the bracket afresh, from the corrected results of its matches.

        It stops at the first bout that has no winner, or that the wrong people played. That bout
        is played again. A winner who was not called to a bout takes the place of one who was.
        """
        party = self._replace(winners=(), walkovers=())
        while not party.champion:
            bout, pair = len(party.winners), set(party.still_in[:2])
            met = [each for each in meetings if pair in (set(each.called), set(each.players))]
            barred = None, *party.still_in[2:]  # nobody can have two places
            winners = [each.winner for each in met if each.winner not in barred]
            is_as_before = bout < len(self.winners) and pair == set(self.line[2 * bout :][:2])
            if winners and winners[-1]:
                party = party._won_by(winners[-1])
            elif is_as_before and (bout in self.walkovers or not met):
                party = party._won_by(self.winners[bout], bout in self.walkovers)
            elif pair.intersection(self.gone):
                party = party._after_a_walkover()
            else:
                break
        is_same_call = set(party.still_in[:2]) == set(self.seated)
        return party if is_same_call else party._called()

    def swapped(self) -> "KnockOut":
        seated = _chairs(self.seated[::-1])
        return self._replace(seated=seated, sat=seated)

    def joined(self, person: Id) -> "KnockOut":
        """Take back someone who had left."""
        return self._replace(gone=tuple(each for each in self.gone if each != person))

    def without(self, person: Id) -> "KnockOut":
        if person in self.gone or person not in self.still_in or self.champion:
            return self
        party = self._replace(gone=(*self.gone, person), sat=_vacated(self.sat, person))
        return party._called() if person in self.seated else party

    def without_seat(self, seat: int) -> "KnockOut":
        return self.without(self.seated[seat] or "")

    def _called(self) -> "KnockOut":
        """Call the next bout that both are here for. Someone who is in a chair stays in it."""
        if self.champion:
            return self
        first, second = self.still_in[:2]
        if first in self.gone or second in self.gone:
            return self._after_a_walkover()._called()
        is_crossed = second == self.sat[0] or first == self.sat[1]
        return self._replace(seated=(second, first) if is_crossed else (first, second))

    def _after_a_walkover(self) -> "KnockOut":
        first, second = self.still_in[:2]
        return self._won_by(second if first in self.gone else first, is_walkover=True)

    def _won_by(self, person: Id, is_walkover: bool = False) -> "KnockOut":
        walkovers = (*self.walkovers, len(self.winners)) if is_walkover else self.walkovers
        return self._replace(winners=(*self.winners, person), walkovers=walkovers)


Party = WinnerStays | KnockOut
