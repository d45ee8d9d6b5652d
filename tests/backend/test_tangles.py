"""Nearly dependent columns and wild values, against other libraries on the same data in easier terms."""

import numpy as np
import pytest
import statsmodels.api as sm
from pytest import approx
from scipy.special import expit
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis, QuadraticDiscriminantAnalysis
from sklearn.linear_model import LogisticRegression

import playground
from playground.board import Board

SEEDS = range(5)


def fit(X, y, **settings):
    return playground.run(dataset=playground.Dataset(X, y), **settings)


def events(seed, classes=2, longest=1000):
    """Start and end times in milliseconds over a year; the same as start and duration; and the classes."""
    rng = np.random.default_rng(seed)
    start, duration = rng.integers(1.70e12, 1.73e12, 400), rng.integers(1, longest, 400)
    y = np.digitize(duration / longest + 0.2 * rng.normal(size=400), np.arange(1, classes) / classes)
    easy = np.column_stack([(start - 1.7e12) / 1e10, duration / longest])
    return np.column_stack([start, start + duration]).astype(float), easy, y


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("longest", [10, 1000, 3000, 100_000])
@pytest.mark.parametrize("classes", [2, 3])
def test_newton_finds_what_two_close_columns_differ_by(classes, longest, seed):
    X, easy, y = events(seed, classes, longest)
    run = fit(X, y, optimizer="newton")
    assert run.status == "converged" and run.steps < 20
    assert run.probabilities(X) == approx(
        sm.MNLogit(y, sm.add_constant(easy)).fit(disp=0).predict(), abs=1e-4
    )
    assert run.history.positions.tolist() == list(range(run.steps + 1))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_penalty_in_raw_units_holds_on_close_columns(seed):
    X, _, y = events(seed)
    # Turning the columns by 45 degrees keeps the penalty. The weight on their sum is too small to feel it.
    turned = np.column_stack([(X.sum(axis=1) - 3.43e12) / 1e6, (X[:, 1] - X[:, 0]) / np.sqrt(2)])
    peer = LogisticRegression(alpha=1000 * len(y), solver="newton-cholesky", tol=1e-12).fit(turned, y)
    run = fit(X, y, optimizer="newton", scale="none", l2=1000)
    assert run.probabilities(X) == approx(peer.predict_proba(turned), abs=1e-4)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("covariance", ["shared", "separate"])
def test_so_does_the_gaussian_model_even_beside_a_true_copy(covariance, seed):
    X, easy, y = events(seed)
    X = X[:, [0, 1, 0]]
    peer = LinearDiscriminantAnalysis("lsqr") if covariance == "shared" else QuadraticDiscriminantAnalysis()
    run = fit(X, y, model="gaussian", covariance=covariance)
    assert run.probabilities(X) == approx(peer.fit(easy, y).predict_proba(easy), abs=1e-5)


def test_descent_does_not_pass_off_level_ground_as_the_minimum():
    X, _, y = events(0)
    run = fit(X, y, optimizer="gd")
    assert run.status == "step-limit" and run.advice.settings["optimizer"] == "newton"


@pytest.mark.parametrize("scale", ["standard", "none"])
@pytest.mark.parametrize("degree", range(9, 13))
def test_newton_threads_ten_points_with_ten_or_more_weights(degree, scale):
    run = playground.run(dataset="combat-power", degree=degree, optimizer="newton", scale=scale)
    assert run.status == "converged" and run.steps < 10 and run.train.rmse < 1e-3


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("wild", [1e5, 9_999_999, 999_999_999, 1e11])
@pytest.mark.parametrize("rows", [200, 9000])
def test_a_wild_value_on_the_right_side_leaves_the_fit_to_the_other_rows(rows, wild, seed):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(rows, 2))
    y = (rng.random(rows) < expit(X @ [1.5, 1])).astype(int)
    X[0, 0], y[0] = wild, 1
    run = fit(X, y, optimizer="newton")
    assert run.status == "converged"
    assert run.coefficients == approx(
        sm.Logit(y[1:], sm.add_constant(X[1:])).fit(disp=0).params[1:], rel=1e-4
    )


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("optimizer", ["exact", "newton"])
@pytest.mark.parametrize(("unit", "degree"), [(1e-15, 11), (1e-90, 2)])
def test_a_penalty_on_minute_powers_leaves_only_the_bias(unit, degree, optimizer):
    X, y = unit * np.arange(1.0, 5)[:, None], [1.5, 2.7, 2.9, 4.1]
    run = fit(X, y, model="linear", optimizer=optimizer, degree=degree, scale="none", l2=0.1)
    assert run.status == "converged" and run.predict(X) == approx(np.mean(y))


@pytest.mark.filterwarnings("error")
def test_weights_too_large_for_a_float_raise_no_warning():
    run = fit(1e-90 * np.arange(1.0, 5)[:, None], [1.5, 2.7, 2.9, 4.1], model="linear", degree=12)
    assert Board(run.experiment).scene().panels and run.train.rmse < 1e-6
