"""No text is cut off or written over, in any view or lesson, on a phone, in a frame or on a tablet."""

from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from playground.board import Board
from playground.lessons.lesson import Step
from playground.lessons.place import Place, every_stop
from playground.settings.links import read_query
from tests.browser.driving import panel, player, settled, visit
from tests.browser.walking import arrive

PHONE, FRAME, TABLET, PROJECTOR = (390, 844), (760, 480), (1024, 768), (1280, 720)
EXPERIMENTS = ["dataset=linear&optimizer=sgd", "dataset=penguins", "dataset=combat-power"]
OTHERS = [
    "view=compare&pin1=optimizer%3Dsgd&pin2=optimizer%3Dnewton",
    "view=compare&pictures=overlaid&pin1=optimizer%3Dsgd&pin2=optimizer%3Dnewton&pin3=model%3Dgaussian",
    "view=inside&dataset=xor&model=network",
    "view=inside&dataset=penguins&model=gaussian",
    "view=inside&dataset=one-vs-twelve&model=naive-bayes",
    "dataset=tumours",
    "view=step&model=network",
    "view=step&model=network&part=forward",
    "view=step&optimizer=newton&part=curvature",
    "view=step&optimizer=newton&part=parabola",
    "view=step&optimizer=newton&dataset=blobs&part=hessian",
    "view=point&model=network",
    "view=point&model=gaussian",
]
DRAWN = "async () => { for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame); }"
FOLLOW = """(href) => {
    const link = Object.assign(document.createElement("a"), { href });
    document.querySelector(".course").append(link);
    link.click();
}"""


@pytest.fixture
def page(new_page):
    page = new_page(reduced_motion="reduce")
    page.add_init_script(path=Path(__file__).with_name("legibility.js"))
    return page


def faults_at(page, sizes, name, check=lambda _: []):
    """Begins with the size that the window has already."""
    faults = []
    for width, height in sorted(sizes, key=lambda size: size[0] != page.viewport_size["width"]):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(DRAWN)
        faults += [f"{name} at {width}: {fault}" for fault in page.evaluate("illegible()") + check(page)]
    return faults


def test_the_search_finds_each_kind_of_fault(page, app_url):
    visit(page, app_url)
    assert page.evaluate("illegible()") == []
    spoilers = {
        "cut": ".player-position { min-width: 0 !important; width: 30px; overflow: hidden }",
        "overlap": ".player-legend li + li { margin-left: -60px !important }",
        "broken": ".st-key-dataset button p { width: 40px; white-space: normal; overflow-wrap: anywhere }",
        "the caption covers": ".player-verdict { translate: 0 -100px }",
    }
    for fault, style in spoilers.items():
        page.add_style_tag(content=style)
        assert fault in " ".join(page.evaluate("illegible()"))


def test_every_view_is_legible(page, app_url):
    links = [f"{q}&view={view}" for q in EXPERIMENTS for view in Board.from_fields(read_query(q)).views]
    faults = []
    visit(page, app_url)
    for link in links + OTHERS:
        page.evaluate(
            "(link) => { history.pushState(null, '', link); dispatchEvent(new Event('popstate')) }",
            f"?{link}",
        )
        expect(player(page)).to_have_attribute("data-run", Board.from_fields(read_query(link)).query)
        settled(page)
        faults += faults_at(page, [PHONE, FRAME, TABLET, PROJECTOR], link)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("size", "link", "key"), [(TABLET, OTHERS[0], "loss"), (FRAME, "", "decision")], ids=["tablet", "frame"]
)
def test_a_plot_opens_with_its_axes_in_view(page, app_url, size, link, key):
    page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    visit(page, app_url, link)
    expect(panel(page, key)).to_be_in_viewport(ratio=1)


def out_of_sight(page):
    """A step's question, and the whole height of its plots, are in view as it opens."""
    return page.evaluate("""() => {
        const words = document.querySelector(".course-text").getBoundingClientRect();
        const parts = document.querySelectorAll("[data-course=step] :is(#course-question, [data-kind=Plot])");
        return [...parts].filter((part) => {
            const { left, bottom } = part.getBoundingClientRect();
            return bottom > (part.id || left < words.left ? innerHeight : words.top) + 1;
        }).map((part) => `out of sight: ${part.id || part.dataset.panel}`);
    }""")


def test_every_lesson_is_legible(page, app_url):
    faults = []
    page.goto(f"{app_url}/?{Place().link}")
    arrive(page, Place())
    for place in every_stop():
        tried = replace(place, moved=place.stop.trial) if isinstance(place.stop, Step) else place
        page.evaluate(FOLLOW, f"?{tried.link}")
        arrive(page, tried)
        page.evaluate("""() => document.querySelectorAll(".course-why, .course details").forEach(
            (part) => Object.assign(part, { hidden: false, open: true }))""")
        faults += faults_at(page, [PHONE, FRAME, TABLET], tried.link, out_of_sight)
    assert not faults, "\n".join(faults)
