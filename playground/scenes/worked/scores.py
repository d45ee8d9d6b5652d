"""w . x + b -> sigmoid, and scores -> exponentials -> softmax, at one point."""

import numpy as np

from playground.analysis.weights import layer_names, layer_weights
from playground.arrays import Array, Matrix
from playground.features import one_hot
from playground.numerics.probability import sigmoid
from playground.scenes import style
from playground.scenes.equation import output_weights
from playground.scenes.layers import Key
from playground.scenes.panels import Block, PerFrame, Sentence, Table
from playground.scenes.text import function_name, number, numbers, shortened, term
from playground.scenes.worked.sums import WorkedSum, work_out
from playground.training.runs import Run

MOST_TERMS = 8
SCORE_DIGITS, SCORE_DECIMALS = 4, 3  # a probability needs the decimals, however large the score
VALUE_DIGITS = 5
LARGE_SCORE = 12  # beyond this an exponential no longer fits its cell


def worked_scores(run: Run, x: Matrix) -> list[Block]:
    """`x` is one row."""
    experiment, scores = run.experiment, run.scores_over(run.history.states, x)[:, 0]
    blocks: list[Block] = []
    if experiment.layers:
        blocks, scores = _through_layers(run, x, scores)
    if experiment.outputs > 1:
        return [*blocks, *_softmax(run, scores)]
    z = scores[:, 0]
    if not experiment.layers:
        blocks.append(Sentence([f"The model's score is z = {_score(each)}" for each in z], formula=True))
    if run.classes and experiment.loss.probabilistic:
        name, steps = shortened(run.classes)[1], zip(map(_score, -z), numbers(sigmoid(z)), strict=True)
        blocks.append(
            Sentence([f"P({name}) = 1 / (1 + exp({power})) = {p}" for power, p in steps], formula=True)
        )
    return blocks


def _through_layers(run: Run, x: Matrix, scores: Array) -> tuple[list[Block], Array]:
    """The working, and the scores as it prints them."""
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
    is_brief = len(values) == 1 and values.size <= 2 and experiment.outputs <= 5
    if experiment.outputs > 1 and not is_brief:
        return blocks, run.without_shared(scores[..., None])[..., 0]
    names = layer_names(experiment)[-2]
    shown = len(names) if len(names) <= MOST_TERMS else MOST_TERMS - 1
    precision = (SCORE_DIGITS, SCORE_DECIMALS) if run.classes else (VALUE_DIGITS, 0)
    values = np.broadcast_to(values, (len(weights), len(names)))
    sums = [
        [work_out(row, w, shown, *precision) for row, w in zip(values, by_frame, strict=True)]
        for by_frame in weights.swapaxes(0, 1)
    ]
    if experiment.outputs == 1:
        blocks.append(_sum_table(names, heading, sums[0]))
    else:
        blocks += map(_sum_sentence, shortened(run.classes, 9), sums)
    return blocks, np.array([[each.z for each in frames] for frames in sums]).T


def _sum_table(names: list[str], heading: str, frames: list[WorkedSum]) -> Table:
    shown = len(frames[0].products)
    rows: list[list[PerFrame]] = [
        [[name], *zip(*((f.values[j], f.weights[j], f.products[j]) for f in frames), strict=True)]
        for j, name in enumerate(shortened(map(term, names[:shown]), 18))
    ]
    if shown < len(names):
        rows.append([[f"{len(names) - shown} more"], [""], [""], [f.rest for f in frames]])
    rows.append([["bias"], [""], [""], [f.bias for f in frames]])
    rows.append([["Sum z"], [""], [""], [f.total for f in frames]])
    return Table(["", heading, "× weight", "="], rows)


def _sum_sentence(name: str, frames: list[WorkedSum]) -> Sentence:
    def written(worked: WorkedSum) -> str:
        factors = (f"({x})" if x.startswith("−") else x for x in worked.values)
        products = (f"{w}\u00a0×\u00a0{x}" for w, x in zip(worked.weights, factors, strict=True))
        return " +\u00a0".join([*products, worked.bias]).replace("+\u00a0−", "−\u00a0")

    return Sentence([f"z({name}) = {written(worked)}" for worked in frames])


def _score(z: float) -> str:
    return number(z, SCORE_DIGITS if abs(z) < 10 else len(f"{abs(z):.0f}"[:7]) + SCORE_DECIMALS)


def _hidden_units(run: Run, inputs: Array, outputs: Array) -> list[Block]:
    experiment = run.experiment
    assert experiment.layers
    W = layer_weights(experiment, np.array(run.history.states))[0]
    z, activation = W @ np.append(inputs, 1), function_name(experiment.layers.activation)
    return [
        Sentence(
            [
                f"{name} = {activation}({number(a, 4)}) = {number(b)}"
                for a, b in zip(z[:, j], outputs[:, j], strict=True)
            ],
            formula=True,
        )
        for j, name in enumerate(layer_names(experiment)[1])
    ]


def _softmax(run: Run, scores: Array) -> list[Block]:
    keys = [Key(style.colour(k), style.symbol(k)) for k in range(len(run.classes))]
    rows: list[list[PerFrame]] = [
        [[name], [*map(_score, scores[:, k])]] for k, name in enumerate(shortened(run.classes, 14))
    ]
    if not run.experiment.loss.probabilistic:
        return [Table(["", "Score z"], rows, keys)]
    is_shifted = np.abs(scores).max() > LARGE_SCORE
    powers = np.exp(scores - is_shifted * scores.max(axis=1, keepdims=True))
    powers = np.array([[float(f"{power:.4g}") for power in frame] for frame in powers.tolist()])  # as printed
    shares = powers / powers.sum(axis=1, keepdims=True)
    rows = [[*row, numbers(powers[:, k], 4), numbers(shares[:, k])] for k, row in enumerate(rows)]
    header = ["", "Score z", "exp(z − top)" if is_shifted else "exp(z)", "÷ sum"]
    return [
        Table(header, rows, keys),
        Sentence([f"sum = {total}" for total in numbers(powers.sum(axis=1), 4)], formula=True),
    ]
