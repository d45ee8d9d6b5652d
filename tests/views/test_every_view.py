"""Every view of every model on every dataset is a well-formed scene."""

import dataclasses
import re

import numpy as np
import plotly.graph_objects as go
import pytest

from playground import Dataset, Experiment, Run
from playground.board import Board
from playground.datasets import DATASETS
from playground.scenes.layers import Cursor, Edges, Heat, Labels, Lines, Markers, Regions
from playground.scenes.pack import pack
from playground.scenes.panels import Plot, Sentence, Table, TextPanel
from playground.scenes.views import VIEWS

PER_FRAME = {
    Regions: "scores",
    Heat: "values",
    Lines: "points",
    Markers: "points",
    Labels: "texts",
    Edges: "strengths",
    Cursor: "x",
}


def texts(block):
    if isinstance(block, Sentence):
        return [block.text]
    return (
        [cell for row in block.rows for cell in row]
        if isinstance(block, Table)
        else [v for _, v in block.items]
    )


def check(scene):
    frames = len(scene.timeline.positions)
    assert {panel.key for panel in scene.panels} == set(" ".join(scene.grid.areas).split())
    for panel in scene.panels:
        if isinstance(panel, TextPanel):
            for shown in (shown for block in panel.blocks for shown in texts(block)):
                assert len(shown) in (1, frames)
                assert not any(re.search(r"\b(nan|inf)\b", text) for text in shown)
        elif isinstance(panel, Plot):
            assert panel.summary
            for name in ("xaxis", "yaxis"):
                low, high = panel.figure["layout"][name]["range"]
                assert -np.inf < low < high < np.inf
            for layer in panel.layers:
                if type(layer) in PER_FRAME:
                    assert len(getattr(layer, PER_FRAME[type(layer)])) in (1, frames)
                if isinstance(layer, Regions | Heat):
                    assert np.isfinite(getattr(layer, PER_FRAME[type(layer)])).all()
    assert pack(scene)


def check_every_view(experiment):
    run = Run(experiment)
    for view in Board(experiment).views:
        if view != "sweep":
            check(
                Board(experiment, view=view).scene(lambda other: run if other == experiment else Run(other))
            )


@pytest.mark.parametrize("dataset", [name for name in DATASETS if name != "drawn"])
def test_built_in_data(dataset):
    for model in Experiment({"dataset": dataset}).options("model"):
        check_every_view(
            Experiment({"dataset": dataset, "model": model} | ({"steps": 40} if model == "network" else {}))
        )


@pytest.mark.parametrize(
    "settings",
    [
        {"model": "linear", "lr": 1e9},
        {"model": "linear", "dataset": "combat-power", "scale": "none", "lr": 1, "degree": 3},
        {"optimizer": "newton", "damping": "none", "init": (50, -50, 9)},
        {"model": "network", "activation": "relu", "optimizer": "gd", "lr": 1e6, "hidden": (3, 3)},
        {"model": "network", "hidden": 1, "dataset": "noisy-wave", "steps": 20},
        {"model": "network", "hidden": (16, 16, 16, 16), "dataset": "blobs", "steps": 5},
        {"steps": 0},
        {"dataset": "xor-corners", "init": "zeros"},
        {"dataset": "xor-corners", "anchors": (0, 0, 1, 1)},
        {"dataset": "xor", "terms": "x1*x2"},
        {"dataset": "blobs", "degree": 3, "optimizer": "sgd", "l1": 0.01},
        {"dataset": "blobs", "terms": "x1"},
        {"dataset": "combat-power", "optimizer": "exact", "degree": 9},
        {"noise": 0, "model": "gaussian"},
        {"noise": 0, "model": "naive-bayes", "likelihood": "categorical"},
        {"samples": 4, "test": 0.9},
        {"dataset": "imbalanced", "samples": 10},
        {"dataset": "penguins", "y_axis": "bill_length_mm", "model": "gaussian"},
        {"samples": 8000, "optimizer": "sgd", "steps": 20, "class_weight": "balanced"},
    ],
    ids=str,
)
def test_awkward_settings(settings):
    check_every_view(Experiment(settings))


def own_tables():
    rng = np.random.default_rng(0)
    x, colour = rng.normal(size=(60, 4)), rng.choice(["red", "green", "blue"], 60)
    mixed = np.column_stack([colour, x.astype(object), np.full(60, 7), np.full(60, "same")])
    yield Dataset(mixed, np.where(x[:, 0] > 0, "yes", "no"))
    yield Dataset(mixed, x[:, 0] + x[:, 1])
    yield Dataset(colour, rng.integers(3, size=60))
    yield Dataset(np.column_stack([colour, colour[::-1]]), rng.integers(2, size=60))
    yield Dataset(x[:, :2] + 1e9, (np.arange(60) % 12).astype(str))
    yield Dataset(np.ones((60, 2)), np.arange(60) % 2)
    yield Dataset(x[:, 0], np.full(60, 2.5))


@pytest.mark.parametrize("dataset", list(own_tables()))
def test_own_data(dataset):
    for model in Experiment({"dataset": dataset}).options("model"):
        few_steps = {} if model in ("gaussian", "naive-bayes", "linear") else {"steps": 15}
        check_every_view(Experiment({"dataset": dataset, "model": model, "test": 0.25} | few_steps))


def with_css_colours(value):
    if isinstance(value, dict):
        return {key: with_css_colours(item) for key, item in value.items()}
    if isinstance(value, list):
        return [with_css_colours(item) for item in value]
    return "#000" if isinstance(value, str) and value in ("ink", "muted", "paper") else value


@pytest.mark.parametrize("dataset", ["linear", "tumours", "hill"])
def test_plotly_accepts_every_figure(dataset):
    for view in VIEWS:
        options = {"seeds": 1} if view == "sweep" else {}
        scene = Board(Experiment({"dataset": dataset, "steps": 10}), view=view, options=options).scene()
        check(scene)
        for panel in scene.panels:
            if isinstance(panel, Plot):
                assert go.Figure(with_css_colours(panel.figure)).layout.xaxis.range


def test_names_cannot_become_markup_in_a_figure():
    names = ["<b>bold</b>", "%{x} $x$"]
    dataset = Dataset(np.arange(16).reshape(8, 2) ** 2 % 7, ["<a href='x'>", "<br>"] * 4, names)
    for view in Board(Experiment({"dataset": dataset})).views:
        scene = Board(Experiment({"dataset": dataset}), view=view).scene()
        figures = str(
            [dataclasses.asdict(panel)["figure"] for panel in scene.panels if isinstance(panel, Plot)]
        )
        assert "<" not in figures
        assert "$" not in figures
