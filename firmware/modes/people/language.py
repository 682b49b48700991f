"""Choosing a language without being able to read the current one."""

from functools import partial

from firmware.app.context import Context
from firmware.app.effects import Choice
from firmware.app.menu import Item, Menu
from firmware.app.scene import Back, Effect, Effects, Open
from firmware.app.screens import Action
from firmware.app.settings import LANGUAGE, OWN_LANGUAGE, PICKED_LANGUAGE
from firmware.languages import LANGUAGES, PANEL_LANGUAGES
from firmware.storage.saves import Saved, SaveSettings
from firmware.words import _, joined

GLOBE = "⊕"
LANGUAGE_LABEL = joined(" ", GLOBE, _("Language"))
CHOOSE_LANGUAGE = Action("language", LANGUAGE_LABEL)  # on a page, wherever a phone changes hands
_LAST_CONFIG = "config-language"


def follow_config(saved: Saved, code: str | None) -> Effects:
    """Save a change to the config's language, which overrides an earlier choice in the menu."""
    if (code or "") == saved.settings.get(_LAST_CONFIG, ""):
        return ()
    return [SaveSettings({_LAST_CONFIG: code, LANGUAGE.key: ""} if code else {_LAST_CONFIG: ""})]


def language_item(context: Context, seat: int) -> Item:
    note = _("Only for you") if context.has.touch else _("For everyone")
    value = LANGUAGES.get(_chosen(context, seat), "")
    return Item(LANGUAGE_LABEL, note, value, partial(open_languages, context), "language")


def open_languages(context: Context, asked: Choice) -> Effects:
    return [Open(language_menu(context, asked.seat))]


def language_menu(context: Context, seat: int) -> Menu:
    """List the languages, each in its own words. The panels share one, and a page has its own."""

    def pick(code: str, choice: Choice) -> Effects:
        saves = _for_a_page if context.has.touch else _for_the_panels
        return Back(), *saves(context, choice.seat, code)

    chosen = _chosen(context, seat)
    items = [
        Item(name, choose=partial(pick, code), key=code, does="option", is_on=code == chosen)
        for code, name in (LANGUAGES if context.has.touch else PANEL_LANGUAGES).items()
    ]
    return Menu(LANGUAGE_LABEL, lambda seat: items, chosen)


def _for_a_page(context: Context, seat: int, code: str) -> Effects:
    """Save a page's language for the seat, until it is known who is holding the phone."""
    return [context.preferences(None, seat).set_to(PICKED_LANGUAGE, code)]


def _for_the_panels(context: Context, seat: int, code: str) -> Effects:
    saves: list[Effect] = [LANGUAGE.set_to(code)]
    if not context.sitter(seat):  # what an earlier guest chose here would hide the change
        saves.append(context.own(seat).set_to(OWN_LANGUAGE, ""))
    return saves


def _chosen(context: Context, seat: int) -> str:
    """Return the seat's chosen language, which is empty on a page that follows its browser."""
    return context.languages.own[seat] if context.has.touch else context.languages.box
