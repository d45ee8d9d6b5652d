"""The picture arrives before the controls. One used in between must act on the new picture."""

import re
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from playground.export import experiment_file
from tests.browser.driving import board_on_screen, nudge, panel, pick, player, press, settled, showing, visit
from tests.servers import Server

SLOW_CONTROLS = """
import time
from playground import cli
from playground.ui import page
controls = page.controls
page.controls = lambda session: time.sleep(1) or controls(session)
cli.main()
"""
SLOW_CALLBACKS = """
import time
from playground import cli
from streamlit.runtime.state import SessionState
call = SessionState._call_callbacks
SessionState._call_callbacks = lambda state, **given: time.sleep(1) or call(state, **given)
cli.main()
"""
# Hands the page each run all at once, as a busy browser does. The page then never shows that it is running.
WHOLE_RUNS = """window.WebSocket = class extends WebSocket {
    constructor(...given) {
        super(...given);
        let [waiting, timer] = [[], 0];
        const deliver = (data) => this.dispatchEvent(new MessageEvent("message", { data }));
        this.addEventListener("message", (event) => {
            if (!event.isTrusted) return;
            event.stopImmediatePropagation();
            waiting.push(event.data);
            clearTimeout(timer);
            timer = setTimeout(() => waiting.splice(0).forEach(deliver), 400);
        });
    }
};"""


@pytest.fixture(scope="module")
def url():
    with Server(command=[sys.executable, "-c", SLOW_CONTROLS, "--no-browser", "--port", "{port}"]) as server:
        yield server.url


def test_training_starts_from_the_weights_on_screen(page, url):
    visit(page, url, "dataset=six-points&scale=none&view=hand&weights=1,1,-3")
    before = player(page).get_attribute("data-run")
    nudge(page, "b", "ArrowLeft")
    expect(player(page)).not_to_have_attribute("data-run", before)
    press(page, "Train from here")
    expect(panel(page, "loss")).to_be_visible()
    assert board_on_screen(page).experiment["init"] == (1, 1, -3.05)


def test_an_export_is_of_the_run_on_screen(page, url):
    visit(page, url)
    press(page, "Export")
    expect(page.get_by_role("button", name="PNG")).to_be_visible()
    page.keyboard.press("Escape")
    pick(page, "Model", "SVM")
    expect(page.locator("[data-run*='model=svm']")).to_be_visible()
    press(page, "Export")
    with page.expect_download() as started:
        press(page, "Experiment file")
    saved = experiment_file.read(Path(started.value.path()).read_bytes())
    assert (saved.query, started.value.suggested_filename) == (board_on_screen(page).query, "linear-svm.json")


def test_the_picture_leaves_room_for_the_controls_of_its_view(page, url):
    visit(page, url)
    for view, name in ("Point", "point"), ("Step", "step"):
        pick(page, "View", view)
        expect(page.locator(f"[data-run*='view={name}']")).to_be_visible()
        early = player(page).bounding_box()
        settled(page)
        assert player(page).bounding_box() == early


def test_the_link_keeps_a_drag_whose_runs_arrive_all_at_once(page, app_url):
    page.add_init_script(WHOLE_RUNS)
    visit(page, app_url, "view=judge")
    press(page, "Step back")  # which pauses
    handle = page.locator("[data-handle=roc]")
    handle.locator(".player-knob").hover()
    box = handle.locator(".player-knob").bounding_box()
    page.mouse.down()
    for x, y in (1.5, 0), (3, -0.5):
        page.mouse.move(box["x"] + x * box["width"], box["y"] + y * box["height"])
    page.mouse.up()
    expect(handle).not_to_have_attribute("data-held", "")
    threshold = board_on_screen(page).options["threshold"]
    assert threshold != 0.5
    expect(page).to_have_url(re.compile(rf"threshold={threshold}(&|$)"))


def test_a_control_that_still_shows_its_old_value_does_not_undo_a_change(page, app_url):
    page.add_init_script(WHOLE_RUNS)
    visit(page, app_url)
    pick(page, "Model", "Network")
    page.wait_for_timeout(200)  # the server has answered, but the page still shows Logistic
    pick(page, "View", "Step")
    showing(page, "view=step", "model=network")


def test_a_second_click_does_not_cancel_the_first(page, start_server):
    server = start_server(command=[sys.executable, "-c", SLOW_CALLBACKS, "--no-browser", "--port", "{port}"])
    visit(page, server.url)
    pick(page, "Model", "Network")
    pick(page, "View", "Step")
    showing(page, "view=step", "model=network")
    assert "Traceback" not in server.output()


def test_the_old_value_can_be_chosen_again_at_once(page, app_url):
    visit(page, app_url)
    for _ in range(2):
        pick(page, "Model", "Network")
        showing(page, "model=network")
        pick(page, "Model", "Logistic")
        showing(page, "model=logistic")
