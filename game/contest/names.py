"""People's names: what may be one, and when two spellings are the same."""

import re
import string
import unicodedata
from enum import Enum, auto

LONGEST_NAME = 12  # characters, as a reader counts them
MOST_PEOPLE = 32
_CAPITALS = "ÁÀÂÄÆÇÉÈÊËÍÎÏÑÓÔÖŒÚÙÛÜŸАБВГҐДЕЁЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"
# All that a name's forms for a panel are spelt with.
PANEL_LETTERS = string.ascii_letters + string.digits + _CAPITALS + _CAPITALS.lower() + "ß -'.!?&"

_LONGEST_CHARACTER = 10  # code points, which the longest emoji has
MOST_CODE_POINTS = LONGEST_NAME * _LONGEST_CHARACTER

_MEANS_SOMETHING_ELSE = re.compile("guest|rival|cpu ?[0-9]+")
# Unicode does not count these strokes and ligatures as accents. A phone curls an apostrophe.
_PLAIN = str.maketrans(
    dict(zip("øłđðħŧı\u2018\u2019\u02bc", "olddhti'''", strict=True)) | {"æ": "ae", "œ": "oe"}
)
_LATIN_ACCENTS = re.compile("(?<=[a-z\u00df-\u02af])[\u0300-\u036f]+")
# Unicode puts the letters that Russian lacks, such as Ukrainian's, after all of Russian's.
_CYRILLIC = "абвгґѓдђеёєжзѕиіїйјклљмнњопрстћќуўфхцчџшщъыьэюя"
_IN_ORDER = str.maketrans(_CYRILLIC, "".join(sorted(_CYRILLIC)))
# Joiners, variation selectors and a flag's tags: unseen, but Persian, Hindi and emoji need them.
_SHAPING = re.compile("[\u200c\u200d\u180b-\u180f\ufe00-\ufe0f\U000e0020-\U000e01ef]")
# Letters, marks and signs by category, which print as nothing.
_BLANKS = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0"
# Besides marks: Thai and Lao AM, the rest of a Hangul syllable, narrow voicing, and skin tones.
_EXTENDS = re.compile("[\u0e33\u0eb3\u1161-\u11ff\uff9e\uff9f\U0001f3fb-\U0001f3ff]")
_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]{2}")
_VIRAMA = 9  # the combining class of a sign that joins two consonants


class Flaw(Enum):
    """Why some text is no name."""

    BLANK = auto()
    TOO_LONG = auto()
    UNPRINTABLE = auto()
    RESERVED = auto()


class BadName(ValueError):
    """Its message is for the command line, and its flaw for a screen to put in words."""

    def __init__(self, flaw: Flaw, message: str) -> None:
        super().__init__(message)
        self.flaw = flaw


def parse_name(text: str) -> str:
    """Return the text as typed, less any space around it. Raises BadName."""
    name = text.strip()
    check_spelling(name)
    if not any(unicodedata.category(each)[0] not in "MZ" for each in fold(name)):
        raise BadName(Flaw.BLANK, f"{text!a} has nothing to see, and a name needs a character")
    if is_reserved(name):
        reason = f"{text!r} is not free as a name, and the computer levels are cpu1 to cpu5"
        raise BadName(Flaw.RESERVED, reason)
    return name


def check_spelling(text: str) -> None:
    """Raises BadName unless the text could be the start of a name."""
    limit = f"a name has 1 to {LONGEST_NAME} characters"
    if len(text) > MOST_CODE_POINTS:
        raise BadName(Flaw.TOO_LONG, f"{text[:LONGEST_NAME]!r}... is too long: {limit}")
    if stray := next((each for each in text if not _is_printable(each)), None):
        what = f"U+{ord(stray):04X} {unicodedata.name(stray, '')}".strip()
        reason = f"{text!r} has {what}, a control or invisible character"
        if unicodedata.category(stray) == "Cs":
            reason = f"{text!r} has bytes that are not text in this terminal's encoding"
        raise BadName(Flaw.UNPRINTABLE, reason)
    parts = characters(text)
    if len(parts) > LONGEST_NAME:
        raise BadName(Flaw.TOO_LONG, f"{text!r} has {len(parts)} characters: {limit}")
    if any(len(part) > _LONGEST_CHARACTER for part in parts):
        raise BadName(Flaw.TOO_LONG, f"{text!a} has too many marks on one character")


def is_reserved(name: str) -> bool:
    return bool(_MEANS_SOMETHING_ELSE.fullmatch(fold(name)))


def fold(text: str) -> str:
    """Reduce a name to what its spellings share: no case, no Latin accents, single spaces."""
    if not text.isascii():
        text = unicodedata.normalize("NFKD", _SHAPING.sub("", text)).casefold()
        text = _LATIN_ACCENTS.sub("", unicodedata.normalize("NFKD", text).translate(_PLAIN))
    return " ".join(text.lower().split())


def alphabetical(name: str) -> str:
    """Make a sort key: Latin and Cyrillic go by their alphabets, the rest by code point."""
    return unicodedata.normalize("NFC", fold(name)).translate(_IN_ORDER)


def printable(text: str) -> str:
    """Replace unprintable characters, so that text from any file or page is safe to show."""
    return "".join(each if _is_printable(each) else "\ufffd" for each in text[:MOST_CODE_POINTS])


def characters(text: str) -> list[str]:
    """Split as a reader would: a letter with its marks, a conjunct, an emoji or a flag is one.

    Close to Unicode's grapheme clusters, without tables that a browser would have to download.
    """
    parts: list[str] = []
    for each in text:
        if parts and _continues(parts[-1], each):
            parts[-1] += each
        else:
            parts.append(each)
    return parts


def _continues(part: str, following: str) -> bool:
    kind = unicodedata.category(following)
    return bool(
        kind[0] == "M"
        or _SHAPING.match(following)
        or _EXTENDS.match(following)
        or _FLAG.fullmatch(part + following)
        or (part[-1] == "\u200d" and kind in ("So", "Sm", "Cn"))
        or (kind == "Lo" and unicodedata.combining(part.rstrip("\u200d")[-1:] or " ") == _VIRAMA)
    )


def _is_printable(each: str) -> bool:
    kind = unicodedata.category(each)
    if kind == "Cn":  # emoji and ideographs may be newer than this Python
        return "\U0001f000" <= each < "\U0003fffe"
    is_seen = kind[0] != "C" and kind not in ("Zl", "Zp") and each not in _BLANKS
    return is_seen or bool(_SHAPING.match(each))
