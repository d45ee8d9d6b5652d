"""What a built-in dataset declares, and the settings that generated ones share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from playground.arrays import Array, Indices, Matrix, Vector
from playground.data import Dataset
from playground.numerics.probability import log_softmax
from playground.settings.setting import Setting
from playground.settings.values import Number, Value, evenly

Places = Callable[[Indices, Vector], Matrix]  # from classes, and the way along their paths from 0 to 1
STOPS = 200  # evenly spaced places that stand for a whole path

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
    test: float = 0.25  # the share that is held out by default
    is_from_course: bool = False  # a teacher's table, which other copies of Playground lack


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


def clouds(name: str, label: str, help: str, centres: Matrix, noise: float) -> Source:
    """A round cloud at each centre. The clouds are of classes A and B in turn."""

    def make(rng: np.random.Generator, samples: int, noise: float) -> Dataset:
        cloud = taking_turns(samples, len(centres))
        return scattered(centres[cloud], cloud % 2, noise, rng)

    truth = partial(chances, places=centres, y=taking_turns(len(centres), 2))
    return Source(name, label, help, make, (SAMPLES, NOISE.defaulting_to(noise)), truth=truth)


def paths(name: str, label: str, help: str, places: Places, noise: float, samples: int = 300) -> Source:
    """Two classes, each along a path."""

    def make(rng: np.random.Generator, samples: int, noise: float) -> Dataset:
        y = taking_turns(samples, 2)
        return scattered(places(y, along(samples, rng)), y, noise, rng)

    y, way = taking_turns(2 * STOPS, 2), (np.arange(2 * STOPS) // 2 + 0.5) / STOPS
    settings = SAMPLES.defaulting_to(samples), NOISE.defaulting_to(noise)
    return Source(name, label, help, make, settings, truth=partial(chances, places=places(y, way), y=y))


def curve(name: str, label: str, help: str, value: Callable[[Vector], Vector], noise: float) -> Source:
    """Values scattered about a curve, with x from -4 to 4."""

    def make(rng: np.random.Generator, samples: int, noise: float) -> Dataset:
        x = 8 * along(samples, rng) - 4
        return Dataset(x, value(x) + noise * rng.normal(size=samples), ["x"])

    settings = SAMPLES.defaulting_to(50), NOISE.defaulting_to(noise)
    return Source(name, label, help, make, settings, regression=True, truth=lambda X, noise: value(X[:, 0]))


def few_rows(name: str, label: str, help: str, table: Dataset, regression: bool = False) -> Source:
    """A table that is always the same, and too small to hold rows out of."""
    return Source(name, label, help, lambda _: table, regression=regression, tiny=True)


def taking_turns(samples: int, groups: int) -> Indices:
    """0, 1, ..., 0, 1, ...: asking for more samples then keeps the earlier ones as they were."""
    return np.arange(samples) % groups


def along(samples: int, rng: np.random.Generator) -> Matrix:
    """Places from 0 to 1, from a stream of their own so that the scatter doesn't depend on their number."""
    return rng.spawn(1)[0].random(samples)


def polar(radius: Matrix | float, angle: Matrix) -> Matrix:
    return np.column_stack([radius * np.cos(angle), radius * np.sin(angle)])
