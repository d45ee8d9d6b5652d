"""Names for array types, and two quick operations. Shapes are given in comments, such as (rows, features)."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Vector = NDArray[np.float64]
Matrix = NDArray[np.float64]
Indices = NDArray[np.intp]


def largest(array: Array) -> float:
    """max |entry|, or NaN if there is one. On a few numbers, `argmax` is far quicker than `max`."""
    return abs(float(array.item(np.abs(array).argmax())))


def product(a: Array, b: Array) -> Array:
    """a @ b. For small matrices `dot` takes half the time, but it would copy a slice of a larger one."""
    return a.dot(b) if a.ndim == b.ndim == 2 and b.flags.forc else a @ b
