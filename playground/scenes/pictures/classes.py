"""A classifier over its points: regions for two features, the sigmoid for one."""

from typing import cast

import numpy as np

from playground.arrays import Array, Vector
from playground.features.anchors import Distances
from playground.numerics.probability import class_probabilities, sigmoid
from playground.scenes import style
from playground.scenes.figures import Trace, field_axis, figure, guide, legend_entry, pairs
from playground.scenes.layers import Extent, Labels, Layer, Lines, Markers, Regions
from playground.scenes.panels import Plot
from playground.scenes.pictures import points
from playground.scenes.stage import Stage
from playground.scenes.text import number, shortened
from playground.training.metrics import decide

HEIGHTS = (-0.15, 1.2)
PALEST, DEEPEST = 0.03, 0.34


def decision_plot(stage: Stage, cut: float) -> Plot:
    title = "Decision regions" + (f" (a slice of {len(stage.held)} features)" if stage.is_slice else "")
    marks, keys = _marks(stage, cut)
    return Plot(
        "decision",
        title,
        _summary(stage),
        figure([*points.traces(stage), *keys], stage.axis(0), stage.axis(1), equal=stage.equal_aspect),
        [regions(stage, stage.extent, stage.field() - cut), *marks],
    )


def sigmoid_plot(stage: Stage, cut: float) -> Plot:
    run, (x, scores) = stage.run, stage.curve()
    two_classes, probabilistic = scores.shape[-1] == 1, run.experiment.loss.probabilistic
    # A score that aims at -1 and +1 is drawn between the same heights as a probability.
    heights = class_probabilities(scores) if probabilistic else np.clip((scores + 1) / 2, -20, 20)
    strip = np.repeat((scores - cut).mT[:, :, None, :], 2, axis=2)
    marks, keys = _marks(stage, cut)
    layers: list[Layer] = [regions(stage, (*stage.spans[0], *HEIGHTS), strip), *marks]
    if two_classes:
        layers += [
            Lines(pairs(x, heights[..., -1]), style.GREEN, 3.5),
            _threshold_label(x, scores[..., 0] - cut),
        ]
        keys.append(
            guide(stage.spans[0], 2 * [float(sigmoid(np.array(cut))) if probabilistic else (cut + 1) / 2])
        )
    else:
        layers += [Lines(pairs(x, heights[..., k]), style.colour(k), 3) for k in range(heights.shape[-1])]
    name = (
        "score" if not probabilistic else f"P({shortened(run.classes)[1]})" if two_classes else "probability"
    )
    y_axis = field_axis(name, HEIGHTS) | {
        "tickvals": [0, 0.5, 1],
        "ticktext": ["0", "0.5", "1"] if probabilistic else ["−1", "0", "+1"],
    }
    return Plot(
        "decision",
        "The curve and its threshold",
        _summary(stage),
        figure([*points.traces(stage), *keys], stage.axis(0), y_axis),
        layers,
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
    return Regions(
        extent, scores, colours, shading, full_lead, margins=(-1, 1) if _has_margins(stage) else ()
    )


def support_vectors(stage: Stage) -> Array:
    """(frames, drawn rows): training rows on or inside the margin, to within 2%."""
    targets = stage.run.experiment.loss.targets(stage.drawn.y, len(stage.run.classes))
    return ((targets * stage.drawn_scores).min(axis=-1) <= 1.02) & (
        np.arange(len(targets)) < len(stage.train)
    )


def _has_margins(stage: Stage) -> bool:
    return stage.run.experiment.loss.name == "hinge" and stage.run.experiment.outputs == 1


def _marks(stage: Stage, cut: float) -> tuple[list[Layer], list[Trace]]:
    layers: list[Layer] = [points.rings(stage, decide(stage.drawn_scores - cut) != stage.drawn.y)]
    keys = [legend_entry("wrong", "ink", "circle", 15, hollow=True)]
    if stage.run.experiment.loss.name == "hinge":
        layers.append(points.rings(stage, support_vectors(stage), "muted", "square", extra=2))
        keys.append(legend_entry("support", "muted", "square", 14, hollow=True))
    if "anchors" in stage.run.experiment and len(stage.columns) == 2:
        anchors = cast(Distances, stage.run.experiment.design.map).anchors[None]
        layers.append(Markers(anchors, style.GREEN, "square", 32, hollow=True))  # frames a point beneath it
        keys.append(legend_entry("anchor", style.GREEN, "square", 13, hollow=True))
    return [*layers, *points.coincidences(stage)], keys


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
    run, names = stage.run, " and ".join(stage.dataset.features[j] for j in stage.columns)
    return (
        f"{len(stage.drawn):,} points in {len(run.classes)} classes, by {names}, shaded by the class that "
        f"{run.experiment.model.label} predicts. Its training accuracy ends at {run.train.accuracy:.1%}."
    )
