"""All fourteen buttons: edges in, presses and releases out, with faulty buttons kept quiet."""

from collections.abc import Sequence
from math import inf
from operator import attrgetter
from typing import Protocol

from hal.board import ButtonHealth
from hal.buttons.chatter import Chatter, Regulars
from hal.buttons.debounce import Contact
from hal.buttons.noise import NoiseFilter
from hal.clock import Edge
from hal.events import Button, ButtonEvent

STUCK_SECONDS = 10.0

_DEADLINE = attrgetter("deadline")


class Line(Protocol):
    """A button's pin, whose level can be read."""

    @property
    def closed(self) -> bool:
        """Read the line's level at this moment, which its edges may not have told yet."""


class _Switch:
    """One button. Every press that it reports is followed by exactly one release."""

    def __init__(
        self, seat: int, button: Button, line: Line, rest: float, width: float, now: float
    ) -> None:
        self.seat = seat
        self.button = button
        self.noise = NoiseFilter(width)
        self.contact = Contact(rest, line.closed)
        self.chatter = Chatter()
        self.presses = 0
        self.jammed = False
        self._line = line
        self._jams_at = now + STUCK_SECONDS if self.contact.down else inf
        self._owes_release = False
        self.deadline = self._jams_at

    def edge(self, closed: bool, at: float) -> ButtonEvent | None:
        """Take an edge, and return any press that has now outlasted the noise filter.

        The kernel reads the level after the interrupt, so a level can come twice.
        """
        noise, contact = self.noise, self.contact
        press = self._close() if at >= noise.passes_at else None
        if contact.closed:
            if not closed:
                contact.edge(False, at, at)
        else:
            if not closed or noise.began != inf:  # "closed" twice means that it opened unseen
                self._end_too_soon(at)
            if closed:
                noise.begin(at)
        self._find_deadline()
        return press

    def expire(self) -> ButtonEvent | None:
        """Do what is due at `deadline`."""
        at = self.deadline
        if at == self.noise.passes_at:
            if not self._line.closed:
                self.deadline = inf  # its opening is on the way, and that stamp will decide
                return None
            press = self._close()
            self._find_deadline()
            return press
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

    def _end_too_soon(self, at: float) -> None:
        if self.contact.at_rest(min(self.noise.began, at)):
            self.noise.reject(at)
        else:
            self.noise.forget()
            self.contact.rebound(at)

    def _close(self) -> ButtonEvent | None:
        began = self.noise.began
        first = self.noise.accept()
        if not self.jammed and self._jams_at == inf:
            self._jams_at = first + STUCK_SECONDS
        if not self.contact.edge(True, began, first):
            return None
        self.presses += 1
        self.chatter.press(first)
        if self.chatter.muted:
            return None
        self._owes_release = True
        return ButtonEvent(self.seat, self.button, True, first)

    def _find_deadline(self) -> None:
        self.deadline = self.noise.passes_at  # all else waits for a closure's verdict
        if self.deadline == inf:
            self.deadline = min(self.contact.settles_at, self._jams_at, self.chatter.ends_at)


class ButtonBank:
    """Turns the raw edges of every button into presses and releases."""

    def __init__(
        self, lines: Sequence[Sequence[Line]], rest: float, width: float, now: float
    ) -> None:
        """`lines[seat][button]`. A closure must last for `width` seconds to count."""
        self._seats = [
            [_Switch(seat, button, own[button], rest, width, now) for button in Button]
            for seat, own in enumerate(lines)
        ]
        self._switches = [switch for seat in self._seats for switch in seat]
        self._regulars = Regulars()
        self._find_next()

    def reorder(self, order: Sequence[int]) -> None:
        """Change which button each switch is.

        Button n, counted over both seats, is from now on the one that was button `order[n]`.

        An edge still comes with the seat and button that its line had at first.
        """
        self._switches = [self._switches[place] for place in order]
        for place, switch in enumerate(self._switches):
            switch.seat, switch.button = place // len(Button), Button(place % len(Button))

    def edge(self, edge: Edge, events: list[ButtonEvent]) -> None:
        if self.deadline <= edge.at:
            self.advance(edge.at, events)
        switch = self._seats[edge.seat][edge.button]
        self._report(switch, switch.edge(edge.closed, edge.at), events)

    def advance(self, now: float, events: list[ButtonEvent]) -> None:
        while self.deadline <= now:
            self._report(self._next, self._next.expire(), events)

    def health(self, seat: int, button: Button) -> ButtonHealth:
        switch = self._switches[seat * len(Button) + button]
        contact = switch.contact
        glitches = contact.glitches + switch.noise.spikes
        stuck = switch.jammed or switch.chatter.muted
        return ButtonHealth(contact.down, switch.presses, contact.longest_bounce, glitches, stuck)

    def _report(
        self, switch: _Switch, event: ButtonEvent | None, events: list[ButtonEvent]
    ) -> None:
        if event:
            events.append(event)
            if event.down and not self._regulars.press(switch):
                for other in self._switches:
                    if other is not switch:
                        other.chatter.interrupt_run()
        if switch is self._next and self._others_are_idle:
            self.deadline = switch.deadline  # the usual case: one button bounces, and no other
        else:
            self._find_next()

    def _find_next(self) -> None:
        self._next, second, *_ = sorted(self._switches, key=_DEADLINE)
        self.deadline = self._next.deadline  # of `advance`; infinite while every button is at rest
        self._others_are_idle: bool = second.deadline == inf
