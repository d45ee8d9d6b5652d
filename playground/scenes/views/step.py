"""The working of one update, from each row's part in the gradient to the new weights."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from playground.analysis.row_terms import backpropagates, link_of
from playground.experiments.experiment import Experiment
from playground.scenes.figures import guide, line, padded, pairs
from playground.scenes.layers import Cursor, Markers
from playground.scenes.one_step import AT, only_step, with_frames
from playground.scenes.panels import FITTED, Axis, Grid, Handle, Panel, Plot, Scene
from playground.scenes.pictures import places
from playground.scenes.progress_panels import time_axis, timeline
from playground.scenes.stage import Stage, default_columns
from playground.scenes.views.view import Drag, Request, View, needs_an_optimizer
from playground.scenes.worked import chain, newton
from playground.scenes.worked.flow import Layout, flow, sizes_plot
from playground.scenes.worked.gradient import WorkedGradient
from playground.scenes.worked.pulls import (
    PULL,
    arrows,
    before_and_after,
    training_picture,
    used_rows,
    with_discs,
)
from playground.scenes.worked.steps import Steps, weight_names
from playground.scenes.worked.sums import tamed
from playground.scenes.worked.update import worked_update
from playground.settings.setting import Setting
from playground.settings.values import Choice, Number
from playground.training.runs import Run

FEW_PARAMETERS, MOST_PARAMETERS, MOST_LISTED = 3, 9, 1000


class Shown(NamedTuple):
    grid: Grid
    panels: Sequence[Panel]
    caption: str


class Part(NamedTuple):
    label: str
    show: Callable[[Stage, Steps, int], Shown]  # is given the chosen row too
    fits: Callable[[Experiment], bool]


@np.errstate(all="ignore")  # a run that blows up is shown too
def build(request: Request) -> Scene:
    whole, options = request.stage(), request.options
    stage, steps = _opened(request, whole.run)
    run, asked = stage.run, options.get("row", steps.numbers[0])
    row = min(int(steps.numbers.searchsorted(asked)), len(steps.numbers) - 1)
    shown = PARTS[options.get("part", "rows")].show(stage, steps, row)
    words = [f"This run ends at step {run.steps:,}."] * (options["at"] > run.steps)
    if steps.numbers[row] != asked and options["part"] in ("back", "forward"):
        words.append(f"Row {asked:,} is a test row, so it is in no step. This is row {steps.numbers[row]:,}.")
    scene = request.scene(whole, shown.grid, shown.panels, " ".join(words) or shown.caption)
    return replace(scene, timeline=timeline(run))


def _opened(request: Request, run: Run) -> tuple[Stage, Steps]:
    """A frame for each step that is shown, drawn as things stood before it."""
    if request.options["at"]:
        run = only_step(run, request.options["at"], request.trainer)
    else:
        run = with_frames(run, run.history.records[1:] or run.history.records)  # no step leads to the start
    steps = Steps(run, int(request.options["weight"]) - 1)
    return Stage(run, request.columns, states=list(steps.before)), steps


def _rows(stage: Stage, steps: Steps, _: int) -> Shown:
    worked = WorkedGradient(steps, stage.train_rows)
    full_pull = 1.0 if stage.run.classes and steps.experiment.loss.name != "least-squares" else 0.0
    shares = worked.pulls / (max(full_pull, float(worked.pulls[0].max())) or 1)
    pushes = arrows(stage, shares * used_rows(stage, steps))
    plot = with_discs(before_and_after(stage, steps), stage, steps, "pull", shares, *pushes)
    return Shown(
        Grid(("decision rows", "decision worked"), (1, 1.1), (1, FITTED)),
        [plot, worked.panel, worked_update(steps, FEW_PARAMETERS, worked.printed)],
        "A row with a larger error pulls harder, and has a larger disc."
        + " It moves the boundary along its arrow." * bool(pushes),
    )


def _batch(stage: Stage, steps: Steps, _: int) -> Shown:
    x, noisy = stage.run.history.positions, tamed(steps.gradients[:, steps.chosen])
    seen = steps.experiment.optimizer.sees(steps.objective)
    full = tamed(np.array([seen.gradient(theta)[steps.chosen] for theta in steps.before]))
    plot = Plot(
        "batch",
        f"The gradient of {steps.name}",
        f"The gradient of {steps.name} on each step's batch, scattered around its gradient on all rows.",
        time_axis(stage.run),
        Axis("gradient", padded(np.concatenate([noisy, full, [0]]))),
        [
            guide((0, float(x[-1])), (0, 0)),
            Markers(pairs(x, noisy)[None], PULL, "plus", 12, name="on the batch"),
            line("on all rows", x, full, "ink"),
            Cursor(x),
        ],
    )
    return Shown(
        Grid(["decision batch"]),
        [_rows(stage, steps, 0).panels[0], plot],
        "A batch is a sample of the rows. Its gradient is the full gradient plus noise.",
    )


def _row_weights(stage: Stage, steps: Steps, _: int) -> Shown:
    panel, weights = newton.row_weights(steps, stage.train_rows)
    shares = np.abs(weights) / (float(np.abs(weights).max()) or 1)
    plot = with_discs(before_and_after(stage, steps), stage, steps, "weight", shares)
    caption = "The Hessian holds the cost's curvatures. A disc's area shows how much that row counts in them."
    if len(steps.names) > FEW_PARAMETERS:
        return Shown(Grid(["decision rows"]), [plot, replace(panel, large=True)], caption)
    grid = Grid(("decision rows", "decision hessian0"), rows=(1, FITTED))
    return Shown(grid, [plot, panel, *newton.hessian_panels(steps)], caption)


def _hessian(_: Stage, steps: Steps, __: int) -> Shown:
    panels, words = newton.hessian_panels(steps), newton.about_hessian(steps)
    keys = [panel.key for panel in panels]
    areas = " ".join(keys), " ".join([words.key] * len(keys))
    return Shown(
        Grid(areas, rows=(FITTED, 1)),
        [replace(panel, large=True) for panel in (*panels, words)],
        "The stronger the colour, the larger the entry.",
    )


def _parabola(_: Stage, steps: Steps, __: int) -> Shown:
    (plot, working), update = newton.parabola(steps), worked_update(steps, MOST_PARAMETERS)
    panels: list[Panel] = [plot, replace(update, blocks=[*update.blocks[:2], *working])]
    caption = "A full step goes to the parabola's lowest point, and a damped step stops before it."
    if len(steps.names) > FEW_PARAMETERS:
        return Shown(Grid(["parabola worked"]), panels, caption)
    grid = Grid(("parabola worked", "parabola hessian0"), rows=(1, FITTED))
    return Shown(grid, [*panels, *newton.hessian_panels(steps)], caption)


def _forwards(stage: Stage, steps: Steps, row: int) -> Shown:
    passage, plot = chain.Passage(steps, row), training_picture(stage)
    at = places(stage)[:, np.flatnonzero(stage.train_rows == row)]
    handles = [Handle("row", f"Row {passage.number:,}", at[:, 0])] if at.size else []
    plot = replace(
        plot, title="Drag the ring to another row" if handles else plot.title, handles=handles, legend=False
    )
    return Shown(
        Grid(("network chain", "network decision"), rows=(FITTED, 1)),
        [flow(passage, is_back=False), chain.forwards(passage), plot],
        "Each line carries weight × value: thick if large, dashed if negative. Click a line to open its sum.",
    )


def _backwards(_: Stage, steps: Steps, row: int) -> Shown:
    passage = chain.Passage(steps, row)
    return Shown(
        Grid(("network chain", "network sizes"), (1.2, 1), (FITTED, 1)),
        [flow(passage, is_back=True), chain.backwards(passage), sizes_plot(steps)],
        "Above each unit is its value. Below is its error: the slope of this row's loss against the unit's "
        "sum. A line is as thick as its weight's gradient, and dashed if that is negative. Click to choose.",
    )


def _update(stage: Stage, steps: Steps, _: int) -> Shown:
    worked = replace(worked_update(steps, MOST_PARAMETERS), large=True)
    caption = "Every weight changes at once. All the gradients are measured before the step."
    return Shown(Grid(["decision worked"]), [before_and_after(stage, steps), worked], caption)


def _is_network(experiment: Experiment) -> bool:
    return backpropagates(experiment.function)


def _is_newton(experiment: Experiment) -> bool:
    return experiment.optimizer.second_order


PARTS = {
    "back": Part("Back", _backwards, _is_network),
    "forward": Part("Forward", _forwards, _is_network),
    "rows": Part("Rows", _rows, lambda _: True),
    "batch": Part("Batch", _batch, lambda e: 0 < e.get("batch", 0) < len(e.split.train)),
    "curvature": Part("Curvature", _row_weights, _is_newton),
    "hessian": Part("Hessian", _hessian, lambda e: _is_newton(e) and e.parameters > FEW_PARAMETERS),
    "parabola": Part("Parabola", _parabola, _is_newton),
    "update": Part("Update", _update, lambda e: e.parameters > FEW_PARAMETERS),
}


def settings(experiment: Experiment) -> Iterator[Setting]:
    parts = {name: part.label for name, part in PARTS.items() if part.fits(experiment)}
    if len(parts) > 1:
        yield Setting("part", "Show", "Which part of the step to open.", Choice(parts), next(iter(parts)))
    about = "The weight or bias to follow."
    is_image = experiment.dataset.image and experiment.layers and not experiment.design.map
    first = default_columns(experiment)[0] + 1 if is_image else 1  # a corner pixel is always blank
    if experiment.parameters <= MOST_LISTED:
        yield Setting("weight", "Weight", about, Choice.numbered(weight_names(experiment)), str(first))
    else:
        yield Setting("weight", "Weight", about, Number(1, experiment.parameters, (), whole=True), first)
    if _is_network(experiment):
        is_test, about = experiment.split.is_test, "The training row that flows through the network."
        yield Setting("row", "Row", about, Number(1, len(is_test), (), whole=True), int(is_test.argmin()) + 1)
    yield AT


def choose_weight(request: Request, x: float, y: float) -> dict[str, Any]:
    if not _is_network(request.experiment) or not (layers := request.experiment.layers):
        return {}
    layout = Layout(layers, link_of(layers, int(request.options["weight"]) - 1))
    return {"weight": layout.nearest_weight(x, y) + 1}


def choose_row(request: Request, drag: Drag) -> dict[str, Any]:
    """By its number, since the link must not hold a row's values."""
    if "row" not in request.options:
        return {}
    stage, _ = _opened(request, request.stage().run)
    frames = places(stage)
    at = frames[min(drag.frame, len(frames) - 1), : len(stage.train)]
    sizes = np.ptp(at, axis=0)
    gaps = np.linalg.norm((at - [drag.x, drag.y]) / np.where(sizes, sizes, 1), axis=1)
    return {"row": int(stage.table_rows[gaps.argmin()]) + 1}


def why_not(experiment: Experiment) -> str | None:
    return needs_an_optimizer(experiment) or (
        "an exact solve takes no steps" if experiment.optimizer.one_shot else None
    )


VIEW = View(
    "step",
    "Step",
    "How is one update calculated?",
    build,
    settings,
    why_not,
    choose_weight,
    on_drag=choose_row,
)
