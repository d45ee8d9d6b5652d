"""Separation is named exactly when a linear program finds a direction that never raises the loss."""

import numpy as np
import pytest
from scipy.optimize import linprog

import playground
from playground.optimizers import OPTIMIZERS
from tests.backend.problems import assert_finite, fit


def is_separated(run):
    """Maximise the sum of the margins, keeping each between 0 and 1. Any separation reaches at least 1."""
    design, y, classes = run.experiment.design.train, run.split.train.y, np.eye(len(run.classes))
    left, sizes, _ = np.linalg.svd(design, full_matrices=False)
    basis = left[:, sizes > 1e-10 * sizes[0]] * np.sqrt(len(y))
    A = np.array(
        [
            np.kron(classes[own] - other, x)
            for x, own in zip(basis, y, strict=True)
            for other in classes
            if not other[own]
        ]
    )
    answer = linprog(-A.sum(axis=0), np.vstack([A, -A]), np.repeat([1, 0], len(A)), bounds=(None, None))
    assert answer.success
    return -answer.fun > 0.5


def small_table(seed):
    """Few rows on a coarse grid, so that complete, partial and no separation are all common."""
    rng = np.random.default_rng(seed)
    classes, rows, columns = rng.integers(2, 5), rng.integers(6, 40), rng.integers(1, 4)
    X = rng.integers(0, 4, (rows, columns)) if seed % 2 else rng.normal(size=(rows, columns))
    scores = (X - X.mean(axis=0)) @ rng.normal(size=(columns, classes)) * rng.choice([1, 3, 10])
    y = (scores + rng.gumbel(size=scores.shape)).argmax(axis=1)
    return X, np.array(list("abcd"))[y if np.ptp(y) else np.arange(rows) % 2]


@pytest.mark.parametrize("optimizer", [name for name in OPTIMIZERS if name != "exact"])
def test_random_tables_agree_with_the_linear_program(optimizer):
    verdicts = set()
    for seed in range(200 if optimizer == "newton" else 40):
        run = fit(*small_table(seed), optimizer=optimizer, steps=100)
        assert (run.status == "separable") == is_separated(run), seed
        verdicts.add("some of the" in run.diagnosis.verdict if run.status == "separable" else "no")
    assert len(verdicts) == 3


def sure_table(seed):
    """Rare yes/no columns and large effects, so that many rows are sure with or without separation."""
    rng = np.random.default_rng(seed)
    rows, classes = rng.integers(30, 160), rng.choice([2, 2, 3])
    measured = rng.normal(size=(rows, rng.integers(1, 4)))
    X = np.column_stack([measured, rng.random((rows, rng.integers(1, 4))) < rng.choice([0.05, 0.15, 0.4])])
    scores = X @ rng.normal(size=(X.shape[1], classes)) * rng.choice([3, 10, 30])
    y = (scores - scores.mean(axis=0) + rng.gumbel(size=scores.shape)).argmax(axis=1)
    return X, np.array(list("abc"))[y if np.ptp(y) else np.arange(rows) % 2]


@pytest.mark.parametrize("seed", [*range(20), 66, 141, 159, 250, 263, 276, 306, 453])
def test_a_best_fit_far_out_is_not_taken_for_separation(seed):
    run = fit(*sure_table(seed), optimizer="newton")
    assert (run.status == "separable") == is_separated(run)


@pytest.mark.parametrize("dataset", ["linear", "moons", "penguins", "blobs", "spirals", "imbalanced", "xor"])
@pytest.mark.parametrize("degree", [2, 3, 4, 6, 8])
def test_polynomials_agree_with_the_linear_program(dataset, degree):
    run = playground.run(dataset=dataset, degree=degree, optimizer="newton")
    assert (run.status == "separable") == is_separated(run)


@pytest.mark.parametrize("overlap", [0.1, 1e-3, 1e-5])
@pytest.mark.parametrize("optimizer", ["newton", "gd"])
def test_the_least_overlap_is_no_separation(overlap, optimizer):
    x, y = [-3, -2, -1, overlap, -overlap, 1, 2, 3], [0, 0, 0, 0, 1, 1, 1, 1]
    allowed = {"converged"} if optimizer == "newton" else {"converged", "step-limit"}
    assert fit(x, y, optimizer=optimizer).status in allowed


@pytest.mark.parametrize(
    "settings",
    [{}, {"scale": "none"}, {"init": "1000,-2000"}, {"damping": "none"}, {"class_weight": "balanced"}],
    ids=str,
)
def test_rows_on_the_boundary_are_partial_separation(settings):
    run = fit([1, 2, 2, 3], [0, 0, 1, 1], **settings)
    assert run.status == "separable" and "some of the training rows" in run.diagnosis.verdict
    assert_finite(run)


def test_one_rare_level_in_a_large_table_is_partial_separation():
    rng = np.random.default_rng(0)
    X = np.column_stack([rng.normal(size=20_000), np.arange(20_000) == 0])
    for offset in 0, 1e9:
        assert fit(X + np.array([offset, 0]), rng.integers(2, size=20_000)).status == "separable"


def test_a_penalty_gives_separated_data_a_best_fit():
    assert playground.run(dataset="six-points", optimizer="newton", l2=0.01).status == "converged"
