"""Proofreads the panels in one language: what does not fit, collides, or cannot be printed."""

import copy
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextvars import copy_context
from functools import reduce
from gettext import GNUTranslations, NullTranslations
from itertools import combinations
from operator import xor
from typing import NamedTuple

from firmware import words
from firmware.app.screens import DialogScreen, Screen
from firmware.panel.boxes import SHORT, Fitted, printer, shortfall
from firmware.panel.fonts import small
from firmware.panel.news import news_band
from firmware.panel.render import lay_out
from firmware.panel.sprite import block, moved
from firmware.words import Message, _
from hal.frame import HEIGHT, WIDTH, Frame
from tools.gallery.messages import Written
from tools.gallery.tour import WIDEST_NAME, NewsLine

Key = tuple[str, str]  # a message's context and its source

PARAGRAPH = "the paragraph of a dialog"
# A message that no screen of the tour shows is tried in the box of one that has the same use in
# the source. Those with no such twin are here, each with a message whose box it shares.
IN_THE_BOX_OF = {
    "Someone": "{one} beat {other}",
    "The owner": "{one} beat {other}",
    "You set a record!": "New champion",
    "They set a record": "New champion",
    "Correction": "Start a new match?",
    "So close!": "No cards left!",
    "You won the closest race": "No cards left!",
    "{n} card played": "{n} in a row",
    "Good game!": "{n} in a row",
    "Not undone": "Start a new match?",
    "Left": "Card {numbers}",
    "Right": "Card {numbers}",
    "Cannot save, but play goes on": "Help stays the same",
    "Play all your cards first": "See it again",
    "Moment {step} of {steps}": PARAGRAPH,  # only a page shows it
    "Give {what} to {name}?": PARAGRAPH,
    "The moves of this hand are no longer kept.": PARAGRAPH,
    "{result}. Stop counting it?": PARAGRAPH,
    "{result}. Count it again?": PARAGRAPH,
    "{result}. Put the names back?": PARAGRAPH,
    "{result}. Was {one} really {other}?": PARAGRAPH,
}
# Those of these files are a dialog's paragraph.
PARAGRAPHS_IN = ("firmware/storage/", "firmware/hosts/")
_NAME_PLACES = {"name", "one", "other"}
_COUNTS = (0, 1, 2, 5)  # between them they take every plural form
_PLACE = re.compile(r"\{(\w+)[^}]*\}")
_ALL_BUT_TOP, _ALL_BUT_FOOT = block(0, 1, WIDTH, HEIGHT - 1), block(0, 0, WIDTH, HEIGHT - 1)


class Drawing(NamedTuple):
    texts: list[Fitted]
    background: Frame  # all but the texts

    @property
    def frame(self) -> Frame:
        return reduce(xor, (each.ink for each in self.texts), self.background)


class Fault(NamedTuple):
    """Something wrong with how a screen's words are drawn."""

    sources: tuple[str, ...]  # the English of the messages that it concerns
    kind: str
    pixels: int
    line: str  # what the translator is told


class Swapping(NullTranslations):
    """A catalogue in which some messages have other words."""

    def __init__(self, catalogue: NullTranslations, swaps: dict[Key, str]) -> None:
        self._catalogue, self._swaps = catalogue, swaps

    def gettext(self, message):
        return self._swaps.get(("", message)) or self._catalogue.gettext(message)

    def ngettext(self, singular, plural, n):
        return self._swaps.get(("", singular)) or self._catalogue.ngettext(singular, plural, n)

    def pgettext(self, context, message):
        return self._swaps.get((context, message)) or self._catalogue.pgettext(context, message)


