"""Remedies for a model that bends too much, or too little, for its data."""

from collections.abc import Iterator
from functools import partial

from playground.settings.values import as_text, round_down
from playground.training.budget import estimated_seconds
from playground.training.remedies.remedy import POOR, Advice, Remedy, Result, Train, revised, unexplained

PROBE_SECONDS = 0.05  # for asking Newton's method whether a higher degree would help
OVERFIT = "The model fits chance details of the training rows, so it does worse on the test rows."
ENDLESS = "A penalty stops the weights from growing without end."
HELD_BACK = "The penalty is so strong that the weights cannot fit the data."
FEW_UNITS = "With so few hidden units, the network has not found a good fit."
NAIVE = "Naive Bayes looks at each feature alone, and here they matter together."


def remedies(run: Result, train: Train) -> Iterator[Remedy]:
    test = run.test
    if test and test.loss > 2 * run.train.loss and unexplained(test) > unexplained(run.train) + POOR / 2:
        yield from (Remedy(advice, partial(_tests_better, run)) for advice in _stiffer(run))
    if run.diagnosis.status == "separable":
        yield Remedy(_penalty("separable", 0.01, ENDLESS), None, True)
    if unexplained(run.train) > POOR:
        yield from (Remedy(advice, partial(_fits_better, run)) for advice in _freer(run, train))


def _penalty(cause: str, l2: float, reason: str) -> Advice:
    return Advice(cause, {"l2": l2}, reason, f"Try L2 penalty {as_text(l2)}")


def _stiffer(run: Result) -> Iterator[Advice]:
    if "l2" in run.experiment:
        yield _penalty("overfit", round_down(max(0.01, 10 * run.experiment["l2"])), OVERFIT)
    if run.experiment.get("covariance") == "separate":
        yield Advice("overfit", {"covariance": "shared"}, OVERFIT, "Share the covariance")


def _freer(run: Result, train: Train) -> Iterator[Advice]:
    experiment = run.experiment
    if penalties := {name: 0.0 for name in ("l2", "l1") if experiment.get(name, 0) >= 0.05}:
        yield Advice("penalty-too-strong", penalties, HELD_BACK, "Remove the penalty")
    straight = f"No straight {'line' if experiment.is_regression else 'boundary'} fits this data well."
    if experiment.is_linear and (now := experiment.get("degree")):
        reason = straight if now == 1 else f"Degree {now} cannot bend enough for this data."
        for degree in (now + 1, now + 2, now + 6)[: 3 if unexplained(run.train) > 3 * POOR else 2]:
            if _could_fit_better(run, degree, train):
                yield Advice("too-simple", {"degree": degree}, reason, f"Try degree {degree}")
    if sum(experiment.get("hidden", (8,))) < 8:
        yield Advice("too-simple", {"hidden": (8,), "optimizer": "adam"}, FEW_UNITS, "Try 8 units, with Adam")
    if experiment.get("covariance") == "shared":
        yield Advice("too-simple", {"covariance": "separate"}, straight, "Try separate covariances")
    if "likelihood" in experiment:
        yield Advice("too-simple", {"model": "gaussian"}, NAIVE, "Try Gaussian generative")


def _could_fit_better(run: Result, degree: int, train: Train) -> bool:
    """Newton's method answers far sooner than a trial of the run's own optimiser would."""
    quick = {"model": None, "optimizer": "newton", "init": "zeros", "steps": 15, "l2": 1e-6, "degree": degree}
    probe = revised(run.experiment, quick)
    return bool(probe and estimated_seconds(probe) <= PROBE_SECONDS and _fits_better(run, train(probe)))


def _tests_better(run: Result, trial: Result) -> bool:
    assert run.test and trial.test
    return trial.test.loss < 0.7 * run.test.loss and unexplained(trial.test) <= unexplained(run.test)


def _fits_better(run: Result, trial: Result) -> bool:
    """More weights always fit chance a little better, so the gain must be large, and hold on test rows."""
    if unexplained(trial.train) >= 0.6 * unexplained(run.train):
        return False
    if run.test and trial.test:
        return unexplained(trial.test) < 0.8 * unexplained(run.test)
    weights = trial.experiment.parameters if "optimizer" in trial.experiment else 0
    return not run.experiment.is_from_file or run.train.rows >= 10 * weights
