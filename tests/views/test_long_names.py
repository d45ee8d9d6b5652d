"""Names are cut to fit, but never until two look the same."""

import numpy as np
import pytest

from playground import Dataset, Experiment
from playground.board import Board
from playground.scenes.text import shortened

FEATURES = [f"Average leaf {size} on the main shoot (cm)" for size in ("length", "width")]
CLASSES = [f"Found to be {state} on a second look" for state in ("ill", "dry", "fit")]


def test_a_cut_starts_at_the_word_that_differs():
    assert shortened([*FEATURES, "height"], 16) == ["…length on …(cm)", "…width on t…(cm)", "height"]


def test_pairs_that_part_in_the_same_way_stay_apart():
    names = [
        f"{part} of the flower, {size} in cm" for part in ("Petal", "Sepal") for size in ("length", "width")
    ]
    assert len(set(shortened(names, 14))) == 4


@pytest.mark.parametrize("seed", range(20))
def test_names_that_differ_anywhere_stay_apart(seed):
    rng = np.random.default_rng(seed)
    names = {" ".join(rng.choice(["petal", "sepal"], rng.integers(5, 8))) for _ in range(4)}
    cut = shortened(names, 12)
    assert len(set(cut)) == len(names) and max(map(len, cut)) <= 12


@pytest.mark.parametrize("model", ["logistic", "gaussian", "naive-bayes", "network"])
def test_no_view_shows_only_what_long_names_share(model):
    rng = np.random.default_rng(0)
    dataset = Dataset(rng.normal(size=(60, 2)), np.resize(CLASSES, 60), features=FEATURES)
    experiment = Experiment({"dataset": dataset, "model": model})
    alike = {
        shortened([names[0]], longest)[0]
        for names in (FEATURES, CLASSES)
        for longest in range(9, 25)
        if shortened([names[0]], longest) == shortened([names[1]], longest)
    }
    for view in set(Board(experiment).views) - {"sweep"}:
        text = repr(Board(experiment, view=view).scene())
        assert not [name for name in alike if name in text], view
