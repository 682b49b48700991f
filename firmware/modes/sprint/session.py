"""What lasts from entering Sprint to leaving it: who is in, and the deal."""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import NamedTuple

from firmware.app.context import Context
from firmware.app.scene import Effects
from firmware.modes.people.corrections import guest_results
from firmware.modes.people.lineup import seated
from firmware.words import Text
from game.ledger.facts import SprintResult
from game.sprint.deals import DEALS
from game.sprint.history import Ghost, History
from game.sprint.run import Finish


class Outcome(NamedTuple):
    """One runner's finish, and what they had run before it."""

    name: Text  # empty for a guest
    finish: Finish
    before: History

    @property
    def after(self) -> History:
        return self.before.after(Ghost(self.finish.deal, self.finish.splits))


class Session:
    """Who is running, and which deal."""

    def __init__(self, context: Context, seat: int, choose: Callable[[Sequence[int]], int]) -> None:
        self.context = context
        self.seats = {seat}
        self.deal = 0
        self._choose = choose
        self.pick_a_fresh_deal()

    def name(self, seat: int) -> Text:
        return self.context.title(seated(self.context)[seat], "")

    def history(self, seat: int) -> History:
        """A guest's is what they have run since they sat down."""
        if person := seated(self.context)[seat].person:
            return self.context.standings.person(person).sprint
        results = (recent.result for recent in reversed(guest_results(self.context, seat)))
        runs = (result.ghost for result in results if isinstance(result, SprintResult))
        return reduce(History.after, runs, History())

    def pick_a_fresh_deal(self) -> None:
        """One that nobody here has a ghost on."""
        known = {self.deal, *(each.deal for s in self.seats for each in self.history(s).ghosts)}
        self.deal = self._choose([deal for deal in DEALS if deal not in known])

    def keep(self, seat: int, finish: Finish) -> tuple[Outcome, Effects]:
        result = SprintResult.of(finish, seat, seated(self.context)[seat].person)
        outcome = Outcome(self.name(seat), finish, self.history(seat))
        return outcome, [self.context.new_fact(result)]


Start = Callable[[Session, float], Effects]
