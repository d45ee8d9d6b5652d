"""The player on its own, in a page opened from a file."""

import io
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from playground.board import Board
from playground.player import bundle
from playground.scenes.layers import Cursor, Edges, Heat, Labels, Lines, Markers, Regions, Trail
from playground.scenes.pack import pack
from playground.scenes.panels import Advice, Axis, Handle, Readout, Sentence, Table, TextPanel
from playground.scenes.style import COLOURS
from tests.synthetic import SQUARE, everything, nodes, plot, scene

RED, LIME, NAVY = "#ff0000", "#00ff00", "#0000ff"
HOST = """<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="player.css">
<script src="plotly.js"></script><script src="player.js"></script>
<input aria-label="Other"><div id="host"></div>
<script>events = []; player = Playground.mountPlayer(host, {onEvent: (e) => events.push(e)})</script>"""


@pytest.fixture(scope="module")
def host_url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("player")
    scripts = {"plotly.js": bundle.plotly_script(), "player.js": bundle.player_script()}
    for name, text in (scripts | {"player.css": bundle.player_css(), "index.html": HOST}).items():
        (folder / name).write_text(text, encoding="utf-8")
    return (folder / "index.html").as_uri()


@pytest.fixture
def page(new_page, host_url):
    page = new_page(has_touch=True, reduced_motion="reduce")
    page.goto(host_url)
    return page


def show(page, *scenes):
    script = "all => Promise.all(all.map(text => player.show(Uint8Array.from(text, c => c.charCodeAt()))))"
    page.evaluate(script, [pack(each).decode("latin-1") for each in scenes])


def state(page, name="frame"):
    return page.get_by_test_id("player").get_attribute(f"data-{name}")


def area(page):
    return page.locator("[data-canvases=above]").first


def picture(page):
    return np.asarray(Image.open(io.BytesIO(area(page).screenshot())).convert("RGB")).astype(int)


def colour_at(image, x, y):
    red, green, blue = image[round((1 - y) / 2 * len(image)), round((x + 1) / 2 * image.shape[1])]
    return {(1, 0, 0): RED, (0, 1, 0): LIME, (0, 0, 1): NAVY}.get((red > 150, green > 150, blue > 150))


def screen_point(page, across, down):
    box = area(page).bounding_box()
    return box["x"] + across * box["width"], box["y"] + down * box["height"]


@pytest.mark.parametrize(("count", "confidence"), [(2, 1e-200), (2, 1e299), (48, 1e6)])
def test_a_straight_boundary_is_straight_however_confident(page, count, confidence):
    x, y = nodes(count)
    show(
        page,
        scene(plot(Regions(SQUARE, confidence * (y - 0.3 * x - 0.1)[None, None], COLOURS, (), line=RED))),
    )
    image = picture(page)
    size, columns = len(image), np.arange(5, len(image) - 5)
    redness = (image[..., 0] - image[..., 1]).clip(0)[:, columns]
    found = (np.arange(size) + 0.5) @ redness / redness.sum(axis=0)
    exact = (0.9 - 0.3 * ((columns + 0.5) / size * 2 - 1)) / 2 * size
    assert np.ptp(found - exact) < 1
    assert np.abs(found - exact).max() < 1.5  # the screenshot is cropped to whole pixels


def test_the_highest_of_three_scores_colours_each_place(page):
    x, y = nodes(2)
    show(page, scene(plot(Regions(SQUARE, 1e9 + np.array([[-x, x, y]]), (RED, LIME, NAVY), (1, 1)))))
    image = picture(page)
    assert [colour_at(image, *at) for at in [(-0.7, 0.1), (0.7, 0.1), (0.1, 0.7)]] == [RED, LIME, NAVY]


ENDS = np.array([[0.3, -0.7], [0.3, 0.7]])
RED_AT_THE_END = {
    "heat": Heat((0.1, 0.4, 0.1, 0.4), np.arange(2.0).repeat(4).reshape(2, 2, 2), 0, 1, (NAVY, RED)),
    "lines": Lines(np.array([-ENDS, ENDS * [1, 1e6]]), RED, width=5),
    "trail": Trail(np.array([ENDS[0], [0.3, 0.3]]), RED),
    "markers": Markers(np.full((1, 1, 2), 0.3), RED, "square", shown=np.array([[False], [True]])),
    "edges": Edges(ENDS[None], np.array([[-1.0], [1.0]]), (NAVY, RED)),
    "labels": Labels(np.full((1, 1, 2), 0.3), [[""], ["█"]], RED),
}


