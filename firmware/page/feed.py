"""What a host says to a page, as JSON text."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from firmware.app.screens import Screen
from firmware.app.sounds import Tune
from firmware.languages import ENGLISH, speaking
from firmware.page.render import render
from firmware.page.words import words
from firmware.words import Text

encode = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode


class Sight(NamedTuple):
    """All that one seat is shown."""

    screen: Screen
    tag: int = 0
    news: Text = ""  # a line to show over the screen
    own_language: str = ""  # of its person
    box_language: str = ENGLISH
    deaf: bool = False  # the screen is too new for a choice to count

    def language(self, browsers: str) -> str:
        return self.own_language or browsers or self.box_language


class Feed:
    """Words one page's messages in its language, and leaves out what the page already has."""

    def __init__(self, browsers_language: str = "") -> None:
        self._browsers_language = browsers_language
        self._language = ""
        self._sight: Sight | None = None
        self._sent = ""

    def show(self, sight: Sight) -> list[str]:
        """Return the messages that bring the page up to date: any new words, and the screen."""
        if sight == self._sight and type(sight.screen) is type(self._sight.screen):
            return []
        self._sight, language = sight, sight.language(self._browsers_language)
        screen = render(sight.screen, language)
        state = {"tag": sight.tag, "news": _worded(sight.news, language), "deaf": sight.deaf}
        message = encode({"type": "screen", **state, "screen": screen})
        if language != self._language:
            self._language, self._sent = language, message
            return [encode({"type": "words", "lang": language, "words": words(language)}), message]
        is_new, self._sent = message != self._sent, message
        return [message] if is_new else []


def _worded(text: Text, language: str) -> str:
    if not text:
        return ""
    with speaking(language):
        return str(text)


def hello(seat: int, keys: Sequence[Sequence[str]]) -> str:
    return encode({"type": "hello", "seat": seat, "keys": keys})


def tune(tones: Tune) -> str:
    return encode({"type": "tune", "tones": tones})
