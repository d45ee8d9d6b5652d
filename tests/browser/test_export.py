"""The Export menu, and the exported page with the network off."""

import hashlib
import io
import re
import runpy
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from playground import Dataset, Experiment, Run
from playground.board import Board
from playground.export import experiment_file, spreadsheets, web_page
from playground.export.formats import FORMATS, Order
from playground.settings import links
from tests.browser.driving import pick

LINK = "dataset=xor&degree=2&steps=8&view=train"
BOARD = Board.from_fields(links.decode(LINK))


def open_menu(page, url):
    page.goto(url)
    expect(page.locator("[data-run]")).to_be_visible()
    page.get_by_role("button", name="Export").click()
    return page.get_by_test_id("player")


def download(page, label):
    with page.expect_download() as started:
        page.get_by_role("button", name=label, exact=True).click()
    return started.value.suggested_filename, Path(started.value.path()).read_bytes()


def digest(content):
    """Large files are compared by this. Pytest would take hours to list how two of them differ."""
    return hashlib.sha256(content).hexdigest()


def assert_downloads(page, label, expected):
    name, content = download(page, label)
    assert digest(content) == digest(expected)
    return name


def test_each_export_downloads(page, app_url, tmp_path):
    open_menu(page, f"{app_url}/?{LINK}")
    run = Run(BOARD.experiment)
    assert (
        assert_downloads(page, "Data CSV", spreadsheets.data(run.experiment.dataset))
        == "xor-logistic-data.csv"
    )
    assert_downloads(page, "History CSV", spreadsheets.history(run))
    assert_downloads(page, "Predictions CSV", spreadsheets.predictions(run))
    assert assert_downloads(page, "Web page", FORMATS["html"].make(Order(BOARD))) == "xor-logistic.html"
    assert Image.open(io.BytesIO(download(page, "GIF")[1])).n_frames == len(run.history)
    assert experiment_file.read(download(page, "Experiment file")[1]).query == BOARD.query
    name, content = download(page, "Python script")
    (tmp_path / name).write_bytes(content)
    assert runpy.run_path(str(tmp_path / name))["run"].test == run.test
    expect(page.get_by_role("button", name="Test data CSV")).to_have_count(0)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_png_is_of_the_frame_on_screen_and_the_player_stays_there(new_page, app_url, scheme):
    page = new_page(color_scheme=scheme, reduced_motion="reduce")
    player = open_menu(page, f"{app_url}/?{LINK}")
    for frame in 3, 6:
        player.get_by_role("slider").evaluate(
            "(bar, frame) => { bar.value = frame; bar.dispatchEvent(new Event('input')); }", frame
        )
        expected = FORMATS["png"].make(Order(BOARD, frame=frame, dark=scheme == "dark"))
        assert_downloads(page, "PNG", expected)
        expect(player).to_have_attribute("data-frame", str(frame))
    # A real click would close the menu.
    player.get_by_role("checkbox").evaluate(
        "b => { b.checked = true; b.dispatchEvent(new Event('change')); }"
    )
    order = Order(BOARD, frame=frame, dark=scheme == "dark", viewpoint='{"loss": {"log": true}}')
    assert_downloads(page, "PNG", on_log_axis := FORMATS["png"].make(order))
    assert digest(on_log_axis) != digest(expected)


def test_the_menu_follows_a_change_and_shares_a_row_with_reset(page, app_url):
    player = open_menu(page, f"{app_url}/?{LINK}")
    expect(page.get_by_role("button", name="PNG")).to_be_visible()
    page.keyboard.press("Escape")
    pick(page, "Model", "SVM")
    expect(page.locator("[data-run*='model=svm']")).to_be_visible()
    menu = page.get_by_role("button", name="Export")
    assert abs(menu.bounding_box()["y"] - page.get_by_role("button", name="Reset").bounding_box()["y"]) < 5
    menu.click()
    saved = experiment_file.read(download(page, "Experiment file")[1])
    assert saved.query == player.get_attribute("data-run")


def test_a_run_too_long_for_the_page_can_still_be_taken_away(page, app_url):
    page.goto(f"{app_url}/?model=network&optimizer=gd&samples=200000&steps=20000")
    page.get_by_role("button", name="Export").click()
    page.get_by_role("button", name="GIF").click()
    expect(page.get_by_text(re.compile("would take about .* work outside the page"))).to_be_visible()
    assert experiment_file.read(download(page, "Experiment file")[1]).experiment["steps"] == 20000


