"""The languages that Speedbox speaks, and their catalogues."""

import gettext
import re
from functools import cache
from pathlib import Path

from firmware.words import language

LOCALE = Path(__file__).parent / "locale"
ENGLISH = "en"
# Each is named in itself. The panels have glyphs for the first five.
PANEL_LANGUAGES = {
    ENGLISH: "English",
    "es": "Español",
    "fr": "Français",
    "de": "Deutsch",
    "uk": "Українська",
}
LANGUAGES = PANEL_LANGUAGES | {"ja": "日本語", "zh": "简体中文"}


@cache
def catalogue(code: str) -> gettext.NullTranslations:
    if code == ENGLISH:
        return gettext.NullTranslations()
    return gettext.translation("speedbox", LOCALE, [code])


def language_named(text: str) -> str | None:
    """Return the code for "de", "de_CH.UTF-8", "DE-at" or "Deutsch"."""
    word = re.split("[-_.@]", text.strip().lower())[0]
    return next((code for code, name in LANGUAGES.items() if word in (code, name.lower())), None)


def listed(languages: dict[str, str]) -> str:
    return ", ".join(f"{code} ({name})" for code, name in languages.items())


class speaking:
    """Inside it, `str` gives a message in that language. A generator would slow every press."""

    def __init__(self, code: str) -> None:
        self._catalogue = catalogue(code)

    def __enter__(self) -> None:
        self._token = language.set(self._catalogue)

    def __exit__(self, *error: object) -> None:
        language.reset(self._token)
