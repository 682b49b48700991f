"""A result that opens with its moments, one after another, and then shows its figures."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from firmware.app import sounds
from firmware.app.context import Context
from firmware.app.phrases import margin
from firmware.app.scene import Effects, Sound
from firmware.app.screens import Actions, PosterScreen
from firmware.app.waiting import Waiting
from firmware.words import Text, _
from game.play.verdicts import NEVER

DEAF_FOR = 1.0  # the last presses of a race must not dismiss its result


class Moment(NamedTuple):
    """One piece of news after a hand or a sprint."""

    posters: Sequence[PosterScreen]  # by seat
    tune: sounds.Tune = ()
    seconds: float = 1.5


def feat(what: Text, figure: Text, note: Text) -> PosterScreen:
    return PosterScreen(figure, above=what, note=note, emblem="stars")


def old_best(note: Text, new: Text, old: Text, seconds_gained: float) -> Text:
    """Return the note under a new best time, or its margin if the two times would look the same."""
    if str(new) == str(old):
        return _("Faster by {margin}", margin=margin(seconds_gained))
    return note


class Celebration(Waiting):
    """Shows the moments. The buttons mean the same throughout."""

    def __init__(self, context: Context, moments: Iterator[Moment], now: float) -> None:
        super().__init__(context, now + DEAF_FOR)
        self._moment: Moment | None = None  # None once it is time for the figures
        self._moments = moments
        self._now = self._ends_at = now

    @property
    def takes_questions(self) -> bool:
        return self._moment is None and super().takes_questions

    @property
    def deadline(self) -> float:
        return min(super().deadline, self._ends_at)

    def poster(self, seat: int, actions: Actions, news: Text) -> PosterScreen | None:
        if self._moment is None:
            return None
        poster, age = self._moment.posters[seat], self._now - self._ends_at + self._moment.seconds
        burst = None if poster.burst is None else max(0, age)
        return poster._replace(actions=actions, burst=burst, note=news or poster.note)

    def skip_moments(self) -> None:
        self._moment, self._ends_at = None, NEVER

    def advance(self, now: float) -> Effects:
        super().advance(now)
        self._now = now
        if now < self._ends_at:
            return ()
        self._moment = next(self._moments, None)
        self._ends_at = now + self._moment.seconds if self._moment else NEVER
        return [Sound(self._moment.tune)] if self._moment else ()
