"""A run: unchangeable, bounded in memory, open to cancelling, and priced before it starts."""

import subprocess
import sys
import tracemalloc

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import playground
from playground import Dataset, Experiment, InputError, Run
from playground.basics import progress
from playground.training import budget, loop, refitting, runs
from playground.training.refitting import arrival_order
from tests.backend.problems import clouds, fit, named

KINDS = [
    {"optimizer": "sgd", "class_weight": "balanced", "l2": 0.1, "l1": 0.1, "label_noise": 0.1},
    {"dataset": "blobs", "optimizer": "newton", "scale": "none", "degree": 2},
    {"dataset": "hill", "model": "network", "steps": 20},
    {"dataset": "xor", "transform": "anchors"},
    {"dataset": "penguins", "model": "gaussian", "covariance": "shared"},
    {"dataset": "penguins", "model": "naive-bayes"},
    {"dataset": "one-vs-twelve", "model": "naive-bayes"},
]


def writable_arrays(thing, path, seen):
    """The public ways from `thing` to an array that can be written to."""
    if id(thing) in seen:
        return
    seen[id(thing)] = thing
    if isinstance(thing, np.ndarray):
        yield from [path] * thing.flags.writeable
    elif isinstance(thing, list | tuple):
        for i, item in enumerate(thing):
            yield from writable_arrays(item, f"{path}[{i}]", seen)
    elif type(thing).__module__.startswith("playground"):
        for name, value in getattr(thing, "__dict__", {}).items():
            if not name.startswith("_"):
                yield from writable_arrays(value, f"{path}.{name}", seen)


@pytest.mark.parametrize("settings", KINDS, ids=named)
def test_no_array_of_a_run_can_be_written_to(settings):
    run = playground.run(**settings)
    assert list(writable_arrays([run.history, run.coefficients, run.intercept, run], "", {})) == []


def test_no_attribute_can_be_replaced():
    run = playground.run()
    for owner, name in (
        (run, "state"),
        (run, "history"),
        (run.experiment, "query"),
        (run.experiment.dataset, "X"),
    ):
        with pytest.raises(AttributeError, match="cannot be changed"):
            setattr(owner, name, None)
    for mapping in run.experiment, run.experiment.given, run.experiment.settings:
        with pytest.raises(TypeError):
            mapping["lr"] = 1
    run.features.clear()
    assert run.features == ["x1", "x2"]


def test_a_run_keeps_its_own_copy_of_what_it_was_given():
    (X, y), start = clouds(), [1.0, 2.0, 3.0, 4.0]
    X, y = np.asfortranarray(X), y.astype(float)
    run, twin = fit(X, y, init=start), fit(X, y, init=start)
    expected = twin.history.train.loss
    X[:], y[:], start[:] = 0, 0, []
    assert_array_equal(run.history.train.loss, expected)


@pytest.mark.parametrize("settings", KINDS, ids=named)
def test_scoring_in_pieces_changes_nothing(settings, monkeypatch):
    whole = playground.run(**settings)
    states, X = whole.history.states, whole.split.train.X
    one_by_one = [whole.scores_over([state], X)[0] for state in states]
    monkeypatch.setattr(runs, "BLOCK_ROWS", 7)
    monkeypatch.setattr(runs, "CHUNK_CELLS", 100)
    pieces = playground.run(**settings)
    assert_allclose(pieces.scores_over(states, X), one_by_one, atol=1e-9)
    assert_allclose(pieces.history.train.loss, whole.history.train.loss)
    assert_allclose(pieces.history.train.score, whole.history.train.score)


@pytest.mark.parametrize("model", ["gaussian", "naive-bayes"])
def test_each_refit_is_the_fit_to_the_rows_so_far(model):
    run = playground.run(dataset="blobs", model=model)
    history, train = run.history, run.split.train
    assert (history.unit, history.positions[-1]) == ("rows", len(train)) and history.states[-1] is run.state
    seen = train.take(arrival_order(run.experiment)[: history.positions[20]])
    assert_allclose(
        run.scores_over(history.states, train.X)[20], fit(seen.X, seen.y, model=model).scores(train.X)
    )


def test_the_backend_imports_only_numpy_and_the_standard_library():
    script = """
import sys
import numpy.random, traceback  # the second brings in a module of whoever built this Python
before = set(sys.modules)
import playground, playground.report
playground.report.summary(playground.run(dataset="penguins"))
print(*{name.split(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names - {"numpy"})
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["playground"]


def test_records_and_refits_thin_out_to_fit_their_allowance(monkeypatch):
    monkeypatch.setattr(loop, "RECORDED_NUMBERS", 10_000)
    records = playground.run(optimizer="sgd", batch=100, steps=3000).learner.path.records
    assert sum(2 * record.before.size + record.update.rows.size for record in records[1:]) < 11_000
    assert all(record.update.rows.base is None for record in records[1:])
    monkeypatch.setattr(refitting, "KEPT_NUMBERS", 80)
    assert len(playground.run(model="gaussian").history) == 5


@pytest.mark.parametrize(
    "settings",
    [
        {"model": "network", "hidden": "16,16,16,16", "batch": 0, "steps": 2},
        {"optimizer": "newton", "steps": 2},
        {"optimizer": "sgd", "steps": 3},
        {"model": "linear", "task": "classification"},
        {"model": "gaussian"},
    ],
    ids=named,
)
def test_memory_stays_within_five_times_the_data(settings):
    X, y = clouds(4, 60_000, 20)
    tracemalloc.start()
    try:
        assert len(fit(X, y, **settings).history) > 1
        assert tracemalloc.get_traced_memory()[1] < 5 * X.nbytes
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("task", ["Training", "Refitting", "Scoring"])
def test_a_listener_can_cancel_each_stage(task):
    def cancel(doing, done):
        assert 0 <= done <= 1
        if doing == task:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), progress.watching(cancel, interval=0):
        len(playground.run(model="gaussian" if task == "Refitting" else "logistic").history)


@pytest.mark.parametrize("optimizer", ["gd", "newton", "exact"])
def test_one_long_step_reports_from_within(optimizer):
    experiment = Experiment(
        {
            "dataset": Dataset(*clouds(2, 60_000, 20)),
            "model": "linear",
            "optimizer": optimizer,
            "steps": None if optimizer == "exact" else 1,
        }
    )
    assert experiment.design
    reports = []
    with progress.watching(lambda *report: reports.append(report), interval=0):
        Run(experiment)
    assert len(reports) > 8


def test_the_estimate_grows_with_the_work_and_names_its_causes():
    def seconds(**settings):
        return budget.estimated_seconds(Experiment(settings))

    assert seconds() < 0.1 < seconds(steps=100_000) < seconds(steps=100_000, samples=5000)
    assert seconds(model="gaussian") < seconds(model="gaussian", samples=200_000)
    heavy = {"model": "network", "hidden": "16,16", "steps": 10_000_000, "samples": 200_000, "batch": 0}
    with pytest.raises(InputError, match=r"limit is one hour\. Reduce steps .* or hidden .* or samples"):
        playground.run(**heavy)


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ([1, 2, 3], "needs 2 values"),
        ([1, "x"], "'x2' must be a number"),
        ([1, np.nan], "'x2' has no value"),
        ([[1, 2], [3]], "same length"),
    ],
)
def test_a_bad_row_to_predict_is_refused(rows, words):
    with pytest.raises(InputError, match=words):
        playground.run(steps=0).predict(rows)


def test_a_model_without_probabilities_says_so():
    with pytest.raises(InputError, match="no probabilities"):
        playground.run(model="svm", steps=0).probabilities([0, 0])
