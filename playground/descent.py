"""Training a differentiable model: binds an experiment to an objective, a start and a stopping rule."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from playground.arrays import Array, Matrix, Vector
from playground.experiment import Experiment
from playground.features.design import with_ones
from playground.features.scaling import Scaler
from playground.models.linear_scores import LinearScores
from playground.objective import Batch, Objective
from playground.optimizers import newton
from playground.optimizers.optimizer import Optimizer
from playground.randomness import stream
from playground.training import Ending, Path, Record, follow

# Converged means that no slope is above this, measured on standardised features and a standardised target.
TOLERANCE = 1e-6
SECOND_ORDER_TOLERANCE = 1e-10
BLOWN_UP = 1e8  # times the size of the gradient at the start


class Descent:
    def __init__(self, experiment: Experiment) -> None:
        self.experiment, self.design, self.function = experiment, experiment.design, experiment.function
        y, loss = experiment.split.train.y, experiment.loss
        targets = loss.targets(y, len(experiment.split.classes))
        # A network's weights start near 1, so it learns a standardised target.
        rescaled = experiment.is_regression and not experiment.is_linear and self.design.is_scaled
        self.target_scaler = Scaler.fitted_to(targets) if rescaled else None
        self.class_weights = None
        if experiment.get("class_weight") == "balanced":
            self.class_weights = len(y) / len(experiment.split.classes) / np.bincount(y)
        data = Batch(
            self.design.train,
            self.target_scaler(targets) if self.target_scaler else targets,
            None if self.class_weights is None else self.class_weights[y, None],
        )
        l2, l1 = (
            experiment[name] * self.function.is_weight if experiment.get(name) else None
            for name in ("l2", "l1")
        )
        self.objective = Objective(
            self.function, loss, data, l2, l1, experiment["seed"], self.design.resolution
        )

    def scorer(self, X: Matrix) -> Callable[[Sequence[Vector]], Array]:
        """A function from thetas to (thetas, rows, outputs), for rows in the data's own units."""
        design = self.design.train if X is self.experiment.split.train.X else self.design(X)
        scaler = self.target_scaler

        def score(thetas: Sequence[Vector]) -> Array:
            scores = self.function.forward(np.asarray(thetas), design)[-1]
            return scores * scaler.spread + scaler.mean if scaler else scores

        return score

    def linear_weights(self, thetas: Sequence[Vector] | Matrix) -> Array | None:
        """(thetas, outputs, features + 1) in the data's own units."""
        if not isinstance(self.function, LinearScores):
            return None
        return self.design.in_data_units(self.function.weights(np.asarray(thetas)))

    @cached_property
    def start(self) -> Vector:
        init = self.experiment.get("init", "zeros")
        if init == "random":
            return self.function.random_start(stream(self.experiment["seed"], "start"))
        if isinstance(init, tuple):
            return np.array(init, dtype=float)
        return np.full(self.experiment.parameters, 1.0 if init == "ones" else 0.0)

    @cached_property
    def path(self) -> Path:
        experiment, optimizer = self.experiment, self.experiment.optimizer
        path = self._train(
            optimizer, experiment.values_of(optimizer.settings), experiment.get("steps", 1), self.start
        )
        return replace(path, ending="settled") if optimizer.one_shot else path

    @cached_property
    def newton_path(self) -> Path | None:
        """The way to the optimum, where Newton's method can find it at modest cost."""
        experiment = self.experiment
        if (
            experiment.optimizer.second_order
            and self.path.ending == "settled"
            and experiment.get("damping") != "none"
        ):
            return self.path
        smooth = experiment.is_linear and experiment.loss.curvature and self.objective.l1 is None
        if (
            not smooth
            or experiment.parameters > 300
            or len(self.design.train) * experiment.parameters**2 > 2e9
        ):
            return None
        return self._train(newton.OPTIMIZER, {"damping": "auto"}, 100, np.zeros(experiment.parameters))

    @property
    def steps_per_epoch(self) -> int:
        rows = len(self.design.train)
        return math.ceil(rows / (self.experiment.get("batch") or rows))

    def _train(self, optimizer: Optimizer, settings: dict[str, object], steps: int, start: Vector) -> Path:
        if optimizer.second_order and not self.design.is_scaled:
            return self._train_standardised(optimizer, settings, steps, start)
        unscaled = self.experiment.is_linear and not self.design.is_scaled
        rule = StoppingRule(
            self.objective, start, optimizer.second_order, self.design.standardiser if unscaled else None
        )
        epoch = 1 if optimizer.second_order else self.steps_per_epoch
        check_every = epoch if epoch == 1 or self.objective.loss.scale_free else 10 * epoch
        return follow(optimizer.updates(self.objective, start, **settings), start, steps, rule, check_every)

    def _train_standardised(
        self, optimizer: Optimizer, settings: dict[str, object], steps: int, start: Vector
    ) -> Path:
        """Newton's steps are the same in any units, but its rounding errors are far smaller in these."""
        scaler, function, raw = self.design.standardiser, self.function, self.objective
        assert isinstance(function, LinearScores)
        l2 = None if raw.l2 is None else (function.weights(raw.l2) / np.append(scaler.spread, 1) ** 2).ravel()
        objective = replace(raw, data=raw.data._replace(X=with_ones(raw.data.X[:, :-1], scaler)), l2=l2)
        scaled_start = scaler.rescale(function.weights(start)).ravel()
        updates = optimizer.updates(objective, scaled_start, **settings)
        path = follow(updates, scaled_start, steps, StoppingRule(objective, scaled_start, second_order=True))

        def unscale(theta: Vector) -> Vector:
            return scaler.unscale(function.weights(theta)).ravel()

        records = [
            Record(step, unscale(before), update._replace(theta=unscale(update.theta)))
            for step, before, update in path.records
        ]
        return Path(records, path.ending)


class StoppingRule:
    """Stop when the objective is level, or has blown up. `scaler` standardises raw features."""

    def __init__(
        self, objective: Objective, start: Vector, second_order: bool, scaler: Scaler | None = None
    ) -> None:
        self.objective, self.scaler = objective, scaler
        self.tolerance = max(SECOND_ORDER_TOLERANCE if second_order else TOLERANCE, objective.resolution)
        with np.errstate(all="ignore"):
            self.ceiling = BLOWN_UP * max(1, self._steepness(start))

    def __call__(self, theta: Vector) -> Ending | None:
        objective, steepness = self.objective, self._steepness(theta)
        if not steepness < self.ceiling:  # also true of NaN
            return "blew up"
        if steepness > self.tolerance:
            return None
        if objective.loss.scale_free:  # its mistakes can pull in opposite directions and cancel
            scores = objective.function.forward(theta, objective.data.X)[-1]
            return None if objective.loss.slope(scores, objective.data.targets).any() else "settled"
        return None if is_plateau(objective, theta) else "settled"

    def _steepness(self, theta: Vector) -> float:
        slopes = self.objective.subgradient(theta)
        if self.scaler:
            slopes = slopes.reshape(-1, len(self.scaler.mean) + 1)
            bias = slopes[:, -1:]
            slopes = np.hstack([(slopes[:, :-1] - bias * self.scaler.mean) / self.scaler.spread, bias])
        return float(np.abs(slopes).max()) / self.objective.target_size


def is_plateau(objective: Objective, theta: Vector) -> bool:
    """Level ground that is worse than learning nothing is no minimum."""
    return bool(objective.value(theta) > 1.001 * objective.value_at_zero + 1e-12 * objective.target_size**2)
