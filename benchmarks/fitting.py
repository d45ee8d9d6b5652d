"""Fitting through `playground.run`, making the `Dataset` included, beside scikit-learn. One thread each.

`python -m benchmarks.fitting newton 300x2` times only the cells whose names hold all those words.
"""

import sys
import tracemalloc
import warnings
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import numpy as np
from sklearn.base import clone
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis, QuadraticDiscriminantAnalysis
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression, SGDClassifier
from sklearn.metrics import log_loss
from sklearn.naive_bayes import GaussianNB
from sklearn.neural_network import MLPClassifier
from threadpoolctl import threadpool_limits

import playground
from benchmarks.measure import against_target, duration, print_table, side_by_side
from playground.arrays import Indices, Matrix

SIZES = ((300, 2), (10_000, 10), (200_000, 20))
SAME_OPTIMUM = 1e-6  # the most that any of a peer's probabilities may differ from ours
HIDDEN, BATCH, RATE = (16, 16), 200, 0.01


@dataclass(frozen=True)
class Method:
    name: str
    settings: dict[str, Any]
    peers: dict[str, Sequence[Any]]  # for each solver, ever stricter estimators; the first to agree is timed
    targets: tuple[float, float, float]
    classes: int = 2


def methods() -> Iterator[Method]:
    shared: dict[str, Sequence[Any]] = {
        solver: [LinearDiscriminantAnalysis(solver=solver)] for solver in ("svd", "lsqr", "eigen")
    }
    separate: dict[str, Sequence[Any]] = {
        solver: [QuadraticDiscriminantAnalysis(solver=solver)] for solver in ("svd", "eigen")
    }
    logistic: dict[str, Sequence[Any]] = {
        solver: [
            LogisticRegression(alpha=0, solver=solver, tol=10.0**-k, max_iter=1000) for k in range(3, 10)
        ]
        for solver in ("lbfgs", "newton-cholesky", "newton-cg")
    }
    bayes = GaussianNB(var_smoothing=0)
    yield Method("Gaussian, shared", {"model": "gaussian", "covariance": "shared"}, shared, (2, 2, 2))
    yield Method("Gaussian, separate", {"model": "gaussian", "covariance": "separate"}, separate, (2, 2, 2))
    yield Method("Naive Bayes", {"model": "naive-bayes"}, {"GaussianNB": [bayes]}, (2, 2, 2))
    newton = {"model": "logistic", "optimizer": "newton"}
    yield Method("Newton, two classes", newton, logistic, (2, 1.2, 1.2))
    yield Method("Newton, softmax", newton, logistic, (2, 1.2, 1.2), classes=3)


@cache
def problem(rows: int, columns: int, classes: int = 2) -> tuple[Matrix, Indices]:
    """Neighbouring features correlate at 0.8. Labels are drawn from a softmax model, so classes overlap."""
    rng = np.random.default_rng(0)
    apart = np.abs(np.subtract.outer(range(columns), range(columns)))
    X = rng.normal(size=(rows, columns)) @ np.linalg.cholesky(0.8**apart).T
    scores = X @ rng.normal(size=(columns, classes)) / np.sqrt(columns)
    return X, (scores + rng.gumbel(size=scores.shape)).argmax(axis=1)


def fit(X: Matrix, y: Indices, **settings: Any) -> playground.Run:
    return playground.run(dataset=playground.Dataset(X, y), **settings)


def race(
    ours: Callable[[], object], peers: dict[str, Callable[[], object]], target: float, per: int = 1
) -> list[str]:
    times = side_by_side({"ours": ours} | peers)
    best = min(peers, key=times.__getitem__)
    ratio = against_target(times[best] / times["ours"], target)
    return [duration(times["ours"] / per), duration(times[best] / per), best, ratio]


def to_the_optimum(method: Method, size: tuple[int, int], target: float) -> list[str]:
    X, y = problem(*size, method.classes)
    run, peers = fit(X, y, **method.settings), dict[str, Callable[[], object]]()
    assert run.status == "converged", run.diagnosis.verdict
    ours = run.probabilities(X)
    for solver, estimators in method.peers.items():
        for estimator in estimators:
            if np.abs(clone(estimator).fit(X, y).predict_proba(X) - ours).max() <= SAME_OPTIMUM:
                peers[solver] = partial(clone(estimator).fit, X, y)
                break
    assert peers, f"No solver of scikit-learn's reaches the same optimum for {method.name}."
    return race(partial(fit, X, y, **method.settings), peers, target)


