"""Inside a Gaussian model: each class's mean and covariance."""

from dataclasses import replace

import numpy as np

from playground.arrays import Array
from playground.data import shown_feature
from playground.features import one_hot
from playground.models.gaussian import Gaussians
from playground.models.naive_bayes import Bell
from playground.scenes import style
from playground.scenes.equation import SHARED_PART, equation
from playground.scenes.figures import separate
from playground.scenes.layers import Key, Layer, Lines, Markers
from playground.scenes.panels import Block, PerFrame, Plot, Sentence, Table, TextPanel
from playground.scenes.stage import Stage
from playground.scenes.text import numbers, point, shortened

ANGLES = np.linspace(0, 2 * np.pi, 49)
CIRCLE = np.column_stack([np.cos(ANGLES), np.sin(ANGLES)])


def _encoded_columns(stage: Stage) -> list[int]:
    """Where the columns drawn are, once text has become columns of 0 and 1."""
    widths = [max(len(levels) - 1, 0) if levels else 1 for levels in stage.dataset.levels]
    return [min(sum(widths[:column]), sum(widths) - 1) for column in stage.columns]


def moments(stage: Stage) -> tuple[Array, Array]:
    """Means (frames, classes, axes) and covariances (frames, classes, axes, axes) of the columns drawn."""
    encoded = _encoded_columns(stage)
    means = np.array([density.means[:, encoded] for density in stage.states])
    return means, np.array([density.covariances[:, encoded][..., encoded] for density in stage.states])


def _diagonal_moments(stage: Stage) -> tuple[Array, Array]:
    """Naive Bayes on measurements is a Gaussian whose covariance is diagonal."""
    shape = len(stage.states), len(stage.run.classes), 2
    means, variances = np.full(shape, np.nan), np.zeros(shape)
    for frame, axis in np.ndindex(len(stage.states), 2):
        if bell := stage.states[frame].factor_of(stage.columns[axis]):  # none until the column has varied
            means[frame, :, axis], variances[frame, :, axis] = bell.means, bell.variances
    return means, variances[..., None] * np.eye(2)


def ellipses(stage: Stage) -> list[Layer]:
    """Each mean, and the places one and two standard deviations from it, if both axes are Gaussian."""
    state = stage.run.state
    if stage.by_score or len(stage.columns) < 2 or stage.has_text_axis:
        return []
    if isinstance(state, Gaussians):
        means, covariances = moments(stage)
    elif hasattr(state, "factors") and all(isinstance(state.factor_of(j), Bell) for j in stage.columns):
        means, covariances = _diagonal_moments(stage)
    else:
        return []
    variances, directions = np.linalg.eigh(covariances)
    # The symmetric square root, so that an ellipse's points don't jump around it between frames.
    rims = CIRCLE @ (directions * np.sqrt(np.maximum(variances, 0))[..., None, :]) @ directions.mT
    layers: list[Layer] = []
    for k in range(means.shape[1]):
        outlines = means[:, k, None, None] + np.stack([rims[:, k], 2 * rims[:, k]], axis=1)
        layers += [
            Lines(separate(outlines), style.colour(k), 3),
            Markers(means[:, k, None], "ink", "plus", 18, name="mean"),
        ]
    return layers


def with_ellipses(plot: Plot, stage: Stage) -> Plot:
    if not (layers := ellipses(stage)):
        return plot
    title = plot.title if stage.is_slice else f"{plot.title}, and each class's Gaussian"
    return replace(plot, title=title, layers=[*plot.layers, *layers])


def parameters(stage: Stage) -> TextPanel:
    run, (means, covariances) = stage.run, moments(stage)
    priors, names = np.array([density.priors for density in stage.states]), shortened(run.classes, 12)
    keys = [Key(style.colour(k), style.symbol(k)) for k in range(len(names))]
    centres = [[[name], numbers(priors[:, k]), [*map(point, means[:, k])]] for k, name in enumerate(names)]
    blocks: list[Block] = [Table(["", "Prior π", "Mean μ"], centres, keys)]
    classes, features = len(names), len(one_hot.names(stage.dataset))
    entries = features * (features + 1) // 2 * (1 if run.state.shared else classes)
    if run.state.shared:
        rule = (
            "w = Σ⁻¹(μ₂ − μ₁), b = log(π₂/π₁) − w·(μ₁ + μ₂)/2"
            if classes == 2
            else "w = Σ⁻¹μ, b = log π − w·μ/2"
        )
        blocks += [
            _matrices(stage, ["Shared"], covariances),
            Sentence([rule], formula=True),
            *[Sentence([SHARED_PART])] * (classes > 2),
            *equation(run),
        ]
    else:
        blocks.append(_matrices(stage, names, covariances))
    counts = f"{classes * features:,} numbers for the means and {entries:,} for covariance."
    if features > len(stage.columns):
        counts += f" Only {len(stage.columns)} of the {features:,} features are shown."
    is_large = classes <= (2 if run.state.shared else 3)
    return TextPanel("inside", "What was estimated", [*blocks, Sentence([counts])], large=is_large)


def _matrices(stage: Stage, names: list[str], covariances: Array) -> Table:
    """One covariance matrix under another."""
    encoded = one_hot.names(stage.dataset)
    features = shortened((shown_feature(encoded[j]) for j in _encoded_columns(stage)), 14)
    rows: list[list[PerFrame]] = [
        [["" if i else name], *(numbers(covariances[:, k, i, j]) for j in range(len(features)))]
        for k, name in enumerate(names)
        for i in range(len(features))
    ]
    return Table(["Covariance Σ", *features], rows)
