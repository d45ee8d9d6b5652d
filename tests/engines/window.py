"""A browser window that is driven alike in Chromium, Firefox and WebKit. It knows nothing of our pages.

Playwright drives only its own builds of Firefox and WebKit, so this uses Selenium.
"""

import os
import subprocess
from contextlib import ExitStack, contextmanager

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

from tests.programs import required

PATIENCE = 30  # seconds
WIDTH, HEIGHT = 1280, 720
# Elements in view of the user whose accessible name, or else text, is the given one.
FIND = """const [selector, name] = arguments;
return [...document.querySelectorAll(selector)].find((each) => each.getClientRects().length
    && (!name || (each.getAttribute("aria-label") ?? each.innerText).split("\\n").includes(name)));"""


class Window:
    """Each method waits for what it needs. Scripts are function bodies, with `arguments`."""

    def __init__(self, driver):
        self.driver = driver

    def new_tab(self):
        """In place of the one that is open."""
        old = self.driver.current_window_handle
        self.driver.switch_to.new_window("tab")
        new = self.driver.current_window_handle
        self.driver.switch_to.window(old)
        self.driver.close()
        self.driver.switch_to.window(new)
        extra = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_size(WIDTH + extra[0], HEIGHT + extra[1])

    def open(self, url):
        self.driver.get(url)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def until(self, condition, what=""):
        """The first true result of `condition()`."""
        wait = WebDriverWait(self.driver, PATIENCE, 0.05, ignored_exceptions=[WebDriverException])
        return wait.until(lambda _: condition(), what)

    def find(self, selector, name=""):
        return self.until(lambda: self.run(FIND, selector, name), f"no {selector} {name}")

    def press(self, name):
        """Tries again if the control is covered or replaced meanwhile."""
        self.until(lambda: self.find("button, a, label", name).click() or True, f"cannot press {name}")

    def box(self, selector):
        self.find(selector)
        return self.run(
            "return document.querySelector(arguments[0]).getBoundingClientRect().toJSON()", selector
        )

    def stroke(self, selector, *places, lets_go=True):
        """Holds the mouse down through places, given as shares of an element's width and height."""
        box, actions = self.box(selector), ActionBuilder(self.driver, duration=0)
        for number, (x, y) in enumerate(places):
            actions.pointer_action.move_to_location(box["x"] + x * box["width"], box["y"] + y * box["height"])
            if number == 0:
                actions.pointer_action.pointer_down()
        if lets_go:
            actions.pointer_action.pointer_up()
        actions.perform()

    def let_go(self):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.pointer_up()
        actions.perform()

    def give_file(self, selector, path):
        self.until(lambda: self.driver.find_element("css selector", selector)).send_keys(str(path))


@contextmanager
def launch(engine):
    with ExitStack() as stack:
        yield Window(stack.enter_context(ENGINES[engine](stack)))


def _chromium(_stack):
    options = webdriver.ChromeOptions()
    options.binary_location = required("chromium-headless-shell", "chromium", "chromium-browser")
    # The driver stops only Debian's wrapper script. Over a pipe, the browser ends when the driver does.
    flags = "--headless", "--disable-component-update", "--remote-debugging-pipe"
    for flag in (*flags, *["--no-sandbox"] * (os.geteuid() == 0)):
        options.add_argument(flag)
    return webdriver.Chrome(options, webdriver.ChromeService(required("chromedriver")))


def _firefox(_stack):
    options = webdriver.FirefoxOptions()
    options.binary_location = required("firefox-esr", "firefox")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(required("geckodriver")))


def _webkit(stack):
    """It has no headless mode, so it gets a screen of its own."""
    program = required("WebKitWebDriver")
    command = [required("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1000x24"]
    screen = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
    stack.callback(screen.terminate)
    environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}", "GDK_BACKEND": "x11"}
    service = webdriver.WebKitGTKService(program, env=environment)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


ENGINES = {"chromium": _chromium, "firefox": _firefox, "webkit": _webkit}
