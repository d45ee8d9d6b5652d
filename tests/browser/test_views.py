"""Each view's interactions, with real clicks."""

import re

import pytest
from playwright.sync_api import expect

from playground.scenes.views import VIEWS
from tests.browser.auditing import serious_violations
from tests.browser.driving import (
    address,
    board_on_screen,
    click_at,
    go_to_end,
    nudge,
    panel,
    pick,
    pixel_of,
    player,
    press,
    showing,
    visit,
)


def open_view(page, label, name):
    pick(page, "View", label)
    showing(page, f"view={name}")


def test_pinning_comparing_and_unpinning(page, app_url):
    visit(page, app_url, "lr=0.1")
    open_view(page, "Compare", "compare")
    page.get_by_role("button", name="Pin this run").click()
    showing(page, "pin1=")
    nudge(page, "Learning rate")
    rows = panel(page, "results").locator("tbody th")
    expect(rows).to_have_text(["rate 0.1", "rate 0.2"])
    press(page, "3 optimisers")
    expect(rows).to_have_text(["GD", "SGD", "Newton"])
    pick(page, "Count", "By pass")
    expect(panel(page, "loss")).to_contain_text("passes over the data")
    pick(page, "Pictures", "Overlaid")
    expect(panel(page, "decision")).to_be_visible()
    visit(page, app_url, address(page))
    page.get_by_role("button", name="Unpin").click()
    page.get_by_role("menuitem", name="SGD").click()
    expect(rows).to_have_text(["GD", "Newton"])
    press(page, "Generative or not")
    expect(rows).to_have_count(3)
    expect(rows.nth(1)).to_have_text("Naive Bayes")


def test_the_landscape_turns_and_a_click_starts_there(page, app_url):
    visit(page, app_url, "dataset=combat-power")
    open_view(page, "Landscape", "landscape")
    pick(page, "Cost", "Log")
    showing(page, "cost=log")
    go_to_end(page)
    surface = panel(page, "surface")
    before, box = surface.screenshot(), surface.bounding_box()
    page.mouse.move(box["x"] + 100, box["y"] + 120)
    page.mouse.down()
    page.mouse.move(box["x"] + 200, box["y"] + 140, steps=4)
    page.mouse.up()
    assert surface.screenshot() != before
    click_at(page, "contours", 500, 100)
    expect(player(page)).not_to_have_attribute("data-run", re.compile("init=zeros"))
    assert board_on_screen(page).experiment["init"] == pytest.approx((500, 100), abs=5)


def test_explaining_a_point_by_clicking_and_by_typing(page, app_url):
    visit(page, app_url, "dataset=one-vs-twelve&model=naive-bayes")
    open_view(page, "Point", "point")
    click_at(page, "decision", 0, 1)
    showing(page, "point=0,1")
    box = page.get_by_role("spinbutton", name="x1", exact=True)
    expect(box).to_have_value("0")
    box.fill("1")
    box.press("Enter")
    showing(page, "point=1,1")
    go_to_end(page)
    expect(panel(page, "worked")).to_contain_text("1/13 ÷ (1/13 + 4/39) = 3/7")


def test_a_step_follows_the_frame_on_screen(page, app_url):
    visit(page, app_url, "optimizer=sgd&lr=0.2")
    open_view(page, "Step", "step")
    page.keyboard.press("Home")  # the button that was clicked must not keep the keys
    page.keyboard.press("ArrowRight")
    expect(panel(page, "worked")).to_contain_text("Step 2: rate 0.200, on 10 of 224 rows.")


def test_a_line_of_the_gradient_and_its_point_find_each_other(page, app_url):
    visit(page, app_url, "dataset=six-points&view=step&at=1")
    lines = panel(page, "rows").locator("tbody tr")
    page.mouse.move(*pixel_of(page, "decision", 3, 0.5))
    expect(panel(page, "rows").locator(".player-linked th")).to_have_text("4")
    lines.nth(4).hover()
    ring = panel(page, "decision").locator(".player-ring").bounding_box()
    centre = [ring["x"] + ring["width"] / 2, ring["y"] + ring["height"] / 2]
    assert centre == pytest.approx(pixel_of(page, "decision", 2, 2), abs=2)


