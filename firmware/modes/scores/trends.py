"""Graphs of how a person's rating and reaction time have moved."""

from collections.abc import Callable, Sequence

from firmware.app.dialogs import OK
from firmware.app.phrases import counted, in_seconds
from firmware.app.screens import ChartScreen, Curve
from firmware.words import Text, _
from game.ledger.people import Person
from game.ledger.trend import Sample

# Translators: a number for a player's strength, as in chess.
RATING = _("Rating")
REACTION_TIME = _("Reaction time")


def reaction_time(milliseconds: int) -> Text:
    return in_seconds(f"{milliseconds / 1000:.2f}")


def rating_chart(name: Text, person: Person) -> ChartScreen | None:
    figures = [(each.hands, each.rating) for each in _samples(person)]
    return _chart(RATING, name, figures, str, max, _("Higher is better"))


def reaction_chart(name: Text, person: Person) -> ChartScreen | None:
    figures = [(each.hands, each.reaction) for each in _samples(person) if each.reaction]
    # Translators: higher on the chart. The number itself is then smaller.
    return _chart(REACTION_TIME, name, figures, reaction_time, min, _("Higher is quicker"))


def _samples(person: Person) -> list[Sample]:
    return [*(each for each in person.trend if each.hands < person.hands), person.sample]


def _chart(
    title: Text,
    name: Text,
    figures: Sequence[tuple[int, int]],
    worded: Callable[[int], Text],
    best_of: Callable[[int, int], int],
    caption: Text,
) -> ChartScreen | None:
    """Chart figures against the number of hands played, or return None for fewer than two."""
    if len(figures) < 2:
        return None
    (first_hand, first), (last_hand, last) = figures[0], figures[-1]
    low, high = min(each for _hands, each in figures), max(each for _hands, each in figures)
    best = best_of(low, high)
    worst = low + high - best
    points = tuple(
        (
            (hands - first_hand) / (last_hand - first_hand),
            (figure - worst) / (best - worst) if high > low else 1,
        )
        for hands, figure in figures
    )
    curve = Curve(points, worded(best), worded(worst) if high > low else "", caption)
    change = _("From {first} to {last}", first=worded(first), last=worded(last))
    summary = ((change, counted(last_hand - first_hand + 1, 0)),)
    return ChartScreen(title, name, summary, (), OK, curve=curve)
