"""A recorded hand, played back: on the box, and for GIFs."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from firmware.app import sounds
from firmware.app.context import Context
from firmware.app.effects import Choice
from firmware.app.scene import Back, Effects, Open, Scene, Sound
from firmware.app.screens import (
    CARD_1,
    CARD_2,
    CARD_3,
    CARD_4,
    CARD_5,
    CARDS,
    LEFT,
    RIGHT,
    Action,
    Actions,
    Seating,
    TableScreen,
)
from firmware.words import Text, _
from game.play.verdicts import NEVER, Call, Verdict
from game.play.view import SeatView, view_table
from game.records.record import TimedMove
from game.sprint.deals import RUNNER, SprintTable
from game.tables.moves import SEATS, Play
from game.tables.table import Table
from hal.events import MenuKey

# Translators: a verb: see a finished hand again.
WATCH = _("Watch")
LONGEST_WAIT = 1.5
LAST_WAIT = 2.0


class Shot(NamedTuple):
    """Holds the table between two moves. Its views' clock starts at the move."""

    views: list[SeatView]
    seconds: float


def shots(table: Table, entries: Iterable[TimedMove]) -> Iterator[Shot]:
    """Yield the table after each move, at the hand's own pace but with long waits cut short."""
    seats = (RUNNER, RUNNER) if isinstance(table, SprintTable) else SEATS

    def shot(seconds: float) -> Shot:
        return Shot(
            [SeatView(view_table(table, s), aim=None, verdict=play) for s in seats], seconds
        )

    play, since = None, 0.0
    for at, move in entries:
        yield shot(min(at - since, LONGEST_WAIT))
        table.apply(move)
        play, since = None, at
        if isinstance(move, Play):
            play = Verdict(Call.PLAYED, move.seat, 0, move.slot, move.pile)
    yield shot(LAST_WAIT)


def open_replay(
    context: Context,
    opening: Table,
    entries: Iterable[TimedMove],
    choice: Choice,
    across: bool = False,
) -> Effects:
    """`across` says that whoever is watching played it from the other seat."""
    taken = shots(opening.copy(), entries)
    if across:
        taken = (shot._replace(views=shot.views[::-1]) for shot in taken)
    return [Open(Watch(context, taken, choice))]


class Watch(Scene):
    """Plays a hand back, and closes at its end. A step in either direction pauses it."""

    def __init__(self, context: Context, shots: Iterable[Shot], opened: Choice) -> None:
        self._by_touch = context.has.touch
        names, numbers = context.you_and_opponent, context.reads_numbers(opened.seat)
        self._seating = Seating(names, numbers=numbers)
        self._shots = list(shots)
        self._place = 0
        self._now = self._since = opened.at
        self._set_paused(False)

    def _set_paused(self, is_paused: bool) -> None:
        self._is_paused = is_paused
        self.idle_after = Scene.idle_after if is_paused else NEVER

    @property
    def deadline(self) -> float:
        return NEVER if self._is_paused else self._since + self._shots[self._place].seconds

    def doing(self, name: Text) -> Text:
        return _("{name} is watching the replay", name=name)

    def screen(self, seat: int) -> TableScreen:
        view = self._shots[self._place].views[seat]._replace(now=self._now - self._since)
        seating = self._seating._replace(note=self._note())
        return TableScreen(view, seating, self._actions(), is_still=self._is_paused)

    def _note(self) -> Text:
        if self._is_paused:
            return f"{self._place}/{len(self._shots) - 1}"
        # Translators: a finished hand shown again, as on television. It is not "resume".
        return _("Replay") if self._by_touch else _("Replay\n▼ Pause")

    def _actions(self) -> Actions:
        """Return the replay's controls.

        A panel has room for labels only in a pause, so until then any card button pauses.
        """
        # Translators: show the move before, or the move after, in a replay.
        labels = (_("Step back"), _("Step on")) if self._by_touch else ("◀", "▶")
        stop = Action("back", _("Stop"), CARD_1, (MenuKey.ESCAPE,))
        earlier = Action("step_back", labels[0], CARD_2, (MenuKey.LEFT,))
        later = Action("step_on", labels[1], CARD_4, (MenuKey.RIGHT,))
        arrows = Action("back", buttons=LEFT), Action("step_on", buttons=RIGHT)
        if self._is_paused:
            play = Action("play_on", _("Go on"), CARD_3, (MenuKey.ENTER,))
            return earlier, play, later, stop, Action("play_on", buttons=CARD_5), *arrows
        hold = Action("hold", _("Pause"), CARDS, (MenuKey.ENTER,))
        return earlier._replace(buttons=()), hold, later._replace(buttons=()), stop, *arrows

    def advance(self, now: float) -> Effects:
        self._now, plays = now, []
        while now >= self.deadline:
            if self._place + 1 == len(self._shots):
                return (Back(),)
            self._since, self._place = self.deadline, self._place + 1
            if play := self._shots[self._place].views[0].verdict:
                plays.append(Sound(sounds.for_verdict(play)))
        return plays

    def on_hold(self, choice: Choice) -> Effects:
        self._set_paused(True)
        return ()

    def on_play_on(self, choice: Choice) -> Effects:
        self._set_paused(False)
        self._since = choice.at
        return ()

    def on_step_back(self, choice: Choice) -> Effects:
        return self._step_to(max(self._place - 1, 0), choice)

    def on_step_on(self, choice: Choice) -> Effects:
        return self._step_to(min(self._place + 1, len(self._shots) - 1), choice)

    def _step_to(self, place: int, choice: Choice) -> Effects:
        self._place, self._since = place, choice.at
        return self.on_hold(choice)
