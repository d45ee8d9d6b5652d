"""While a slider is held, the picture follows it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import address, nudge, pick, player, press, showing, unfold, visit

NOTE_RUNS = """() => {
    const player = document.querySelector("[data-run]");
    window.runs = [];
    const watcher = new MutationObserver(() => runs.push(player.dataset.run));
    watcher.observe(player, { attributeFilter: ["data-run"] });
}"""


def hold(page, name, *shares):
    """Moves the mouse along a slider without letting go, and returns the slider."""
    slider = page.get_by_role("slider", name=name)
    slider.scroll_into_view_if_needed()
    box = slider.bounding_box()
    for number, share in enumerate(shares):
        page.mouse.move(box["x"] + share * box["width"], box["y"] + box["height"] / 2)
        if number == 0:
            page.mouse.down()
    return slider


def follows(page, slider, name):
    value = slider.get_attribute("aria-valuetext").replace("−", "-")
    showing(page, f"{name}={value}")
    return value


def is_at_the_end(page):
    return int(player(page).get_attribute("data-frame")) + 1 == int(player(page).get_attribute("data-frames"))


@pytest.mark.parametrize("query", ["", "title=Rates&controls=lr", "lesson=learning-rate"])
def test_it_shows_each_fine_value_at_its_end_and_plays_on_release(page, app_url, query):
    page.goto(f"{app_url}/?{query}")
    showing(page, "lesson=learning-rate" if "lesson" in query else "v=1")
    slider, seen = hold(page, "Learning rate", 0.42), []  # clear of the thumb
    box = slider.bounding_box()
    for share in 0.45, 0.48, 0.51:
        page.mouse.move(box["x"] + share * box["width"], box["y"] + box["height"] / 2)
        seen.append(follows(page, slider, "lr"))
        assert is_at_the_end(page)
    assert len(set(seen)) == 3
    page.mouse.up()
    expect(page.get_by_role("button", name="Pause", exact=True)).to_be_visible()
    expect(page).to_have_url(re.compile(f"lr={re.escape(seen[-1])}(&|$)"))
    assert follows(page, slider, "lr") == seen[-1]


def test_a_quick_hand_has_one_request_in_flight_and_ends_on_its_last_value(page, app_url):
    traffic = []
    page.on("request", lambda request: request.method == "POST" and traffic.append("ask"))
    page.on("response", lambda response: response.request.method == "POST" and traffic.append("picture"))
    visit(page, app_url, "dataset=moons&model=network")
    slider = hold(page, "Noise", *(0.1 + i / 150 for i in range(60)))
    page.mouse.up()
    value = follows(page, slider, "noise")
    expect(page).to_have_url(re.compile(f"noise={re.escape(value)}&"))
    assert traffic.count("ask") > 1
    assert "ask ask" not in " ".join(traffic)


def test_advice_waits_for_the_release(page, app_url):
    visit(page, app_url, "dataset=xor")
    advice = page.get_by_role("button", name="Try degree 2")
    expect(advice).to_be_visible()
    follows(page, hold(page, "Noise", 0.3, 0.33, 0.36), "noise")
    expect(advice).to_be_hidden()
    page.mouse.up()
    expect(advice).to_be_visible()


def test_other_controls_follow_a_move_and_reset_brings_the_slider_back(page, app_url):
    visit(page, app_url)
    rate, steps = (page.get_by_role("slider", name=name) for name in ("Learning rate", "Steps"))
    nudge(page, "Learning rate")
    showing(page, "lr=1")
    assert "lr=1&" in address(page)
    player(page).get_by_role("slider").press("Home")
    press(page, "Reset")
    expect(rate).to_have_attribute("aria-valuetext", "0.5")
    expect(page.get_by_role("button", name="Pause", exact=True)).to_be_visible()
    nudge(page, "Polynomial degree")
    expect(steps).to_have_attribute("aria-valuetext", "500")
    unfold(page, "model")
    nudge(page, "L2 penalty")
    expect(page.get_by_text("More settings (1 changed)")).to_be_visible()


def test_a_slider_that_started_a_long_run_can_stop_it(page, app_url):
    visit(page, app_url, "model=network&hidden=16,16,16,16&samples=5000&optimizer=gd&steps=1")
    page.evaluate(NOTE_RUNS)
    long = hold(page, "Steps", 0.85).get_attribute("aria-valuetext")
    page.mouse.up()
    expect(page.get_by_role("progressbar")).to_be_visible()
    nudge(page, "Steps", "Home")
    nudge(page, "Steps")
    showing(page, "steps=2")
    assert not [run for run in page.evaluate("runs") if f"steps={long}&" in run]


@pytest.mark.parametrize("query", ["", "lesson=learning-rate"])
def test_moves_need_no_run_of_the_page_and_a_later_run_keeps_them(page, app_url, query):
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", sent.append))
    page.goto(f"{app_url}/?{query}")
    showing(page, query or "v=1")
    sent.clear()
    value = follows(page, hold(page, "Learning rate", 0.42, 0.45, 0.48), "lr")
    assert not [frame for frame in sent if b"ticket" in frame]
    page.mouse.up()
    expect(page).to_have_url(re.compile(f"lr={re.escape(value)}(&|$)"))
    press(page, "Present") if query else pick(page, "View", "Step")
    expect(page).to_have_url(re.compile("present=1|view=step"))
    showing(page, f"lr={value}")


@pytest.mark.parametrize("query", ["", "lesson=learning-rate"])
def test_the_page_takes_the_moves_of_a_tab_that_the_server_does_not_know(page, app_url, query):
    page.route("**/playground-move", lambda route: route.continue_(headers={"Playground-Tab": "a guess"}))
    page.goto(f"{app_url}/?{query}")
    showing(page, query or "v=1")
    slider = hold(page, "Learning rate", 0.42, 0.45, 0.48)
    page.mouse.up()
    expect(page).to_have_url(re.compile(f"lr={re.escape(follows(page, slider, 'lr'))}(&|$)"))


def test_a_late_answer_to_a_move_does_not_replace_a_newer_picture(page, app_url):
    late = []
    page.route("**/playground-move", lambda route: late.append((route, route.fetch())))
    visit(page, app_url)
    nudge(page, "Learning rate")
    while not late:
        page.wait_for_timeout(20)
    pick(page, "Dataset", "XOR")
    showing(page, "dataset=xor")
    page.evaluate(NOTE_RUNS)
    with page.expect_event("requestfinished"):
        late[0][0].fulfill(response=late[0][1])
    page.wait_for_timeout(300)
    assert page.evaluate("runs") == []
