"""Weights set by hand, with the boundary and cost that they give."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from playground.analysis.comparison import optimum
from playground.analysis.weights import (
    cost_unit,
    from_data_units,
    has_data_units,
    layer_names,
    layer_weights,
    parameter_names,
    to_data_units,
)
from playground.experiments.changes import inherit
from playground.experiments.experiment import Experiment
from playground.scenes.boundary import Boundary, can_be_dragged
from playground.scenes.equation import equation, score_formulas
from playground.scenes.panels import Block, Grid, Readout, Scene, Sentence, TextPanel
from playground.scenes.pictures import picture
from playground.scenes.progress_panels import quality_table
from playground.scenes.stage import Stage
from playground.scenes.text import function_name, number, shortened, term, weighted_sums
from playground.scenes.views.view import SIDE_BY_SIDE, Drag, Request, View, needs_an_optimizer
from playground.settings.setting import Setting
from playground.settings.values import Numbers, round_up
from playground.training.iterative import start_of, target_scaler_of
from playground.training.runs import Run

MOST_WEIGHTS, MOST_SLIDERS = 9, 3
LONGEST_INPUT, LONGEST_OUTPUT = 4, 9  # characters of the names on a box
GRID = Grid(("decision numbers",), SIDE_BY_SIDE)


def build(request: Request) -> Scene:
    experiment, stage, weights = request.experiment, _stage(request), request.options["weights"]
    run, plot, task = stage.run, picture(stage), "Set the weights"
    if can_be_dragged(stage):
        boundary = Boundary(stage, plot)
        plot = replace(plot, handles=boundary.handles(weights))
        task = f"Drag the {boundary.noun}, or set the weights,"
        if not len(boundary.points):
            task = f"No {boundary.noun} is in view. Drag the round handle, or set the weights,"
    objective = run.learner.objective
    label = "Your cost" + ", with the penalty" * bool(experiment.get("l1") or experiment.get("l2"))
    thetas = {label: run.state, "Lowest possible": optimum(run)}
    costs = [
        (name, [number(cost_unit(experiment) * float(objective.value(theta)), 6)])
        for name, theta in thetas.items()
        if theta is not None
    ]
    blocks: list[Block] = [Readout(costs), quality_table(run), *_as_set(run, weights), *_key(experiment)]
    units = "act on the scaled features" if _stay_scaled(experiment) else "are in the data's own units"
    caption = f"{task} to lower the cost. Then train from there. The weights {units}."
    scene = request.scene(stage, GRID, [plot, TextPanel("numbers", "", blocks, large=True)], caption)
    return replace(scene, timeline=replace(scene.timeline, labels=["Set by hand"]))


def drag_to(request: Request, drag: Drag) -> dict[str, tuple[float, ...]]:
    stage = _stage(request)
    if not can_be_dragged(stage):
        return {}
    boundary = Boundary(stage, picture(stage))
    is_turn = drag.name == "turn" and len(boundary.points)
    return {"weights": (boundary.turned if is_turn else boundary.moved)(drag.x, drag.y)}


def _stage(request: Request) -> Stage:
    untrained = {"init": start(request.experiment, request.options["weights"]), "steps": 0}
    return Stage(request.train([inherit(request.experiment.spelled_out, untrained)])[0], request.columns)


def _stay_scaled(experiment: Experiment) -> bool:
    return experiment.design.is_scaled and not has_data_units(experiment)


def _as_set(run: Run, weights: Sequence[float]) -> list[Sentence]:
    """The model written with the very numbers that were set."""
    experiment = run.experiment
    if not experiment.layers:
        return equation(run)
    layers, names = layer_weights(experiment, np.array(weights)), layer_names(experiment)
    hidden = [
        Sentence([f"{unit} = {function_name(experiment.layers.activation)}({total})"], formula=True)
        for layer, inputs, units in zip(layers[:-1], names, names[1:], strict=False)
        for unit, total in zip(units, weighted_sums(layer, inputs), strict=True)
    ]
    if _stay_scaled(experiment):
        hidden.insert(0, Sentence(["Each feature here is scaled to mean 0 and spread 1."]))
    return [*hidden, *score_formulas(run, layers[-1][None], names[-2])]


def labels(experiment: Experiment) -> list[str]:
    """For the weights' controls. Many small boxes have no room for long names."""
    symbols = _symbols(experiment)
    if experiment.parameters <= MOST_SLIDERS:
        return parameter_names(experiment)
    return parameter_names(
        experiment, lambda names: shortened([symbols.get(name, name) for name in names], LONGEST_OUTPUT)
    )


def _symbols(experiment: Experiment) -> dict[str, str]:
    names = layer_names(experiment)[0] if experiment.layers and experiment.parameters > MOST_SLIDERS else []
    is_long = any(len(term(name)) > LONGEST_INPUT for name in names)
    return {name: f"f{j}" for j, name in enumerate(names, 1) if is_long}


def _key(experiment: Experiment) -> list[Sentence]:
    meanings = ", ".join(f"{symbol} is {term(name)}" for name, symbol in _symbols(experiment).items())
    return [Sentence([f"In the boxes above, {meanings}."])] if meanings else []


def start(experiment: Experiment, weights: Sequence[float]) -> tuple[float, ...]:
    """The `init` setting that begins training at these weights."""
    return tuple(from_data_units(experiment, np.array(weights)).tolist())


def reaches(experiment: Experiment) -> list[float]:
    """For each weight, a round size that is well past any value it is likely to need."""
    is_raw_target = experiment.is_regression and not target_scaler_of(experiment)
    size = float(np.abs(experiment.split.train.y).max()) if is_raw_target else 4.0
    # Each raw weight is a sum over the scaled ones, so this is the most that scaled weights of `size` give.
    zero = to_data_units(experiment, np.zeros(experiment.parameters))
    moves = (to_data_units(experiment, unit) - zero for unit in size * np.eye(experiment.parameters))
    most = np.abs(zero) + sum(map(np.abs, moves))
    return [round_up(reach) for reach in np.maximum(most, 1e-300).tolist()]


def settings(experiment: Experiment) -> Sequence[Setting]:
    size = experiment.parameters
    kind = Numbers(f"{size} numbers: each unit's weights, then its bias", (), most=size, fewest=size)
    return (Setting("weights", "Weights", "Each unit's weights, then its bias.", kind, _rounded_start),)


def _rounded_start(experiment: Experiment) -> tuple[float, ...]:
    return tuple(float(f"{value:.2g}") for value in to_data_units(experiment, start_of(experiment)))


def why_not(experiment: Experiment) -> str | None:
    if reason := needs_an_optimizer(experiment):
        return reason
    if experiment.optimizer.one_shot:
        return "an exact solve has no start to set"
    if experiment.parameters > MOST_WEIGHTS:
        return (
            f"this model has {experiment.parameters:,} weights, and at most {MOST_WEIGHTS} can be set by hand"
        )
    return None


VIEW = View(
    "hand",
    "By hand",
    "Can you find good weights yourself?",
    build,
    settings,
    why_not,
    on_drag=drag_to,
    plots=("slice", "rows"),
)