def test_a_click_on_the_diagram_chooses_a_weight(page, app_url):
    visit(page, app_url, "dataset=xor-corners&model=network&hidden=2&view=step&at=1")
    click_at(page, "network", 1.5, 0.375)
    showing(page, "weight=8")
    expect(panel(page, "chain")).to_contain_text("The chain rule for h2→out")


def test_inside_a_network(page, app_url):
    visit(page, app_url, "dataset=xor&model=network")
    open_view(page, "Inside", "inside")
    expect(panel(page, "inside")).to_contain_text("2-8-1 network")
    pick(page, "Show", "Transformed space")
    expect(panel(page, "inside")).to_contain_text("Hidden space")


def test_setting_weights_by_hand_and_training_from_there(page, app_url):
    visit(page, app_url, "dataset=six-points&scale=none&view=hand&weights=1,1,-3")
    expect(panel(page, "numbers")).to_contain_text("0.366867")
    nudge(page, "b", "ArrowLeft")
    expect(panel(page, "numbers")).not_to_contain_text("0.366867")
    weights = board_on_screen(page).options["weights"]
    assert weights[2] < -3
    press(page, "Train from here")
    expect(panel(page, "loss")).to_be_visible()
    assert board_on_screen(page).experiment["init"] == weights


def test_a_lower_threshold_finds_more_of_the_rare_class(page, app_url):
    visit(page, app_url, "dataset=imbalanced")
    open_view(page, "Judge", "judge")
    go_to_end(page)
    recall = panel(page, "rates").get_by_role("row", name="Recall").get_by_role("cell").first
    assert float(recall.inner_text().rstrip("%")) < 50
    nudge(page, "Threshold", "Home")
    showing(page, "threshold=0.01")
    expect(recall).to_have_text("100.0%")
    matrix = panel(page, "confusion")
    expect(matrix.get_by_role("columnheader")).to_have_text(["Predicted", "Actual", "A", "B"])
    missed, found = matrix.get_by_role("row").last.get_by_role("cell").all()
    expect(missed).to_have_css("background-color", "rgba(31, 131, 208, 0)")
    expect(found).to_have_css("background-color", "rgba(31, 131, 208, 0.55)")


def test_clicking_a_sweep_opens_that_run(page, app_url):
    visit(page, app_url, "dataset=noisy-wave&optimizer=exact")
    open_view(page, "Sweep", "sweep")
    click_at(page, "errors", 6, 0.5)
    showing(page, "degree=7")
    expect(panel(page, "decision")).to_be_visible()


def test_a_long_sweep_shows_progress_and_stops_when_a_setting_changes(page, app_url):
    page.goto(f"{app_url}/?model=network&view=sweep&sweep=noise&seeds=20")
    expect(page.get_by_text("Sweeping…")).to_be_visible()
    pick(page, "View", "Train")
    expect(panel(page, "decision")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_have_count(0)


def test_a_set_that_replaces_pins_made_by_hand_can_be_undone(page, app_url):
    visit(page, app_url, "view=compare&model=gaussian")
    page.get_by_role("button", name="Pin this run").click()
    showing(page, "pin1=")
    pick(page, "Model", "Naive Bayes")
    showing(page, "model=naive-bayes")
    before = board_on_screen(page).query
    press(page, "3 optimisers")
    showing(page, "optimizer=newton")
    press(page, "Undo")
    showing(page, "model=naive-bayes")
    assert board_on_screen(page).query == before
    expect(page.get_by_test_id("stAlert")).to_have_count(0)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious_in_the_views(new_page, app_url, scheme):
    page = new_page(color_scheme=scheme, reduced_motion="reduce")
    visit(page, app_url, "view=sweep&seeds=1")
    for view in VIEWS.values():
        pick(page, "View", view.label)
        page.wait_for_function(
            """view => view === (new URLSearchParams(document.querySelector(".player").dataset.run)
                .get("view") ?? "train")""",
            arg=view.name,
        )
        assert serious_violations(page) == [], view.name
