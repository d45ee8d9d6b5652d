"""A grid of values that lie on a polynomial is known from a few of them, so only those need be sent."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from playground.arrays import Array, Indices, Matrix

DEGREES = (2, 4)
RELATIVE_ERROR, LARGEST_ERROR = 1e-9, 1e-3  # the second keeps a narrow region beside huge values


@dataclass(frozen=True)
class Polynomial:
    """Each grid is `spread @ samples @ spread.T`."""

    samples: Array  # (..., few, few)
    spread: Matrix  # (nodes, few)


def as_polynomial(grids: Array) -> Polynomial | None:
    """`grids` is (frames, outputs, nodes, nodes). None if any of them lies on no low polynomial."""
    rows, nodes = grids.shape[-2:]
    for degree in DEGREES:
        if rows == nodes > 2 * degree and _fits(grids[-1:], degree) and _fits(grids, degree):
            return _sampled(grids, degree)
    return None


def _sampled(grids: Array, degree: int) -> Polynomial:
    picked, spread = _interpolation(grids.shape[-1], degree)
    return Polynomial(grids[..., picked[:, None], picked], spread)


@np.errstate(all="ignore")
def _fits(grids: Array, degree: int) -> bool:
    few = _sampled(grids, degree)
    errors = few.spread @ few.samples @ few.spread.T
    errors -= grids
    allowed = np.minimum(LARGEST_ERROR, RELATIVE_ERROR * np.abs(few.samples).max(axis=(-2, -1)))
    return bool((np.abs(errors, out=errors).max(axis=(-2, -1)) <= allowed).all())


@cache
def _interpolation(nodes: int, degree: int) -> tuple[Indices, Matrix]:
    picked = np.linspace(0, nodes - 1, degree + 1).round().astype(int)
    powers = np.vander(np.linspace(-1, 1, nodes), degree + 1)
    return picked, powers @ np.linalg.inv(powers[picked])