def network_epochs(size: tuple[int, int], target: float) -> list[str]:
    """The same layers, activation, batch size and optimiser, for the same number of epochs."""
    (X, y), epochs = problem(*size), max(4, min(100, 200_000 // size[0]))
    steps = epochs * -(-len(X) // BATCH)
    ours = partial(
        fit, X, y, model="network", hidden=HIDDEN, optimizer="adam", batch=BATCH, lr=RATE, steps=steps
    )
    peer = MLPClassifier(
        HIDDEN, "tanh", alpha=0, batch_size=BATCH, learning_rate_init=RATE, max_iter=epochs, random_state=0
    ).set_params(n_iter_no_change=epochs)
    run, peer_loss = ours(), log_loss(y, peer.fit(X, y).predict_proba(X))
    assert (run.steps, peer.n_iter_) == (steps, epochs) and run.train.loss < 1.05 * peer_loss
    return race(ours, {"MLPClassifier": partial(peer.fit, X, y)}, target, per=epochs)


def cells() -> Iterator[tuple[str, tuple[int, int], Callable[[], list[str]]]]:
    for method in methods():
        for size, target in zip(SIZES, method.targets, strict=True):
            yield method.name, size, partial(to_the_optimum, method, size, target)
    for size, target in zip(SIZES, (2, 1.5, 1), strict=True):
        yield "Network, an epoch", size, partial(network_epochs, size, target)


def one_row_sgd() -> None:
    (X, y), epochs = problem(*SIZES[1]), 10
    steps = epochs * len(X)

    def bare_loop() -> None:
        rng, w, b = np.random.default_rng(0), np.zeros(X.shape[1]), 0.0
        for _ in range(epochs):
            for i in rng.permutation(len(X)):
                error = 1 / (1 + np.exp(-(X[i] @ w + b))) - y[i]
                w -= RATE * error * X[i]
                b -= RATE * error

    peer = SGDClassifier(
        "log_loss", penalty=None, learning_rate="constant", eta0=RATE, max_iter=epochs, tol=None
    )
    ours = partial(fit, X, y, optimizer="sgd", batch=1, lr=RATE, steps=steps)
    times = side_by_side(
        {"Playground": ours, "A bare NumPy loop": bare_loop, "SGDClassifier": partial(peer.fit, X, y)}
    )
    rows = [
        [name, duration(taken / steps), f"{times['Playground'] / taken:.1f}x"]
        for name, taken in times.items()
    ]
    print_table("One-row SGD, 10,000x10", ["", "An update", "Playground takes"], rows)


def small_network() -> None:
    """TensorFlow Playground's opening problem, which it shows at 60 epochs a second."""
    epochs, problem = (
        200,
        {"dataset": "circles", "samples": 500, "test": 0.5, "model": "network", "hidden": (4, 2)},
    )
    train = partial(playground.run, **problem, optimizer="sgd", batch=10, lr=0.03, steps=25 * epochs)
    assert train().steps == 25 * epochs
    speed = epochs / side_by_side({"ours": train})["ours"]
    print_table(
        "250 training rows, batch 10, layers of 4 and 2",
        ["Epochs a second", "Against TensorFlow Playground's 60"],
        [[f"{speed:,.0f}", against_target(speed / 60, 10)]],
    )


def peak_memory() -> None:
    runs = [(method.name, method.settings, method.classes) for method in methods()]
    runs.append(("Network", {"model": "network", "hidden": HIDDEN, "steps": 2000}, 2))
    rows = []
    for name, settings, classes in runs:
        X, y = problem(*SIZES[-1], classes)
        tracemalloc.start()
        frames = len(fit(X, y, **settings).history)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        rows.append(
            [name, str(frames), f"{peak / 1e6:.0f} MB", against_target(peak / X.nbytes, 5, at_most=True)]
        )
    print_table(
        "Peak memory at 200,000x20, with history", ["", "Frames", "Peak", "Times the data's size"], rows
    )


def main(words: Sequence[str] = ()) -> None:
    def is_wanted(name: str) -> bool:
        return all(word.lower() in name.lower() for word in words)

    with threadpool_limits(1), warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        rows = [
            [name, f"{size[0]:,}x{size[1]}", *measure()]
            for name, size, measure in cells()
            if is_wanted(f"{name} {size[0]}x{size[1]}")
        ]
        if rows:
            print_table("Fitting", ["", "Size", "Playground", "scikit-learn", "Its fastest", "Lead"], rows)
        for section in (one_row_sgd, small_network, peak_memory):
            if is_wanted(section.__name__):
                section()


if __name__ == "__main__":
    main(sys.argv[1:])
