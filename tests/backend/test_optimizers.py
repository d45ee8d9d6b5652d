"""Each update rule against independent code, and the order of the batches."""

from itertools import islice

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.special import expit
from sklearn.linear_model import Perceptron
from sklearn.neural_network import MLPClassifier

import playground
from playground.datasets import DATASETS
from playground.numerics import blocks
from tests.backend.problems import assert_finite, clouds, fit, standardised

X, y = clouds()
X = standardised(X)
DESIGN = np.column_stack([X, np.ones(len(X))])


def test_gradient_descent_with_decay():
    theta = np.ones(4)
    for step in range(20):
        theta -= 0.5 / (1 + 0.1 * step) * DESIGN.T @ (expit(DESIGN @ theta) - y) / len(y)
    assert_allclose(fit(X, y, optimizer="gd", lr=0.5, decay=0.1, steps=20, init="ones").state, theta)


def test_newton_is_reweighted_least_squares():
    theta = np.zeros(4)
    for state in fit(X, y, optimizer="newton", damping="none").history.states:
        assert_allclose(state, theta, atol=1e-9)
        p = expit(DESIGN @ theta)
        root = np.sqrt(p * (1 - p))
        theta = np.linalg.lstsq(DESIGN * root[:, None], root * (DESIGN @ theta) + (y - p) / root)[0]


@pytest.mark.parametrize(("optimizer", "solver"), [("momentum", "sgd"), ("adam", "adam")])
@pytest.mark.parametrize(
    ("activation", "its_name"), [("tanh", "tanh"), ("sigmoid", "logistic"), ("relu", "relu")]
)
def test_a_network_takes_the_same_steps_as_scikit_learn_s(optimizer, solver, activation, its_name):
    run = fit(
        X,
        y,
        model="network",
        hidden="5,3",
        activation=activation,
        optimizer=optimizer,
        lr=0.05,
        steps=20,
        l2=0,
    )
    peer = MLPClassifier(
        (5, 3), its_name, solver=solver, alpha=0, learning_rate_init=0.05, nesterovs_momentum=False
    )
    peer.set_params(epsilon=1e-9).partial_fit(X, y, classes=[0, 1])
    del peer._optimizer  # that call only made the layers; start afresh from our weights
    start = run.experiment.layers.weights(run.history.states[0])
    peer.coefs_, peer.intercepts_ = [W[:, :-1].T.copy() for W in start], [W[:, -1].copy() for W in start]
    for _ in range(20):
        peer.partial_fit(X, y)
    assert_allclose(run.probabilities(X), peer.predict_proba(X), atol=1e-4 if optimizer == "adam" else 1e-10)


def test_perceptron_makes_scikit_learn_s_updates():
    run = fit(X, y, model="perceptron", lr=1, decay=0, steps=90)
    order = [record.update.rows[0] for record in run.history.records[1:]]
    peer = Perceptron(shuffle=False).partial_fit(X[order], y[order], classes=[0, 1])
    assert_allclose(run.state, [*peer.coef_[0], *peer.intercept_], atol=1e-12)


@pytest.mark.parametrize("size", [1, 7, 100, 599])
@pytest.mark.parametrize("block_cells", [1, blocks.BLOCK_CELLS])
def test_each_row_is_used_once_an_epoch(size, block_cells, monkeypatch):
    monkeypatch.setattr(blocks, "BLOCK_CELLS", block_cells)
    learner = fit(*clouds(rows=600), optimizer="sgd", batch=size, steps=0).learner
    batches = learner.objective.batches(size)
    epochs = [list(islice(batches, learner.steps_per_epoch)) for _ in range(2)]
    orders = [np.concatenate([batch.rows for batch in epoch]) for epoch in epochs]
    for epoch, order in zip(epochs, orders, strict=True):
        assert sorted(order) == list(range(600))
        assert_array_equal(np.vstack([batch.X for batch in epoch]), learner.design.train[order])
    assert orders[0].tolist() != orders[1].tolist()


def test_changing_one_setting_moves_no_other_random_choice():
    def choices(**settings):
        run = playground.run(**{"optimizer": "sgd", "steps": 3} | settings)
        arrays = (
            run.experiment.dataset.X,
            run.split.test.X,
            run.learner.start,
            run.history.records[1].update.rows,
        )
        return dict(zip(("data", "split", "start", "batches"), (a.tobytes() for a in arrays), strict=True))

    def moved(**settings):
        return {name for name, _ in choices().items() - choices(**settings).items()}

    assert moved() == moved(lr=0.01) == moved(label_noise=0.2) == set()
    assert moved(init="zeros") == moved(model="network") == {"start"}
    assert moved(batch=5) == {"batches"}
    assert moved(test=0.5) == {"split", "batches"}
    assert moved(noise=2) == {"data", "split"}
    assert moved(seed=1) == {"data", "split", "start", "batches"}


@pytest.mark.parametrize(
    "name", [name for name, source in DATASETS.items() if "samples" in [s.name for s in source.settings]]
)
def test_more_samples_keep_the_earlier_ones(name):
    few, many = (playground.Experiment({"dataset": name, "samples": n}).dataset for n in (30, 50))
    assert_array_equal(few.X, many.X[:30])
    assert_array_equal(few.y, many.y[:30])


def test_the_split_is_stratified_and_label_noise_spares_the_test_rows():
    clean, noisy = (
        playground.Experiment({"dataset": "imbalanced", "test": 0.2, "label_noise": share}).split
        for share in (0, 0.25)
    )
    assert np.bincount(clean.test.y).tolist() == [72, 6]
    assert_array_equal(noisy.test.y, clean.test.y)
    assert np.mean(noisy.train.y != clean.train.y) == 0.25


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize("settings", [{}, {"scale": "none"}, {"l2": 0.01}, {"degree": 2}], ids=str)
@pytest.mark.parametrize("size", [1, 30, 1000])
def test_damped_newton_converges_from_any_start(classes, settings, size):
    for seed in range(4):
        data = clouds(classes, seed=seed)
        best = fit(*data, **settings)
        start = size * np.random.default_rng(seed).choice([-1, 1], len(best.state))
        run = fit(*data, init=start, **settings)
        assert run.status == "converged", run.diagnosis.verdict
        assert_allclose(run.probabilities(data[0]), best.probabilities(data[0]), atol=1e-6)
        values = run.learner.objective.value(np.array(run.history.states))
        assert (np.diff(values) <= 1e-12 * values[:-1]).all()


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize("size", [10, 30])
def test_undamped_newton_blows_up_from_a_bad_start(classes, size):
    start = size * np.random.default_rng(0).normal(size=4 if classes == 2 else 12)
    run = fit(*clouds(classes), damping="none", init=start)
    assert run.status == "diverged" and run.advice.settings["damping"] == "auto"
    assert_finite(run)
