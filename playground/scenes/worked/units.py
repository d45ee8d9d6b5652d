"""The sums that lead up to a prediction: inside each hidden unit, and the terms of each class's score."""

import numpy as np

from playground.analysis.weights import layer_names, layer_weights
from playground.arrays import Matrix
from playground.experiments.experiment import Experiment
from playground.models.network import ACTIVATIONS
from playground.scenes.panels import Sentence, TextPanel
from playground.scenes.text import function_name, number
from playground.scenes.worked.scores import MOST_WRITTEN, score_sums
from playground.scenes.worked.steps import short_names, window
from playground.scenes.worked.sums import WorkedSum, lines_for, written
from playground.training.runs import Run


def openable(experiment: Experiment) -> list[tuple[int, int]]:
    """The layer and place of each unit whose sum is not part of the last lines of the working."""
    if not experiment.layers or (experiment.hidden and experiment.layers.activation not in ACTIVATIONS):
        return []
    sizes = [*experiment.hidden, *[experiment.outputs] * (experiment.outputs > 1)]
    return [(depth, unit) for depth, size in enumerate(sizes) for unit in range(size)]


def unit_names(experiment: Experiment) -> list[str]:
    """To choose from, in the order of `openable`. There are none if one panel shows them all."""
    units = openable(experiment)
    names = [*map(short_names, layer_names(experiment))] if units else []
    if not units or (not units[-1][0] and len(units) <= _together(len(names[0]))):
        return []
    return [names[depth + 1][unit] for depth, unit in units]


def _together(inputs: int) -> int:
    return max(1, MOST_WRITTEN // max(2, inputs))


def worked_units(run: Run, x: Matrix, depth: int, unit: int) -> TextPanel:
    """`x` is one row. Units with few inputs are shown together."""
    experiment = run.experiment
    inputs, names = map(short_names, layer_names(experiment)[depth : depth + 2])
    shown = window(unit, len(names), _together(len(inputs)))
    is_scaled = not depth and experiment.design.is_scaled and (experiment.hidden or experiment.design.map)
    title = f"Weights × {'scaled ' * bool(is_scaled)}inputs + bias"
    if experiment.layers and depth < len(experiment.hidden):
        lines = [_hidden(run, x, depth, j, names[j]) for j in shown]
        title += f" → {experiment.layers.activation}"
    else:
        sums = zip(shown, score_sums(run, x, shown, MOST_WRITTEN)[1], strict=True)
        lines = [[f"z({names[k]}) = {written(f)} = {f.total}" for f in frames] for k, frames in sums]
    return TextPanel("inner", title, [Sentence([*map("\n".join, zip(*lines, strict=True))])])


def _hidden(run: Run, x: Matrix, depth: int, unit: int, name: str) -> list[str]:
    experiment, thetas = run.experiment, np.array(run.history.states)
    assert experiment.layers
    inputs = experiment.function.forward(thetas, experiment.design(x))[depth][..., 0, :]
    weights = layer_weights(experiment, thetas)[depth][:, unit]
    inputs = np.broadcast_to(inputs, weights[:, :-1].shape)
    shown, activation = lines_for(weights.shape[1] - 1, MOST_WRITTEN), experiment.layers.activation
    sums = [WorkedSum(values, w, shown, 3, 2) for values, w in zip(inputs, weights, strict=True)]
    return [
        f"{name}: {written(each)} =\u00a0{each.total}\u00a0→\u00a0{_output(activation, each)}"
        for each in sums
    ]


def activated(activation: str, unit: str, inside: WorkedSum) -> str:
    return f"{unit} = {function_name(activation)}({inside.total}) = {_output(activation, inside)}"


def _output(activation: str, inside: WorkedSum) -> str:
    return number(float(ACTIVATIONS[activation][0](np.array(inside.z))))
