"""The lessons and presenting in the app."""

import re

import pytest
from playwright.sync_api import expect

from playground.lessons import LESSONS
from playground.lessons.place import Place
from tests.browser.auditing import serious_violations
from tests.browser.driving import address, board_on_screen, nudge, panel, pick, player, press, showing, visit
from tests.browser.walking import (
    arrive,
    solve_first_challenge,
    step_off,
    unfold_a_derivation,
    walk,
    watch_solution_through_history,
)

LINE = LESSONS["line"]


def open_place(page, url, place):
    page.goto(f"{url}/?{place.link}")
    arrive(page, place)


def follow(page, name):
    page.get_by_role("link", name=name).click()


def test_a_clicker_walks_every_step_of_every_lesson(new_page, app_url):
    page = new_page(reduced_motion="reduce")
    open_place(page, app_url, Place(presenting=True))
    walk(page)


def test_the_address_follows_the_step_and_its_controls(page, app_url):
    page.goto(f"{app_url}/?lesson=line")
    follow(page, "Step 2")
    press(page, "Try it")
    arrive(page, Place(LINE, 2, {"steps": 20}))
    assert address(page) == "lesson=line&step=2&steps=20"
    page.reload()
    expect(page.get_by_role("slider", name="Steps")).to_have_attribute("aria-valuetext", "20")


def test_a_pause_does_not_carry_over_to_the_next_step(page, app_url):
    open_place(page, app_url, Place(LINE, 2, {"steps": 20}))
    press(page, "Step forward")
    follow(page, "Next")
    arrive(page, Place(LINE, 3))
    expect(page.get_by_role("button", name="Pause")).to_be_visible()


def test_a_bad_value_gets_a_message_and_a_working_page(page, app_url):
    page.goto(f"{app_url}/?lesson=line&w=**big**")
    expect(page.get_by_role("alert")).to_contain_text("not '**big**'")
    press(page, "Try it")
    arrive(page, Place(LINE, 1, {"w": 2}))
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_derivation_unfolds_on_request(page, app_url):
    unfold_a_derivation(page, f"{app_url}/")


def test_a_challenge_is_checked(page, app_url):
    open_place(page, app_url, Place(LINE, 4))
    solve_first_challenge(page)


def test_open_in_the_playground_carries_the_state(page, app_url):
    place = Place(LESSONS["learning-rate"], 1, {"lr": 2.1})
    open_place(page, app_url, place)
    with page.context.expect_page() as opened:
        follow(page, "Open in the playground")
    showing(opened.value, "view=compare")
    assert board_on_screen(opened.value).query == place.exhibit().board.query


def test_the_playground_is_as_it_was_left(page, app_url):
    visit(page, app_url, "dataset=moons&view=compare")
    page.get_by_role("button", name="Pin this run").click()
    showing(page, "pin1=")
    pick(page, "Optimiser", "Newton")
    showing(page, "optimizer=newton")
    left = board_on_screen(page).query

    def go_back_through_the_list():
        page.go_back()
        showing(page, "lesson=all")
        page.go_back()

    for come_back in (lambda: press(page, "← Playground"), go_back_through_the_list):
        press(page, "Lessons")
        follow(page, "Fit a line")
        press(page, "Try it")
        arrive(page, Place(LINE, 1, {"w": 2}))
        come_back()
        expect(page.locator(".course")).to_have_count(0)
        expect(player(page)).to_have_count(1)  # the lesson's leaves a moment after the page's has come
        expect(player(page)).to_have_attribute("data-run", left)
    nudge(page, "Polynomial degree")
    showing(page, "degree=2", "dataset=moons")


def test_an_uploaded_file_outlasts_a_visit_to_the_lessons(page, app_url, tmp_path):
    (table := tmp_path / "marks.csv").write_text("hours,passed\n1,no\n2,yes\n3,no\n4,yes\n5,yes\n")
    visit(page, app_url)
    pick(page, "Dataset", "Upload")
    page.locator("input[type=file]").first.set_input_files(table)
    page.get_by_role("dialog", name="Your own data").get_by_role("button", name="Train on this").click()
    showing(page, "dataset=own")
    press(page, "Lessons")
    arrive(page, Place())
    press(page, "← Playground")
    showing(page, "dataset=own", "file=marks.csv")


def test_an_unfinished_drawing_outlasts_a_visit_to_the_lessons(page, app_url):
    visit(page, app_url)
    pick(page, "Dataset", "Draw")
    expect(page).to_have_url(re.compile("points="))
    showing(page, "dataset=drawn")
    blank = page.url
    panel(page, "decision").click()
    expect(page).not_to_have_url(blank)
    drawn = page.url
    press(page, "Lessons")
    arrive(page, Place())
    press(page, "← Playground")
    showing(page, "dataset=drawn")
    expect(page).to_have_url(drawn)


