"""From a score for each class to a probability for each class."""

import numpy as np

from playground.arrays import Indices, Matrix, Vector
from playground.exercises.exercise import Exercise, Hard, Slips
from playground.exercises.inputs import numbers
from playground.own_code.calling import Code

TASK = r"""
Each row of `Z` holds one score for each of $K$ classes. Softmax turns a row's scores $z_1, \dots, z_K$ into
probabilities that add up to 1:

$$p_k = \frac{e^{z_k}}{\sum_c e^{z_c}}$$

Return the probabilities of every row. Some scores are near 1000, and $e^{1000}$ is too large for the
computer. It helps that only the differences between a row's scores matter.
"""


def softmax(Z: Matrix) -> Matrix:
    """Z has shape (m, K), and so has the result."""
    powers = np.exp(Z - Z.max(axis=1, keepdims=True))  # the largest is now exp(0) = 1
    return powers / powers.sum(axis=1, keepdims=True)


SLIPS = {
    "columns": "Each column adds up to 1, but each row must. Sum with axis=1 and keepdims=True.",
    "whole table": "The whole table adds up to 1, but each row must. Sum with axis=1 and keepdims=True.",
    "column's top": "Each column's largest score is subtracted. Subtract each row's: use axis=1.",
    "no exp": "The exponential is missing. Take exp of every score first.",
    "no exp below": "The denominator is the sum of the scores. It must be the sum of their exponentials.",
    "sign": "The sign is flipped. The largest score must get the largest probability.",
    "sigmoid": "Each score goes through a sigmoid by itself, so a row does not add up to 1.",
    "mean": "The denominator is the mean of the exponentials. It must be their sum.",
}
SHIFTS = {"row's top": 1, "column's top": 0, "table's top": None}  # the axis of the score subtracted first


def with_slips(slips: Slips, Z: Matrix) -> Matrix:
    for shift in filter(SHIFTS.__contains__, slips):
        Z = Z - Z.max(axis=SHIFTS[shift], keepdims=True)
    powers = Z if "no exp" in slips else np.exp(-Z if "sign" in slips else Z)
    axis = 0 if "columns" in slips else None if "whole table" in slips else 1
    total = (Z if "no exp below" in slips else powers).sum(axis=axis, keepdims=True)
    return powers / (1 + powers if "sigmoid" in slips else total / Z.shape[1] if "mean" in slips else total)


def drives(softmax: Code) -> dict[str, Code]:
    def gradient(X: Matrix, y: Indices, theta: Vector) -> Vector:
        X = np.column_stack([X, np.ones(len(X))])
        W = theta.reshape(-1, X.shape[1])  # each class's weights and then its bias
        errors = softmax(X @ W.T) - np.eye(len(W))[y]
        return (errors.T @ X / len(y)).ravel()

    return {"gradient": gradient}


EXERCISE = Exercise(
    name="softmax",
    title="Softmax",
    lesson="softmax",
    task=TASK,
    reference=softmax,
    returns=("P",),
    inputs=lambda rng, rows, features: (2 * numbers(rng, 2 if rows == 4 else rows + 1, features + 1),),
    hard=(
        Hard(
            (np.array([[1000.0, 999, 998], [-1000, -1001, -1003]]),),
            "The scores are far from 0, so exp overflows or gives only zeros. First subtract from each row "
            "its own largest score.",
        ),
    ),
    slips=SLIPS,
    habits=("row's top", "table's top"),
    with_slips=with_slips,
    settings={"dataset": "blobs"},
    drives=drives,
    watch="Gradient descent takes its probabilities from your softmax. Each of three classes gets a region.",
)
