"""A short pass through all that a visitor meets. tests/browser goes deeper, in Chromium alone."""

import pytest

from playground.cli import main
from playground.datasets.drawn import drawing_in
from playground.settings.links import read_query
from tests.engines import moves
from tests.engines.moves import DECISION, address, showing, state

PAD = "[role=application]"
# Moves a lesson's slider to and fro, faster than WebKit lets a page change its address.
DRAG = """const slider = document.querySelector(".course input[type=range]");
return (async () => {
    for (let i = 0; i <= 150; i++) {
        slider.value = i === 150 ? slider.max : i % 2;
        slider.dispatchEvent(new Event("input", { bubbles: true }));
        await new Promise((resume) => setTimeout(resume));
    }
    return JSON.parse(slider.dataset.stops).at(-1)[0];
})();"""
USE_UP_ADDRESS_UPDATES = """for (let i = 0; i < 100; i++)
    try { history.replaceState(history.state, "", location.href); } catch { break; }"""


@pytest.fixture(scope="module")
def exports(tmp_path_factory):
    folder = tmp_path_factory.mktemp("exports")
    assert main(["export", "--dataset", "moons", "-o", str(folder / "moons.html")]) == 0
    assert main(["export", "--lessons", str(folder / "course")]) == 0
    return folder


def test_the_page_has_its_style_and_plays(window, app_url):
    window.open(app_url)
    moves.assert_plays(window)
    moves.assert_fits(window)
    assert "svg" in window.run(
        "return getComputedStyle(arguments[0]).getPropertyValue('--thumbnail')", window.find("button", "XOR")
    )
    window.press("Newton")
    showing(window, "optimizer=newton")


def test_a_click_draws_a_point(window, app_url):
    window.open(app_url)
    moves.pick_from_gallery(window, "Draw")
    for count, (label, x) in enumerate([("Class A", 0.3), ("Class B", 0.7)], 1):
        window.press(label)
        window.stroke(PAD, (x, 0.5))
        window.until(lambda count=count: len(points_in_address(window)) == count, "no point was added")
    [(left, _, first), (right, _, second)] = points_in_address(window)
    assert (left < 0 < right, first, second) == (True, 0, 1)


def test_the_boundary_is_dragged_and_turned(window, app_url):
    def weights():
        return [float(text) for text in read_query(state(window, "run"))["weights"].split(",")]

    window.open(f"{app_url}/?view=hand&weights=1,0,0")
    window.stroke("[data-handle=move]", (0.5, 0.7), (0.6, 0.7), (0.7, 0.7))  # on the line, far from a knob
    window.until(lambda: weights() == pytest.approx([1, 0, -2], abs=0.1), "the line did not move")
    window.until(lambda: not window.run("return document.querySelector('[data-held]')"))
    window.stroke("[data-handle=turn] .player-knob", (0.5, 0.5), (-1, 0.5), (-3, 0.5))
    window.until(lambda: abs(weights()[1]) > 0.3, "the line did not turn")


@pytest.mark.parametrize("query", ["", "lesson=learning-rate"])
def test_the_picture_follows_a_held_slider(window, app_url, query):
    slider = ":is([aria-label='Learning rate'], .course [name=lr])"
    window.open(f"{app_url}/?{query}")
    showing(window, query or "v=1")

    def rate():
        """Read afresh each time, since Firefox may deliver a move late."""
        return window.find(slider).get_attribute("aria-valuetext")

    def shows_the_end_of_a_slower_run():
        is_at_end = int(state(window, "frame")) + 1 == int(state(window, "frames"))
        return float(rate()) < before and f"lr={rate()}" in state(window, "run").split("&") and is_at_end

    before = float(rate())
    window.stroke(slider, (0.2, 0.5), (0.25, 0.5), (0.3, 0.5), lets_go=False)
    window.until(shows_the_end_of_a_slower_run, "the picture did not follow")
    window.let_go()
    window.until(lambda: f"lr={rate()}" in address(window).split("&"), "the link lost the value")
    assert float(rate()) < before


@pytest.mark.parametrize(
    ("query", "handle", "field"),
    [
        ("view=point", "point", "point"),
        ("view=judge", "roc", "threshold"),
        ("view=landscape", "start", "init"),
    ],
)
def test_the_picture_follows_a_held_handle(window, app_url, query, handle, field):
    def value():
        return read_query(state(window, "run")).get(field)

    window.open(f"{app_url}/?{query}")
    showing(window, query)
    window.press("Step back")  # which pauses, since a handle on a curve moves during play
    before = value()
    window.stroke(f"[data-handle={handle}] .player-knob", (0.5, 0.5), (1.5, 0), (3, -0.5), lets_go=False)
    window.until(lambda: value() != before, f"{field} did not follow")
    window.let_go()
    window.until(lambda: read_query(address(window)).get(field) == value(), "the link lost the drag")


def points_in_address(window):
    drawing = drawing_in(read_query(address(window)))
    return drawing.points if drawing else ()


def test_a_file_is_uploaded_and_trained_on(window, app_url, tmp_path):
    (table := tmp_path / "marks.csv").write_text("hours,passed\n1,no\n2,yes\n3,no\n4,yes\n5,yes\n")
    window.open(app_url)
    moves.upload(window, table)
    showing(window, "dataset=own", "file=marks.csv")


def test_a_lesson_sets_its_formulas(window, app_url):
    window.open(f"{app_url}/?lesson=sigmoid")
    showing(window, "lesson=sigmoid")
    moves.assert_sets_formulas(window)
    moves.assert_fits(window)


def test_the_link_keeps_a_long_drag_past_webkits_limit_on_address_updates(window, app_url):
    """A busy server can't answer 100 times in 10 seconds, so the limit is reached before the drag starts."""
    window.open(f"{app_url}/?dataset=drawn")
    window.press("Class B")
    window.run(USE_UP_ADDRESS_UPDATES)
    window.stroke(PAD, *((0.1 + i / 150, 0.2 + 0.6 * (i // 15 % 2)) for i in range(120)))
    window.until(lambda: state(window, "drawing", DECISION) == "settled")
    drawn = int(state(window, "points", PAD))
    assert drawn > 5
    window.until(lambda: len(points_in_address(window)) == drawn, "the link lost the drawing")
    window.find(moves.PLAYER)


def test_an_exported_page_plays(window, exports):
    window.open((exports / "moons.html").as_uri())
    moves.assert_plays(window)


def test_the_static_course_takes_a_long_drag_and_goes_back(window, exports):
    window.open(f"{(exports / 'course/index.html').as_uri()}?lesson=line")
    showing(window, "lesson=line")
    moves.assert_sets_formulas(window)
    end = f"w={window.run(DRAG)}"
    window.until(lambda: address(window).endswith(end), "the link lost the drag")
    window.press("Next")
    window.until(lambda: "step=2" in address(window))
    window.run("history.back()")
    showing(window, "step=1", end)