def test_a_long_export_shows_progress(page, app_url):
    open_menu(page, f"{app_url}/?dataset=spirals&model=network")
    bar = page.locator(".st-key-export-menu").get_by_role("progressbar")
    with page.expect_download():
        page.get_by_role("button", name="GIF").click()
        expect(bar).to_be_visible()
    expect(bar).to_have_count(0)


def test_files_asked_for_during_a_gif_all_arrive_even_if_the_menu_closes(page, app_url):
    open_menu(page, f"{app_url}/?dataset=spirals&model=network")
    names = []
    page.on("download", lambda file: names.append(file.suggested_filename))
    with page.expect_download(lambda file: file.suggested_filename.endswith(".py")):
        for label in "GIF", "PNG", "Python script":
            page.get_by_role("button", name=label).click()
        page.keyboard.press("Escape")
    assert names == [f"spirals-network.{ending}" for ending in ("gif", "png", "py")]


def test_an_export_that_a_change_stops_is_named(page, app_url):
    open_menu(page, f"{app_url}/?dataset=spirals&model=network")
    page.get_by_role("button", name="GIF").click()
    expect(page.locator(".st-key-export-menu").get_by_role("progressbar")).to_be_visible()
    page.get_by_role("radio", name="XOR", exact=True).click()
    expect(page.get_by_text("A change stopped the export. Ask for it again.")).to_be_visible()


def test_an_export_has_no_address_on_the_server(page, app_url):
    open_menu(page, f"{app_url}/?{LINK}")
    requests = []
    page.on("request", lambda sent: requests.append(sent.url))
    with page.expect_download() as started:
        page.get_by_role("button", name="Data CSV", exact=True).click()
    assert started.value.url.startswith("blob:")
    assert not [url for url in requests if "/media/" in url]


def test_an_empty_drawing_has_nothing_to_export(page, app_url):
    page.goto(f"{app_url}/?dataset=drawn&points=,-5,5,-5,5,x1,x2")
    expect(page.get_by_role("button", name="Export")).to_be_disabled()


@pytest.mark.parametrize(("scheme", "paper"), [("light", "rgb(255, 255, 255)"), ("dark", "rgb(17, 22, 29)")])
def test_the_exported_page_plays_offline_and_names_stay_text(new_page, tmp_path, scheme, paper):
    name = "</script></title><img src=x>"
    X = np.random.default_rng(0).normal(size=(40, 2))
    data = Dataset(X, np.where(X[:, 0] > 0, name, "<!--"), [name, "b"], name=name)
    board = Board(Experiment({"dataset": data, "optimizer": "gd", "steps": 50}))
    (tmp_path / "run.html").write_bytes(FORMATS["html"].make(Order(board)))
    page, requests = new_page(offline=True, color_scheme=scheme), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((tmp_path / "run.html").as_uri())
    player = page.get_by_test_id("player")
    expect(player).to_have_attribute("data-run", board.query)
    page.wait_for_function("Number(document.querySelector('[data-frame]').dataset.frame) > 5")
    page.get_by_role("button", name="Pause").click()
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    expect(page.locator(".player-across").first).to_have_text(name)
    expect(page.get_by_role("heading")).to_contain_text(name)
    expect(page.locator("body")).to_have_css("background-color", paper)
    assert page.locator("img").count() == 0 and requests == [page.url]


def test_every_view_plays_from_one_shared_script(new_page, tmp_path):
    line = Board(Experiment({"dataset": "noisy-line", "steps": 8}))
    boards = [line.changed({"view": view}) for view in line.views]
    body = "".join(web_page.embedded(board.scene()) for board in boards)
    files = {"a.css": web_page.style_sheet(), "a.js": web_page.script()}
    for name, text in (files | {"a.html": web_page.page("Views", body, *files)}).items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    page = new_page(offline=True)
    page.goto((tmp_path / "a.html").as_uri())
    for player, board in zip(page.get_by_test_id("player").all(), boards, strict=True):
        expect(player).to_have_attribute("data-run", board.query)


def test_an_experiment_file_opens_in_the_page_and_its_data_leaves_again(page, app_url):
    sample = Path(__file__).parents[1] / "samples" / "experiment-v1.json"
    board = experiment_file.read(sample.read_bytes())
    page.goto(app_url)
    pick(page, "Dataset", "Upload")
    page.locator("input[type=file]").first.set_input_files(sample)
    expect(page.get_by_test_id("player")).to_have_attribute("data-run", board.query)
    page.get_by_role("button", name="Export").click()
    assert_downloads(page, "Experiment file", experiment_file.write(board))
    assert_downloads(page, "Test data CSV", spreadsheets.data(board.experiment.dataset, held_out=True))
