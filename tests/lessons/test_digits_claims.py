"""What the closing lesson says about the digits."""

import numpy as np
import pytest

from playground.lessons import LESSONS
from playground.lessons.networks import digits
from playground.training.metrics import wilson_interval
from tests.lessons.stepping import SEEDS, at, before_and_after

FEW_SEEDS = SEEDS[:3]
CENTRE = [27, 28, 35, 36]  # of the 8 × 8 pixels


def test_it_closes_the_course():
    assert list(LESSONS)[-1] == "digits"


def test_naive_bayes_gets_about_nine_in_ten():
    _, tried = before_and_after("digits", 1, "About 90%")
    others = [digits.learned("naive-bayes", seed=seed).facts["test"] for seed in FEW_SEEDS[1:]]
    assert [tried["test"], *others] == pytest.approx([0.9] * 3, abs=0.03)


def test_ink_in_the_centre_counts_against_a_zero():
    before_and_after("digits", 2, "Negative")
    run = at("digits", 2, model="softmax").run
    X, y = run.split.train.X, run.split.train.y
    zero, *others = (X[y == digit][:, CENTRE].mean() / X.max() for digit in range(10))
    assert zero < 0.1 < 0.3 < min(others)
    assert (run.coefficients[0, CENTRE] < 0).all()


def test_eight_is_the_hardest_of_the_three_and_is_taken_for_a_one():
    before_and_after("digits", 3, "8")
    taken_for = []
    for seed in FEW_SEEDS:
        seen = digits.mistakes(200, seed)
        assert seen.facts["8"] > max(seen.facts["0"], seen.facts["6"])
        rows = seen.run.split.test
        taken_for += seen.run.scores(rows.X[rows.y == 8]).argmax(axis=1).tolist()
    assert np.bincount([digit for digit in taken_for if digit != 8]).argmax() == 1


def test_the_network_is_as_good_as_softmax_and_the_split_decides_which_leads():
    before_and_after("digits", 4, "About the same")
    leads = set()
    for seed in FEW_SEEDS[:2]:
        both = [digits.learned(model, seed=seed) for model in ("softmax", "network")]
        lows, highs = np.transpose([wilson_interval(each.facts["test"], each.run.test.rows) for each in both])
        assert lows.max() < highs.min()
        leads.add(both[0].facts["test"] > both[1].facts["test"])
    assert leads == {True, False}


def test_with_few_images_only_the_discriminative_models_reach_nine_in_ten():
    shown = {model: at("digits", 5, model=model) for model in digits.MODELS}
    assert [model for model, seen in shown.items() if seen.facts["test"] >= 0.9] == ["softmax", "network"]
    assert shown["separate"].run.train.rows / 10 == pytest.approx(18, abs=0.5)
    assert f"{len(np.triu_indices(64)[0]):,} numbers" in LESSONS["digits"].challenge.hint
