"""The gettext catalogues: the source's messages, and what each language lacks of them."""

import io
import re
from collections.abc import Iterator
from contextlib import redirect_stderr
from datetime import UTC, datetime
from gettext import GNUTranslations
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from firmware.languages import ENGLISH, LANGUAGES, LOCALE

ROOT = Path(__file__).parents[2]
TEMPLATE = LOCALE / "speedbox.pot"
TRANSLATED = [code for code in LANGUAGES if code != ENGLISH]
# A translator writes this comment above an entry whose right translation is the English.
SAME = "same as English"


def po_file(code: str) -> Path:
    return LOCALE / code / "LC_MESSAGES/speedbox.po"


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def empty(code: str | None = None) -> Catalog:
    """Its dates are fixed, so that a file changes only with its words."""
    made = datetime(2026, 12, 30, tzinfo=UTC)
    return Catalog(
        code,
        header_comment="# The words of Speedbox. See docs/languages.md.",
        project="Speedbox",
        version="1",
        msgid_bugs_address=" ",
        creation_date=made,
        revision_date=made,
        last_translator="model-made",
        language_team="none",
        fuzzy=False,
    )


def extracted() -> Catalog:
    template, keywords = empty(), DEFAULT_KEYWORDS | {"N_": None}
    paths = (path for package in ("firmware", "game") for path in (ROOT / package).rglob("*.py"))
    for name in sorted(path.relative_to(ROOT).as_posix() for path in paths):
        # Babel warns of each f-string among a message's arguments, though it finds the message.
        with redirect_stderr(io.StringIO()):
            found = extract_from_file("python", ROOT / name, keywords, ["Translators:"], None, True)
        for _line, source, notes, context in found:
            template.add(source, locations=[(name, None)], auto_comments=notes, context=context)
    return template


def lacking(catalogue: Catalog) -> Iterator[str]:
    """Name each message that still awaits a translator."""
    for message in filter(lambda each: each.id, catalogue):
        sources, forms = _forms(message.id), _forms(message.string)
        is_english = all(form in sources for form in forms) and _has_words(sources[0])
        about = f"{catalogue.locale}: {sources[0]!r}"
        if not all(forms):
            yield f"{about} has no translation"
        elif message.fuzzy:
            yield f"{about} is marked fuzzy"
        elif is_english and SAME not in message.user_comments:
            yield f"{about} is in English. If that is right, write `# {SAME}` above it"


def broken(catalogue: Catalog) -> Iterator[str]:
    """Name each translation that would be shown wrongly, or raise an error."""
    for message in catalogue:
        is_in_use = message.id and any(_forms(message.string)) and not message.fuzzy
        if is_in_use and (fault := _fault(message, catalogue.num_plurals)):
            yield f"{catalogue.locale}: {_forms(message.id)[0]!r} {fault}"


def is_compiled(catalogue: Catalog) -> bool:
    """Whether the language's .mo file says just what this catalogue does."""
    path = po_file(str(catalogue.locale)).with_suffix(".mo")
    compiled = io.BytesIO()
    write_mo(compiled, catalogue)
    return path.exists() and _entries(path.read_bytes()) == _entries(compiled.getvalue())


def _entries(compiled: bytes) -> dict:
    entries = GNUTranslations(io.BytesIO(compiled))._catalog
    del entries[""]  # the header, which names Babel's version
    return entries


def _fault(message: Message, plural_forms: int) -> str:
    sources, forms = _forms(message.id), _forms(message.string)
    if message.pluralizable and (len(forms) != plural_forms or not all(forms)):
        return f"needs {plural_forms} plural forms"
    try:
        if any(_places(form) not in map(_places, sources) for form in forms):
            return "has other {places} than in English"
    except ValueError:
        return "has a stray brace"
    if any(form.count("\n\n") != sources[0].count("\n\n") for form in forms):
        return "needs its empty line, between a caption's two sides"
    return ""


def _forms(text: str | tuple[str, ...] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, list | tuple) else (text or "",)


def _has_words(source: str) -> bool:
    return any(re.search("[A-Za-z]", words) for words, *_place in Formatter().parse(source))


def _places(text: str) -> set[tuple]:
    return {part[1:] for part in Formatter().parse(text) if part[1] is not None}
