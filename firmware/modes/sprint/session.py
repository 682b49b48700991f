"""What lasts from entering Sprint to leaving it: the deal, and who has run what."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from firmware.app.context import Context
from firmware.app.scene import Effects
from firmware.modes.people.corrections import guest_results
from firmware.modes.people.lineup import seated
from firmware.words import Text, _
from game.contest.seats import Id
from game.ledger.facts import SprintResult
from game.sprint.daily import deal_of
from game.sprint.deals import DEALS
from game.sprint.history import Ghost, History
from game.sprint.run import Finish
from game.sprint.shared import SharedSprint
from game.tables.moves import SEATS


class RunnerOutcome(NamedTuple):
    """Holds one runner's finish, and what they had run before it."""

    name: Text  # empty for someone with none
    finish: Finish
    before: History
    is_kept: bool  # it is a person's, and not a guest's
    result: SprintResult

    @property
    def after(self) -> History:
        return self.before.after(self.result.ghost, self.result.day)


class Session:
    """Holds the deal that is being run, and looks up and saves each runner's times."""

    def __init__(
        self,
        context: Context,
        choose: Callable[[Sequence[int]], int],
        friend: SharedSprint | None = None,
    ) -> None:
        self.context = context
        self._friend = friend
        self._opened_on = context.today
        self.deal = 0
        # As the screen before a run showed them. The other seat can change a name during the run.
        self.seats = seated(context)
        self._choose = choose
        self.pick_a_fresh_deal()

    @property
    def friend(self) -> SharedSprint | None:
        """Return the run from a link, while its deal is the chosen one. It is never saved."""
        return self._friend if self._friend and self._friend.run.deal == self.deal else None

    @property
    def friends_name(self) -> Text:
        return (self.friend.name or _("Your friend")) if self.friend else ""

    @property
    def day(self) -> int:
        """Return the day whose deal this is, or 0. The day it was opened on still counts."""
        days = self.context.today, self._opened_on
        return next((day for day in days if day and deal_of(day) == self.deal), 0)

    def ghost(self, seat: int) -> Ghost | None:
        return self.friend.run.ghost if self.friend else self.history(seat).ghost_for(self.deal)

    def name(self, seat: int) -> Text:
        return self.context.title(self.seats[seat], "")

    def doing(self, name: Text) -> Text:
        return _("{name} is sprinting", name=name)

    def history(self, seat: int) -> History:
        return history_of(self.context, seat, self.seats[seat].person)

    def pick_a_fresh_deal(self) -> None:
        """Choose a deal that nobody here has a ghost on."""
        known = {self.deal, *(each.deal for s in SEATS for each in self.history(s).ghosts)}
        self.deal = self._choose([deal for deal in DEALS if deal not in known])

    def keep(self, seat: int, finish: Finish) -> tuple[RunnerOutcome, Effects]:
        """Turn a finished run into its outcome, and the save that records it."""
        person = self.seats[seat].person
        result = SprintResult.of(finish, seat, person)._replace(day=self.day)
        outcome = RunnerOutcome(
            self.name(seat), finish, self.history(seat), person is not None, result
        )
        return outcome, [self.context.new_fact(result)]


def history_of(context: Context, seat: int, person: Id | None) -> History:
    """Return a person's sprints, or for a guest those run in this seat since they sat down."""
    if person:
        return context.standings.person(person).sprint
    history = History()
    for recent in reversed(guest_results(context, seat)):
        if isinstance(recent.result, SprintResult):
            history = history.after(recent.result.ghost, recent.result.day)
    return history


Start = Callable[[Session, Collection[int], float], Effects]  # for those runners, at that time
