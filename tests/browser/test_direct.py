"""Dragging things in the app's plots, and what a change leaves as it was."""

import json

import numpy as np
import pytest
from playwright.sync_api import expect

from playground.scenes.panels import Surface
from tests.browser.driving import (
    board_on_screen,
    nudge,
    panel,
    pick,
    pixel_of,
    player,
    press,
    settled,
    showing,
    visit,
)

LINE = "view=hand&weights=1,0,0"
DRAGS = {
    "move": (LINE, "weights"),
    "turn": (LINE, "weights"),
    "point": ("view=point&point=0,0", "point"),
    "roc": ("view=judge&dataset=moons", "threshold"),
    "precision": ("view=judge&dataset=moons", "threshold"),
    "start": ("view=landscape", "plane"),
}


def knob(page, name):
    return page.locator(f"[data-handle={name}] .player-knob")


def centre(part):
    box = part.bounding_box()
    return np.array([box["x"] + box["width"] / 2, box["y"] + box["height"] / 2])


def changed_from(page, run):
    expect(player(page)).not_to_have_attribute("data-run", run)
    return player(page).get_attribute("data-run")


def let_go(page):
    expect(page.locator("[data-held]")).to_have_count(0)
    settled(page)


def ranges(page, key):
    return (
        panel(page, key)
        .locator(".player-graph")
        .evaluate("g => [g.layout.xaxis.range, g.layout.yaxis.range]")
    )


def zoom(page, key, start, end):
    page.mouse.move(*pixel_of(page, key, *start))
    page.mouse.down()
    page.mouse.move(*pixel_of(page, key, *end), steps=4)
    page.mouse.up()
    expect(panel(page, key).get_by_role("button", name="Zoom out")).to_be_visible()


@pytest.mark.parametrize("name", DRAGS)
def test_the_picture_follows_a_handle_by_mouse_by_key_and_by_finger(new_page, app_url, name):
    page, (query, option) = new_page(reduced_motion="reduce", has_touch=True), DRAGS[name]
    visit(page, app_url, query)
    run, start, before = (
        player(page).get_attribute("data-run"),
        centre(knob(page, name)),
        board_on_screen(page),
    )
    step = np.array([-25 if name == "precision" else 35, -20])
    page.mouse.move(*start)
    page.mouse.down()
    for i in 1, 2:  # the button is still down
        page.mouse.move(*(start + i * step))
        run = changed_from(page, run)
    under_the_hand = centre(knob(page, name))
    page.mouse.up()
    let_go(page)
    assert board_on_screen(page).options[option] != before.options[option]
    assert page.locator(".player-unzoom:visible").count() == 0
    if name != "move":  # whose knob goes back to the middle of the line
        assert centre(knob(page, name)) == pytest.approx(under_the_hand, abs=12 if name == "turn" else 3)

    knob(page, name).press("ArrowLeft")
    run = changed_from(page, run)
    let_go(page)
    expect(knob(page, name)).to_be_focused()

    finger, start = page.context.new_cdp_session(page), centre(knob(page, name))
    for kind, i in ("touchStart", 0), ("touchMove", 1), ("touchMove", 2):
        x, y = start - i * step
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    changed_from(page, run)
    expect(page.locator("[data-held]")).to_have_count(1)
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    let_go(page)


def test_the_line_itself_is_dragged_and_ends_where_it_is_let_go(page, app_url):
    visit(page, app_url, LINE)
    page.mouse.move(*pixel_of(page, "decision", 0, -1.5))
    page.mouse.down()
    page.mouse.move(*pixel_of(page, "decision", 2, -1.5), steps=40)
    page.mouse.up()
    let_go(page)
    assert board_on_screen(page).options["weights"] == pytest.approx((1, 0, -2), abs=0.03)


def test_a_dragged_start_plays_on_release_and_a_dragged_point_does_not(page, app_url):
    for name, button in ("start", "Pause"), ("point", "Play"):
        visit(page, app_url, DRAGS[name][0])
        run = player(page).get_attribute("data-run")
        knob(page, name).press("ArrowUp")
        changed_from(page, run)
        let_go(page)
        assert page.get_by_role("button", name=button, exact=True).is_visible()


def test_a_zoom_has_equal_units_and_lasts_as_long_as_the_data(page, app_url):
    visit(page, app_url)
    zoom(page, "decision", (-2, 1), (2, -0.5))
    zoomed = ranges(page, "decision")
    assert np.ptp(zoomed, axis=1) == pytest.approx([4, 4], abs=0.1)
    for change in (
        lambda: nudge(page, "Noise"),
        lambda: pick(page, "Model", "Naive Bayes"),
        lambda: pick(page, "View", "Point"),
    ):
        run = player(page).get_attribute("data-run")
        change()
        changed_from(page, run)
        assert np.array(ranges(page, "decision")) == pytest.approx(np.array(zoomed))
    pick(page, "Dataset", "XOR")
    showing(page, "dataset=xor")
    expect(page.locator(".player-unzoom:visible")).to_have_count(0)


def test_the_camera_outlasts_a_slider_and_another_view(page, app_url):
    visit(page, app_url, "view=landscape")
    page.locator(".player-surface").press("ArrowLeft")
    turned = json.loads(player(page).get_attribute("data-viewpoint"))
    assert turned["surface"]["angles"] != list(Surface.angles)
    pick(page, "View", "Train")
    expect(panel(page, "loss")).to_be_visible()
    nudge(page, "Learning rate")
    pick(page, "View", "Landscape")
    showing(page, "view=landscape")
    assert json.loads(player(page).get_attribute("data-viewpoint")) == turned


def test_a_pause_outlasts_a_slider_but_not_new_data_a_new_model_or_reset(page, app_url):
    visit(page, app_url)
    press(page, "Pause")
    page.keyboard.press("Home")
    nudge(page, "Learning rate")
    changed_from(page, board_on_screen(page).changed({"lr": 0.5}).query)
    settled(page)
    expect(player(page)).to_have_attribute("data-frame", "0")
    for change in (
        lambda: press(page, "Reset"),
        lambda: pick(page, "Dataset", "Imbalanced"),
        lambda: pick(page, "Model", "Naive Bayes"),
    ):
        change()
        expect(player(page)).not_to_have_attribute("data-frame", "0")
        settled(page)
        player(page).get_by_role("slider").fill("0")


def test_pointing_at_a_unit_shows_it_large(page, app_url):
    visit(page, app_url, "view=inside&dataset=circles&model=network&hidden=3")
    page.mouse.move(*pixel_of(page, "inside", 6, 5))
    closeup = panel(page, "inside").locator(".player-closeup")
    expect(closeup).to_contain_text("h2")
    assert closeup.bounding_box()["width"] > 150
    page.mouse.move(*pixel_of(page, "inside", 3.5, 5))
    expect(closeup).to_be_hidden()
