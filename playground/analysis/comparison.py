"""Putting runs side by side: what differs, what a step costs, and how far each is from the optimum."""

from collections.abc import Callable, Sequence

import numpy as np

from playground.arrays import Array, Vector
from playground.errors import InputError
from playground.experiments.changes import choices, revise
from playground.experiments.experiment import Experiment
from playground.settings.values import Choice, as_text
from playground.training.runs import Run

MOST_RUNS = 4
SHORT_NAMES = {"lr": "rate", "l1": "L1", "l2": "L2", "init": "start"}
SELF_EXPLAINING = ("dataset", "model", "optimizer")


def labels(experiments: Sequence[Experiment]) -> list[str]:
    """Name each by how it differs. Defaults that merely followed another change are left out, except that
    between runs of one optimiser a different rate would make the race unfair unseen."""
    chosen = {name for experiment in experiments for name in choices(experiment)} | {"model"}
    differing = differences(experiments)
    if "optimizer" not in differing:
        chosen.add("lr")
    for names in ([name for name in differing if name in chosen], differing):
        found = [
            ", ".join(_describe(e, name) for name in names if name in e) or _method(e) for e in experiments
        ]
        if len(set(found)) == len(found):
            return found
    return [f"{label} ({i})" for i, label in enumerate(found, 1)]


def differences(experiments: Sequence[Experiment]) -> list[str]:
    names = dict.fromkeys(name for experiment in experiments for name in experiment)
    return [name for name in names if len({e[name] for e in experiments if name in e}) > 1]


def _describe(experiment: Experiment, name: str) -> str:
    value, kind = experiment[name], experiment.settings[name].kind
    if name in SELF_EXPLAINING and isinstance(kind, Choice):
        return kind.labels[value]
    text = as_text(value)
    return f"{SHORT_NAMES.get(name, name).replace('_', ' ')} {text if len(text) <= 16 else text[:14] + '…'}"


def _method(experiment: Experiment) -> str:
    return experiment.optimizer.label if "optimizer" in experiment else experiment.model.label


def passes(run: Run, steps: Array) -> Array:
    """Work in passes over the training rows, where one full gradient is one pass.

    A gradient takes two multiplications a row and parameter, and a Hessian one for each pair of parameters.
    """
    if run.experiment.optimizer.second_order:
        return steps * (1 + run.experiment.parameters / 2)
    rows = len(run.split.train)
    epochs, batches = np.divmod(steps, run.learner.steps_per_epoch)
    return epochs + batches * run.experiment.get("batch", 0) / rows


def optimum(run: Run) -> Vector | None:
    """The best weights, where there is one finite best and Newton's method can find it."""
    if run.status == "separable":
        return None
    path = run.learner.newton_path
    if not path or path.ending != "settled":
        return None
    # A run that took no steps or diverged was never checked for separation.
    no_best = run.experiment.loss.probabilistic and run.learner.objective.value(path.theta) < 1e-6
    return None if no_best else path.theta


def distances_to_optimum(run: Run) -> Vector | None:
    """|theta - optimum| at each frame."""
    if (best := optimum(run)) is None:
        return None
    gaps = (np.array(run.history.states) - best).reshape(len(run.history), run.experiment.outputs, -1)
    return np.linalg.norm(run.without_shared(gaps), axis=(1, 2))


def _three_optimizers(experiment: Experiment) -> list[Experiment]:
    model = experiment.spelled_out["model"] if experiment.is_linear and experiment.loss.curvature else None
    return [revise(experiment, {"model": model, "optimizer": name}) for name in ("gd", "sgd", "newton")]


def _three_rates(experiment: Experiment) -> list[Experiment]:
    if "lr" not in experiment:
        model = experiment.spelled_out["model"] if "optimizer" in experiment else None
        experiment = revise(experiment, {"model": model, "optimizer": "gd"})
    return [revise(experiment, {"lr": float(f"{experiment['lr'] * factor:.3g}")}) for factor in (0.1, 1, 100)]


def _generative_or_not(experiment: Experiment) -> list[Experiment]:
    if experiment.is_regression:
        raise InputError("Generative models need classes.")
    rivals = [
        {"model": "gaussian", "covariance": "shared"},
        {"model": "naive-bayes"},
        {"model": "logistic", "optimizer": "newton"},
    ]
    return [revise(experiment, changes) for changes in rivals]


GENERATIVE_SET = "Generative or not"
SETS: dict[str, Callable[[Experiment], list[Experiment]]] = {
    "3 optimisers": _three_optimizers,
    "3 rates": _three_rates,
    GENERATIVE_SET: _generative_or_not,
}
