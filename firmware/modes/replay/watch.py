"""A recorded hand, played back: on the box, and for GIFs."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from firmware.app import sounds
from firmware.app.context import Context
from firmware.app.dialogs import Notice
from firmware.app.scene import Back, Effects, Open, Scene, Sound
from firmware.app.screens import ANY_BUTTON, Action, Seating, TableScreen
from firmware.words import Text, _
from game.play.verdicts import NEVER, Call, Verdict
from game.play.view import SeatView, view_table
from game.records.reader import RecordError, parse_record
from game.records.record import Entry
from game.sprint.deals import RUNNER, SprintTable
from game.tables.moves import SEATS, Play
from game.tables.table import Table

LONGEST_WAIT = 1.5
LAST_WAIT = 2.0


class Shot(NamedTuple):
    """The table between two moves. Its views' clock starts at the move."""

    views: list[SeatView]
    seconds: float


def shots(table: Table, entries: Iterable[Entry]) -> Iterator[Shot]:
    """The hand at its own pace, with long waits cut short."""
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


def replay_seating(context: Context, seat: int) -> Seating:
    # Translators: a finished hand shown again, as on television. It is not "resume".
    note = _("Replay") if context.has.touch else _("Replay\n▼ Stop")
    return Seating(context.you_and_opponent, note=note, numbers=context.reads_numbers(seat))


def watch_record(text: str | None, now: float, if_none: Text, seating: Seating) -> Effects:
    if text is None:
        return [Open(Notice(_("Watch"), if_none))]
    try:
        record = parse_record(text)
    except RecordError as error:
        return [Open(Notice(_("Watch"), _("The record cannot be read: {error}", error=str(error))))]
    return [Open(Watch(record.opening(), record.entries, now, seating))]


class Watch(Scene):
    """Plays a hand back, until it ends or a button is pressed."""

    idle_after = NEVER

    def __init__(
        self,
        table: Table,
        entries: Iterable[Entry],
        now: float,
        seating: Seating,
    ) -> None:
        self._seating = seating
        self._shots = shots(table, entries)
        self._shot = next(self._shots)
        self._now = self._since = now

    @property
    def deadline(self) -> float:
        return self._since + self._shot.seconds

    def doing(self, name: Text) -> Text:
        return _("{name} is watching the replay", name=name)

    def screen(self, seat: int) -> TableScreen:
        view = self._shot.views[seat]._replace(now=self._now - self._since)
        return TableScreen(view, self._seating, (Action("back", _("Stop"), ANY_BUTTON),))

    def advance(self, now: float) -> Effects:
        self._now, plays = now, []
        while now >= self.deadline:
            if (shot := next(self._shots, None)) is None:
                return (Back(),)
            self._since, self._shot = self.deadline, shot
            if play := shot.views[0].verdict:
                plays.append(Sound(sounds.for_verdict(play)))
        return plays