@pytest.mark.parametrize("name", RED_AT_THE_END)
def test_a_layer_follows_the_timeline(page, name):
    show(page, scene(plot(RED_AT_THE_END[name]), positions=range(2)))
    assert colour_at(picture(page), 0.3, 0.3) == RED
    page.keyboard.press("Home")
    assert colour_at(picture(page), 0.3, 0.3) != RED


def test_the_cursor_dims_what_is_to_come(page):
    show(page, scene(plot(Heat(SQUARE, np.ones((1, 2, 2)), 0, 1, (NAVY, RED)), Cursor(np.zeros(1)))))
    assert [colour_at(picture(page), x, 0.3) for x in (-0.3, 0.3)] == [RED, None]


def test_a_new_run_plays_once_and_the_same_run_does_not_restart(page):
    page.emulate_media(reduced_motion="no-preference")
    show(page, scene(plot(), positions=range(3)))
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    show(page, scene(plot(), positions=range(3), verdict="Other words"))
    assert state(page) == "2"
    show(page, scene(plot(), positions=range(100), run="run=2"))
    page.get_by_role("button", name="Pause", exact=True).click()
    assert int(state(page)) < 99


def test_keys_and_buttons_move_along_the_timeline(page):
    show(page, everything(frames=10))
    for key, frame in [("ArrowLeft", "8"), ("Home", "0"), ("ArrowRight", "1"), ("End", "9")]:
        page.keyboard.press(key)
        assert state(page) == frame
    page.keyboard.press("+")
    expect(page.get_by_label("Speed")).to_have_value("2×")
    page.get_by_label("Timeline").fill("4")
    page.get_by_label("Step back").click()
    expect(page.locator(".player-formula")).to_have_text("z = 3 x")
    page.evaluate("host.dataset.playerArrows = 'off'")
    page.keyboard.press("ArrowLeft")
    page.get_by_label("Other").press("Home")
    assert state(page) == "3"


def test_a_paused_player_keeps_its_place(page):
    show(page, scene(plot(), positions=range(0, 101, 10)))
    page.get_by_label("Timeline").fill("4")
    changes = [(range(3), "steps", "2"), (range(100), "steps", "40"), (range(21), "rows", "8")]
    for positions, unit, frame in changes:
        show(page, scene(plot(), positions=positions, unit=unit, run=frame))
        assert state(page) == frame
    page.keyboard.press("End")
    show(page, scene(plot(), positions=range(50), unit="rows"))
    assert state(page) == "49"


def test_a_slow_scene_never_replaces_a_newer_one(page):
    show(page, everything(), scene(plot(), run="newer"))
    assert (state(page, "run"), page.locator("[data-panel]").count()) == ("newer", 1)


def test_a_tap_is_reported_in_data_units_and_a_drag_is_not(page):
    show(page, scene(plot(extent=(1e9, 1e9 + 4, 0, 4), click="pick")))
    page.touchscreen.tap(*screen_point(page, 0.25, 0.25))
    page.mouse.move(*screen_point(page, 0.5, 0.5))
    page.mouse.down()
    page.mouse.move(*screen_point(page, 0.75, 0.25), steps=4)
    page.mouse.up()
    [click] = page.evaluate("events")
    assert (click["name"], click["x"] - 1e9, click["y"]) == pytest.approx(("pick", 1, 3), abs=0.02)


