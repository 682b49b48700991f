"""Starts the program under Pyodide, from the archive that the build made."""

import gc
import importlib
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from firmware import languages
from firmware.hosts.site.host import Site
from firmware.storage.backups.backup_file import LARGEST

HOME = Path("/speedbox")
# A result needs these, and would otherwise wait for them with the last card unpainted.
_NEEDED_LATER = "cattrs", "openskill.models"

__all__ = ["LARGEST", "boot", "settle"]


def boot(archive: str, stored: Any, language: str, now: float) -> Site:
    """Start the site. `stored` is the script's map of stored pieces, or None with no storage."""
    with ZipFile(archive) as files:  # gettext reads only real files
        files.extractall(HOME, [name for name in files.namelist() if name.endswith(".mo")])
    languages.LOCALE = HOME / "firmware/locale"
    pieces = None if stored is None else {key: stored[key].to_bytes() for key in stored}
    return Site(HOME, pieces, language, now)


def settle() -> None:
    """Do the work that was put off until home was on screen."""
    for name in _NEEDED_LATER:
        importlib.import_module(name)
    gc.freeze()  # so that a collection in play need not walk through every module
