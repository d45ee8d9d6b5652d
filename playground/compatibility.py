"""Why a value doesn't go with the data and the settings before it. The page offers only what fits."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from playground import limits
from playground.features import one_hot
from playground.models import MODELS
from playground.models.model import Differentiable
from playground.optimizers import OPTIMIZERS

if TYPE_CHECKING:
    from playground.experiment import Experiment


def why_not(experiment: Experiment, name: str, value: Any) -> str | None:
    """A sentence saying what is wrong with `name` = `value` here, or None if it fits."""
    dataset = experiment.dataset if name in ("transform", "terms", "anchors", "degree") else None
    if name == "model":
        return _why_not_model(experiment, value)
    if name == "optimizer":
        return _why_not_optimizer(experiment, value)
    if name == "init" and isinstance(value, tuple) and len(value) != (size := experiment.parameters):
        return (
            f"init has {len(value)} numbers, but this model has {size}: each unit's weights, then its bias."
        )
    if dataset is None:
        return None
    columns = len(dataset.features)
    if name == "transform" and value != "polynomial" and (columns > 2 or any(dataset.levels)):
        return f"transform={value} needs one or two columns of numbers. Use transform=polynomial."
    if name == "terms" and columns == 1 and any("x2" in term for term in value):
        return "terms cannot use x2: this data has one feature."
    if name == "anchors" and len(value) % columns:
        return f"anchors needs {columns} coordinates for each anchor, but has {len(value)} numbers."
    if name == "degree" and value > 1:
        features = math.comb(len(one_hot.names(dataset)) + value, value) - 1
        return _why_too_wide(
            experiment, features, f"degree={value} makes", "Lower the degree or use fewer columns."
        )
    return None


def _why_not_model(experiment: Experiment, name: str) -> str | None:
    model = MODELS[name]
    if experiment.is_regression and not (isinstance(model, Differentiable) and model.regression):
        return (
            f"model={name} predicts classes, but this target is an amount. Use model=linear or model=network."
        )
    if name == "naive-bayes":  # it counts text columns as they are
        return None
    features = len(one_hot.names(experiment.dataset))
    if features == 0:
        return "Every feature has the same text in all rows, so there is nothing to learn from."
    if name == "gaussian" and len(experiment.split.classes) * features**2 > limits.MOST_CELLS / 5:
        return f"{features:,} features are too many for a covariance in each class. Use model=naive-bayes."
    return _why_too_wide(experiment, features, "The columns make", "Leave out text columns with many values.")


def _why_too_wide(experiment: Experiment, features: int, cause: str, advice: str) -> str | None:
    rows = len(experiment.dataset.X)
    most = min(limits.MOST_FEATURES, limits.MOST_CELLS // rows)
    if features > most:
        return f"{cause} {features:,} features, and the limit for {rows:,} rows is {most:,}. {advice}"
    return None


def _why_not_optimizer(experiment: Experiment, name: str) -> str | None:
    model = experiment["model"]
    if name == "exact":
        return None if model == "linear" else f"optimizer=exact solves only model=linear, not model={model}."
    if not OPTIMIZERS[name].second_order:
        return None
    others = "Use " + ", ".join(n for n, optimizer in OPTIMIZERS.items() if not optimizer.second_order) + "."
    if not experiment.is_linear:
        return f"optimizer={name} needs a linear score, which model={model} doesn't have. {others}"
    if not experiment.loss.curvature:
        return f"optimizer={name} needs a curved loss, but that of model={model} is made of straight pieces. {others}"
    if experiment.parameters > limits.MOST_NEWTON_PARAMETERS:
        return f"optimizer={name} takes up to {limits.MOST_NEWTON_PARAMETERS:,} weights, not {experiment.parameters:,}. {others}"
    return None
