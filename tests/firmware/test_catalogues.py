"""What is translated is sound and is shipped. What is not is listed, and stops a release."""

import shutil
import subprocess
import tomllib

import pytest
from click.testing import CliRunner

from firmware.languages import LOCALE, speaking
from firmware.words import _, ngettext
from tools.words import __main__ as make_words
from tools.words import catalogues
from tools.words.catalogues import (
    ROOT,
    SAME,
    TRANSLATED,
    broken,
    empty,
    is_compiled,
    lacking,
    po_file,
    read,
)


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_catalogue_is_sound_and_is_compiled(code):
    catalogue = read(po_file(code))
    assert list(broken(catalogue)) == []
    assert is_compiled(catalogue), "Run `make words`, as docs/languages.md says."


def test_a_sentence_with_no_translation_is_shown_in_english():
    with speaking("de"):
        assert str(_("Nobody has translated {this}", this="it")) == "Nobody has translated it"


def test_a_release_waits_for_a_new_sentence_to_be_translated(tmp_path, monkeypatch):
    source = empty()
    source.add("A new sentence")
    shutil.copytree(LOCALE / "de", tmp_path / "de")
    monkeypatch.setattr(catalogues, "LOCALE", tmp_path)
    monkeypatch.setattr(make_words, "TEMPLATE", tmp_path / "speedbox.pot")
    monkeypatch.setattr(make_words, "TRANSLATED", ["de"])
    monkeypatch.setattr(make_words, "extracted", lambda: source)

    def run(*options):
        result = CliRunner().invoke(make_words.main, options)
        return result.exit_code, result.output

    def translate(words):
        catalogue = empty("de")
        catalogue.add("A new sentence", words)
        make_words.write(po_file("de"), catalogue)

    before = po_file("de").read_bytes()
    status, output = run("--check")
    assert status == 1 and "'A new sentence'" in output
    assert po_file("de").read_bytes() == before
    translate("A new sentence")
    status, output = run()
    assert status == 1 and "is in English" in output
    translate("Ein neuer Satz")
    status, output = run("--check")
    assert status == 1 and "Run `make words`" in output
    assert run() == run("--check") == (0, "Every message is translated.\n")


def test_a_release_checks_the_words_before_it_builds():
    plan = subprocess.run(
        ["make", "--dry-run", "release"], cwd=ROOT, capture_output=True, text=True, check=True
    ).stdout
    assert plan.index("tools.words --check") < plan.index("deploy.site")


def test_the_wheel_takes_every_compiled_catalogue():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    patterns = project["tool"]["setuptools"]["package-data"]["*"]
    taken = {path for pattern in patterns for path in LOCALE.parent.glob(pattern)}
    assert {po_file(code).with_suffix(".mo") for code in TRANSLATED} <= taken


@pytest.mark.parametrize(
    ("source", "translation", "flags", "fault"),
    [
        ("Yes", "", (), "no translation"),
        ("Yes", "Yes", (), "in English"),
        (("{n} win", "{n} wins"), ("{n} win", "{n} wins", "{n} wins"), (), "in English"),
        (("{n} win", "{n} wins"), ("{n} a", "{n} b"), (), "3 plural forms"),
        ("Yes", "Так", ("fuzzy",), "fuzzy"),
        ("{name} wins", "{nom} виграє", (), "places"),
        ("{name} wins", "виграє", (), "places"),
        ("{name} wins", "{name виграє", (), "brace"),
        ("left\n\nright", "one side", (), "empty line"),
    ],
)
def test_each_fault_of_a_translation_is_named(source, translation, flags, fault):
    catalogue = empty("uk")
    catalogue.add(source, translation, flags=flags)
    (found,) = [*lacking(catalogue), *broken(catalogue)]
    assert fault in found


def test_english_stands_where_it_is_marked_as_the_same_or_has_no_words():
    catalogue = empty("de")
    catalogue.add("OK", "OK", user_comments=[SAME])
    catalogue.add("{one}: {other}", "{one}: {other}")
    assert list(lacking(catalogue)) == []


@pytest.mark.parametrize(
    ("code", "forms"),
    [
        ("uk", ["0 карт", "1 карта", "2 карти", "11 карт", "21 карта"]),
        ("fr", ["0 carte", "1 carte", "2 cartes", "11 cartes", "21 cartes"]),
        ("de", ["0 Karten", "1 Karte", "2 Karten", "11 Karten", "21 Karten"]),
        ("ja", ["0枚", "1枚", "2枚", "11枚", "21枚"]),
    ],
)
def test_plurals_follow_the_language(code, forms):
    with speaking(code):
        assert [str(ngettext("{n} card", "{n} cards", n)) for n in (0, 1, 2, 11, 21)] == forms
