"""An exercise's page, on the site and in the app."""

import json
import os

import pytest
from playwright.sync_api import expect

from playground.exercises import EXERCISES
from tests.browser.driving import panel, press
from tests.exercise_link import EXERCISE

RIGHT = EXERCISES["gradient"].solution


@pytest.fixture
def page(new_page):
    return new_page(service_workers="block", reduced_motion="reduce")


def write(page, code):
    page.locator(".cm-content").click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(code)


def run(page, code, verdict):
    write(page, code)
    page.keyboard.press("ControlOrMeta+Enter")
    expect(page.locator(".exercise-verdict")).to_contain_text(verdict)


def test_slips_faults_printing_and_an_endless_loop(page, site):
    page.goto(f"{site.url}?{EXERCISE}")
    run(page, RIGHT.replace(" / len(y)", ""), "takes the sum over the rows")
    for key in "run1", "loss":
        expect(panel(page, key)).to_contain_text("GD with your gradient")
    run(page, "print('<b>one')\n\ndef gradient(X, y, w, b):\n    return X @ v\n", "NameError")
    expect(page.locator(".exercise-blamed")).to_contain_text("return X @ v")
    expect(page.get_by_role("log")).to_have_text("<b>one")
    expect(panel(page, "run1")).to_contain_text("Your run")
    run(page, "def gradient(X, y, w, b):\n    return gradient(X, y, w, b)\n", "RecursionError")
    run(page, "print('begun')\nwhile True: pass", "Running…")
    expect(page.get_by_role("log")).to_have_text("begun")
    press(page, "Stop")
    expect(page.locator(".exercise-verdict")).to_contain_text("Stopped")
    run(page, RIGHT, "Passed.")
    expect(panel(page, "run1")).to_contain_text("GD with your gradient")


def test_code_outlasts_a_reload_and_start_again_but_runs_only_on_run(page, site):
    page.goto(f"{site.url}?{EXERCISE}")
    write(page, "print('mine')")
    page.add_init_script("""window.asked = []; const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message) { asked.push(message.request); post.call(this, message); }""")  # noqa: E501
    page.goto(f"{site.url}?{EXERCISE}&source=print(1)")
    expect(page.locator(".cm-content")).to_have_text("print('mine')")
    press(page, "Start again")
    expect(page.locator(".cm-content")).to_contain_text("def gradient")
    page.keyboard.press("ControlOrMeta+z")
    page.keyboard.press("Escape")
    assert page.evaluate("asked") == [None]  # which only loads Python
    page.keyboard.press("Enter")
    expect(page.get_by_role("log")).to_have_text("mine")


def test_the_app_runs_code_in_the_browser_and_never_hears_of_it(page, site_folder, start_server):
    server, sent = start_server("--base-path", "class"), []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    page.goto(f"{server.url}/class/?{EXERCISE}")
    run(page, f"{RIGHT}import sys; print(sys.platform)", "Passed.")
    expect(page.get_by_role("log")).to_have_text("emscripten")
    expect(page.locator("[data-flowing]")).to_have_count(0)
    expect(panel(page, "run1")).to_contain_text("GD with your gradient")
    assert sent
    assert not any(b"sys.platform" in frame for frame in sent)


def test_without_the_runtime_the_app_offers_the_command_and_the_lab(page, start_server, tmp_path):
    server = start_server(env=os.environ | {"PLAYGROUND_CACHE": str(tmp_path)})
    page.goto(f"{server.url}/?{EXERCISE}")
    expect(page.get_by_text("playground fetch", exact=True)).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("link", name="save the lab notebook").click()
    cells = json.loads(download.value.path().read_bytes())["cells"]
    assert EXERCISES["gradient"].starter.strip() in [cell["source"] for cell in cells]


def test_a_pass_still_shows_after_a_reload(page, site):
    page.goto(f"{site.url}?{EXERCISE}")
    run(page, RIGHT, "Passed.")
    page.reload()
    expect(page.locator("[data-state=passed] .exercise-verdict")).to_contain_text("Passed earlier. Press Run")
    write(page, "print('mine')")
    page.reload()
    expect(page.locator(".exercise-verdict")).to_contain_text("with other code")
