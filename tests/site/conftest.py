"""The built site, on a host, in a browser."""

import pytest

from rig.site.hosting import SITE, hosting
from rig.web.browser import DEVICES, chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def host():
    with hosting(SITE) as host:
        yield host


@pytest.fixture
def device(browser):
    """Makes a browser profile with nothing in it."""
    contexts = []

    def device(name="phone", script=None, **options):
        context = browser.new_context(**DEVICES[name] | {"device_scale_factor": 1} | options)
        contexts.append(context)
        if script:
            context.add_init_script(script)
        return context

    yield device
    for context in contexts:
        context.close()
