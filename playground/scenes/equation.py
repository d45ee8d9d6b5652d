"""The model at each frame, written out."""

import numpy as np

from playground.analysis.weights import layer_names, layer_weights
from playground.arrays import Array
from playground.models.gaussian import Gaussians
from playground.models.model import Density
from playground.models.naive_bayes import Bell, NaiveBayes, Tally
from playground.scenes.panels import Sentence
from playground.scenes.text import number, point, short, shortened, weighted_sums
from playground.training.runs import Run

MOST_LINES = 5
MOST_FACTORS = 2


def equation(run: Run) -> list[Sentence]:
    """In the data's own units. A network shows its last layer, in terms of the hidden units."""
    states = run.history.states
    if (weights := run.learner.linear_weights(states)) is not None:
        return _linear(run, weights, run.features)
    if "hidden" in run.experiment:
        return _linear(run, output_weights(run), layer_names(run.experiment)[-2])
    features = shortened(run.experiment.dataset.features, 14)
    return [
        Sentence([f"{name}: {_generative(features, density, k)}" for density in states], formula=True)
        for k, name in enumerate(shortened(run.classes[:MOST_LINES]))
    ]


def output_weights(run: Run) -> Array:
    """(frames, outputs, inputs + 1) for the last layer, giving scores in the target's own units."""
    weights = layer_weights(run.experiment, np.array(run.history.states))[-1]
    if scaler := getattr(run.learner, "target_scaler", None):
        weights = weights * scaler.spread
        weights[..., -1] += scaler.mean
    return weights


def _linear(run: Run, weights: Array, names: list[str]) -> list[Sentence]:
    if run.experiment.outputs > 1:
        forms = [(f"z({name}) = ", "") for name in shortened(run.classes[:MOST_LINES])]
    elif not run.classes:
        forms = [(f"{short(run.experiment.dataset.target)} = ", "")]
    elif run.experiment.loss.probabilistic:
        forms = [(f"P({shortened(run.classes)[1]}) = σ(", ")")]
    else:
        forms = [(f"{shortened(run.classes)[1]} if ", " > 0")]
    return [
        Sentence([opening + total + closing for total in weighted_sums(weights[:, k], names)], formula=True)
        for k, (opening, closing) in enumerate(forms)
    ]


def _generative(features: list[str], density: Density, k: int) -> str:
    """The prior times the likelihood of class k."""
    prior = number(density.priors[k], 2)
    if isinstance(density, Gaussians):
        mean = point(density.means[k]) if density.means.shape[1] <= 3 else "μ"
        return f"{prior} × N({mean}, Σ{k + 1})"
    if isinstance(density, NaiveBayes):
        factors = [_factor(features, factor, k) for factor in density.factors[:MOST_FACTORS]]
        return " × ".join([prior, *factors, *["…"] * (len(density.factors) > MOST_FACTORS)])
    return f"{prior} × p(x | class)"


def _factor(features: list[str], factor: Bell | Tally, k: int) -> str:
    if isinstance(factor, Bell):
        return f"N({number(factor.means[k])}, {number(factor.variances[k] ** 0.5, 2)}²)"
    numerators, denominators = factor.fractions()
    if numerators.shape[1] == 2:
        return f"Bernoulli({number(numerators[k, 1] / denominators[k, 0], 2)})"
    return f"P({features[factor.column]} | class)"
