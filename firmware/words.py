"""What players read, as messages. A message is in no language until a renderer prints it.

Write whole sentences, with named places: `_("{name} wins", name=name)`. `str` translates one, and
any among its arguments, into the language that the renderer has set: English by default.
"""

from contextvars import ContextVar
from gettext import NullTranslations
from typing import NamedTuple

language = ContextVar("language", default=NullTranslations())  # noqa: B039 - nothing changes it
name_form = ContextVar("name_form", default=0)  # which field of a `Name` is printed


class Message(NamedTuple):
    """A sentence in its English source, and what fills its places."""

    source: str
    arguments: tuple[tuple[str, object], ...] = ()
    plural: str = ""  # chosen by the argument `n`
    context: str = ""  # tells apart two meanings of one English word

    def __str__(self) -> str:
        catalogue, arguments = language.get(), dict(self.arguments)
        if self.plural:
            form = catalogue.ngettext(self.source, self.plural, int(str(arguments["n"])))
        elif self.context:
            form = catalogue.pgettext(self.context, self.source)
        else:
            form = catalogue.gettext(self.source)
        return form.format_map(arguments)


class Name(NamedTuple):
    """A person's name. A panel has few glyphs and little room, so it shows another form."""

    typed: str
    legible: str  # in letters that a panel has
    short: str  # likewise, in six at most. No two people share either

    def __str__(self) -> str:
        return self[name_form.get()]


Text = Message | Name | str  # a str is a number or a sign, and is shown as it is


def _(source: str, /, **arguments: object) -> Message:
    return Message(source, tuple(arguments.items()))


def ngettext(source: str, plural: str, n: int, /, **arguments: object) -> Message:
    return Message(source, (("n", n), *arguments.items()), plural)


def pgettext(context: str, source: str) -> Message:
    return Message(source, context=context)


def joined(separator: str, *parts: object) -> Text:
    """Join those parts that are not empty into one text."""
    places = {f"_{place}": part for place, part in enumerate(parts) if part != ""}
    return _(separator.join(f"{{{name}}}" for name in places), **places) if places else ""
