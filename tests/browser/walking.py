"""Going through the course with a clicker, in the app or in the static site."""

from dataclasses import replace

from playwright.sync_api import expect

from playground.lessons.lesson import Step
from playground.lessons.place import every_stop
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
        elif place.lesson and not place.stop.controls:
            page.locator(".course-scroll").evaluate("words => words.scrollTo(0, words.scrollHeight)")
        assert player(page).bounding_box()["y"] + player(page).bounding_box()["height"] <= 720
        page.keyboard.press("PageDown")
    arrive(page, every_stop()[0])


def solve_first_challenge(page):
    """With the keyboard alone."""
    expect(page.get_by_text("Not solved yet.")).to_be_visible()
    for name, key, presses in (("Slope", "ArrowRight", 5), ("Bias", "ArrowLeft", 4)):
        for _ in range(presses):
            page.get_by_role("slider", name=name).press(key)
    expect(page.get_by_text("✓ Solved.")).to_be_visible()
    expect(player(page)).to_contain_text("w = 2.75 and b = −200")
