"""Every dataset with every model and optimiser, on defaults and at the ends of each range."""

import json
from functools import cache

import numpy as np
import pytest

import playground
from playground import report
from playground.datasets import DATASETS
from playground.models import MODELS
from playground.optimizers import OPTIMIZERS
from tests.backend.problems import assert_finite, every_method, methods, named

STRAIGHT = {"linear", "imbalanced", "penguins", "moons", "blobs", "six-points", "tumours", "one-vs-twelve"}
CURVED = {"xor", "circles", "xor-corners"}


@cache
def best_line(dataset):
    optimizer = "exact" if DATASETS[dataset].regression else "newton"
    return playground.run(dataset=dataset, optimizer=optimizer).train


@pytest.mark.parametrize("settings", every_method(), ids=named)
def test_defaults_give_a_finite_and_sensible_result(settings):
    run, best = playground.run(**settings), best_line(settings["dataset"])
    assert_finite(run)
    assert run.status != "diverged" and not (run.advice and run.advice.cause.startswith("rate"))
    assert 2 <= len(run.history) <= 100 and (np.diff(run.history.positions) > 0).all()
    if not run.classes:
        assert run.train.r2 > best.r2 - 0.05
    elif settings["dataset"] in STRAIGHT:
        # The perceptron never settles where classes overlap.
        assert run.train.accuracy > best.accuracy - (0.15 if settings["model"] == "perceptron" else 0.08)
    elif settings["model"] == "network":
        assert run.train.accuracy > (0.95 if settings["dataset"] in CURVED else 0.75)
    elif settings["model"] == "logistic" and settings["dataset"] not in CURVED:
        assert run.train.accuracy >= best.accuracy - max(0.02, 1.01 / run.train.rows)
    elif settings["model"] in ("logistic", "linear"):
        assert run.train.loss < 1.05 * playground.run(**settings | {"optimizer": "newton"}).train.loss


@pytest.mark.parametrize("dataset", DATASETS)
def test_every_other_combination_is_refused_with_a_reason(dataset):
    fitting = list(methods(dataset=dataset))
    for method in ({"model": model, "optimizer": optimizer} for model in MODELS for optimizer in OPTIMIZERS):
        if method not in fitting:
            with pytest.raises(playground.InputError, match=f"model={method['model']}"):
                playground.run(dataset=dataset, **method)


@pytest.mark.parametrize("dataset", ["xor-corners", "xor", "circles", "moons"])
def test_the_network_solves_it_for_nineteen_seeds_of_twenty(dataset):
    runs = [playground.run(dataset=dataset, model="network", seed=seed) for seed in range(20)]
    assert sum(run.train.accuracy >= 0.97 and (run.test or run.train).accuracy >= 0.94 for run in runs) >= 19


@pytest.mark.parametrize("seed", range(5))
def test_the_network_s_preset_solves_the_spirals(seed):
    assert playground.run(dataset="spirals", model="network", seed=seed).test.accuracy >= 0.95


def test_the_cascade_usually_solves_the_corners():
    runs = [playground.run(dataset="xor-corners", model="network", hidden=2, seed=seed) for seed in range(20)]
    assert runs[0].train.accuracy == 1 and runs[0].experiment.parameters == 9
    assert sum(run.train.accuracy == 1 for run in runs) >= 15


EXTREMES = [
    {"noise": 0},
    {"noise": 10, "label_noise": 0.5},
    {"samples": 4},
    {"samples": 4, "test": 0.9, "noise": 0},
    {"test": 0.9},
    {"lr": 1e12},
    {"lr": 1e100, "scale": "none", "degree": 12},
    {"lr": 1e-300},
    {"init": 1e100},
    {"init": -1e100, "scale": "none", "degree": 12},
    {"init": 1e100, "damping": "none", "l2": 1e12},
    {"init": 1000, "damping": "none"},
    {"steps": 0},
    {"steps": 0, "init": 1e100, "scale": "none", "degree": 12},
    {"degree": 12, "scale": "none"},
    {"degree": 12, "samples": 4},
    {"l2": 1e12, "l1": 1e12},
    {"l2": 1e-300},
    {"momentum": 0.999, "decay": 1000, "batch": 1_000_000},
    {"hidden": "16,16,16,16", "activation": "relu", "lr": 1e12},
    {"hidden": "16,16,16,16", "activation": "relu", "init": 1e100},
    {"anchors": "1e99,-1e99"},
    {"smoothing": 1e6, "likelihood": "categorical"},
    {"loss": "squared", "init": 1000},
]


@pytest.mark.parametrize("extreme", EXTREMES, ids=str)
@pytest.mark.parametrize("dataset", ["xor", "blobs", "noisy-wave", "combat-power"])
def test_extreme_settings_give_no_nan_and_no_warning(dataset, extreme):
    def those_that_apply(given):
        return playground.Experiment(given, on_fault=lambda *_: None)

    for method in methods(dataset=dataset):
        given = {"dataset": dataset, "steps": 40} | method | extreme
        if "init" in extreme and method["optimizer"]:
            given["init"] = extreme["init"] * np.resize([1, -1, 1], those_that_apply(given).parameters)
        run = playground.Run(those_that_apply(given))
        assert_finite(run)
        json.dumps(report.results(run, [run.split.train.X[0].tolist()]), allow_nan=False)
        assert "nan" not in report.summary(run), method


@pytest.mark.parametrize(
    ("settings", "status", "words"),
    [
        ({"dataset": "noisy-line", "lr": 3}, "diverged", "rate is too large"),
        ({"dataset": "combat-power", "lr": 1, "scale": "none"}, "diverged", "rate is too large"),
        ({"dataset": "noisy-line", "lr": 2}, "step-limit", "jump past the minimum"),
        ({"steps": 3}, "step-limit", "Try 300 steps"),
        ({"steps": 0}, "step-limit", "starting weights"),
        ({"loss": "squared", "init": "-500,-500,0"}, "step-limit", "worse than guessing"),
        ({"loss": "squared", "init": "5e4,5e4,0"}, "step-limit", "where the loss is flat"),
        ({"dataset": "xor-corners", "model": "perceptron"}, "step-limit", "still wrong"),
        ({"dataset": "six-points", "model": "perceptron"}, "converged", "Converged"),
    ],
)
def test_a_run_says_how_it_ended(settings, status, words):
    run = playground.run(**settings)
    assert run.status == status and words in report.results(run)["verdict"]
