"""Optimisers, gradients, losses and models as plain functions."""

import inspect

import numpy as np
import pytest
from scipy.optimize import curve_fit
from sklearn.linear_model import LogisticRegression

import playground
from playground import InputError
from playground.optimizers import gd


def descend(objective, theta, lr):
    while True:
        theta = theta - lr * objective.gradient(theta)
        yield theta


def in_place(objective, theta, lr):
    while True:
        step = objective.gradient(theta)
        step *= lr
        theta -= step
        yield theta


def with_lists(objective, theta, lr):
    theta = list(theta)
    while True:
        for j, slope in enumerate(objective.gradient(theta)):
            theta[j] -= lr * slope
        yield theta


def gradient(X, y, w, b):
    errors = 1 / (1 + np.exp(-(X @ w + b))) - y
    X *= errors[:, None]
    return list(X.mean(axis=0)), errors.mean()


def log_loss(z, y):
    return np.logaddexp(0, z) - y * z


def circle(X, a=0.5, c=0.5, r=0.5):
    return 3 * ((X[:, 0] - a) ** 2 + (X[:, 1] - c) ** 2 - r**2)


def path(**settings):
    return np.array(playground.run(**{"dataset": "moons", "steps": 40} | settings).history.states)


@pytest.mark.parametrize("optimizer", [descend, in_place, with_lists, gd.OPTIMIZER.updates])
@pytest.mark.parametrize("more", [{}, {"l2": 0.1, "lr": 0.3}, {"model": "network", "dataset": "blobs"}])
def test_an_optimiser_takes_the_built_in_steps(optimizer, more):
    assert path(optimizer=optimizer, **more) == pytest.approx(path(optimizer="gd", **more))


def test_batches_and_the_hessian_are_there_too():
    def sgd(objective, theta, lr, batch):
        for rows in objective.batches(batch):
            theta = theta - lr * objective.gradient(theta, rows)
            yield theta

    def newton(objective, theta):
        while True:
            theta = theta - np.linalg.solve(objective.hessian(theta), objective.gradient(theta, slice(None)))
            yield theta

    assert path(optimizer=sgd, batch=5) == pytest.approx(path(optimizer="sgd", batch=5))
    run = playground.run(dataset="moons", optimizer=newton, init="zeros")
    oracle = LogisticRegression(alpha=0, tol=1e-10).fit(run.split.train.X, run.split.train.y)
    assert run.status == "converged" and run.coefficients == pytest.approx(oracle.coef_[0], rel=1e-4)


def test_parameters_get_their_settings_or_keep_their_defaults():
    seen = []

    def optimizer(objective, theta, lr=0.25, l2=0.5, steps=3, pull=0.9, noise=7, name="mine"):
        seen.append((lr, l2, steps, pull, noise, name))
        yield theta

    playground.run(optimizer=optimizer)
    run = playground.run(optimizer=optimizer, lr=1, pull=0.5, noise=0.2, steps=9)
    assert seen[0] == (0.25, 0.5, 3, 0.9, 7, "mine")
    assert (1, 0.5, 9, 0.5, 7, "mine") in seen and run.experiment["noise"] == 0.2


@pytest.mark.parametrize("model", ["logistic", "network"])
def test_an_optimiser_that_just_ends_has_not_converged(model):
    def three_steps(objective, theta):
        return [theta - 0.01 * n for n in (1, 2, 3)]

    run = playground.run(optimizer=three_steps, model=model)
    assert (run.steps, run.status) == (3, "step-limit")


def test_a_rate_that_is_too_large_is_divergence_and_no_fault_of_the_code():
    def squared(X, y, w, b):
        return X.T @ (X @ w + b - y) / len(y), (X @ w + b - y).mean()

    for code in (
        {"optimizer": descend},
        {"gradient": squared},
        {"optimizer": lambda o, t: descend(o, t, 1e9)},
    ):
        rate = {} if code.get("optimizer", descend) is not descend else {"lr": 1e9}
        assert playground.run(dataset="noisy-line", **code, **rate).status == "diverged"


def test_l1_is_never_silently_ignored():
    with pytest.raises(InputError, match="descend ignores l1"):
        playground.run(optimizer=descend, l1=0.1)
    assert path(optimizer=gd.OPTIMIZER.updates, l1=0.1) == pytest.approx(path(l1=0.1))


