"""Homework links in the app: making one, and opening it."""

import re

from playwright.sync_api import expect

from tests.browser.auditing import serious_violations
from tests.browser.driving import address, nudge, pick, press, showing, visit


def open_homework_form(page):
    press(page, "Export")
    press(page, "Homework link")


def test_a_homework_link_shows_plain_words_and_only_the_chosen_controls(page, new_page, app_url):
    title, question = "Week *2* <b>", "Why? ![x](http://127.0.0.1/x.png) for $5 or $10"
    formulas = r" Find $w_1^2$$![x](http://127.0.0.1/x.png)$ in $$\frac{a}{b}$$"
    visit(page, app_url, "dataset=moons&lr=0.1")
    open_homework_form(page)
    dialog = page.get_by_role("dialog", name="Make a homework link")
    dialog.get_by_label("Title").fill(title)
    dialog.get_by_text("Learning rate").click()
    dialog.get_by_label("Question").fill(question + formulas)  # last: Copy is pressed straight from it
    press(page, "Copy the link")
    page.context.grant_permissions(["clipboard-read"])
    student = new_page()
    student.goto(page.evaluate("navigator.clipboard.readText()"))
    showing(student, "dataset=moons", "lr=0.1")
    words = student.locator(".st-key-homework").inner_text().replace("\u2060", "")
    assert title in words
    assert question in words
    expect(student.locator(".st-key-homework math")).to_have_count(3)
    expect(student.locator(".st-key-homework img")).to_have_count(0)
    expect(student.get_by_role("radiogroup")).to_have_count(0)
    expect(student.get_by_role("slider")).to_have_count(2)  # the rate and the timeline
    nudge(student, "Learning rate")
    showing(student, "lr=0.2")
    assert "controls=lr" in address(student)
    with student.expect_popup() as unrestricted:
        student.get_by_role("link", name="Open with every control").click()
    showing(unrestricted.value, "dataset=moons", "lr=0.2")
    expect(unrestricted.value.get_by_role("radiogroup", name="Model")).to_be_visible()


def test_an_unknown_homework_control_is_named(page, app_url):
    visit(page, app_url, "controls=lr,colour")
    expect(page.get_by_role("alert")).to_contain_text("no control 'colour'")
    expect(page.get_by_role("slider", name="Learning rate")).to_be_visible()


def test_homework_that_offers_the_views_offers_their_controls(page, app_url):
    visit(page, app_url, "controls=view")
    pick(page, "View", "Compare")
    expect(page.get_by_role("button", name="Pin this run")).to_be_visible()


def test_the_homework_form_keeps_its_words_while_it_is_closed(page, app_url):
    visit(page, app_url)
    open_homework_form(page)
    page.get_by_label("Question").fill("Why?")
    page.keyboard.press("Escape")
    pick(page, "Optimiser", "SGD")
    showing(page, "optimizer=sgd")
    open_homework_form(page)
    expect(page.get_by_label("Link", exact=True)).to_have_value(re.compile("optimizer=sgd.*question=Why"))
    assert serious_violations(page, ".homework-form") == []
