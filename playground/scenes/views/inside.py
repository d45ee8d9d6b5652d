"""The picture beside whatever the model is made of."""

from collections.abc import Sequence
from dataclasses import replace
from functools import singledispatch

from playground.experiments.experiment import Experiment
from playground.models.gaussian import Gaussians
from playground.models.naive_bayes import NaiveBayes
from playground.scenes.images import model_images
from playground.scenes.inside import gaussians, naive_bayes, space
from playground.scenes.inside.diagram import diagram
from playground.scenes.inside.weights import weights_plot
from playground.scenes.panels import Grid, Panel, Plot, Scene
from playground.scenes.pictures import picture
from playground.scenes.progress_panels import numbers_panel
from playground.scenes.stage import Stage
from playground.scenes.text import shortened
from playground.scenes.views.view import Request, View
from playground.settings.setting import Setting
from playground.settings.values import Choice

PARTS = {"diagram": "Diagram", "space": "Transformed space", "weights": "Weights"}
Opened = tuple[Plot, list[Panel], str]  # the picture, what stands beside it, and a hint


def build(request: Request) -> Scene:
    stage = request.stage()
    plot, beside, hint = opened(
        stage.run.state, stage, picture(stage), request.options.get("part", "weights")
    )
    if images := model_images(stage.run, "images"):
        beside = [images, *beside]
        if stage.by_score and stage.run.experiment.model.has_densities:
            beside = [images]
            hint = "Each image is the mean of a class's rows. Choose Slice to study two pixels."
    grid = Grid([f"decision {panel.key}" for panel in beside])
    return request.scene(stage, grid, [plot, *beside], hint)


@singledispatch
def opened(state: object, stage: Stage, plot: Plot, part: str) -> Opened:
    """A kind of fitted model may register a picture of its own. Any other shows its weights, or results."""
    if not stage.run.experiment.model.has_optimizer:
        return plot, [numbers_panel(stage.run)], ""
    if part != "space":
        return plot, [diagram(stage) if part == "diagram" else weights_plot(stage.run)], ""
    if len(stage.columns) == 2 and not stage.by_score:
        grid = space.grid_lines(space.input_grid(stage)[None])
        plot = replace(plot, title="Input space", layers=[*plot.layers, grid])
    beside = space.space_plot(stage)
    return plot, [beside], space.caption(stage, beside)


@opened.register
def _(state: Gaussians, stage: Stage, plot: Plot, part: str) -> Opened:
    drawn = gaussians.with_ellipses(plot, stage)
    hint = "Each class has a prior, a mean and a spread (its standard deviation)."
    if drawn is not plot:
        hint = "Crosses are the means. Ellipses lie one and two standard deviations out."
    return drawn, [gaussians.parameters(stage)], hint + _which_two(stage)


@opened.register
def _(state: NaiveBayes, stage: Stage, plot: Plot, part: str) -> Opened:
    hint = "Each feature has its own likelihood. The prior times all the likelihoods decides the class."
    beside = [naive_bayes.feature_panel(stage, i, f"feature{i}") for i in range(len(stage.columns))]
    return gaussians.with_ellipses(plot, stage), beside, hint + _which_two(stage)


def _which_two(stage: Stage) -> str:
    if len(features := shortened(stage.dataset.shown_features)) <= 2:
        return ""
    first, second = (features[j] for j in stage.columns)
    how = " Choose Slice to pick others." * stage.by_score
    return f" Of the {len(features):,} features, {first} and {second} are described.{how}"


def settings(experiment: Experiment) -> Sequence[Setting]:
    if experiment.hidden:
        parts = ("space", "diagram") if experiment.hidden == (2,) else ("diagram", "space")
    elif experiment.is_linear and experiment.design.map:
        parts = ("space", "weights")
    else:
        return ()
    choice = Choice({name: label for name, label in PARTS.items() if name in parts})
    return (Setting("part", "Show", "Which part of the model to open.", choice, parts[0]),)


VIEW = View("inside", "Inside", "What is the model made of?", build, settings)
