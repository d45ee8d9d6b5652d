"""A class's Gaussian density at one point, from its mean and covariance."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from playground.arrays import Matrix, Vector
from playground.experiments.experiment import Experiment
from playground.models.gaussian import Gaussians
from playground.models.naive_bayes import Bell, NaiveBayes
from playground.scenes.panels import Sentence, TextPanel
from playground.scenes.text import number, shortened
from playground.scenes.worked.bayes import power
from playground.scenes.worked.sums import WorkedSum, bracketed, lines_for, plain, to_digits, written
from playground.training.runs import Run

MOST_BELLS, MOST_TERMS, MOST_DIGITS = 4, 6, 10
Working = Callable[[int], tuple[str, float]]  # from digits to the lines, and the log of their result


def density_names(experiment: Experiment) -> list[str]:
    """The classes, if each may have a Gaussian to work out."""
    counts_all = experiment.model.counts_text and all(experiment.dataset.levels)
    is_counted = counts_all or experiment.get("likelihood") in ("bernoulli", "categorical")
    return [] if is_counted else shortened(experiment.split.classes, 12)


def worked_density(run: Run, x: Matrix, k: int) -> TextPanel | None:
    """None unless the model holds Gaussians."""
    name, states = shortened(run.classes, 12)[k], run.history.states
    columns = [factor.column for factor in getattr(run.state, "factors", ()) if isinstance(factor, Bell)]
    if isinstance(run.state, Gaussians):
        about = "μ is the class's mean and Σ its covariance. x is D standard deviations from μ."
        lines = [_gaussian(density, x, k, f"p(x | {name})") for density in states]
    elif columns:
        features = shortened(run.experiment.dataset.shown_features, 14)
        about = "Each is exp(−(x − μ)² ÷ 2v) ÷ √(2πv), where μ is the class's mean and v its variance."
        about += f" These are the first {MOST_BELLS} of {len(columns):,}." * (len(columns) > MOST_BELLS)
        lines = [
            "\n".join(_factor(each, x, j, k, f"p({features[j]} | {name})") for j in columns[:MOST_BELLS])
            for each in states
        ]
    else:
        return None
    return TextPanel("inner", f"The density of class {name}", [Sentence([about]), Sentence(lines)])


def _briefest(working: Working, log: float) -> str | None:
    """With the fewest digits that lead to the true result, if any do."""
    for digits in range(3, MOST_DIGITS):
        try:
            lines, result = working(digits)
        except ValueError, ArithmeticError:  # a flat covariance, at least once it is rounded
            continue
        if power(result) == power(log):
            return f"{lines} =\u00a0{power(result)}"
    return None


def _factor(density: NaiveBayes, x: Matrix, column: int, k: int, name: str) -> str:
    if not isinstance(bell := density.factor_of(column), Bell):
        return f"{name} = 1, until this feature varies"
    log = float(bell.log_likelihoods(x[:, column])[k, 0])
    working = partial(_one_feature, name, x[0, column], bell.means[k], bell.variances[k])
    return _briefest(working, log) or f"{name} = {power(log)}"


def _gaussian(density: Gaussians, x: Matrix, k: int, name: str) -> str:
    row, mean, log = density.encode(x)[0], density.means[k], float(density.log_likelihoods(x)[0, k])
    S, lines = density.covariances[k], None
    if len(row) == 1:
        lines = _briefest(partial(_one_feature, name, row[0], mean[0], S[0, 0]), log)
    elif len(row) == 2:
        lines = _briefest(partial(_two_features, name, row, mean, S), log)
    return lines or _briefest(partial(_any_features, name, density, row, k), log) or f"{name} = {power(log)}"


def _one_feature(name: str, x: float, mean: float, variance: float, digits: int) -> tuple[str, float]:
    x, mean, v = to_digits(x, digits + 2), to_digits(mean, digits), to_digits(variance, digits)
    gap = f"{plain(x)} − {bracketed(plain(mean))}"
    log = -((x - mean) ** 2) / (2 * v) - math.log(2 * math.pi * v) / 2
    return f"{name} = exp(−({gap})² ÷ (2 × {plain(v)})) ÷ √(2π\u00a0×\u00a0{plain(v)})", log


def _two_features(name: str, x: Vector, mean: Vector, S: Matrix, digits: int) -> tuple[str, float]:
    rounded = partial(to_digits, digits=digits)
    m1, m2, a, b, c = map(rounded, (*mean, S[0, 0], S[0, 1], S[1, 1]))
    d1, d2 = rounded(x[0] - m1), rounded(x[1] - m2)
    det = rounded(a * c - b * b)
    square = rounded((c * d1 * d1 - 2 * b * d1 * d2 + a * d2 * d2) / det)
    A, B, C, D1, D2 = (bracketed(plain(value)) for value in (a, b, c, d1, d2))
    lines = (
        f"μ = ({plain(m1)}, {plain(m2)}), so x − μ = ({plain(d1)}, {plain(d2)})",
        f"Σ has the rows ({plain(a)}, {plain(b)}) and ({plain(b)}, {plain(c)})",
        f"det Σ = {A} × {C} − {B}² = {plain(det)}",
        f"D² = ({C} × {D1}² − 2 × {B} × {D1} × {D2} + {A} × {D2}²) ÷ {plain(det)} =\u00a0{plain(square)}",
        f"{name} = exp(−{plain(square)} ÷ 2) ÷ (2π × √{plain(det)})",
    )
    return "\n".join(lines), -square / 2 - math.log(2 * math.pi * math.sqrt(det))


def _any_features(name: str, density: Gaussians, x: Vector, k: int, digits: int) -> tuple[str, float]:
    root, gaps = density.roots[k], x - density.means[k]
    square = WorkedSum(root @ (gaps @ root), np.append(gaps, 0), lines_for(len(x), MOST_TERMS), digits)
    log_det, rank = to_digits(density.log_determinants[k], digits), root.shape[1]
    lines = (
        "Each term of D² is an entry of x − μ times the same entry of Σ⁻¹(x − μ).",
        f"D² = {written(square, has_bias=False)} =\u00a0{square.total}",
        f"log det Σ = {number(log_det, digits)}",
        f"{name} = exp(−({square.total} + {bracketed(number(log_det, digits))} + {rank} × log(2π)) ÷ 2)",
    )
    return "\n".join(lines), -(square.z + log_det + rank * math.log(2 * math.pi)) / 2
