"""What the lessons on the way to networks say is so."""

import numpy as np
import pytest
from scipy.special import expit, softmax

from playground.lessons.networks import network, xor
from playground.lessons.networks.softmax import five_classes, three_stages
from playground.scenes.layers import Markers
from tests.lessons.stepping import SEEDS, along, at, before_and_after, rising


def test_where_the_regions_meet_each_class_has_about_a_third():
    _, tried = before_and_after("softmax", 1, "All near 1/3")
    assert list(tried.values()) == pytest.approx([1 / 3] * 3, abs=0.07)


def test_adding_to_the_scores_changes_nothing_and_multiplying_sharpens():
    first, tried = before_and_after("softmax", 2, "Stay")
    assert tried["most"] == pytest.approx(first["most"])
    assert rising([three_stages(0, times).facts["most"] for times in (0, 1, 2)])


def test_shared_gaussians_are_a_softmax_of_linear_scores():
    before_and_after("softmax", 3, "Straight too")
    run = five_classes("gaussian").run
    X = run.split.train.X
    assert run.probabilities(X) == pytest.approx(softmax(X @ run.coefficients.T + run.intercept, axis=1))


def test_far_from_the_third_class_softmax_is_a_sigmoid():
    run, place = at("softmax", 4).run, np.array([[0.0, -3]])
    z = run.scores(place)[0]
    assert run.probabilities(place)[0, 1] == pytest.approx(expit(z[1] - z[2]), abs=0.01)


def test_no_line_gets_more_than_three_corners():
    assert before_and_after("xor", 1, "3")[1]["right"] == max(along("xor", 1, "right")) == 3
    lines = np.random.default_rng(0).normal(size=(20_000, 3))
    called = lines @ np.array([[0, 0, 1], [0, 1, 1], [1, 0, 1], [1, 1, 1]]).T > 0
    assert (called == [0, 1, 1, 0]).sum(axis=1).max() == 3


def test_the_product_solves_xor_and_the_squares_do_not():
    squares, product = before_and_after("xor", 2, "All 4")
    assert squares["right"] < product["right"] == 4


def test_opposite_anchors_fold_one_class_onto_a_point():
    beside, opposite = before_and_after("xor", 3, "In the same place")
    assert beside["right"] < opposite["right"] == 4
    layers = xor.with_anchors("1,1").plot("inside").layers
    [triangles] = [x for x in layers if isinstance(x, Markers) and x.symbol == "triangle-up"]
    assert triangles.points == pytest.approx(np.ones((1, 2, 2)))


def test_two_hidden_units_solve_xor_and_one_cannot():
    one, two = before_and_after("network", 1, "2")
    assert one["accuracy"] < two["accuracy"] == 1
    assert all(network.cascade(1, seed).facts["accuracy"] <= 0.75 for seed in SEEDS)
    assert sum(network.cascade(2, seed).facts["accuracy"] == 1 for seed in SEEDS) >= 8


def test_units_that_start_alike_stay_alike_and_fail():
    random, alike = before_and_after("network", 2, "Fail")
    assert alike["accuracy"] < random["accuracy"] == 1
    theta = network.hidden_space("ones").run.state
    assert theta[:3] == pytest.approx(theta[3:6])


def test_three_units_fence_in_a_class_and_two_cannot():
    two, three = before_and_after("network", 3, "3")
    assert two["accuracy"] < three["accuracy"] == 1
    assert all(network.rings(2, seed).facts["accuracy"] < 0.95 for seed in SEEDS)
    assert sum(network.rings(3, seed).facts["accuracy"] > 0.98 for seed in SEEDS) >= 8
