"""From scores to probabilities."""

import numpy as np

from playground.arrays import Indices, Matrix, Vector
from playground.exercises.exercise import Exercise, Hard, Slips
from playground.exercises.inputs import OVERFLOW, numbers
from playground.own_code.calling import Code

TASK = r"""
The sigmoid turns a score $z$ into a probability between 0 and 1:

$$\sigma(z) = \frac{1}{1 + e^{-z}}$$

`z` is an array of scores. Return the probability for each one. Some scores are in the hundreds.
"""


def sigmoid(z: Vector) -> Vector:
    """z has shape (m,), and so has the result."""
    return 1 / (1 + np.exp(-z))


SLIPS = {
    "sign": "The sign of z is flipped. A large score must give a probability near 1, so use exp(-z).",
    "brackets": "The brackets are missing: 1 / 1 + exp(-z) divides only by 1. Write 1 / (1 + exp(-z)).",
    "minus": "The denominator has a minus. It must be 1 + exp(-z).",
}


def with_slips(slips: Slips, z: Vector) -> Vector:
    power = np.exp(z if "sign" in slips else -z) * (-1 if "minus" in slips else 1)
    return 1 + power if "brackets" in slips else 1 / (1 + power)


def drives(sigmoid: Code) -> dict[str, Code]:
    def gradient(X: Matrix, y: Indices, w: Vector, b: float) -> tuple[Vector, float]:
        errors = sigmoid(X @ w + b) - y
        return X.T @ errors / len(y), errors.mean()

    return {"gradient": gradient}


EXERCISE = Exercise(
    name="sigmoid",
    title="The sigmoid",
    lesson="sigmoid",
    task=TASK,
    reference=sigmoid,
    returns=("p",),
    inputs=lambda rng, rows, _: (3 * numbers(rng, rows),),
    hard=(
        Hard((np.array([-700.0, -40, 40, 800]),), OVERFLOW),
        Hard((np.array([0.0]),), "There is only one score, and it is exactly 0."),
    ),
    slips=SLIPS,
    with_slips=with_slips,
    settings={"dataset": "linear"},
    drives=drives,
    watch=(
        "Gradient descent takes its probabilities from your sigmoid. The boundary moves between the classes."
    ),
)
