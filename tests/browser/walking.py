"""Going through the course with a clicker, in the app or in the static site."""

import re
from dataclasses import replace

from playwright.sync_api import expect

from playground.lessons import LESSONS
from playground.lessons.lesson import Step
from playground.lessons.place import Place, every_stop
from tests.browser.driving import player, settled

# Boxes whose contents don't fit. Lists of code may scroll.
CLIPPED = """() => [...document.querySelectorAll(
    `[data-course=step] :is(.course-scroll, .course-formula,
        .player-verdict p, .player-text, .player-title > span)`)]
    .filter((box) => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2)
    .map((box) => box.textContent)"""


def arrive(page, place):
    page.wait_for_function(
        """([picture, words]) => document.querySelector(".player")?.dataset.run === picture
            && document.querySelector(".course")?.dataset.link === words""",
        arg=[place.picture_link, place.stop_link],
    )
    settled(page)


def step_off(page, place, key):
    """Presses until the page turns."""
    while page.locator(f'.course[data-link="{place.stop_link}"] .course-text:not([inert])').count():
        page.keyboard.press(key)


def walk(page):
    """From the list of lessons, in presenting mode, through every stop and back to the list."""
    for place in every_stop():
        arrive(page, place)
        assert page.evaluate(CLIPPED) == [], place.link
        if isinstance(place.stop, Step):
            page.keyboard.press("PageDown")
            arrive(page, replace(place, moved=place.stop.trial))
            page.keyboard.press("ArrowRight")
            assert page.locator(".course-formula math").first.is_visible()
            assert page.evaluate(CLIPPED) == [], place.link
        assert player(page).evaluate("player => player.getBoundingClientRect().bottom") <= 720
        step_off(page, place, "PageDown")
    arrive(page, every_stop()[0])


def unfold_a_derivation(page, address):
    place = Place(LESSONS["bayes-to-sigmoid"])
    page.goto(f"{address}?{place.link}")
    arrive(page, place)
    lines = page.locator(".course-derivation li:visible")
    page.get_by_role("button", name="Explain").click()
    expect(lines).to_have_count(0)
    page.get_by_text(place.stop.derivation.title).click()
    expect(lines).to_have_count(len(place.stop.derivation.lines))
    expect(lines.first.locator(".course-formula")).to_be_in_viewport()


def solve_first_challenge(page):
    """With the keyboard alone."""
    expect(page.get_by_text("Not solved yet.")).to_be_visible()
    for name, key, presses in (("Slope", "ArrowRight", 5), ("Bias", "ArrowLeft", 4)):
        for _ in range(presses):
            page.get_by_role("slider", name=name).press(key)
    expect(page.get_by_text("✓ Solved.")).to_be_visible()
    expect(player(page)).to_contain_text("w = 2.75 and b = −200")


def watch_solution_through_history(page):
    """From step 3 of the first lesson."""
    line, slope = LESSONS["line"], page.get_by_role("slider", name="Slope")
    solved, spoilt = (Place(line, 4, {"w": w, "b": -200}) for w in (2.75, 2.5))

    def reach(place):
        arrive(page, place)
        expect(page).to_have_url(re.compile(f"{re.escape(place.link)}$"))

    def turn(name, place):
        page.get_by_role("link", name=name, exact=True).click()
        reach(place)

    turn("Next", Place(line, 4))
    solve_first_challenge(page)
    reach(solved)
    page.go_back()
    reach(Place(line, 3))
    turn("Next", solved)
    turn("Next", Place(line, 5))
    page.reload()
    turn("Back", solved)
    slope.press("ArrowLeft")
    reach(spoilt)
    expect(page.locator(".course-solved")).to_be_hidden()
    page.evaluate("history.go(-2)")
    reach(solved)
    expect(slope).to_have_attribute("aria-valuetext", "2.75")
    expect(page.locator(".course-solved")).to_be_visible()
