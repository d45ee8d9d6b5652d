"""Reading and writing a differentiable model's parameters by name."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from playground.arrays import Array, Vector
from playground.data import shown_feature
from playground.experiments.experiment import Experiment
from playground.features import one_hot
from playground.training.iterative import target_scaler_of
from playground.training.runs import Run


def layer_weights(experiment: Experiment, theta: Array) -> list[Array]:
    """One (..., units, inputs + 1) array a layer. A linear model is a single layer."""
    assert experiment.layers
    return experiment.layers.weights(theta)


def layer_names(experiment: Experiment) -> list[list[str]]:
    """The names of the features, of each hidden layer's units, and of the outputs."""
    hidden = experiment.hidden
    units = [
        [f"h{unit + 1}" if len(hidden) == 1 else f"h{depth}.{unit + 1}" for unit in range(size)]
        for depth, size in enumerate(hidden, 1)
    ]
    outputs = list(experiment.split.classes) if experiment.outputs > 1 else ["out"]
    return [[*map(shown_feature, experiment.design.names)], *units, outputs]


def parameter_names(experiment: Experiment, rename: Callable[[list[str]], list[str]] = list) -> list[str]:
    """In theta's order. `rename` acts on each layer's names before they are joined."""
    if not experiment.layers:
        numbered = (f"θ{j + 1}" for j in range(experiment.parameters))
        return list(getattr(experiment.function, "names", numbered))
    layers = [rename(names) for names in layer_names(experiment)]
    if len(layers) == 2 and experiment.outputs == 1:
        return [*(f"w({name})" for name in layers[0]), "b"]
    return [
        name
        for inputs, units in pairwise(layers)
        for unit in units
        for name in (*(f"{source}→{unit}" for source in inputs), f"b({unit})")
    ]


def comparable_weights(run: Run) -> Array | None:
    """(frames, outputs, features): how far a linear score moves when a feature moves by its own spread."""
    experiment, states = run.experiment, run.history.states
    if experiment.is_linear:  # on the features that the optimiser sees, which a map has changed
        weights = run.without_shared(layer_weights(experiment, np.array(states))[0])
        unit = scaler.spread if (scaler := run.learner.target_scaler) else 1
        return weights[..., :-1] * experiment.design.train[:, :-1].std(axis=0) * unit
    if (found := run.weights_over(states)) is None:
        return None
    return found[..., :-1] * one_hot.encode(run.split.train.X, experiment.dataset).std(axis=0)


def has_data_units(experiment: Experiment) -> bool:
    """Whether scaling can be folded into the weights of a first layer."""
    return experiment.layers is not None and experiment.design.map is None


def from_data_units(experiment: Experiment, weights: Vector) -> Vector:
    """The theta that does on scaled data what `weights` do on raw data. Mapped features stay scaled."""
    theta = np.array(weights, dtype=float)
    if has_data_units(experiment):
        first = layer_weights(experiment, theta)[0]
        first[...] = experiment.design.scaler.rescale(first)
    if experiment.layers and (scaler := target_scaler_of(experiment)):
        last = layer_weights(experiment, theta)[-1]
        last[:, -1] -= scaler.mean
        last /= scaler.spread
    return theta


def to_data_units(experiment: Experiment, theta: Vector) -> Vector:
    """The inverse of `from_data_units`."""
    weights = np.array(theta, dtype=float)
    if experiment.layers and (scaler := target_scaler_of(experiment)):
        last = layer_weights(experiment, weights)[-1]
        last *= scaler.spread
        last[:, -1] += scaler.mean
    if has_data_units(experiment):
        first = layer_weights(experiment, weights)[0]
        first[...] = experiment.design.scaler.unscale(first)
    return weights


def cost_unit(experiment: Experiment) -> float:
    """What turns the objective into a cost in the target's own units, in which losses are shown."""
    scaler = target_scaler_of(experiment)
    return float(scaler.spread[0]) ** 2 if scaler else 1.0
