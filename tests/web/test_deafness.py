"""A page is told while its choices would be ignored."""

import pytest

from rig.web.virtual import VirtualHost

MOMENT = 0.01


@pytest.fixture
def host(tmp_path, monkeypatch):
    monkeypatch.setattr("rig.web.virtual.LOSS", 0)
    return VirtualHost(tmp_path, game=None)


def at_first_chance(host, page, action):
    """Gives how long the page was kept waiting."""
    waited = 0
    while page.heard["screen"]["deaf"]:
        host.wait(MOMENT)
        waited += MOMENT
        assert waited < 1
    before = page.screen
    page.choose(action)
    host.wait(MOMENT)
    assert page.screen != before, f"{action} was lost"
    return waited


def test_a_choice_made_as_soon_as_a_screen_is_live_counts(host):
    one, other = host.join(0), host.join(1)
    turns = (one, "friend"), (other, "friend"), (one, "pause"), (one, "quit"), (one, "yes")
    waits = [at_first_chance(host, page, action) for page, action in turns]
    assert one.kind == "home"
    # Nothing, twice; a screen that the other opened; a double tap's time; a question's breath.
    assert waits == pytest.approx([0, 0, 0.5, 0.3, 0.5], abs=3 * MOMENT)


def test_the_second_half_of_a_double_tap_meets_a_deaf_screen(host):
    page = host.join(0)
    page.choose("menu")
    host.wait(0.18)
    assert page.heard["screen"]["deaf"]
    page.choose("choose", "Scores")
    host.wait(1)
    assert (page.screen["title"], page.heard["screen"]["deaf"]) == ("Menu", False)


def test_quick_steps_on_one_screen_never_deafen_it(host):
    page = host.join(0)
    host.pick(page, "Menu", "Rules")
    page.choose("next", "First to")
    host.wait(MOMENT)
    assert page.screen["rows"][0]["value"] == "5" and not page.heard["screen"]["deaf"]
