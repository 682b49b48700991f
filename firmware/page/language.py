"""Which language a page speaks."""

import re

from firmware.languages import LANGUAGES

_WISH = re.compile(r"\s*([a-z]+)[\w-]*\s*(?:;\s*q\s*=\s*(\d(?:\.\d*)?))?\s*")


def browsers_language(accepted: str) -> str:
    """Pick Speedbox's best language for an Accept-Language list ("de-CH,en;q=0.8"), or ""."""
    wishes = filter(None, map(_WISH.fullmatch, accepted.lower().split(",")))
    weighed = [(wish[1], float(wish[2] or 1)) for wish in wishes if wish[1] in LANGUAGES]
    return max([("", 0.0), *weighed], key=lambda each: each[1])[0]
