"""A way of fitting a model. A `Run` asks only this of it.

A state is the model at one moment, such as a theta or a fitted density. Only its learner looks inside.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

from playground.arrays import Array, Indices, Matrix, Vector
from playground.experiments.experiment import Experiment
from playground.numerics.scaling import Scaler
from playground.objective import Objective
from playground.training.loop import Ending, Record, Trajectory


class Learner(ABC):
    """Making one trains nothing. The answers here are those of a learner that takes no steps."""

    unit = "rows"  # what `frames` counts
    steps = 0
    steps_per_epoch = 1
    ending: Ending = "settled"
    class_weights: Vector | None = None
    target_scaler: Scaler | None = None  # if it learns a standardised target
    objective: Objective  # only where `model.has_optimizer`

    def __init__(self, experiment: Experiment) -> None:
        self.experiment = experiment

    @staticmethod
    @abstractmethod
    def seconds(experiment: Experiment) -> float:
        """About how long `fit` and the scoring of all `frames` will take. It does none of that work."""

    @abstractmethod
    def fit(self) -> Any:
        """Train, and return the final state."""

    @abstractmethod
    def frames(self) -> tuple[Indices, Sequence[Any], Sequence[Record]]:
        """The moments to show: where each is, its state, and the update that led to it, if it has one."""

    @abstractmethod
    def scorer(self, X: Matrix) -> Callable[[Sequence[Any]], Array]:
        """A function from states to (states, rows, outputs), for rows in the data's own units."""

    def linear_weights(self, states: Sequence[Any]) -> Array | None:
        """(states, outputs, features + 1) in the data's own units, if the scores are linear."""
        return None

    @property
    def features(self) -> Sequence[str]:
        """The names of what the weights multiply, or else of the columns."""
        return self.experiment.dataset.features

    @property
    def notes(self) -> tuple[str, ...]:
        return ()

    @property
    def verdict(self) -> str:
        return f"Fitted to all {len(self.experiment.split.train):,} training rows."

    def train_to_optimum(self) -> Trajectory | None:
        """Newton's way from zeros to the optimum, where that costs little. A second call trains nothing."""
        return None
