"""Why a value doesn't go with the data and the settings before it. The page offers only what fits."""

from collections.abc import Callable
from typing import Any

from playground.basics import limits
from playground.experiments.draft import Draft
from playground.features import one_hot
from playground.features.design import feature_count
from playground.optimizers import OPTIMIZERS


def why_not(experiment: Draft, name: str, value: Any) -> str | None:
    """A sentence saying what is wrong with `name` = `value` here, or None if it fits."""
    return _CHECKS[name](experiment, value) if name in _CHECKS else None


def _why_not_model(experiment: Draft, name: str) -> str | None:
    model = experiment.registry("model")[name]
    if experiment.is_regression and not model.regression:
        fault = f"{experiment.mention('model', name)} predicts classes, but this target is an amount."
        return f"{fault} Use model=linear or model=network."
    if model.counts_text:
        return model.why_not(experiment)
    features = len(one_hot.names(experiment.dataset))
    if features == 0:
        return "Every feature has the same text in all rows, so there is nothing to learn from."
    advice = "Leave out text columns with many values."
    return model.why_not(experiment) or _why_too_wide(experiment, features, "The columns make", advice)


def _why_too_wide(experiment: Draft, features: int, cause: str, advice: str) -> str | None:
    rows = len(experiment.dataset.X)
    most = min(limits.MOST_FEATURES, limits.MOST_CELLS // rows)
    if features > most:
        return f"{cause} {features:,} features, and the limit for {rows:,} rows is {most:,}. {advice}"
    return None


def _why_not_optimizer(experiment: Draft, name: str) -> str | None:
    model, optimizer = experiment.mention("model"), experiment.registry("optimizer")[name]
    if optimizer.one_shot and not experiment.model.least_squares:
        return f"optimizer={name} solves only model=linear, not {model}."
    if optimizer.one_shot or not optimizer.second_order:
        return None
    if not experiment.is_linear:
        need = f"needs a linear score, which {model} doesn't have"
    elif not experiment.loss.curvature:
        need = f"needs a curved loss, but that of {model} is made of straight pieces"
    elif experiment.parameters > limits.MOST_NEWTON_PARAMETERS:
        need = f"takes up to {limits.MOST_NEWTON_PARAMETERS:,} weights, not {experiment.parameters:,}"
    else:
        return None
    others = ", ".join(other.name for other in OPTIMIZERS.values() if not other.second_order)
    return f"optimizer={name} {need}. Use {others}."


def _why_not_transform(experiment: Draft, name: str) -> str | None:
    dataset = experiment.dataset
    if name != "polynomial" and (len(dataset.features) > 2 or any(dataset.levels)):
        return f"transform={name} needs one or two columns of numbers. Use transform=polynomial."
    return None


def _why_not_degree(experiment: Draft, degree: int) -> str | None:
    if degree == 1:
        return None
    features = feature_count(len(one_hot.names(experiment.dataset)), {"degree": degree})
    return _why_too_wide(
        experiment, features, f"degree={degree} makes", "Lower the degree or use fewer columns."
    )


def _why_not_terms(experiment: Draft, terms: tuple[str, ...]) -> str | None:
    if len(experiment.dataset.features) == 1 and any("x2" in term for term in terms):
        return "terms cannot use x2: this data has one feature."
    return None


def _why_not_anchors(experiment: Draft, numbers: str | tuple[float, ...]) -> str | None:
    if isinstance(numbers, str):
        return None
    columns = len(experiment.dataset.features)
    if len(numbers) % columns:
        return f"anchors needs {columns} coordinates for each anchor, but has {len(numbers)} numbers."
    return _why_too_wide(experiment, len(numbers) // columns, "The anchors make", "Use fewer anchors.")


def _why_not_init(experiment: Draft, init: str | tuple[float, ...]) -> str | None:
    if isinstance(init, tuple) and len(init) != (size := experiment.parameters):
        return f"init has {len(init)} numbers, but this model has {size}: each unit's weights, then its bias."
    return None


_CHECKS: dict[str, Callable[[Draft, Any], str | None]] = {
    "model": _why_not_model,
    "optimizer": _why_not_optimizer,
    "transform": _why_not_transform,
    "degree": _why_not_degree,
    "terms": _why_not_terms,
    "anchors": _why_not_anchors,
    "init": _why_not_init,
}
