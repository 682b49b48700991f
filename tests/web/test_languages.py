"""Which language each page speaks."""

from gettext import NullTranslations

import pytest

from firmware import languages
from firmware.modes.people.language import GLOBE
from firmware.page.language import browsers_language
from rig.web.virtual import VirtualHost


class Marked(NullTranslations):
    def __init__(self, code):
        super().__init__()
        self.gettext = lambda source: f"{code}:{source}"


@pytest.fixture(autouse=True)
def catalogues(monkeypatch):
    monkeypatch.setattr(languages, "catalogue", Marked)


def speaks(page):
    language = page.heard["words"]["lang"]
    assert page.heard["words"]["words"]["ok"] == f"{language}:OK" and page.shows(f'"{language}:')
    return language


@pytest.mark.parametrize(
    ("accepted", "wanted"),
    [
        ("de-CH,de;q=0.9,en;q=0.8", "de"),
        ("pt-BR, pt;q=0.9, ES;q=0.5, en;q=0.4", "es"),
        ("en;q=0.2,uk;q=0.7", "uk"),
        ("zh-Hans-CN,ja", "zh"),
        ("fr;q=0", ""),
        ("fr;q=nan,est,*", ""),
        ("", ""),
    ],
)
def test_a_browsers_wishes_are_weighed(accepted, wanted):
    assert browsers_language(accepted) == wanted


def test_a_page_takes_its_browsers_language_or_else_the_boxs(tmp_path):
    host = VirtualHost(tmp_path, settings={"language": "fr"})
    assert [speaks(host.join(0, language="ja")), speaks(host.join(1))] == ["ja", "fr"]


def test_the_config_yields_to_a_browser_and_the_flag_only_to_a_person(tmp_path):
    host = VirtualHost(tmp_path, game=None, config_language="zh")
    assert [speaks(host.join(0, language="de")), speaks(host.join(1))] == ["de", "zh"]
    host.stop()
    host = VirtualHost(tmp_path, game=None, config_language="zh", language="ja")
    mine, theirs = host.join(0, language="de"), host.join(1, language="de")
    host.pick(mine, "Language", "Español")
    assert [speaks(mine), speaks(theirs)] == ["es", "ja"]


@pytest.mark.parametrize("way", [["Language"], ["Menu", "Settings", "Language"]])
def test_a_language_chosen_on_a_page_outranks_its_browser_and_is_its_own(tmp_path, way):
    host = VirtualHost(tmp_path, game=None)
    mine, theirs = host.join(1, language="de"), host.join(0, language="de")
    host.pick(mine, *way, "Español")
    assert [speaks(mine), speaks(theirs)] == ["es", "de"]


def test_a_persons_language_follows_them_to_another_seat(tmp_path):
    host = VirtualHost(tmp_path, game=None, players=("Оля", "Tom"))
    host.pick(host.join(0), "Language", "Українська", "Play a friend")
    host.stop()
    host = VirtualHost(tmp_path, game=None, players=("Tom", "Оля"))
    assert [speaks(host.join(seat, language="de")) for seat in (0, 1)] == ["de", "uk"]


def test_news_is_in_the_pages_language(tmp_path):
    page = VirtualHost(tmp_path).join(0, language="de", returning=True)
    assert page.news == ["de:Speedbox was restarted. Nothing was lost."]


def test_a_guest_who_takes_a_new_name_keeps_the_language_that_they_chose(tmp_path):
    host = VirtualHost(tmp_path, game=None)
    page = host.join(0, language="de")
    host.pick(page, "Language", "Español", "Your name", "New name")
    host.type_name(page, "Inés")
    assert page.shows("Inés") and speaks(page) == "es"


def test_a_language_chosen_under_somebody_elses_name_goes_with_whoever_chose_it(tmp_path):
    host = VirtualHost(tmp_path, game=None, players=("Ann", "Оля"))
    page, other = host.join(0, language="de"), host.join(1, language="de")
    host.pick(page, "Language", "Українська")
    page.choose("name")
    host.wait(1)
    host.pick(page, "Оля")
    assert other.shows("Ann") and [speaks(page), speaks(other)] == ["uk", "de"]


def test_the_globe_is_wherever_a_phone_changes_hands(tmp_path):
    host = VirtualHost(tmp_path, game=None, players=("Ann", "Bo"))
    page = host.join(0)
    ways = (
        ["Sprint"],
        ["Back", "Play a friend"],
        ["Your name"],
        ["Back", "Back", "Menu", "Party", "Winner stays", "Start"],
    )
    for way in ([], *ways):
        host.pick(page, *way)
        assert page.shows(GLOBE), way
    host.pick(page, GLOBE, "Français")
    assert page.shows("Winner stays") and speaks(page) == "fr"
