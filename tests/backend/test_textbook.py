"""The methods do what the blackboard says, step for step."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

import playground
from playground import Dataset, Experiment
from playground.optimizers import OPTIMIZERS
from playground.training.iterative import Iterative


def table(rows):
    rng = np.random.default_rng(rows)
    X = rng.normal(size=(rows, 2)) @ [[1, 0.5], [0, 2]]
    return X, (X[:, 0] + rng.logistic(size=rows) > 1).astype(int)


@pytest.mark.parametrize("rows", [40, 300, 60_000])
def test_every_newton_step_is_theta_minus_inverse_hessian_times_gradient(rows):
    X, y = table(rows)
    states = playground.run(dataset=Dataset(X, y), optimizer="newton", scale="none").history.states
    X = np.column_stack([X, np.ones(rows)])
    assert len(states) > 4
    for before, after in pairwise(states):
        p = 1 / (1 + np.exp(-X @ before))
        step = np.linalg.solve(X.T * p * (1 - p) @ X, X.T @ (p - y))
        assert before - after == pytest.approx(step, rel=1e-7, abs=1e-12)


@pytest.mark.parametrize("rows", [300, 200_000])
@pytest.mark.parametrize("covariance", ["separate", "shared"])
def test_a_gaussian_fit_keeps_its_covariances(covariance, rows):
    X, y = table(rows)
    own = [np.cov(X[y == k].T, bias=True) for k in (0, 1)]
    expected = own if covariance == "separate" else [np.average(own, axis=0, weights=np.bincount(y))] * 2
    fitted = playground.run(dataset=Dataset(X, y), model="gaussian", covariance=covariance).state
    assert fitted.covariances == pytest.approx(np.array(expected))


def test_a_class_with_no_spread_keeps_the_covariance_that_is_used():
    X, _ = table(30)
    fitted = playground.run(dataset=Dataset(X, np.arange(30) < 1), model="gaussian").state
    assert fitted.covariances[1] == pytest.approx(0.01 * np.cov(X.T, bias=True))
    assert np.linalg.inv(fitted.covariances) == pytest.approx(fitted.roots @ fitted.roots.mT)


def test_nothing_trains_until_fit_is_called():
    started = []

    def updates(*arguments, **settings):
        started.append(True)
        return OPTIMIZERS["gd"].updates(*arguments, **settings)

    learner = Iterative(Experiment({"optimizer": replace(OPTIMIZERS["gd"], updates=updates), "steps": 3}))
    assert not started and not hasattr(learner, "path")
    learner.fit()
    assert started and learner.steps == 3


def test_a_constant_column_has_no_variance_at_all():
    X, y = table(30)
    X[:, 1] = 0.1
    assert not playground.run(dataset=Dataset(X, y), model="gaussian").state.covariances[:, 1].any()
