"""The model at each frame, written out."""

from functools import singledispatch

import numpy as np

from playground.analysis.weights import layer_names, layer_weights, parameter_names
from playground.arrays import Array
from playground.basics.wording import counted
from playground.data import shown_feature
from playground.models.gaussian import Gaussians
from playground.models.model import Density
from playground.models.naive_bayes import Bell, NaiveBayes, Tally
from playground.scenes.panels import Sentence
from playground.scenes.text import (
    MOST_TERMS,
    class_heading,
    number,
    numbers,
    point,
    short,
    shortened,
    weighted_sums,
)
from playground.training.runs import Run

MOST_FACTORS = 2
MOST_TABLE_TERMS = 30
MOST_PARAMETERS = 6
SHARED_PART = "The equations subtract each weight's mean over the classes, which changes no probability."


def equation(run: Run) -> list[Sentence]:
    """In the data's own units. A network shows its last layer, in terms of the hidden units."""
    states = run.history.states
    if (weights := run.weights_over(states)) is not None:
        return score_formulas(run, weights, [*map(shown_feature, run.features)])
    if run.experiment.layers:
        return score_formulas(run, output_weights(run), layer_names(run.experiment)[-2])
    if not run.experiment.model.has_densities:
        return _parameters(run) if run.experiment.model.has_optimizer else []
    features = shortened(run.experiment.dataset.shown_features, 14)
    return [
        Sentence(
            [
                f"{name}: " + " × ".join([number(each.priors[k], 2), *_likelihood(each, features, k)])
                for each in states
            ],
            formula=True,
        )
        for k, name in enumerate(map(class_heading, shortened(run.classes)))
    ]


def output_weights(run: Run) -> Array:
    """(frames, outputs, inputs + 1) for the last layer, giving scores in the target's own units."""
    weights = layer_weights(run.experiment, np.array(run.history.states))[-1]
    if scaler := run.learner.target_scaler:
        weights = weights * scaler.spread
        weights[..., -1] += scaler.mean
    return run.without_shared(weights)


def score_formulas(run: Run, weights: Array, names: list[str]) -> list[Sentence]:
    """A line for each output, from (frames, outputs, inputs + 1) weights."""
    if run.experiment.outputs > 1:
        forms = [(f"z({name}) = ", "") for name in shortened(run.classes)]
    elif not run.classes:
        forms = [(f"{short(run.experiment.dataset.shown_target)} = ", "")]
    elif run.experiment.loss.probabilistic:
        forms = [(f"P({shortened(run.classes)[1]}) = σ(", ")")]
    else:
        forms = [(f"{class_heading(shortened(run.classes)[1])} if ", " > 0")]
    digits = _digits(run, weights[-1, :, -1])
    has_room = len(forms) == 1 and len(run.experiment.dataset.features) > 2
    most = MOST_TABLE_TERMS if has_room else MOST_TERMS
    return [
        Sentence(
            [start + total + end for total in weighted_sums(weights[:, k], names, digits, most)], formula=True
        )
        for k, (start, end) in enumerate(forms)
    ]


def _digits(run: Run, biases: Array) -> int:
    """A bias far larger than the scores cancels against other large terms, and those digits are lost."""
    size = float(np.abs(run.scores(run.split.train.X[:200])).mean())
    return 3 + sum(np.abs(biases).max() > 10**lost * size > 0 for lost in range(1, 6))


def _parameters(run: Run) -> list[Sentence]:
    """A function whose formula is not known is described by its parameters."""
    names = parameter_names(run.experiment)
    more = [f"and {len(names) - MOST_PARAMETERS:,} more"] * (len(names) > MOST_PARAMETERS)
    frames = (
        zip(shortened(names[:MOST_PARAMETERS]), numbers(theta), strict=False) for theta in run.history.states
    )
    return [Sentence([", ".join([*map(" = ".join, pairs), *more]) for pairs in frames], formula=True)]


@singledispatch
def _likelihood(density: Density, features: list[str], k: int) -> list[str]:
    """The factors of p(x | class k)."""
    return ["p(x | class)"]


@_likelihood.register
def _(density: Gaussians, features: list[str], k: int) -> list[str]:
    return [f"N({point(density.means[k]) if density.means.shape[1] <= 3 else 'μ'}, Σ{k + 1})"]


@_likelihood.register
def _(density: NaiveBayes, features: list[str], k: int) -> list[str]:
    factors = [_factor(features, factor, k) for factor in density.factors[:MOST_FACTORS]]
    more = len(density.factors) - MOST_FACTORS
    return factors + [f"({counted(more, 'more factor')})"] * (more > 0)


def _factor(features: list[str], factor: Bell | Tally, k: int) -> str:
    if isinstance(factor, Bell):
        return f"N({number(factor.means[k])}, {number(factor.variances[k] ** 0.5, 2)}²)"
    numerators, denominators = factor.fractions()
    if numerators.shape[1] == 2:
        return f"Bernoulli({number(numerators[k, 1] / denominators[k, 0], 2)})"
    return f"P({features[factor.column]} | class)"