def test_canvases_follow_a_zoom_and_its_reset(new_page, host_url):
    page = new_page()
    page.goto(host_url)
    show(page, scene(plot(Regions(SQUARE, nodes(2)[0][None, None], (RED, NAVY), (1, 1)), click="pick")))
    page.mouse.move(*screen_point(page, 0.6, 0.4))
    page.mouse.down()
    page.mouse.move(*screen_point(page, 0.9, 0.1), steps=4)
    page.mouse.up()
    page.wait_for_function("document.querySelector('.player-graph').layout.xaxis.range[0] > 0")
    assert colour_at(picture(page), -0.77, 0.23) == NAVY
    page.wait_for_timeout(400)  # or Plotly counts the drag as the first half of the double click
    page.mouse.dblclick(*screen_point(page, 0.5, 0.5))
    page.wait_for_function("document.querySelector('.player-graph').layout.xaxis.range[0] < 0")
    assert colour_at(picture(page), -0.77, 0.23) == RED
    assert page.evaluate("events") == []


def test_the_log_scale_is_remembered(page):
    show(page, everything(frames=10))
    page.get_by_role("checkbox", name="Log scale").check()
    show(page, scene(plot()))
    show(page, everything(frames=12))
    axis = page.locator("[data-panel=loss] .player-graph").evaluate("graph => graph.layout.yaxis")
    assert (axis["type"], axis["range"]) == ("log", [-3, 0])


def test_the_arrow_keys_turn_a_focused_surface(page):
    show(page, everything(frames=10))
    surface = page.get_by_role("img", name="A bowl.")
    surface.focus()
    before = surface.screenshot()
    surface.press("ArrowLeft")
    assert surface.screenshot() != before
    assert state(page) == "9"


def test_a_plot_with_a_legend_is_high_enough_for_a_projector(page):
    show(page, everything(frames=2))
    assert area(page).bounding_box()["height"] >= 440


def test_markup_stays_text(page):
    text = "<img src=x onerror=alert(1)>"
    blocks = [Readout([(text, [text])]), Sentence([text]), Table([text], [[[text]]])]
    show(page, scene(TextPanel("words", text, blocks), verdict=text, notes=[text]))
    assert (page.get_by_text(text).count(), page.locator("img").count()) == (8, 0)


ADVICE = Advice(
    "The rate is too large, so every step jumps over the minimum. " * 2, "Try rate 0.5", {"lr": 0.5}
)


def test_the_status_follows_the_frame_and_the_verdict_waits_for_the_last(page):
    story = {"status": ["Start.", "Rising.", ""], "verdict": "Diverged. " * 40, "warning": True}
    show(page, replace(scene(plot(), positions=range(3)), **story))
    bar, heights = page.locator(".player-verdict"), set()
    for frame, text in enumerate(["Start.", "Rising.", story["verdict"]]):
        page.get_by_role("slider").fill(str(frame))
        expect(bar.locator("p").first).to_have_text(text)
        assert (bar.get_attribute("data-warning") is not None) == (frame == 2)
        heights.add(bar.bounding_box()["height"])
    assert len(heights) == 1


@pytest.mark.parametrize("width", [930, 360])
def test_advice_is_whole_and_its_button_reports_the_settings(page, width):
    page.set_viewport_size({"width": width, "height": 720})
    show(page, replace(scene(plot()), verdict="Diverged. " * 20, notes=["A note"], advice=ADVICE))
    whole = page.get_by_test_id("player").bounding_box()
    for part in (page.get_by_text(ADVICE.sentence), page.get_by_role("button", name=ADVICE.button)):
        box = part.bounding_box()
        assert box["x"] + box["width"] <= width and box["y"] + box["height"] <= whole["y"] + whole["height"]
    part.click()
    assert page.evaluate("events") == [{"type": "change", "settings": {"lr": 0.5}}]


def test_advice_has_no_button_where_nobody_listens(page):
    page.evaluate("player.destroy(); player = Playground.mountPlayer(host)")
    show(page, replace(scene(plot()), advice=ADVICE))
    expect(page.get_by_text(ADVICE.sentence)).to_be_visible()
    expect(page.get_by_role("button", name=ADVICE.button)).to_have_count(0)


def test_names_in_a_plot_stay_text_and_a_point_is_named_under_the_pointer(page):
    text = "<b>$x$ &amp; %{y}</b>"
    marked = plot(Markers(np.array([[[0, 0.25]]]), name=text))
    show(page, scene(replace(marked, x=Axis(text, (-1, 1), ticks=[(0, text)]))))
    assert page.get_by_text(text, exact=True).count() == 3  # the legend, the title and the tick
    page.touchscreen.tap(*screen_point(page, 0.5, 0.38))
    expect(page.locator(".player-hover")).to_have_text(f"{text}: {text}, 0.25")


