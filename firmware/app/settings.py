"""What players choose in the menus. It is saved state, unlike the config.

Each setting is declared here and nowhere else: its key, its type, its options and its words.
The house rules are the exception. They come from game/tables/rules.py.
"""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import Any, Generic, NamedTuple, TypeVar

from firmware.app.phrases import game_title
from firmware.languages import LANGUAGES, PANEL_LANGUAGES
from firmware.storage.saves import SaveSettings
from firmware.words import Message, Text, _
from game.contest.handicap import TOP_GRADE, Handicap
from game.contest.match import MATCH_LENGTHS, Match
from game.contest.seats import Id, Seat, Seats
from game.tables.games import GAMES
from game.tables.rules import HOUSE_RULES, HouseRule, Rules

T = TypeVar("T")
Stored = str | int | bool
OFF, ON = _("off"), _("on")


class Help(Enum):
    """Says how a handicap is set."""

    OFF = auto()
    FIXED = auto()
    AUTO = auto()


class Option(NamedTuple, Generic[T]):
    """Describes one value that a setting can have."""

    value: T
    stored: Stored  # released spellings never change
    note: Text = ""
    title: Text = ""  # on a screen, if not as it is stored

    @property
    def shown(self) -> Text:
        return self.title or str(self.stored)


class Setting(Generic[T]):
    """Declares a choice among fixed options, which is saved under a key."""

    def __init__(self, key: str, label: Text, *options: Option[T], default: int = 0) -> None:
        self.key = key
        self.label = label
        self.options = options
        self._default = options[default]
        self._by_stored: dict[Stored | None, Option[T]] = {each.stored: each for each in options}

    def chosen(self, saved: Mapping[str, Stored]) -> Option[T]:
        """Return the saved option, or the default if what was saved is not on offer."""
        return self._by_stored.get(saved.get(self.key), self._default)

    def set_to(self, value: T) -> SaveSettings:
        (stored,) = (option.stored for option in self.options if option.value == value)
        return SaveSettings({self.key: stored})


class SeatSetting(NamedTuple):
    """Saves who last sat in a seat."""

    key: str

    def set_to(self, person: Id | None) -> SaveSettings:
        return SaveSettings({self.key: person or ""})


def _switch(key: str, label: Text, off: Text, on: Text, usually: bool = False) -> Setting[bool]:
    """Make an on-off setting. `off` and `on` each say what happens when it is set that way."""
    options = Option(False, "off", off, OFF), Option(True, "on", on, ON)
    return Setting(key, label, *options, default=usually)


def _rule_setting(name: str, rule: HouseRule) -> Setting[Any]:
    options = (
        Option(each.value, each.name, Message(each.note), Message(each.title))
        for each in rule.values
    )
    return Setting(name, Message(rule.label), *options)


_OPPONENT_NOTES: dict[str, Text] = {
    "human": "",
    "cpu1": _("Slow, and makes mistakes"),
    "cpu2": _("Easy going"),
    "cpu3": _("A fair game"),
    "cpu4": _("Quick, and plans ahead"),
    "cpu5": _("Very fast. Good luck!"),
    "rival": _("Always about as good as you"),
}