@pytest.mark.parametrize(
    "more",
    [
        {},
        {"optimizer": "sgd"},
        {"optimizer": "adam", "l2": 0.1, "degree": 3},
        {"optimizer": descend},
        {"l1": 0.05},
    ],
)
def test_a_gradient_gives_the_built_in_path(more):
    assert path(gradient=gradient, **more) == pytest.approx(path(**more))


def test_a_gradient_on_own_data_descends():
    X = np.random.default_rng(0).normal(size=(60, 2))
    data = playground.Dataset(X, np.where(X[:, 0] + np.sin(np.arange(60)) > 0, "yes", "no"))
    mine, newton = playground.run(dataset=data, gradient=gradient), playground.run(dataset=data)
    assert mine.coefficients == pytest.approx(newton.coefficients, abs=1e-3) and mine.notes == newton.notes


def test_a_wrong_gradient_is_followed_and_named():
    def uphill(X, y, w, b):
        return [-np.array(each) for each in gradient(X, y, w, b)]

    run = playground.run(gradient=uphill, steps=20)
    assert (np.diff(run.history.train.loss) > 0).all()
    assert any("uphill is not the slope" in note for note in run.notes)


@pytest.mark.parametrize(
    ("loss", "settings"),
    [
        (log_loss, {}),
        (lambda y, z: [np.logaddexp(0, s) - t * s for s, t in zip(z, y, strict=True)], {"steps": 5}),
        (log_loss, {"model": "network", "class_weight": "balanced"}),
        (
            lambda z, y: np.logaddexp.reduce(z, axis=1) - z[np.arange(len(y)), y],
            {"dataset": "blobs", "lr": 0.5},
        ),
        (lambda z, y: (z - y) ** 2 / 2, {"dataset": "noisy-line"}),
    ],
)
def test_a_loss_gives_the_built_in_path(loss, settings):
    assert path(loss=loss, **settings) == pytest.approx(path(**settings), abs=1e-6)


def test_a_loss_replaces_the_usual_one():
    same = {"lr": 0.3, "l2": 0.01, "decay": 0, "init": "random"}
    mine = path(loss=lambda z, y: np.maximum(0, 1 - (2 * y - 1) * z), **same)
    assert mine == pytest.approx(path(model="svm", **same), abs=1e-4)


def test_a_loss_works_with_newton_and_a_hinge_has_a_best_fit():
    newton = {"optimizer": "newton", "init": "zeros"}
    assert path(loss=log_loss, **newton)[-1] == pytest.approx(path(**newton)[-1], abs=1e-5)
    run = playground.run(dataset="six-points", loss=lambda z, y: np.maximum(0, 1 - (2 * y - 1) * z))
    assert run.train.accuracy == 1 and run.status != "separable"


def test_a_model_learns_its_parameters():
    assert playground.run(dataset="circles", model=circle).test.accuracy > 0.95
    same = {"optimizer": "gd", "lr": 0.5, "init": "zeros", "l2": 0.1}
    assert path(model=lambda X, w, b: X @ w + b, **same) == pytest.approx(path(**same), abs=1e-6)

    def wave(X, theta):
        return theta[0] * np.sin(theta[1] * X[:, 0])

    x = np.linspace(0, 3, 40)[:, None]
    y = 2 * np.sin(1.5 * x[:, 0]) + np.random.default_rng(0).normal(0, 0.1, 40)
    run = playground.run(dataset=playground.Dataset(x, y), model=wave, init=[1, 1], scale="none")
    assert run.state == pytest.approx(curve_fit(lambda X, *theta: wave(X, theta), x, y, [1, 1])[0], abs=1e-3)


def test_a_model_of_three_classes():
    run = playground.run(dataset="blobs", model=lambda X, w, b: X @ w + b, steps=100)
    assert run.test.accuracy > 0.85


def test_annotations_may_name_what_was_never_imported():
    def annotated(X: Matrix, y: Vector, w, b):  # noqa: F821
        return gradient(X, y, w, b)

    assert playground.check("gradient", annotated).passed
    assert playground.run(gradient=annotated).train.loss == playground.run(gradient=gradient).train.loss


@pytest.mark.parametrize("name", ["run", "show", "explore", "check"])
def test_a_notebook_can_show_each_signature(name):
    assert inspect.signature(getattr(playground, name)).parameters
