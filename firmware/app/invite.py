"""Asking someone who is busy with something else to come and play."""

from collections.abc import Hashable

from firmware.app.context import Context
from firmware.app.effects import Choice, Tell
from firmware.app.scene import Back, Effects, Invitation, Join, Scene, Shared
from firmware.app.screens import CARDS, LEFT, Action, DialogScreen
from firmware.words import Text, _, joined


def accept(invitation: Invitation, choice: Choice) -> Effects:
    """Enter the other seat's game, by a press on a screen that showed this invitation."""
    if invitation.makes_ready:
        return Join(choice.seat), choice._replace(action="ready")
    return [Join(choice.seat)]


def pairing(names: tuple[Text, Text]) -> Text:
    return _("{one} vs {other}", one=names[0], other=names[1])


class Invite(Scene):
    """Shows a seat the game that it is wanted in, until it answers or the asker gives up."""

    def __init__(self, context: Context, game: Shared, seat: int, names: tuple[Text, Text]) -> None:
        """`seat` is the one that is asked. `names` are the asker's, and its own."""
        self._stacks = context.stacks
        self._game = game
        self._seat = seat
        self._name = names[1]
        self.news = _("{name} wants to play", name=names[0])

    @property
    def is_stale(self) -> bool:
        """Say whether the invitation has lapsed, or is needless because home already shows it."""
        stacks, seat = self._stacks, self._seat
        is_awaited = stacks.game(1 - seat) is self._game and seat not in stacks.company(1 - seat)
        return not is_awaited or stacks.is_home(seat) or not self._game.invitation(seat)

    def step(self, seat: int) -> Hashable:
        return self._game.invitation(self._seat)

    def screen(self, seat: int) -> DialogScreen:
        not_now = Action("back", _("Not now"), LEFT)
        if not (invitation := self._game.invitation(self._seat)):
            return DialogScreen(self.news, "", (not_now,))
        body = joined("\n", invitation.title, pairing(invitation.names), invitation.terms)
        return DialogScreen(self.news, body, (Action("join", invitation.label, CARDS), not_now))

    def advance(self, now: float) -> Effects:
        return (Back(),) if self.is_stale else ()

    def on_join(self, choice: Choice) -> Effects:
        invitation = self._game.invitation(self._seat)
        return accept(invitation, choice) if invitation and not self.is_stale else (Back(),)

    def on_back(self, choice: Choice) -> Effects:
        return Back(), Tell(1 - self._seat, _("{name} said: not now", name=self._name))
