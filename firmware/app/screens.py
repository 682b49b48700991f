"""The kinds of screen: what a seat is shown and can do, with no pixel and in no language.

A screen is frozen, is made of plain values, and holds only what its seat may know. Pairs have that
seat's own first.
"""

from typing import Literal, NamedTuple

from firmware.words import Text
from game.play.view import SeatView
from hal.board import ButtonHealth
from hal.events import Button, MenuKey

LEFT, RIGHT = (Button.LEFT,), (Button.RIGHT,)
CARDS = (Button.ROW1, Button.ROW2, Button.ROW3, Button.ROW4, Button.ROW5)
CARD_1, CARD_2, CARD_3, CARD_4, CARD_5 = ((button,) for button in CARDS)
ANY_BUTTON = tuple(Button)


class Action(NamedTuple):
    """Names something that a seat can do. A button does the first action that lists it."""

    name: str  # empty for a label that does nothing
    label: Text = ""  # empty if it is not advertised
    buttons: tuple[Button, ...] = ()
    keys: tuple[MenuKey, ...] = ()  # other keys stand for a button: see `USUAL_KEYS`
    at_once: bool = False  # it counts even before the seat has had time to see this screen


Actions = tuple[Action, ...]
Pairs = tuple[tuple[Text, Text], ...]


class LogoScreen(NamedTuple):
    """Shows what a box shows as it starts."""

    suits: int  # how many have come in so far
    actions: Actions = ()


class HomeScreen(NamedTuple):
    """Shows a seat's home, from which everything starts. Its first action is the main one."""

    game: str = ""  # which picture to show
    title: Text = ""  # the game or the party that the main action leads to
    players: Text = ""  # who would play whom
    news: Text = ""  # what the other player is doing, or what is unfinished
    terms: Text = ""  # whatever is not as usual in that game
    warning: Text = ""  # of how safe the scores are
    actions: Actions = ()
    course: Text = ""  # the person's stars, and their next challenge


class Seating(NamedTuple):
    """Holds what a table shows beside the cards."""

    names: tuple[Text, Text]
    wins: tuple[int, int] = (0, 0)
    first_to: int = 0
    note: Text = ""
    match_point: bool = False
    numbers: bool = False  # the cards read 1 to 13


class RunClock(NamedTuple):
    """Holds what a table shows in a sprint: the clock, and the lead over a ghost."""

    seconds: float
    lead: float | None = None  # over the ghost
    their_cards: int | None = None  # of the other runner
    steady_for: float = 0  # the seconds without a play after which the lead starts to fall
    ghost_name: Text = ""  # if it is somebody else's


class LessonStep(NamedTuple):
    """Holds what a table shows in a lesson: the words, and the progress."""

    words: Text
    step: int
    steps: int
    done: bool


class TableScreen(NamedTuple):
    """Shows cards in play. A play is a button's press, and not one of its actions."""

    view: SeatView
    seating: Seating
    actions: Actions = ()
    run: RunClock | None = None
    lesson: LessonStep | None = None
    is_still: bool = False  # a replay is paused, so a panel may cover the suits with its buttons
    is_mirrored: bool = False  # its own pile is on the right, as the player beside it sees it


# What a row is for. A panel steps through the values of a "switch", a "step" and a "list" alike.
Does = Literal[
    "",  # it only tells
    "choose",  # it leads somewhere, or does something
    "switch",  # it is on or off
    "step",  # it has a few values
    "list",  # it has many values, which a page opens as a list of options
    "option",  # it is one of several, and is on if it is the chosen one
    "go",  # it goes on from the menu, so a page keeps it in view
]


class Row(NamedTuple):
    """Describes one line of a menu, as it is shown."""

    key: str  # it stays with the row when others come and go
    label: Text
    value: Text = ""
    note: Text = ""
    does: Does = ""
    is_on: bool = False  # of a switch or an option
    picture: str = ""  # a game's name, or a sign's
    heading: Text = ""  # of the group of rows that it begins, for a renderer that has the room


class ListScreen(NamedTuple):
    """Shows a menu's rows. The buttons act on the one at the cursor."""

    title: Text
    rows: tuple[Row, ...]
    cursor: int
    actions: Actions


class Stop(NamedTuple):
    """Describes one challenge on the course's path."""

    key: str
    title: Text
    stars: int
    picture: str  # a game's name, or a sign's
    heading: Text  # of the part of the course that it begins


class CourseScreen(NamedTuple):
    """Shows the course's map, and what the challenge at the cursor asks for."""

    title: Text
    name: Text  # whose stars these are
    total: Text
    stops: tuple[Stop, ...]
    cursor: int
    setting: Text  # the game, the opponent and any unusual rules
    goals: tuple[Text, ...]  # for one star, two and three
    rows: tuple[Row, ...]  # the computer's players, for a renderer that has the room
    actions: Actions


class DialogScreen(NamedTuple):
    """Shows a notice, or with more than one action a question."""

    title: Text
    body: Text
    actions: Actions = ()
    marked: str = ""  # the action that an arrow key has picked


