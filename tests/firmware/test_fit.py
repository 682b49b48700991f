"""Every screen, in every panel language: nothing is cut short or collides."""

import gettext
import re
from gettext import NullTranslations

import pytest
from babel.messages import Catalog
from babel.messages.mofile import write_mo

from firmware import languages
from firmware.app.screens import DialogScreen, HomeScreen
from firmware.languages import PANEL_LANGUAGES, catalogue
from firmware.panel import layouts
from firmware.panel.boxes import line
from firmware.panel.fonts import small
from firmware.panel.render import draw
from firmware.words import _, ngettext
from tools.gallery.messages import messages_in, panel_messages
from tools.gallery.proof import Proofs, drawing
from tools.gallery.sheets import CUT_SHORT, contact_sheet


@pytest.fixture(scope="module")
def proofs(tour):
    return Proofs(tour.panel_screens, panel_messages())


@pytest.mark.parametrize("code", PANEL_LANGUAGES)
def test_every_text_fits(proofs, code):
    assert not (faults := proofs.faults(catalogue(code))), "\n".join(["", *faults])


def accented(english):
    marks = str.maketrans("aeiounAEIOUN", "áéïöüñÁÉÏÖÜÑ")
    return re.sub(r"(\{.*?\})|.", lambda found: found[1] or found[0].translate(marks), english)


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    """Compiles a Ukrainian catalogue that is English with accents, but for the changes given."""

    def compile_with(changes, messages=None):
        entries = Catalog("uk", fuzzy=False)
        for each in messages or panel_messages():
            if each.plural:
                forms = map(accented, (each.source, each.plural, each.plural))
                entries.add((each.source, each.plural), changes.get(each.source, tuple(forms)))
            else:
                words = changes.get(each.source, accented(each.source))
                entries.add(each.source, words, context=each.context or None)
        (folder := tmp_path / "uk/LC_MESSAGES").mkdir(parents=True, exist_ok=True)
        with (folder / "speedbox.mo").open("wb") as file:
            write_mo(file, entries)
        monkeypatch.setattr(languages, "LOCALE", tmp_path)
        catalogue.cache_clear()
        gettext._translations.clear()  # it remembers each file that it has read
        return catalogue("uk")

    yield compile_with
    catalogue.cache_clear()


def test_what_is_proofread_is_what_the_panel_shows(proofs, stand_in):
    accents = stand_in({})
    for screen in proofs.screens[::7]:
        # The wiring check repeats some screens upside down, and that half needs no proofreading.
        is_repeated = getattr(screen, "picture", "") in ("buttons", "turn")
        if hasattr(screen, "actions") and not is_repeated:
            assert drawing(screen, accents).frame == draw(screen, "uk"), screen


def test_each_fault_of_a_catalogue_is_named(stand_in):
    code = """
HomeScreen("", _("Title"), _("Wide"))
HomeScreen("", _("Title"), _("Tall"))
DialogScreen(_("Paused"), ngettext("{n} win", "{n} wins", n))
"""
    screens = [
        HomeScreen("", _("Title"), _("Wide")),
        HomeScreen("", _("Title"), _("Tall")),
        DialogScreen(_("Paused"), ngettext("{n} win", "{n} wins", 1)),
        DialogScreen(_("Fine"), _("Fine")),
    ]
    undrawn = messages_in('_("The disk is full.")', "firmware/storage/disk.py")
    proofs = Proofs(screens, [*messages_in(code, "mode.py"), *undrawn])
    too_wide = "W" * 40
    changes = {
        "Wide": too_wide,
        "Tall": "a\nb\nc\nd\ne",
        "Paused": "Pausę",
        "{n} win": ("{n} win", "{n} " + "wins " * 60, "{n} wins"),
        "The disk is full.": "The disk is full. " * 20,
    }
    broken = stand_in(changes, proofs.messages)
    expected = [
        r"'Wide' is \d+ px too wide for its box",
        "'Tall' has too many lines",
        "'Paused' has no glyph for Ę",
        r"'\{n\} win' is \d+ px too wide",  # in a form that the screen does not show
        r"'The disk is full.' is \d+ px too wide",
    ]
    faults = proofs.faults(broken)
    assert [each for each in expected if not re.search(each, "\n".join(faults))] == []
    for source, is_marked in (("Wide", True), ("Fine", False)):
        sheet = contact_sheet(proofs.showing["", source][:1], broken)
        assert (sheet.getpixel((0, 0)) == CUT_SHORT) == is_marked, source


def test_a_message_with_no_translation_is_judged_in_english_alone(stand_in):
    messages = list(messages_in('HomeScreen("", _("Title"), _("New {what}"), _("Old"))', "mode.py"))
    proofs = Proofs([HomeScreen("", _("Title"), _("New {what}", what=_("Old")))], messages)
    assert proofs.faults(stand_in({"Old": "W" * 40, "New {what}": ""}, messages)) == []
    assert proofs.faults(stand_in({"Old": "W" * 40}, messages))


@pytest.mark.parametrize(("y", "fault"), [(39, "overlap"), (13, "runs into a picture")])
def test_a_text_out_of_its_place_is_named(monkeypatch, y, fault):
    monkeypatch.setattr(layouts, "legend", lambda actions: line(_("Stray"), small, y))
    faults = Proofs([HomeScreen("", "Speed", "2 players")], []).faults(NullTranslations())
    assert faults and all("'Stray'" in each and fault in each for each in faults)


def test_a_message_that_is_never_drawn_is_tried_in_its_twins_box():
    code = """
title = HomeScreen("", _("Shown") if lucky else _("Its twin, which is far too long for the title"))
elsewhere(_("Lost"), _("For a page") if context.has.touch else "")
"""
    proofs = Proofs([HomeScreen("", _("Shown"))], list(messages_in(code, "mode.py")))
    assert proofs.untried() == ["mode.py:3: 'Lost' is never drawn"]
    (fault,) = proofs.faults(NullTranslations())
    assert re.match(r"'Its twin, .*' is \d+ px too wide", fault)
