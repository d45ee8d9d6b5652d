"""The cost of logistic regression."""

import numpy as np

from playground.arrays import Indices, Matrix, Vector
from playground.exercises import gradient, inputs
from playground.exercises.exercise import Exercise, Hard, Slips
from playground.numerics.probability import sigmoid
from playground.own_code.calling import Code
from playground.own_code.differences import slopes_of

TASK = r"""
Row $x_i$ has the score $z_i = w \cdot x_i + b$ and the probability $p_i = \sigma(z_i)$ of class 1. Its
label $y_i$ is 0 or 1. The cost is the mean loss of the $m$ rows:

$$J = -\frac{1}{m} \sum_i \big[\, y_i \, \log p_i + (1 - y_i) \, \log (1 - p_i) \,\big]$$

Here $\log$ is the natural logarithm, `np.log`.
Return $J$. It must stay right for large scores, where $p_i$ rounds to exactly 1. It helps that
$-\log p_i = \log(1 + e^{-z_i})$, and that `np.logaddexp(0, u)` gives $\log(1 + e^u)$ safely.
"""


def cost(X: Matrix, y: Indices, w: Vector, b: float) -> float:
    """X has shape (m, n), y (m,) and w (n,). b and the result are numbers."""
    z = X @ w + b
    losses = y * np.logaddexp(0, -z) + (1 - y) * np.logaddexp(0, z)  # -log p and -log(1 - p)
    return losses.mean()


SLIPS = {
    "sum": gradient.SLIPS["sum"],
    "sign": "The sign is flipped. The log of a probability is negative, so the cost needs a minus in front.",
    "classes": (
        "The classes are swapped, or the sign of z is flipped. y goes with log p, and 1 − y with log(1 − p)."
    ),
    "no sigmoid": gradient.SLIPS["no sigmoid"],
    "no bias": gradient.SLIPS["no bias"],
    "one term": "The rows with y = 0 are not counted. Add the term (1 − y) log(1 − p).",
    "base 2": "The log has base 2. Use the natural log, np.log.",
    "base 10": "The log has base 10. Use the natural log, np.log.",
    "half": "The result is half of the cost. Divide by m, not by 2m.",
    "squared": "This is the squared error. The task asks for the cross-entropy.",
}
LOG_ZERO = (
    "A score is large here, so p rounds to exactly 0 or 1 and the code takes log 0, or exp overflows. "
    "Clipping p hides this, but gives the wrong cost. Work from z: −log p is np.logaddexp(0, -z), and "
    "−log(1 − p) is np.logaddexp(0, z)."
)


def with_slips(slips: Slips, X: Matrix, y: Indices, w: Vector, b: float) -> float:
    z = X @ w + (0 if "no bias" in slips else b)
    p = z if "no sigmoid" in slips else sigmoid(z)
    y = 1 - y if "classes" in slips else y
    losses = -y * np.log(p) - (0 if "one term" in slips else (1 - y) * np.log(1 - p))
    factors = {"sum": len(y), "sign": -1, "base 2": 1 / np.log(2), "base 10": 1 / np.log(10), "half": 0.5}
    losses = (p - y) ** 2 if "squared" in slips else losses
    return losses.mean() * np.prod([factors.get(slip, 1) for slip in slips])


def drives(cost: Code) -> dict[str, Code]:
    def gradient(X: Matrix, y: Indices, theta: Vector) -> Vector:
        return slopes_of(lambda moved: cost(X, y, moved[:-1], moved[-1]), theta)

    return {"gradient": gradient}


EXERCISE = Exercise(
    name="cost",
    title="The cost",
    lesson="boundary",
    task=TASK,
    reference=cost,
    returns=("J",),
    inputs=inputs.logistic,
    hard=(Hard(inputs.LARGE_SCORES, LOG_ZERO), *inputs.odd_tables()),
    slips=SLIPS,
    with_slips=with_slips,
    settings={"dataset": "linear", "steps": 100},
    drives=drives,
    watch="Each step moves every weight a little to measure the slope of your cost, and then lowers it.",
)
