"""Working the page as a visitor does."""

import re
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect

from playground.board import Board
from playground.scenes.views import VIEWS
from playground.settings.links import read_query
from tests.options import option


def player(page):
    return page.get_by_test_id("player")


def showing(page, *fields):
    """Waits until the run on screen has each `name=value`, and the controls, which come later, match it."""
    for field in fields or ["v=1"]:
        expect(player(page)).to_have_attribute("data-run", re.compile(rf"(^|&){re.escape(field)}(&|$)"))
    settled(page)


def settled(page):
    """Waits until the server has sent the whole page. An exported page has no server."""
    busy = page.locator(".stApp:is([data-waiting], :not([data-test-script-state=notRunning]))")
    expect(busy).to_have_count(0)


def visit(page, url, query=""):
    page.goto(f"{url}/?{query}")
    showing(page)


def board_on_screen(page):
    return Board.from_fields(read_query(player(page).get_attribute("data-run")))


def address(page):
    settled(page)
    return urlsplit(page.evaluate("location.href")).query


def pick(page, group, name):
    option(page, group, name).click()


def views_offered(page):
    labels = page.get_by_role("radiogroup", name="View").get_by_role("radio").all_inner_texts()
    page.locator(".st-key-more-view button:visible").click()
    page.get_by_role("menuitem").first.wait_for()
    labels += page.get_by_role("menuitem").locator("strong").all_inner_texts()
    page.keyboard.press("Escape")
    return [name for name, view in VIEWS.items() if view.label in labels]


def unfold(page, group):
    page.locator(f".st-key-fold-{group} summary").click()


def press(page, name):
    """The name of a menu's entry goes on with its note."""
    entry = page.locator(".control-entry:visible").filter(has=page.get_by_text(name, exact=True))
    page.get_by_role("button", name=name, exact=True).or_(entry).click()


def nudge(page, slider, key="ArrowRight"):
    page.get_by_role("slider", name=re.compile(rf"^{re.escape(slider)}( |$)")).press(key)


@contextmanager
def reconnecting(page):
    """Waits until another server has taken the page over and has sent it its controls."""
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    yield
    for _ in range(600):
        if any(b"Learning rate" in frame for frame in frames):
            break
        page.wait_for_timeout(50)
    else:
        raise AssertionError("The page was not run again after reconnecting.")
    settled(page)


def go_to_end(page):
    scrubber = player(page).get_by_role("slider")
    if scrubber.is_enabled():
        scrubber.press("End")
    expect(player(page)).to_have_attribute(
        "data-frame", str(int(player(page).get_attribute("data-frames")) - 1)
    )


def panel(page, key):
    return page.locator(f"[data-panel={key}]")


def pixel_of(page, key, x, y):
    """Where a point in a plot's own units lies in the window."""
    return (
        panel(page, key)
        .locator(".js-plotly-plot")
        .evaluate(
            """(graph, [x, y]) => {
            const { xaxis, yaxis } = graph._fullLayout, box = graph.getBoundingClientRect();
            return [box.left + xaxis._offset + xaxis.d2p(x), box.top + yaxis._offset + yaxis.d2p(y)];
        }""",
            [x, y],
        )
    )


def click_at(page, key, x, y):
    page.mouse.click(*pixel_of(page, key, x, y))
