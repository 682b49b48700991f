"""A browser, and pages in it that show a table."""

import pytest

from rig.web.browser import chromium
from rig.web.stage import Stage
from rig.web.tables import opening


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def staged(browser):
    stages = []

    def staged(screen=None, device="phone", still_time=False, **options):
        stages.append(stage := Stage(browser, device, device_scale_factor=1, **options))
        if still_time:
            stage.page.clock.install(time=0)
            stage.page.clock.pause_at(1000)
        stage.show(screen or opening().screen())
        return stage

    yield staged
    for stage in stages:
        stage.context.close()
        assert stage.errors == []
