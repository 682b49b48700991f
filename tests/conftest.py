import os

import pytest

from rig.web.browser import needs_chromium

# The emulator speaks the desktop's language, and the tests read English.
os.environ["LANGUAGE"] = "en"


@pytest.fixture(scope="session")
def tour(tmp_path_factory):
    """The gallery's journeys, which are walked once for all the tests that look at them."""
    from tools.gallery.tour import Tour  # only here, so that one broken journey stops no other test

    return Tour(tmp_path_factory.mktemp("tour"))


@pytest.hookimpl(tryfirst=True)  # before pytest-xdist reads the groups
def pytest_collection_modifyitems(items):
    """Mark the tests that are slow by their kind: those that use the tour or a browser."""
    for item in items:
        uses_tour = "tour" in item.fixturenames
        if uses_tour or needs_chromium.mark in item.iter_markers():
            item.add_marker(pytest.mark.slow)
        if uses_tour:
            item.add_marker(pytest.mark.xdist_group("tour"))  # or each worker would walk it
