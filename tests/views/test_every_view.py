"""Every view of every model on every dataset is a well-formed scene."""

import re

import numpy as np
import pytest

from playground import Dataset, Experiment, Run
from playground.board import Board
from playground.datasets import DATASETS
from playground.scenes.layers import Heat, Regions
from playground.scenes.pack import pack
from playground.scenes.panels import Plot, Sentence, Table, TextPanel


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
            for axis in panel.x, panel.y:
                assert (0 if axis.log else -np.inf) < axis.span[0] < axis.span[1] < np.inf
            for layer in panel.layers:
                for moving in (getattr(layer, name) for name in layer.BY_FRAME):
                    assert moving is None or len(moving) in (1, frames)
                    assert not isinstance(layer, Regions | Heat) or np.isfinite(moving).all()
    assert pack(scene)


def check_every_view(experiment):
    run = Run(experiment)
    slow = ("sweep", "resample") if experiment.get("dataset") == "digits" else ("sweep",)
    for view in Board(experiment).views:
        if view not in slow:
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


@pytest.mark.parametrize("dataset", ["linear", "tumours", "hill"])
def test_a_sweep_is_well_formed(dataset):
    check(Board(Experiment({"dataset": dataset, "steps": 10}), view="sweep", options={"seeds": 1}).scene())


@pytest.mark.parametrize(
    "dataset", ["blobs", "tumours", "hill", "one-vs-twelve", "xor-corners", *own_tables()]
)
def test_a_cross_validated_sweep_is_well_formed(dataset):
    experiment = Experiment({"dataset": dataset, "optimizer": "gd", "steps": 3})
    check(Board(experiment, view="sweep", options={"sweep": "l2", "folds": 7}).scene())
