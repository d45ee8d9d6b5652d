"""The plot of a model over its data. Which kind depends on the data, and never on the model."""

from playground.arrays import Array
from playground.scenes.panels import Plot
from playground.scenes.pictures import classes, points, predicted, swarm, values, wedges
from playground.scenes.stage import Stage


def picture(stage: Stage, cut: float = 0.0) -> Plot:
    """`cut` is the score above which the second of two classes is chosen."""
    count, one_axis = len(stage.run.classes), len(stage.columns) == 1
    if stage.by_score and count:
        return swarm.swarm_plot(stage, cut) if count == 2 else wedges.wedge_plot(stage)
    if stage.by_score:
        return predicted.predicted_plot(stage)
    if count:
        return classes.sigmoid_plot(stage, cut) if one_axis else classes.decision_plot(stage, cut)
    return values.curve_plot(stage) if one_axis else values.field_plot(stage)


def places(stage: Stage) -> Array:
    """(frames or 1, drawn rows, 2): where `picture` puts each row."""
    if not stage.by_score:
        return points.places(stage)[None]
    if not stage.run.classes:
        return predicted.places(stage)
    return swarm.places(stage) if len(stage.run.classes) == 2 else wedges.places(stage)
