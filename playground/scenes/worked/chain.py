"""One row's way through a network: its values forwards, and the chain rule's factors back."""

from typing import cast

import numpy as np

from playground.arrays import Array, Vector
from playground.models.network import Network
from playground.scenes.panels import Block, PerFrame, Sentence, Table, TextPanel
from playground.scenes.text import number
from playground.scenes.worked.gradient import DIFFERENCES, chance_to_place, class_of
from playground.scenes.worked.steps import Steps, window
from playground.scenes.worked.sums import (
    WorkedSum,
    bracketed,
    exponent,
    lines_for,
    plain,
    sum_table,
    tamed,
    term_rows,
    to_digits,
)
from playground.scenes.worked.units import activated

MOST_INPUTS, MOST_ROUTES = 4, 3  # lines of a table, beyond which the last holds all the rest
SLOPES = {"sigmoid": "{0}·(1 − {0})", "tanh": "1 − {0}²", "relu": "1 if {0} > 0"}


class Passage:
    """A row before each step. Lists have an array for each layer, whose first axis is the frames."""

    def __init__(self, steps: Steps, row: int) -> None:
        assert steps.link
        self.steps, self.number, self.link = steps, steps.numbers[row], steps.link
        self.network, loss = cast(Network, steps.objective.function), steps.objective.loss
        X, self.targets, *_ = steps.objective.data.take(np.array([row]))
        values, errors = [], []
        for theta in steps.before:
            values.append(layers := self.network.forward(theta, X))
            errors.append(self.network.errors(theta, layers, loss.slope(layers[-1], self.targets)))
        # Values are listed from the features on, and errors from the first units on.
        self.values = [tamed(np.concatenate(layer)) for layer in zip(*values, strict=True)]
        self.errors = [tamed(np.concatenate(layer)) for layer in zip(*errors, strict=True)]
        self.weights = [*map(tamed, self.network.layers.weights(steps.before))]
        self.is_output = self.link.depth == len(self.weights) - 1
        self.is_bias = self.link.source == len(steps.units[self.link.depth])
        self.unit = steps.units[self.link.depth + 1][self.link.unit]


def forwards(passage: Passage) -> TextPanel:
    """The sum inside the unit that the chosen weight belongs to."""
    steps, (depth, unit, source) = passage.steps, passage.link
    count = len(steps.units[depth])
    shown = window(source % count, count, lines_for(count, MOST_INPUTS))
    order = [*shown, *(j for j in range(count) if j not in shown)]
    names = [steps.units[depth][j] for j in order]
    pairs = zip(passage.values[depth][:, order], passage.weights[depth][:, unit, [*order, -1]], strict=True)
    sums = [WorkedSum(values, weights, len(shown), 3) for values, weights in pairs]
    is_scaled = not depth and steps.experiment.design.is_scaled
    blocks: list[Block] = [sum_table(names, "Scaled" if is_scaled else "Value", sums, "Sum")]
    if not passage.is_output:
        activation = passage.network.layers.activation
        blocks.append(Sentence([activated(activation, passage.unit, each) for each in sums], formula=True))
    return TextPanel("chain", f"The sum inside {passage.unit}", blocks)


def backwards(passage: Passage) -> TextPanel:
    """Each line is the line before it times one more factor."""
    steps, (depth, unit, source) = passage.steps, passage.link
    frames = len(steps.before)
    rows: list[list[PerFrame]] = []
    if passage.is_output:
        so_far = [*map(to_digits, passage.errors[depth][:, unit].tolist())]
    else:
        rows, passed_back = _routes(passage)
        slopes = passage.network.derivative(passage.values[depth + 1][:, unit]) * np.ones(frames)
        rule = SLOPES.get(passage.network.layers.activation, "").format(passage.unit)
        row, so_far = _times(f"× slope, {rule}", passed_back, slopes)
        rows.append(row)
    inputs = np.ones(frames) if passage.is_bias else passage.values[depth][:, source]
    row, products = _times(
        f"× input, {'1' if passage.is_bias else steps.units[depth][source]}", so_far, inputs
    )
    rows.append(row)
    header = ["", "Error", "Factor", "="]
    blocks: list[Block] = [Sentence(_output_error(passage)), Table(header, rows)]
    result = [f"row {passage.number:,}'s gradient = {number(product)}" for product in products]
    return TextPanel("chain", f"The chain rule for {steps.name}", [*blocks, Sentence(result, formula=True)])


def _routes(passage: Passage) -> tuple[list[list[PerFrame]], list[float]]:
    """The error of each unit in the next layer, times the weight that leads to it."""
    depth, unit, _ = passage.link
    names = passage.steps.units[depth + 2]
    shown, outgoing = lines_for(len(names), MOST_ROUTES), passage.weights[depth + 1][:, :, unit]
    sums = [
        WorkedSum(errors, np.append(weights, 0), shown, 3)
        for errors, weights in zip(passage.errors[depth + 1], outgoing, strict=True)
    ]
    rows = term_rows([f"× weight to {name}" for name in names[:shown]], sums)
    if len(names) > 1:
        rows.append([["Sum"], [""], [""], [f.total for f in sums]])
    return rows, [f.z for f in sums]


def _times(heading: str, so_far: list[float], factors: Vector) -> tuple[list[PerFrame], list[float]]:
    rounded = [*map(to_digits, factors.tolist())]
    products = [to_digits(a * b) for a, b in zip(so_far, rounded, strict=True)]
    return [[heading], [*map(plain, so_far)], [*map(plain, rounded)], [*map(number, products)]], products


def _output_error(passage: Passage) -> list[str]:
    """For the output that the chosen weight feeds, or else the first."""
    steps, loss = passage.steps, passage.steps.experiment.loss
    output = passage.link.unit if passage.is_output else 0
    name, errors = steps.units[-1][output], passage.errors[-1][:, output].tolist()
    if loss.name not in DIFFERENCES:
        return [f"The error of {name} is the slope of the loss: {number(error)}." for error in errors]
    rule = f"P({class_of(steps, output)}) − y" if loss.probabilistic else "z − y"
    lines = []
    for error in map(to_digits, errors):
        place = exponent(error) - 2
        y = round(float(passage.targets[0, output]), max(0, -place))
        said = round(error + y, -place)
        first = chance_to_place(said, place) if loss.probabilistic else plain(said)
        lines.append(f"The error of {name} is {rule} = {first} − {bracketed(plain(y))} = {number(error)}.")
    return lines


def layer_sizes(steps: Steps) -> Array:
    """(frames, layers): the root mean square of the gradients of each layer's weights."""
    assert steps.experiment.layers
    layers = steps.experiment.layers.weights(tamed(steps.gradients))
    return np.sqrt(np.column_stack([(W[..., :-1] ** 2).mean(axis=(1, 2)) for W in layers]))
