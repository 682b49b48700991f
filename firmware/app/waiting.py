"""The screens of a game that go on once every person has said that they are ready."""

from collections.abc import Collection

from firmware.app import sounds
from firmware.app.context import Context
from firmware.app.effects import Choice
from firmware.app.invite import Invite
from firmware.app.scene import Ask, Effects, Shared, Sound
from firmware.app.screens import CARDS, LEFT, Action, Actions
from firmware.words import Text, _
from game.play.verdicts import NEVER
from hal.events import MenuKey

READY_FOR = 30.0  # someone who said so longer ago may have walked away
# Translators: "Home" is the first screen, from which everything starts. It never means "start".
HOME = Action("home", _("Home"), LEFT)
WAITING = Action("", _("Waiting..."), CARDS)


class Waiting(Shared):
    """Collects each person's "ready", and then calls `go`.

    Ready holds only while its person is looking at this scene: any other action takes it back.
    """

    def __init__(self, context: Context, deaf_until: float = -NEVER) -> None:
        self.context = context
        self.ready_until: dict[int, float] = {}
        self._lapsed: set[int] = set()
        self._has_been_here: set[int] = set()
        self._deaf_until = deaf_until
        self._listening = deaf_until == -NEVER

    def go(self, choice: Choice) -> Effects:
        raise NotImplementedError

    @property
    def awaited(self) -> Collection[int]:
        """Return the seats that must be ready."""
        return self.people

    @property
    def takes_questions(self) -> bool:
        return self._listening

    @property
    def deadline(self) -> float:
        return min([NEVER if self._listening else self._deaf_until, *self.ready_until.values()])

    @property
    def deaf_until(self) -> float:
        return self._deaf_until

    def name(self, seat: int) -> Text:
        """Return what the other seat's screen calls the person in this one."""
        return self.context.player(seat)

    def is_here(self, seat: int) -> bool:
        """Say whether the seat has this scene in front of it, and somebody can see it."""
        return self.context.stacks.front(seat) is self and self.context.is_present(seat)

    def is_last_to_be_ready(self, seat: int) -> bool:
        others = (each for each in self.awaited if each != seat)
        return all(each in self.ready_until and self.is_here(each) for each in others)

    def actions(self, seat: int, go: Text, *others: Action) -> Actions:
        """Offer Ready on the card buttons, labelled `go`, and then the `others`."""
        if not self._listening:
            return ()
        if seat in self.ready_until:
            return WAITING, *others
        return Action("ready", go, CARDS, (MenuKey.ENTER,)), *others

    def news(self, seat: int) -> Text:
        """Say for whom the seat waits and why, or that it is waited for."""
        other = 1 - seat
        if other not in self.awaited:
            return ""
        context, name = self.context, self.name(other)
        if other in context.away:
            return _("{name} is away", name=name)
        if other in self.ready_until:
            return _("{name} is ready", name=name)
        if seat in self._lapsed:
            if context.has.touch:
                return _("No answer from {name}. Try again?", name=name)
            return _("No answer from {name}", name=name)
        if other not in context.stacks.company(seat):
            if other in self._has_been_here:
                # Translators: went away.
                return _("{name} left", name=name)
            return _("Waiting for {name}", name=name)
        if not self.is_here(other):
            return context.stacks.front(other).doing(name)
        return _("Waiting for {name}", name=name) if seat in self.ready_until else ""

    def doing(self, name: Text) -> Text:
        return (
            _("{name} is ready", name=name)
            if self.ready_until
            else _("{name} is waiting", name=name)
        )

    def advance(self, now: float) -> Effects:
        self._listening = now >= self._deaf_until
        self._has_been_here.update(self.context.stacks.seats_in(self))
        for seat, until in list(self.ready_until.items()):
            if now >= until:
                self._lapsed.add(seat)
            if now >= until or not self.is_here(seat) or 1 - seat not in self.awaited:
                del self.ready_until[seat]
        return ()

    def act(self, choice: Choice) -> Effects | None:
        if choice.at < self._deaf_until:
            return None
        self._lapsed.discard(choice.seat)
        self.ready_until.pop(choice.seat, None)
        return super().act(choice)

    def on_ready(self, choice: Choice) -> Effects:
        seat, context = choice.seat, self.context
        effects = Sound(sounds.READY), *context.claim_language(seat, context.sitter(seat))
        if not self.is_last_to_be_ready(seat):
            self.ready_until[seat] = choice.at + READY_FOR
            return *effects, *self._call(1 - seat)
        self.ready_until.clear()
        self._lapsed.clear()
        return *effects, *self.go(choice)

    def _call(self, other: int) -> Effects:
        """Let the other person know that they are wanted. Their home says so by itself."""
        stacks = self.context.stacks
        if other in stacks.company(1 - other) or stacks.is_home(other):
            return ()
        invite = Invite(self.context, self, other, (self.name(1 - other), self.name(other)))
        return [Ask(other, invite, invite.news)]
