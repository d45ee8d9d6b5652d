"""The arithmetic of one update: the one that led to the frame on screen."""

from dataclasses import replace

import numpy as np

from playground.analysis.weights import parameter_names
from playground.arrays import Matrix
from playground.experiments.experiment import Experiment
from playground.objective import Objective
from playground.scenes import style
from playground.scenes.equation import SHARED_PART
from playground.scenes.layers import Key
from playground.scenes.overlay import outline
from playground.scenes.panels import Block, Grid, Panel, PerFrame, Plot, Scene, Sentence, Table, TextPanel
from playground.scenes.pictures import picture, points
from playground.scenes.stage import Stage
from playground.scenes.text import number, numbers, shortened, term
from playground.scenes.views.view import Request, View, needs_an_optimizer
from playground.training.loop import Record
from playground.training.runs import Run

MOST_PARAMETERS = 9
LARGEST_HESSIAN = 6
GRID = Grid(("decision worked",), "minmax(0, 1fr) minmax(0, 1.05fr)", "minmax(0, 1fr)")


def build(request: Request) -> Scene:
    stage = request.stage()
    title = request.experiment.optimizer.rule + (", then shrink" if request.experiment.get("l1") else "")
    panels: list[Panel] = [
        _before_and_after(stage),
        TextPanel("worked", title, worked_step(stage.run), large=request.experiment.parameters <= 4),
    ]
    caption = "The arrow keys follow the first updates one by one, and later ones with gaps."
    if stage.run.classes or len(stage.columns) == 1:  # a field of values has no line
        caption += " The grey line is the fit one step earlier."
    return request.scene(stage, GRID, panels, caption)


def gradients(objective: Objective, records: list[Record]) -> Matrix:
    """(frames, parameters): the gradient that each update saw, on the rows it used."""
    batches = (
        None if record.update.rows is None else objective.data.take(record.update.rows) for record in records
    )
    return np.array(
        [objective.gradient(record.before, batch) for record, batch in zip(records, batches, strict=True)]
    )


def worked_step(run: Run) -> list[Block]:
    objective, records = run.experiment.optimizer.sees(run.learner.objective), list(run.history.records)
    names = parameter_names(run.experiment, lambda layer: shortened(map(term, layer), 10))
    before, after = np.array([record.before for record in records]), np.array(run.history.states)
    slopes = gradients(objective, records)

    def from_first_step(texts: list[str]) -> PerFrame:
        return ["–", *texts[1:]]

    rows = [
        [
            [name],
            numbers(before[:, j], 4),
            *(
                from_first_step(numbers(v[:, j], digits))
                for v, digits in ((slopes, 3), (after - before, 3), (after, 4))
            ),
        ]
        for j, name in enumerate(names[:MOST_PARAMETERS])
    ]
    blocks: list[Block] = [
        Sentence([_caption(run, record) for record in records]),
        Table(
            ["Scaled" if run.experiment.design.is_scaled else "", "Before", "Gradient", "Change", "After"],
            rows,
        ),
    ]
    if len(names) > MOST_PARAMETERS:
        blocks.append(
            Sentence([f"The other {len(names) - MOST_PARAMETERS:,} parameters follow the same rule."])
        )
    if run.experiment.outputs > 1 and run.experiment.loss.probabilistic:
        blocks.append(Sentence([f"These are the optimiser's own numbers. {SHARED_PART}"]))
    if run.experiment.optimizer.second_order and len(names) <= LARGEST_HESSIAN:
        hessians = np.array([objective.hessian(theta) for theta in before])
        hessians[np.abs(hessians) < 1e-13 * np.abs(hessians).max(axis=(1, 2), keepdims=True)] = 0  # rounding
        cells = [
            [[name], *(from_first_step(numbers(hessians[:, i, j])) for j in range(len(names)))]
            for i, name in enumerate(names)
        ]
        blocks.append(Table(["Hessian", *names], cells))
    return blocks


def _caption(run: Run, record: Record) -> str:
    if record.step == 0:
        scaled = "features and target" if run.learner.target_scaler else "features"
        return f"The start, on the scaled {scaled}." if run.experiment.design.is_scaled else "The start."
    update, rows = record.update, len(run.split.train)
    used = f"all {rows:,} rows" if update.rows is None else f"{len(update.rows):,} of {rows:,} rows"
    if np.isnan(update.rate):  # a student's optimiser tells only where it went
        return f"Step {record.step:,}. The gradient shown is on {used}."
    if not run.experiment.optimizer.second_order:
        return f"Step {record.step:,}: rate {number(update.rate)}, on {used}."
    damping = f"damped by {number(update.damping)}" if update.damping else "a full step"
    return f"Step {record.step:,}: {damping}, on {used}."


def _before_and_after(stage: Stage) -> Plot:
    records, plot = stage.run.history.records, picture(stage)
    earlier = picture(Stage(stage.run, stage.columns, states=[record.before for record in records]))
    layers = [*outline(earlier, Key("muted")), *plot.layers]
    if records[-1].update.rows is not None:
        used = np.zeros((len(records), len(stage.drawn)), bool)
        for frame, record in enumerate(records[1:], 1):
            used[frame, : len(stage.train)] = np.isin(stage.train_rows, np.asarray(record.update.rows))
        layers.append(points.rings("batch", stage, used, style.PINK, "diamond", extra=10))
    return replace(plot, layers=layers)


def why_not(experiment: Experiment) -> str | None:
    return needs_an_optimizer(experiment) or (
        "an exact solve takes no steps" if experiment.optimizer.one_shot else None
    )


VIEW = View("step", "Step", "How is one update calculated?", build, why_not=why_not)
