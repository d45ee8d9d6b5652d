"""What lessons 1 to 4 say is so."""

import numpy as np
import pytest

from playground.datasets.combat_power import AFTER, BEFORE
from playground.lessons.regression import overfitting, regularisation
from tests.lessons.stepping import SEEDS, along, at, before_and_after, falling, rising


def test_the_best_slope_through_the_origin_is_about_two():
    _, tried = before_and_after("line", 1, "About 2")
    assert round(np.dot(BEFORE, AFTER) / np.dot(BEFORE, BEFORE)) == 2
    assert tried["rmse"] < min(at("line", 1, w=w).facts["rmse"] for w in (1, 3))


def test_steps_shrink_towards_the_bottom():
    before_and_after("line", 2, "Shrink")
    path = np.array(at("line", 2, steps=20).run.history.states)
    assert falling(np.linalg.norm(np.diff(path, axis=0), axis=1))


def test_every_start_ends_at_the_least_squares_line():
    before_and_after("line", 3, "At the same line")
    w, b = np.polyfit(BEFORE, AFTER, 1)
    assert (w, b) == pytest.approx((2.66946, -188.433), rel=1e-5)
    assert along("line", 3, "w") == pytest.approx([w] * 3, rel=1e-5)
    assert along("line", 3, "b") == pytest.approx([b] * 3, rel=1e-5)


def test_a_small_rate_crawls_and_the_limit_is_two():
    first, tried = before_and_after("learning-rate", 1, "Never")
    assert first["small"] > 10 * first["good"]
    assert tried["yours"] > tried["start"]
    assert at("learning-rate", 1, lr=2.0).facts["yours"] == pytest.approx(first["start"])
    assert at("learning-rate", 1, lr=1.9).facts["yours"] < first["start"] / 10


def test_a_rate_that_suits_standardised_data_blows_up_on_raw():
    scaled, raw = before_and_after("learning-rate", 2, "Grow")
    assert scaled["growth"] < 0.1
    assert raw["growth"] > 1e6
    assert 10_000 < np.mean(np.square(BEFORE)) < 100_000


def test_a_safe_rate_on_raw_data_hardly_moves_the_bias():
    _, tried = before_and_after("learning-rate", 3, "No")
    assert tried["raw_b"] / tried["scaled_b"] < 0.05


def test_no_offered_rate_solves_the_challenge_on_raw_features():
    assert min(along("learning-rate", 4, "cost")[1::2]) > 0.1


def test_training_error_never_rises_with_the_degree():
    before_and_after("overfitting", 1, "Never rise")
    assert along("overfitting", 1, "train") == pytest.approx([100.96, 48.84, 48.39, 47.04, 40.55], abs=0.005)
    assert falling(along("overfitting", 4, "train"))


def test_degree_ten_overfits_and_degree_one_underfits():
    first, tried = before_and_after("overfitting", 2, "Rise")
    assert tried["test"] > 2 * first["test"]
    for seed in SEEDS:
        line, cubic, wild = (overfitting.wave(degree, seed).facts for degree in (1, 3, 10))
        assert wild["train"] < cubic["train"]
        assert cubic["test"] < min(line["test"], wild["test"])


def test_more_data_tames_degree_ten_but_not_the_noise():
    few, many = before_and_after("overfitting", 3, "It is almost the best")
    assert few["last"] > 3 * few["lowest"]
    assert many["last"] < 1.1 * many["lowest"]
    assert many["lowest"] == pytest.approx(overfitting.WAVE["noise"], rel=0.1)


def test_a_small_penalty_lowers_the_test_error():
    first, tried = before_and_after("regularisation", 1, "Fall")
    assert tried["test"] < first["test"] / 2
    for seed in SEEDS:
        assert regularisation.wave(0.01, seed).facts["test"] < regularisation.wave(0, seed).facts["test"]


def test_a_penalty_shrinks_the_weights_and_raises_the_training_error():
    before_and_after("regularisation", 2, "Only rise")
    assert rising(along("regularisation", 2, "train"))
    assert falling(along("regularisation", 2, "size"))


def test_a_huge_penalty_leaves_the_mean():
    _, tried = before_and_after("regularisation", 3, "Flat, at the mean")
    assert tried["off_mean"] < np.ptp(AFTER) / 720  # less than a pixel
    assert falling(along("regularisation", 3, "off_mean"))


def test_the_best_penalty_depends_on_the_sample():
    assert np.argmin(along("regularisation", 1, "test")) != np.argmin(along("regularisation", 4, "test"))
