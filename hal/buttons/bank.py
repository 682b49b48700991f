"""All fourteen buttons: edges in, presses and releases out, with faulty buttons kept quiet."""

from collections.abc import Sequence
from math import inf
from operator import attrgetter

from hal.board import ButtonHealth
from hal.buttons.chatter import Chatter, Regulars
from hal.buttons.debounce import Contact
from hal.clock import Edge
from hal.events import Button, ButtonEvent, Event

STUCK_SECONDS = 10.0


class _Switch:
    """One button. Every press that it reports is followed by exactly one release."""

    def __init__(self, seat: int, button: Button, contact: Contact, now: float) -> None:
        self.seat = seat
        self.button = button
        self.contact = contact
        self.chatter = Chatter()
        self.presses = 0
        self.jammed = False
        self._jams_at = now + STUCK_SECONDS if contact.down else inf
        self._owes_release = False
        self.deadline = self._jams_at

    def edge(self, closed: bool, at: float) -> ButtonEvent | None:
        event = None
        if self.contact.edge(closed, at):
            self.presses += 1
            self.chatter.press(at)
            if not self.chatter.muted:
                self._owes_release = True
                event = ButtonEvent(self.seat, self.button, True, at)
        if self.contact.down and not self.jammed and self._jams_at == inf:
            self._jams_at = at + STUCK_SECONDS
        self._find_deadline()
        return event

    def expire(self) -> ButtonEvent | None:
        """Do what is due at `deadline`."""
        at = self.deadline
        if at == self.contact.settles_at:
            self.contact.settle()
            if not self.contact.down:
                self.jammed, self._jams_at = False, inf
        elif at == self._jams_at:
            self.jammed, self._jams_at = True, inf
        else:
            self.chatter.end()
        self._find_deadline()
        if self._owes_release and (self.jammed or not self.contact.down):
            self._owes_release = False
            return ButtonEvent(self.seat, self.button, False, at)
        return None

    def _find_deadline(self) -> None:
        self.deadline = min(self.contact.settles_at, self._jams_at, self.chatter.ends_at)


class ButtonBank:
    def __init__(self, closed: Sequence[Sequence[bool]], rest: float, now: float) -> None:
        """`closed[seat][button]` is each line's level at `now`."""
        self._seats = [
            [_Switch(seat, button, Contact(rest, levels[button]), now) for button in Button]
            for seat, levels in enumerate(closed)
        ]
        self._switches = [switch for seat in self._seats for switch in seat]
        self._regulars = Regulars()
        self._find_next()

    @property
    def deadline(self) -> float:
        """When `advance` next has something to do; infinite while every button is at rest."""
        return self._next.deadline

    def edge(self, edge: Edge, events: list[Event]) -> None:
        self.advance(edge.at, events)
        switch = self._seats[edge.seat][edge.button]
        if press := switch.edge(edge.closed, edge.at):
            events.append(press)
            if not self._regulars.press(switch):
                for other in self._switches:
                    if other is not switch:
                        other.chatter.interrupt_run()
        self._find_next()

    def advance(self, now: float, events: list[Event]) -> None:
        while self._next.deadline <= now:
            if release := self._next.expire():
                events.append(release)
            self._find_next()

    def health(self, seat: int, button: Button) -> ButtonHealth:
        switch = self._seats[seat][button]
        contact = switch.contact
        stuck = switch.jammed or switch.chatter.muted
        return ButtonHealth(
            contact.down, switch.presses, contact.longest_bounce, contact.glitches, stuck
        )

    def _find_next(self) -> None:
        self._next = min(self._switches, key=attrgetter("deadline"))
