"""What a built-in dataset declares, and the settings that generated ones share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import numpy as np

from playground.arrays import Array, Indices, Matrix
from playground.data import Dataset
from playground.numerics.probability import log_softmax
from playground.settings.setting import Setting
from playground.settings.values import Number, Value, evenly

SAMPLES = Setting(
    "samples",
    "Samples",
    "How many points to generate, training and test together.",
    Number(4, 200_000, (10, 20, 30, 50, 100, 200, 300, 500, 1000, 2000, 5000), whole=True),
    300,
    rare=True,
)
NOISE = Setting(
    "noise",
    "Noise",
    "How far points scatter from their ideal place (a standard deviation).",
    Number(0, 10, evenly(0, 0.5, 0.05) + evenly(0.6, 3, 0.1)),
    1.0,
)


@dataclass(frozen=True)
class Source:
    name: str
    label: str
    help: str
    make: Callable[..., Dataset]  # takes a random generator, then `settings` by name
    settings: tuple[Setting, ...] = ()
    regression: bool = False
    tiny: bool = False  # too few rows to hold any out
    presets: Mapping[str, Mapping[str, Value]] = field(default_factory=dict)  # model -> better defaults
    # The rule behind generated data. It takes X, then `settings` but `samples`, and gives (rows, classes)
    # log probabilities, or (rows,) values without their noise.
    truth: Callable[..., Array] | None = None


def scattered(places: Matrix, y: Indices, noise: float, rng: np.random.Generator) -> Dataset:
    """Points around their ideal places in the plane, in classes A, B, ..."""
    X = places + noise * rng.normal(size=places.shape)
    return Dataset(X, np.array(list("ABCDE"))[y], target="class", same_units=True)


def chances(X: Matrix, places: Matrix, y: Indices, noise: float) -> Matrix:
    """log P(class | x) for `scattered` points, by Bayes' rule, if each of these places is equally likely."""
    closeness = (X @ places.T - (places**2).sum(axis=1) / 2) / max(noise, 1e-3) ** 2
    by_class = [closeness[:, y == k] for k in range(y.max() + 1)]
    tops = [each.max(axis=1, keepdims=True) for each in by_class]  # taken out first, or exp would overflow
    sums = [np.exp(np.maximum(each - top, -50)).sum(axis=1) for each, top in zip(by_class, tops, strict=True)]
    return log_softmax(np.hstack(tops) + np.log(sums).T)


def all_along(stops: int = 200) -> tuple[Indices, Matrix]:
    """Two classes, each at evenly spaced places from 0 to 1."""
    return taking_turns(2 * stops, 2), (np.arange(2 * stops) // 2 + 0.5) / stops


def taking_turns(samples: int, groups: int) -> Indices:
    """0, 1, ..., 0, 1, ...: asking for more samples then keeps the earlier ones as they were."""
    return np.arange(samples) % groups


def along(samples: int, rng: np.random.Generator) -> Matrix:
    """Places from 0 to 1, from a stream of their own so that the scatter doesn't depend on their number."""
    return rng.spawn(1)[0].random(samples)


def polar(radius: Matrix | float, angle: Matrix) -> Matrix:
    return np.column_stack([radius * np.cos(angle), radius * np.sin(angle)])
