"""Each training row's part in one parameter's gradient: its error times its input."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from playground.arrays import Matrix, Vector
from playground.models.layers import Layers
from playground.models.model import Function, is_linear, layers_of
from playground.objective import Objective

NUDGE = 1e-5


class Link(NamedTuple):
    """Where a parameter sits in a function with layers."""

    depth: int  # 0 for the weights on the features
    unit: int
    source: int  # the input that it multiplies; one past the last for a bias


@dataclass(frozen=True)
class RowTerms:
    """For all the training rows, at one theta."""

    scores: Matrix
    slopes: Matrix  # d loss / d score
    errors: Vector  # d loss / d the sum that the parameter is part of
    inputs: Vector  # d that sum / d the parameter
    weights: Vector  # how much each row counts

    @property
    def terms(self) -> Vector:
        """Their mean is the gradient of the mean loss."""
        return self.weights * self.errors * self.inputs


def link_of(layers: Layers, parameter: int) -> Link:
    depth = next(depth for depth, part in enumerate(layers.parts) if parameter < part.stop)
    return Link(depth, *divmod(parameter - layers.parts[depth].start, layers.shapes[depth][1]))


def parameter_at(layers: Layers, link: Link) -> int:
    return layers.parts[link.depth].start + link.unit * layers.shapes[link.depth][1] + link.source


def backpropagates(function: Function) -> bool:
    return layers_of(function) is not None and hasattr(function, "errors")


def row_terms(objective: Objective, theta: Vector, parameter: int) -> RowTerms:
    function, (X, targets, row_weights, _) = objective.function, objective.data
    values, ones = function.forward(theta, X), np.ones(len(X))
    scores = values[-1]
    slopes = objective.loss.slope(scores, targets)
    weights = ones if row_weights is None else row_weights[:, 0]
    if (layers := layers_of(function)) and (is_linear(function) or backpropagates(function)):
        depth, unit, source = link_of(layers, parameter)
        errors = function.errors(theta, values, slopes)[depth] if hasattr(function, "errors") else slopes
        inputs = values[depth][:, source] if function.is_weight[parameter] else ones
        return RowTerms(scores, slopes, errors[:, unit], inputs, weights)
    # Any other function: move the parameter a little each way, and see how far the scores move.
    nudge = NUDGE * (1 + abs(theta[parameter])) * (np.arange(len(theta)) == parameter)
    higher, lower = function.forward(np.array([theta + nudge, theta - nudge]), X)[-1]
    moves = (higher - lower) / (2 * nudge[parameter])
    if scores.shape[1] == 1:
        return RowTerms(scores, slopes, slopes[:, 0], moves[:, 0], weights)
    return RowTerms(scores, slopes, (slopes * moves).sum(axis=1), ones, weights)
