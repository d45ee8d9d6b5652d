"""w . x + b -> sigmoid, and scores -> exponentials -> softmax, at one point."""

import numpy as np

from playground.analysis.weights import layer_names, layer_weights
from playground.arrays import Array, Matrix
from playground.features import one_hot
from playground.numerics.probability import sigmoid, softmax
from playground.scenes import style
from playground.scenes.equation import output_weights
from playground.scenes.panels import Block, PerFrame, Sentence, Table
from playground.scenes.text import function_name, number, numbers, shortened, term, weighted_sums
from playground.training.runs import Run

MOST_TERMS = 8
LARGE_SCORE = 12  # beyond this an exponential no longer fits its cell


def worked_scores(run: Run, x: Matrix) -> list[Block]:
    """`x` is one row."""
    experiment, scores = run.experiment, run.scores_over(run.history.states, x)[:, 0]
    blocks = _through_layers(run, x, scores) if experiment.layers else []
    if experiment.outputs > 1:
        return [*blocks, *_softmax(run, scores)]
    z = scores[:, 0]
    if not experiment.layers:
        blocks.append(Sentence([f"The model's score is z = {value}" for value in numbers(z)], formula=True))
    if run.classes and experiment.loss.probabilistic:
        name, steps = shortened(run.classes)[1], zip(numbers(-z), numbers(sigmoid(z)), strict=True)
        blocks.append(
            Sentence([f"P({name}) = 1 / (1 + exp({power})) = {p}" for power, p in steps], formula=True)
        )
    return blocks


def _through_layers(run: Run, x: Matrix, scores: Array) -> list[Block]:
    experiment, weights, heading = run.experiment, output_weights(run), "Value"
    blocks: list[Block] = []
    if experiment.hidden:
        inputs, *hidden, _ = experiment.function.forward(np.array(run.history.states), experiment.design(x))
        values = hidden[-1][:, 0]
        if experiment.hidden in ((1,), (2,), (3,)):
            blocks = _hidden_units(run, inputs[0], hidden[0][:, 0])
    elif experiment.design.map:
        values, heading = experiment.design(x)[:, :-1], "Scaled" if experiment.design.is_scaled else "Value"
    else:
        values, weights = one_hot.encode(x, experiment.dataset), experiment.design.in_data_units(weights)
    if experiment.outputs == 1:
        return [
            *blocks,
            _weighted_sum(layer_names(experiment)[-2], heading, values, weights[:, 0], scores[:, 0]),
        ]
    is_brief = len(values) == 1 and values.size <= 2 and experiment.outputs <= 5
    return [*blocks, *(_scores(run, values[0], weights) if is_brief else ())]


def _weighted_sum(names: list[str], heading: str, values: Array, weights: Array, total: Array) -> Table:
    products = values * weights[:, :-1]
    shown = len(names) if len(names) <= MOST_TERMS else MOST_TERMS - 1
    rows: list[list[PerFrame]] = [
        [[name], numbers(values[:, j]), numbers(weights[:, j]), numbers(products[:, j])]
        for j, name in enumerate(shortened(map(term, names[:shown]), 18))
    ]
    if shown < len(names):
        rows.append([[f"{len(names) - shown} more"], [""], [""], numbers(products[:, shown:].sum(axis=1))])
    rows += [[["bias"], [""], [""], numbers(weights[:, -1])], [["Sum z"], [""], [""], numbers(total)]]
    return Table(["", heading, "× weight", "="], rows)


def _hidden_units(run: Run, inputs: Array, outputs: Array) -> list[Block]:
    experiment = run.experiment
    assert experiment.layers
    W = layer_weights(experiment, np.array(run.history.states))[0]
    z, activation = W @ np.append(inputs, 1), function_name(experiment.layers.activation)
    return [
        Sentence(
            [
                f"{name} = {activation}({number(a)}) = {number(b)}"
                for a, b in zip(z[:, j], outputs[:, j], strict=True)
            ],
            formula=True,
        )
        for j, name in enumerate(layer_names(experiment)[1])
    ]


def _scores(run: Run, values: Array, weights: Array) -> list[Block]:
    times = [f"× {number(value)}" if value >= 0 else f"× ({number(value)})" for value in values.tolist()]
    return [
        Sentence([f"z({name}) = {total}" for total in weighted_sums(weights[:, k], times)])
        for k, name in enumerate(shortened(run.classes, 9))
    ]


def _softmax(run: Run, scores: Array) -> list[Block]:
    keys = [(style.colour(k), style.symbol(k)) for k in range(len(run.classes))]
    rows: list[list[PerFrame]] = [
        [[name], numbers(scores[:, k])] for k, name in enumerate(shortened(run.classes, 14))
    ]
    if not run.experiment.loss.probabilistic:
        return [Table(["", "Score z"], rows, keys)]
    is_shifted = np.abs(scores).max() > LARGE_SCORE
    powers, shares = np.exp(scores - is_shifted * scores.max(axis=1, keepdims=True)), softmax(scores)
    rows = [[*row, numbers(powers[:, k]), numbers(shares[:, k])] for k, row in enumerate(rows)]
    header = ["", "Score z", "exp(z − top)" if is_shifted else "exp(z)", "÷ sum"]
    return [
        Table(header, rows, keys),
        Sentence([f"sum = {total}" for total in numbers(powers.sum(axis=1))], formula=True),
    ]
