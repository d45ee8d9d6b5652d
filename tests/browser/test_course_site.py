"""The static site, from a disk and from a plain file server."""

import re
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from playground.cli import main
from playground.lessons import LESSONS
from playground.lessons.place import Place
from tests.browser.auditing import serious_violations
from tests.browser.driving import address, player, press
from tests.browser.walking import (
    arrive,
    solve_first_challenge,
    unfold_a_derivation,
    walk,
    watch_solution_through_history,
)

LINE = LESSONS["line"]


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / "course"
    assert main(["export", "--lessons", str(folder)]) == 0
    return folder / "index.html"


def test_every_step_works_from_a_disk_with_no_network(new_page, index):
    page = new_page(offline=True, reduced_motion="reduce")
    page.goto(f"{index.as_uri()}?present=1")
    walk(page)


def test_a_derivation_unfolds_on_request(page, index):
    unfold_a_derivation(page, index.as_uri())


def test_the_scripts_are_there_once(index):
    scripts = [path.name for path in index.parent.rglob("*.js") if "mountPlayer" in path.read_text("utf-8")]
    assert scripts == ["course.js"]


def test_it_animates_and_checks_challenges_under_any_path_of_a_host(page, index):
    handler = partial(SimpleHTTPRequestHandler, directory=index.parents[1])
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        page.goto(f"http://127.0.0.1:{host.server_port}/course/?lesson=line&step=2&steps=5")
        expect(player(page)).to_have_attribute("data-frame", "5")
        page.get_by_role("link", name="Step 4").click()
        solve_first_challenge(page)
        assert address(page) == "lesson=line&step=4&w=2.75&b=-200"
        host.shutdown()


@pytest.mark.parametrize(
    ("query", "place", "message"),
    [
        ("lesson=../x", Place(), "names no step"),
        ("lesson=line&step=4&w=7&b=-200", Place(LINE, 4, {"b": -200}), "w must be one of"),
        ("lesson=line&w=2&constructor=1", Place(LINE, 1, {"w": 2}), "no control 'constructor'"),
    ],
)
def test_a_bad_link_gets_a_message_and_keeps_its_good_fields(page, index, query, place, message):
    page.goto(f"{index.as_uri()}?{query}")
    arrive(page, place)
    expect(page.get_by_role("alert")).to_contain_text(message)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious(new_page, index, scheme):
    page = new_page(color_scheme=scheme, reduced_motion="reduce")
    for place in (Place(), Place(LESSONS["losses"], 5), Place(LESSONS["losses"], 3)):
        page.goto(f"{index.as_uri()}?{place.link}")
        arrive(page, place)
        assert serious_violations(page, "html") == []
    press(page, "Explain")
    assert serious_violations(page, "html") == []


def test_a_link_is_read_as_the_app_reads_it_and_keeps_its_frame(page, index):
    page.goto(f"{index.as_uri()}?v=1&lesson=Line&w=2.0&utm_source=x&fbclid=y&embed=true")
    arrive(page, Place(LINE, 1, {"w": 2}))
    expect(page.locator(".course-message")).to_be_empty()
    page.get_by_role("link", name="Next").click()
    expect(page).to_have_url(re.compile(r"\?lesson=line&step=2&steps=\d+&embed=true$"))
    page.go_back()
    arrive(page, Place(LINE, 1, {"w": 2}))
    assert address(page) == "lesson=line&step=1&w=2&embed=true"


def test_a_solution_outlasts_the_browsers_back_and_is_never_claimed_for_other_values(page, index):
    page.goto(f"{index.as_uri()}?lesson=line&step=3")
    watch_solution_through_history(page)


def test_a_step_that_cannot_be_loaded_is_named_and_can_be_asked_for_again(page, index, tmp_path):
    step = shutil.copytree(index.parent, tmp_path / "copy") / "steps/line-2.js"
    step.write_text("")
    page.goto(f"{(tmp_path / 'copy/index.html').as_uri()}?lesson=line")
    page.get_by_role("link", name="Next").click()
    expect(page.get_by_role("alert")).to_contain_text("line-2.js could not be loaded")
    shutil.copy(index.parent / "steps/line-2.js", step)
    page.get_by_role("link", name="Next").click()
    arrive(page, Place(LINE, 2))
