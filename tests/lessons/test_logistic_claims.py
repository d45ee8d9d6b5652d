"""What the lessons on logistic regression say is so."""

import numpy as np
import pytest
from scipy.special import expit

import playground
from playground.lessons.figures.likelihood_curves import growing_sample
from playground.lessons.logistic import boundary, likelihood, line_for_classes, optimisers
from tests.lessons.stepping import SEEDS, along, at, before_and_after, falling, rising


def test_a_far_tumour_drags_the_least_squares_threshold_to_the_mean_size():
    first, tried = before_and_after("line-for-classes", 1, "Move right")
    assert (first["right"], tried["right"]) == (6, 4)
    means = [np.mean([0, 1, 2, 3, 4, size]) for size in line_for_classes.SIZES]
    assert along("line-for-classes", 1, "threshold") == pytest.approx(means)
    assert at("line-for-classes", 3, outlier=17).facts["right"] == 4


def test_the_logistic_threshold_holds():
    before_and_after("line-for-classes", 2, "Between the classes")
    for size in line_for_classes.SIZES:
        facts = at("line-for-classes", 2, model="logistic", outlier=size).facts
        assert facts == pytest.approx({"threshold": 2.5, "right": 6}, abs=0.01)


def test_the_weight_steepens_the_sigmoid_and_its_sign_turns_it():
    _, tried = before_and_after("sigmoid", 1, "Look like the step")
    assert tried["probability"] > 0.9999
    assert rising(along("sigmoid", 1, "probability"))
    assert at("sigmoid", 1, w=-1).facts["probability"] < 0.5


def test_the_bias_slides_the_sigmoid_left():
    _, tried = before_and_after("sigmoid", 2, "Left")
    assert tried["probability"] == pytest.approx(at("sigmoid", 3, x=3).facts["probability"])


def test_each_unit_multiplies_the_odds_and_the_slope_peaks_at_a_quarter():
    _, tried = before_and_after("sigmoid", 3, "About 7.4")
    assert tried["odds"] == pytest.approx(7.4, abs=0.05)
    assert np.diff(np.log(along("sigmoid", 3, "odds"))) == pytest.approx(1)
    assert max(along("sigmoid", 3, "slope")) == 0.25


def test_the_bias_slides_the_boundary_past_the_upper_points():
    first, tried = before_and_after("boundary", 1, "Move up and right")
    assert first == pytest.approx({"cost": 0.366867, "right": 6}, abs=1e-6)
    assert tried["cost"] == pytest.approx(0.503681, abs=1e-6)
    assert at("boundary", 1, b=-4).run.predict([[3, 0.5], [2.1, 2.1]]).tolist() == ["0", "1"]


def test_scaling_the_weights_lowers_the_cost_and_keeps_the_line():
    before_and_after("boundary", 2, "The cost")
    assert falling(along("boundary", 2, "cost"))
    assert at("boundary", 2, times=4.0).run.probabilities([[0, 3], [3, 0]]) == pytest.approx(0.5)


@pytest.mark.parametrize("seed", SEEDS)
def test_squares_close_the_boundary(seed):
    before_and_after("boundary", 3, "A closed loop")
    bent = boundary.rings(2, seed)
    assert boundary.rings(1, seed).facts["accuracy"] < 0.7
    assert bent.facts["accuracy"] > 0.9
    xx, xy, yy = bent.run.coefficients[2:]
    assert xy**2 < 4 * xx * yy  # an ellipse


def test_the_likelihood_peaks_at_the_samples_share():
    for step, answer in ((1, "0.7"), (3, "0.3")):
        _, tried = before_and_after("likelihood", step, answer)
        assert tried == pytest.approx({"height": 1, "peak": float(answer)})


def test_a_hundred_times_the_tosses_is_about_ten_times_narrower():
    first, tried = before_and_after("likelihood", 2, "10 times narrower")
    assert first["width"] / tried["width"] == pytest.approx(10, rel=0.1)
    few, many = ([growing_sample(tosses, 0.7, seed).facts for seed in SEEDS] for tosses in (10, 1000))
    assert np.median([a["width"] / b["width"] for a, b in zip(few, many, strict=True)]) == pytest.approx(
        10, rel=0.15
    )
    assert all(facts["peak"] == pytest.approx(facts["share"], abs=0.001) for facts in many)


def test_the_best_bell_has_the_samples_spread():
    _, tried = before_and_after("likelihood", 4, "About 2")
    assert 0 <= tried["shortfall"] == min(along("likelihood", 4, "shortfall")) < 0.01
    assert likelihood.SAMPLE.mean() == pytest.approx(5)


def test_only_the_zero_one_loss_gives_no_push_when_wrong():
    _, tried = before_and_after("losses", 1, "0-1")
    assert [name for name, push in tried.items() if not push > 0] == ["0-1"]


def test_where_each_loss_stops_pushing():
    _, tried = before_and_after("losses", 2, "Perceptron")
    assert 0 < tried["perceptron"] < 0.25
    assert 1 <= tried["hinge"] < 1.25
    assert at("losses", 2, steps=100).facts["hinge"] == tried["hinge"]
    assert rising(along("losses", 2, "cross-entropy"))


def test_squared_error_stalls_from_a_bad_start():
    mild, bad = before_and_after("losses", 3, "Cross-entropy only")
    assert (mild["squared"], bad["squared"]) == (6, 0)
    assert set(along("losses", 3, "entropy")) == {6}


@pytest.mark.parametrize("seed", SEEDS)
def test_newton_needs_under_ten_steps_and_sgd_never_rests(seed):
    before_and_after("optimisers", 1, "Under 10")
    gd, sgd, newton = optimisers.three_ways("all", seed).runs
    assert newton.status == "converged"
    assert newton.steps < 10 < 100 < gd.steps
    assert sgd.status == "step-limit"


def test_a_newton_step_is_a_weighted_least_squares_fit():
    run = optimisers.three_ways("all").run
    X, y = run.experiment.design(run.split.train.X), run.split.train.y
    theta, after = run.history.states[1:3]
    p = expit(X @ theta)
    root = np.sqrt(p * (1 - p))
    assert np.linalg.lstsq(root[:, None] * X, root * (X @ theta) + (y - p) / root)[0] == pytest.approx(after)


@pytest.mark.parametrize("seed", SEEDS)
def test_some_decay_calms_sgd_and_too_much_stalls_it(seed):
    before_and_after("optimisers", 2, "Closer to the best")
    none, some, much = (optimisers.settling(decay, seed=seed).facts["late"] for decay in (0, 0.01, 1))
    assert some < min(none, much)


@pytest.mark.parametrize("seed", SEEDS)
def test_plain_newton_blows_up_from_afar_and_damping_cures_it(seed):
    before_and_after("optimisers", 3, "Jump far away")
    assert optimisers.far_start(5, "none", seed).run.status == "diverged"
    assert optimisers.far_start(5, "auto", seed).facts["settled"]
    assert optimisers.far_start(0, "none", seed).facts["settled"]


def test_weights_keep_growing_on_separable_points_unless_penalised():
    _, tried = before_and_after("optimisers", 4, "Keep growing")
    assert tried == pytest.approx({"w1": 5.281230, "w2": 5.078156, "b": -14.222410}, abs=1e-6)
    assert rising(along("optimisers", 4, "w1"))
    assert at("optimisers", 4).run.train.accuracy == 1
    assert playground.run(**optimisers.SIX | {"optimizer": "newton", "l2": 0.01}).status == "converged"
