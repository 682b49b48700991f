import os

import pytest

# The emulator speaks the desktop's language, and the tests read English.
os.environ["LANGUAGE"] = "en"


@pytest.fixture(scope="session")
def tour(tmp_path_factory):
    """The gallery's journeys, which are walked once for all the tests that look at them."""
    from tools.gallery.tour import Tour  # only here, so that one broken journey stops no other test

    return Tour(tmp_path_factory.mktemp("tour"))


@pytest.hookimpl(tryfirst=True)  # before pytest-xdist reads the groups
def pytest_collection_modifyitems(items):
    """Give the tests that share the tour to one worker, or each worker would walk it."""
    for item in items:
        if "tour" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("tour"))
