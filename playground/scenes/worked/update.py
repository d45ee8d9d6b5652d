"""From the gradient to the new weights."""

import math

import numpy as np

from playground.arrays import Vector
from playground.scenes.equation import SHARED_PART
from playground.scenes.panels import Block, PerFrame, Sentence, Table, TextPanel
from playground.scenes.text import number
from playground.scenes.worked.steps import Steps
from playground.scenes.worked.sums import exponent, tamed, to_digits, to_place
from playground.training.loop import Record

MOST_DIGITS = 6


def worked_update(steps: Steps, most: int, printed: Vector | None = None) -> TextPanel:
    """`printed` is the chosen gradient as its own working rounded it."""
    experiment, shown = steps.experiment, steps.around_chosen(most)
    gradients, before, after = tamed(steps.gradients), tamed(steps.before), tamed(steps.after)
    rates = np.array([[record.update.rate] for record in steps.records])
    is_plain = np.isclose(after, before - rates * gradients, rtol=1e-12, atol=0).all()
    if printed is not None:
        exact = gradients[:, steps.chosen]
        gradients[:, steps.chosen] = np.where(np.isclose(printed, exact, rtol=5e-3, atol=0), printed, exact)
    rows: list[list[PerFrame]] = []
    for j in shown:
        slopes = [*map(to_digits, gradients[:, j].tolist())]
        changes = -np.array([*map(to_digits, rates[:, 0])]) * slopes if is_plain else (after - before)[:, j]
        lines = map(_line, before[:, j].tolist(), slopes, changes.tolist(), strict=True)
        rows.append([[steps.names[j]], *zip(*lines, strict=True)])
    header = ["Scaled" if experiment.design.is_scaled else "", "Before", "Gradient", "Change", "After"]
    blocks: list[Block] = [
        Sentence([_caption(steps, record) for record in steps.records]),
        Table(header, rows),
    ]
    if printed is None and len(shown) < len(steps.names):
        blocks.append(Sentence([f"Choose another weight to see the rest of the {len(steps.names):,}."]))
    if printed is None and experiment.outputs > 1 and experiment.loss.probabilistic:
        blocks.append(Sentence([f"These are the optimiser's own numbers. {SHARED_PART}"]))
    title = experiment.optimizer.rule + (", then shrink" if experiment.get("l1") else "")
    return TextPanel("worked", title, blocks)


def _line(before: float, gradient: float, change: float) -> tuple[str, ...]:
    """Before + change = after, to the last digit."""
    top = exponent(max(abs(before), abs(change)))
    place = max(exponent(change or before) - 2, top + 1 - MOST_DIGITS)
    before, change = round(before, -place), round(change, -place)
    after = round(before + change, -place)
    return to_place(before, place), number(gradient), to_place(change, place), to_place(after, place)


def _caption(steps: Steps, record: Record) -> str:
    if record.step == 0:
        return "This run takes no step."
    update, rows = record.update, len(steps.run.split.train)
    used = f"all {rows:,} rows" if update.rows is None else f"{len(update.rows):,} of {rows:,} rows"
    if math.isnan(update.rate):  # a student's optimiser tells only where it went
        return f"Step {record.step:,}. The gradient shown is on {used}."
    if not steps.experiment.optimizer.second_order:
        is_theirs = steps.experiment.optimizer.sees(steps.objective) is not steps.objective
        whose = " This gradient is from your function." * is_theirs
        return f"Step {record.step:,}: rate {number(update.rate)}, on {used}.{whose}"
    damping = f"damped by {number(update.damping)}" if update.damping else "a full step"
    return f"Step {record.step:,}: {damping}, on {used}."
