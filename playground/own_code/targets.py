"""The y that a student's code gets."""

import numpy as np

from playground.arrays import Array, Matrix


def plain_targets(targets: Matrix, has_classes: bool) -> Array:
    """(rows,) from a loss's (rows, outputs): each row's class as 0, 1, 2 and so on, or else its value."""
    if not has_classes:
        return targets[:, 0].copy()
    return (targets[:, 0] > 0).astype(np.intp) if targets.shape[1] == 1 else targets.argmax(axis=1)
