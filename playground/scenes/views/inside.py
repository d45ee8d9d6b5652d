"""The picture beside whatever the model is made of."""

from collections.abc import Sequence
from dataclasses import replace

from playground.experiments.experiment import Experiment
from playground.models.gaussian import Gaussians
from playground.models.naive_bayes import NaiveBayes
from playground.scenes.inside import gaussians, naive_bayes, space
from playground.scenes.inside.diagram import diagram
from playground.scenes.inside.weights import weights_plot
from playground.scenes.panels import Grid, Panel, Scene
from playground.scenes.pictures import picture
from playground.scenes.progress_panels import numbers_panel
from playground.scenes.views.view import Request, View
from playground.settings.setting import Setting
from playground.settings.values import Choice

PARTS = {"diagram": "Diagram", "space": "Transformed space", "weights": "Weights"}


def build(request: Request) -> Scene:
    stage, part = request.stage(), request.options.get("part", "weights")
    plot, state, hint = picture(stage), stage.run.state, ""
    beside: list[Panel]
    if isinstance(state, Gaussians):
        plot = replace(plot, layers=[*plot.layers, *gaussians.ellipses(stage)])
        beside, hint = (
            [gaussians.parameters(stage)],
            "Crosses are the means. Ellipses lie one and two standard deviations out.",
        )
    elif isinstance(state, NaiveBayes):
        beside = [naive_bayes.feature_panel(stage, i, f"feature{i}") for i in range(len(stage.columns))]
        hint = "Each feature is described on its own. Their product, times the prior, decides the class."
    elif "optimizer" not in request.experiment:
        beside = [numbers_panel(stage.run)]
    elif part == "space":
        if len(stage.columns) == 2:
            plot = replace(
                plot,
                title="Input space",
                layers=[*plot.layers, space.grid_lines(space.input_grid(stage)[None])],
            )
        beside, hint = (
            [space.space_plot(stage)],
            "The same points and the same grid. In the transformed space a straight line does the job.",
        )
    else:
        beside = [diagram(stage) if part == "diagram" else weights_plot(stage.run)]
    grid = Grid(
        [f"decision {panel.key}" for panel in beside],
        "repeat(2, minmax(0, 1fr))",
        f"repeat({len(beside)}, minmax(0, 1fr))",
    )
    return request.scene(stage, grid, [plot, *beside], hint)


def settings(experiment: Experiment) -> Sequence[Setting]:
    if "hidden" in experiment:
        parts = ("space", "diagram") if experiment["hidden"] == (2,) else ("diagram", "space")
    elif "optimizer" in experiment and experiment.design.map:
        parts = ("space", "weights")
    else:
        return ()
    choice = Choice({name: label for name, label in PARTS.items() if name in parts})
    return (Setting("part", "Show", "Which part of the model to open.", choice, parts[0]),)


VIEW = View("inside", "Inside", "What the model is made of.", build, settings)
