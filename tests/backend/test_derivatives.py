"""Gradients and Hessians against finite differences, with penalties and class weights on."""

import numpy as np
import pytest

from playground import Dataset, Experiment
from playground.losses import LOSSES
from playground.models import MODELS
from playground.models.model import Differentiable
from playground.models.network import ACTIVATIONS
from playground.numerics import blocks
from playground.training.iterative import Iterative
from tests.backend.problems import amounts, clouds, named

CASES = [
    {"model": name, "classes": classes}
    for name, model in MODELS.items()
    if isinstance(model, Differentiable)
    for classes in ((2, 4, 0) if model.regression else (2, 4))
]
CASES += [
    {"model": "logistic", "classes": 2, "loss": "squared"},
    {"model": "logistic", "classes": 3, "degree": 2},
]
CASES += [{"model": "network", "classes": 3, "activation": name, "hidden": "4,3,2"} for name in ACTIVATIONS]


def objective_for(classes, rows=40, **settings):
    dataset = Dataset(*(clouds(classes, rows) if classes else amounts(rows)))
    weighted = {"task": "classification", "class_weight": "balanced"} if classes else {"task": "regression"}
    given = {"dataset": dataset, "optimizer": "gd", "l2": 0.3, "l1": 0.05} | weighted | settings
    objective = Iterative(Experiment(given)).objective
    return objective, np.random.default_rng(1).normal(size=len(objective.function.is_weight))


def differences(function, theta, h=1e-6):
    return np.array(
        [(function(theta + step) - function(theta - step)) / (2 * h) for step in h * np.eye(len(theta))]
    )


SMOOTH = [case for case in CASES if case["model"] in ("logistic", "linear")]


def test_the_cases_cover_every_loss():
    assert {objective_for(**case)[0].loss.name for case in CASES} == set(LOSSES)
    curved = {name for name, loss in LOSSES.items() if loss.curvature}
    assert {objective_for(**case)[0].loss.name for case in SMOOTH} == curved


@pytest.mark.parametrize("case", CASES, ids=named)
def test_gradient(case):
    objective, theta = objective_for(**case)
    np.testing.assert_allclose(objective.subgradient(theta), differences(objective.value, theta), atol=1e-6)


@pytest.mark.parametrize("rows", [40, 1500])
@pytest.mark.parametrize("case", SMOOTH, ids=named)
def test_hessian(case, rows):
    objective, theta = objective_for(**case, rows=rows)
    np.testing.assert_allclose(objective.hessian(theta), differences(objective.gradient, theta), atol=1e-6)


@pytest.mark.parametrize("case", CASES, ids=named)
def test_a_stack_of_thetas_gives_each_one_s_value(case):
    objective, theta = objective_for(**case)
    stack = theta * np.arange(6).reshape(2, 3, 1)
    np.testing.assert_allclose(objective.value(stack), [[objective.value(t) for t in row] for row in stack])


@pytest.mark.parametrize("case", CASES, ids=named)
def test_an_epoch_of_batches_averages_to_the_gradient(case):
    objective, theta = objective_for(**case)
    for size in 1, 8:
        batches = objective.batches(size)
        mean = np.mean([objective.gradient(theta, next(batches)) for _ in range(40 // size)], axis=0)
        np.testing.assert_allclose(mean, objective.gradient(theta), atol=1e-12)


@pytest.mark.parametrize("case", CASES, ids=named)
def test_blocks_of_rows_change_nothing(case, monkeypatch):
    def results():
        objective, theta = objective_for(**case, rows=600)
        hessian = objective.hessian(theta).ravel() if case in SMOOTH else ()
        return [objective.value(theta), *objective.gradient(theta), *hessian]

    whole = results()
    monkeypatch.setattr(blocks, "BLOCK_CELLS", 1)
    np.testing.assert_allclose(results(), whole, atol=1e-12)


def test_a_theta_changed_in_place_is_not_mistaken_for_the_last_one():
    objective, theta = objective_for(2)
    before = objective.gradient(theta)
    theta += 1
    assert not np.allclose(objective.gradient(theta), before)


@pytest.mark.parametrize("outputs", [1, 3])
@pytest.mark.parametrize("loss", LOSSES.values(), ids=list(LOSSES))
def test_scores_of_a_thousand_give_finite_losses(loss, outputs):
    z = np.random.default_rng(0).choice([-1000.0, 1000.0], (30, outputs))
    targets = loss.targets(np.arange(30) % max(2, outputs), max(2, outputs))
    for function in filter(None, (loss.value, loss.slope, loss.curvature)):
        assert np.isfinite(function(z, targets)).all()


def test_cross_entropy_of_a_confident_mistake_is_its_score():
    assert LOSSES["cross-entropy"].value(
        np.array([[1000.0], [-37.0]]), np.array([[0.0], [1.0]])
    ).tolist() == [1000, 37]
