"""Inputs that several exercises share. Numbers have one decimal, for working by hand."""

import numpy as np

from playground.arrays import Array, Indices
from playground.exercises.exercise import Hard, Inputs


def numbers(rng: np.random.Generator, *shape: int) -> Array:
    """From -2 to 2, and never 0, which would hide a missing term."""
    return rng.integers(1, 21, shape) * rng.choice([-1, 1], shape) / 10


def labels(rng: np.random.Generator, rows: int) -> Indices:
    """0s and 1s in unequal numbers, since equal ones would hide a mix-up of the classes."""
    return (
        rng.permutation(np.arange(rows) > (rows - 1) // 3).astype(np.intp)
        if rows > 4
        else np.array([1, 0, 1, 1])
    )


def logistic(rng: np.random.Generator, rows: int, features: int) -> Inputs:
    """X, y, w, b"""
    return numbers(rng, rows, features), labels(rng, rows), numbers(rng, features) / 2, float(numbers(rng))


# Scores of 800, -700 and 50. exp(800) is infinity, and sigmoid(50) rounds to exactly 1.
LARGE_SCORES = (np.array([[8.0, 0], [-7, 0], [0, 1]]), np.array([0, 1, 0]), np.array([100.0, 50]), 0.0)
OVERFLOW = (
    "A score is large here, and exp of a number above 709 is infinity. "
    "Write the sigmoid as 1 / (1 + exp(-z))."
)


def odd_tables(*rest: float) -> tuple[Hard, Hard]:
    """X, y, w, b and then `rest`."""
    return (
        Hard((np.array([[1.0, -2]]), np.array([1]), np.array([0.5, 1]), 0.5, *rest), "X has only one row."),
        Hard(
            (np.array([[1.0], [2], [-1]]), np.array([0, 0, 0]), np.array([0.5]), 1.0, *rest),
            "X has only one feature, and every y is 0.",
        ),
    )
