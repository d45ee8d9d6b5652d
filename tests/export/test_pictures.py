import io
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageColor, ImageSequence

from playground import Dataset, Experiment, InputError, Run
from playground.basics import progress
from playground.board import Board
from playground.export.formats import FORMATS, Order
from playground.export.picture import axes, files, fonts, shapes, slide
from playground.scenes import style
from playground.scenes.layers import Markers, Regions
from playground.scenes.panels import Axis
from playground.scenes.views import VIEWS
from playground.settings import links
from playground.training.metrics import decide

MAGENTA = (255, 0, 255)


def pixels(scene, **look):
    return np.asarray(Image.open(io.BytesIO(files.png(scene, "Title", **look)))).astype(int)


def with_layers(scene, layers):
    """The decision plot alone."""
    return replace(scene, panels=[replace(scene.panels[0], layers=layers)])


def pixel_of(scene, place):
    """Where a marker at this place in the data is drawn, as (column, row)."""
    image = pixels(with_layers(scene, [Markers(np.array([[place]]), "#ff00ff")]))
    return np.argwhere((image == MAGENTA).all(axis=-1)).mean(axis=0)[::-1]


@pytest.mark.parametrize(
    ("link", "frame"),
    [("", 0), ("dataset=moons&model=network", 30), ("dataset=penguins&model=gaussian", None)],
)
def test_regions_have_the_colour_of_the_predicted_class(link, frame):
    board = Board.from_fields(links.decode(link))
    scene, run = board.scene(), Run(board.experiment)
    regions = next(layer for layer in scene.panels[0].layers if isinstance(layer, Regions))
    low, high = np.reshape(regions.extent, (2, 2)).T
    first, last = low + 0.05 * (high - low), high - 0.05 * (high - low)
    start, end = pixel_of(scene, first), pixel_of(scene, last)
    assert start[0] < end[0] and start[1] > end[1]

    shares = np.random.default_rng(0).random((600, 2))
    state = run.history.states[-1 if frame is None else frame]
    predicted = decide(run.scores_over([state], first + shares * (last - first))[0])
    columns, rows = (start + shares * (end - start)).round().astype(int).T
    tints = 255 - pixels(with_layers(scene, [regions]), frame=frame)[rows, columns]
    hues = 255 - np.array([ImageColor.getrgb(style.colour(k)) for k in range(len(run.classes))])
    likeness = tints @ (hues / np.linalg.norm(hues, axis=1, keepdims=True)).T
    is_shading = likeness.max(axis=1) > 0.99 * np.linalg.norm(tints, axis=1)  # and not the boundary's ink
    assert 0.9 < is_shading.mean() < 1 and len(set(predicted)) == len(run.classes)
    assert (likeness.argmax(axis=1) == predicted)[is_shading].all()


@pytest.mark.parametrize(
    "link",
    [
        *(f"view={view}&steps=20" for view in VIEWS if view != "sweep"),
        "view=sweep&dataset=noisy-wave&optimizer=exact",
        "view=inside&model=network&steps=20",
        "view=inside&model=gaussian",
        "view=inside&model=naive-bayes&dataset=xor-corners",
        "view=judge&dataset=hill&model=linear",
        "dataset=tumours&model=svm",
        "dataset=combat-power&scale=none&lr=10",
    ],
)
def test_every_panel_is_drawn(link):
    scene = Board.from_fields(links.decode(link)).scene()
    untitled = replace(scene, panels=[replace(panel, title="") for panel in scene.panels])
    slides = (replace(untitled, panels=untitled.panels[:count]) for count in range(len(scene.panels) + 1))
    ink = [np.count_nonzero(np.asarray(slide.draw_slide(s, "", 0, False)) < 250) for s in slides]
    assert (np.diff(ink) > 500).all()


