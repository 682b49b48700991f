"""A scene gives a seat its screen, and says what choices and time do.

Each seat has its own stack of scenes, with home at the bottom. Menus, lessons and questions are one
seat's. Only a game is shared: its scenes are `Shared`, and stand in the stack of each seat that has
entered it.

A scene changes only itself, and returns the rest as effects. An effect is for the seat whose press
caused it, or after a timer for each seat that has the scene in front.
"""

from collections.abc import Collection, Hashable, Sequence
from typing import NamedTuple

from firmware.app import sounds
from firmware.app.effects import Choice, Command, Tell
from firmware.app.screens import Action, PosterScreen, Screen
from firmware.storage.saves import Save
from firmware.words import Text, _
from game.play.verdicts import NEVER
from hal.events import Button, ButtonEvent, MenuKey


class Open(NamedTuple):
    """Show a scene on top. A shared one opens for everyone who is in this seat's game."""

    scene: "Scene"
    only: int | None = None  # for this seat, whoever pressed
    by: int | None = None  # the seat that asked for it, if a timer opens it


class Back(NamedTuple):
    """Close the scene in front, for every seat that has it."""


class CloseMenus(NamedTuple):
    """Close the seat's own scenes: back to its game, or to its home if it is in none."""


class Home(NamedTuple):
    """Go home, leaving any game. The other seat stays where it is."""

    only: int | None = None  # this seat goes, whoever pressed


class Enter(NamedTuple):
    """Begin a game, or its next part. Whoever is in this seat's game comes too."""

    scene: "Shared"


class Join(NamedTuple):
    """Enter the game that the other seat is in."""

    seat: int


class Ask(NamedTuple):
    """Put a question to a seat, once it is on a screen where that interrupts nothing."""

    seat: int
    question: "Scene"
    news: Text  # what it is told meanwhile


class Sound(NamedTuple):
    """Play a tune."""

    tune: sounds.Tune
    even_if_muted: bool = False
    seat: int | None = None  # where each seat has a speaker, only this one hears it


class Played(NamedTuple):
    """Says that the next screens answer a play, so the host shows them first and times them."""

    at: float


Move = Open | Back | CloseMenus | Home | Enter | Join
# As an effect, a `Choice` is made on whatever scene is then in front of its seat.
Effect = Move | Ask | Tell | Sound | Played | Choice | Save | Command
Effects = Sequence[Effect]


class Scene:
    """Gives a seat its screen, and handles its choices and timers.

    For an action named "deal", a subclass has a method `on_deal`.
    """

    idle_after = 90.0  # seconds without a press until the demo covers it
    is_race = False  # it is direct, has one step and never idles, and every microsecond counts
    takes_notices = False  # whether a warning may interrupt it

    @property
    def is_stale(self) -> bool:
        """Say whether it is a question that no longer needs an answer."""
        return False

    @property
    def takes_questions(self) -> bool:
        """Say whether the other player's question may interrupt it."""
        return self.takes_notices

    @property
    def deadline(self) -> float:
        """Return when `advance` must next be called, even if nothing is pressed."""
        return NEVER

    @property
    def deaf_until(self) -> float:
        """Return the time before which `act` may ignore a choice as too soon."""
        return -NEVER

    def screen(self, seat: int) -> Screen:
        return PosterScreen()

    def step(self, seat: int) -> Hashable:
        """Return a value that changes whenever the seat's buttons come to mean something else."""
        return None

    def doing(self, name: Text) -> Text:
        """Say what the person on this scene is doing, for someone who is waiting for them."""
        return _("{name} is in a menu", name=name)

    def act(self, choice: Choice) -> Effects | None:
        """Carry out one of the screen's actions. None: it came too soon to count."""
        effects: Effects | None = getattr(self, f"on_{choice.action}")(choice)
        return effects

    def is_direct(self, seat: int) -> bool:
        """Say whether the seat's buttons go straight to `press`, and not to its actions."""
        return self.is_race

    def press(self, event: ButtonEvent) -> Effects:
        """Take a press or a release. A race also gets those stamped before it was covered."""
        return ()

    def advance(self, now: float) -> Effects:
        """Run its timers. It is called while it is in front, before the screens are asked for."""
        return ()

    def stop(self) -> Effects:
        """Save what a restart needs, since the program is ending. It may be covered."""
        return ()

    def on_back(self, choice: Choice) -> Effects:
        return (Back(),)

    def on_home(self, choice: Choice) -> Effects:
        return (Home(),)

    def on_aim_left(self, choice: Choice) -> Effects:
        return self._tap(ButtonEvent(choice.seat, Button.LEFT, True, choice.at))

    def on_aim_right(self, choice: Choice) -> Effects:
        return self._tap(ButtonEvent(choice.seat, Button.RIGHT, True, choice.at))

    def _tap(self, down: ButtonEvent) -> Effects:
        return *self.press(down), *self.press(down._replace(down=False))


class Invitation(NamedTuple):
    """Describes what a seat at home is shown of a game that it could join. One press accepts it."""

    label: Text  # of that press
    game: str
    title: Text
    names: tuple[Text, Text]  # its own first
    terms: Text = ""  # whatever is not as usual
    makes_ready: bool = True  # that press also says that the seat is ready


class Shared(Scene):
    """A shared scene is part of a game. Each person enters and leaves it by their own press."""

    follows_corrections = False  # whether it keeps itself in line with what History says

    @property
    def people(self) -> Collection[int]:
        """Return the seats in which a person plays, whether or not they are here now."""
        raise NotImplementedError

    @property
    def holds_the_match(self) -> bool:
        """Say whether this is the one match that is saved as unfinished."""
        return False

    def invitation(self, seat: int) -> Invitation | None:
        """Return what a seat that is not in this game is offered, if it is wanted here."""
        return None


# For a direct scene, where one person has the arrow keys.
AIM = (
    Action("aim_left", keys=(MenuKey.LEFT,), at_once=True),
    Action("aim_right", keys=(MenuKey.RIGHT,), at_once=True),
)
