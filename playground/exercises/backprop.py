"""Backpropagation through two inputs, two hidden units and one output."""

import numpy as np

from playground.arrays import Array, Indices, Matrix, Vector
from playground.exercises import gradient
from playground.exercises.exercise import Exercise, Hard, Inputs, Slips
from playground.exercises.inputs import OVERFLOW, labels, numbers
from playground.numerics.probability import sigmoid
from playground.own_code.calling import Code

TASK = r"""
Two hidden units give the inputs of a third. Each applies the sigmoid $\sigma$. Column $j$ of `W1` holds
the weights of hidden unit $j$. For one row $x$ with the label $y$, the hidden outputs $h$ and the
probability $p$ are

$$h = \sigma(x W_1 + b_1) \qquad p = \sigma(h \cdot w_2 + b_2)$$

The chain rule gives the slope of that row's loss against each unit's score:

$$\delta = p - y \text{ for the output} \qquad
\delta_j = \delta \, w_{2j} \, h_j (1 - h_j) \text{ for hidden unit } j$$

A weight's slope is its input times its unit's $\delta$, and a bias has the input 1. Return the mean slopes
over the rows: `dW1`, `db1`, `dw2` and `db2`.
"""

Slopes = tuple[Matrix, Vector, Vector, float]


def backprop(X: Matrix, y: Indices, W1: Matrix, b1: Vector, w2: Vector, b2: float) -> Slopes:
    """X has shape (m, 2), y (m,), W1 (2, 2), b1 (2,) and w2 (2,). Each slope has its parameter's shape."""
    H = 1 / (1 + np.exp(-(X @ W1 + b1)))
    p = 1 / (1 + np.exp(-(H @ w2 + b2)))
    output = p - y
    hidden = np.outer(output, w2) * H * (1 - H)
    return X.T @ hidden / len(y), hidden.mean(axis=0), H.T @ output / len(y), output.mean()


SLIPS = {
    **{slip: gradient.SLIPS[slip] for slip in ("sum", "sign", "no sigmoid", "sigmoid's slope")},
    "no hidden slope": "The hidden units' own slope is missing. Multiply by h(1 − h).",
    "sigmoid twice": (
        "The sigmoid is applied twice in the hidden slope. h is already a sigmoid, so use h(1 − h)."
    ),
    "no w2": "The error goes back without the weights. Hidden unit j gets the output's error times w2[j].",
    "transposed": "dW1 is transposed. Its row i belongs to feature i, and its column j to hidden unit j.",
    "rows as units": (
        "W1 is used transposed. Each hidden unit is a column of W1, so the scores are X @ W1 + b1."
    ),
    "inputs for h": "dw2 is made from X. The inputs of the output unit are the hidden outputs h.",
}


def with_slips(slips: Slips, X: Matrix, y: Indices, W1: Matrix, b1: Vector, w2: Vector, b2: float) -> Slopes:
    H = sigmoid(X @ (W1.T if "rows as units" in slips else W1) + b1)
    p = H @ w2 + b2 if "no sigmoid" in slips else sigmoid(H @ w2 + b2)
    output = (p - y) * (-1 if "sign" in slips else 1) * (p * (1 - p) if "sigmoid's slope" in slips else 1)
    output /= 1 if "sum" in slips else len(y)
    h = sigmoid(H) if "sigmoid twice" in slips else H
    hidden = np.outer(output, np.ones(2) if "no w2" in slips else w2) * (
        1 if "no hidden slope" in slips else h * (1 - h)
    )
    dW1 = hidden.T @ X if "transposed" in slips else X.T @ hidden
    return dW1, hidden.sum(axis=0), (X if "inputs for h" in slips else H).T @ output, output.sum()


def inputs(rng: np.random.Generator, rows: int, _: int) -> Inputs:
    layers = numbers(rng, 2, 2), numbers(rng, 2), numbers(rng, 2), float(numbers(rng))
    return numbers(rng, rows, 2), labels(rng, rows), *layers


def drives(backprop: Code) -> dict[str, Code]:
    def gradient(X: Matrix, y: Indices, theta: Vector) -> Array:
        first = theta[:6].reshape(2, 3)  # theta lists each unit's weights and then its bias
        dW1, db1, dw2, db2 = backprop(X, y, first[:, :2].T, first[:, 2], theta[6:8], theta[8])
        return np.concatenate([np.column_stack([dW1.T, db1]).ravel(), dw2, [db2]])

    return {"gradient": gradient}


EXERCISE = Exercise(
    name="backprop",
    title="Backpropagation through 2-2-1",
    lesson="backpropagation",
    task=TASK,
    reference=backprop,
    returns=("dW1", "db1", "dw2", "db2"),
    inputs=inputs,
    hard=(
        Hard(
            (
                np.array([[8.0, 1], [-7, 0], [0, 1]]),
                np.array([0, 1, 1]),
                np.array([[100.0, 0], [0, 1]]),
                np.zeros(2),
                np.array([1.0, -2]),
                0.5,
            ),
            OVERFLOW,
        ),
    ),
    slips=SLIPS,
    with_slips=with_slips,
    settings={"dataset": "xor-corners", "model": "network", "hidden": 2, "activation": "sigmoid"},
    drives=drives,
    watch="The cost changes little at first, and then falls. In the end all four corners of XOR are right.",
)
