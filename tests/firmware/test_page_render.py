"""A screen as JSON."""

import re
from gettext import NullTranslations
from pathlib import Path

import firmware.page
from firmware.app.dialogs import Confirm
from firmware.app.effects import Choice
from firmware.app.screens import ListScreen, PosterScreen, Row
from firmware.page.render import render
from firmware.page.words import words
from firmware.words import Name, _

YUKI = Name("ゆき", "Yuki", "YUKI")


class Shouting(NullTranslations):
    def gettext(self, message):
        return f"{message}!"


def test_messages_are_translated_at_any_depth_and_names_and_keys_are_not(monkeypatch):
    monkeypatch.setattr("firmware.languages.catalogue", {"xx": Shouting()}.get)
    rows = (Row("key", YUKI, "7", _("{name} wins", name=YUKI), "choose"),)
    shown = render(ListScreen(_("Ladder"), rows, 0, ()), "xx")
    assert str(_("Ladder")) == "Ladder"
    row = {"key": "key", "label": "ゆき", "value": "7", "note": "ゆき wins!", "does": "choose"}
    row |= {"is_on": False, "picture": "", "heading": ""}
    assert shown == {"kind": "list", "title": "Ladder!", "rows": [row], "cursor": 0, "actions": []}
    assert words("xx")["seat"] == "Player {seat}!"


def test_each_labelled_action_is_one_button_and_the_main_one_is_what_enter_does():
    asked = Choice(0, "quit", 0)
    question = Confirm(_("Quit?"), "", asked, ())

    def buttons():
        return [tuple(each.values()) for each in render(question.screen(0), "en")["actions"]]

    assert buttons() == [("yes", "Yes", ""), ("back", "No", "main")]
    question.act(asked._replace(action="mark_yes"))
    assert buttons() == [("yes", "Yes", "main"), ("back", "No", "back")]


def test_a_poster_is_the_same_message_while_its_sparks_fly():
    quiet, early, late = (render(PosterScreen(burst=age), "en") for age in (None, 0.0, 0.4))
    assert quiet != early == late


def test_a_number_after_a_right_to_left_name_stays_after_it():
    name = Name("בת שבע", "Bt shb", "BTSHB")
    shown = render(PosterScreen(name, _("{name} {cards}", name=name, cards=3)), "en")
    assert (shown["headline"], shown["line"]) == ("בת שבע", "בת שבע\N{LEFT-TO-RIGHT MARK} 3")


def test_the_script_asks_only_for_words_that_the_page_is_sent():
    scripts = (Path(firmware.page.__file__).parent / "static").glob("*.js")
    source = "".join(script.read_text() for script in scripts)
    asked = set(re.findall(r"\bwords(?:\(\))?\.(\w+)\b(?!\()", source))
    assert "seat" in asked
    assert asked - {"length"} <= set(words("en"))  # elsewhere `words` is a string
