"""Putting runs side by side: what differs, what a step costs, and how far each is from the optimum."""

from collections.abc import Callable, Container, Sequence
from typing import Any

import numpy as np

from playground.arrays import Array, Vector
from playground.basics.wording import counted, joined
from playground.data import Dataset, shown_feature
from playground.errors import InputError
from playground.experiments import catalogue
from playground.experiments.changes import ALWAYS_KEPT, choices, inherit, revise
from playground.experiments.experiment import Experiment
from playground.settings.values import Choice, as_text
from playground.training.runs import Run

MOST_RUNS = 4
SHORT_NAMES = {"lr": "rate", "l1": "L1", "l2": "L2", "init": "start"}
SELF_EXPLAINING = ("dataset", "model", "optimizer")


def labels(experiments: Sequence[Experiment], ignored: Container[str] = ()) -> list[str]:
    """Name each by how it differs. Defaults that merely followed another change are left out, except that
    between runs of one optimiser a different rate would make the race unfair unseen."""
    chosen = {name for experiment in experiments for name in choices(experiment)} | {"model"}
    differing = [name for name in differences(experiments) if name not in ignored]
    if "optimizer" not in differing:
        chosen.add("lr")
    for names in ([name for name in differing if name in chosen], differing):
        found = [
            ", ".join(_describe(e, name, experiments) for name in names if name in e.spelled_out)
            or _method(e)
            for e in experiments
        ]
        if len(set(found)) == len(found):
            return found
    return [f"{label} ({i})" for i, label in enumerate(found, 1)]


def differences(experiments: Sequence[Experiment]) -> list[str]:
    """Settings with unlike values, and those that were chosen for one run but that another lacks."""
    found = []
    for name in dict.fromkeys(name for experiment in experiments for name in experiment.spelled_out):
        having = [experiment for experiment in experiments if name in experiment.spelled_out]
        values = {data_key(e) if name == "dataset" else e[name] for e in having}
        is_extra = len(having) < len(experiments) and any(_is_extra(e, name) for e in having)
        if len(values) > 1 or is_extra:
            found.append(name)
    return found


def differences_in_words(experiments: Sequence[Experiment]) -> list[str]:
    words = {name: setting.label for e in experiments for name, setting in e.settings.items()}
    same_columns = len({(e.dataset.features, e.dataset.target) for e in experiments}) == 1
    words.setdefault("dataset", "Rows of the data" if same_columns else "Columns of the data")
    return [words[name] for name in differences(experiments)]


def data_key(experiment: Experiment) -> str:
    return experiment["dataset"] if experiment.is_built_in else experiment.dataset.digest


def _is_extra(experiment: Experiment, name: str) -> bool:
    """Whether a setting was changed, and is not simply a part of choosing that model or dataset."""
    parts = (*experiment.model.settings, *(experiment.source.settings if experiment.source else ()))
    usual = (*ALWAYS_KEPT, "steps", *(part.name for part in parts))  # the results count the steps
    return name in choices(experiment) and name not in usual


def _describe(experiment: Experiment, name: str, rivals: Sequence[Experiment]) -> str:
    if name == "dataset" and not experiment.is_built_in:
        return _describe_table(experiment.dataset, [rival.dataset for rival in rivals])
    value, kind = experiment[name], experiment.settings[name].kind
    if name in SELF_EXPLAINING and isinstance(kind, Choice):
        return kind.labels[value]
    return f"{SHORT_NAMES.get(name, name).replace('_', ' ')} {_cut(as_text(value), 16)}"


def _describe_table(table: Dataset, rivals: Sequence[Dataset]) -> str:
    """By the first thing that tells it from the others."""
    if any(rival.name != table.name for rival in rivals):
        return _cut(table.name, 24)
    if any(rival.target != table.target for rival in rivals):
        return f"target {_cut(table.shown_target, 16)}"
    shared = set.intersection(*(set(rival.shown_features) for rival in rivals))
    if own := [name for name in table.shown_features if name not in shared]:
        return f"with {_cut(' + '.join(map(shown_feature, own)), 24)}"
    if any(rival.features != table.features for rival in rivals):
        return counted(len(table.features), "column")
    return counted(len(table.y), "row")


def _cut(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 2] + "…"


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
    path = run.learner.train_to_optimum()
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


def _afresh(experiment: Experiment, kept: Container[str], **changes: Any) -> Experiment:
    """Only the `kept` choices stay. One that was made for an earlier run could tilt a race unseen."""
    return inherit({name: value for name, value in choices(experiment).items() if name in kept}, changes)


def _problem(experiment: Experiment) -> set[str]:
    """The settings that say what is minimised, and from where, but not how."""
    return {"init", *(name for name in experiment.spelled_out if name not in catalogue.TRAINING_SETTINGS)}


def _three_optimizers(experiment: Experiment) -> list[Experiment]:
    kept = _problem(experiment) - {"l1"}  # Newton's method can't take that penalty
    if not (experiment.is_linear and experiment.loss.curvature):
        kept -= {"model"}
    return [_afresh(experiment, kept, optimizer=name) for name in ("gd", "sgd", "newton")]


def _three_rates(experiment: Experiment) -> list[Experiment]:
    if "lr" in experiment:
        usual = _afresh(experiment, experiment.spelled_out.keys() - {"lr"})
    else:
        kept = _problem(experiment) - (set() if "optimizer" in experiment else {"model"})
        usual = _afresh(experiment, kept, optimizer="gd")
    return [revise(usual, {"lr": float(f"{usual['lr'] * factor:.3g}")}) for factor in (0.1, 1, 100)]


def _generative_or_not(experiment: Experiment) -> list[Experiment]:
    if experiment.is_regression:
        raise InputError("Generative models need classes.")
    data = {name: value for name, value in experiment.spelled_out.items() if name in catalogue.DATA_SETTINGS}
    rivals = [
        {"model": "gaussian", "covariance": "shared"},
        {"model": "naive-bayes"},
        {"model": "logistic", "optimizer": "newton"},
    ]
    return [inherit(data, rival) for rival in rivals]


def set_notice(before: Experiment, runs: Sequence[Experiment]) -> str:
    """What a ready-made set did to the model that was on screen, or nothing if it is still there."""
    alike = [run for run in runs if run.model == before.model]
    if not alike:
        models = joined([*dict.fromkeys(run.model.label for run in runs)])
        return f"This set changed the model from {before.model.label} to {models}."
    lost = [
        before.settings[name].label
        for name, value in choices(before).items()
        if name in catalogue.MODEL_SETTINGS and all(run.get(name) != value for run in alike)
    ]
    return f"For a fair race, this set changed: {', '.join(lost)}." if lost else ""


GENERATIVE_SET = "Generative or not"
SETS: dict[str, Callable[[Experiment], list[Experiment]]] = {
    "3 optimisers": _three_optimizers,
    "3 rates": _three_rates,
    GENERATIVE_SET: _generative_or_not,
}
