"""Names for array types, and their product. Shapes are given in comments, such as (rows, features)."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Vector = NDArray[np.float64]
Matrix = NDArray[np.float64]
Indices = NDArray[np.intp]


def product(a: Array, b: Array) -> Array:
    """a @ b. For small matrices `dot` takes half the time, but it would copy a slice of a larger one."""
    return a.dot(b) if a.ndim == b.ndim == 2 and b.flags.forc else a @ b