GAME = Setting(
    "game",
    # Translators: which card game: Speed or Spit. It is not a hand or a match.
    _("Game"),
    *(Option(game, game, Message(GAMES[game].help), game_title(game)) for game in GAMES),
)
OPPONENT = Setting(
    "opponent",
    _("Play the computer"),
    *(Option(Seat.parse(player), player, note) for player, note in _OPPONENT_NOTES.items()),
)
# None leaves it to the game.
FIRST_TO = Setting[int | None](
    "first-to",
    _("First to"),
    Option(None, "usual"),
    *(Option[int | None](wins, wins) for wins in MATCH_LENGTHS),
)
RULE_SETTINGS = {name: _rule_setting(name, rule) for name, rule in HOUSE_RULES.items()}
MISS_LOCK = _switch(
    "miss-lock",
    _("Wait after a miss"),
    _("A wrong card costs nothing"),
    _("A wrong card makes you wait"),
    usually=True,
)
HANDICAP = Setting(
    "handicap",
    # Translators: a noun. Hints and a head start for the slower player, and not instructions.
    _("Help"),
    Option(Help.OFF, "off", _("Both play on the same terms"), _("off")),
    Option(Help.FIXED, "fixed", _("The help stays as you set it"), _("fixed")),
    Option(Help.AUTO, "auto", _("Helps the loser after each hand"), _("auto")),
)
GRADES = tuple(  # by seat
    Setting(key, _("Help"), *(Option(grade, grade) for grade in range(TOP_GRADE + 1)))
    for key in ("help-1", "help-2")
)
SEATED = SeatSetting("name-1"), SeatSetting("name-2")
SOUND = _switch("sound", _("Sound"), _("No beeps"), _("Beeps for plays and misses"), usually=True)
BRIGHTNESS = Setting(
    "brightness",
    _("Brightness"),
    *(
        Option(contrast, step, _("Dimmer screens last longer"))
        for step, contrast in enumerate((8, 48, 112, 176, 255), 1)
    ),
    default=3,
)
LANGUAGE = Setting(
    "language",
    _("Language"),
    *(Option(code, code, "", name) for code, name in PANEL_LANGUAGES.items()),
)
# These are each person's own. A language of "" leaves it to the box, or to the browser.
OWN_LANGUAGE, PAGE_LANGUAGE = (
    Setting(
        "language",
        _("Language"),
        *(
            Option(code, code, _("Only for you"), name)
            for code, name in ({"": _("Same as everyone")} | offered).items()
        ),
    )
    for offered in (PANEL_LANGUAGES, LANGUAGES)
)
NUMBERS = _switch(
    # Translators: a switch: cards show 1 to 13 in place of A, J, Q and K.
    "numbers",
    _("Numbers"),
    _("Cards read A, 2 to 10, J, Q, K"),
    _("Cards read 1 to 13"),
)
NO_HURRY = _switch(
    "no-hurry", _("No hurry"), _("After 10 s it plays for you"), _("It never plays for you")
)
# A page's language that a seat has picked, until it is known who is sitting there.
PICKED_LANGUAGE = Setting("picked-language", "", *PAGE_LANGUAGE.options)
# On a device with an owner, the language of anyone else who has chosen none.
DEVICE_LANGUAGE = Setting("device-language", "", *PAGE_LANGUAGE.options)
# Whether a person has been offered each game's lesson.
LESSON_OFFERED = {game: _switch(f"offered-{game}", "", "", "") for game in GAMES}


class Settings:
    """Reads the saved settings as their options' values."""

    def __init__(self, saved: Mapping[str, Stored], owners: Sequence[str] = ("",)) -> None:
        """`owners` are the suffixes of the keys to save under: one for each of a person's ids.

        Each id gets a copy, since Undo restore may make them separate people again.
        """
        self._saved = saved
        self._owners = owners

    def __getitem__(self, setting: Setting[T]) -> T:
        return setting.chosen(self._saved).value

    def chosen(self, setting: Setting[T]) -> Option[T]:
        return setting.chosen(self._saved)

    def set_to(self, setting: Setting[T], value: T) -> SaveSettings:
        stored = setting.set_to(value).changed[setting.key]
        return SaveSettings({setting.key + owner: stored for owner in self._owners})

    def falling_back_on(self, others: Mapping[str, Stored]) -> "Settings":
        return Settings({**others, **self._saved}, self._owners)

    @property
    def grades(self) -> Handicap:
        return Handicap(*(self[grade] for grade in GRADES))

    def person_in(self, seat: int) -> Id:
        return str(self._saved.get(SEATED[seat].key, ""))

    def match(self, seats: Seats) -> Match:
        """Make the match that the settings describe, before any help is given."""
        return Match(
            game=self[GAME],
            seats=seats,
            rules=Rules(*(self[setting] for setting in RULE_SETTINGS.values())),
            first_to=self[FIRST_TO] or GAMES[self[GAME]].default_match,
            miss_lock=self[MISS_LOCK],
        )
