"""What the lessons on bias and variance, and on cross-validation, say."""

import numpy as np
import pytest

from playground.analysis.fresh import fresh_error
from playground.lessons import LESSONS
from playground.lessons.regression import bias_variance, cross_validation
from playground.training.metrics import wilson_interval
from playground.training.runs import Run
from tests.lessons.stepping import SEEDS, along, at, before_and_after, falling, rising

FEW_SEEDS = SEEDS[:4]


def test_a_high_degree_spreads_the_fits_most_at_the_ends():
    first, tried = before_and_after("bias-variance", 1, "Further apart")
    assert tried["variance"] > 10 * first["variance"]
    for seed in FEW_SEEDS:
        cubic, wild = (bias_variance.twenty_fits(degree, seed=seed) for degree in (3, 9))
        assert wild.facts["variance"] > 10 * cubic.facts["variance"]
        x, y = next(each for each in wild.plot("decision").layers if each.name == "this fit").points.T
        spread = y.std(axis=1)
        assert spread[abs(abs(x[:, 0]) - 3.8) < 0.2].mean() > 3 * spread[abs(x[:, 0]) < 3].mean()


def test_more_points_lower_the_variance_and_not_the_bias():
    first, tried = before_and_after("bias-variance", 2, "Stay the same")
    assert tried["bias"] == pytest.approx(first["bias"], rel=0.05)
    assert falling(along("bias-variance", 2, "variance"))


def test_a_penalty_trades_variance_for_bias_and_leaves_the_noise():
    before_and_after("bias-variance", 3, "Only the variance falls")
    assert falling(along("bias-variance", 3, "variance"))
    assert along("bias-variance", 3, "noise") == pytest.approx([0.4**2] * 4)
    for seed in FEW_SEEDS:
        free, held = (bias_variance.twenty_fits(9, 50, l2, seed).facts for l2 in (0, 0.01))
        assert held["variance"] < free["variance"] / 2 and held["bias"] > free["bias"] + 0.05
        assert held["total"] == pytest.approx(held["bias"] + held["variance"] + held["noise"])


def test_the_hint_leads_to_a_degree_that_solves_the_challenge():
    challenge = LESSONS["bias-variance"].challenge
    facts = {degree: at("bias-variance", 4, degree=degree).facts for degree in (1, 3, 5, 7, 9)}
    for degree in facts:
        for _ in range(8):
            if not challenge.is_met(facts[degree]):
                degree += 2 if facts[degree]["bias"] > facts[degree]["variance"] else -2
        assert challenge.is_met(facts[degree])


def test_four_times_the_test_points_halve_the_interval():
    first, tried = before_and_after("cross-validation", 1, "Half as long")
    assert tried["width"] == pytest.approx(first["width"] / 2, rel=0.07)
    assert falling(along("cross-validation", 1, "spread"))
    assert np.mean(along("cross-validation", 1, "hits")) / 20 == pytest.approx(0.95, abs=0.05)
    assert wilson_interval(0.85, 100) == pytest.approx(
        0.85 + np.array([-2, 2]) * np.sqrt(0.85 * 0.15 / 100), abs=0.015
    )


def test_validation_shows_the_overfitting_that_training_error_hides():
    first, tried = before_and_after("cross-validation", 2, "Rise")
    assert tried["validation"] > 1.5 * first["validation"]
    assert falling(along("cross-validation", 2, "train"))
    for seed in FEW_SEEDS:
        good, wild = (cross_validation.turns(degree, seed).facts for degree in (5, 10))
        assert wild["validation"] > good["validation"]


def test_two_folds_are_unfair_to_the_final_model():
    before_and_after("cross-validation", 3, "Fall")
    assert rising(along("cross-validation", 3, "last")[::-1])
    for seed in FEW_SEEDS:
        two, ten = (cross_validation.every_degree(folds, seed) for folds in (2, 10))
        final = fresh_error(Run(two.board.changed({"degree": 10}).experiment))
        assert two.facts["last"] > max(ten.facts["last"], final)


def test_the_test_error_waits_for_a_choice_and_several_degrees_are_as_good():
    shown = {degree: at("cross-validation", 4, degree=degree) for degree in range(1, 11)}
    tested = [degree for degree, seen in shown.items() if "test points" in seen.scene.verdict]
    assert tested == [5, 6, 7]
    assert np.ptp([shown[degree].facts["validation"] for degree in tested]) < 0.03
    assert falling([seen.facts["train"] for seen in shown.values()])


def test_the_lesson_on_overfitting_points_here():
    assert f"*{LESSONS['cross-validation'].title}*" in LESSONS["overfitting"].challenge.moral
