"""Entering a name: typed, or picked a letter at a time with the buttons."""

from collections.abc import Callable
from string import ascii_uppercase

from firmware.app.context import Context
from firmware.app.effects import Choice
from firmware.app.menu import BACK, UP_AND_DOWN
from firmware.app.name_forms import spell
from firmware.app.scene import Back, Effects, Scene
from firmware.app.screens import CARD_2, CARD_5, LEFT, RIGHT, Action, EntryScreen
from firmware.app.settings import LANGUAGE
from firmware.words import Text, _, ngettext
from game.contest import names
from game.contest.names import LONGEST_NAME, MOST_PEOPLE, BadName, Flaw
from game.contest.seats import Id, Seat

COLUMNS, ROWS = 13, 3
MORE = "…"  # the key for the next set of letters
LENGTH = ngettext("Up to {n} character", "Up to {n} characters", LONGEST_NAME)

_LATIN_EXTRAS = {"es": "ÑÁÉÍÓÚÜ-", "fr": "ÉÈÊËÏÎÇ-", "de": "ÄÖÜß-"}
_SIGNS = "0123456789-'.ÁÀÂÄÇÉÈÊËÍÎÏÑÓÔÖÚÙÛÜß"
_UKRAINIAN = "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ'"
_RUSSIAN = "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ-"
_FLAWS = {
    Flaw.BLANK: _("A name needs a letter or a sign."),
    Flaw.TOO_LONG: ngettext(
        "Too long. A name has up to {n} character.",
        "Too long. A name has up to {n} characters.",
        LONGEST_NAME,
    ),
    Flaw.UNPRINTABLE: _("A name cannot have hidden characters."),
    Flaw.RESERVED: _("The game uses that name. Choose another."),
}
_PICKING = (
    Action("done", _("Done"), CARD_2),
    *UP_AND_DOWN,
    Action("pick", _("Pick"), CARD_5),
    Action("left", buttons=LEFT),
    Action("right", buttons=RIGHT),
    Action("back"),
)
_TYPING = Action("type", at_once=True), Action("delete", at_once=True)


class NameEntry(Scene):
    """A name that nobody else has. A refusal leaves the text there, to be mended."""

    def __init__(
        self, context: Context, then: Callable[[str], Effects], person: Id | None = None
    ) -> None:
        """With a `person`, it starts from the name that they have."""
        self._context = context
        self._then = then
        self._person = person
        self._text = context.standings.name(person) or ""
        self._sets = _letter_sets(context.settings[LANGUAGE])
        self._cell = 0
        self._refusal: Text = ""

    def doing(self, name: Text) -> Text:
        return _("{name} is entering a name", name=name)

    def screen(self, seat: int) -> EntryScreen:
        text, keys = self._text, self._sets[0]
        rows = tuple(keys[row * COLUMNS :][:COLUMNS] for row in range(ROWS))
        first = BACK._replace(name="delete", label=_("Del")) if text else BACK
        actions = *_TYPING, first, *_PICKING
        legible = text if self._context.has.touch else spell(text)
        return EntryScreen(
            _("Name"), text, LONGEST_NAME, rows, self._cell, actions, self._refusal, legible
        )

    def act(self, choice: Choice) -> Effects | None:
        was_refused, self._refusal = self._refusal, ""
        keys = self._sets[0]
        done = len(keys)
        if choice.action == "pick" and choice.value.isdecimal():  # a click on a key
            self._cell = min(int(choice.value[:3]), done)
        try:
            match choice.action:
                case "pick" if was_refused:  # the words hid the letters
                    pass
                case "left" | "right" as way:
                    step = 1 if way == "right" else -1
                    self._cell = (min(self._cell, done) + step) % (done + 1)
                case "up" | "down" as way:
                    self._cell += COLUMNS if way == "down" else -COLUMNS
                    self._cell %= COLUMNS * ROWS
                case "pick" if self._cell < done:
                    self._pick(keys[self._cell])
                case "type":
                    self._add(choice.value)
                case "delete":
                    self._text = "".join(names.characters(self._text)[:-1])
                case "back":
                    return (Back(),)
                case "pick":
                    return self._finish(self._text)
                case _:
                    return self._finish(choice.value or self._text)
        except BadName as error:
            self._refusal = _FLAWS[error.flaw]
        return ()

    def _pick(self, key: str) -> None:
        if key == MORE:
            self._sets.append(self._sets.pop(0))
            self._cell = self._sets[0].index(MORE)
            return
        self._add(key)
        if _is_full(self._text):
            self._cell = len(self._sets[0])

    def _add(self, more: str) -> None:
        text = (self._text + more).lstrip(" ")
        names.check_spelling(text)
        self._text = text

    def _finish(self, text: str) -> Effects:
        context, standings = self._context, self._context.standings
        if text in ("", standings.name(self._person)):
            return (Back(),)
        self._text = names.printable(text)
        name = names.parse_name(text)
        owner = standings.find(name)
        if owner and owner != standings.notes.who(self._person or ""):
            self._refusal = _taken(context.title(Seat(owner)), name)
        elif len(standings.names) >= MOST_PEOPLE and not self._person:  # the other seat was quicker
            self._refusal = no_room(context)
        else:
            return Back(), *self._then(name)
        return ()


def no_room(context: Context) -> Text:
    if not context.has.one_table:  # it cannot remove one
        return _("No room for more names. Pick one from the list, or play as Guest.")
    return _("No room for more names. Remove one in Menu, Players.")


def _taken(owner: Text, name: str) -> Text:
    if _is_full(name):
        return _("{name} is taken. Change a letter.", name=owner)
    return _("{name} is taken. Add a letter.", name=owner)


def _is_full(text: str) -> bool:
    return len(names.characters(text)) >= LONGEST_NAME


def _letter_sets(language: str) -> list[str]:
    """The language's own comes first."""
    latin = ascii_uppercase + _LATIN_EXTRAS.get(language, "-'")
    sets = [latin, _SIGNS, _UKRAINIAN, _RUSSIAN]
    if language == "uk":
        sets = [_UKRAINIAN, latin, _SIGNS, _RUSSIAN]
    return [f"{letters} {MORE}" for letters in sets]
