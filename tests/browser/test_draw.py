"""Drawing on the plot, in a real browser."""

import io

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from playground.datasets.drawn import MOST_POINTS, Drawing, drawing_in
from playground.settings.links import encode, read_query
from tests.browser.driving import address, click_at, panel, pick, pixel_of, player, press, showing, visit

BLANK = encode(Drawing().settings)
PAIR = encode(Drawing().with_points([(-3, 0, 0), (3, 0, 1)]).settings)


def pad(page):
    return page.locator(".player-pad")


def open_drawing(page, url, query):
    visit(page, url, query)
    expect(pad(page)).to_be_visible()


def points(page, count=None):
    """The points in the address bar, once the server has caught up."""
    if count is not None:
        expect(pad(page)).to_have_attribute("data-points", str(count))
    expect(panel(page, "decision")).to_have_attribute("data-drawing", "settled")
    return drawing_in(read_query(address(page))).points


def colour_at(page, x, y):
    left, top = pixel_of(page, "decision", x, y)
    picture = Image.open(io.BytesIO(page.screenshot(scale="css"))).convert("RGB")
    red, _, blue = picture.getpixel((round(left), round(top)))
    return "blue" if blue > red + 10 else "orange" if red > blue + 10 else "none"


def stroke(page, *places):
    first, *rest = (pixel_of(page, "decision", *place) for place in places)
    page.mouse.move(*first)
    page.mouse.down()
    for pixel in rest:
        page.mouse.move(*pixel)
    page.mouse.up()


def test_drawing_from_blank_moves_the_boundary_and_not_the_axes(page, app_url):
    visit(page, app_url)
    pick(page, "Dataset", "Draw")
    expect(panel(page, "need")).to_contain_text("a point of class A and one of class B")
    points(page, 0)
    corner = pixel_of(page, "decision", 5, 5)
    click_at(page, "decision", -3, 0)
    expect(panel(page, "need")).to_contain_text("Add at least one of class B")
    page.reload()
    expect(panel(page, "need")).to_contain_text("Add at least one of class B")
    press(page, "Class B")
    click_at(page, "decision", 3, 0)
    assert points(page, 2) == pytest.approx(np.array([(-3, 0, 0), (3, 0, 1)]), abs=0.05)
    assert colour_at(page, -1.2, 0.5) == "blue"

    click_at(page, "decision", -2, 0)
    points(page, 3)
    assert colour_at(page, -1.2, 0.5) == "orange"
    assert int(player(page).get_attribute("data-frame")) == int(player(page).get_attribute("data-frames")) - 1
    assert pixel_of(page, "decision", 5, 5) == corner


def test_quick_clicks_are_all_kept_even_across_a_change_of_model(page, app_url):
    open_drawing(page, app_url, PAIR)
    pixels = [pixel_of(page, "decision", x, 2) for x in np.linspace(-4, 4, 20)]
    for i, pixel in enumerate(pixels):
        page.mouse.click(*pixel)
        if i == 10:
            pick(page, "Model", "Network")
    assert points(page, 22)[2:, 0] == pytest.approx(np.linspace(-4, 4, 20), abs=0.05)
    showing(page, "model=network")


def test_spray_move_erase_clear_and_undo(page, app_url):
    open_drawing(page, app_url, PAIR)
    press(page, "Move")
    stroke(page, (3, 0), (3, -2), (1, -3))
    moved = points(page, 2)
    assert moved[1] == pytest.approx([1, -3, 1], abs=0.05)

    press(page, "Spray")
    page.mouse.move(*pixel_of(page, "decision", 0, 3))
    page.mouse.down()
    page.wait_for_function("document.querySelector('[role=application]').dataset.points >= 12")
    page.mouse.up()
    sprayed = points(page)
    assert len(sprayed) >= 12
    assert np.hypot(*(sprayed[2:, :2] - [0, 3]).T).max() < 1

    press(page, "Erase")
    stroke(page, (-3, 2), (-3, -2))  # in one jump, over the first point
    assert points(page, len(sprayed) - 1).tolist() == sprayed[1:].tolist()
    press(page, "Clear")
    points(page, 0)
    press(page, "Undo")
    page.keyboard.press("Control+z")
    assert points(page, len(sprayed)).tolist() == sprayed.tolist()
    press(page, "Undo")
    assert points(page, 2).tolist() == moved.tolist()


