"""A generator of thetas as an optimiser."""

import math
from collections import deque
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import islice
from numbers import Integral, Real
from typing import Any

import numpy as np

from playground.arrays import Array, Matrix, Vector
from playground.basics.limits import LARGEST_NUMBER
from playground.experiments import catalogue
from playground.models.model import is_linear
from playground.numerics.batches import Batch
from playground.objective import Objective
from playground.optimizers import OPTIMIZERS
from playground.optimizers.optimizer import Optimizer, Update
from playground.own_code import lines
from playground.own_code.calling import (
    RUNAWAY,
    Code,
    as_numbers,
    name_of,
    new_name,
    not_finite,
    plain_targets,
    shaped,
    signature_of,
    taking,
)
from playground.own_code.faults import CodeError, stopped
from playground.settings.setting import Setting
from playground.settings.values import Number

ARGUMENTS = ("objective", "theta")
FLOAT = np.dtype(float)


class OpenObjective:
    """The objective as a student's optimiser gets it: it takes lists, and what it gives may be changed."""

    def __init__(self, objective: Objective, has_classes: bool) -> None:
        self._objective, self._shape = objective, objective.function.is_weight.shape
        self._has_classes, self.has_shrunk = has_classes, False

    @property
    def X(self) -> Matrix:
        """The training rows, after the feature map and the scaling."""
        return self._objective.data.X[:, :-1].copy()

    @property
    def y(self) -> Array:
        return plain_targets(self._objective.data.targets, self._has_classes)

    def value(self, theta: Any) -> float:
        return float(self._objective.value(_as_theta(theta, self._shape)))

    def gradient(self, theta: Any, batch: Any = None) -> Vector:
        """On all rows, on one of `batches`, or on the rows with these indices."""
        if batch is not None and not isinstance(batch, Batch):
            batch = self._objective.data.take(np.atleast_1d(np.arange(len(self._objective.data.X))[batch]))
        return self._objective.gradient(_as_theta(theta, self._shape), batch).copy()

    def hessian(self, theta: Any) -> Matrix:
        if not (is_linear(self._objective.function) and self._objective.loss.curvature):
            raise CodeError(
                "objective.hessian needs a linear score and a curved loss, as model=logistic has."
            )
        return self._objective.hessian(_as_theta(theta, self._shape)).copy()

    def batches(self, size: int) -> Iterator[Batch]:
        return self._objective.batches(size)

    def shrink(self, theta: Any, rate: float) -> Vector:
        self.has_shrunk = True
        return self._objective.shrink(_as_theta(theta, self._shape), rate)


def _as_theta(theta: Any, shape: tuple[int, ...]) -> Vector:
    if type(theta) is np.ndarray and theta.shape == shape and theta.dtype is FLOAT:
        return theta
    return shaped(as_numbers(theta, "theta"), "theta", shape)


def declare(function: Code, given: Mapping[str, Any], has_classes: bool) -> tuple[Optimizer, dict[str, Any]]:
    """The optimiser, and the defaults that the function has for its settings."""
    label, signature, settings, defaults = name_of(function), signature_of(function), [], {}
    for parameter in list(signature.parameters.values())[len(ARGUMENTS) :]:
        default = None if parameter.default is parameter.empty else parameter.default
        gathers_the_rest = parameter.kind in (parameter.VAR_KEYWORD, parameter.VAR_POSITIONAL)
        if setting := _setting(parameter.name, default, given.get(parameter.name)):
            settings.append(setting)
            defaults[setting.name] = default
        elif parameter.default is parameter.empty and not gathers_the_rest:
            raise CodeError(
                f"{label} takes {parameter.name}, which is not a setting of optimisers. Give it a default, "
                f"or use one of these names: {', '.join(_known_settings())}."
            )
    settings.sort(key=lambda setting: setting.name != "batch")  # the default rate depends on the batch
    function = taking(function, ARGUMENTS, [setting.name for setting in settings], signature)
    updates = partial(_updates, label, function, has_classes)
    about, rule = "Your own optimiser.", f"θ ← the next θ from {label}"
    optimizer = Optimizer(new_name(label), label, about, updates, rule, tuple(settings), ends_at_best=False)
    return optimizer, defaults


def _known_settings() -> dict[str, Setting]:
    """Where optimisers have different defaults for one setting, the first optimiser's counts."""
    known: dict[str, Setting] = {}
    for optimizer in OPTIMIZERS.values():
        known |= {setting.name: setting for setting in optimizer.settings if setting.name not in known}
    return known | {each.name: each for each in (catalogue.STEPS, catalogue.SEED, catalogue.L2, catalogue.L1)}


def _setting(name: str, default: object, given: object) -> Setting | None:
    """The setting with this name, or else a new one for a number of the function's own."""
    if name in (known := _known_settings()):
        return known[name]
    values = [value for value in (default, given) if value is not None]
    is_number = values and all(isinstance(value, Real) and not isinstance(value, bool) for value in values)
    if name in catalogue.SETTINGS or not is_number:
        return None
    whole = all(isinstance(value, Integral) for value in values)
    return Setting(name, name, "A number of your own.", Number(-LARGEST_NUMBER, LARGEST_NUMBER, (), whole), 0)


def _updates(
    name: str, function: Code, has_classes: bool, objective: Objective, start: Vector, /, **settings: Any
) -> Iterator[Update]:
    def begin(seen: OpenObjective) -> Iterator[Any]:
        thetas = function(seen, start.copy(), **settings)
        if not isinstance(thetas, Iterator) and not (isinstance(thetas, list) and np.ndim(thetas) == 2):
            raise CodeError(
                f"{name} must be a generator. "
                "In a loop, give each new theta with `yield theta`, not `return`.",
                lines.returned_at(lambda: function(seen, start.copy(), **settings)),
            )
        return iter(thetas)

    def replay(steps: int) -> None:
        deque(islice(begin(OpenObjective(objective, has_classes)), steps), maxlen=0)

    seen, thetas, before, shape = OpenObjective(objective, has_classes), None, start, start.shape
    lacks_l1 = objective.l1 is not None and "l1" not in settings
    try:
        for step, yielded in enumerate(thetas := begin(seen), 1):
            is_update = type(yielded) is Update
            theta = _as_theta(yielded.theta if is_update else yielded, shape).copy()
            if not math.isfinite(sum(theta.tolist())) and _is_a_fault(theta, before):
                line = lines.not_finite_at(partial(replay, step))
                raise CodeError(not_finite(f"At step {step:,}, theta", theta), line)
            if lacks_l1 and not seen.has_shrunk:
                raise CodeError(f"{name} ignores l1. End each step with theta = objective.shrink(theta, lr).")
            yield yielded._replace(theta=theta) if is_update else Update(theta, math.nan)
            before = theta
    except Exception as error:
        fault = stopped(name, error)
        raise CodeError(fault.fault, fault.line or lines.paused_at(thetas)) from None


def _is_a_fault(theta: Vector, before: Vector) -> bool:
    """A run that has diverged overflows too, but only after its weights have grown huge."""
    return not np.isfinite(theta).all() and bool(np.abs(before).max() < RUNAWAY)
