"""Attract mode: the champion, and two computer players, in silence."""

from random import Random

from firmware.app.context import Context
from firmware.app.scene import Effects, Scene
from firmware.app.screens import CARDS, Action, PosterScreen, Screen, Seating, TableScreen
from firmware.app.settings import GAME
from firmware.modes.play.live import LINGER
from firmware.words import _
from game.contest.match import Match
from game.contest.seats import Seat
from game.play.referee import COUNTDOWN
from game.play.verdicts import NEVER

CHAMPION_FOR = 6.0  # before each hand
PLAYER = Seat.parse("cpu4")
SEATING = Seating((_("Demo"), _("CPU")), note=_("Press\nto play"))


class Demo(Scene):
    """Plays hands by itself on an idle box. A press only wakes the box."""

    def __init__(self, context: Context, now: float) -> None:
        self._context = context
        self._champion = context.standings.champion()
        self._match = Match(context.settings[GAME], (PLAYER, PLAYER))
        self._rng = Random(now)  # its own, so that idling never changes what a seed deals
        self._deal(now)

    def _deal(self, now: float) -> None:
        self._now = now
        self._plays_from = now + CHAMPION_FOR if self._champion else now
        # With no opening countdown, which would look like a real hand starting.
        self._hand = self._match.start_hand(self._rng, self._plays_from - COUNTDOWN)
        self._ends_at = NEVER

    @property
    def deadline(self) -> float:
        is_playing = self._now >= self._plays_from
        return min(self._hand.deadline, self._ends_at) if is_playing else self._plays_from

    def screen(self, seat: int) -> Screen:
        if self._now >= self._plays_from or not self._champion:
            return TableScreen(self._hand.view(seat), SEATING)
        name, champion = self._context.title(Seat(self._champion)), self._champion
        rating = _("Rating {points}", points=self._context.standings.person(champion).rating.points)
        invitation = (Action("play", _("Press to play"), CARDS),)
        return PosterScreen(name, "", _("Champion"), rating, "crown", actions=invitation)

    def advance(self, now: float) -> Effects:
        self._now = now
        if now >= self._ends_at:
            self._deal(now)
        self._hand.advance(now)
        if result := self._hand.referee.table.result:
            self._ends_at = min(self._ends_at, now + LINGER[result.reason])
        return ()
