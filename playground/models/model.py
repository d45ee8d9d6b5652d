"""What a model declares. Nobody asks for its type or its name. It keeps no state."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from types import MappingProxyType
from typing import ClassVar, Protocol

import numpy as np

from playground.arrays import Array, Indices, Matrix, Vector
from playground.basics.costs import CELL, PRODUCT
from playground.errors import InputError
from playground.features import one_hot
from playground.features.problem import Problem
from playground.losses import cross_entropy
from playground.losses.loss import Loss
from playground.models.layers import Layers
from playground.settings.setting import Default, Setting
from playground.settings.values import Choice

Gradient = Callable[[Matrix, Vector, Vector], Vector]  # from X, targets and theta; summed over the rows


class Function(Protocol):
    """Scores that can be differentiated by the parameters, a flat vector `theta`.

    It may also have `layers`, which views can open up, or `names`, one for each parameter.
    """

    is_weight: Array  # (parameters,) False for a bias
    width: int  # about how many numbers the work on one row holds

    def random_start(self, rng: np.random.Generator) -> Vector: ...

    def forward(self, theta: Array, X: Matrix) -> list[Array]:
        """What each layer passes on, from `X` to the scores. A stack of thetas gives a stack of scores."""

    def backward(self, theta: Vector, layers: list[Array], slopes: Matrix) -> Vector:
        """The sum over rows of d loss / d theta, given each row's d loss / d score."""


def layers_of(function: Function) -> Layers | None:
    return getattr(function, "layers", None)


def is_linear(function: Function) -> bool:
    """Whether the scores are linear in the features: one layer, and no more."""
    layers = layers_of(function)
    return layers is not None and not layers.hidden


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


class Model:
    """What any model can be asked, with the answers of one that declares no more."""

    name: str
    label: str
    help: str
    loss: Callable[[Problem], Loss]
    settings: tuple[Setting, ...] = ()
    defaults: Mapping[str, Default] = MappingProxyType({})  # for settings declared elsewhere
    fitting: ClassVar[str]  # how it is fitted: a key of `training.fitting.LEARNERS`
    regression: bool = False  # can predict values as well as classes
    least_squares: bool = False  # is a linear score under squared error, which can be solved in one go
    maps_features: bool = False  # sees the features through `Problem.design`
    has_optimizer: bool = False  # is a `Differentiable`
    has_densities: bool = False  # once fitted, is a `Density`
    counts_text: bool = False  # takes a text column as it is, and ignores an unseen level
    why_not: Callable[[Problem], str | None] = staticmethod(lambda _: None)  # if the data doesn't suit it

    @property
    def differentiable(self) -> Differentiable:
        raise InputError(f"{self.label} is fitted without an optimiser.")


@dataclass(frozen=True)
class Differentiable(Model):
    """A model that an optimiser trains."""

    name: str
    label: str
    help: str
    function: Callable[[Problem], Function]
    loss: Callable[[Problem], Loss]
    optimizers: Callable[[Problem], tuple[str, ...]] = lambda _: ()  # tried first as the default
    settings: tuple[Setting, ...] = ()
    defaults: Mapping[str, Default] = field(default_factory=dict, hash=False)
    regression: bool = False
    _: KW_ONLY
    least_squares: bool = False
    gradient: Callable[[Problem], Gradient | None] = lambda _: None  # a formula, where it has one
    # Default learning rates, unless it is linear. Descent's is given the rate that would suit a linear model.
    descent_rate: Callable[[Problem, float], float] = lambda _, rate: min(0.5, rate / 5)
    adam_rate: Callable[[Problem], float] = lambda _: 0.05

    fitting = "steps"
    maps_features = has_optimizer = True

    @property
    def differentiable(self) -> Differentiable:
        return self


def covariance_seconds(experiment: Problem) -> float:
    """The time to fit one covariance matrix and to score every row with it."""
    rows, features = len(experiment.dataset.X), len(one_hot.names(experiment.dataset))
    return features * (rows * (3 * CELL + features * PRODUCT) + 4 * features**2 * PRODUCT)


@dataclass(frozen=True)
class Generative(Model):
    """A model fitted in closed form."""

    name: str
    label: str
    help: str
    fitter: Callable[[Problem], Callable[[Matrix, Indices], Density]]
    settings: tuple[Setting, ...] = ()
    _: KW_ONLY
    loss: Callable[[Problem], Loss] = lambda _: cross_entropy.LOSS
    seconds: Callable[[Problem], float] = covariance_seconds  # to fit once and score every row
    counts_text: bool = False
    why_not: Callable[[Problem], str | None] = lambda _: None

    fitting = "refits"
    has_densities = True


PRIORS = Setting(
    "priors",
    "Priors",
    "How likely each class is before a point is seen: its share of the training rows, or all alike.",
    Choice({"data": "From the data", "equal": "Equal"}),
    "data",
)


def class_priors(counts: Array, priors: str) -> Vector:
    return counts / counts.sum() if priors == "data" else np.full(len(counts), 1 / len(counts))
