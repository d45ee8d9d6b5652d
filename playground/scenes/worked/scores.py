"""w . x + b -> sigmoid, and scores -> exponentials -> softmax, at one point."""

import numpy as np

from playground.analysis.weights import layer_names
from playground.arrays import Array, Matrix
from playground.features import one_hot
from playground.numerics.probability import sigmoid
from playground.scenes import style
from playground.scenes.equation import output_weights
from playground.scenes.layers import Key
from playground.scenes.panels import Block, PerFrame, Sentence, Table
from playground.scenes.text import number, numbers, shortened
from playground.scenes.worked.sums import WorkedSum, lines_for, sum_table, tamed
from playground.training.runs import Run

MOST_TERMS, MOST_WRITTEN = 10, 16  # of a sum in a table, and on a line
SCORE_DIGITS, SCORE_DECIMALS = 4, 3  # a probability needs the decimals, however large the score
VALUE_DIGITS = 5
LARGE_SCORE = 12  # beyond this an exponential no longer fits its cell


def worked_scores(run: Run, x: Matrix) -> list[Block]:
    """`x` is one row."""
    experiment, scores = run.experiment, run.scores_over(run.history.states, x)[:, 0]
    blocks: list[Block] = []
    if experiment.layers:
        names, sums = score_sums(
            run, x, range(experiment.outputs), MOST_WRITTEN if experiment.outputs > 1 else MOST_TERMS
        )
        scores = np.array([[each.z for each in frames] for frames in sums]).T  # as they are printed
        is_scaled = not experiment.hidden and experiment.design.map and experiment.design.is_scaled
        blocks += [sum_table(names, "Scaled" if is_scaled else "Value", sums[0])] * (experiment.outputs == 1)
    if experiment.outputs > 1:
        return _softmax(run, scores)
    z = scores[:, 0]
    if not experiment.layers:
        blocks.append(Sentence([f"The model's score is z = {_score(each)}" for each in z], formula=True))
    if run.classes and experiment.loss.probabilistic:
        name, steps = shortened(run.classes)[1], zip(map(_score, -z), numbers(sigmoid(z), 4), strict=True)
        blocks.append(
            Sentence([f"P({name}) = 1 / (1 + exp({power})) = {p}" for power, p in steps], formula=True)
        )
    return blocks


def score_sums(run: Run, x: Matrix, outputs: range, most: int) -> tuple[list[str], list[list[WorkedSum]]]:
    """What the last layer's weights multiply, and each output's sum on each frame."""
    experiment, weights = run.experiment, output_weights(run)
    if experiment.hidden:
        values = experiment.function.forward(np.array(run.history.states), experiment.design(x))[-2][:, 0]
    elif experiment.design.map:
        values = experiment.design(x)[:, :-1]
    else:
        values, weights = one_hot.encode(x, experiment.dataset), experiment.design.in_data_units(weights)
    names = layer_names(experiment)[-2]
    values, shown = np.broadcast_to(values, (len(weights), len(names))), lines_for(len(names), most)
    if experiment.outputs == 1:  # a table names its terms, so it can pick the largest
        largest = np.argsort(-np.abs(tamed(values[-1]) * tamed(weights[-1, 0, :-1])), kind="stable")
        order = [*sorted(largest[:shown]), *largest[shown:]]
        names, values, weights = [names[j] for j in order], values[:, order], weights[..., [*order, -1]]
    precision = (SCORE_DIGITS, SCORE_DECIMALS) if run.classes else (VALUE_DIGITS, 0)
    return names, [
        [WorkedSum(row, w, shown, *precision) for row, w in zip(values, weights[:, k], strict=True)]
        for k in outputs
    ]


def _score(z: float) -> str:
    return number(z, SCORE_DIGITS if abs(z) < 10 else len(f"{abs(z):.0f}"[:7]) + SCORE_DECIMALS)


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
