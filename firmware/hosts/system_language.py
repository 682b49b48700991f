"""The language that the desktop's user reads."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from firmware.languages import ENGLISH, PANEL_LANGUAGES, language_named

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # in gettext's order
_MAC_PREFERENCES = "Library/Preferences/.GlobalPreferences.plist"


def system_language() -> str:
    """Return the first of their languages that a panel can show, or else English."""
    codes = map(language_named, _preferred())
    return next((code for code in codes if code in PANEL_LANGUAGES), ENGLISH)


def _preferred() -> list[str]:
    if listed := next(filter(None, map(os.environ.get, _VARIABLES)), None):
        return listed.split(":")
    if sys.platform == "win32":
        import ctypes
        from locale import windows_locale

        return [windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        import plistlib

        with suppress(OSError, ValueError):
            preferences = plistlib.loads((Path.home() / _MAC_PREFERENCES).read_bytes())
            return list(preferences.get("AppleLanguages", ()))
    return []
