"""One parameter's gradient, row by row."""

import numpy as np

from playground.analysis.row_terms import RowTerms, row_terms
from playground.arrays import Indices, Matrix, Vector
from playground.numerics.probability import class_probabilities
from playground.scenes.panels import Block, Sentence, TextPanel
from playground.scenes.text import number
from playground.scenes.worked.row_sums import RowSum, row_table
from playground.scenes.worked.steps import Steps, short_names
from playground.scenes.worked.sums import plain, tamed, to_place

DIFFERENCES = ("cross-entropy", "least-squares")  # losses whose slope is the prediction less the target
SLOPES = {
    "squared": "(p − y)·p·(1 − p)".replace(" ", "\u00a0"),
    "hinge": "−y if y·z < 1, or else 0",
    "perceptron": "−y if y·z ≤ 0, or else 0",
}


class Columns:
    """What can be said about a row's term, which depends on the model and on where the parameter is."""

    def __init__(self, steps: Steps) -> None:
        experiment, link = steps.experiment, steps.link
        # The score that the parameter is part of, unless it reaches the scores by other units.
        self.output = 0 if experiment.outputs == 1 else None
        if steps.has_units and link:
            self.output = link.unit if link.depth == len(experiment.hidden) else None
        self.has_input, self.is_weighted = steps.has_units or self.output is not None, steps.is_weighted
        self.is_difference = self.output is not None and experiment.loss.name in DIFFERENCES

    def header(self, prediction: str) -> list[str]:
        error = f"({prediction} − y)" if self.is_difference else "e"
        names = ["x", *[prediction, "y"] * (self.output is not None), *["e"] * (not self.is_difference)]
        product = "c·" * self.is_weighted + f"{error}·x"
        if not self.has_input:
            names, product = [], "c·slope" if self.is_weighted else "Slope"
        return ["Row", *names, *["c"] * self.is_weighted, product]


class WorkedGradient:
    def __init__(self, steps: Steps, drawn: Indices) -> None:
        columns, strength = Columns(steps), steps.strength
        sums, cells, lines, results, pulls = [], [], [], [], []
        for frame, theta in enumerate(steps.before):
            terms, weight = row_terms(steps.objective, theta, steps.chosen), float(tamed(theta)[steps.chosen])
            sums.append(RowSum(steps.rows(frame), [terms.inputs, terms.errors, terms.weights]))
            cells.append(_cells(steps, columns, terms, sums[-1]))
            working, result = sums[-1].mean(strength, weight)
            if steps.in_batches:
                on_all = tamed(terms.terms.mean(keepdims=True) + strength * weight).item()
                working += f" (all rows: {number(on_all)})"
            lines.append(f"gradient = {working}")
            results.append(result)
            pulls.append(np.abs(terms.slopes[drawn]).max(axis=1) * terms.weights[drawn])
        prediction = "p" if steps.experiment.loss.probabilistic else "z"
        blocks: list[Block] = [
            Sentence([" ".join(_symbols(steps, columns, prediction))]),
            row_table(steps.numbers, columns.header(prediction), sums, cells, drawn),
            Sentence(lines, formula=True),
        ]
        self.panel = TextPanel("rows", f"The gradient of {steps.name}, row by row", blocks)
        self.printed = np.array(results)  # (frames,)
        self.pulls = tamed(np.array(pulls))  # (frames, drawn rows) the size of each row's error at the output


def _cells(steps: Steps, columns: Columns, terms: RowTerms, worked: RowSum) -> list[list[str]]:
    cells = [worked.exact_factor(0)] if columns.has_input else []
    if (output := columns.output) is not None:
        place, is_chance = worked.places[1], steps.experiment.loss.probabilistic
        targets = steps.objective.data.targets[worked.rows, output].tolist()
        targets = targets if steps.run.classes else [round(y, -place) for y in targets]
        if columns.is_difference:
            predictions = worked.factors[:, 1] + targets
        else:
            predictions = predicted(terms.scores[worked.rows], output, is_chance)
        write = chance_to_place if is_chance else to_place
        cells += [[write(round(p, -place), place) for p in predictions.tolist()], [*map(plain, targets)]]
    if columns.has_input and not columns.is_difference:
        cells.append(worked.factor(1))
    return cells + [worked.exact_factor(2)] * columns.is_weighted


def predicted(scores: Matrix, output: int, is_chance: bool) -> Vector:
    """What one output says: its score, or the probability of its class."""
    scores = tamed(scores)
    return class_probabilities(scores)[:, output - scores.shape[1]] if is_chance else scores[:, output]


def chance_to_place(p: float, place: int) -> str:
    """A probability very near 1 is written as 1 less a little, in place of a long row of nines."""
    if not (gap := round(1 - p, -place)):
        return "1"
    return f"1\u00a0−\u00a0{to_place(gap, place)}" if gap < 1e-4 and place < -6 else to_place(p, place)


def input_meaning(steps: Steps) -> str:
    experiment, link = steps.experiment, steps.link
    if not link or not steps.has_units:
        return f"x is the slope of the row's score z against {steps.name}."
    if link.source == len(steps.units[link.depth]):
        return "x is 1 for a bias."
    is_scaled = experiment.design.is_scaled and not link.depth
    return f"x is the row's {'scaled ' * is_scaled}{steps.units[link.depth][link.source]}."


def class_of(steps: Steps, output: int) -> str:
    return short_names([*steps.run.classes])[output - steps.experiment.outputs]


def _symbols(steps: Steps, columns: Columns, prediction: str) -> list[str]:
    """Defines each letter in the table."""
    against = f"Each row's loss has a slope against {steps.name}."
    words = [input_meaning(steps) if columns.has_input else against]
    if columns.output is not None and steps.run.classes:
        name = class_of(steps, columns.output)
        words.append(
            f"p is P({name}). y is 1 for class {name}, or else 0."
            if prediction == "p"
            else f"z is the score. y is 1 for class {name}, or else −1."
        )
    elif columns.output is not None:
        words.append(f"z predicts the {'scaled ' * bool(steps.run.learner.target_scaler)}target y.")
    if columns.has_input and not columns.is_difference:
        if columns.output is None and (link := steps.link):
            words.append(f"e is the error that comes back to {steps.units[link.depth + 1][link.unit]}.")
        else:
            words.append(f"The error e is {SLOPES.get(steps.experiment.loss.name, 'the slope of the loss')}.")
    words += ["c is the class weight."] * columns.is_weighted
    return words + ["The penalty adds L2 × weight."] * bool(steps.strength)
