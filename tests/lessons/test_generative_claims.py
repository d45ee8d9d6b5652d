"""What the lessons on generative models say is so. A study's facts are means over many seeds."""

import numpy as np
import pytest
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

from playground.lessons.generative import bayes_to_sigmoid, gaussian, imbalance, one_vs_twelve
from playground.lessons.readings import weights
from playground.scenes.layers import Lines
from tests.lessons.stepping import SEEDS, along, at, before_and_after

RIVALRY = "generative-or-discriminative"


def test_evidence_that_both_boxes_give_alike_leaves_the_prior():
    first, tried = before_and_after("bayes", 1, "2/3")
    assert (first["posterior"], tried["posterior"]) == (4 / 5, 2 / 3)


def test_a_rare_box_stays_the_worse_bet_until_four_blues():
    assert before_and_after("bayes", 2, "Box 2")[1]["posterior"] == 2 / 11
    before_and_after("bayes", 3, "4")
    assert along("bayes", 3, "posterior") == pytest.approx([2**n / (2**n + 9) for n in range(1, 7)])
    assert [chance > 0.5 for chance in along("bayes", 3, "posterior")].index(True) + 1 == 4


def bend(run):
    """How far the log odds of two classes are from linear, along a line through the data."""
    scores = run.scores(np.linspace(run.split.train.X.min(axis=0), run.split.train.X.max(axis=0), 3))
    return abs(np.diff(scores[:, 1] - scores[:, 0], 2)[0])


def test_sharing_straightens_the_boundaries_and_saves_numbers():
    before_and_after("gaussian", 1, "Become straight")
    assert bend(gaussian.penguins("shared").run) < 1e-9 < 0.1 < bend(gaussian.penguins("separate").run)
    assert along("gaussian", 1, "entries") == [9, 3, 6]


def test_diagonal_ellipses_have_no_tilt_but_keep_their_sizes():
    before_and_after("gaussian", 2, "Their tilt")
    for covariance, tilted in (("separate", True), ("diagonal", False)):
        seen = gaussian.penguins(covariance)
        rims = [layer.points[0, :48] for layer in seen.plot("decision").layers if isinstance(layer, Lines)]
        rows = seen.run.split.train
        assert len(rims) == 3
        for k, rim in enumerate(rims):
            assert (np.corrcoef(rim.T)[0, 1] > 0.3) if tilted else abs(np.corrcoef(rim.T)[0, 1]) < 1e-9
            assert rim.std(axis=0) * np.sqrt(2) == pytest.approx(rows.X[rows.y == k].std(axis=0))


def test_sharing_helps_with_few_rows_when_the_shapes_are_alike():
    many, few = before_and_after("gaussian", 3, "Shared")
    assert many["first"] == pytest.approx(many["second"], abs=0.005)
    assert few["second"] < few["first"] - 0.03


@pytest.mark.parametrize("seed", SEEDS)
def test_sharing_hurts_when_the_shapes_are_the_difference(seed):
    assert gaussian.rings("shared", 500, seed).facts["accuracy"] < 0.7
    assert gaussian.rings("separate", 500, seed).facts["accuracy"] > 0.9


def test_a_shared_width_makes_the_log_odds_straight():
    separate, shared = before_and_after("bayes-to-sigmoid", 1, "A straight line")
    assert shared["bend"] == 0
    assert separate["bend"] > 0.1


def test_the_formula_for_w_and_b_is_the_models():
    run = bayes_to_sigmoid.two_fits(shown="one").run
    X, y = run.split.train.X, run.split.train.y
    oracle = LinearDiscriminantAnalysis(solver="lsqr").fit(X, y)
    w = np.linalg.solve(oracle.covariance_, oracle.means_[1] - oracle.means_[0])
    assert weights(run) == pytest.approx([*w, -w @ oracle.means_.mean(axis=0)])
    assert at("bayes-to-sigmoid", 4, w=3 / (2 / 3), b=-4.5 * 2.5).facts["gap"] < 1e-9


