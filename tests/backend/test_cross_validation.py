"""Cross-validation against scikit-learn's, on the same folds."""

import json

import numpy as np
import pytest
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.metrics import accuracy_score, log_loss, mean_squared_error, r2_score
from sklearn.model_selection import LeaveOneOut, PredefinedSplit, cross_val_predict
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler
from sklearn.utils.class_weight import compute_sample_weight

import playground
from playground import Dataset, Experiment, InputError, Run, report
from playground.datasets import DATASETS
from playground.training.cross_validation import deal, take_turns
from playground.training.learner import Learner

NEWTON = {"optimizer": "newton"}


def logistic(**options):
    return LogisticRegression(**{"alpha": 0, "solver": "newton-cholesky", "tol": 1e-12} | options)


def held_out(estimator, run, folds=None, method="predict_proba"):
    rows = run.split.train
    splits = folds or PredefinedSplit(deal(run.experiment, run.cross_validation.folds))
    return rows.y, cross_val_predict(estimator, rows.X, rows.y, cv=splits, method=method)


@pytest.mark.parametrize(
    ("settings", "estimator"),
    [
        (NEWTON, logistic()),
        # Each fit has 120 rows. Scaling on all 150 would move the loss in its fourth digit.
        (
            NEWTON | {"dataset": "blobs", "samples": 150, "test": 0, "l2": 0.5},
            make_pipeline(StandardScaler(), logistic(alpha=120 * 0.5)),
        ),
        ({"dataset": "penguins", "model": "naive-bayes"}, GaussianNB(var_smoothing=0)),
        ({"model": "gaussian", "covariance": "shared"}, LinearDiscriminantAnalysis(solver="lsqr")),
        ({"dataset": "moons", "noise": 1, "model": GaussianNB()}, GaussianNB()),
    ],
)
def test_classes_agree_with_scikit_learn(settings, estimator):
    run = playground.run(**settings, folds=5)
    y, p = held_out(estimator, run)
    assert run.cross_validation.accuracy == pytest.approx(accuracy_score(y, p.argmax(axis=1)))
    assert run.cross_validation.loss == pytest.approx(log_loss(y, p), rel=1e-7)


def test_class_weights_come_from_each_fit_and_weigh_the_loss():
    run = playground.run(dataset="imbalanced", class_weight="balanced", **NEWTON, folds=4)
    y, p = held_out(logistic(class_weight="balanced"), run)
    weights = compute_sample_weight("balanced", y)
    assert run.cross_validation.loss == pytest.approx(log_loss(y, p, sample_weight=weights), rel=1e-7)


def test_as_many_folds_as_rows_leaves_one_out():
    run = playground.run(dataset="noisy-wave", optimizer="exact", degree=3, test=0, samples=30, folds=30)
    cubic = make_pipeline(PolynomialFeatures(3), LinearRegression())
    y, predicted = held_out(cubic, run, LeaveOneOut(), "predict")
    error = mean_squared_error(y, predicted)
    expected = {"folds": 30, "loss": error / 2, "rmse": error**0.5, "r2": r2_score(y, predicted)}
    assert report.results(run)["cross_validation"] == pytest.approx(expected)


def test_own_code_is_cross_validated_too():
    def descend(objective, theta, lr):
        while True:
            theta = theta - lr * objective.gradient(theta)
            yield theta

    def gradient(X, y, w, b):
        errors = 1 / (1 + np.exp(-X @ w - b)) - y
        return X.T @ errors / len(y), errors.mean()

    settings = {"lr": 0.3, "steps": 40, "init": "zeros", "folds": 3}
    ours = playground.run(**settings).cross_validation
    for code in {"optimizer": descend}, {"gradient": gradient}:
        assert playground.run(**settings, **code).cross_validation.loss == pytest.approx(ours.loss)
    run = playground.run(dataset="moons", noise=1, model=KNeighborsClassifier(1), folds=5)
    expected = accuracy_score(*held_out(KNeighborsClassifier(1), run, method="predict"))
    assert run.cross_validation.accuracy == pytest.approx(expected)
    assert run.train.accuracy == 1 > 0.9 > expected


@pytest.mark.parametrize("folds", [2, 5, 7, 40])
def test_folds_are_as_even_as_can_be_in_size_and_in_each_class(folds):
    experiment = Experiment({"dataset": "penguins"})
    fold_of, y = deal(experiment, folds), experiment.split.train.y
    for rows in fold_of, *(fold_of[y == k] for k in range(3)):
        assert np.ptp(np.bincount(rows, minlength=folds)) <= 1
    assert (fold_of != deal(Experiment({"dataset": "penguins", "seed": 1}), folds)).any()


@pytest.mark.parametrize(
    "settings",
    [
        {"optimizer": "gd", "scale": "none", "steps": 20},
        {"transform": "anchors"},
        {"model": "naive-bayes", "likelihood": "bernoulli"},
        {"model": "naive-bayes", "likelihood": "categorical", "smoothing": 1},
        {"model": "network", "steps": 20},
    ],
    ids=str,
)
def test_a_fit_learns_nothing_from_the_rows_that_it_holds_out(settings):
    X, y = np.random.default_rng(0).normal(size=(60, 2)), np.arange(60) % 2

    def first_turn(table):
        experiment = Experiment({"dataset": Dataset(table, y), **settings})
        return next(take_turns(experiment, deal(experiment, 3), Run))

    rows, fit = first_turn(X)
    moved = X.copy()
    moved[rows] = 100 * moved[rows] + 50
    assert np.array_equal(first_turn(moved)[1].scores(X), fit.scores(X))


@pytest.mark.parametrize("dataset", [name for name in DATASETS if name != "digits"])
def test_every_model_on_every_dataset(dataset):
    for model in Experiment({"dataset": dataset}).options("model"):
        few_steps = {"steps": 5} if "steps" in Experiment({"dataset": dataset, "model": model}) else {}
        found = report.results(playground.run(dataset=dataset, model=model, **few_steps, folds=2))
        assert json.loads(json.dumps(found, allow_nan=False))["cross_validation"]["loss"] >= 0


def test_the_only_row_of_a_class_counts_as_wrong():
    data = Dataset([0, 1, 2, 10, 11, 12, 30], list("aaabbbc"))
    run = playground.run(dataset=data, model="gaussian", covariance="shared", folds=7)
    assert run.cross_validation.accuracy == 6 / 7
    assert any("('c') cannot be learnt" in note for note in run.notes)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"folds": 1}, "from 2 to 224, the number of training rows, not '1'"),
        ({"folds": 0}, "from 2 to 224"),
        ({"folds": 225}, "from 2 to 224"),
        ({"folds": 2.5}, "whole number"),
        ({"folds": "five"}, "not 'five'"),
        ({"folds": 2, "dataset": Dataset([0, 1], ["a", "b"])}, "two training rows of one class"),
        ({"folds": 100_000, "samples": 200_000}, r"hours.*Fewer folds \(now 100,000\)"),
    ],
)
def test_a_refusal_comes_before_any_training(settings, words, monkeypatch):
    monkeypatch.setattr(Learner, "__init__", lambda *_: pytest.fail("It began to train."))
    with pytest.raises(InputError, match=words):
        playground.run(**settings)
