"""What a built-in dataset declares, and the settings that generated ones share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import numpy as np

from playground.arrays import Indices, Matrix
from playground.data import Dataset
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


def scattered(places: Matrix, y: Indices, noise: float, rng: np.random.Generator) -> Dataset:
    """Points around their ideal places in the plane, in classes A, B, ..."""
    X = places + noise * rng.normal(size=places.shape)
    return Dataset(X, np.array(list("ABCDE"))[y], target="class", same_units=True)


def taking_turns(samples: int, groups: int) -> Indices:
    """0, 1, ..., 0, 1, ...: asking for more samples then keeps the earlier ones as they were."""
    return np.arange(samples) % groups


def along(samples: int, rng: np.random.Generator) -> Matrix:
    """Places from 0 to 1, from a stream of their own so that the scatter doesn't depend on their number."""
    return rng.spawn(1)[0].random(samples)


def polar(radius: Matrix | float, angle: Matrix) -> Matrix:
    return np.column_stack([radius * np.cos(angle), radius * np.sin(angle)])
