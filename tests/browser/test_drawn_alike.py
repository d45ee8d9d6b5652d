"""Pillow draws the pictures and the browser the player. Every kind of layer must look the same in both."""

import base64
import io
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageFilter

from playground.export import web_page
from playground.export.picture.axes import Axes, Scale
from playground.export.picture.canvas import Canvas
from playground.export.picture.plot import draw_layers
from playground.export.picture.surface import draw_surface
from playground.scenes import style
from playground.scenes.figures import pairs
from playground.scenes.layers import Cursor, Edges, Heat, Labels, Layer, Lines, Markers, Regions, Trail
from playground.scenes.pack import pack
from playground.scenes.panels import Axis
from playground.scenes.style import BLUE, DASHES, GREEN, ORANGE
from playground.scenes.viewpoint import seen_from
from tests.synthetic import SQUARE, everything, nodes, plot, scene

DENSITY = 2
X, Y = nodes(40)
ROW = np.linspace(-0.9, 0.9, 8)
WAVE = pairs(X[0], 0.2 * np.sin(4 * X[0]))
FILLS = style.colours_along((BLUE, ORANGE), np.linspace(0, 1, len(ROW)))
PLANE = (Y - 0.3 * X)[None, None]
CASES = {
    "markers": [
        Markers(np.array([[[x, y]]]), ORANGE, symbol, size, hollow)
        for x, symbol in zip(ROW, (*style.SYMBOLS, "plus"), strict=True)
        for y, size, hollow in [(-0.6, 6, False), (-0.2, 16, False), (0.2, 9, True), (0.6, 32, True)]
    ],
    "crowded markers": [Markers(0.15 * np.random.default_rng(0).normal(size=(1, 900, 2)), BLUE, size=4.5)],
    "filled markers": [Markers(pairs(ROW, ROW)[None], "ink", size=14, fills=FILLS)],
    "faint markers": [Markers(pairs(ROW, ROW)[None], size=20, shown=ROW[None] > 0, opacity=0.5)],
    "lines": [Lines((WAVE + np.array([0, y]))[None], GREEN, 3, d) for y, d in zip(ROW, DASHES, strict=False)],
    "band": [Lines(WAVE[None], GREEN, opacity=0.4, filled=True)],
    "trail": [Trail(WAVE, GREEN, np.array([25]), DASHES[1])],
    "edges": [Edges(np.array([WAVE[[0, 20]], WAVE[[5, 35]]]), np.array([[-0.8, 0.4]]), (BLUE, ORANGE))],
    "regions": [Regions(SQUARE, 6 * PLANE, (BLUE, ORANGE), (0.05, 0.4), margins=(-1, 1))],
    "polynomial": [
        Regions(SQUARE, np.array([[[[5.0, 2, 4], [2, -3, 1], [5, 1, 6]]]]), (BLUE, ORANGE), (0.05, 0.4))
    ],
    "three regions": [Regions(SQUARE, 6 * np.array([[-X, X, Y]]), style.COLOURS[:3], (0.05, 0.4))],
    "dashed boundaries": [
        Regions(SQUARE, scores, (BLUE, ORANGE), (), line=GREEN, dash=dash)
        for scores, dash in [(PLANE, DASHES[1]), (PLANE.mT + 0.5, DASHES[3])]
    ],
    "a cliff that is no boundary": [
        Regions(SQUARE, (Y + 0.8 + 35 * (X > 0) * (Y > 0))[None, None], (BLUE, GREEN), ())
    ],
    "heat": [Heat(SQUARE, (X * X + Y * Y)[None], 0, 2, ("paper", BLUE), 0.8, (0.2, 0.7))],
    "image": [Heat(SQUARE, np.arange(12).reshape(1, 3, 4) % 5, 0, 4, ("paper", "ink"), pixels=True)],
    "cursor": [Heat(SQUARE, np.ones((1, 2, 2)), 0, 1, (BLUE, BLUE)), Cursor(np.zeros(1))],
}


@pytest.fixture(scope="module")
def show(browser, tmp_path_factory):
    """Puts a scene on a page that the tests share."""
    path = tmp_path_factory.mktemp("alike") / "index.html"
    path.write_text(web_page.standalone(scene(plot()), ""), encoding="utf-8")
    with browser.new_context(device_scale_factor=DENSITY, viewport={"width": 680, "height": 640}) as context:
        page = context.new_page()
        page.goto(path.as_uri())

        def show(shown):
            page.evaluate(
                """(text) => Playground.mountPlayer(document.body.replaceChildren() ?? document.body)
                    .show(Uint8Array.from(atob(text), (c) => c.charCodeAt()))""",
                base64.b64encode(pack(shown)).decode(),
            )
            return page

        yield show


