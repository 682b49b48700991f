"""Entering a name: typed, or picked with the buttons at two presses a letter."""

from collections.abc import Callable

from firmware.app.context import Context
from firmware.app.effects import Choice
from firmware.app.guard import DOUBLE_TAP
from firmware.app.name_forms import spell
from firmware.app.reserved_names import reads_as_nameless
from firmware.app.scene import Back, Effects, Scene
from firmware.app.screens import CARDS, LEFT, RIGHT, Action, Actions, EntryScreen
from firmware.app.settings import LANGUAGE
from firmware.modes.people.letter_keys import LetterKeys
from firmware.words import Text, _, ngettext
from game.contest import names
from game.contest.names import LONGEST_NAME, MOST_PEOPLE, BadName, Flaw
from game.contest.seats import Id, Seat
from game.play.verdicts import NEVER
from hal.events import MenuKey

LENGTH = ngettext("Up to {n} character", "Up to {n} characters", LONGEST_NAME)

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
_KEYS = tuple(
    Action(f"key_{place}", buttons=(button,)) for place, button in enumerate((*CARDS, *RIGHT))
)
_WITHOUT_BUTTONS = (
    Action("type", at_once=True),
    Action("delete", at_once=True),
    Action("left", keys=(MenuKey.LEFT, MenuKey.UP)),
    Action("right", keys=(MenuKey.RIGHT, MenuKey.DOWN)),
    Action("pick", keys=(MenuKey.ENTER,)),
    Action("done"),
    Action("back", keys=(MenuKey.BACK,)),
)
# Translators: the name that was entered is already on the list, and is this person's own.
_THATS_ME = Action("claim", _("That's me"), RIGHT)


class NameEntry(Scene):
    """Asks for a name that nobody else has. A refused name stays on screen, to be corrected."""

    def __init__(
        self,
        context: Context,
        then: Callable[[str], Effects],
        person: Id | None = None,
        if_known: Callable[[Id], Effects] | None = None,
    ) -> None:
        """With a `person`, it starts from the name that they have.

        With `if_known`, whoever enters a name that is on the list can say that it is theirs.
        """
        self._context = context
        self._then = then
        self._person = person
        self._if_known = if_known
        has_a_name = context.standings.notes.given_name(person)
        self._text = (context.standings.name(person) or "") if has_a_name else ""
        self._letters = LetterKeys(context.settings[LANGUAGE])
        self._cell: int | None = None
        self._refusal: Text = ""
        self._namesake: Id | None = None  # who has the name that was just refused
        self._refused_at = -NEVER

    @property
    def deaf_until(self) -> float:
        """Ignore a double tap on Done, which has just become "That's me"."""
        return self._refused_at + DOUBLE_TAP if self._namesake else -NEVER

    def doing(self, name: Text) -> Text:
        return _("{name} is entering a name", name=name)

    def screen(self, seat: int) -> EntryScreen:
        text, faces = self._text, tuple(key.face for key in self._letters.keys)
        actions = *_KEYS[: len(faces)], *_WITHOUT_BUTTONS, *self._sides()
        legible = text if self._context.has.touch else spell(text)
        return EntryScreen(
            _("Name"), text, LONGEST_NAME, faces, self._cell, actions, self._refusal, legible
        )

    def _sides(self) -> Actions:
        """Return the actions of LEFT and RIGHT."""
        if self._letters.is_open:
            return (Action("close", _("Back"), LEFT),)
        left = Action("delete", _("Del"), LEFT) if self._text else Action("back", _("Back"), LEFT)
        return left, _THATS_ME if self._namesake else Action("done", _("Done"), RIGHT)

    def act(self, choice: Choice) -> Effects | None:
        if choice.action == "pick" and self._cell is not None:
            choice = choice._replace(action=self._marked_action())
        if choice.action == "claim":
            return self._claim() if choice.at >= self.deaf_until else None
        if choice.action in ("left", "right", "pick"):
            self._mark(-1 if choice.action == "left" else 1)
            return ()
        self._refusal, self._namesake = "", None
        try:
            return self._edit(choice)
        except BadName as error:
            self._refusal = _FLAWS[error.flaw]
            return ()

    def _mark(self, step: int) -> None:
        """Move the arrow keys' mark to the next or the previous key.

        The first arrow marks the key at its own end. Done comes after the last key.
        """
        if self._cell is None:
            self._cell = -1 if step > 0 else 0
        self._cell = (self._cell + step) % (len(self._letters.keys) + 1)

    def _marked_action(self) -> str:
        if self._cell is not None and self._cell < len(self._letters.keys):
            return _KEYS[self._cell].name
        return self._sides()[-1].name

    def _edit(self, choice: Choice) -> Effects:
        if self._cell is not None:
            self._cell = 0
        if choice.action.startswith("key_"):
            if letter := self._letters.press(int(choice.action.removeprefix("key_"))):
                self._add(letter)
            return ()
        self._letters.close()
        match choice.action:
            case "type":
                self._add(choice.value)
            case "delete":
                self._text = "".join(names.characters(self._text)[:-1])
            case "back":
                return (Back(),)
            case "done":
                return self._finish(choice.value or self._text, choice.at)
        return ()

    def _add(self, more: str) -> None:
        text = (self._text + more).lstrip(" ")
        names.check_spelling(text)
        self._text = text

    def _finish(self, text: str, now: float) -> Effects:
        context, standings = self._context, self._context.standings
        if text in ("", standings.name(self._person)):
            return (Back(),)
        self._text = names.printable(text)
        name = names.parse_name(text)
        owner = standings.find(name)
        if owner and owner != standings.notes.who(self._person or ""):
            self._refusal = _taken(context.title(Seat(owner)), name)
            if self._if_known:
                self._namesake, self._refused_at = owner, now
        elif reads_as_nameless(name):
            self._refusal = _FLAWS[Flaw.RESERVED]
        elif len(standings.names) >= MOST_PEOPLE and not self._person:  # the other seat was quicker
            self._refusal = no_room(context)
        else:
            return Back(), *self._then(name)
        return ()

    def _claim(self) -> Effects:
        person, self._namesake, self._refusal = self._namesake, None, ""
        if person and self._if_known and person in self._context.standings.names:
            return Back(), *self._if_known(person)
        return ()  # the other seat has just removed the name, so it is free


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
