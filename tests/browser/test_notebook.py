"""The widget in JupyterLab and in Notebook, with a real kernel and no other host."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.jupyter import Jupyter, command, run_cell

CELLS = [
    """import playground
def descend(objective, theta, lr):
    while True:
        theta = theta - lr * objective.gradient(theta)
        yield theta
mine = playground.run(optimizer=descend)
mine""",
    'screen = playground.explore(dataset="xor", controls=["degree", "lr"])',
    'print("degree", screen.run.experiment["degree"])',
]


@pytest.fixture(scope="module")
def jupyter(browser, tmp_path_factory):
    with Jupyter(tmp_path_factory.mktemp("jupyter")) as server:
        yield server


@pytest.fixture
def page(browser):
    """Jupyter logs errors of its own, so only requests are watched."""
    hosts = set()
    with browser.new_context(viewport={"width": 1280, "height": 900}, color_scheme="dark") as context:
        context.on("request", lambda sent: hosts.add(urlsplit(sent.url).hostname))
        yield context.new_page()
    assert hosts <= {"127.0.0.1", None}


@pytest.mark.parametrize("app", ["lab", "notebook"])
def test_a_run_plays_follows_a_slider_and_is_saved_as_a_still(jupyter, page, app):
    jupyter.open(page, app, f"{app}.ipynb", CELLS)
    cell = run_cell(page, 0)
    player, still = cell.get_by_test_id("player"), cell.locator("img[alt*='Linear data']")
    expect(player).to_have_attribute("data-run", re.compile("optimizer=own-descend"))
    expect(player).not_to_have_attribute("data-frame", "0")
    expect(player).to_have_css("color", "rgb(255, 255, 255)")
    expect(still).to_be_hidden()
    player.locator("[data-panel=decision]").click()
    for key in ("r", "Home", "ArrowRight"):
        page.keyboard.press(key)
    expect(player).to_have_attribute("data-frame", "1")
    expect(page.locator(".jp-RawCell")).to_have_count(0)

    cell = run_cell(page, 1)
    slider = cell.get_by_role("slider", name="Polynomial degree")
    slider.hover(position={"x": 8, "y": 16})
    page.mouse.down()
    slider.hover(position={"x": 45, "y": 16})
    degree = slider.get_attribute("aria-valuetext")
    assert int(degree) > 1
    expect(cell.get_by_test_id("player")).to_have_attribute("data-run", re.compile(f"degree={degree}&"))
    page.mouse.up()
    expect(run_cell(page, 2).locator(".jp-OutputArea")).to_contain_text(f"degree {degree}")

    with page.expect_response(lambda reply: reply.request.method == "PUT" and "/contents/" in reply.url):
        command(page, "docmanager:save")
    (jupyter.folder / f"{app}-copy.ipynb").write_bytes((jupyter.folder / f"{app}.ipynb").read_bytes())
    jupyter.open(page, app, f"{app}-copy.ipynb")
    expect(page.locator("img[alt*='Linear data']")).to_be_visible()
    expect(page.get_by_test_id("player")).to_have_count(0)
