"""A field that lies on a polynomial is known from a few of its values, so only those are computed and sent.

A square grid of three to five nodes a side stands for the polynomial through them.
"""

from functools import cache

import numpy as np

from playground.arrays import Array, Matrix

NODES = 48  # along each side of a whole grid
DEGREES = (2, 4)
RELATIVE_ERROR, LARGEST_ERROR = 1e-9, 1e-3  # the second keeps a narrow region beside huge values


def is_samples(grids: Array) -> bool:
    rows, nodes = grids.shape[-2:]
    return rows == nodes and 2 < nodes <= max(DEGREES) + 1


def whole(grids: Array, nodes: int = NODES) -> Array:
    """Samples as whole grids. Any other grid stays as it is."""
    if not is_samples(grids):
        return grids
    shares = spreading(grids.shape[-1], nodes)
    return shares @ grids @ shares.T


@cache
def spreading(few: int, nodes: int = NODES) -> Matrix:
    """(nodes, few): from a polynomial's values at a few even places to its values at many."""
    places = np.linspace(-1, 1, nodes)
    return np.vander(places, few) @ np.linalg.inv(np.vander(np.linspace(-1, 1, few)))


@np.errstate(all="ignore")
def lies_on(samples: Array, grids: Array) -> bool:
    """Whether each grid is the polynomial through its samples."""
    errors = np.abs(whole(samples, grids.shape[-1]) - grids).max(axis=(-2, -1))
    allowed = np.minimum(LARGEST_ERROR, RELATIVE_ERROR * np.abs(samples).max(axis=(-2, -1)))
    return bool((errors <= allowed).all())
