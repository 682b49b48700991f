"""History in `speedbox stats`: recent hands and sprints, as they stand after corrections."""

from datetime import UTC, datetime
from itertools import starmap
from typing import NamedTuple

import click

from firmware.app.phrases import sprint_time
from firmware.commands.columns import echo_table
from firmware.storage.saves import Recent, Saved
from game.contest.result import HandResult
from game.contest.seats import Id, Seat
from game.ledger.facts import OldHand, SprintResult

_HAND_HEADINGS = "Record", "Game", "Players", "Winner", "Cards left", "Time", "Date", ""


class ListedHand(NamedTuple):
    """A hand in History, with what an old hand and a new one keep differently made alike."""

    number: int  # for --record
    result: HandResult | OldHand
    recent: Recent
    seats: tuple[Seat, ...]


class HistoryReport:
    """Lists results, the last to arrive on this box first. With `person`, only theirs."""

    def __init__(self, saved: Saved, person: Id | None = None) -> None:
        self._name, self._is_struck = saved.standings.name, saved.standings.notes.is_struck
        hands: list[ListedHand] = []
        self._sprints: list[tuple[SprintResult, Recent]] = []
        for recent in saved.recent:
            result = saved.standings.notes.corrected(recent.id, recent.result)
            if isinstance(result, HandResult):
                hands.append(ListedHand(len(hands) + 1, result, recent, result.seats))
            elif isinstance(result, OldHand):
                seats = tuple(map(Seat.parse, result.players))
                hands.append(ListedHand(len(hands) + 1, result, recent, seats))
            elif isinstance(result, SprintResult) and person in (None, result.person):
                self._sprints.append((result, recent))
        self.hands = [hand for hand in hands if not person or Seat(person) in hand.seats]

    def hands_as_json(self) -> list[dict[str, object]]:
        return [
            {
                "game": result.game,
                "players": [seat.player for seat in seats],
                "winner": None if result.winner is None else result.winner + 1,
                "reason": result.reason,
                "seconds": result.seconds,
                "left": result.left,
                "record": number if recent.record else None,
                "names": [self._name(seat.person) for seat in seats],
                "when": None if recent.when is None else _local(recent.when).isoformat(),
            }
            for number, result, recent, seats in self.hands
            if not self._is_struck(recent.id)
        ]

    def sprints_as_json(self) -> list[dict[str, object]]:
        return [
            {
                "name": self._name(sprint.person),
                "deal": sprint.deal,
                "time": sum(sprint.steps) / 1000,
                "when": None if recent.when is None else _local(recent.when).isoformat(),
            }
            for sprint, recent in self._sprints
            if not self._is_struck(recent.id)
        ]

    def echo(self, most: int | None) -> None:
        if self._sprints:
            click.echo()
            rows = starmap(self._sprint_row, self._sprints[:most])
            echo_table(("Sprint by", "Deal", "Time", "Date", ""), rows)
        if self.hands:
            click.echo()
            echo_table(_HAND_HEADINGS, map(self._hand_row, self.hands[:most]))
        if kept := next((hand.number for hand in self.hands if hand.recent.record), None):
            click.echo(f"\nTo keep one: speedbox stats --record {kept} > hand.speed")

    def _sprint_row(self, sprint: SprintResult, recent: Recent) -> tuple[str, ...]:
        time = str(sprint_time(sum(sprint.steps)))
        return self._called(sprint.person), str(sprint.deal), time, *self._date_and_mark(recent)

    def _hand_row(self, hand: ListedHand) -> tuple[str, ...]:
        number, result, recent, seats = hand
        is_old, winner = isinstance(result, OldHand), "level"  # an old hand kept no names
        players = (s.player if s.computer or is_old else self._called(s.person) for s in seats)
        if result.winner is not None:
            name = self._name(seats[result.winner].person)
            winner = f"{name or f'seat {result.winner + 1}'} ({result.reason})"
        ending = winner, "{}-{}".format(*result.left), f"{result.seconds:.1f} s"
        record = str(number) if recent.record else "-"
        return record, result.game, " v ".join(players), *ending, *self._date_and_mark(recent)

    def _called(self, person: Id | None) -> str:
        return "guest" if person is None else self._name(person) or "(removed)"

    def _date_and_mark(self, recent: Recent) -> tuple[str, str]:
        date = "-" if recent.when is None else f"{_local(recent.when):%Y-%m-%d %H:%M}"
        return date, "struck out" if self._is_struck(recent.id) else ""


def _local(when: int) -> datetime:
    return datetime.fromtimestamp(when, UTC).astimezone()
