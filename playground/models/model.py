"""What a model declares. Models keep no state: parameters are passed in."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol

import numpy as np

from playground.arrays import Array, Indices, Matrix, Vector
from playground.losses.loss import Loss
from playground.settings.setting import Default, Setting
from playground.settings.values import Choice

if TYPE_CHECKING:
    from playground.experiments.experiment import Experiment


class Function(Protocol):
    """Scores that can be differentiated by the parameters, a flat vector `theta`."""

    is_weight: Array  # (parameters,) False for a bias
    width: int  # about how many numbers the work on one row holds

    def random_start(self, rng: np.random.Generator) -> Vector: ...

    def forward(self, theta: Array, X: Matrix) -> list[Array]:
        """What each layer passes on, from `X` to the scores. A stack of thetas gives a stack of scores."""

    def backward(self, theta: Vector, layers: list[Array], slopes: Matrix) -> Vector:
        """The sum over rows of d loss / d theta, given each row's d loss / d score."""


class Density(Protocol):
    """A generative model once fitted: P(class) and p(x | class)."""

    @property
    def priors(self) -> Vector: ...

    @property
    def notes(self) -> tuple[str, ...]: ...

    def log_likelihoods(self, X: Matrix) -> Matrix:
        """log p(x | class): (rows, classes)."""

    def scores(self, X: Matrix) -> Matrix:
        """log P(class) + log p(x | class), give or take a term that all classes share."""

    def linear_weights(self) -> Matrix | None:
        """(classes, features + 1), bias last, if the scores are linear in the features."""


@dataclass(frozen=True)
class Differentiable:
    """A model that an optimiser trains."""

    name: str
    label: str
    help: str
    function: Callable[[Experiment], Function]
    loss: Callable[[Experiment], Loss]
    optimizers: Callable[[Experiment], tuple[str, ...]] = lambda _: ()  # tried first as the default
    settings: tuple[Setting, ...] = ()
    defaults: Mapping[str, Default] = field(default_factory=dict)  # for settings declared elsewhere
    regression: bool = False  # can predict values as well as classes


@dataclass(frozen=True)
class Generative:
    """A model fitted in closed form."""

    name: str
    label: str
    help: str
    fitter: Callable[[Experiment], Callable[[Matrix, Indices], Density]]
    settings: tuple[Setting, ...] = ()


Model = Differentiable | Generative

PRIORS = Setting(
    "priors",
    "Priors",
    "How likely each class is before a point is seen: its share of the training rows, or all alike.",
    Choice({"data": "From the data", "equal": "Equal"}),
    "data",
)


def class_priors(counts: Array, priors: str) -> Vector:
    return counts / counts.sum() if priors == "data" else np.full(len(counts), 1 / len(counts))
