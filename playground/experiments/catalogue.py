"""The settings that belong to no single dataset, model or optimiser, and the order all are settled in."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from playground.basics.live import Live, labels_of
from playground.datasets import DATASETS
from playground.experiments.compatibility import why_not
from playground.experiments.draft import Draft
from playground.features.settings import FEATURE_SETTINGS
from playground.models import MODELS
from playground.optimizers import OPTIMIZERS
from playground.settings.setting import Condition, Setting
from playground.settings.values import Choice, Number, Numbers, evenly, ladder


def _asked_for(experiment: Draft, name: str) -> Any:
    """The model or optimiser that was given, before its turn to be settled has come."""
    asked = str(experiment.given.get(name)).strip().lower()
    return experiment.own.get(name) or experiment.registry(name).get(asked)


def _can_hold_out(experiment: Draft) -> bool:
    if experiment.is_from_file:
        return not experiment.dataset.held_out
    return not (experiment.source and experiment.source.tiny)


def _likely_task(experiment: Draft) -> str:
    """Go by the model if it can do only one thing, and otherwise by how the target looks."""
    model, optimizer = _asked_for(experiment, "model"), _asked_for(experiment, "optimizer")
    if (model and model.least_squares) or (optimizer and optimizer.one_shot):
        return "regression"
    if model and not model.regression:
        return "classification"
    return "classification" if experiment.dataset.target_looks_like_classes else "regression"


def _best_optimizer(experiment: Draft) -> str:
    """Our data is for watching, so it descends. A user's or a course's table gets the surest answer."""
    surest = ("exact", "newton") if experiment.is_from_file and not experiment.given.get("l1") else ()
    fitting = [
        name
        for name in (*experiment.model.differentiable.optimizers(experiment), *surest, *OPTIMIZERS)
        if not why_not(experiment, "optimizer", name)
    ]
    asked_for = {s.name for each in OPTIMIZERS.values() for s in each.settings if s.name in experiment.given}
    return next(
        (name for name in fitting if asked_for <= {s.name for s in OPTIMIZERS[name].settings}), fitting[0]
    )


def _enough_steps(experiment: Draft) -> int:
    if experiment.optimizer.second_order:
        if experiment.get("damping") != "auto":
            return 100
        # Ten are usually enough, but damped steps zigzag from a far-away start or at a high degree.
        return 1000 if "init" in experiment.given else 300
    if experiment.is_from_file:
        return 2000
    return 300 if experiment.is_linear and experiment.design.map is None else 500


def _visible_start(experiment: Draft) -> str:
    """From zeros the first step already points the boundary the right way, and there is little to watch."""
    if not experiment.is_linear:
        return "random"  # parameters that start alike may stay alike
    for_watching = experiment.design.is_scaled and not (experiment.is_from_file or experiment.is_regression)
    return "random" if for_watching else "zeros"


_ITERATIVE = Condition(lambda experiment: not experiment.optimizer.one_shot, "to optimisers that take steps")
_PENALTY = Number(0, 1e12, (0, *ladder(1e-5, 100)))

DATASET = Setting(
    "dataset",
    "Dataset",
    "The points to learn from.",
    Choice(labels_of(DATASETS)),
    "linear",
)
TASK = Setting(
    "task",
    "Predict",
    "Whether the target's numbers name classes or are amounts.",
    Choice({"classification": "Classes", "regression": "Values"}),
    lambda experiment: (
        _likely_task(experiment) if experiment.dataset.has_numeric_target else "classification"
    ),
    Condition(lambda experiment: experiment.dataset.has_numeric_target, "to a target of numbers"),
)
SEED = Setting(
    "seed",
    "Seed",
    "Fixes everything random: the points, the split, the start and the batches.",
    Number(0, 2**32 - 1, (), whole=True),
    0,
    rare=True,
)
TEST = Setting(
    "test",
    "Test share",
    "The share of each class kept out of training, to see how the model does on new points.",
    Number(0, 0.9, evenly(0, 0.9, 0.05)),
    lambda experiment: (
        source.test if (source := experiment.source) and not (source.tiny or "points" in experiment) else 0.0
    ),
    Condition(
        _can_hold_out,
        "to data with rows to spare and no test file",
    ),
    rare=True,
)
LABEL_NOISE = Setting(
    "label_noise",
    "Label noise",
    "The share of training rows given a wrong class. Test rows keep the true one.",
    Number(0, 0.5, evenly(0, 0.5, 0.05)),
    0.0,
    Condition(
        lambda experiment: (
            not experiment.is_regression and not (experiment.source and experiment.source.tiny)
        ),
        "to classes with rows to spare",
    ),
    rare=True,
)
MODEL = Setting(
    "model",
    "Model",
    "What is fitted to the points.",
    Choice(labels_of(MODELS)),
    lambda experiment: "linear" if experiment.is_regression else "logistic",
)
OPTIMIZER = Setting(
    "optimizer",
    "Optimiser",
    "How the weights are found.",
    Choice(labels_of(OPTIMIZERS)),
    _best_optimizer,
)
L2 = Setting(
    "l2",
    "L2 penalty",
    "Adds l2/2 × Σw² to the loss. Smaller weights give a smoother, less sure model.",
    _PENALTY,
    0.0,
    rare=True,
)
L1 = Setting(
    "l1",
    "L1 penalty",
    "Adds l1 × Σ|w| to the loss, which sets the least useful weights to exactly zero.",
    _PENALTY,
    0.0,
    Condition(
        lambda experiment: not experiment.optimizer.second_order, "to optimisers that follow the gradient"
    ),
    rare=True,
)
CLASS_WEIGHT = Setting(
    "class_weight",
    "Class weights",
    "Balanced weights make each class count equally in the loss, however few rows it has.",
    Choice({"none": "None", "balanced": "Balanced"}),
    "none",
    Condition(lambda experiment: not experiment.is_regression, "to classes"),
    rare=True,
)
STEPS = Setting(
    "steps",
    "Steps",
    "The most updates to make. A run stops earlier once it has converged.",
    Number(0, 10_000_000, (1, 2, 5, 10, 20, 50, 100, 200, 300, *ladder(500, 20_000)), whole=True),
    _enough_steps,
    _ITERATIVE,
    slow_above=100,
)
STARTS = ("zeros", "ones", "random")
INIT = Setting(
    "init",
    "Start",
    "Where the weights begin. You can type your own: each unit's weights, then its bias, after scaling.",
    Numbers("zeros, ones, random or a list of numbers", STARTS, STARTS),
    _visible_start,
    _ITERATIVE,
    rare=True,
)


def data_settings(experiment: Draft) -> Iterator[Setting]:
    """Each is settled before the next is asked for, so later ones can depend on earlier ones."""
    if experiment.is_built_in:
        yield DATASET
    yield from experiment.source.settings if experiment.source else (TASK,)
    yield from (SEED, TEST, LABEL_NOISE)


def model_settings(experiment: Draft) -> Iterator[Setting]:
    yield _offering_own(MODEL, experiment)
    yield from experiment.model.settings
    if experiment.model.maps_features:
        yield from FEATURE_SETTINGS
    if experiment.model.has_optimizer:
        yield from (L2, CLASS_WEIGHT, _offering_own(OPTIMIZER, experiment))
        yield from experiment.optimizer.settings
        yield from (STEPS, INIT, L1)


def _offering_own(setting: Setting, experiment: Draft) -> Setting:
    if setting.name not in experiment.own:
        return setting
    return replace(setting, kind=Choice(labels_of(experiment.registry(setting.name))))


def _by_name(first: Setting, registry: Mapping[str, Any], *rest: Setting) -> Live[Setting]:
    """`first`, the settings of everything in the registry, and the rest."""
    return Live(
        lambda: {s.name: s for s in (first, *(s for each in registry.values() for s in each.settings), *rest)}
    )


DATA_SETTINGS = _by_name(DATASET, DATASETS, TASK, SEED, TEST, LABEL_NOISE)
MODEL_SETTINGS = _by_name(MODEL, MODELS, *FEATURE_SETTINGS, L2, L1, CLASS_WEIGHT)
TRAINING_SETTINGS = _by_name(OPTIMIZER, OPTIMIZERS, STEPS, INIT)
SETTINGS = Live(lambda: {**DATA_SETTINGS.make(), **MODEL_SETTINGS.make(), **TRAINING_SETTINGS.make()})
