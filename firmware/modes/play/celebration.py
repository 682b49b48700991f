"""A result that opens with its moments, one after another, and then shows its figures."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from firmware.app import sounds
from firmware.app.context import Context
from firmware.app.phrases import margin
from firmware.app.scene import Effects, Sound
from firmware.app.screens import Actions, PosterScreen
from firmware.app.waiting import Waiting
from firmware.words import Text, _
from game.play.verdicts import NEVER
from game.tables.moves import SEATS

DEAF_FOR = 1.0  # the last presses of a race must not dismiss its result
CONSOLATION_FOR = 3.0


class Moment(NamedTuple):
    """Holds one piece of news after a hand or a sprint, as one seat is told it."""

    poster: PosterScreen
    tune: sounds.Tune = ()
    seconds: float = 1.5


def feat(what: Text, figure: Text, note: Text) -> PosterScreen:
    return PosterScreen(figure, above=what, note=note, emblem="best")


def consolation(figure: Text, line: Text, who_won: Text) -> Moment:
    """Tell someone who has lost what they did well. It has more to read, so it stays longer."""
    poster = PosterScreen(figure, line, _("Well played!"), who_won, "loss")
    return Moment(poster, sounds.LOSS, CONSOLATION_FOR)


def old_best(note: Text, new: Text, old: Text, seconds_gained: float) -> Text:
    """Return the note under a new best time, or its margin if the two times would look the same."""
    if str(new) == str(old):
        return _("Faster by {margin}", margin=margin(seconds_gained))
    return note


class _Reel:
    """Steps through one seat's moments."""

    def __init__(self, moments: Iterator[Moment], now: float) -> None:
        self._moments = moments
        self.moment: Moment | None = None  # None once it is time for the figures
        self.began_at = self.ends_at = now
        self.has_lost = False

    def turn(self, now: float) -> sounds.Tune:
        """Go on to the next moment if it is due, and return its tune."""
        if now < self.ends_at:
            return ()
        self.moment, self.began_at = next(self._moments, None), now
        if self.moment is None:
            self.ends_at = NEVER
            return ()
        self.ends_at = now + self.moment.seconds
        self.has_lost |= self.moment.poster.emblem == "loss"
        return self.moment.tune

    def skip(self) -> None:
        self.moment, self.ends_at = None, NEVER


class Celebration(Waiting):
    """Shows each seat its own moments. The buttons mean the same throughout."""

    def __init__(
        self, context: Context, moments: Callable[[int], Iterator[Moment]], now: float
    ) -> None:
        super().__init__(context, now + DEAF_FOR)
        self._reels = [_Reel(moments(seat), now) for seat in SEATS]
        self._now = now

    @property
    def takes_questions(self) -> bool:
        seats = self.context.stacks.seats_in(self)
        return not any(self._reels[seat].moment for seat in seats) and super().takes_questions

    @property
    def deadline(self) -> float:
        return min(super().deadline, *(reel.ends_at for reel in self._reels))

    def poster(self, seat: int, actions: Actions, news: Text) -> PosterScreen | None:
        reel = self._reels[seat]
        if reel.moment is None:
            return None
        poster = reel.moment.poster
        burst = None if poster.burst is None else max(0, self._now - reel.began_at)
        return poster._replace(actions=actions, burst=burst, note=news or poster.note)

    def skip_moments(self) -> None:
        for reel in self._reels:
            reel.skip()

    def advance(self, now: float) -> Effects:
        super().advance(now)
        self._now = now
        tunes = [reel.turn(now) for reel in self._reels]
        return [Sound(tunes[seat], seat=seat) for seat in self._listeners() if tunes[seat]]

    def _listeners(self) -> list[int]:
        """List the seats whose tunes are played. A speaker that two share follows the winner."""
        here = self.context.stacks.seats_in(self)
        seats = [seat for seat in here if seat in self.people] or here
        if not self.context.has.one_table:
            return seats
        with_news = [seat for seat in seats if self._reels[seat].moment]
        return sorted(with_news, key=lambda seat: self._reels[seat].has_lost)[:1]
