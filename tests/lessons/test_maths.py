"""The small figures' maths, against SciPy and scikit-learn."""

import numpy as np
import pytest
from scipy import special, stats
from sklearn.metrics import hinge_loss, log_loss

from playground.lessons import maths
from playground.lessons.figures.loss_curves import LABELS
from playground.lessons.maths import posterior

Z = np.linspace(-6, 6, 24)  # misses the kinks at 0 and 1


def test_odds_and_slope():
    assert maths.odds(Z) == pytest.approx(np.exp(Z))
    assert maths.sigmoid_slope(Z) == pytest.approx(stats.logistic.pdf(Z))
    assert maths.step(Z).tolist() == special.expit(Z).round().tolist()


def test_likelihoods():
    counts = np.array([3.0, 2, 5])
    chances = maths.with_last_face_at(np.array([0.2, 0.5]), counts)
    orders = special.factorial(10) / special.factorial(counts).prod()
    assert orders * np.exp(maths.counts_log_likelihood(counts, chances)) == pytest.approx(
        stats.multinomial.pmf(counts, 10, chances)
    )
    assert maths.gaussian_log_density(Z, 1, 2) == pytest.approx(stats.norm.logpdf(Z, 1, 2))
    x = np.linspace(-5, 5, 10_001)
    assert maths.width_at_half_height(x, stats.norm.pdf(x)) == pytest.approx(2.3548, abs=0.003)


def test_losses_of_the_margin():
    ones = np.ones(len(Z))
    assert maths.loss_at("hinge", Z).mean() == pytest.approx(hinge_loss([*ones, -1], [*Z, -9]) * 25 / 24)
    assert maths.loss_at("cross-entropy", Z).mean() == pytest.approx(
        log_loss(ones, special.expit(Z), labels=[0, 1])
    )


@pytest.mark.parametrize("name", LABELS)
def test_a_push_is_minus_the_slope(name):
    slope = (maths.loss_at(name, Z + 1e-6) - maths.loss_at(name, Z - 1e-6)) / 2e-6
    assert maths.push_at(name, Z) == pytest.approx(-slope, abs=1e-6)


def test_the_posterior_matches_simulated_draws():
    rng = np.random.default_rng(0)
    is_first = rng.random(200_000) < 2 / 3
    is_blue = rng.random(200_000) < np.where(is_first, 0.8, 0.4)
    expected = posterior(np.array([2 / 3, 1 / 3]), np.array([0.8, 0.4]))[0]
    assert is_first[is_blue].mean() == pytest.approx(expected, abs=0.005)
