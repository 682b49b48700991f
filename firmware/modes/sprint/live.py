"""A sprint under way, and its pause."""

from collections.abc import Collection

from firmware.app import sounds
from firmware.app.effects import Choice, RestartPanels, Tell
from firmware.app.phrases import sprint_time
from firmware.app.scene import Back, Effect, Effects, Home, Open, Sound
from firmware.app.screens import (
    RIGHT,
    Action,
    Actions,
    PosterScreen,
    RunClock,
    Screen,
    Seating,
    TableScreen,
)
from firmware.modes.play.pause import QUIT, Paused
from firmware.modes.play.race import RaceScene
from firmware.modes.sprint.results import SprintResults
from firmware.modes.sprint.session import RunnerOutcome, Session
from firmware.words import Text, _, ngettext
from game.play.timeline import Timeline
from game.play.verdicts import NEVER, Press
from game.sprint import run
from game.sprint.deals import RUNNER
from hal.events import ButtonEvent, MenuKey

LINGER = 0.4  # on the last card


def start_sprint(
    session: Session,
    runners: Collection[int],
    now: float,
    results: type[SprintResults] = SprintResults,
) -> Effects:
    return Open(SprintLive(session, runners, now, results)), RestartPanels()


class SprintLive(RaceScene):
    """Shows one or two runs at a deal, each on its own table. They start and pause together."""

    def __init__(
        self, session: Session, runners: Collection[int], now: float, results: type[SprintResults]
    ) -> None:
        self.results = results
        self.runs = {seat: Timeline(run.start(session.deal, now)) for seat in sorted(runners)}
        places = {seat: (timeline, RUNNER) for seat, timeline in self.runs.items()}
        super().__init__(session.context, places, list(self.runs))
        self.session = session
        self._names = {seat: session.name(seat) for seat in self.runs}
        self._them = {seat: self.name(1 - seat) for seat in self.runs}
        self._numbers = {seat: session.context.reads_numbers(seat) for seat in self.runs}
        self._ghosts = {seat: session.ghost(seat) for seat in self.runs}
        self._ghost_name = session.friends_name
        self._outcomes: dict[int, RunnerOutcome] = {}
        self._lingers_until: dict[int, float] = {}

    @property
    def deadline(self) -> float:
        deadlines = (timeline.hand.deadline for timeline in self.runs.values())
        return min(NEVER, *deadlines, *self._lingers_until.values())

    def screen(self, seat: int) -> Screen:
        other, actions = self.runs.get(1 - seat), self.actions
        them = self._them[seat]
        left = other.hand.referee.table.left(RUNNER) if other else None
        if seat in self._outcomes and seat not in self._lingers_until:
            progress = ngettext("{name}: {n} left", "{name}: {n} left", left or 0, name=them)
            line = progress if left else _("{name} finished", name=them)
            return PosterScreen(
                sprint_time(self._outcomes[seat].finish.time), line, actions=actions
            )
        hand, ghost = self.runs[seat].hand, self._ghosts[seat]
        view, times = hand.view(RUNNER), run.play_times(hand)
        seconds = run.clock(view, hand)
        clock = RunClock(seconds, None, left)
        if ghost:
            lead, grace = ghost.lead(times, seconds), ghost.grace(times, seconds)
            clock = RunClock(seconds, lead, left, grace, self._ghost_name)
        seating = Seating((self._names[seat] or _("You"), them), numbers=self._numbers[seat])
        return TableScreen(view, seating, actions, clock)

    def doing(self, name: Text) -> Text:
        return self.session.doing(name)

    def drop(self, seat: int) -> None:
        """Give up one of two runs."""
        self._people = [each for each in self._people if each != seat]
        self._outcomes.pop(seat, None)
        del self._timelines[self.runs.pop(seat)], self._places[seat]

    def press(self, event: ButtonEvent) -> Effects:
        """Pass a press to its own run, and tell the other run so that it does not pause as idle."""
        if event.down and event.seat in self.people and (other := self.runs.get(1 - event.seat)):
            other.put(Press(1 - RUNNER, 0, event.at))
        return super().press(event)

    def advance(self, now: float) -> Effects:
        self.run_timers(now)
        self._lingers_until = {s: until for s, until in self._lingers_until.items() if until > now}
        effects: list[Effect] = []
        for seat, timeline in self.runs.items():
            effects += (Sound(sounds.for_verdict(v), seat=seat) for v in timeline.take_verdicts())
            effects += self.sound_the_cue(timeline.hand.view(RUNNER), seat)
            if timeline.hand.referee.table.result and seat not in self._outcomes:
                finish = run.finish_of(timeline.hand, self.session.deal)
                self._outcomes[seat], saves = self.session.keep(seat, finish)
                self._lingers_until[seat] = now + LINGER
                self._people = [each for each in self._people if each != seat]
                effects += saves
        if self.pause:
            effects += SprintPaused(self).opening()
        elif not self.people and not self._lingers_until:
            effects += Back(), Open(self.results(self.session, self._outcomes, now, start_sprint))
        return effects


class SprintPaused(Paused):
    """Shows a sprint's pause. A sprint cannot be saved for later, so it offers Retry instead."""

    def __init__(self, sprint: SprintLive) -> None:
        super().__init__(sprint, self._give_up)
        self._sprint = sprint

    @property
    def awaited(self) -> Collection[int]:
        """Return the seats that must be ready, which leaves out someone who has finished."""
        return self.people or self.context.stacks.seats_in(self)

    def ways_out(self, seat: int) -> Actions:
        give_up = QUIT._replace(keys=(MenuKey.BACK,))
        if len(self._sprint.runs) > 1:
            return (give_up,)
        return give_up, Action("retry", _("Retry"), RIGHT)

    def why(self, seat: int) -> Text:
        return super().why(seat) or _("The clock is stopped")

    def _give_up(self, choice: Choice) -> Effects:
        """End the seat's run without asking, as little is lost. The other runner goes on alone."""
        seat = choice.seat
        if len(self.context.stacks.company(seat)) == 1:
            return Back(), Back()
        self._sprint.drop(seat)
        return Home(), Tell(1 - seat, _("{name} left", name=self.name(seat)))

    def on_retry(self, choice: Choice) -> Effects:
        session, results = self._sprint.session, self._sprint.results
        return Back(), Back(), *start_sprint(session, [choice.seat], choice.at, results)