def test_the_gif_runs_from_the_first_frame_to_the_last_and_reports_progress():
    scene, reports = Board(Experiment({"steps": 5})).scene(), []
    with progress.watching(lambda *report: reports.append(report), interval=0):
        gif = Image.open(io.BytesIO(files.gif(scene, "Title")))
    frames = [np.asarray(frame.convert("RGB")).astype(int) for frame in ImageSequence.Iterator(gif)]
    assert len(frames) == 6 and gif.info["loop"] == 0 and ("Drawing", 0.5) in reports
    for i in 0, 5:
        assert np.abs(frames[i] - slide.draw_slide(scene, "Title", i, False)).mean() < 1.5
        assert frames[i][0, 0].tolist() == [255, 255, 255]


def test_faint_markers_are_faint():
    marker = Markers(np.zeros((1, 1, 2)), "#ff00ff", size=30, opacity=0.5)
    scene = Board(Experiment({"steps": 1})).scene()
    column, row = pixel_of(scene, (0, 0)).round().astype(int)
    assert pixels(with_layers(scene, [marker]))[row + 4, column + 4] == pytest.approx([255, 127, 255], abs=8)


def test_a_scene_of_one_frame_makes_a_gif():
    scene = Board.from_fields({"view": "hand"}).scene()
    assert Image.open(io.BytesIO(files.gif(scene, "Title", dark=True))).n_frames == 1


def test_a_frame_past_the_end_is_refused():
    with pytest.raises(InputError, match="from 0 to 5"):
        files.png(Board(Experiment({"steps": 5})).scene(), "Title", frame=6)


def test_long_names_and_many_classes_fit():
    rng, names = np.random.default_rng(0), [f"{k} " + "W" * 190 for k in range(40)]
    data = Dataset(rng.normal(size=(200, 3)) * [1e-9, 1e40, 1], names * 5, ["x" * 5000, "\0\n", ""])
    image = pixels(Board(Experiment({"dataset": data, "model": "naive-bayes"})).scene())
    assert (image[:, -30:] == 255).all() and (image[:, :30] == 255).all()


@pytest.mark.parametrize("character", "σ²⁻−×…·Σθ←÷ŷЖ长ひ한")
def test_characters_are_not_empty_boxes(character):
    if character > "\u3000" and not any("CJK" in path for path in fonts._installed_fallbacks()):
        pytest.skip("needs Noto Sans CJK")
    box = fonts.mask("\U00013000", 30, False)  # a hieroglyph, which none of the fonts has
    assert fonts.mask(character, 30, False).getbbox() and fonts.mask(character, 30, False) != box


def test_ticks_are_round_and_tell_values_apart():
    assert axes.ticks(Axis("", (-1.2, 0.7)), 4)[1] == ["−1", "−0.5", "0", "0.5"]
    assert axes.ticks(Axis("", (1e7, 1e7 + 2)), 2)[1] == ["10000000", "10000001", "10000002"]
    assert axes.ticks(Axis("", (3e-7, 1.6), log=True), 3)[1] == ["10⁻⁶", "10⁻³", "1"]


def test_a_line_is_cut_where_it_leaves_and_where_the_pen_lifts():
    points = np.array([[5, 5], [1e12, 5], [np.nan, np.nan], [0, -10], [0, 20], [30, 30]])
    pieces = [piece.round(6).tolist() for piece in shapes.visible_pieces(points, -1, 10)]
    assert pieces == [[[5, 5], [10, 5]], [[0, -1], [0, 10]]]


@pytest.mark.parametrize(
    ("view", "viewpoint"),
    [
        ("train", '{"loss": {"log": true}}'),
        ("train", '{"decision": {"zoom": [[0, 1], [0, 2]]}}'),
        ("landscape", '{"surface": {"angles": [2, 1]}}'),
    ],
)
def test_the_png_follows_the_viewpoint(view, viewpoint):
    order, make = Order(Board(Experiment({"steps": 5}), view=view)), FORMATS["png"].make
    assert make(replace(order, viewpoint=viewpoint)) != make(order)


@pytest.mark.parametrize(
    "loss", ['{"zoom": [[1, 1], [0, 1]]}', '{"log": 1, "zoom": [[0, 1], [0, 1]]}', "3", "{"]
)
def test_an_impossible_viewpoint_is_refused(loss):
    with pytest.raises(InputError, match="zoom"):
        FORMATS["png"].make(Order(Board(Experiment({"steps": 5})), viewpoint=f'{{"loss": {loss}}}'))
