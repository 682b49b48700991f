"""Finding and loading the config, and falling back on the last good one."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from firmware.config.errors import ConfigError
from firmware.storage.files import FileRefusal, read_text, write_durably
from hal.keymap import DEFAULT_KEYS, KeyMap
from hal.wiring import Wiring

SIZE_LIMIT = 64 * 1024
FILE_NAME = "speedbox.toml"
SYSTEM_FOLDERS = (Path("/boot/firmware"), Path("/etc"))
LAST_GOOD_NAME = "last-good.toml"
# The copy is in UTF-8, which takes up to three bytes for one of the original's.
_LAST_GOOD_LIMIT = 3 * SIZE_LIMIT


class Config(NamedTuple):
    """The wiring, keys and language to run with, and the file that they came from, if any."""

    wiring: Wiring = Wiring()
    keys: KeyMap = DEFAULT_KEYS
    path: Path | None = None  # None: no file was found
    language: str | None = None
    written: frozenset[str] = frozenset()  # the keys that the file sets


def load(path: Path | None) -> Config:
    """Return the config at `path`, or else the first one found, or else the defaults."""
    path = path or _search()
    return _parse(_read(path), path) if path else Config()


def load_for_box(path: Path | None, state_dir: Path) -> tuple[Config, str | None]:
    """Load the config, or if it is broken the last good one, with an error for the panels."""
    path = path or _search()
    try:
        text = _read(path) if path else ""
        config = _parse(text, path) if path else Config()
    except ConfigError as error:
        if fallback := last_good_config(state_dir):
            return fallback, error.brief
        raise
    # Never empty, so that a copy that a failing card has emptied is not taken for the defaults.
    _remember(text or "# The default wiring.\n", state_dir / LAST_GOOD_NAME)
    return config, None


def last_good_config(state_dir: Path) -> Config | None:
    path = state_dir / LAST_GOOD_NAME
    with suppress(ConfigError):
        if text := _read(path, _LAST_GOOD_LIMIT):
            return _parse(text, path)
    return None


def _search() -> Path | None:
    # Unlike Path.exists, lexists counts a dangling link, and never raises for a closed folder.
    return next(filter(os.path.lexists, usual_places()), None)


def usual_places() -> Iterator[Path]:
    yield from (folder / FILE_NAME for folder in SYSTEM_FOLDERS)
    from platformdirs import user_config_path

    with suppress(RuntimeError):  # an account with no home folder
        yield user_config_path("speedbox", appauthor=False) / FILE_NAME


def _read(path: Path, limit: int = SIZE_LIMIT) -> str:
    try:
        return read_text(path, limit)
    except FileRefusal as refusal:
        raise ConfigError(path, refusal.cause, refusal.fix, refusal.line) from None


def _parse(text: str, path: Path) -> Config:
    # A box with no config file starts without loading a TOML parser.
    from firmware.config import conflicts, resolve, values
    from firmware.config.document import KEYS, Document

    document = Document(text, path)
    wiring, keys = resolve.resolve_wiring(document), resolve.resolve_keys(document)
    conflicts.check_displays(document, wiring)
    conflicts.check_pins(document, wiring)
    conflicts.check_keys(document, keys)
    language = document.get("language", values.language, None)
    return Config(wiring, keys, path, language, frozenset(key for key in KEYS if key in document))


def _remember(text: str, last_good: Path) -> None:
    with suppress(ConfigError):
        if _read(last_good, _LAST_GOOD_LIMIT) == text:
            return
    with suppress(OSError):
        write_durably(last_good, text)
