"""What ui/internals.js and the style sheets rely on. A failure means that Streamlit has moved it."""

import os
import re
import sys
from importlib import resources

from playground.player import bundle
from tests.browser.driving import press, showing, visit
from tests.servers import ROOT

UI = ROOT / "playground/ui"
# The browser never shows a run whose start and end arrive together, so this one lasts while a file exists.
HELD_RUNS = """
import os, time
from playground import cli
from playground.ui import page
def held(session, controls=page.controls):
    while os.path.exists(os.environ["HOLD"]):
        time.sleep(0.01)
    return controls(session)
page.controls = held
cli.main()
"""


def with_hooks(page, url):
    visit(page, url)
    page.evaluate(f"window.hooks = {bundle.script(UI / 'internals.js')}")


def test_the_page_says_whether_it_is_connected_and_running(page, start_server, tmp_path):
    hold, command = tmp_path / "hold", [sys.executable, "-c", HELD_RUNS, "--no-browser", "--port", "{port}"]
    server = start_server(command=command, env=os.environ | {"HOLD": str(hold)})
    with_hooks(page, server.url)
    assert page.evaluate("[hooks.isConnected(), hooks.isRunning()]") == [True, False]
    page.evaluate("window.seen = []; hooks.watchServer((again) => seen.push([hooks.isRunning(), again])); 0")
    hold.touch()
    press(page, "Reset")
    page.wait_for_function("seen.some(([running]) => running)")
    hold.unlink()
    page.wait_for_function("!seen.at(-1)[0]")
    server.stop()
    page.wait_for_function("!hooks.isConnected()")
    server.start()
    page.wait_for_function("seen.some(([, again]) => again)")


def test_the_query_that_streamlit_sends_can_be_set(page, app_url):
    with_hooks(page, app_url)
    page.evaluate("hooks.syncQuery('lesson=all')")
    press(page, "Reset")
    showing(page, "lesson=all")


def test_every_element_that_we_name_is_still_in_streamlit():
    ours = "".join(
        path.read_text(encoding="utf-8") for path in UI.rglob("*") if path.suffix in (".css", ".js")
    )
    scripts = resources.files("streamlit").joinpath("static/static/js").iterdir()
    theirs = "".join(path.read_text(encoding="utf-8") for path in scripts if path.name.endswith(".js"))
    names = set(re.findall(r'(?<=[."])st[A-Z]\w+', ours))
    assert len(names) > 20
    assert names <= set(re.findall(r"\bst[A-Z]\w+", theirs))
