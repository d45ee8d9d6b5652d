"""Training a differentiable model: binds an experiment to an objective, a start and an optimiser."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from playground.arrays import Array, Matrix, Vector
from playground.basics.lazy import cached_property
from playground.basics.randomness import stream
from playground.basics.readonly import read_only
from playground.experiments.experiment import Experiment
from playground.features.scaling import Scaler
from playground.models.linear_scores import LinearScores
from playground.numerics.batches import Batch
from playground.objective import Objective
from playground.optimizers import newton
from playground.optimizers.optimizer import Optimizer
from playground.training.loop import Trajectory, follow
from playground.training.second_order import train_second_order
from playground.training.stopping import StoppingRule

SECOND_OPINION_WORK = 2e10  # the multiplications that `newton_path` may spend: about a second


def is_smooth(experiment: Experiment) -> bool:
    """Whether the objective has a Hessian that Newton's method can use."""
    return bool(experiment.is_linear and experiment.loss.curvature and not experiment.get("l1"))


def second_opinion_steps(experiment: Experiment) -> int:
    """The Newton steps that can be afforded, or 0 if they are too few to tell anything."""
    rows, parameters = len(experiment.split.train), experiment.parameters
    steps = int(SECOND_OPINION_WORK / (parameters**2 * (rows + 20 * parameters)))
    return min(steps, 300) if steps >= 30 and is_smooth(experiment) else 0


class Iterative:
    def __init__(self, experiment: Experiment) -> None:
        self.experiment, self.design, self.function = experiment, experiment.design, experiment.function
        y, classes = experiment.split.train.y, len(experiment.split.classes)
        targets = experiment.loss.targets(y, classes)

        self.target_scaler = None
        if experiment.is_regression and not experiment.is_linear and self.design.is_scaled:
            self.target_scaler = Scaler.fitted_to(targets)  # a network's first outputs are near 1 in size
            targets = self.target_scaler(targets)

        self.class_weights, row_weights = None, None
        if experiment.get("class_weight") == "balanced":
            self.class_weights = read_only(len(y) / classes / np.bincount(y))
            row_weights = read_only(self.class_weights[y, None])

        self.objective = Objective(
            self.function,
            experiment.loss,
            Batch(self.design.train, read_only(targets), row_weights),
            self._penalty("l2"),
            self._penalty("l1"),
            experiment["seed"],
            self.design.resolution,
        )

    def _penalty(self, name: str) -> Vector | None:
        strength = self.experiment.get(name)
        return read_only(strength * self.function.is_weight) if strength else None

    @property
    def notes(self) -> tuple[str, ...]:
        experiment, notes = self.experiment, list[str](self.design.notes)
        unpenalised = self.objective.l2 is None and self.objective.l1 is None
        if not experiment.is_linear and experiment["init"] in ("zeros", "ones"):
            notes.append("Units that start alike stay alike. Give a network a random start.")
        if experiment.is_linear and unpenalised and experiment.feature_count >= len(self.design.train):
            notes.append(
                "There are more weights than training rows, so many fits are equally good. L2 picks one."
            )
        return tuple(notes)

    def scorer(self, X: Matrix) -> Callable[[Sequence[Vector]], Array]:
        """A function from thetas to (thetas, rows, outputs), for rows in the data's own units."""
        design, scaler = self.design(X), self.target_scaler

        def score(thetas: Sequence[Vector]) -> Array:
            scores = self.function.forward(np.asarray(thetas), design)[-1]
            return scores * scaler.spread + scaler.mean if scaler else scores

        return score

    @np.errstate(over="ignore", invalid="ignore")  # in extreme units a weight may not fit in a float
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
    def path(self) -> Trajectory:
        experiment, optimizer = self.experiment, self.experiment.optimizer
        settings, steps = experiment.values_of(optimizer.settings), experiment.get("steps", 1)
        path = self._train(optimizer, settings, steps, self.start)
        return replace(path, ending="settled") if optimizer.one_shot else path

    @cached_property
    def newton_path(self) -> Trajectory | None:
        """The way from zeros to the optimum, where Newton's method can find it at modest cost."""
        experiment, parameters = self.experiment, self.experiment.parameters
        if not is_smooth(experiment):
            return None
        arrived = experiment.optimizer.second_order and self.path.ending == "settled"
        if arrived and experiment.get("damping") != "none" and not self.start.any():
            return self.path
        if not (steps := second_opinion_steps(experiment)):
            return self.path if arrived else None
        return self._train(newton.OPTIMIZER, {"damping": "auto"}, steps, np.zeros(parameters))

    @property
    def steps_per_epoch(self) -> int:
        rows = len(self.design.train)
        return math.ceil(rows / (self.experiment.get("batch") or rows))

    def _train(
        self, optimizer: Optimizer, settings: dict[str, object], steps: int, start: Vector
    ) -> Trajectory:
        if optimizer.second_order:
            updates = partial(optimizer.updates, **settings)
            return train_second_order(updates, self.objective, self.design, start, steps)
        is_raw = self.experiment.is_linear and not self.design.is_scaled
        rule = StoppingRule(self.objective, start, scaler=self.design.standardiser if is_raw else None)
        # A check reads every row, and batches seldom settle, except the perceptron's.
        epoch = self.steps_per_epoch
        check_every = epoch if epoch == 1 or self.objective.loss.scale_free else 10 * epoch
        return follow(optimizer.updates(self.objective, start, **settings), start, steps, rule, check_every)
