"""The fit before a step, with how much each row counts in that step."""

from dataclasses import replace

import numpy as np

from playground.arrays import Array, Matrix
from playground.scenes import style
from playground.scenes.figures import pairs, separate
from playground.scenes.layers import Key, Labels, Layer, Lines, Markers
from playground.scenes.overlay import outline
from playground.scenes.panels import Plot
from playground.scenes.pictures import picture, places, points
from playground.scenes.stage import Stage
from playground.scenes.worked.steps import Steps

PULL = style.colour(4)
SIZES = 12  # a disc takes the nearest of so many widths
MOST_NUMBERED, FEW_ROWS = 12, 40


def training_picture(stage: Stage) -> Plot:
    """Test rows take no part in a step, and rings on mistakes would hide the discs."""
    plot = picture(stage)
    return replace(
        plot, layers=[each for each in plot.layers if each.role != "test" and each.name != "wrong"]
    )


def before_and_after(stage: Stage, steps: Steps) -> Plot:
    """`stage` holds the weights before each step. A dashed line is the fit after it, if rows stand still."""
    plot, everywhere, rows = training_picture(stage), places(stage), len(stage.train)
    layers, at = [*plot.layers], everywhere[:, :rows]
    if not stage.by_score:
        after = picture(Stage(stage.run, stage.columns, states=list(steps.after)))
        fits = outline(after, Key("muted", dash=style.DASHED))
        layers += [replace(fit, name="after the step") for fit in fits]
    if steps.in_batches:
        used = np.pad(used_rows(stage, steps), ((0, 0), (0, len(stage.drawn) - rows)))
        layers.append(points.rings("batch", stage, used, PULL, "diamond", extra=10, at=everywhere))
    if rows <= MOST_NUMBERED and _stand_apart(at[-1] / np.ptp([plot.x.span, plot.y.span], axis=1)):
        layers.append(Labels(at, [[*map(str, steps.numbers[stage.train_rows])]], offset=(-19, -17)))
    return replace(plot, title="Before the step", layers=layers, linked=at)


def _stand_apart(at: Matrix) -> bool:
    gaps = np.linalg.norm(at[:, None] - at, axis=-1) + np.eye(len(at))
    return bool(gaps.min() > 0.05)


def arrows(stage: Stage, shares: Matrix) -> list[Layer]:
    """Which way each of a few rows pushes the boundary near it: the way in which its own loss rises."""
    if not stage.run.classes or not stage.equal_aspect or len(stage.held) > 2 or len(stage.train) > FEW_ROWS:
        return []
    run, at, width = stage.run, stage.train.X, float(np.ptp(stage.spans[0]))
    targets = run.experiment.loss.targets(stage.train.y, len(run.classes))
    scores = run.scores_over(stage.states, at)
    slopes = run.experiment.loss.slope(scores, targets)
    rises = [
        (slopes * (run.scores_over(stage.states, at + nudge) - scores)).sum(-1) for nudge in 1e-4 * np.eye(2)
    ]
    # Complex numbers make the turns of an arrow's head one multiplication.
    way = np.nan_to_num(np.exp(1j * np.arctan2(rises[1], rises[0])))
    length = 0.2 * width * np.minimum(shares, 1) * np.hypot(*rises).astype(bool)
    tail = at @ [1, 1j]
    tip, barb = tail + length * way, np.minimum(length / 2, 0.025 * width) * way
    path = np.stack(
        np.broadcast_arrays(tail, tip, tip - barb * (1 + 0.6j), tip, tip - barb * (1 - 0.6j)), axis=-1
    )
    return [Lines(separate(pairs(path.real, path.imag)), PULL, 3)]


def with_discs(plot: Plot, stage: Stage, steps: Steps, name: str, shares: Matrix, *marks: Layer) -> Plot:
    """A disc behind each training row, whose area shows `shares`: (frames, drawn rows), from 0 to 1."""
    assert plot.linked is not None
    at, smallest = plot.linked, points.marker_size(stage)
    largest = smallest * (3.6 if len(stage.train) <= FEW_ROWS else 4)
    grades = np.round(SIZES * np.sqrt(np.clip(shares, 0, 1)))
    used, opacity = used_rows(stage, steps), 0.6 if steps.in_batches else 0.35
    title = f"Each row's {name}, before the step"
    if stage.by_score and len(stage.train) > FEW_ROWS:  # a disc that moves costs as much to send as its row
        grades *= used & (np.argsort(np.argsort(-shares * used, axis=1), axis=1) < FEW_ROWS)
        title = f"The largest {name}s, before the step"
    discs: list[Layer] = []
    for members, colour, faintness, label in ((~used, "muted", 0.1, ""), (used, PULL, opacity, name)):
        for grade in range(1, SIZES + 1):
            shown = members & (grades == grade)
            if (ever := shown.any(axis=0)).any():
                # The area that the row's own marker does not cover is the one in proportion.
                size = float(np.hypot(smallest, largest * grade / SIZES))
                disc = Markers(at[:, ever], colour, "circle", size, shown=shown[:, ever], opacity=faintness)
                discs.append(replace(disc, name=label))
    return replace(plot, title=title, layers=[*discs, *marks, *plot.layers])


def used_rows(stage: Stage, steps: Steps) -> Array:
    if not steps.in_batches:
        return np.ones((len(steps.records), len(stage.train)), bool)
    return np.array([np.isin(stage.train_rows, steps.rows(frame)) for frame in range(len(steps.records))])
