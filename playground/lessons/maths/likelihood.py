"""How probable a sample is under a model. Logs turn the product over the sample into a sum."""

import numpy as np

from playground.arrays import Array, Vector


def counts_log_likelihood(counts: Vector, chances: Array) -> Array:
    """A coin or a die: the sum over faces of count * log(chance). `chances` is (..., faces)."""
    return np.log(chances) @ counts


def gaussian_log_density(x: Array, mean: Array | float, spread: Array | float) -> Array:
    """log N(x; mean, spread^2). Summed over a sample, it is the log-likelihood."""
    return -(((x - mean) / spread) ** 2) / 2 - np.log(spread * np.sqrt(2 * np.pi))


def with_last_face_at(chance: Array, counts: Vector) -> Array:
    """(..., faces) chances in which the other faces share what is left, in proportion to their counts."""
    others = (1 - chance[..., None]) * counts[:-1] / counts[:-1].sum()
    return np.concatenate([others, chance[..., None]], axis=-1)


def width_at_half_height(x: Vector, heights: Vector) -> float:
    return float(np.ptp(x[heights >= heights.max() / 2]))
