"""How words are fitted to their room, and cards read as numbers."""

from gettext import NullTranslations
from itertools import pairwise

import pytest

from firmware.app.effects import Languages
from firmware.app.screens import CARD_1, CARD_4, CARD_5, Action, EntryScreen, ListScreen, Row
from firmware.panel import cards
from firmware.panel.boxes import FLUSH_LEFT, Box, write
from firmware.panel.fonts import bold, large, small, text
from firmware.panel.layouts import visible_rows
from firmware.panel.legend import legend_places
from firmware.panel.render import draw, language_for
from firmware.panel.sprite import block, icon
from firmware.words import Name, _
from game.tables.cards import Card
from rig.box import Rig
from rig.screen_reader import shows
from tools.gallery.proof import drawing

CHRISTOPHER = Name("Christopher", "Christopher", "Chris")


@pytest.mark.parametrize("font", [large, bold, text, small])
def test_it_takes_the_largest_font_that_fits(font):
    box = Box(0, 0, font("Hello").width, 14, drop=0)
    assert write("Hello", large, box) == font("Hello").bits


def test_it_wraps_before_it_shrinks():
    ink = write("One two", text, Box(0, 0, 30, 16, FLUSH_LEFT))
    assert ink == text("One").at(0, 0) | text("two").at(0, 9)


@pytest.mark.parametrize(
    ("width", "printed"),
    [(128, text("vs Christopher")), (60, small("vs Christopher")), (36, small("vs Chris"))],
)
def test_a_name_is_shortened_last(width, printed):
    box = Box(0, 0, width, 7, FLUSH_LEFT, drop=0)
    assert write(_("vs {name}", name=CHRISTOPHER), text, box) == printed.bits


def test_a_name_is_printed_in_letters_that_the_panel_has():
    name = Name("小明", "Xiao Ming", "Xiao")
    assert write(name, text, Box(0, 0, 128, 7, FLUSH_LEFT)) == text("Xiao Ming").bits


def test_what_cannot_fit_ends_in_dots_and_is_logged_once(caplog):
    box = Box(0, 0, small("Much…").width, 5)
    for _frame in range(2):
        assert write("Much too long", text, box) == small("Much…").bits
    assert caplog.messages == ["no room on the panel for 'Much too long'"]


def test_an_accent_keeps_clear_of_the_line_above_and_of_the_top():
    ink = write("É\nÉ", small, Box(0, 0, 20, 13, FLUSH_LEFT, gap=1))
    assert ink == small("É").at(0, 0) | small("É").at(0, 7)


def test_a_path_is_broken_and_loses_no_letter(caplog):
    ink = write("/var/lib" * 6, text, Box(0, 0, 128, 40))
    assert ink.bit_count() == 6 * text("/var/lib").bits.bit_count() and not caplog.messages


def test_a_key_grows_for_its_label_and_stays_over_its_button():
    labels = {CARD_1: "Zurück", CARD_4: "▼", CARD_5: "Weiter"}
    places = legend_places(tuple(Action("go", label, key) for key, label in labels.items()))
    for place, button in zip(places, (12, 90, 116), strict=True):
        assert place.x < button < place.x + place.width <= 128
        assert place.width >= small(place.words).width + 4
    assert all(one.x + one.width < other.x for one, other in pairwise(places))


def test_a_list_gives_up_a_row_for_a_long_note():
    rows = tuple(Row(letter, letter) for letter in "ABCDE")
    assert len(visible_rows(ListScreen("", rows, 0, ()))) == 4
    wordy = ListScreen("", (*rows, Row("F", "F", note="So much to say " * 3 + "the end")), 5, ())
    assert [index for index, _y in visible_rows(wordy)] == [3, 4, 5]
    assert shows(draw(wordy), "the end")


def test_a_long_entry_shows_its_end_and_a_refusal():
    screen = EntryScreen(_("Name"), "", 12, ("AB",), 0, (), _("Taken"), "Zhang" * 4 + "Wei")
    texts = drawing(screen, NullTranslations()).texts
    assert all(each.fits for each in texts)
    assert shows(draw(screen), "ZhangWei") and shows(draw(screen), "Taken")


def test_a_language_that_only_pages_have_gives_way_to_the_boxs():
    languages = Languages(("ja", "uk"), "de")
    assert (language_for(languages, 0), language_for(languages, 1)) == ("de", "uk")


def test_cards_as_numbers_are_distinct_and_clear_of_the_edge():
    faces = {cards.rank(Card(rank, "S"), True).bits for rank in range(1, 14)}
    inside = block(2, 2, cards.CARD_WIDTH - 4, cards.CARD_HEIGHT - 4)
    assert len(faces) == 13 and all(face & inside == face for face in faces)
    assert len({icon(f"narrow-{rank}") for rank in range(10, 14)}) == 4


def test_numbers_change_the_aces_and_court_cards_of_a_table(tmp_path):
    screen = Rig(tmp_path, game="spit").start().screen()
    numbered = draw(screen._replace(seating=screen.seating._replace(numbers=True)))
    tops = [slot.up[0] for slot in screen.view.table.slots]
    assert any(card.rank in (1, 11, 12, 13) for card in tops)
    for slot, card in enumerate(tops):
        face = cards.face(card, True).at(26 * slot, 33)
        assert numbered & block(26 * slot + 2, 35, 20, 24) == face
