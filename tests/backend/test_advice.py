"""Advice names the real cause, and following it helps."""

import numpy as np
import pytest

import playground
from playground import report
from playground.settings.links import read_query
from playground.training import advice as advising
from tests.backend.problems import clouds, fit, methods

SEARCH = {"rate-too-large", "rate-too-small", "noisy-steps", "too-few-steps", "unscaled", "flat-ground"}
DATASETS = ["linear", "xor", "imbalanced", "moons", "blobs", "one-vs-twelve", "noisy-line", "noisy-wave"]


def error(quality):
    return quality.rmse if quality.accuracy is None else 1 - quality.accuracy


def cost(run):
    return run.learner.objective.value(run.state) / run.learner.objective.target_size**2


def helped(cause, before, after):
    if cause == "separable":
        return after.status != "separable"
    if cause == "overfit":
        return after.test.loss < before.test.loss
    if cause in ("too-simple", "penalty-too-strong") or before.experiment["model"] == "perceptron":
        return error(after.train) < error(before.train)
    return cost(after) < cost(before)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("dataset=imbalanced&optimizer=gd&lr=100", "rate-too-large"),
        ("dataset=linear&optimizer=sgd&lr=100", "rate-too-large"),
        ("dataset=moons&model=network&optimizer=gd&lr=50", "rate-too-large"),
        ("dataset=moons&model=network&optimizer=gd&lr=50&test=0", "rate-too-large"),
        ("dataset=noisy-line&lr=2", "rate-too-large"),
        ("dataset=combat-power&lr=1&scale=none", "rate-too-large"),
        ("dataset=linear&optimizer=sgd&lr=0.0001", "rate-too-small"),
        ("dataset=linear&optimizer=gd&lr=0.0001", "rate-too-small"),
        ("dataset=one-vs-twelve&optimizer=gd&lr=0.0001", "rate-too-small"),
        ("decay=1", "rate-too-small"),
        ("dataset=noisy-line&optimizer=sgd&batch=1&lr=0.15", "noisy-steps"),
        ("steps=3", "too-few-steps"),
        ("dataset=xor&optimizer=sgd", "too-simple"),
        ("dataset=xor&optimizer=newton", "too-simple"),
        ("dataset=xor&model=svm", "too-simple"),
        ("dataset=xor&model=naive-bayes", "too-simple"),
        ("dataset=xor&model=gaussian&covariance=shared", "too-simple"),
        ("dataset=circles&model=network&hidden=1", "too-simple"),
        ("dataset=noisy-wave&degree=1", "too-simple"),
        ("dataset=noisy-wave&degree=10&samples=20&optimizer=exact", "overfit"),
        ("dataset=moons&degree=9&samples=40&noise=0.4&optimizer=newton", "overfit"),
        ("dataset=six-points", "separable"),
        ("dataset=combat-power&scale=none", "unscaled"),
        ("optimizer=newton&damping=none&init=9,-9,3", "undamped"),
        ("loss=squared&init=-500,-500,0", "bad-start"),
        ("dataset=xor&model=network&init=zeros", "bad-start"),
        ("l2=100", "penalty-too-strong"),
    ],
)
def test_the_cause_is_named_and_its_remedy_helps(query, cause):
    given = read_query(query)
    run = playground.run(**given)
    assert run.advice.cause == cause
    assert run.advice == playground.run(**run.experiment.spelled_out).advice
    assert helped(cause, run, playground.run(**given | run.advice.settings))


@pytest.mark.parametrize(
    "query", ["", "optimizer=newton", "optimizer=sgd", "model=gaussian", "noise=2.5", "dataset=xor&degree=2"]
)
def test_a_good_run_gets_no_advice(query):
    run = playground.run(**read_query(query))
    assert run.advice is None and report.results(run)["advice"] is None


@pytest.mark.parametrize("batch", [1, 10])
def test_batches_that_fall_steadily_are_offered_more_steps_without_a_trial(batch):
    given = {"dataset": "xor", "degree": 2, "optimizer": "sgd", "batch": batch, "lr": 0.3}
    run = playground.run(**given)
    advice = advising.advise(run, lambda trial: pytest.fail(f"{trial} was tried"))
    assert advice.cause == "too-few-steps"
    assert helped(advice.cause, run, playground.run(**given | advice.settings))


def test_noise_is_not_taken_for_a_curve():
    for seed in range(20):
        advice = fit(*clouds(rows=40 + 10 * seed, seed=seed)).advice
        assert advice is None or advice.cause != "too-simple", seed


def test_xor_is_offered_degree_two():
    found = report.results(playground.run(dataset="xor", optimizer="newton"))
    assert found["advice"] == {"cause": "too-simple", "settings": {"degree": 2}}
    assert found["verdict"].endswith("No straight boundary fits this data well. Try degree 2.")


def random_runs(seed, count=12):
    rng = np.random.default_rng(seed)
    for dataset in map(str, rng.choice(DATASETS, count)):
        given = {"dataset": dataset, "seed": seed} | rng.choice(list(methods(dataset=dataset)))
        if "lr" in playground.Experiment(given):
            given["lr"] = float(10 ** rng.uniform(-4, 2))
        yield given, playground.run(**given)


@pytest.mark.parametrize("seed", range(10))
def test_following_the_advice_helps(seed):
    advised = [(given, run) for given, run in random_runs(seed) if run.advice]
    assert advised
    for given, run in advised:
        cause, settings = run.advice.cause, run.advice.settings
        assert helped(cause, run, playground.run(**given | settings)), given
        if cause.startswith("rate") and "lr" in settings:
            assert (settings["lr"] < given["lr"]) == (cause == "rate-too-large")


def test_a_diverged_run_always_gets_advice():
    diverged = [run for seed in range(10) for _, run in random_runs(seed) if run.status == "diverged"]
    assert len(diverged) > 3 and {run.advice.cause for run in diverged} == {"rate-too-large"}


def test_advice_for_runs_too_slow_to_try_nearly_always_helps(monkeypatch):
    monkeypatch.setattr(advising, "TRIAL_SECONDS", 0)
    outcomes = [
        helped(run.advice.cause, run, playground.run(**given | run.advice.settings))
        for seed in range(10)
        for given, run in random_runs(seed)
        if run.advice and run.advice.cause in SEARCH
    ]
    assert len(outcomes) > 30 and np.mean(outcomes) > 0.95


def test_a_run_that_has_not_separated_the_rows_does_not_claim_to():
    run = playground.run(dataset="one-vs-twelve", optimizer="gd", lr=0.0001)
    assert f"It misses {round(13 * error(run.train))} of the 13 training rows" in run.diagnosis.verdict
