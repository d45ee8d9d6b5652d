"""A classifier over its points: regions for two features, the sigmoid for one."""

from typing import cast

import numpy as np

from playground.arrays import Array, Vector
from playground.features.anchors import Distances
from playground.numerics.probability import class_probabilities, sigmoid
from playground.scenes import style
from playground.scenes.figures import guide, pairs, ticks_at
from playground.scenes.layers import Extent, Labels, Layer, Lines, Markers, Regions
from playground.scenes.panels import Axis, Plot
from playground.scenes.pictures import points
from playground.scenes.stage import Stage
from playground.scenes.text import number, shortened
from playground.training.metrics import decide

HEIGHTS = (-0.15, 1.2)
PALEST, DEEPEST = 0.03, 0.34


def decision_plot(stage: Stage, cut: float) -> Plot:
    layers = [*points.clouds(stage), regions(stage, stage.extent, stage.field() - cut), *_marks(stage, cut)]
    return stage.plot("Decision regions", _summary(stage), layers)


def sigmoid_plot(stage: Stage, cut: float) -> Plot:
    run, (x, scores) = stage.run, stage.curve()
    two_classes, probabilistic = scores.shape[-1] == 1, run.experiment.loss.probabilistic
    # A score that aims at -1 and +1 is drawn between the same heights as a probability.
    heights = class_probabilities(scores) if probabilistic else np.clip((scores + 1) / 2, -20, 20)
    strip = np.repeat((scores - cut).mT[:, :, None, :], 2, axis=2)
    layers: list[Layer] = [regions(stage, (*stage.spans[0], *HEIGHTS), strip), *_marks(stage, cut)]
    if two_classes:
        level = float(sigmoid(np.array(cut))) if probabilistic else (cut + 1) / 2
        layers += [
            guide(stage.spans[0], (level, level)),
            Lines(pairs(x, heights[..., -1]), style.GREEN, 3.5, role="fit"),
            _threshold_label(x, scores[..., 0] - cut),
        ]
    else:
        layers += [
            Lines(pairs(x, heights[..., k]), style.colour(k), 3, style.dash(k), role="fit")
            for k in range(heights.shape[-1])
        ]
    name = (
        "score" if not probabilistic else f"P({shortened(run.classes)[1]})" if two_classes else "probability"
    )
    ticks = ticks_at([0, 0.5, 1]) if probabilistic else [(0, "−1"), (0.5, "0"), (1, "+1")]
    return Plot(
        "decision",
        "The curve and its threshold" if two_classes else "A curve for each class",
        _summary(stage),
        stage.axis(0),
        Axis(name, HEIGHTS, ticks=ticks, grid=False),
        [*points.clouds(stage), *layers],
    )


def regions(stage: Stage, extent: Extent, scores: Array) -> Regions:
    """Shading deepens with the winner's probability, or up to a margin of 1 where there is none."""
    loss = stage.run.experiment.loss
    full_lead = 6.0 if loss.probabilistic else 1.0
    leads = np.linspace(0, full_lead, 25)
    sureness = (
        2 * sigmoid(leads) - 1 if loss.probabilistic else 0.6 * (np.ones(25) if loss.scale_free else leads)
    )
    colours = [style.colour(k) for k in range(len(stage.run.classes))]
    shading = (PALEST + (DEEPEST - PALEST) * sureness).round(3).tolist()
    margins = (-1, 1) if loss.has_margin and stage.run.experiment.outputs == 1 else ()
    return Regions(extent, scores, colours, shading, full_lead, margins=margins, role="fit")


def support_vectors(stage: Stage) -> Array:
    """(frames, drawn rows): training rows on or inside the margin, to within 2%."""
    targets = stage.run.experiment.loss.targets(stage.drawn.y, len(stage.run.classes))
    return ((targets * stage.drawn_scores).min(axis=-1) <= 1.02) & (
        np.arange(len(targets)) < len(stage.train)
    )


def _marks(stage: Stage, cut: float) -> list[Layer]:
    layers: list[Layer] = [points.rings("wrong", stage, decide(stage.drawn_scores - cut) != stage.drawn.y)]
    if stage.run.experiment.loss.has_margin:
        layers.append(points.rings("support", stage, support_vectors(stage), "muted", "square", extra=2))
    if "anchors" in stage.run.experiment and len(stage.columns) == 2:
        anchors = cast(Distances, stage.run.experiment.design.map).anchors[None]
        # Large enough to frame a point beneath it.
        layers.append(Markers(anchors, style.GREEN, "square", 32, hollow=True, name="anchor"))
    return [*layers, *points.coincidences(stage)]


def _threshold_label(x: Vector, scores: Array) -> Labels:
    """Names the first place where the score crosses zero."""
    crosses = (scores[:, 1:] > 0) != (scores[:, :-1] > 0)
    frames, left, found = np.arange(len(scores)), crosses.argmax(axis=1), crosses.any(axis=1)
    before, after = scores[frames, left], scores[frames, left + 1]
    at = x[left] + (x[1] - x[0]) * before / np.where(found, before - after, np.inf)
    texts = [
        [f"threshold {number(place)}" if seen else ""] for place, seen in zip(at.tolist(), found, strict=True)
    ]
    return Labels(pairs(at, np.array(1.12))[:, None], texts, offset=(62, 0))


def _summary(stage: Stage) -> str:
    run, names = stage.run, " and ".join(stage.dataset.shown_features[j] for j in stage.columns)
    return (
        f"{len(stage.drawn):,} points in {len(run.classes)} classes, by {names}, shaded by the class that "
        f"{run.experiment.model.label} predicts. Its training accuracy ends at {run.train.accuracy:.1%}."
    )
