"""The sheet that points are drawn on. Its axes stay put, with or without a model, whatever is drawn."""

from dataclasses import replace

import numpy as np

from playground.datasets.drawn import CLASSES, Drawing
from playground.scenes import style
from playground.scenes.figures import dots
from playground.scenes.panels import ONE_FRAME, Axis, Grid, Panel, Plot, Scene, Sentence, TextPanel
from playground.scenes.views.view import SIDE_BY_SIDE

HOW_TO = (
    "Click or tap the plot to add a point. Hold Spray for many at once.",
    "From the keyboard: Tab to the plot, move with the arrow keys and press Enter.",
    "The drawing is saved in this page's address, so a link to it can be kept or shared.",
)


def unfitted_scene(drawing: Drawing, run: str, why: str) -> Scene:
    """The points alone, laid out as the Train view is. `why` says what keeps a model from them."""
    points = drawing.points
    classes = np.zeros(len(points)) if drawing.regression else points[:, 2]
    names = ["training"] if drawing.regression else CLASSES[: max(2, len(set(classes)))]
    size = 16 if len(points) <= 20 else 9
    clouds = [
        dots(name, points[classes == k], style.colour(k), style.symbol(k), size)
        for k, name in enumerate(names)
    ]
    summary, axes = f"{len(points)} points and no model yet. {why}", (_axis(drawing, 0), _axis(drawing, 1))
    panels: list[Panel] = [
        Plot("decision", "Your points", summary, *axes, clouds, equal=drawing.is_square),
        TextPanel(
            "need", "No model yet", [Sentence([why], formula=True), *(Sentence([tip]) for tip in HOW_TO)]
        ),
    ]
    return Scene(run, ONE_FRAME, Grid(["decision need"], SIDE_BY_SIDE), panels, why)


def with_fixed_heights(scene: Scene, drawing: Drawing) -> Scene:
    """A curve's plot would otherwise fit its height to the values, and move under the hand."""
    plot, *others = scene.panels
    assert isinstance(plot, Plot)
    return replace(scene, panels=[replace(plot, y=_axis(drawing, 1)), *others])


def _axis(drawing: Drawing, position: int) -> Axis:
    return Axis(drawing.names[position], drawing.spans[position])
