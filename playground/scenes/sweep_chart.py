"""The chart of a sweep: two errors against one setting, for each run of a race."""

from dataclasses import dataclass

import numpy as np

from playground.analysis.sweep import Sweep, held_out_count, quartiles
from playground.experiments.experiment import Experiment
from playground.scenes import race, style
from playground.scenes.figures import line, log_span, pairs, separate
from playground.scenes.layers import Layer, Lines, Markers
from playground.scenes.panels import Axis, Plot
from playground.scenes.progress_panels import INTERVAL, TEST, TRAIN
from playground.scenes.text import intervals, number
from playground.training.metrics import wilson_interval


@dataclass(frozen=True)
class Curve:
    """One rival's place on the chart."""

    experiment: Experiment
    label: str
    colour: int
    shift: float


def sweep_chart(experiment: Experiment, setting: str, sweeps: dict[Curve, Sweep], turns: int = 0) -> Plot:
    """Values sit evenly along the axis, which suits 0, 0.001, 0.01 as well as 1, 2, 3.

    A cross-validation has a frame for each of its `turns`.
    """
    values, unseen = next(iter(sweeps.values())).values, "validation" if turns else "test"
    regression, alone = experiment.is_regression, len(sweeps) == 1
    layers, medians, bar_tops, bests = list[Layer](), list[float](), list[float](), []
    for curve, found in sweeps.items():
        for part, errors, own_colour in ("training", found.train, TRAIN), (unseen, found.test, TEST):
            known = np.flatnonzero(np.isfinite(errors).all(axis=1))
            if not len(known):
                continue
            x, (low, middle, high), is_test = known + curve.shift, quartiles(errors[known]), part == unseen
            name = part if alone else f"{curve.label}: {part}"
            colour = own_colour if alone else race.COLOURS[curve.colour]
            layers.append(line("", x, middle, colour, style.DASHED * is_test, 3 if is_test or alone else 1.5))
            if is_test or alone:
                band = pairs(np.append(x, x[::-1]), np.append(high, low[::-1]))
                layers.insert(0, Lines(band[None], colour, opacity=0.15, filled=True))
            symbol = style.symbol(0 if alone else curve.colour)
            layers.append(Markers(pairs(x, middle)[None], colour, symbol, 12, hollow=is_test, name=name))
            medians += middle.tolist()
            lowest = number(middle.min()) if regression else f"{middle.min():.1%}"
            if part == "test" and not regression:
                rows = held_out_count(curve.experiment)
                ends = pairs(*wilson_interval(middle, rows))
                layers.append(Lines(separate(pairs(x[:, None], ends)[None]), colour, 1.5, name=INTERVAL))
                bar_tops.append(ends.max())
                lowest += f" ({INTERVAL} {intervals(middle, rows)[middle.argmin()]})"
            bests.append(f"{name} is lowest, {lowest}, at {values[known[middle.argmin()]]:g}")
        if alone and found.by_fold is not None:
            this_fold = pairs(
                np.arange(len(values)), np.minimum(found.by_fold.T[:turns], 100 * max(medians, default=1))
            )
            layers.insert(0, Lines(this_fold, "muted", 1.2, name="this fold"))
    highest = 2 * float(np.ptp(experiment.dataset.y)) if regression else 1.02
    top = min(max(1.25 * max(medians, default=0), 1.05 * max(bar_tops, default=0)), highest) or 0.1
    y = Axis("RMSE" if regression else "rows wrong", (-0.03 * top, top), percent=not regression)
    label = experiment.settings[setting].label
    ticks = [(place, f"{value:g}") for place, value in enumerate(values)]
    return Plot(
        "errors",
        f"Training and {unseen} error",
        f"Error against {label}: {'; '.join(bests)}.",
        Axis(label, (-0.5, len(values) - 0.5), ticks=ticks),
        y,
        layers,
        click="open",
        log_range=log_span(np.array(medians), 6) if regression else None,
    )
