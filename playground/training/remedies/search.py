"""Remedies for an optimiser that did not reach the minimum, or that leapt about on its way."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from playground.experiments.experiment import Experiment
from playground.settings.values import as_text, round_down
from playground.training.diagnosis import Course
from playground.training.remedies.remedy import POOR, Advice, Remedy, Result, unexplained

ROUGH, WILD = 0.01, 3.0  # of `_climb`
TOO_LARGE = "The learning rate is too large: the steps jump past the minimum."
TOO_SMALL = "The learning rate is too small: the steps are too short."
DECAYED = "Rate decay makes the steps too short too soon."
NOISY = "Each batch pulls in a different direction, so the loss keeps jumping."
TOO_FEW = "The loss was still falling at the last step."
UNDAMPED = "Far from the minimum, a full Newton step can jump past it."
ALIKE = "Units that start alike stay alike."
FAR_START = "The starting weights are too far from the minimum."
UNSCALED = "The features are in very different units, so no one rate suits them all."
FLAT = "The loss is almost flat in some direction, and there the gradient gives only tiny steps."


def remedies(run: Result) -> Iterator[Remedy]:
    experiment, course = run.experiment, run.diagnosis.course
    if not course or (course.is_level and not course.fell_short):
        return
    climb = _climb(run)
    # On separable data no run reaches the minimum, so a low loss is arrival enough.
    is_low = run.diagnosis.status == "separable" and course.end < (course.lowest or 0) + 0.2
    if (is_low or not course.fell_short) and climb < WILD:
        return
    helped, is_rough = partial(_ends_lower, run, course, climb), climb > ROUGH
    if experiment.get("damping") == "none":
        yield Remedy(Advice("undamped", {"damping": "auto"}, UNDAMPED, "Turn damping on"), helped, True)
    if not experiment.is_linear and experiment.get("init") in ("zeros", "ones"):
        yield Remedy(Advice("bad-start", {"init": "random"}, ALIKE, "Start at random"), helped, True)
    if "lr" in experiment:
        # With no known minimum, a run that fits well may be as good as any.
        is_bad = course.lowest is not None or unexplained(run.train) > 2 * POOR
        for advice, is_clear in _step_sizes(experiment, is_rough):
            yield Remedy(advice, helped, is_clear and is_bad and not experiment.loss.scale_free)
    if "lr" in experiment and experiment["scale"] == "none":
        yield Remedy(Advice("unscaled", {"scale": "standard"}, UNSCALED, "Standardise them"), helped, True)
    if experiment.is_linear and isinstance(experiment.get("init"), tuple):
        yield Remedy(Advice("bad-start", {"init": "zeros"}, FAR_START, "Start from zeros"), helped)
    if course.is_falling and (course.lowest is not None or unexplained(run.train) > POOR):
        steps = int(max(round_down(5 * experiment["steps"]), _usual(experiment, "steps")))
        more = Advice("too-few-steps", {"steps": steps}, TOO_FEW, f"Try {steps:,} steps")
        # It then goes further down, if any noise from batches is small beside the way still to go.
        way_to_go = 0 if course.lowest is None else course.end - course.lowest
        is_steady = not is_rough and (not experiment.get("batch") or climb < way_to_go / 4)
        yield Remedy(more, None if is_steady else helped, not is_rough)
    if "lr" in experiment and course.lowest is not None and not is_rough:
        yield Remedy(
            Advice("flat-ground", {"optimizer": "newton"}, FLAT, "Try Newton"), helped, course.is_level
        )


def _step_sizes(experiment: Experiment, is_rough: bool) -> Iterator[tuple[Advice, bool]]:
    """Each with whether its symptoms are clear. The default rate suits the data, so it is the yardstick."""
    lr, steps, decay = experiment["lr"], experiment["steps"], experiment.get("decay", 0)
    usual = _usual(experiment, "lr")

    def rate(value: float) -> Advice:
        cause, reason = ("rate-too-large", TOO_LARGE) if value < lr else ("rate-too-small", TOO_SMALL)
        return Advice(cause, {"lr": value}, reason, f"Try rate {as_text(value)}")

    is_noisy = is_rough and 0 < experiment.get("batch", 0) < len(experiment.split.train)
    if lr > 3 * usual:
        yield rate(usual), is_rough
        yield rate(round_down((lr * usual) ** 0.5)), False
    if usual / lr > max(2, _usual(experiment, "steps") / steps):  # or else too few steps are more to blame
        yield rate(usual), True
    if decay * steps > 10 and not is_rough:
        yield Advice("rate-too-small", {"decay": 0.0}, DECAYED, "Turn decay off"), False
    if is_noisy and "decay" in experiment:
        calmer = round_down(max(20 / steps, 5 * decay))
        yield Advice("noisy-steps", {"decay": calmer}, NOISY, f"Try rate decay {as_text(calmer)}"), True
    if is_rough:
        yield rate(round_down(min(lr, usual) / 2)), True


def _usual(experiment: Experiment, name: str) -> float:
    default = experiment.default(experiment.settings[name])
    assert isinstance(default, int | float)
    return default


def _climb(run: Result) -> float:
    """The most that the loss ever rose above its lowest so far, as a multiple of the loss at the start."""
    losses = run.history.train.loss
    return float((losses - np.minimum.accumulate(losses)).max() / (losses[0] or 1))


def _ends_lower(run: Result, course: Course, climb: float, trial: Result) -> bool:
    if run.experiment.loss.scale_free:  # only mistakes show the perceptron's progress
        return unexplained(trial.train) < unexplained(run.train) - POOR
    if not (after := trial.diagnosis.course):
        return False
    if course.lowest is not None and course.fell_short:
        return after.end < (course.end + course.lowest) / 2
    if climb >= WILD and _climb(trial) < WILD:
        return after.end < course.end
    return after.end < 0.8 * course.end  # with no known minimum to go by, a small gain may be luck
