"""What the lessons on the gradient and on backpropagation say."""

import numpy as np
import pytest
from scipy.special import expit

from playground.lessons import LESSONS
from playground.lessons.logistic import gradient
from playground.lessons.networks import backpropagation
from playground.models.network import ACTIVATIONS
from tests.lessons.stepping import SEEDS, along, at, before_and_after, falling
from tests.views.reading import panel, printed, sentences, values


def slope(curve, x):
    return (curve(x + 1e-6) - curve(x - 1e-6)) / 2e-6


@pytest.mark.parametrize("y", [0, 1])
def test_each_line_of_the_derivation(y):
    def loss(p):
        return -y * np.log(p) - (1 - y) * np.log(1 - p)

    z = np.linspace(-5, 5, 11)
    p, x = expit(z), 0.7
    assert slope(loss, p) == pytest.approx(-y / p + (1 - y) / (1 - p))
    assert slope(loss, p) == pytest.approx((p - y) / (p * (1 - p)))
    assert slope(expit, z) == pytest.approx(np.exp(-z) / (1 + np.exp(-z)) ** 2)
    assert slope(expit, z) == pytest.approx(p * (1 - p))
    assert slope(lambda z: loss(expit(z)), z) == pytest.approx(p - y)
    assert slope(lambda w: loss(expit(w * x)), z / x) == pytest.approx((p - y) * x)


def test_the_three_slopes():
    before, after = before_and_after("gradient", 1, "Gets steeper")
    assert (before["slope"], after["slope"]) == (-1.25, -10)
    before, after = before_and_after("gradient", 2, "Near 0")
    assert 0 < after["slope"] < 0.02 and before["slope"] == 0.25 == max(along("gradient", 2, "slope"))
    assert before_and_after("gradient", 3, "Near −1")[1]["slope"] == pytest.approx(-1, abs=0.01)
    for z in gradient.SCORES:
        first, second, product, error = values(at("gradient", 3, z=z).scene.verdict)
        assert first * second == printed(product)
        assert product == error == printed(expit(z) - 1)
        *_, a, b, product = values(at("gradient", 2, z=z).scene.verdict)
        assert [a, b, a * b] == printed([expit(z), expit(-z), product])


def test_all_rows_pull_equally_at_first_and_those_that_are_sure_and_right_let_go():
    before, after = before_and_after("gradient", 4, "Unsure or wrong rows")
    assert before["spread"] == 0
    assert after["sure"] > 0.4 and after["share"] < 0.15
    for facts in (gradient.pulls(100, seed).facts for seed in SEEDS):
        assert facts["share"] < facts["sure"] or facts["sure"] in (0, 1)


@pytest.mark.parametrize("seed", SEEDS[:5])
def test_small_batches_scatter_more_and_lean_neither_way(seed):
    before_and_after("gradient", 5, "More scattered")
    large, small = (gradient.batches(size, seed).facts for size in (100, 5))
    assert small["scatter"] > 3 * large["scatter"]
    assert abs(small["lean"]) < 0.2 * small["scatter"]


def test_the_pulls_on_the_bias_cancel_at_one_setting_and_the_hint_leads_there():
    challenge = LESSONS["gradient"].challenge
    slopes = {each["b"]: challenge.show(**each).facts["gradient"] for each in challenge.every_setting}
    assert [b for b, g in slopes.items() if abs(g) < 0.01] == [-2.8]
    assert all((g > 0) == (b >= -2.8) for b, g in slopes.items())


def test_another_row_changes_the_values_and_not_the_weights():
    before, after = before_and_after("backpropagation", 1, "The units' values")
    assert before["weight"] == after["weight"] and abs(before["p"] - after["p"]) > 0.9
    assert along("backpropagation", 1, "p") == pytest.approx(along("backpropagation", 1, "y"), abs=0.02)
    corners = at("backpropagation", 1).run.split.train.X.tolist()
    assert corners == [values(label) for label in backpropagation.CORNERS.values()]


def test_hidden_errors_shrink_with_the_outputs():
    before, after = before_and_after("backpropagation", 2, "Near 0 too")
    assert after["out"] < 0.01 and after["hidden"] < min(0.005, before["hidden"] / 10)


def test_an_input_of_zero_gives_no_gradient_whatever_the_error():
    before, after = before_and_after("backpropagation", 3, "Exactly 0")
    assert before["gradient"] and after["error"] and not after["gradient"]
    assert sentences(panel(at("backpropagation", 3, row="2").scene, "chain"))[-1].endswith("= 0")


def test_the_gradient_vanishes_through_sigmoids_and_not_through_tanh():
    before, after = before_and_after("backpropagation", 4, "Much smaller")
    assert after["share"] < 0.05 < before["share"]
    assert falling(along("backpropagation", 4, "share"))
    shares = {
        name: [backpropagation.deep(4, name, seed).facts["share"] for seed in SEEDS] for name in ACTIVATIONS
    }
    assert max(shares["sigmoid"]) < 0.2
    assert 10 * np.median(shares["sigmoid"]) < min(np.median(shares["tanh"]), np.median(shares["relu"]))
    z = np.linspace(-5, 5, 101)
    assert [derivative(activate(z)).max() for activate, derivative in ACTIVATIONS.values()] == [0.25, 1, 1]