class Bout(NamedTuple):
    """Describes one match of a knock-out."""

    names: tuple[Text, Text]  # empty until it is known, and across from a bye
    winner: int | None = None  # which of the names
    note: Text = ""  # why it was not played
    is_now: bool = False


class Round(NamedTuple):
    """Holds a column of a bracket. The winners of each two bouts meet in the next round."""

    title: Text
    bouts: tuple[Bout, ...]


# How something ended for a seat. A sprint that beat nothing and nobody is "done".
Mood = Literal["win", "loss", "tie", "best", "done"]


class Standing(NamedTuple):
    """Holds what a pause shows of the game that it has stopped."""

    names: tuple[Text, Text]
    wins: tuple[int, int] | None  # a sprint has none
    first_to: int
    rule: Text
    terms: Text  # whatever is not as usual
    has_sound: bool


class PosterScreen(NamedTuple):
    """Shows one thing, said large."""

    headline: Text = ""
    line: Text = ""
    above: Text = ""
    note: Text = ""
    emblem: Literal["", "crown", "pause", "cards"] | Mood = ""
    burst: float | None = None  # the seconds since sparks began to fly
    actions: Actions = ()
    bracket: tuple[Round, ...] = ()  # for a renderer that has the room
    standing: Standing | None = None
    stars: int | None = None  # that a challenge earned. They stand in the emblem's place


class VersusScreen(NamedTuple):
    """Shows who meets whom, and with `wins` the score."""

    title: Text
    note: Text
    names: tuple[Text, Text] | None  # None shows the rule instead
    lines: tuple[Text, ...]
    actions: Actions
    wins: tuple[int, int] | None = None
    first_to: int = 0
    trophy: bool = False
    game: str = ""  # which picture to show
    # A party in full, for a renderer that has the room:
    queue: tuple[Text, ...] = ()  # the next to play first
    bracket: tuple[Round, ...] = ()


class ResultScreen(NamedTuple):
    """Shows a finished hand in figures."""

    headline: Text
    wins: tuple[int, int]
    status: Text  # of its save
    reason: Text
    figures: Pairs
    note: Text
    actions: Actions
    # For a renderer that has the room:
    emblem: Mood = "tie"
    figure: Text = ""  # the one that matters
    stars: int | None = None  # that a challenge earned. They stand in the score's place


class Curve(NamedTuple):
    """Holds the points of a line that shows a figure over time. Better is higher."""

    points: tuple[tuple[float, float], ...]  # how far across and how far up, each from 0 to 1
    top: Text
    bottom: Text
    caption: Text


class ChartScreen(NamedTuple):
    """Shows figures above a graph of times or a curve, or with neither above two lines."""

    title: Text
    note: Text
    figures: Pairs
    times: tuple[int, ...]  # in milliseconds, the oldest first
    actions: Actions
    lines: tuple[Text, Text] = ("", "")
    # After a sprint, when the title is its time:
    emblem: Literal[""] | Mood = ""
    headline: Text = ""  # who won, or what was beaten
    curve: Curve | None = None


class EntryScreen(NamedTuple):
    """Shows text as it is entered. Without a keyboard, it is picked from `letters`."""

    label: Text
    text: str
    longest: int
    letters: tuple[str, ...]  # what each card button offers, and then RIGHT: a group, or one letter
    cell: int | None  # the key that arrow keys have marked. The one after the last is Done
    actions: Actions
    refusal: Text = ""  # why the text was not taken, until it changes
    legible: str = ""  # the text, in letters that a panel has


class DealScreen(NamedTuple):
    """Shows the number of a sprint's deal while it is chosen."""

    name: Text
    deal: int
    best: Text
    news: Text
    actions: Actions
    # For someone who has come by a link, which only a page can do:
    about: Text = ""  # what the game is
    challenge: Text = ""  # whose time there is to beat. It takes the place of the number


class PatternScreen(NamedTuple):
    """Shows the maker's test of a seat's buttons."""

    seat: int
    buttons: tuple[ButtonHealth, ...]
    pins: tuple[int, ...]  # each button's place on the Pi's header
    actions: Actions


# What the wiring check draws on a button: its own sign, that sign lit, a tick or a cross.
Mark = Literal["", "lit", "tick", "cross"]


class CheckScreen(NamedTuple):
    """Shows a question of the wiring check. Its picture asks it, and the words only help."""

    picture: Literal["", "buttons", "turn", "arrow", "builds", "frame", "sound", "fault"] = ""
    title: Text = ""
    body: Text = ""
    marks: tuple[Mark, ...] = ()  # one for each of the seat's buttons
    time_left: float = 0  # as a share of the time to answer
    actions: Actions = ()


Screen = (
    LogoScreen
    | HomeScreen
    | TableScreen
    | ListScreen
    | CourseScreen
    | DialogScreen
    | PosterScreen
    | VersusScreen
    | ResultScreen
    | ChartScreen
    | EntryScreen
    | DealScreen
    | PatternScreen
    | CheckScreen
)
