"""prior x likelihood -> posterior, at one point."""

from fractions import Fraction

import numpy as np

from playground.arrays import Matrix
from playground.features.one_hot import UNSEEN
from playground.models.naive_bayes import Bell, NaiveBayes, Tally
from playground.numerics.probability import class_probabilities
from playground.scenes.inside.naive_bayes import fraction
from playground.scenes.panels import Block, PerFrame, Sentence, Table
from playground.scenes.text import class_heading, number, numbers, shortened
from playground.training.runs import Run

MOST_FACTORS = 12
MOST_COLUMNS = 6
NEGLIGIBLE = 1e-15  # what the model keeps in place of a count of zero is below this


def worked_bayes(run: Run, x: Matrix) -> list[Block]:
    """`x` is one row. The table has a column for each class, or a row if there are many."""
    densities, classes = run.history.states, range(len(run.classes))
    priors = np.array([density.priors for density in densities])
    log_likelihoods = np.array([density.log_likelihoods(x)[0] for density in densities])
    posteriors = class_probabilities(run.scores_over(densities, x))[:, 0]
    rows: list[list[PerFrame]] = [[["Prior"], *(numbers(priors[:, k]) for k in classes)]]
    is_wide = len(classes) > MOST_COLUMNS
    if hasattr(run.state, "factors") and not is_wide:
        features = shortened(run.experiment.dataset.shown_features, 14)
        for column in [factor.column for factor in run.state.factors[:MOST_FACTORS]]:
            factors = [density.factor_of(column) for density in densities]
            name = features[column]
            rows.append([[f"× p({name} | class)"], *([_factor(f, x, k) for f in factors] for k in classes)])
        if len(run.state.factors) > MOST_FACTORS:
            rows.append([["× the rest"], *(["…"] for _ in classes)])
    else:
        rows.append([["× p(x | class)"], *(_powers(log_likelihoods[:, k]) for k in classes)])
    rows.append([["= product"], *(_powers(np.log(priors[:, k]) + log_likelihoods[:, k]) for k in classes)])
    shares = np.where(posteriors < NEGLIGIBLE, 0, posteriors)
    rows.append([["÷ their sum"], *(numbers(shares[:, k]) for k in classes)])
    header = ["", *map(class_heading, shortened(run.classes, 10))]
    if is_wide:
        headings, *columns = zip(*rows, strict=True)
        by_class = [[[name], *cells] for name, cells in zip(header[1:], columns, strict=True)]
        return [Table(["", *(heading[0] for heading in headings)], by_class)]
    if not (hasattr(run.state, "factors") and all(isinstance(each, Tally) for each in run.state.factors)):
        return [Table(header, rows)]
    exact_priors = [
        [Fraction(prior).limit_denominator(max(seen, len(classes))) for prior in density.priors.tolist()]
        for density, seen in zip(densities, run.history.positions.tolist(), strict=True)
    ]
    products = [_products(density, p, x) for density, p in zip(densities, exact_priors, strict=True)]
    rows[0][1:] = [[str(frame[k]) for frame in exact_priors] for k in classes]
    if max(product.denominator for product in products[-1]) < 10**5:
        rows[-2][1:] = [[str(frame[k]) for frame in products] for k in classes]
        return [Table(header, rows), Sentence([_share(run, frame) for frame in products], formula=True)]
    return [Table(header, rows)]


def power(log: float) -> str:
    """exp(log), which may be far too small for a float."""
    return number(float(np.exp(log))) if abs(log) < 700 else f"exp({number(log)})"


def _powers(logs: Matrix) -> list[str]:
    return [*map(power, logs.tolist())]


def _factor(factor: Bell | Tally | None, x: Matrix, k: int) -> str:
    if factor is None:
        return "1"
    if isinstance(factor, Bell):
        return _powers(factor.log_likelihoods(x[:, factor.column])[k])[0]
    counts = _counts(factor, x, k)
    return fraction(*counts) if counts else "1 (unseen)"


def _counts(tally: Tally, x: Matrix, k: int) -> tuple[float, float] | None:
    level = tally.counted.level_of(x[:, tally.column])[0]
    numerators, denominators = tally.fractions()
    return None if level == UNSEEN else (float(numerators[k, level]), float(denominators[k, 0]))


def _products(density: NaiveBayes, priors: list[Fraction], x: Matrix) -> list[Fraction]:
    products = list(priors)
    for k in range(len(products)):
        for tally in density.factors:
            if isinstance(tally, Tally) and (counts := _counts(tally, x, k)):
                products[k] *= Fraction(f"{counts[0]:.10g}") / Fraction(f"{counts[1]:.10g}")
    return products


def _share(run: Run, products: list[Fraction]) -> str:
    if not any(products):
        return "Every product is 0, so the class with the fewest zeros wins."
    total = " + ".join(map(str, products))
    return f"P({shortened(run.classes)[0]} | x) = {products[0]} ÷ ({total}) = {products[0] / sum(products)}"
