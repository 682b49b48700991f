"""Firefox and WebKit as the system has them, for a `Player`. Playwright drives only its own builds.

Firefox needs geckodriver, and WebKit needs WebKitWebDriver and Xvfb. Each is found on the PATH.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.interaction import POINTER_MOUSE, POINTER_TOUCH


class Window:
    """`driver` is Selenium's own."""

    def __init__(self, driver, pointer):
        self.driver, self._pointer = driver, pointer

    def open(self, address):
        self.driver.get(address)
        self.run("""() => {
            window.errors = [];
            addEventListener("error", ({ message }) => errors.push(message));
            addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
        }""")
        return self

    @property
    def errors(self):
        return self.run("() => errors")

    def run(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def tap(self, *points):
        """With fingers all at once, or with a mouse one after another."""
        for together in [points] if self._pointer == POINTER_TOUCH else zip(points):
            actions = ActionBuilder(self.driver)
            for number, (x, y) in enumerate(together):
                pointer = actions.add_pointer_input(self._pointer, f"{self._pointer} {number}")
                pointer.create_pointer_move(0, x, y)
                pointer.create_pointer_down(button=0)
                pointer.create_pointer_up(0)
            actions.perform()


def _program(*names):
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    raise FileNotFoundError(f"{names[0]} is not installed: see docs/contributing/page.md")


@contextmanager
def firefox(width=500, height=800):
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("dom.w3c_touch_events.enabled", 1)
    service = webdriver.FirefoxService(_program("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        driver.set_window_size(width, height)
        yield Window(driver, POINTER_TOUCH)


@contextmanager
def webkit(width=500, height=800):
    """WebKitGTK has no headless mode, and its driver no fingers."""
    command = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as display:
        try:
            environment = os.environ | {"DISPLAY": f":{int(display.stdout.readline())}"}
            service = webdriver.WebKitGTKService(_program("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                driver.set_window_size(width, height)
                yield Window(driver, POINTER_MOUSE)
        finally:
            display.terminate()
