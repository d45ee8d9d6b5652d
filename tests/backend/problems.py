"""Seeded data for the backend's tests."""

import numpy as np

import playground
from playground.datasets import DATASETS


def clouds(classes=2, rows=120, columns=3, seed=0):
    """Overlapping classes of unequal size, in correlated columns of unequal units."""
    rng = np.random.default_rng(seed)
    shares = np.arange(2, classes + 2)
    y = rng.choice(classes, rows, p=shares / shares.sum())
    X = rng.normal(size=(rows, columns)) + 0.6 * rng.normal(size=(classes, columns))[y]
    X[:, -1] += 0.5 * X[:, 0]
    return (X + 1) * np.arange(1, columns + 1), y


def amounts(rows=80, columns=3, seed=0):
    rng = np.random.default_rng(seed)
    X = clouds(2, rows, columns, seed)[0]
    return X, 3 + X @ rng.normal(size=columns) + rng.normal(size=rows)


def standardised(X):
    return (X - X.mean(axis=0)) / X.std(axis=0)


def fit(X, y, **settings):
    return playground.run(dataset=playground.Dataset(X, y), **settings)


def methods(**settings):
    """Every model and optimiser that goes with these settings."""
    for model in playground.Experiment(settings).options("model"):
        experiment = playground.Experiment(settings | {"model": model})
        for optimizer in experiment.options("optimizer") if "optimizer" in experiment else [None]:
            yield {"model": model, "optimizer": optimizer}


def every_method():
    return [{"dataset": name} | method for name in DATASETS for method in methods(dataset=name)]


def named(settings):
    """A test's id."""
    return "-".join(str(value) for value in settings.values() if value is not None)


def assert_finite(run):
    history = run.history
    for curves in filter(None, (history.train, history.test)):
        assert np.isfinite([curves.loss, curves.score]).all()
    assert np.isfinite(run.scores_over(history.states, run.split.train.X)).all()
    assert (
        np.isclose(run.train.loss, history.train.loss[-1], rtol=1e-6, atol=1e-9) or run.status == "diverged"
    )
    assert run.coefficients is None or not np.isnan(run.coefficients).any()
    assert "nan" not in run.diagnosis.verdict
