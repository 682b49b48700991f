"""How names are spelt on a panel."""

import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firmware.app.name_forms import SHORT, forms_of
from firmware.app.reserved_names import look, reads_as_nameless
from firmware.panel import fonts
from game.contest.names import LONGEST_NAME, PANEL_LETTERS, fold


@pytest.mark.parametrize(
    ("names", "legible", "short"),
    [
        ("ZOE,Z0E,WILLEM", "ZOE,Z0E,WILLEM", "ZOE,Z0E,WILLEM"),
        ("Zoe\u0308,Оля", "Zoë,Оля", "Zoë,Оля"),
        ("Christopher,Mary Jane", "Christopher,Mary Jane", "Chris.,Mary J"),
        ("Christopher,Chris", "Christopher,Chris", "Chr.er,Chris"),
        ("Grandma,Grandpa", "Grandma,Grandpa", "Gra.ma,Gra.pa"),
        ("小明,晓明", "XiaoMing,XiaoMing-2", "XiaoM.,Xiao-2"),
        ("パパ,ババ,Papa", "Papa-2,Baba,Papa", "Papa-2,Baba,Papa"),
        ("MAMA,Мама", "MAMA,Мама-2", "MAMA,Мама-2"),
        ("Йо,Ио", "Йо,Ио", "Йо,Ио"),
        ("Łukasz,Ђорђе", "Lukasz,Djordje", "Lukasz,Djord."),
        ("🐱,Ann 🦄", "Cat,Ann", "Cat,Ann"),
        ("СРU 1", "СРU 1-2", "СРU-2"),
    ],
)
def test_the_best_form_that_tells_them_apart(names, legible, short):
    forms = forms_of(tuple(names.split(","))).values()
    assert [",".join(column) for column in zip(*forms, strict=True)] == [names, legible, short]


_CLASHING = st.text("AАa-2. 明名*", min_size=1, max_size=3).flatmap(
    lambda end: st.sampled_from([end, f"Grand{end}", f"Alexandra{end}", f"{end}lexander"])
)


@settings(derandomize=True, deadline=None)
@given(st.lists(_CLASHING | st.text(min_size=1, max_size=12), max_size=60, unique_by=fold))
def test_no_two_people_look_alike_in_either_form(names):
    seen = set()
    for _, legible, short in forms_of(tuple(names)).values():
        looks = {look(legible), look(short)}
        assert not looks & seen and not any(map(reads_as_nameless, looks))
        assert 0 < len(legible) <= LONGEST_NAME and 0 < len(short) <= SHORT
        assert set(legible + short) <= set(PANEL_LETTERS)
        seen |= looks


@pytest.mark.parametrize("font", ["small", "text", "bold", "large"])
def test_letters_that_share_a_glyph_count_as_the_same(font):
    looks = {}
    for letter in PANEL_LETTERS:
        looks.setdefault(getattr(fonts, font)(letter), set()).add(look(letter))
    assert not [each for each in looks.values() if len(each) > 1]


def test_nothing_is_imported_until_a_panel_needs_it():
    script = """
import sys
from firmware.app.context import Context
from firmware.app.features import PHONES
from firmware.modes import start
from firmware.storage.saves import Saved
Context(Saved(), str, PHONES).forms("\\u5c0f")
Context(Saved(), str).forms("Zo\\xeb")
assert not {"anyascii", "wcwidth"} & set(sys.modules)
Context(Saved(), str).forms("\\u5c0f")
assert "anyascii" in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
