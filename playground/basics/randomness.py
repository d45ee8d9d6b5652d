"""One random stream a purpose, so that changing one setting moves nothing else.

A link holds a seed and not the data, yet NumPy doesn't promise the same draws in every version. So its draws
are checked once against those that format 1 was written with.
"""

from functools import cache
from typing import Literal, get_args

import numpy as np

from playground.errors import InputError

Purpose = Literal[
    "data", "split", "label noise", "start", "batches", "drawing", "fresh", "folds", "bootstrap"
]
KNOWN_GOOD = "numpy==2.6.*"
FORMAT_1 = -756.6065825893  # what `_fingerprint` gives


def stream(seed: int, purpose: Purpose) -> np.random.Generator:
    if abs(_fingerprint() - FORMAT_1) > 1e-6:  # processors differ in the last digit of a logarithm
        raise InputError(
            f"NumPy {np.__version__} draws other random numbers than links rely on, so the same seed would "
            f'give other data. Install a version that agrees: pip install "{KNOWN_GOOD}"'
        )
    return _generator(seed, purpose)


def _generator(seed: int, purpose: Purpose) -> np.random.Generator:
    return np.random.Generator(np.random.PCG64([seed, get_args(Purpose).index(purpose)]))


@cache
def _fingerprint() -> float:
    """One number from every kind of draw that we make, with enough of each to take its rare paths."""
    rng = _generator(2**32 - 1, "start")
    draws = np.concatenate(
        [
            rng.normal(size=20_000),
            rng.spawn(1)[0].random(100),
            rng.uniform(-4, 4, 100),
            rng.integers(1, 5, 100),
            *(rng.permutation(rows)[:100] for rows in (7, 300, 70_000)),
            *(rng.choice(rows, 2000, replace=False) for rows in (3000, 200_000)),
        ]
    )
    return float(draws @ np.cos(np.arange(len(draws)))) / 1000  # each place has a weight, so order counts
