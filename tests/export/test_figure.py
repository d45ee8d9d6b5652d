"""`run.figure()` is an ordinary Plotly figure that shows what the run did."""

from typing import get_args

import numpy as np
import plotly.graph_objects as go
import pytest

import playground
from playground.board import Board
from playground.export.figure.layers import TRANSLATIONS
from playground.export.figure.panels import PANELS
from playground.scenes.layers import Layer
from playground.scenes.panels import Panel


def kinds_of(parent):
    return {each for kind in parent.__subclasses__() for each in (kind, *kinds_of(kind))}


def at_frame(figure, number):
    """Its traces, as Plotly has them once that frame is shown."""
    shown, frame = go.Figure(figure.data), figure.frames[number]
    for i, change in zip(frame.traces, frame.data, strict=True):
        assert shown.data[i].type == change.type
        shown.data[i].update(change)
    return shown.data


def nodes(trace):
    return np.stack(np.meshgrid(trace.x, trace.y), axis=-1).reshape(-1, 2)


def test_every_kind_of_layer_and_panel_has_a_translation():
    assert kinds_of(Layer) == TRANSLATIONS.keys(), "Add it to export/figure/layers.py."
    assert set(get_args(Panel)) == PANELS.keys(), "Add it to export/figure/panels.py."


@pytest.mark.parametrize(
    "settings",
    [
        {"dataset": "linear", "model": "svm", "steps": 3},
        {"dataset": "blobs", "model": "network", "hidden": 3, "steps": 3},
        {"dataset": "penguins", "model": "gaussian"},
        {"dataset": "digits", "steps": 2},
        {"dataset": "xor", "model": "naive-bayes"},
        {"dataset": "noisy-line", "optimizer": "exact"},
        {"dataset": "noisy-line", "optimizer": "gd", "lr": 1e6},
    ],
    ids=str,
)
def test_every_view_makes_a_figure_that_opens_on_its_last_frame(settings):
    run = playground.run(**settings)
    for view in set(Board(run.experiment).views) - {"sweep"}:
        figure = run.figure(view)
        assert type(figure) is go.Figure and figure.data, view
        if figure.frames:
            assert go.Figure(at_frame(figure, -1)).to_json() == go.Figure(figure.data).to_json(), view
            assert len(at_frame(figure, 0)) == len(figure.data)


def test_the_boundary_moves_from_the_start_to_the_fit():
    run = playground.run(dataset="xor", degree=2, steps=20)
    figure = run.figure()
    for frame in (0, -1):
        (boundary,) = (trace for trace in at_frame(figure, frame) if trace.type == "contour")
        scores = run.scores_over([run.history.states[frame]], nodes(boundary))
        np.testing.assert_allclose(np.ravel(boundary.z), scores.ravel(), atol=1e-4)
    (loss,) = figure.select_traces({"name": "training", "xaxis": "x2", "mode": "lines"})
    np.testing.assert_allclose(loss.y, run.history.train.loss)
    assert figure.layout.sliders[0].steps[-1].label == "Step 20 of 20"


def test_each_class_is_shaded_where_it_is_predicted():
    run = playground.run(dataset="blobs")
    for name, region in zip(run.classes, run.figure().select_traces({"type": "contour"}), strict=True):
        np.testing.assert_array_equal(np.ravel(region.z) > 0, run.predict(nodes(region)) == name)


def test_a_new_style_lasts_through_the_frames():
    figure = playground.run(steps=5).figure().update_traces(line_color="red", selector={"type": "contour"})
    assert [trace.line.color for trace in at_frame(figure, 0) if trace.type == "contour"] == ["red"]


def test_names_stay_text():
    X = np.random.default_rng(0).normal(size=(20, 2))
    data = playground.Dataset(X, ["<a href=x>", "$y$"] * 10, features=("<b>one", "two"))
    written = str(playground.run(dataset=data).figure().to_dict())
    assert "&lt;a href=x&gt;" in written and not any(tag in written for tag in ("<a ", "<b>one", "$y$"))