def test_presenting_hides_the_chrome_steps_both_ways_and_ends_on_escape(page, app_url):
    open_place(page, app_url, Place(LINE, 2))
    press(page, "Present")
    expect(page.get_by_role("link", name="Open in the playground")).to_be_hidden()
    assert page.locator("#course-question").evaluate("p => parseFloat(getComputedStyle(p).fontSize)") >= 22
    page.get_by_role("slider", name="Steps").click()  # the mouse mustn't leave the arrow keys with the slider
    clicked = int(page.get_by_role("slider", name="Steps").get_attribute("aria-valuetext"))
    page.keyboard.press("ArrowRight")
    arrive(page, Place(LINE, 2, {"steps": 20}))
    page.keyboard.press("ArrowLeft")
    arrive(page, Place(LINE, 2, {"steps": clicked}))
    page.keyboard.press("PageUp")
    arrive(page, Place(LINE, 1))
    assert address(page).endswith("present=1")
    page.keyboard.press("Escape")
    expect(page.get_by_role("link", name="Open in the playground")).to_be_visible()
    expect(page).not_to_have_url(re.compile("present"))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious_in_the_lessons(new_page, app_url, scheme):
    page = new_page(color_scheme=scheme, reduced_motion="reduce")
    open_place(page, app_url, Place())
    assert serious_violations(page) == []
    follow(page, "One against twelve")
    for step in range(1, 6):
        follow(page, f"Step {step}")
        arrive(page, Place(LESSONS["one-vs-twelve"], step))
        if step < 5:
            page.locator("[data-act=explain]").click()
        assert serious_violations(page) == []
    open_place(page, app_url, Place(LINE, 4, {"w": 2.75, "b": -200}, presenting=True))
    assert serious_violations(page) == []


def test_a_challenge_is_as_it_was_left_after_a_look_at_the_code(page, app_url):
    solved = Place(LINE, 4, {"w": 2.75, "b": -200})
    open_place(page, app_url, solved)
    follow(page, "Next")
    arrive(page, Place(LINE, 5))
    follow(page, "Back")
    arrive(page, solved)
    expect(page.locator(".course-solved")).to_be_visible()


def test_on_a_phone_a_swipe_brings_the_next_panel(new_page, app_url):
    page = new_page(viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True)
    open_place(page, app_url, Place(LESSONS["bayes"], 3))
    tools = page.context.new_cdp_session(page)
    for kind, x in [("touchStart", 300), *(("touchMove", x) for x in range(280, 40, -20))]:
        tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": 250}]})
    tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(panel(page, "boxes")).not_to_be_in_viewport(ratio=0.5)


def test_a_solution_outlasts_the_browsers_back_and_is_never_claimed_for_other_values(page, app_url):
    open_place(page, app_url, Place(LINE, 3))
    watch_solution_through_history(page)


def test_fields_that_are_not_ours_are_ignored(page, app_url):
    page.goto(f"{app_url}/?v=1&lesson=line&w=2.0&utm_source=x&fbclid=y")
    arrive(page, Place(LINE, 1, {"w": 2}))
    expect(page.get_by_role("alert")).to_have_count(0)


def test_moves_made_while_the_server_is_down_are_carried_out_on_its_return(page, start_server):
    server = start_server()

    def stop_server():
        server.stop()
        expect(page.locator(".stApp")).not_to_have_attribute("data-test-connection-state", "CONNECTED")

    open_place(page, server.url, Place(LINE, 4, {"w": 2.75, "b": -200}, presenting=True))
    expect(page.locator(".course-solved")).to_be_visible()
    stop_server()
    page.get_by_role("slider", name="Slope").press("ArrowLeft")
    expect(page.locator(".course-solved")).to_be_hidden()
    server.start()
    arrive(page, Place(LINE, 4, {"w": 2.5, "b": -200}))
    expect(page.get_by_role("slider", name="Slope")).to_have_attribute("aria-valuetext", "2.5")
    expect(page.locator(".course-solved")).to_be_hidden()

    stop_server()
    page.keyboard.press("PageUp")
    server.start()
    arrive(page, Place(LINE, 3))
    step_off(page, Place(LINE, 3), "PageUp")
    arrive(page, Place(LINE, 2))


MOMENT = """() => [
    document.querySelector(".course").dataset.link,
    [...document.querySelectorAll(".course form input")].map((input) => [input.value, input.checked]),
    [...document.querySelectorAll(".course-why, .course details")].map((part) => part.open ?? !part.hidden),
    Math.round(document.querySelector(".course-scroll").scrollTop),
]"""


@pytest.mark.parametrize("size", [(1280, 720), (760, 480)])
def test_the_stepping_keys_reach_everything_and_go_back_the_way_they_came(new_page, app_url, size):
    page = new_page(reduced_motion="reduce", viewport=dict(zip(("width", "height"), size, strict=True)))
    lesson = LESSONS["optimisers"]
    open_place(page, app_url, Place(lesson, 3, presenting=True))

    def press_key(key):
        page.keyboard.press(key)
        expect(page.locator(".course [inert]")).to_have_count(0)
        return page.evaluate(MOMENT)

    way, damped, solved = [page.evaluate(MOMENT)], False, False
    while way[-1][0] != Place(lesson, len(lesson.steps) + 2).stop_link:
        damped |= page.locator(".course [name=damping]:checked:not([value=none])").count() == 1
        if (
            page.locator(".course-solved").count()
            and page.get_by_role("slider", name="Decay").input_value() != "0"
        ):
            expect(page.locator(".course-solved")).to_be_visible()
            solved = True
        way.append(press_key("PageDown"))
    assert damped and solved
    assert [press_key("PageUp") for _ in way[1:]] == way[-2::-1]


def test_the_list_has_a_light_picture_of_each_lesson(page, app_url):
    sizes = []
    page.on(
        "response", lambda sent: sent.url.endswith(".webp") and sizes.append(sent.headers["content-length"])
    )
    open_place(page, app_url, Place())
    pictures = page.locator(".course-contents img")
    pictures.evaluate_all(
        "all => Promise.all(all.map((img) => Object.assign(img, {loading: 'eager'}).decode()))"
    )
    assert pictures.count() == len(sizes) == len(LESSONS)
    assert sum(map(int, sizes)) < 12_000 * len(LESSONS)
