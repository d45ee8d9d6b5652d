"""The maximum-likelihood estimates of the Gaussian generative model."""

from dataclasses import dataclass

import numpy as np

from playground.arrays import Array, Indices, Matrix, Vector
from playground.exercises.exercise import Exercise, Hard, Slips
from playground.exercises.inputs import labels, numbers
from playground.numerics.probability import softmax
from playground.own_code.calling import Code

TASK = r"""
The labels `y` are $0, 1, \dots, K - 1$, and class $k$ has $N_k$ of the $m$ rows. The maximum-likelihood
estimates of its prior $\pi_k$, its mean $\mu_k$ and its covariance $\Sigma_k$ are

$$\pi_k = \frac{N_k}{m} \qquad \mu_k = \frac{1}{N_k} \sum_{y_i = k} x_i \qquad
\Sigma_k = \frac{1}{N_k} \sum_{y_i = k} (x_i - \mu_k)(x_i - \mu_k)^\top$$

$\sum_{y_i = k}$ adds up over the rows of class $k$, and $\top$ means transpose.
Return `priors`, `means` and `covariances`, each with one entry for each class.
"""


def gaussian_estimates(X: Matrix, y: Indices) -> tuple[Vector, Matrix, Array]:
    """X has shape (m, n) and y (m,). The results have shapes (K,), (K, n) and (K, n, n)."""
    priors, means, covariances = [], [], []
    for k in range(y.max() + 1):
        rows = X[y == k]
        centred = rows - rows.mean(axis=0)
        priors.append(len(rows) / len(X))
        means.append(rows.mean(axis=0))
        covariances.append(centred.T @ centred / len(rows))
    return np.array(priors), np.array(means), np.array(covariances)


SLIPS = {
    "N − 1": (
        "The covariance is divided by N − 1. Maximum likelihood divides by N. For np.cov, pass bias=True."
    ),
    "sum": "The covariance is a sum, not a mean. Divide it by the number of rows in the class.",
    "all rows": "The covariance is divided by the number of all rows. Divide by the rows of that class.",
    "not centred": "The mean is not subtracted before the covariance is taken.",
    "one mean": "The mean is taken over all the rows. Take it over the rows of that class.",
    "diagonal": "The covariance has only its diagonal. The other entries say how two features vary together.",
    "counts": "The priors are counts. Divide them by the number of all rows.",
    "equal priors": "The priors are all equal. Each must be that class's share of the rows.",
    "class order": "The classes are in the wrong order. Class 0 comes first.",
}


def with_slips(slips: Slips, X: Matrix, y: Indices) -> tuple[Array, ...]:
    estimates = []
    for k in np.unique(y)[:: -1 if "class order" in slips else 1]:
        rows = X[y == k]
        prior = len(rows) if "counts" in slips else 0.5 if "equal priors" in slips else len(rows) / len(X)
        mean = (X if "one mean" in slips else rows).mean(axis=0)
        centred = rows if "not centred" in slips else rows - mean
        count = 1 if "sum" in slips else len(X) if "all rows" in slips else len(rows) - ("N − 1" in slips)
        kept = np.eye(len(mean)) if "diagonal" in slips else 1
        estimates.append((prior, mean, kept * (centred.T @ centred) / count))
    return tuple(map(np.array, zip(*estimates, strict=True)))


@dataclass
class GaussianClassifier:
    """Bayes' rule on a solution's estimates."""

    estimates: Code

    def fit(self, X: Matrix, y: Indices) -> None:
        self.priors, self.means, covariances = self.estimates(X, y)
        self.covariances = covariances + 1e-6 * np.eye(X.shape[1])  # a class of one or two rows is flat

    def predict_proba(self, X: Matrix) -> Matrix:
        centred = X - self.means[:, None]
        distances = (centred @ np.linalg.inv(self.covariances) * centred).sum(axis=-1).T
        return softmax(np.log(self.priors) - (distances + np.linalg.slogdet(self.covariances)[1]) / 2)

    def predict(self, X: Matrix) -> Indices:
        return self.predict_proba(X).argmax(axis=1)


EXERCISE = Exercise(
    name="gaussian-estimates",
    title="The Gaussian estimates",
    lesson="gaussian",
    task=TASK,
    reference=gaussian_estimates,
    returns=("priors", "means", "covariances"),
    inputs=lambda rng, rows, features: (numbers(rng, rows + 1, features), labels(rng, rows + 1)),
    hard=(
        Hard(
            (np.array([[0.0, 1], [2, 2], [1, 0], [4, 4], [3, 0], [2, 5]]), np.array([2, 0, 1, 0, 1, 2])),
            "There are three classes here. Find their number from y.",
        ),
        Hard(
            (np.array([[0.0, 1], [2, 2], [1, 0]]), np.array([0, 0, 1])),
            "Class 1 has only one row, so its covariance is all zeros.",
        ),
    ),
    slips=SLIPS,
    with_slips=with_slips,
    settings={"dataset": "circles"},
    drives=lambda estimates: {"model": GaussianClassifier(estimates)},
    watch=(
        "Your estimates are made again as rows arrive. "
        "Each class has its own covariance, so the boundary can curve."
    ),
)
