"""What holds for every screen that the gallery passes on its way."""

import gc
import json
import math
import re
from enum import Enum
from functools import cache
from gettext import NullTranslations
from typing import get_args

import pytest

from firmware import languages
from firmware.app.screens import CheckScreen, EntryScreen, Screen
from firmware.languages import PANEL_LANGUAGES, catalogue
from firmware.panel.render import draw
from firmware.words import Name
from game.tables.cards import RANK_NAMES
from tools.gallery.journeys import CONFIG_ERROR, JOURNEYS
from tools.gallery.proof import drawing

CROSS = "X"
FILE_NAME = r"\S*\w\.(db|toml)\S*|/\S+"


@pytest.fixture(scope="module")
def visited(tour):
    steps = (step for journey in JOURNEYS for step in tour.walk(journey).steps)
    screens = (screen for step in steps for screen in step.output.screens)
    return list(dict.fromkeys(screens))  # so each is hashable, and frozen all the way down


def test_the_gallery_reaches_every_kind(visited):
    assert set(map(type, visited)) == set(get_args(Screen))


def plain(value):
    """JSON has no tuple with named fields, no enumeration and no "never"."""
    if isinstance(value, tuple):
        parts = list(map(plain, value))
        return dict(zip(value._fields, parts, strict=True)) if hasattr(value, "_fields") else parts
    if isinstance(value, Enum):
        return value.name
    return None if value in (math.inf, -math.inf) else value


def test_every_screen_is_plain_data(visited):
    for data in map(plain, visited):
        assert json.loads(json.dumps(data, allow_nan=False)) == data


class NoLetters(NullTranslations):
    """A language that has a dash for each letter."""

    def gettext(self, message):
        return re.sub(r"\{.*?\}|([A-Za-z])", lambda found: "-" if found[1] else found[0], message)

    def ngettext(self, singular, plural, n):
        return self.gettext(singular if n == 1 else plural)

    def pgettext(self, context, message):
        return self.gettext(message)


@pytest.fixture
def no_letters(monkeypatch):
    monkeypatch.setattr(languages, "catalogue", {"en": catalogue("en"), "--": NoLetters()}.get)
    return "--"


@pytest.fixture
def forget_what_was_drawn():
    caches = [each for each in gc.get_objects() if type(each) is type(cache(int))]
    caches = [each for each in caches if each.__module__.startswith("firmware.panel")]
    caches = [each for each in caches if not each.__module__.endswith(("fonts", "sprite"))]
    return lambda: [each.cache_clear() for each in caches]


def words_of_names(part):
    if isinstance(part, Name):
        return re.findall(r"\w+", " ".join(part))
    parts = part if isinstance(part, tuple) else ()
    return [word for each in parts for word in words_of_names(each)]


def test_every_word_goes_through_gettext(visited):
    untranslated = {}
    for screen in visited:
        allowed = {CROSS, *RANK_NAMES, *PANEL_LANGUAGES.values(), *words_of_names(screen)}
        if isinstance(screen, CheckScreen):  # as a display's own pins are marked
            allowed |= {"SCLK", "MOSI", "CS", "DC", "RESET"}
        if isinstance(screen, EntryScreen):
            allowed |= {screen.text, screen.legible}
        for text in drawing(screen, NoLetters()).texts:
            line = re.sub(FILE_NAME, "", text.printed.replace(CONFIG_ERROR, ""))
            if set(re.findall(r"\w*[A-Za-z]\w*", line)) - allowed:
                untranslated[line] = type(screen).__name__
    assert not untranslated, str(untranslated)


def test_nothing_drawn_in_one_language_is_kept_for_another(
    visited, no_letters, forget_what_was_drawn
):
    for screen in visited[:: len(visited) // 150]:
        draw(screen)
        after_english = draw(screen, no_letters)
        forget_what_was_drawn()
        afresh = draw(screen, no_letters)
        forget_what_was_drawn()
        assert after_english == afresh, screen