def test_undo_outlasts_the_player(page, app_url):
    open_drawing(page, app_url, PAIR)
    click_at(page, "decision", 0, 3)
    points(page, 3)
    press(page, "Lessons")
    expect(pad(page)).to_have_count(0)
    press(page, "← Playground")
    points(page, 3)
    press(page, "Undo")
    points(page, 2)


def test_a_finger_taps_and_drags_without_scrolling(new_page, app_url):
    page = new_page(viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True)
    open_drawing(page, app_url, BLANK)
    corner = pixel_of(page, "decision", 5, 5)
    page.touchscreen.tap(*pixel_of(page, "decision", 0, -3))
    page.get_by_role("button", name="Class B").tap()
    page.touchscreen.tap(*pixel_of(page, "decision", 0, 3))
    points(page, 2)
    assert colour_at(page, 1, -1.2) == "blue"

    page.get_by_role("button", name="Move").tap()
    touch = page.context.new_cdp_session(page)
    for phase, height in ("touchStart", 3), ("touchMove", 1), ("touchMove", -2):
        x, y = pixel_of(page, "decision", 0, height)
        touch.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": [{"x": x, "y": y}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_function("document.querySelector('[data-panel=decision]').dataset.drawing === 'settled'")
    assert points(page, 2)[1] == pytest.approx([0, -2, 1], abs=0.1)
    assert colour_at(page, 0.6, -1.2) == "orange"
    assert pixel_of(page, "decision", 5, 5) == corner


def test_the_keyboard_draws(page, app_url):
    open_drawing(page, app_url, BLANK)
    pad(page).focus()
    for key in "Enter", "2", "ArrowRight", "ArrowRight", "ArrowUp", "Enter":
        page.keyboard.press(key)
    assert points(page, 2).tolist() == [[0, 0, 0], [1, 0.5, 1]]


def test_a_set_can_be_drawn_on_and_undo_brings_the_drawing_back(page, app_url):
    open_drawing(page, app_url, PAIR)
    page.get_by_role("combobox", name="Start from").fill("Values near a line")
    page.get_by_role("option", name="Values near a line", exact=True).click()
    showing(page, "dataset=drawn-curve")
    points(page, 50)
    click_at(page, "decision", -3, 3)
    assert points(page, 51)[-1, :2] == pytest.approx([-3, 3], abs=0.05)
    press(page, "Undo")
    press(page, "Undo")
    showing(page, "dataset=drawn")
    assert points(page, 2).tolist() == [[-3, 0, 0], [3, 0, 1]]


def test_a_drawing_outlasts_views_lessons_other_data_and_reloads(page, app_url):
    open_drawing(page, app_url, PAIR)
    click_at(page, "decision", 0, 4)
    drawn = points(page, 3).tolist()
    pick(page, "View", "Judge")
    expect(pad(page)).to_have_count(0)
    pick(page, "View", "Train")
    assert points(page, 3).tolist() == drawn
    press(page, "Lessons")
    press(page, "← Playground")
    expect(page.locator(".course")).to_have_count(0)
    assert points(page, 3).tolist() == drawn
    pick(page, "Dataset", "Moons")
    showing(page, "dataset=moons")
    page.reload()
    pick(page, "Dataset", "Draw")
    assert points(page, 3).tolist() == drawn


def test_a_point_shows_with_the_server_down_and_survives_its_restart(page, start_server):
    server = start_server()
    open_drawing(page, server.url, PAIR)
    click_at(page, "decision", 0, 4)
    points(page, 3)
    server.stop()
    assert colour_at(page, 4, -4) == "orange"
    click_at(page, "decision", 4, -4)
    assert colour_at(page, 4, -4) == "blue"
    server.start()
    assert points(page, 4)[2:] == pytest.approx(np.array([(0, 4, 0), (4, -4, 0)]), abs=0.05)
    page.reload()
    assert len(points(page, 4)) == 4


def test_a_full_drawing_says_so(page, app_url):
    places = np.random.default_rng(0).uniform(-5, 5, (MOST_POINTS, 2))
    full = Drawing().with_points(np.column_stack([places, places[:, 0] > 0]))
    open_drawing(page, app_url, encode(full.settings))
    click_at(page, "decision", 0, 0)
    expect(panel(page, "decision")).to_contain_text("holds 1,000 points")
    assert len(points(page)) == MOST_POINTS