def both(page, panel):
    """The plotting area as the player has drawn it, and as Pillow draws it."""
    page.add_style_tag(content=".player-graph, .player-unzoom, .player-hover { opacity: 0 }")
    on_screen, canvas = screenshot(page.locator(".player-body > [data-canvases=above]"))
    draw_layers(canvas, panel, Axes(Scale(panel.x, 0, canvas.width), Scale(panel.y, canvas.height, 0)), 0, [])
    return on_screen, canvas.image


def screenshot(element):
    """The element, and a blank canvas of its size."""
    image = Image.open(io.BytesIO(element.screenshot())).convert("RGB")
    return image, Canvas.blank(image.width // DENSITY, image.height // DENSITY, DENSITY, dark=False)


def unlikeness(first, second):
    """The share of the ink that has no match in the other image, there or half a pixel away."""
    misses = inked = 0
    for image, other in (first, second), (second, first):
        own = np.asarray(image, int)
        low, high = (
            np.asarray(other.filter(f(3)), int) for f in (ImageFilter.MinFilter, ImageFilter.MaxFilter)
        )
        misses += (np.maximum(low - own, own - high) > 40).any(axis=-1).sum()
        inked += (own < 215).any(axis=-1).sum()
    assert inked > 500
    return misses / inked


def bare(*layers, **options):
    """Without titles or equal units, the plotting area lies on whole pixels."""
    return replace(plot(*layers, equal=False, **options), x=Axis("", (-1, 1)), y=Axis("", (-1, 1)))


def test_every_kind_of_layer_has_a_case():
    assert {type(layer) for case in CASES.values() for layer in case} | {Labels} == {*Layer.__subclasses__()}


@pytest.mark.parametrize("name", CASES)
def test_layers_look_the_same(show, name):
    panel = bare(*CASES[name])
    most = 0.03 if name == "dashed boundaries" else 0.01  # Pillow ends those dashes on whole pixels
    assert unlikeness(*both(show(scene(panel)), panel)) < most


def test_labels_stand_in_the_same_place(show):
    panel = bare(Labels(np.array([[[0.3, -0.4]]]), [["×12"]], offset=(20, 10)))
    centres = [np.argwhere(np.asarray(i)[..., 0] < 128).mean(axis=0) for i in both(show(scene(panel)), panel)]
    assert centres[0] == pytest.approx(centres[1], abs=3 * DENSITY)  # the typefaces differ


def test_a_zoom_on_a_log_scale_is_passed_on(show):
    shown = scene(bare(*CASES["markers"], Lines(WAVE[None] + 0.3), log_range=(0.01, 1)))
    page = show(shown)
    page.get_by_label("Log scale").check()
    box = page.locator(".player-body > [data-canvases=above]").bounding_box()
    page.mouse.move(box["x"] + 100, box["y"] + 20)
    page.mouse.down()
    page.mouse.move(box["x"] + 500, box["y"] + 250, steps=4)
    page.mouse.up()
    page.get_by_text("Zoom out").wait_for()
    [panel] = seen_from(shown, page.get_by_test_id("player").get_attribute("data-viewpoint")).panels
    assert panel.y.log and 0.01 < panel.y.span[0] < panel.y.span[1] < 1 and panel.x.span[1] < 0.7
    assert unlikeness(*both(page, panel)) < 0.01


def test_a_turn_of_a_surface_is_passed_on(show):
    shown = scene(replace(everything(frames=1).panels[3], axes=("", "", "")))
    page = show(shown)
    for key in 9 * ["ArrowLeft"] + 3 * ["ArrowDown"]:
        page.get_by_role("img", name="A bowl.").press(key)
    page.get_by_role("img", name="A bowl.").blur()
    on_screen, canvas = screenshot(page.get_by_role("img", name="A bowl."))
    [panel] = seen_from(shown, page.get_by_test_id("player").get_attribute("data-viewpoint")).panels
    draw_surface(canvas, panel, 0)
    assert unlikeness(on_screen, canvas.image) < 0.01
