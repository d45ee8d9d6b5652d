"""Bias, variance and noise, against theory and against scikit-learn's fits to the same samples."""

import numpy as np
import pytest
from scipy.stats import norm
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.neighbors import KNeighborsClassifier

import playground
from playground import Dataset, Experiment, InputError, Run
from playground.analysis.fresh import fresh_sample, truth_at
from playground.analysis.resampling import FITS, Yardstick, bias_and_variance, bootstrap_rows, fresh_samples
from playground.board import Board
from playground.datasets import DATASETS
from playground.scenes.layers import Markers
from tests.views.reading import layers, named, opened, panel, sentences, table, value, values

WAVE = "dataset=noisy-wave&optimizer=exact&test=0"


def sizes(scene):
    return {name: value(size) for name, (_, size) in table(panel(scene, "numbers")).items()}


def parts(query):
    return sizes(opened(f"view=resample&{query}")[0])


@pytest.mark.parametrize("name", [name for name, source in DATASETS.items() if source.truth])
def test_the_truth_is_the_rule_that_made_the_data(name):
    experiment = Experiment({"dataset": name, "noise": 0.8})
    rows = fresh_sample(experiment)
    truth = truth_at(experiment, rows.X)
    if experiment.is_regression:
        assert np.std(rows.y - truth[:, 0]) == pytest.approx(0.8, rel=0.02)
        return
    p, happened = np.exp(truth), rows.y[:, None] == np.array(experiment.split.classes)
    for low in 0, 0.2, 0.4, 0.6, 0.8:
        alike = (low <= p) & (p <= low + 0.2)
        assert abs((happened - p)[alike].sum()) <= 4 * np.sqrt((p * (1 - p))[alike].sum())


def test_the_parts_of_made_up_fits():
    fits = 2 + 3 * np.random.default_rng(0).normal(size=(FITS, 20_000, 1))
    fits[:12, ::2] = np.nan
    assert bias_and_variance(fits, np.zeros((20_000, 1))) == pytest.approx((4, 9), rel=0.02)


def test_a_line_on_a_line_has_no_bias_and_the_variance_of_theory():
    found = [parts(f"dataset=noisy-line&optimizer=exact&test=0&samples=20&seed={seed}") for seed in range(10)]
    assert np.mean([each["Variance"] for each in found]) == pytest.approx(0.64 * 2 / 20, rel=0.2)
    assert all(each["Bias²"] < 0.015 and each["Noise"] == 0.64 for each in found)


def test_the_picture_and_the_numbers_are_those_of_scikit_learns_fits():
    scene, run = opened(f"view=resample&{WAVE}&degree=1")
    samples = [each.split.train for each in fresh_samples(run.experiment)]
    fits = [LinearRegression().fit(rows.X, rows.y) for rows in samples]
    plot = panel(scene, "decision")
    x, average = named(plot, "average").points[0, :-1].T
    curves = np.array([fit.predict(x[:, None]) for fit in fits])
    np.testing.assert_allclose([c.points[0, :-1, 1] for c in plot.layers if c.name == "20 fits"], curves)
    np.testing.assert_allclose(average, curves.mean(axis=0))
    np.testing.assert_allclose(named(plot, "truth").points[0, :-1, 1], 2 * np.sin(x))
    [dots] = layers(plot, Markers)
    assert dots.points[0, dots.shown[7], 1].tolist() == samples[7].y.tolist()

    new, shown = fresh_sample(run.experiment), sizes(scene)
    predicted = np.array([fit.predict(new.X) for fit in fits])
    assert shown["Variance"] == pytest.approx(predicted.var(axis=0, ddof=1).mean(), abs=0.01)
    assert shown.pop("Sum") == pytest.approx(sum(shown.values()), abs=1e-9)
    assert sum(shown.values()) == pytest.approx(np.mean((predicted - new.y) ** 2), rel=0.03)


def test_for_classes_the_sum_is_the_brier_score_and_the_true_rule_has_the_bayes_error():
    scene, run = opened("view=resample&optimizer=newton&samples=60&noise=2")
    new, scores = fresh_sample(run.experiment), []
    for each in fresh_samples(run.experiment):
        fit = LogisticRegression(alpha=0).fit(each.split.train.X, each.split.train.y)
        scores.append(np.mean((fit.predict_proba(new.X)[:, 1] - (new.y == "B")) ** 2))
    assert sizes(scene)["Sum"] == pytest.approx(np.mean(scores), rel=0.03)
    typical, least = values(sentences(panel(scene, "numbers"))[0])
    assert typical > least == pytest.approx(100 * norm.cdf(-1.5 / 2), abs=0.7)


@pytest.mark.parametrize(("stiff", "free"), [("degree=3", "degree=9"), ("degree=9&l2=0.001", "degree=9")])
def test_bias_trades_against_variance(stiff, free):
    stiff, free = parts(f"{WAVE}&{stiff}"), parts(f"{WAVE}&{free}")
    assert stiff["Bias²"] > free["Bias²"]
    assert stiff["Variance"] < free["Variance"]


def test_bootstraps_keep_each_class_and_are_measured_on_the_rows_that_they_left_out():
    scene, run = opened(
        "view=resample&dataset=penguins&optimizer=newton&species=adelie-chinstrap&x_axis=flipper_length_mm"
    )
    train, errors = run.split.train, np.full((FITS, len(run.split.train)), np.nan)
    for i, rows in enumerate(bootstrap_rows(run.experiment)):
        assert np.bincount(train.y[rows]).tolist() == np.bincount(train.y).tolist()
        fit = LogisticRegression(alpha=0, solver="newton-cholesky").fit(train.X[rows], train.y[rows])
        left = np.setdiff1d(np.arange(len(train)), rows)
        errors[i, left] = (fit.predict_proba(train.X[left])[:, 1] - train.y[left]) ** 2
    usable = np.isfinite(errors).sum(axis=0) >= 2
    assert sizes(scene).keys() == {"Bias² + noise", "Variance", "Sum"}
    assert sizes(scene)["Sum"] == pytest.approx(np.nanmean(errors[:, usable], axis=0).mean(), rel=0.02)
    assert "truth" not in dict(panel(scene, "decision").entries)


def test_own_code_can_be_resampled():
    def variance(neighbours):
        run = playground.run(dataset="moons", noise=1, samples=100, model=KNeighborsClassifier(neighbours))
        return sizes(Board(run.experiment, view="resample").scene())["Variance"]

    assert variance(1) > 5 * variance(15)


def test_many_features_show_each_rows_answers():
    X = np.random.default_rng(0).normal(size=(200, 5))
    experiment = Experiment({"dataset": Dataset(X, X[:, 0] + X[:, 1] > 0), "l2": 0.1})
    plot = panel(Board(experiment, view="resample").scene(), "decision")
    yardstick = Yardstick(experiment, is_bootstrap=True)
    assert named(plot, "this fit").shown.sum() == yardstick.unseen[:, :80].sum()
    assert (np.diff(named(plot, "average").points[0, :, 1]) >= 0).all()


def test_too_much_work_is_refused_before_any_fit():
    board = Board(Experiment({"model": "network", "samples": 5000, "steps": 20000}), view="resample")
    with pytest.raises(InputError, match=r"These 20 runs would take about .* Reduce steps"):
        board.scene(lambda _: pytest.fail("It began to train."), most_seconds=10)


def test_diverged_fits_are_named():
    scene = Board(Experiment({"dataset": "noisy-line", "lr": 50}), view="resample").scene(Run)
    assert scene.warning and "20 of the 20 fits diverged" in scene.verdict
