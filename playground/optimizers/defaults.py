"""Learning rates that suit the data at hand, for when the user names none."""

from typing import Protocol

import numpy as np

from playground.features.problem import Problem
from playground.models.model import Model
from playground.settings.values import round_down


class Search(Problem, Protocol):
    """A problem, and the model that an optimiser is to fit to it."""

    @property
    def model(self) -> Model: ...
    @property
    def is_linear(self) -> bool: ...


def descent_rate(experiment: Search) -> float:
    """Gradient descent is stable below 2 / (the sharpest curvature), so take a round share of that."""
    design, batch = experiment.design, experiment.get("batch", 0)
    variance = design.largest_variance
    if 0 < batch < len(design.rows):  # a small batch can be as sharp as its most extreme row
        variance += design.longest_row / batch
    if experiment.get("class_weight") == "balanced":
        variance *= 2
    sharpness = experiment.loss.stiffness * variance + experiment["l2"]
    if not experiment.is_linear:
        return round_down(experiment.model.differentiable.descent_rate(experiment, 1 / sharpness))
    # An easy problem would be over before anyone saw it move.
    unhurried = not experiment.is_from_file and design.map is None and design.is_scaled
    return round_down((0.3 if unhurried else 1) / sharpness)


def momentum_rate(experiment: Search) -> float:
    return round_down(descent_rate(experiment) / 3)


def adam_rate(experiment: Search) -> float:
    """Adam moves each weight by about lr a step, so lr must be in the weights' own units."""
    if not experiment.is_linear:
        return experiment.model.differentiable.adam_rate(experiment)
    target_size = np.sqrt(np.mean(experiment.split.train.y**2)) if experiment.is_regression else 1
    feature_size = 1 if experiment.design.is_scaled else np.sqrt(experiment.design.largest_variance)
    return round_down(0.1 * (target_size or 1) / feature_size)
