"""The exported site, under a path prefix on a plain file host."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from playground import Dataset, Experiment
from playground.board import Board
from playground.export import experiment_file
from playground.export.formats import FORMATS, Order
from playground.lessons import site as lessons
from playground.scenes.views import VIEWS
from playground.site import writing
from tests.browser.auditing import serious_violations
from tests.browser.driving import board_on_screen, nudge, player, press, showing
from tests.file_host import hosted

SLOW = "dataset=spirals&model=network&view=sweep"
IS_KEPT = "name => caches.keys().then((names) => navigator.serviceWorker.controller && names.length === 1 && names[0] !== name && names[0])"  # noqa: E501


@pytest.fixture
def page(new_page):
    return new_page(service_workers="block", reduced_motion="reduce")


def ready(page):
    expect(page.locator("[data-python=ready]")).to_be_attached()


def follow(page, query):
    """As Back does, which spares loading Python again."""
    page.evaluate(
        "link => { history.pushState(null, '', link); dispatchEvent(new Event('popstate')); }", f"?{query}"
    )


def kept_offline(page, before=""):
    for _ in range(600):
        if name := page.evaluate(IS_KEPT, before):
            return name
        page.wait_for_timeout(50)
    raise AssertionError("The site was not kept.")


def test_it_plays_and_teaches_before_python_and_keeps_the_changes_made_meanwhile(new_page, site):
    site.gives_python.clear()
    page = new_page(service_workers="block")
    page.goto(site.url)
    expect(player(page)).to_have_attribute("data-frame", re.compile("[1-9]"))
    expect(page.get_by_text("Loading Python…")).to_be_visible()
    press(page, "XOR")
    expect(page.get_by_role("button", name="XOR", exact=True)).to_have_attribute("aria-pressed", "true")
    nudge(page, "Polynomial degree")
    press(page, "Lessons")
    page.get_by_role("link", name="Start").click()
    press(page, "Try it")
    showing(page, "lesson=line")
    press(page, "← Playground")
    site.gives_python.set()
    showing(page, "dataset=xor", "degree=2")
    expect(page).to_have_url(re.compile("dataset=xor.*degree=2"))
    page.go_back()
    page.go_back()
    showing(page, "lesson=line")


def test_every_view_pins_and_back(page, site):
    page.goto(f"{site.url}?dataset=moons&steps=5&lr=oops")
    expect(page.get_by_role("status").filter(has_text="lr must be")).to_be_visible()
    press(page, "Compare")
    press(page, "Pin this run")
    press(page, "Newton")
    showing(page, "optimizer=newton")
    assert [pin["optimizer"] for pin in board_on_screen(page).pins] == ["gd"]
    press(page, "Unpin")
    press(page, "All")
    expect(player(page)).not_to_have_attribute("data-run", re.compile("pin1"))
    page.go_back()
    showing(page, "optimizer=gd")
    assert board_on_screen(page).view.name == "train"
    for name in board_on_screen(page).views[1:]:
        if not page.get_by_role("button", name=VIEWS[name].label, exact=True).count():
            page.locator(".st-key-more-view > button").click()
        press(page, VIEWS[name].label)
        showing(page, f"view={name}")
    follow(page, "view=sweep&steps=5")
    page.get_by_label("Cross-validation").select_option("3")
    expect(player(page)).to_contain_text("Fold 3 of 3")


def test_a_held_slider_and_a_dragged_boundary_end_in_the_address(page, site):
    page.goto(f"{site.url}?view=hand&weights=1,0,0")
    ready(page)
    box = page.get_by_role("slider", name="Noise").bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.mouse.down()
    page.mouse.move(0, box["y"], steps=10)
    showing(page, "noise=0")
    page.mouse.up()
    expect(page).to_have_url(re.compile("noise=0&"))
    before = page.url
    page.locator("[data-handle=move] .player-knob").press("ArrowRight")
    expect(page).not_to_have_url(before)
    expect(player(page)).to_have_attribute("data-run", page.url.partition("?")[2])


def test_a_long_job_shows_progress_and_ends_at_cancel_or_a_change(page, site):
    page.goto(f"{site.url}?{SLOW}")
    expect(page.get_by_text("Sweeping…")).to_be_visible()
    press(page, "Cancel")
    expect(page.get_by_text("You cancelled the work.")).to_be_visible()
    press(page, "Try again")
    expect(page.get_by_text("Sweeping…")).to_be_visible()
    page.evaluate("""window.runs = []; new MutationObserver((all) => runs.push(...all.map(({ target }) => target.dataset.run)))
        .observe(document.body, { subtree: true, attributeFilter: ["data-run"] })""")  # noqa: E501
    press(page, "What if the steps are too large?")
    showing(page, "dataset=linear")
    assert not any("sweep" in run for run in page.evaluate("runs"))


def test_files_come_in_and_go_out(page, new_page, site, tmp_path):
    board = Board(Experiment({"dataset": Dataset([1, 2, 3, 4, 5], [0, 1, 0, 1, 1], name="marks.csv")}))
    (tmp_path / "run.json").write_bytes(experiment_file.write(board))
    (tmp_path / "marks.csv").write_text("a,b\n1,2\n")
    page.goto(f"{site.url}?{board.query}")
    press(page, "Open the file")
    expect(page.get_by_role("dialog")).to_contain_text("Open such a file in the Playground app")
    page.get_by_label("Experiment file", exact=True).last.set_input_files(tmp_path / "marks.csv")
    expect(page.get_by_role("dialog")).to_contain_text("'marks.csv' is not an experiment file")
    page.locator("[type=file]").set_input_files(tmp_path / "run.json")
    showing(page, "file=marks.csv")
    offered = page.locator(".st-key-export .control-entry").evaluate_all(
        "all => all.map((each) => each.value)"
    )
    assert offered == ["html", "data", "history", "predictions", "script", "experiment", "homework"]
    for name in offered[:-1]:
        press(page, "Export")
        with page.expect_download() as download:
            press(page, FORMATS[name].label)
        download.value.save_as(saved := tmp_path / download.value.suggested_filename)
        if name == "html":
            alone = new_page(offline=True)
            alone.goto(saved.as_uri())
            showing(alone, "file=marks.csv")
        elif name in ("data", "experiment"):
            assert saved.read_bytes() == FORMATS[name].make(Order(board))
        else:
            assert len(saved.read_bytes().splitlines()) == len(FORMATS[name].make(Order(board)).splitlines())


def test_a_homework_link_shows_its_words_as_text_and_only_its_controls(page, site):
    page.goto(site.url)
    press(page, "Export")
    press(page, "Homework link")
    page.get_by_label("Title").fill("<b>Week 3")
    page.get_by_role("checkbox", name="Learning rate").check()
    link = page.get_by_role("textbox", name="Link").input_value()
    assert link.startswith(f"{site.url}?")
    follow(page, link.partition("?")[2])
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>Week 3")
    expect(page.locator(".st-key-page .control:visible")).to_have_count(1)
    nudge(page, "Learning rate")
    showing(page, "lr=1")


def test_files_that_did_not_come_are_named_or_tried_again(browser, site):
    with browser.new_page(service_workers="block") as page:
        page.route(re.compile(r"temml\.min|line-1\.js"), lambda route: route.abort())
        with page.expect_event("requestfailed"):
            page.goto(f"{site.url}?controls=lr&question=$x^2$")
        follow(page, "lesson=line")
        expect(page.get_by_role("alert")).to_contain_text(re.compile(r"static/playground-\w+/line-1\.js"))
        page.unroute_all()
        follow(page, "controls=lr&question=$x^3$")
        expect(page.locator(".st-key-homework msup")).to_be_visible()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious(new_page, site, scheme):
    site.gives_python.clear()
    page = new_page(service_workers="block", reduced_motion="reduce", color_scheme=scheme)
    page.goto(site.url)
    showing(page)
    press(page, "More datasets, or your own")
    assert serious_violations(page, "html") == []
    follow(page, "lesson=sigmoid&step=6")
    page.locator(".cm-content").wait_for()
    assert serious_violations(page, "html") == []


def test_one_visit_makes_it_work_offline_and_a_new_export_replaces_it(
    new_page, site_folder, tmp_path, monkeypatch
):
    page, folder = new_page(reduced_motion="reduce"), shutil.copytree(site_folder, tmp_path / "site")
    with hosted(folder) as site:
        page.goto(f"{site.url}?lesson=line")
        first = kept_offline(page)
        site.is_down = True
        page.goto(f"{site.url}?lesson=network&step=3")
        showing(page, "lesson=network")
        page.goto(f"{site.url}?dataset=moons")
        showing(page, "dataset=moons")

        [step] = folder.rglob("line-1.js")
        newer = step.read_text().replace("Predict.", "Guess first.")
        monkeypatch.setattr(lessons, "steps", lambda **_: [(step.name, newer)])
        writing.write(folder)
        for site.is_down in (False, True):
            page.goto(f"{site.url}?lesson=line")
            expect(page.get_by_text("Guess first.")).to_be_visible()
            kept_offline(page, before=first)


def test_a_missing_runtime_is_said_and_the_opening_run_stays(browser, site_folder, tmp_path):
    folder = shutil.copytree(site_folder, tmp_path / "site", ignore=shutil.ignore_patterns("*.wasm.packed"))
    with hosted(folder) as site, browser.new_page() as page:
        page.goto(site.url)
        expect(page.get_by_role("alert")).to_contain_text("Python could not be loaded")
        showing(page, "dataset=linear")
        page.goto((folder / "index.html").as_uri())
        expect(page.get_by_role("alert")).to_contain_text("cannot run Python from a disk")
