"""What a newcomer meets."""

import re

import pytest
from playwright.sync_api import expect

from playground.board import Board
from playground.settings.links import decode
from playground.workspace.suggestions import SUGGESTIONS
from tests.browser.driving import go_to_end, panel, pick, player, press, showing, visit

# All but the link that skips to the page, which shows only while it has the focus.
CONTROLS = """() => [...document.querySelectorAll(
    "button, a[href], input, select, textarea, summary, [role=button], [role=slider], [role=checkbox]",
)].filter((each) => each.checkVisibility({ visibilityProperty: true }) && each.hash !== "#stMain")
    .map((each) => each.ariaLabel ?? each.innerText)"""
ONE_CLICK = (
    "Linear",
    "XOR",
    "Imbalanced",
    "1 vs 12",
    "GD",
    "SGD",
    "Newton",
    "Gaussian generative",
    "Naive Bayes",
)


def test_it_has_few_controls_in_titled_groups(page, app_url):
    visit(page, app_url)
    expect(page.get_by_role("slider", name="Steps")).to_be_in_viewport(ratio=1)
    controls = page.evaluate(CONTROLS)
    assert {*ONE_CLICK, "Learning rate", "Pause"} <= {*controls}
    assert len(controls) <= 45, controls
    assert page.get_by_role("heading", level=2).all_inner_texts() == ["Data", "Model", "Training"]
    expect(page.get_by_text("How does the model learn?")).to_be_in_viewport()


@pytest.mark.parametrize("query", ["", "optimizer=sgd", "optimizer=adam", "dataset=penguins"])
def test_every_slider_is_in_view_on_a_projector(page, app_url, query):
    visit(page, app_url, query)
    expect(page.get_by_role("slider", name="Steps")).to_be_in_viewport(ratio=1)
    for slider in page.get_by_role("slider").all():
        expect(slider).to_be_in_viewport(ratio=1)


def test_the_player_fits_under_two_rows_of_controls(page, app_url):
    visit(page, app_url, "dataset=moons&view=sweep")
    expect(page.get_by_role("slider", name="Seeds")).to_be_visible()
    expect(player(page)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("question", SUGGESTIONS)
def test_a_suggestion_opens_its_run_with_all_in_view_and_back_returns(page, app_url, question):
    visit(page, app_url, "model=svm&view=inside")
    press(page, question)
    expect(player(page)).to_have_attribute("data-run", Board.from_fields(decode(SUGGESTIONS[question])).query)
    go_to_end(page)
    for part in player(page), page.get_by_role("slider", name="Learning rate"):
        expect(part).to_be_in_viewport(ratio=1)
    assert panel(page, "decision").locator(".nsewdrag").bounding_box()["height"] >= 440
    page.go_back()
    showing(page, "model=svm", "view=inside")


def test_a_choice_from_the_gallery_or_a_menu_closes_it_and_names_its_button(page, app_url):
    visit(page, app_url)
    for group, name, field in [
        ("Dataset", "Moons", "dataset=moons"),
        ("Model", "Network", "model=network"),
        ("View", "Judge", "view=judge"),
    ]:
        pick(page, group, name)
        showing(page, field)
        expect(page.get_by_role("button", name=re.compile(f"^{name}"))).to_have_count(1)
        expect(page.get_by_role("radiogroup", name=group).get_by_role("radio", checked=True)).to_have_count(0)


@pytest.mark.parametrize(("width", "height"), [(760, 480), (1024, 768)])
def test_in_a_small_window_the_picture_is_whole_beside_the_controls(new_page, app_url, width, height):
    page = new_page(viewport={"width": width, "height": height})
    visit(page, app_url)
    for part in panel(page, "decision"), page.get_by_role("radio", name="XOR"), page.get_by_text("Lessons"):
        expect(part).to_be_in_viewport(ratio=1)
    page.get_by_role("slider", name="Learning rate").scroll_into_view_if_needed()
    expect(panel(page, "decision")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("query", "part"),
    [("model=network", ".st-key-side"), ("dataset=digits&view=judge", "[data-panel=confusion] .player-text")],
)
def test_nothing_fades_out_at_the_foot_on_a_projector(page, app_url, query, part):
    visit(page, app_url, query)
    expect(page.get_by_role("slider", name="Steps")).to_be_visible()
    assert page.locator(part).evaluate("part => part.scrollHeight - part.clientHeight") == 0


def test_on_a_phone_a_plot_with_no_ticks_still_has_the_whole_width(new_page, app_url):
    page = new_page(viewport={"width": 390, "height": 844})
    visit(page, app_url, "dataset=digits&steps=5&view=resample")
    assert panel(page, "decision").bounding_box()["width"] > 350