def test_a_legend_entry_hides_its_rows_and_their_rings_until_it_is_clicked_again(page):
    at = np.array([[[-0.5, 0], [0.5, 0]]])
    layers = [
        Markers(at[:, :1], RED, size=30, name="A", role="training"),
        Markers(at[:, 1:], RED, size=30, name="A", role="test"),
        Markers(at[:, :0], hollow=True, name="test", role="test"),
        Markers(at, NAVY, size=12, name="wrong"),
    ]

    def seen():
        return [colour_at(picture(page), x, y) for x in (-0.5, 0.5) for y in (0, 0.04)]

    show(page, scene(plot(*layers)))
    page.get_by_role("button", name="wrong").click()
    assert seen() == [RED] * 4
    for name in "wrong", "test":
        page.get_by_role("button", name=name).click()
    show(page, scene(plot(*layers), run="run=2"))
    assert seen() == [NAVY, RED, None, None]
    expect(page.get_by_role("button", name="test")).to_have_attribute("aria-pressed", "false")


def test_the_keys_for_test_rows_and_for_mistakes_differ_in_more_than_size(page):
    show(page, Board.from_fields({}).scene())
    test, wrong = (
        page.get_by_role("button", name=name, exact=True).locator("svg").first for name in ("test", "wrong")
    )
    middles = [np.asarray(Image.open(io.BytesIO(key.screenshot())).convert("L")) for key in (test, wrong)]
    assert [shades[len(shades) // 2, shades.shape[1] // 2] > 200 for shades in middles] == [True, False]


def test_space_plays_after_a_click_on_any_control_but_presses_one_reached_by_tab(page):
    show(page, replace(everything(), advice=ADVICE))
    for part in (
        "[aria-label='Step back']",
        ".player-legend button",
        ".player-title label:visible",
        "summary",
        ".player-verdict button",
    ):
        page.locator(part).first.click()
        for name in "Pause", "Play":
            page.keyboard.press("Space")
            expect(page.locator(".player-toggle")).to_have_attribute("aria-label", name)
    assert len(page.evaluate("events")) == 1
    page.keyboard.press("Home")
    for key in "Tab", "Tab", "Tab", "Tab", "Space":
        page.keyboard.press(key)
    assert state(page) == "1"


def test_a_row_and_its_point_mark_each_other(page):
    table = Table(["Row"], [[["first"]], [["second"]]], links=np.array([[1, 0]]))
    show(page, scene(plot(linked=np.array([[[-0.5, 0.5], [0.5, 0]]])), TextPanel("words", "", [table])))
    page.get_by_text("first").hover()
    ring = page.locator(".player-ring").bounding_box()
    assert (ring["x"] + 13, ring["y"] + 13) == pytest.approx(screen_point(page, 0.75, 0.5), abs=1)
    page.mouse.move(*screen_point(page, 0.25, 0.25))
    expect(page.locator(".player-linked")).to_have_text("second")


def test_a_drag_waits_for_each_answer_and_ends_on_its_last_place(page):
    page.evaluate("""() => {
        player.destroy();
        const onEvent = (event) => new Promise((resolve) => { events.push(event); window.answer = resolve; });
        player = Playground.mountPlayer(host, {onEvent});
    }""")
    show(
        page, scene(plot(handles=[Handle("it", "Move it", np.zeros((1, 2)), grip={"was": 1})], click="pick"))
    )
    page.mouse.move(*screen_point(page, 0.5, 0.5))
    page.mouse.down()
    page.mouse.move(*screen_point(page, 0.75, 0.25), steps=10)
    page.mouse.up()
    assert len(page.evaluate("events")) == 1
    page.evaluate("answer()")
    _, last = page.evaluate("events")
    assert (last["x"], last["y"], last["grip"]) == (pytest.approx(0.5, abs=0.01),) * 2 + ({"was": 1},)
