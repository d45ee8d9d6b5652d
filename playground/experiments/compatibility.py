"""Why a value doesn't go with the data and the settings before it. The page offers only what fits."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from playground.basics import limits
from playground.features import one_hot
from playground.features.design import feature_count
from playground.models import MODELS
from playground.models.model import Differentiable
from playground.optimizers import OPTIMIZERS

if TYPE_CHECKING:
    from playground.experiments.experiment import Experiment


def why_not(experiment: Experiment, name: str, value: Any) -> str | None:
    """A sentence saying what is wrong with `name` = `value` here, or None if it fits."""
    return _CHECKS[name](experiment, value) if name in _CHECKS else None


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
    if not experiment.is_linear:
        need = f"needs a linear score, which model={model} doesn't have"
    elif not experiment.loss.curvature:
        need = f"needs a curved loss, but that of model={model} is made of straight pieces"
    elif experiment.parameters > limits.MOST_NEWTON_PARAMETERS:
        need = f"takes up to {limits.MOST_NEWTON_PARAMETERS:,} weights, not {experiment.parameters:,}"
    else:
        return None
    others = ", ".join(other for other, optimizer in OPTIMIZERS.items() if not optimizer.second_order)
    return f"optimizer={name} {need}. Use {others}."


def _why_not_transform(experiment: Experiment, name: str) -> str | None:
    dataset = experiment.dataset
    if name != "polynomial" and (len(dataset.features) > 2 or any(dataset.levels)):
        return f"transform={name} needs one or two columns of numbers. Use transform=polynomial."
    return None


def _why_not_degree(experiment: Experiment, degree: int) -> str | None:
    if degree == 1:
        return None
    features = feature_count(len(one_hot.names(experiment.dataset)), {"degree": degree})
    return _why_too_wide(
        experiment, features, f"degree={degree} makes", "Lower the degree or use fewer columns."
    )


def _why_not_terms(experiment: Experiment, terms: tuple[str, ...]) -> str | None:
    if len(experiment.dataset.features) == 1 and any("x2" in term for term in terms):
        return "terms cannot use x2: this data has one feature."
    return None


def _why_not_anchors(experiment: Experiment, numbers: str | tuple[float, ...]) -> str | None:
    if isinstance(numbers, str):
        return None
    columns = len(experiment.dataset.features)
    if len(numbers) % columns:
        return f"anchors needs {columns} coordinates for each anchor, but has {len(numbers)} numbers."
    return _why_too_wide(experiment, len(numbers) // columns, "The anchors make", "Use fewer anchors.")


def _why_not_init(experiment: Experiment, init: str | tuple[float, ...]) -> str | None:
    if isinstance(init, tuple) and len(init) != (size := experiment.parameters):
        return f"init has {len(init)} numbers, but this model has {size}: each unit's weights, then its bias."
    return None


_CHECKS: dict[str, Callable[[Experiment, Any], str | None]] = {
    "model": _why_not_model,
    "optimizer": _why_not_optimizer,
    "transform": _why_not_transform,
    "degree": _why_not_degree,
    "terms": _why_not_terms,
    "anchors": _why_not_anchors,
    "init": _why_not_init,
}
