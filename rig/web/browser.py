"""Real Chromium, and the sizes of screen that the page is made for."""

import os
import shutil
from contextlib import contextmanager
from importlib.util import find_spec

import pytest

CHROMIUM = shutil.which(os.environ.get("CHROMIUM", "chromium"))
_QUIET = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP box.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)


def _device(width, height, scale, touch=True):
    size = {"width": width, "height": height}
    return {"viewport": size, "device_scale_factor": scale, "has_touch": touch, "is_mobile": touch}


DEVICES = {
    "phone": _device(390, 664, 3),
    "phone on its side": _device(844, 340, 3),
    "small phone": _device(320, 454, 2),
    "small phone on its side": _device(568, 270, 2),
    "half a phone": _device(390, 330, 3),
    "half a small phone": _device(320, 240, 2),
    "tablet": _device(820, 1100, 2),
    "desktop": _device(1280, 720, 1, touch=False),
}


needs_chromium = pytest.mark.skipif(
    not (CHROMIUM and find_spec("playwright")), reason="needs chromium and the browser-tests extra"
)


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_QUIET)
        yield browser
        browser.close()
