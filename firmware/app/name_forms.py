"""How names are spelt on a panel, which has few glyphs and little room: no two alike."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import chain, count

from firmware.app.reserved_names import look, reads_as_nameless
from firmware.words import Name
from game.contest.names import LONGEST_NAME, PANEL_LETTERS

SHORT = 6


@lru_cache(maxsize=4)
def forms_of(names: tuple[str, ...]) -> Mapping[str, Name]:
    """Map each name to its spellings on a panel, so that no two people's look alike.

    Of two that would, the name that needs no change keeps its spelling, or else the earlier one.
    """
    spelt = {name: " ".join(spell(name).split()) or "?" for name in names}
    owners: dict[str, str] = {}  # whose each look is, in either form

    def claim(name: str, choices: Iterable[str]) -> str:
        free = (each for each in choices if not reads_as_nameless(each))
        return next(each for each in free if owners.setdefault(look(each), name) == name)

    # Every first choice comes before any second, or a numbered form could take a real name.
    for name in sorted(names, key=lambda name: spelt[name] != name):
        if len(spelt[name]) <= LONGEST_NAME and not reads_as_nameless(spelt[name]):
            owners.setdefault(look(spelt[name]), name)
    legible = {name: claim(name, _choices(spelt[name], LONGEST_NAME)) for name in names}
    # "Grand." could be either of Grandma and Grandpa, so neither gets it.
    wanted = Counter(look(_cut(form, SHORT)) for form in legible.values())
    forms = {}
    for name, form in legible.items():
        is_vague = len(form) > SHORT and wanted[look(_cut(form, SHORT))] > 1
        forms[name] = Name(name, form, claim(name, _choices(form, SHORT, is_vague)))
    return forms


@lru_cache(maxsize=4)
def page_forms_of(names: tuple[str, ...]) -> Mapping[str, Name]:
    """Map each name to its spelling on a page, which can print any script.

    The only change is a number after a name that could be taken for "Guest" or the like.
    """
    taken, forms = set(map(look, names)), {}
    for name in names:
        form = name
        if reads_as_nameless(name):
            numbered = (f"{name}-{number}" for number in count(2))
            form = next(each for each in numbered if look(each) not in taken)
            taken.add(look(form))
        forms[name] = Name(form, form, form)
    return forms


def spell(text: str) -> str:
    """Spell text in a panel's letters, transliterating any others."""
    text = unicodedata.normalize("NFC", text)
    if set(text) <= set(PANEL_LETTERS):
        return text
    from anyascii import anyascii  # most boxes never need it

    if any(map(str.isalnum, text)):  # an emoji is spelt out only where it is the whole name
        text = "".join(each for each in text if not _is_picture(each))
    spelt = "".join(each if each in PANEL_LETTERS else anyascii(each) for each in text)
    if any("CYRILLIC" in unicodedata.name(each, "") for each in set(text) - set(PANEL_LETTERS)):
        spelt = anyascii(text)  # Serbian or Kazakh in two alphabets would read as neither
    spaced = spelt.replace("_", " ").replace("::", " ")  # it comes as :its_name:
    kept = " ".join("".join(each for each in spaced if each in PANEL_LETTERS).split())
    has_case = text.lower() != text.upper()
    return kept if has_case else kept[:1].upper() + kept[1:]


def _is_picture(character: str) -> bool:
    return unicodedata.category(character) in ("So", "Sk")


def _choices(form: str, room: int, is_vague: bool = False) -> Iterator[str]:
    """Yield ways to fit a name, the best first: its start, its two ends, and then with a number."""
    start = [] if is_vague else [_cut(form, room)]
    ends = [f"{form[: room - 3].strip()}.{form[-2:].strip()}"] if len(form) > room else []
    numbered = (f"{form[: room - len(str(n)) - 1].strip()}-{n}" for n in count(2))
    return chain(start, ends, numbered)


def _cut(form: str, room: int) -> str:
    if len(form) <= room:
        return form
    if numbered := re.fullmatch("(.*)(-[0-9]{1,3})", form):
        return numbered[1][: room - len(numbered[2])].strip() + numbered[2]
    first, _, rest = form.partition(" ")
    if rest and room // 2 <= len(first) <= room:
        return f"{first} {rest[0]}" if len(first) + 2 <= room else first
    return form[: room - 1].rstrip(" -'.") + "."
