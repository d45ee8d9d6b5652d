"""Models from outside the package, which declare as little as they may, in every view and export."""

from dataclasses import dataclass, replace

import numpy as np
import pytest

import playground
from playground import Experiment
from playground.board import Board
from playground.experiments import catalogue
from playground.experiments.changes import revise
from playground.export.formats import FORMATS, Order
from playground.losses import cross_entropy, squared
from playground.models import MODELS
from playground.models.model import Differentiable, Generative
from playground.optimizers import gd
from playground.scenes.pack import pack
from playground.scenes.views import VIEWS
from playground.settings.setting import Setting
from playground.settings.values import Number


class Squares:
    """z = W x², which is not linear in x and has no layers."""

    def __init__(self, experiment):
        self.shape = (experiment.outputs, experiment.feature_count + 1)
        self.is_weight, self.width = np.ones(self.shape, bool).ravel(), 8

    def random_start(self, rng):
        return rng.normal(size=len(self.is_weight))

    def forward(self, theta, X):
        return [X, X**2 @ theta.reshape(*theta.shape[:-1], *self.shape).mT]

    def backward(self, theta, layers, slopes):
        return (slopes.T @ layers[0] ** 2).ravel()


@dataclass
class NearestMean:
    means: np.ndarray
    priors: np.ndarray
    notes = ()

    def log_likelihoods(self, X):
        return -((X[:, None] - self.means) ** 2).sum(axis=2)

    scores = log_likelihoods

    def linear_weights(self):
        return None


def nearest_mean(X, y):
    classes = y.max() + 1
    return NearestMean(np.array([X[y == k].mean(axis=0) for k in range(classes)]), np.ones(classes) / classes)


def loss(experiment):
    return squared.LOSS if experiment.is_regression else cross_entropy.LOSS


SQUARES = Differentiable("squares", "Squares", "", Squares, loss, regression=True)
MEANS = Generative("means", "Nearest mean", "", lambda _: nearest_mean)
CASES = [
    "model=squares&dataset=circles&steps=20",
    "model=squares&dataset=blobs&optimizer=adam&steps=20",
    "model=squares&dataset=noisy-wave&optimizer=sgd&degree=2&steps=20",
    "model=means&dataset=blobs",
]


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    for model in (SQUARES, MEANS):
        monkeypatch.setitem(MODELS, model.name, model)


def board_of(query, **more):
    return Board.from_fields(dict(field.split("=") for field in query.split("&")) | {"samples": 40} | more)


def test_it_learns_with_no_setting_given():
    assert playground.run(dataset="circles", model="squares").test.accuracy > 0.9


@pytest.mark.parametrize("query", CASES)
def test_every_view_shows_it(query):
    views = board_of(query).views
    assert set(views) == set(VIEWS) - ({"landscape", "step", "hand"} if "means" in query else set())
    for view in views:
        scene = board_of(query, view=view).scene()
        assert scene.panels and pack(scene)


@pytest.mark.parametrize("query", CASES)
def test_every_part_of_a_view_shows_it_and_takes_a_click(query):
    for view in board_of(query).views:
        board = board_of(query, view=view, **({"seeds": 1, "sweep": "noise"} if view == "sweep" else {}))
        parts = [
            {name: option}
            for name in board.settings.keys() & {"part", "curves", "draw", "pictures", "clock", "cost"}
            for option in board.settings[name].kind.labels
        ]
        parts += [{name: 2} for name in board.settings.keys() & {"at", "folds"}]
        for changed in (*map(board.changed, parts), board.clicked(0.5, 0.5)):
            assert pack(changed.scene())


@pytest.mark.parametrize("name", FORMATS)
def test_every_export_takes_it(name):
    assert FORMATS[name].make(Order(board_of("model=squares&dataset=circles&steps=2")))


def test_a_setting_or_a_view_added_later_is_offered(monkeypatch):
    power = Setting("power", "Power", "", Number(1, 4, (1, 2, 3, 4)), 2)
    monkeypatch.setitem(MODELS, "squares", replace(SQUARES, settings=(power,)))
    monkeypatch.setitem(VIEWS, "mine", replace(VIEWS["train"], name="mine"))
    board = board_of("model=squares&power=3&view=mine")
    assert (board.experiment["power"], board.view.name, catalogue.SETTINGS["power"]) == (3, "mine", power)


def test_declarations_need_no_registry():
    model, optimizer = replace(SQUARES, name="Mine"), replace(gd.OPTIMIZER, name="my-descent")
    changed = revise(Experiment({"model": model, "optimizer": optimizer}), {"dataset": "circles"})
    assert changed.model is model and changed.optimizer is optimizer
    assert "model=Mine" in changed.query
    assert revise(changed, {"model": "svm"}).model is MODELS["svm"]
