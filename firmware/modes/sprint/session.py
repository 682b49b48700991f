"""What lasts from entering Sprint to leaving it: the deal, and who has run what."""

from collections.abc import Callable, Collection, Sequence
from functools import reduce
from typing import NamedTuple

from firmware.app.context import Context
from firmware.app.scene import Effects
from firmware.modes.people.corrections import guest_results
from firmware.modes.people.lineup import seated
from firmware.words import Text, _
from game.ledger.facts import SprintResult
from game.sprint.deals import DEALS
from game.sprint.history import Ghost, History
from game.sprint.run import Finish
from game.tables.moves import SEATS


class Outcome(NamedTuple):
    """One runner's finish, and what they had run before it."""

    name: Text  # empty for someone with none
    finish: Finish
    before: History
    is_kept: bool  # it is a person's, and not a guest's

    @property
    def after(self) -> History:
        return self.before.after(Ghost(self.finish.deal, self.finish.splits))


class Session:
    """The deal that is being run. The runners are whichever seats have entered its scenes."""

    def __init__(self, context: Context, choose: Callable[[Sequence[int]], int]) -> None:
        self.context = context
        self.deal = 0
        # As the screen before a run showed them. The other seat can change a name during the run.
        self.seats = seated(context)
        self._choose = choose
        self.pick_a_fresh_deal()

    def name(self, seat: int) -> Text:
        return self.context.title(self.seats[seat], "")

    def doing(self, name: Text) -> Text:
        return _("{name} is sprinting", name=name)

    def history(self, seat: int) -> History:
        """A guest's is what they have run since they sat down."""
        if person := self.seats[seat].person:
            return self.context.standings.person(person).sprint
        results = (recent.result for recent in reversed(guest_results(self.context, seat)))
        runs = (result.ghost for result in results if isinstance(result, SprintResult))
        return reduce(History.after, runs, History())

    def pick_a_fresh_deal(self) -> None:
        """Choose a deal that nobody here has a ghost on."""
        known = {self.deal, *(each.deal for s in SEATS for each in self.history(s).ghosts)}
        self.deal = self._choose([deal for deal in DEALS if deal not in known])

    def keep(self, seat: int, finish: Finish) -> tuple[Outcome, Effects]:
        person = self.seats[seat].person
        result = SprintResult.of(finish, seat, person)
        outcome = Outcome(self.name(seat), finish, self.history(seat), person is not None)
        return outcome, [self.context.new_fact(result)]


Start = Callable[[Session, Collection[int], float], Effects]  # for those runners, at that time
