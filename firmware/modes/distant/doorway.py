"""What stands in for home at a distant table: the way in to the game, and the way out."""

from functools import partial

from firmware.app.context import Context
from firmware.app.effects import Choice, LeaveTable
from firmware.app.scene import Effect, Effects, Enter, Join, Scene
from firmware.app.screens import VersusScreen
from firmware.modes.backup.backup import Keeper
from firmware.modes.home.unfinished import offer_unfinished
from firmware.modes.people.lineup import seated
from firmware.modes.play.dealer import Dealer
from firmware.modes.ready.ready import Ready
from game.tables.moves import SEATS


class Doorway(Scene):
    """Takes whoever arrives to the game, and sends whoever leaves it to their own device's home."""

    def __init__(self, context: Context, dealer: Dealer, keeper: Keeper) -> None:
        self._context = context
        self._dealer = dealer
        self._sent_home: set[int] = set()
        self._outside: set[int] = set()  # the seats that have been here with nobody in them

    def advance(self, now: float) -> Effects:
        effects: list[Effect] = []
        for seat in filter(self._context.stacks.is_home, SEATS):
            if not self._context.is_present(seat):
                self._outside.add(seat)
                self._sent_home.discard(seat)
            elif seat in self._outside:
                self._outside.remove(seat)
                effects.append(Choice(seat, "set_up", now))
            elif seat not in self._sent_home:
                self._sent_home.add(seat)
                effects.append(LeaveTable(seat, "home"))
        return effects

    def on_set_up(self, choice: Choice) -> Effects:
        context, seat = self._context, choice.seat
        theirs = context.stacks.game(1 - seat)
        if theirs and theirs.invitation(seat):
            return [Join(seat)]
        if context.saved.checkpoint is not None:
            return offer_unfinished(context, self._dealer, choice)
        return [Enter(_Ready(context, self._dealer, partial(seated, context)))]

    def on_rematch(self, choice: Choice) -> Effects:
        return *self.on_set_up(choice), choice._replace(action="ready")


class _Ready(Ready):
    """Shows the ready screen, but leaves names and languages to each person's own device."""

    def screen(self, seat: int) -> VersusScreen:
        screen = super().screen(seat)
        left_out = ("solo", "name") if self.context.sitter(seat) else ("solo",)
        actions = tuple(action for action in screen.actions if action.name not in left_out)
        return screen._replace(actions=actions)

    def on_name(self, choice: Choice) -> Effects:
        return [LeaveTable(choice.seat, "name")]

    def on_language(self, choice: Choice) -> Effects:
        return [LeaveTable(choice.seat, "language")]
