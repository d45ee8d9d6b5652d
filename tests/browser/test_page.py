"""The main view in a real browser."""

import io
import re

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from playground import Run
from playground.scenes.stage import Stage
from tests.browser.driving import (
    address,
    board_on_screen,
    go_to_end,
    nudge,
    panel,
    pick,
    pixel_of,
    player,
    press,
    reconnecting,
    showing,
    unfold,
    visit,
)

FIVE_MODELS = [
    ("Optimiser", "SGD", "optimizer=sgd"),
    ("Optimiser", "Newton", "optimizer=newton"),
    ("Model", "Gaussian generative", "model=gaussian"),
    ("Model", "Naive Bayes", "model=naive-bayes"),
    ("Model", "Logistic", "optimizer=gd"),
]
ONLY_SHADING = "[data-panel=decision] :is(.js-plotly-plot, [data-canvases=above]) { opacity: 0 }"


def shading(page):
    """The window without the plot's points and lines, as (height, width, rgb)."""
    return np.asarray(Image.open(io.BytesIO(page.screenshot(style=ONLY_SHADING))).convert("RGB"), dtype=int)


@pytest.mark.parametrize(
    ("tile", "dataset"), [("Linear", "linear"), ("XOR", "xor"), ("1 vs 12", "one-vs-twelve")]
)
def test_each_model_moves_and_ends_on_the_backends_predictions(page, app_url, tile, dataset):
    visit(page, app_url, "dataset=moons")
    pick(page, "Dataset", tile)
    showing(page, f"dataset={dataset}")
    for group, name, field in FIVE_MODELS:
        pick(page, group, name)
        showing(page, field)
        run = Run(board_on_screen(page).experiment)
        stage = Stage(run)
        (left, top), (right, bottom) = (
            pixel_of(page, "decision", *corner)
            for corner in zip(stage.spans[0], stage.spans[1][::-1], strict=True)
        )
        player(page).get_by_role("slider").press("Home")
        at_start = shading(page)[int(top) : int(bottom), int(left) : int(right)]
        press(page, "Play")
        page.wait_for_function("document.querySelector('[data-testid=player]').dataset.frame >= 3")
        assert (shading(page)[int(top) : int(bottom), int(left) : int(right)] != at_start).any(
            axis=-1
        ).mean() > 0.05

        go_to_end(page)
        pixels, shares = shading(page), (np.arange(12) + 0.5) / 12
        across, up = (share.ravel() for share in np.meshgrid(shares, shares))
        places = np.column_stack(
            [low + share * (high - low) for share, (low, high) in zip((across, up), stage.spans, strict=True)]
        )
        colours = pixels[
            (bottom - up * (bottom - top)).astype(int), (left + across * (right - left)).astype(int)
        ]
        is_orange = colours[:, 0] > colours[:, 2]
        # Away from the boundary: the class is the same a few pixels to every side.
        nearby = [
            run.scores(places + 0.015 * np.ptp(stage.spans, axis=1) * step)[:, 0] > 0
            for step in ((1, 1), (1, -1), (-1, 1), (-1, -1))
        ]
        clear = np.all(nearby, axis=0) | ~np.any(nearby, axis=0)
        assert clear.sum() > 100
        assert (is_orange == (run.predict(places) == run.classes[1]))[clear].all(), name


def test_it_opens_playing_with_everything_in_view(page, app_url):
    visit(page, app_url)
    expect(page.get_by_role("button", name="Pause", exact=True)).to_be_visible()
    for part in (
        player(page),
        panel(page, "decision"),
        panel(page, "loss"),
        page.get_by_role("slider", name="Learning rate"),
    ):
        expect(part).to_be_in_viewport(ratio=1)
    assert panel(page, "decision").locator(".nsewdrag").bounding_box()["height"] >= 440


def test_a_change_retrains_without_moving_anything(page, app_url):
    visit(page, app_url, "lr=0.1")
    before = player(page).bounding_box()
    nudge(page, "Learning rate")
    showing(page, "lr=0.2")
    pick(page, "Model", "Naive Bayes")
    showing(page, "model=naive-bayes")
    expect(page.get_by_role("slider", name="Learning rate")).to_have_count(0)
    assert player(page).bounding_box() == before
    expect(page.get_by_role("radiogroup", name="Optimiser")).to_have_count(0)
    pick(page, "Model", "Logistic")
    showing(page, "model=logistic", "lr=0.2")


def test_a_paused_player_keeps_its_place(page, app_url):
    visit(page, app_url, "lr=0.1")
    for key in "Home", "ArrowRight", "ArrowRight", "ArrowRight":
        player(page).get_by_role("slider").press(key)
    nudge(page, "Learning rate")
    showing(page, "lr=0.2")
    expect(player(page)).to_contain_text("Step 3 of")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()


def test_the_address_gives_another_visitor_the_same_run(new_page, app_url):
    first, second = new_page(), new_page()
    visit(first, app_url, "dataset=moons&degree=3")
    pick(first, "Optimiser", "SGD")
    showing(first, "optimizer=sgd")
    assert address(first) == player(first).get_attribute("data-run")
    visit(second, app_url, address(first))
    for page in first, second:
        go_to_end(page)
    assert player(second).inner_text() == player(first).inner_text()