def test_the_two_fits_differ_on_few_points_and_come_together_on_many():
    assert before_and_after("bayes-to-sigmoid", 2, "No")[1]["gap"] > 0.5
    before_and_after("bayes-to-sigmoid", 3, "Become almost equal")
    for seed in SEEDS:
        few, many = (bayes_to_sigmoid.two_fits(rows, seed=seed).facts["gap"] for rows in (20, 2000))
        assert many < min(few, 0.05)


def test_the_gaussian_model_leads_on_few_rows_when_its_assumption_holds():
    many, few = before_and_after(RIVALRY, 1, "Gaussian")
    assert many["first"] == pytest.approx(many["second"], abs=0.005)
    assert 0.01 < few["second"] - few["first"] < 0.05
    assert 0 < few["second_wins"] < few["first_wins"]


def test_more_rows_do_not_save_a_false_assumption():
    _, many = before_and_after(RIVALRY, 2, "No")
    assert many["first"] > 2 * many["second"]


def test_wrong_labels_hurt_logistic_regression_more_only_on_the_far_cloud():
    clean, noisy = before_and_after(RIVALRY, 3, "Logistic")
    assert 0 < noisy["first"] - noisy["second"] < (clean["first"] - clean["second"]) / 2
    assert noisy["first"] > clean["first"]
    clean, noisy = (at(RIVALRY, 3, data="clouds", flipped=flipped).facts for flipped in (0, 30))
    assert noisy["first"] > clean["first"] + 0.01
    assert noisy["first"] == pytest.approx(noisy["second"], abs=0.003)


def test_naive_bayes_gets_its_own_point_wrong_and_logistic_regression_does_not():
    _, naive = before_and_after("one-vs-twelve", 1, "Class 2")
    assert (naive["chance"], naive["right"]) == pytest.approx((3 / 7, 12))
    _, logistic = before_and_after("one-vs-twelve", 2, "Class 1")
    assert logistic["chance"] > 0.5
    assert logistic["right"] == 13


def test_smoothing_makes_it_worse():
    assert before_and_after("one-vs-twelve", 3, "Fall")[1]["chance"] == pytest.approx(0.225029, abs=1e-6)


@pytest.mark.parametrize("seed", SEEDS)
def test_rarity_raises_accuracy_to_the_baseline_and_sinks_recall(seed):
    before_and_after("imbalance", 1, "Only accuracy rises")
    even, rare = (imbalance.judged(ratio, seed=seed).facts for ratio in (1, 12))
    assert rare["accuracy"] > even["accuracy"] + 0.1
    assert rare["recall"] < even["recall"] / 2
    assert rare["accuracy"] == pytest.approx(rare["baseline"], abs=0.03)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_lower_threshold_finds_more_and_raises_more_alarms(seed):
    before_and_after("imbalance", 2, "Both")
    usual, low = (imbalance.judged(threshold=threshold, seed=seed).facts for threshold in (0.5, 0.1))
    assert low["recall"] > usual["recall"]
    assert low["alarms"] > usual["alarms"]


@pytest.mark.parametrize("remedy", ["weights", "priors"])
def test_retraining_mostly_adds_to_the_bias(remedy):
    before_and_after("imbalance", 3, "Move towards A")
    plain, mended = (
        np.array([weights(imbalance.judged(remedy=name, seed=seed).run) for seed in SEEDS])
        for name in ("none", remedy)
    )
    turns = np.degrees(np.arctan2(*mended.T[:2]) - np.arctan2(*plain.T[:2]))
    assert np.abs(turns).max() < 15
    assert np.mean(mended[:, -1] - plain[:, -1]) == pytest.approx(np.log(12), rel=0.1)


def test_the_line_that_is_named_is_the_line_that_is_drawn():
    seen = one_vs_twelve.worked(model="logistic")
    c = float(seen.scene.verdict.removesuffix(".").split("x1 + x2 = ")[1])
    assert 1 < c < 2
    on_line = seen.run.probabilities([[c, 0], [0, c], [1, c - 1]])
    assert on_line == pytest.approx(np.full((3, 2), 0.5), abs=0.01)
