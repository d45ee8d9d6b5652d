"""The HTML controls, with a host that answers only when the test says so."""

from dataclasses import asdict, replace

import pytest
from playwright.sync_api import expect

from playground.player import bundle
from playground.workspace.control import Control

OPTIONS = [(str(i), f"<b>{i}") for i in range(11)]
HOST = """
var sent = [], holds = [], answers = [];
var list = Controls.mountControls(document.body, {
  send: (event) => new Promise((resolve) => { sent.push(event.value ?? event.type); answers.push(resolve); }),
  hold: (isHeld) => holds.push(isHeld),
});
"""


@pytest.fixture
def show(page):
    page.add_style_tag(content=bundle.style_sheet(bundle.FOLDER / "controls.css"))
    page.add_script_tag(content=f"var Controls = {bundle.script(bundle.FOLDER / 'controls.js')}{HOST}")
    return lambda *controls: page.evaluate("controls => list.show(controls)", list(map(asdict, controls)))


def control(kind, value=None, **more):
    return Control(kind, kind, kind, {"type": kind}, value, **{"options": OPTIONS} | more)


def test_each_kind_sends_its_value(page, show):
    show(
        control("fold", children=[control("group", children=[control("button")])]),
        *(control(kind, "0") for kind in ("tiles", "pills", "segments", "menu", "combo", "text")),
        control("toggles", ["1"]),
        control("number", 3, span=(0, 9)),
        control("range", 0.0, span=(-1, 1), step=0.25),
    )
    page.get_by_text("fold").click()
    page.get_by_role("button", name="button").click()
    for kind in ("tiles", "pills", "segments", "toggles"):
        page.get_by_role("group", name=kind).get_by_role("button", name="<b>2").click()
    page.get_by_label("menu").select_option("3")
    for kind in ("combo", "text", "number"):
        page.get_by_label(kind).fill("7")
        page.keyboard.press("Enter")
    page.get_by_label("range").press("ArrowLeft")
    assert page.evaluate("sent") == ["button", "2", "2", "2", ["1", "2"], "3", "7", "7", 7, -0.25]


def test_a_new_list_keeps_the_focus_and_what_is_being_typed(page, show):
    show(control("menu", "0"), control("text", "old"))
    page.get_by_label("text").fill("new")
    show(control("button"), control("text", "old"))
    expect(page.get_by_label("text")).to_be_focused()
    expect(page.get_by_label("text")).to_have_value("new")


def test_a_held_slider_has_one_request_in_flight_and_ends_where_it_was_let_go(page, show):
    def state_after_answer():
        page.evaluate("answers.shift()()")
        return page.evaluate("[sent, holds]")

    first = control("slider", "0")
    show(first)
    slider = page.get_by_role("slider")
    box = slider.bounding_box()
    page.mouse.move(box["x"] + 8, box["y"] + 16)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + 16, steps=20)
    assert page.evaluate("[sent, holds]") == [["1"], [True]]
    show(replace(first, value="1", options=OPTIONS[:3]))  # a late answer must not move it under the hand
    assert state_after_answer() == [["1", "5"], [True]]
    page.mouse.move(box["x"] + 600, box["y"] + 200, steps=20)
    page.mouse.up()
    assert state_after_answer() == [["1", "5", "10"], [True]]
    show(replace(first, value="10"))
    assert state_after_answer() == [["1", "5", "10"], [True, False]]
    expect(slider).to_have_attribute("aria-valuetext", "<b>10")
