"""Ready-made sets are fair, and runs are named by all that sets them apart."""

from itertools import product

import numpy as np
import pytest

from playground import Dataset, Experiment
from playground.analysis import comparison
from playground.analysis.comparison import SETS, set_notice
from playground.analysis.landscape import same_objective

OPTIMISERS, RATES, GENERATIVE = SETS.values()


@pytest.mark.parametrize(("first", "second"), list(product(SETS, repeat=2)))
@pytest.mark.parametrize("dataset", ["linear", "penguins"])
def test_a_set_is_the_same_whichever_came_before(first, second, dataset):
    start = Experiment({"dataset": dataset})
    assert SETS[second](SETS[first](start)[-1]) == SETS[second](start)


@pytest.mark.parametrize(
    "before",
    [
        {"lr": 50, "steps": 3},
        {"optimizer": "sgd", "batch": 1, "decay": 1},
        {"l1": 0.1, "degree": 3, "init": "ones"},
        {"optimizer": "newton", "damping": "none", "steps": 2},
        {"model": "network", "l2": 0.1, "lr": 3},
        {"dataset": "noisy-wave", "optimizer": "exact", "degree": 5},
    ],
)
def test_optimisers_race_on_one_problem_from_one_start_at_their_own_defaults(before):
    runs = OPTIMISERS(Experiment(before))
    assert all(same_objective(run, runs[0]) and run["init"] == runs[0]["init"] for run in runs)
    for run in runs:
        assert run["degree"] == before.get("degree", 1)
        for name in {"lr", "steps", "batch", "decay", "damping"} & set(run):
            assert run[name] == run.default(run.settings[name])


def test_generative_models_and_logistic_regression_get_the_same_features():
    before = Experiment({"dataset": "moons", "noise": 0.5, "degree": 3, "l2": 1})
    runs = GENERATIVE(before)
    assert runs == GENERATIVE(Experiment({"dataset": "moons", "noise": 0.5}))
    assert set_notice(before, runs) == "For a fair race, this set changed: Polynomial degree, L2 penalty."


@pytest.mark.parametrize(
    ("make", "before", "notice"),
    [
        (OPTIMISERS, {"model": "network"}, "This set changed the model from Network to Logistic."),
        (RATES, {"model": "naive-bayes"}, "This set changed the model from Naive Bayes to Logistic."),
        (OPTIMISERS, {"l1": 0.1}, "For a fair race, this set changed: L1 penalty."),
        (OPTIMISERS, {"degree": 2, "lr": 9}, ""),
        (RATES, {"model": "network"}, ""),
        (GENERATIVE, {}, ""),
    ],
)
def test_a_set_says_when_it_changes_the_model(make, before, notice):
    assert set_notice(Experiment(before), make(Experiment(before))) == notice


def test_other_columns_of_one_file_are_a_difference():
    X, y = np.random.default_rng(0).normal(size=(20, 3)), np.arange(20) % 2
    runs = [
        Experiment({"dataset": Dataset(X[:, :2], y, ["age", "fare"]), "model": "gaussian"}),
        Experiment({"dataset": Dataset(X, y, ["age", "fare", "deck"])}),
    ]
    assert comparison.differences_in_words(runs) == ["Columns of the data", "Model"]
    assert comparison.labels(runs) == ["2 columns, Gaussian generative", "with deck, Logistic"]


def test_features_that_only_one_model_has_are_a_difference():
    runs = [Experiment({"model": "gaussian"}), Experiment({"degree": 2})]
    assert comparison.differences_in_words(runs) == ["Model", "Polynomial degree"]
    assert comparison.labels(runs) == ["Gaussian generative", "Logistic, degree 2"]


def test_a_reloaded_set_keeps_its_labels():
    runs = GENERATIVE(Experiment({}))
    reloaded = [Experiment(run.spelled_out) for run in runs]
    assert comparison.labels(reloaded) == ["Gaussian generative", "Naive Bayes", "Logistic"]