class Proofs:
    """The screens that differ in their words, and which of them show each message."""

    def __init__(self, screens: list[Screen], messages: list[Written]) -> None:
        self.messages = list({each.key: each for each in messages}.values())
        self._used_for: dict[tuple, list[Written]] = defaultdict(list)
        self._times_written = Counter(each.key for each in messages)
        for message in messages:
            for use in message.uses:
                self._used_for[use].append(message)
        self.showing: dict[Key, list[Screen]] = defaultdict(list)
        self._fillers: dict[Key, list[tuple[str, object]]] = defaultdict(list)
        distinct = {}
        for screen in (*screens, DialogScreen("", _(PARAGRAPH))):
            texts = drawing(screen, NullTranslations()).texts
            shape = tuple((re.sub(r"\d", "8", each.printed), each.box) for each in texts)
            if distinct.setdefault(shape, screen) is screen:
                for message in dict.fromkeys(m for each in texts for m in _messages(each.words)):
                    self.showing[message.context, message.source].append(screen)
                    self._fillers[message.context, message.source] += message.arguments
        self.screens = list(distinct.values())[:-1]

    def untried(self) -> list[str]:
        """Name the messages whose fit is unknown: no journey draws them, or one like them."""
        lost = (each for each in self.messages if not self._host(each))
        return [f"{each.file}:{each.line}: {each.source!r} is never drawn" for each in lost]

    def faults(self, catalogue: NullTranslations) -> list[str]:
        """Name each fault in one line. Of a message that is too wide, name only the worst.

        A message that awaits its translation is judged in English alone.
        """
        found = [fault for screen in self.screens for fault in _faults(screen, catalogue)]
        for message in self.messages:
            found += self._stand_in_faults(message, catalogue)
        awaited = self._untranslated(catalogue)
        worst = {
            (fault.sources, fault.kind): fault.line
            for fault in sorted(found)
            if awaited.isdisjoint(fault.sources)
        }
        return list(worst.values())

    def _untranslated(self, catalogue: NullTranslations) -> set[str]:
        if not isinstance(catalogue, GNUTranslations):  # English
            return set()
        marked = copy.copy(catalogue)
        marked.add_fallback(_Missing())
        return {each.source for each in self.messages if not all(_forms(each, marked))}

    def _stand_in_faults(self, message: Written, catalogue: NullTranslations) -> Iterator[Fault]:
        """Try each plural form in its own box, and an undrawn message in its twin's."""
        host = self._host(message)
        if not host or (host == message.key and not message.plural):
            return
        screens = self.showing[host]
        if host != message.key:
            screens = list({type(each): each for each in reversed(screens)}.values())
        for form in _forms(message, catalogue):
            filled = form if host == message.key else self._filled(form, message, catalogue)
            swapped = Swapping(catalogue, {host: filled})
            for screen in screens:
                yield from _faults(screen, swapped, {host[1]: message.source})

    def _host(self, message: Written) -> Key | None:
        if message.key in self.showing:
            return message.key
        if message.file.startswith(PARAGRAPHS_IN):
            return "", PARAGRAPH
        if (named := ("", IN_THE_BOX_OF.get(message.source))) in self.showing:
            return named

        def doubt(twin: Written) -> tuple[bool, bool, int]:
            """One that is written twice may have been drawn for its other use."""
            is_repeated = self._times_written[twin.key] > 1
            return is_repeated, twin.file != message.file, abs(twin.line - message.line)

        for use in message.uses:
            if twins := [each for each in self._used_for[use] if each.key in self.showing]:
                return min(twins, key=doubt).key
        return None

    def _filled(self, form: str, message: Written, catalogue: NullTranslations) -> str:
        """Each place has the widest that it has in other messages of the file, or else in any."""
        near = [each.key for each in self.messages if each.file == message.file]

        def widest(place: re.Match) -> str:
            for keys in () if place[1] in _NAME_PLACES else (near, self._fillers):
                seen = {v for key in keys for k, v in self._fillers.get(key, ()) if k == place[1]}
                if seen:
                    return max(sorted(_short(each, catalogue) for each in seen), key=small.width)
            return WIDEST_NAME.short

        return _PLACE.sub(widest, form)


def drawing(screen: Screen, catalogue: NullTranslations) -> Drawing:
    texts = []

    def lay_out_apart() -> Frame:
        words.language.set(copy.copy(catalogue))  # for a new language, nothing is in a cache
        printer.set(lambda fitted: texts.append(fitted) or 0)
        return news_band(*screen) if isinstance(screen, NewsLine) else lay_out(screen)

    return Drawing(texts, copy_context().run(lay_out_apart))


def _faults(screen: Screen, catalogue: NullTranslations, stands_for=None) -> Iterator[Fault]:
    """Find the faults of one screen.

    `stands_for` maps a message of the screen to another that is being tried in its place. Only
    that one's faults are then given.
    """
    texts, background = drawing(screen, catalogue)
    kind = type(screen).__name__

    def fault(what: str, pixels: int, *involved: Fitted) -> Iterator[Fault]:
        sources = [each.source for text in involved for each in _messages(text.words)]
        if not stands_for or stands_for.keys() & sources:
            named = dict.fromkeys((stands_for or {}).get(each, each) for each in sources)
            named = tuple(named) or (involved[0].printed,)
            about = " + ".join(map(repr, named))
            printed = " and ".join(repr(text.printed) for text in involved)
            line = f"{about} {what.format(pixels)}, as {printed} on a {kind}"
            yield Fault(named, what[:6], pixels, line)

    for text in texts:
        if lacking := text.font.lacks(text.printed.replace("\n", "")):
            glyphs = " ".join(sorted(lacking)).replace("{", "{{").replace("}", "}}")
            yield from fault(f"has no glyph for {glyphs}", 0, text)
        if not text.fits:
            room = f"its box of {text.box.width}x{text.box.height}"
            pixels = shortfall(text)
            what = f"is {{}} px too wide for {room}" if pixels else f"has too many lines for {room}"
            yield from fault(what, pixels or 0, text)
        if text.ink & ~background and _halo(text.ink) & background:
            yield from fault("runs into a picture", 0, text)
    for one, other in combinations(texts, 2):
        if _halo(one.ink) & other.ink:
            yield from fault("overlap", 0, one, other)


def _halo(ink: Frame) -> Frame:
    ink |= (ink & _ALL_BUT_FOOT) << 1 | (ink & _ALL_BUT_TOP) >> 1
    return ink | moved(ink, 1, 0) | moved(ink, -1, 0)


def _messages(part: object) -> Iterator[Message]:
    """Those with words, however deep."""
    if isinstance(part, Message) and re.search("[A-Za-z]", _PLACE.sub("", part.source)):
        yield part
    if isinstance(part, tuple):
        for each in part:
            yield from _messages(each)


def _forms(message: Written, catalogue: NullTranslations) -> list[str]:
    if message.plural:
        forms = (catalogue.ngettext(message.source, message.plural, n) for n in _COUNTS)
        return list(dict.fromkeys(forms))
    if message.context:
        return [catalogue.pgettext(message.context, message.source)]
    return [catalogue.gettext(message.source)]


def _short(filler: object, catalogue: NullTranslations) -> str:
    def spell() -> str:
        words.language.set(catalogue)
        words.name_form.set(SHORT)
        return str(filler).replace("{", "{{").replace("}", "}}")

    return copy_context().run(spell)


class _Missing(NullTranslations):
    """What a catalogue falls back on: nothing."""

    def gettext(self, *message):
        return ""

    ngettext = pgettext = gettext
