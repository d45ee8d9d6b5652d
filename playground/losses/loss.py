"""What a loss declares.

Scores `z` are (rows, outputs), with one output for two classes or a value, and otherwise one a class.
`value` and `slope` also take scores with further axes in front, such as frames.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from playground.arrays import Array, Matrix


@dataclass(frozen=True)
class Loss:
    name: str
    label: str
    value: Callable[[Array, Matrix], Array]  # (rows,)
    slope: Callable[[Array, Matrix], Array]  # d value / d z: (rows, outputs)
    curvature: Callable[[Matrix, Matrix], Array] | None  # (rows, outputs, outputs); None at a kink
    stiffness: float  # the most the slope changes per unit of score; sets the default learning rate
    probabilistic: bool  # scores are log odds and targets are 0 or 1; otherwise targets are -1 or 1
    scale_free: bool = False  # shrinking all weights shrinks the loss, so only mistakes show progress
    has_margin: bool = False  # a row costs nothing once its score is right by 1
    convex: bool = True  # a bowl, with no plateau to get stuck on
    falls_forever: bool = True  # if probabilistic: a larger score for the true class always lowers it

    def targets(self, y: Array, classes: int) -> Matrix:
        """What each output should say for each row: (rows, outputs)."""
        if classes == 0:
            return y[:, None]
        member = (y == np.arange(1 if classes == 2 else 0, classes)[:, None]).T
        return member.astype(float) if self.probabilistic else 2.0 * member - 1


def diagonal(values: Matrix) -> Array:
    """The curvature of a loss whose outputs don't interact."""
    return values[:, :, None] * np.eye(values.shape[1])
