"""Naive Bayes for features that are 0 or 1."""

from dataclasses import dataclass

import numpy as np

from playground.arrays import Indices, Matrix, Vector
from playground.exercises.exercise import Exercise, Hard, Inputs, Slips
from playground.exercises.inputs import labels
from playground.own_code.calling import Code

TASK = r"""
Every feature and every label is 0 or 1. Class $k$ has $N_k$ of the $m$ rows. In $C_{kj}$ of those, feature
$j$ has the same value as in the new row $x$. With the smoothing $s$,

$$P(k) = \frac{N_k}{m} \qquad P(x_j \mid k) = \frac{C_{kj} + s}{N_k + 2s} \qquad
P(k \mid x) \propto P(k) \prod_j P(x_j \mid k)$$

$\prod_j$ multiplies over the features, and $\propto$ means “is proportional to”.
Return $P(0 \mid x)$ and $P(1 \mid x)$ in one array. They add up to 1.
"""


def naive_bayes(X: Indices, y: Indices, x: Indices, smoothing: float) -> Vector:
    """X has shape (m, n), y (m,) and x (n,). The result has shape (2,)."""
    joint = np.zeros(2)
    for k in (0, 1):
        rows = X[y == k]
        likelihoods = ((rows == x).sum(axis=0) + smoothing) / (len(rows) + 2 * smoothing)
        joint[k] = len(rows) / len(X) * likelihoods.prod()
    return joint / joint.sum()


SLIPS = {
    "not normalised": "The two numbers do not add up to 1. Divide each by their sum.",
    "no prior": "The prior is missing. Multiply by P(k), the class's share of the rows.",
    "no smoothing": "The smoothing is not used. Add s to each count, and 2s to the class's rows.",
    "one s": "The denominator has N + s. A feature has two values, so it must be N + 2s.",
    "no s below": "The smoothing is added to the count only. Add 2s to the denominator too.",
    "only ones": "The features where x is 0 are left out. Each gives the factor 1 − P(feature is 1 | k).",
    "ignores x": "Every factor is P(feature is 1 | k). Where x is 0, use 1 minus that.",
    "added": "The features' probabilities are added. Independent probabilities are multiplied.",
    "all rows": "A count is divided by the number of all rows. Divide by the rows of that class.",
    "class order": "The classes are in the wrong order. Class 0 comes first.",
}


def with_slips(slips: Slips, X: Indices, y: Indices, x: Indices, smoothing: float) -> Vector:
    s, joint = 0 if "no smoothing" in slips else smoothing, np.zeros(2)
    for k in (0, 1):
        rows = X[y == (1 - k if "class order" in slips else k)]
        below = len(X if "all rows" in slips else rows) + s * (
            1 if "one s" in slips else 0 if "no s below" in slips else 2
        )
        ones, zeros = (rows.sum(axis=0) + s) / below, ((1 - rows).sum(axis=0) + s) / below
        factors = (
            ones if "ignores x" in slips else np.where(x, ones, 1 - ones if "1 - ones" in slips else zeros)
        )
        factors = factors[x == 1] if "only ones" in slips else factors
        prior = 1 if "no prior" in slips else len(rows) / len(X)
        joint[k] = prior * (factors.sum() if "added" in slips else factors.prod())
    return joint if "not normalised" in slips else joint / joint.sum()


def inputs(rng: np.random.Generator, rows: int, features: int) -> Inputs:
    x = rng.permutation(np.arange(features) % 2)
    return rng.integers(0, 2, (rows, features)), labels(rng, rows), x, rng.choice([0.5, 1, 2])


@dataclass
class NaiveBayesClassifier:
    """Asks a solution once about each corner. Any other point counts as its nearest corner."""

    posterior: Code

    def fit(self, X: Matrix, y: Indices) -> None:
        corners = np.array([[0, 0], [0, 1], [1, 0], [1, 1]])
        self.answers = np.array([self.posterior(X.astype(int), y, x, 1.0) for x in corners])

    def predict_proba(self, X: Matrix) -> Matrix:
        return self.answers[(X > 0.5) @ [2, 1]]

    def predict(self, X: Matrix) -> Indices:
        return self.predict_proba(X).argmax(axis=1)


EXERCISE = Exercise(
    name="naive-bayes",
    title="Naive Bayes",
    lesson="one-vs-twelve",
    task=TASK,
    reference=naive_bayes,
    returns=("posterior",),
    inputs=inputs,
    hard=(
        Hard(
            (np.array([[1, 1], [1, 0], [0, 1], [0, 0]]), np.array([0, 1, 1, 1]), np.array([1, 1]), 0.0),
            "There is no smoothing here, so some probabilities are exactly 0 or 1, and 0 × log 0 is NaN.",
        ),
    ),
    slips=SLIPS,
    habits=("1 - ones",),
    with_slips=with_slips,
    settings={"dataset": "one-vs-twelve"},
    drives=lambda posterior: {"model": NaiveBayesClassifier(posterior)},
    watch="The smoothing is 1. With all 13 rows, naive Bayes gets the training row at (1, 1) wrong.",
)
