"""The worked figures that the lessons rest on."""

import pytest
from pytest import approx

from playground import run


@pytest.mark.parametrize("optimizer", ["exact", "newton", "gd"])
def test_the_combat_power_line(optimizer):
    line = run(dataset="combat-power", optimizer=optimizer)
    assert (line.intercept, *line.coefficients) == approx((-188.433, 2.66946), rel=1e-5)


def test_training_error_falls_with_degree():
    errors = [run(dataset="combat-power", optimizer="exact", degree=d).train.rmse for d in range(1, 6)]
    assert errors == approx([100.96, 48.84, 48.39, 47.04, 40.55], abs=0.005)


@pytest.mark.parametrize("optimizer", ["exact", "newton"])
@pytest.mark.parametrize("scale", ["standard", "none"])
def test_a_huge_penalty_leaves_only_the_bias(optimizer, scale):
    flat = run(dataset="combat-power", optimizer=optimizer, l2=1e12, scale=scale)
    assert flat.predict([25, 606]) == approx(481.6, rel=1e-6)


def test_an_outlier_misleads_least_squares_but_not_logistic_regression():
    assert run(dataset="tumours", model="linear").train.accuracy == 1
    assert run(dataset="tumours", model="linear", outlier=40).train.accuracy < 1
    assert run(dataset="tumours", optimizer="newton", outlier=40).train.accuracy == 1


@pytest.mark.parametrize(("bias", "cost"), [(-3, 0.366867), (-4, 0.503681)])
def test_boundaries_set_by_hand(bias, cost):
    assert run(dataset="six-points", scale="none", init=(1, 1, bias), steps=0).train.loss == approx(
        cost, abs=1e-6
    )


def test_ten_thousand_steps_on_the_six_points():
    fit = run(dataset="six-points", scale="none", init="zeros", lr=0.1, steps=10_000)
    assert (*fit.coefficients, fit.intercept) == approx((5.281230, 5.078156, -14.222410), abs=1e-6)


def test_one_against_twelve():
    bayes = run(dataset="one-vs-twelve", model="naive-bayes")
    assert bayes.classes == ("1", "2") and bayes.probabilities([1, 1])[0, 0] == approx(3 / 7)
    smoothed = run(dataset="one-vs-twelve", model="naive-bayes", smoothing=1)
    assert smoothed.probabilities([1, 1])[0, 0] == approx(0.225029, abs=1e-6)
    assert run(dataset="one-vs-twelve").predict([1, 1]) == ["1"]


def test_the_xor_corners_need_a_feature_map():
    assert run(dataset="xor-corners").train.accuracy <= 0.75
    for features in {"anchors": "0,0,1,1"}, {"terms": "x1,x2,x1*x2"}, {"degree": 2}:
        assert run(dataset="xor-corners", **features).train.accuracy == 1
