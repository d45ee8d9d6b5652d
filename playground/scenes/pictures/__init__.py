"""The plot of a model over its data. Which kind depends on the data alone."""

from playground.scenes.panels import Plot
from playground.scenes.pictures import classes, values
from playground.scenes.stage import Stage


def picture(stage: Stage, cut: float = 0.0) -> Plot:
    """`cut` is the score above which the second of two classes is chosen."""
    one_axis = len(stage.columns) == 1
    if stage.run.classes:
        return classes.sigmoid_plot(stage, cut) if one_axis else classes.decision_plot(stage, cut)
    return values.curve_plot(stage) if one_axis else values.field_plot(stage)
