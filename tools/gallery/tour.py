"""Every screen that can be found: those on the journeys, and then those in each menu."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple
from unittest.mock import patch

from firmware.app.app import App
from firmware.app.effects import Choice, Output
from firmware.app.screens import EntryScreen, ListScreen, PosterScreen, Screen, TableScreen
from firmware.words import Message, Name, Text
from game.contest.names import MOST_PEOPLE
from game.contest.ratings import Rating
from game.ledger.people import Person
from game.ledger.scores import Bests
from game.tables.moves import SEATS
from rig.box import I2C, LEFT, Rig
from rig.sprinting import practised
from tools.gallery.journeys import JOURNEYS

# No letter is wider in any font.
WIDEST_NAME = Name("Щ" * 12, "Щ" * 12, "Щ" * 6)
_PATIENCE = 40  # choices in a row that have all been made before
_MOST_OPTIONS = 12
_STEPPED = "switch", "step", "list"
_REFUSED = "Guest", "MUM", "W00WWW", "W" * 13  # as names


class NewsLine(NamedTuple):
    """News of the other player, which can come on any screen."""

    words: Text


class Step(NamedTuple):
    """One call of `App.step`."""

    app: App
    output: Output
    now: float


class Walk(NamedTuple):
    """What one journey gave: its pictures, and each step on the way."""

    pictures: list
    steps: list[Step]


class Tour:
    """Walks each journey when it is first asked for, and never again."""

    def __init__(self, state: Path) -> None:
        self._state = state
        self._walks: dict[Callable, Walk] = {}

    def walk(self, journey: Callable) -> Walk:
        if journey not in self._walks:
            with _noting_steps() as steps:
                self._walks[journey] = Walk(list(journey(Path(mkdtemp(dir=self._state)))), steps)
        return self._walks[journey]

    @cached_property
    def panel_screens(self) -> list[Screen | NewsLine]:
        """All that a panel can show, each with the names that it had and with the widest."""
        journeys = _veterans, _loose_wire, *JOURNEYS
        steps = [step for journey in journeys for step in self.walk(journey).steps]
        # Pages have words of their own, and room for them.
        steps = [step for step in steps if not step.app.context.has.touch]
        last_steps = {step.app: step for step in steps}
        tried = Counter()
        with _noting_steps() as in_menus:
            for app, output, now in last_steps.values():
                _explore(app, output, now, tried)
        outputs = (step.output for step in (*steps, *in_menus))
        found = dict.fromkeys(
            screen for each in outputs for screen in (*each.screens, *map(NewsLine, each.news))
        )
        return list(dict.fromkeys(each for screen in found for each in _variants(screen)))


@contextmanager
def _noting_steps() -> Iterator[list[Step]]:
    steps, step = [], App.step

    def step_and_note(app, events, now):
        output = step(app, events, now)
        steps.append(Step(app, output, now))
        return output

    with patch.object(App, "step", step_and_note):
        yield steps


def _veterans(state):
    """A box that is full of names, after years of play."""
    names = [f"W{place:02}WWW" for place in range(MOST_PEOPLE)]
    veteran = Person(
        hands=9999,
        wins=8888,
        rating=Rating(2888, 60),
        bests={"speed": Bests({"": 188.8}, 18, 5)},
        against={names[0]: (888, 888)},
        best_streak=88,
        knock_outs=888,
        sprint=practised(),
    )
    settings = {"name-1": names[0], "name-2": names[1]}
    yield Rig(state, people=dict.fromkeys(names, veteran), settings=settings).to_home()


def _loose_wire(state):
    rig = Rig(state, I2C).to_home()
    rig.bench.unplug(1)
    yield rig.tap(LEFT).wait(1)


def _explore(app, output, now, tried):
    """Always makes the choice that has been made least, until it finds nothing new."""

    def choose(seat, action, value):
        nonlocal output, now
        now += 1
        output = app.step([Choice(seat, action, now, output.tags[seat], value)], now)

    stale = 0
    while stale < _PATIENCE:
        offered = {
            (seat, _heading(output.screens[seat]), action, _source(label)): (seat, action, key)
            for seat in SEATS
            for action, label, key in _choices(output.screens[seat])
        }
        least = min(offered, key=tried.__getitem__, default=None)
        stale = stale + 1 if tried[least] else 0
        tried[least] += 1
        seat, action, key = offered.get(least, (0, "", ""))
        for _option in range(_MOST_OPTIONS if action == "next" and tried[least] == 1 else 1):
            choose(seat, action, key)


def _choices(screen):
    if isinstance(screen, ListScreen):
        for row in screen.rows:
            if row.does:
                yield "next" if row.does in _STEPPED else "choose", row.label, row.key
        yield "back", "", ""
    else:
        if isinstance(screen, EntryScreen):
            yield from (("done", Message(typed), typed) for typed in _REFUSED)
        yield from ((each.name, each.label, "") for each in screen.actions if each.name)


def _heading(screen):
    return type(screen), _source(screen[0])


def _source(words):
    """The same for all names, so that one person stands for the rest."""
    return words.source if isinstance(words, Message) else ""


def _variants(screen):
    if isinstance(screen, PosterScreen):
        screen = screen._replace(burst=None)  # its sparks keep clear of the words by themselves
    for named in {screen: None, _with_widest_names(screen): None}:
        if isinstance(named, ListScreen):
            yield from (named._replace(cursor=cursor) for cursor in range(len(named.rows)))
        else:
            yield named


def _with_widest_names(part):
    if isinstance(part, Name):
        return WIDEST_NAME
    if isinstance(part, TableScreen):  # its view is large, and has no names
        return TableScreen(part.view, *map(_with_widest_names, part[1:]))
    if isinstance(part, tuple):
        return getattr(part, "_make", tuple)(map(_with_widest_names, part))
    return part
