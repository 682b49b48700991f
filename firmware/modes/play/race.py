"""Hands in play. The scene stays under its pause and its result, where late presses reach it."""

from collections.abc import Collection, Mapping

from firmware.app import sounds
from firmware.app.context import Context
from firmware.app.effects import Choice
from firmware.app.scene import AIM, Effect, Effects, Played, Shared, Sound
from firmware.app.screens import Action
from firmware.words import Text, _
from game.play.hand import Pause, PauseReason, Resume
from game.play.timeline import Timeline
from game.play.verdicts import NEVER, Call, Press
from game.play.view import BEATS, Phase, SeatView
from hal.events import ButtonEvent, MenuKey

_PAUSE = Action("pause", _("Pause"), keys=(MenuKey.ESCAPE, MenuKey.PAUSE))


class RaceScene(Shared):
    """Gives presses to the referee, and handles pauses.

    A match has one hand in play. A sprint has one for each runner.
    """

    idle_after = NEVER  # a hand pauses itself
    is_race = True

    def __init__(
        self, context: Context, places: Mapping[int, tuple[Timeline, int]], people: Collection[int]
    ) -> None:
        """`places` has each seat's timeline, and its place at that hand's table."""
        self.context = context
        self._people = people
        self._places = places
        self._timelines = {timeline: seat for seat, (timeline, place) in places.items()}
        self.actions = (_PAUSE, *AIM) if len(people) == 1 else (_PAUSE,)
        self._cues: dict[int | None, int] = {}

    @property
    def people(self) -> Collection[int]:
        """Return the seats whose people must be there for play to go on."""
        return self._people

    @property
    def pause(self) -> Pause | None:
        """Return any pause in force, with `by` as a seat and not a place at a table."""
        for timeline, seat in self._timelines.items():
            if pause := timeline.hand.paused:
                is_moved = pause.why is PauseReason.HELD and self._places[seat][1] != seat
                return pause._replace(by=seat) if is_moved else pause
        return None

    def name(self, seat: int) -> Text:
        return self.context.player(seat)

    def press(self, event: ButtonEvent) -> Effects:
        if event.seat not in self._places:
            return ()
        timeline, place = self._places[event.seat]
        verdict = timeline.put(Press(place, int(event.button), event.at, event.down, event.onto))
        return (Played(event.at),) if verdict and verdict.call is Call.PLAYED else ()

    def on_pause(self, choice: Choice) -> Effects:
        return self._put(Pause(choice.at, by=None if choice.shared else choice.seat))

    def on_interrupt(self, choice: Choice) -> Effects:
        """Pause and save at once, since something is about to cover the table."""
        self._put(Pause(choice.at))
        return self.stop()

    def on_resume(self, choice: Choice) -> Effects:
        return self._put(Resume(choice.at))

    def run_timers(self, now: float) -> None:
        lost, away = self.context.lost_panels, self.context.away
        if (lost or away) and not (lost | away).isdisjoint(self.people):
            self._put(Pause(now))
        for timeline in self._timelines:
            timeline.advance(now)
        if len(self._timelines) > 1 and (pause := self.pause):
            self._put(pause._replace(why=PauseReason.CALLED) if pause.by is not None else pause)

    def sound_the_cue(self, view: SeatView, seat: int | None = None) -> list[Effect]:
        """Sound each new beat of a countdown, and the moment to slap."""
        cue = BEATS - 1 if view.heights and view.phase is Phase.SLAP else view.beat
        is_new, self._cues[seat] = cue and cue != self._cues.get(seat), cue
        return [Sound(sounds.GO if cue == BEATS - 1 else sounds.COUNT, seat=seat)] if is_new else []

    def _put(self, given: Pause | Resume) -> Effects:
        for timeline in self._timelines:
            timeline.put(given)
        return ()
