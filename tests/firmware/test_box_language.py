"""Where the box's language comes from: the flag, the menu, the config and the desktop."""

import ctypes
import plistlib
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from firmware.hosts.system_language import system_language
from firmware.panel.render import language_for
from rig.box import Rig


def spoken(rig):
    return [language_for(rig.app.context.languages, seat) for seat in (0, 1)]


def choose(rig, name):
    return rig.to_home().menu("Settings", "Language", name)


@pytest.mark.parametrize(
    ("options", "wanted"),
    [
        ({}, "en"),
        ({"usual_language": "es"}, "es"),
        ({"usual_language": "es", "config_language": "fr"}, "fr"),
        ({"usual_language": "es", "config_language": "fr", "language": "uk"}, "uk"),
        ({"config_language": "ja"}, "en"),
    ],
)
def test_the_flag_outranks_the_config_and_that_the_desktop(tmp_path, options, wanted):
    assert spoken(Rig(tmp_path, **options)) == [wanted] * 2


def test_of_the_menu_and_the_config_the_later_change_holds(tmp_path):
    choose(Rig(tmp_path, config_language="fr"), "Deutsch")
    starts = ("fr", "es", "es", None)
    heard = [spoken(Rig(tmp_path, config_language=code))[0] for code in starts]
    assert heard == ["de", "es", "es", "en"]


def test_the_menu_outranks_the_desktop_and_a_config_that_no_longer_says(tmp_path):
    choose(Rig(tmp_path, config_language="fr"), "English")
    assert spoken(Rig(tmp_path, usual_language="es")) == ["en"] * 2
    assert spoken(Rig(tmp_path, config_language="fr")) == ["fr"] * 2


def test_the_flag_is_for_one_run_and_yields_to_the_menu(tmp_path):
    choose(Rig(tmp_path), "Deutsch")
    assert spoken(Rig(tmp_path, language="uk")) == ["uk"] * 2
    assert spoken(Rig(tmp_path)) == ["de"] * 2
    assert spoken(choose(Rig(tmp_path, language="uk"), "Deutsch")) == ["de"] * 2


def test_a_persons_own_outranks_them_all(tmp_path):
    rig = Rig(tmp_path, settings={"language 2.": "uk"}, config_language="fr", language="de")
    assert spoken(rig) == ["de", "uk"]


@pytest.fixture
def no_locale(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(sys, "platform", "linux")


@pytest.mark.parametrize(
    ("variables", "wanted"),
    [
        ({}, "en"),
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "fr_FR@euro", "LC_ALL": "", "LANGUAGE": ""}, "fr"),
        ({"LANG": "de_DE.UTF-8", "LC_MESSAGES": "uk_UA"}, "uk"),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "ca:ja:es_ES:en"}, "es"),
        ({"LANGUAGE": "en_GB:de"}, "en"),
        ({"LANG": "zh_CN.UTF-8"}, "en"),
    ],
)
def test_a_desktops_language_is_in_its_variables(no_locale, monkeypatch, variables, wanted):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert system_language() == wanted


def test_a_macs_is_in_its_preferences(no_locale, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    assert system_language() == "en"
    (file := tmp_path / "Library/Preferences/.GlobalPreferences.plist").parent.mkdir(parents=True)
    preferences = {"AppleLanguages": ["zh-Hans-CN", "fr-CA", "en"]}
    file.write_bytes(plistlib.dumps(preferences, fmt=plistlib.FMT_BINARY))
    assert system_language() == "fr"


def test_windows_is_asked_for_its_display_language(no_locale, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0422)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    assert system_language() == "uk"