@pytest.mark.parametrize(
    ("query", "message"),
    [("lr=fast", "lr must be a number"), ("model=![x](y.png)", "not '![x](y.png)'"), ("v=9", "format '9'")],
)
def test_a_bad_link_gets_a_message_and_a_working_page(page, app_url, query, message):
    visit(page, app_url, query)
    expect(page.get_by_test_id("stAlert")).to_contain_text(message)
    pick(page, "Dataset", "XOR")
    showing(page, "dataset=xor")
    expect(page.get_by_test_id("stAlert")).to_have_count(0)


def test_a_diverging_run_says_what_to_try(page, app_url):
    visit(page, app_url, "dataset=combat-power&lr=5")
    expect(player(page)).to_contain_text(re.compile(r"Diverged.*learning rate is too large"))
    page.get_by_role("button", name=re.compile("^Try rate")).click()
    expect(player(page)).not_to_contain_text("Diverged")


def test_too_much_work_is_refused_and_can_be_reduced(page, app_url):
    page.goto(f"{app_url}/?model=network&steps=10000000")
    expect(page.get_by_test_id("stAlert")).to_contain_text("Reduce steps")
    nudge(page, "Steps", "Home")
    showing(page, "steps=1")


def test_long_work_shows_progress_and_a_change_cancels_it(page, app_url):
    page.goto(f"{app_url}/?model=network&optimizer=sgd&batch=1&steps=400000")
    expect(page.get_by_role("progressbar")).to_be_visible()
    pick(page, "Model", "Naive Bayes")
    showing(page, "model=naive-bayes")
    expect(page.get_by_role("progressbar")).to_have_count(0)


def test_an_open_tab_returns_to_its_experiment_after_a_restart(page, start_server):
    server = start_server()
    visit(page, server.url, "dataset=moons&lr=0.1")
    pick(page, "Optimiser", "SGD")
    showing(page, "optimizer=sgd")
    server.stop()
    press(page, "Restart")  # playback needs no server
    expect(player(page)).to_have_attribute("data-frame", re.compile(r"\d\d"))
    expect(page.get_by_role("slider", name="Learning rate")).to_be_disabled()
    with reconnecting(page):
        server.start()
    nudge(page, "Learning rate")
    showing(page, "lr=0.2", "dataset=moons", "optimizer=sgd")


def test_on_a_phone_the_panels_stack(new_page, app_url):
    page = new_page(viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True)
    visit(page, app_url)
    decision, loss = (panel(page, key).bounding_box() for key in ("decision", "loss"))
    assert loss["y"] >= decision["y"] + decision["height"]
    assert 0 <= decision["x"] <= decision["x"] + decision["width"] <= 390
    tile = page.get_by_role("radio", name="XOR")
    expect(tile).to_be_in_viewport(ratio=1)
    assert page.locator(".st-key-side").bounding_box()["y"] >= decision["y"] + decision["height"]
    tile.tap()
    showing(page, "dataset=xor")


def test_hovering_names_a_point_and_a_zoom_can_be_undone(page, app_url):
    visit(page, app_url, "dataset=six-points")
    x, y = pixel_of(page, "decision", 2, 2)
    page.mouse.move(x - 40, y)
    page.mouse.move(x, y, steps=5)
    expect(panel(page, "decision").locator(".player-hover")).to_contain_text("2, 2")
    page.mouse.down()
    page.mouse.move(x - 150, y + 150, steps=5)
    page.mouse.up()
    expect(page.get_by_role("button", name="Zoom out")).to_be_visible()
    assert pixel_of(page, "decision", 2, 2) != [x, y]
    press(page, "Zoom out")
    expect(page.get_by_role("button", name="Zoom out")).to_be_hidden()
    assert pixel_of(page, "decision", 2, 2) == [x, y]


def test_the_back_button_retraces_a_lesson(page, app_url):
    page.goto(f"{app_url}/?lesson=one-vs-twelve")
    for step in 1, 2:
        showing(page, f"step={step}")
        page.get_by_role("link", name="Next", exact=True).click()
    showing(page, "step=3")
    for step in 2, 1:
        page.go_back()
        showing(page, f"step={step}")


def test_the_cascade_is_offered_for_a_network(page, app_url):
    visit(page, app_url, "dataset=xor-corners&model=network")
    unfold(page, "model")
    press(page, "Use the 2-2-1 cascade")
    showing(page, "hidden=2", "activation=sigmoid")
    pick(page, "View", "By hand")
    expect(page.locator(".st-key-weights input")).to_have_count(9)


@pytest.mark.parametrize("dataset", ["linear", "hill"])
def test_units_stay_equal_as_the_data_and_the_window_change(page, app_url, dataset):
    def unit():
        (left, low), (right, high) = (pixel_of(page, "decision", at, at) for at in (0, 1))
        assert right - left == pytest.approx(low - high, rel=0.01)
        return right - left

    visit(page, app_url, f"dataset={dataset}&noise=0.5")
    before = unit()
    nudge(page, "Noise", "End")
    expect(player(page)).not_to_have_attribute("data-run", re.compile(r"&noise=0\.5&"))
    assert (unit() < 0.9 * before) == (dataset == "linear")  # noise moves only the heights of a hill
    expect(page.get_by_role("button", name="Zoom out")).to_be_hidden()
    page.set_viewport_size({"width": 1500, "height": 1000})
    page.wait_for_function("document.querySelector('.player-graph').layout.height > 700")
    unit()
