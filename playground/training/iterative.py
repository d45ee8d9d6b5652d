"""Training a differentiable model: binds an experiment to an objective, a start and an optimiser."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from weakref import WeakKeyDictionary

import numpy as np

from playground.arrays import Array, Indices, Matrix, Vector
from playground.basics.randomness import stream
from playground.basics.readonly import read_only
from playground.experiments.experiment import Experiment
from playground.features.design import Design
from playground.numerics.batches import Batch
from playground.numerics.scaling import Scaler
from playground.objective import Objective
from playground.optimizers import newton
from playground.optimizers.optimizer import Optimizer
from playground.training.history import as_frames, pick_frames
from playground.training.learner import Learner
from playground.training.loop import Record, Trajectory, follow
from playground.training.second_order import train_second_order
from playground.training.step_costs import stepping_seconds
from playground.training.stopping import StoppingRule, usable_records

SECOND_OPINION_WORK = 2e10  # the multiplications that `train_to_optimum` may spend: about a second
# Runs that differ only in how they search have one minimum, so each design keeps the latest way to it.
_latest_newton_paths: WeakKeyDictionary[Design, tuple[tuple[object, ...], Trajectory]] = WeakKeyDictionary()


def is_smooth(experiment: Experiment) -> bool:
    """Whether the objective has a Hessian that Newton's method can use."""
    return bool(experiment.is_linear and experiment.loss.curvature and not experiment.get("l1"))


def second_opinion_steps(experiment: Experiment) -> int:
    """The Newton steps that can be afforded, or 0 if they are too few to tell anything."""
    rows, parameters = len(experiment.split.train), experiment.parameters
    steps = int(SECOND_OPINION_WORK / (parameters**2 * (rows + 20 * parameters)))
    return min(steps, 300) if steps >= 30 and is_smooth(experiment) else 0


def start_of(experiment: Experiment) -> Vector:
    init = experiment.get("init", "zeros")
    if init == "random":
        return experiment.function.random_start(stream(experiment["seed"], "start"))
    if isinstance(init, tuple):
        return np.array(init, dtype=float)
    return np.full(experiment.parameters, 1.0 if init == "ones" else 0.0)


def target_scaler_of(experiment: Experiment) -> Scaler | None:
    """A random start gives scores near 1 in size, so a non-linear model learns a standardised target."""
    if experiment.is_regression and not experiment.is_linear and experiment.design.is_scaled:
        return Scaler.fitted_to([experiment.split.train.y[:, None]])
    return None


class Iterative(Learner):
    unit = "steps"
    _second_opinion: Trajectory | None = None

    def __init__(self, experiment: Experiment) -> None:
        super().__init__(experiment)
        self.design, self.function, self.start = experiment.design, experiment.function, start_of(experiment)
        y, classes = experiment.split.train.y, len(experiment.split.classes)
        targets = experiment.loss.targets(y, classes)

        self.steps_per_epoch = math.ceil(len(y) / (experiment.get("batch") or len(y)))

        self.target_scaler = target_scaler_of(experiment)
        if self.target_scaler:
            targets = self.target_scaler(targets)

        row_weights = None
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
            experiment.model.differentiable.gradient(experiment),
        )

    def fit(self) -> Vector:
        experiment, optimizer = self.experiment, self.experiment.optimizer
        settings, steps = experiment.values_of(optimizer.settings), experiment.get("steps", 1)
        path = self._train(optimizer, settings, steps, self.start)
        self.path = replace(path, ending="settled") if optimizer.one_shot else path
        self.records = usable_records(self.path, self.objective)
        self.ending, self.steps = self.path.ending, self.records[-1].step
        return self.records[-1].update.theta

    def _train(
        self, optimizer: Optimizer, settings: dict[str, object], steps: int, start: Vector
    ) -> Trajectory:
        updates = partial(optimizer.updates, **settings)
        if optimizer.second_order:
            return train_second_order(updates, self.objective, self.design, start, steps)
        is_raw = self.experiment.is_linear and not self.design.is_scaled
        rule = StoppingRule(self.objective, start, scaler=self.design.standardiser if is_raw else None)
        # A check reads every row, and batches seldom settle, except the perceptron's.
        epoch = self.steps_per_epoch
        check_every = epoch if epoch == 1 or self.objective.loss.scale_free else 10 * epoch
        thetas = updates(optimizer.sees(self.objective), start)
        return follow(thetas, start, steps, rule, check_every, optimizer.ends_at_best)

    @staticmethod
    def seconds(experiment: Experiment) -> float:
        return stepping_seconds(experiment, second_opinion_steps(experiment))

    def frames(self) -> tuple[Indices, list[Vector], Sequence[Record]]:
        return as_frames(pick_frames(self.records))

    @property
    def features(self) -> Sequence[str]:
        return self.design.names

    def _penalty(self, name: str) -> Vector | None:
        strength = self.experiment.get(name)
        return read_only(strength * self.function.is_weight) if strength else None

    @property
    def notes(self) -> tuple[str, ...]:
        experiment, notes = self.experiment, list[str](self.design.notes)
        unpenalised = self.objective.l2 is None and self.objective.l1 is None
        if experiment.hidden and experiment["init"] in ("zeros", "ones"):
            notes.append("Units that start alike stay alike. Give a network a random start.")
        if experiment.is_linear and unpenalised and experiment.feature_count >= len(self.design.train):
            notes.append(
                "There are more weights than training rows, so many fits are equally good. L2 picks one."
            )
        return (
            *notes,
            *experiment.optimizer.notes(self.objective, self.start, self.records[-1].update.theta),
        )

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
        if not self.experiment.is_linear:
            return None
        return self.design.in_data_units(np.reshape(thetas, (len(thetas), self.experiment.outputs, -1)))

    def train_to_optimum(self) -> Trajectory | None:
        experiment, parameters = self.experiment, self.experiment.parameters
        if not is_smooth(experiment):
            return None
        arrived = experiment.optimizer.second_order and self.path.ending == "settled"
        if arrived and experiment.get("damping") != "none" and not self.start.any():
            return self.path
        if not (steps := second_opinion_steps(experiment)):
            return self.path if arrived else None
        if not self._second_opinion:
            names = "model", "l2", "class_weight", *(setting.name for setting in experiment.model.settings)
            objective = tuple(map(experiment.get, names))
            solved, path = _latest_newton_paths.get(self.design, ((), None))
            if not path or solved != objective or experiment.own_code:
                path = self._train(newton.OPTIMIZER, {"damping": "auto"}, steps, np.zeros(parameters))
                _latest_newton_paths[self.design] = () if experiment.own_code else objective, path
            self._second_opinion = path
        return self._second_opinion
