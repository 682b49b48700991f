"""The list of a review's moments, which also leads to the replay."""

from collections.abc import Sequence
from functools import partial

from firmware.app.context import Context
from firmware.app.effects import Choice
from firmware.app.menu import Item, Menu
from firmware.app.phrases import clock, in_a_row
from firmware.app.scene import Effects, Open
from firmware.modes.replay.watch import WATCH, open_replay
from firmware.modes.review.second_try import SecondTry, reviewing
from firmware.words import Text, _
from game.records.record import TimedMove
from game.review.lapses import Lapse, review
from game.tables.table import Table

# Translators: a look back at the moments of a hand that could have gone better.
REVIEW = _("Review")
REVIEW_NOTE = _("See what cost you most")


def open_review(
    context: Context, opening: Table, entries: Sequence[TimedMove], player: int
) -> Effects:
    """Open the list of a hand's costliest moments, for the seat `player` at that table."""
    lapses = review(opening, entries, player)

    def try_again(place: int, choice: Choice) -> Effects:
        return [Open(SecondTry(context, lapses, place, choice.seat))]

    watch = Item(
        WATCH, _("See it all again"), choose=partial(open_replay, context, opening, entries)
    )
    shortcut = None if context.has.touch else watch
    items = [
        _item(lapse)._replace(
            choose=partial(try_again, place), key=f"moment {place + 1}", shortcut=shortcut
        )
        for place, lapse in enumerate(lapses)
    ]
    items = items or [Item(_("Well played!"), _("No slow plays or lost runs"))]
    return [Open(_Overview(REVIEW, lambda seat: [*items, watch]))]


class _Overview(Menu):
    """Shows the moments, the costliest first."""

    def doing(self, name: Text) -> Text:
        return reviewing(name)


def _item(lapse: Lapse) -> Item:
    if lapse.kind == "run":
        note = _("You played {count}. Try again", count=lapse.played)
        # Translators: a run is several cards played in a row.
        return Item(_("Longer run"), note, in_a_row(len(lapse.plays)))
    if lapse.kind == "missed":
        # Translators: a card could have been played, and was not.
        return Item(_("Lost chance"), _("They got in first. Try again"), clock(lapse.seconds))
    # Translators: a card that took a long time to find.
    return Item(_("Slow play"), _("Can you see it sooner?"), clock(lapse.seconds))
