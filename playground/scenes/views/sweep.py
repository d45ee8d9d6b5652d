"""Training and test error against one setting, with a band over seeds."""

from collections.abc import Sequence

import numpy as np

from playground.analysis import comparison
from playground.analysis.sweep import (
    Sweep,
    possible,
    quartiles,
    sweep,
    sweep_values,
    sweepable,
    varied,
)
from playground.arrays import Array
from playground.basics import progress
from playground.experiments.changes import choices
from playground.experiments.experiment import Experiment
from playground.scenes import race, style
from playground.scenes.figures import Trace, axis, figure, line, log_span
from playground.scenes.panels import Grid, Plot, Scene, Timeline
from playground.scenes.text import number
from playground.scenes.views.view import Request, View
from playground.settings.setting import Setting
from playground.settings.values import Choice, Number
from playground.training.iterative import is_smooth

FAVOURITES = ("degree", "samples", "l2", "label_noise")
SEEDS = Setting(
    "seeds",
    "Seeds",
    "How many times each value is tried. The line is the median, and the band holds the middle half.",
    Number(1, 100, (1, 3, 5, 10, 20, 50), whole=True),
    5,
)


def build(request: Request) -> Scene:
    name, seeds = request.options["sweep"], request.options["seeds"]
    values, label = sweep_values(request.experiment, name), request.experiment.settings[name].label
    able = [e for e in request.rivals if name in e and e.is_regression == request.experiment.is_regression]
    # Runs that differ only in the swept setting are the same sweep.
    rivals = list(
        dict.fromkeys(each for e in able for each in possible(e, name, [request.experiment[name]]).values())
    )
    request.afford(seeds * [each for rival in rivals for each in possible(rival, name, values).values()])
    sweeps = []
    for i, rival in enumerate(rivals):
        with progress.part("Sweeping", i, len(rivals)):
            sweeps.append(sweep(rival, name, values, seeds))
    plots = [
        plot for part in ("train", "test") if (plot := _plot(request, label, values, rivals, sweeps, part))
    ]
    notes = []
    if len(able) < len(request.rivals):
        notes.append(f"Pinned runs that have no {name}, or another kind of target, are left out.")
    if any(np.isnan(each.train).any() for each in sweeps):
        notes.append("Values past a limit for this data are left out.")
    grid = Grid(
        [" ".join(plot.key for plot in plots)], f"repeat({len(plots)}, minmax(0, 1fr))", "minmax(0, 1fr)"
    )
    verdict = "Lines are medians over seeds, and bands hold the middle half. Click a point to open that run."
    if cut_short := sum(each.cut_short for each in sweeps):
        cure = "Newton or more steps" if is_smooth(request.experiment) else "More steps"
        verdict += (
            f" {cut_short:,} runs used all their steps and may not be at their best. {cure} would tell."
        )
    if name != "lr" and any("lr" in rival and "lr" not in choices(rival) for rival in rivals):
        notes.append("The learning rate is left to its default, so each run gets one that suits it.")
    timeline = Timeline(np.zeros(1), [f"{len(values) * seeds * len(rivals):,} runs"])
    return Scene(request.experiment.query, timeline, grid, plots, verdict, notes=notes)


def _plot(
    request: Request,
    label: str,
    values: list[float],
    rivals: list[Experiment],
    sweeps: list[Sweep],
    part: str,
) -> Plot | None:
    """Values sit evenly along the axis, which suits 0, 0.001, 0.01 as well as 1, 2, 3."""
    x, traces, bests = np.arange(len(values)), list[Trace](), []
    for i, (name, each) in enumerate(zip(comparison.labels(rivals), sweeps, strict=True)):
        low, middle, high = quartiles(getattr(each, part))
        known = np.isfinite(middle)
        if known.any():
            traces += _band(name, x[known], low[known], middle[known], high[known], i)
            bests.append(
                f"{name} is lowest, {number(np.nanmin(middle))}, at {values[np.nanargmin(middle)]:g}"
            )
    if not traces:
        return None
    medians = np.concatenate([quartiles(errors)[1] for each in sweeps for errors in (each.train, each.test)])
    medians = medians[np.isfinite(medians)]
    regression = request.experiment.is_regression
    highest = 2 * float(np.ptp(request.experiment.dataset.y)) if regression else 1.02
    top = min(1.25 * float(medians.max()), highest) or 0.1
    y = axis("RMSE" if regression else "rows wrong", (-0.02 * top, top))
    if not regression:
        y["tickformat"] = ".1~%"
    ticks = {"tickvals": x, "ticktext": [f"{value:g}" for value in values]}
    title = "Training error" if part == "train" else "Test error"
    return Plot(
        part,
        title,
        f"{title} against {label.lower()}. {'; '.join(bests)}.",
        figure(traces, axis(label.lower(), (-0.4, len(values) - 0.6)) | ticks, y, legend=len(rivals) > 1),
        click="open",
        log_range=log_span(medians, 6) if regression else None,
    )


def _band(name: str, x: Array, low: Array, middle: Array, high: Array, index: int) -> list[Trace]:
    colour = race.COLOURS[index]
    band = line(name, np.append(x, x[::-1]), np.append(high, low[::-1]), colour, width=0)
    band |= {
        "fill": "toself",
        "fillcolor": colour,
        "opacity": 0.2,
        "showlegend": False,
        "hoverinfo": "skip",
        "hovertemplate": None,
    }
    marker = {"color": colour, "symbol": style.symbol(index), "size": 11}
    return [
        band,
        line(name, x, middle, colour, width=3)
        | {"mode": "lines+markers", "marker": marker, "hovertemplate": "%{y:.4~g}"},
    ]


def open_run(request: Request, x: float, y: float) -> dict[str, object]:
    name = request.options["sweep"]
    values = sweep_values(request.experiment, name)
    value = values[int(np.clip(round(x), 0, len(values) - 1))]
    return {**varied(request.experiment, name, value).spelled_out, "view": "train"}


def settings(experiment: Experiment) -> Sequence[Setting]:
    names = sweepable(experiment)
    choice = Choice({name: experiment.settings[name].label for name in names})
    wide = len(experiment.dataset.features) > 2  # high degrees of many features take far too long
    first = next((name for name in FAVOURITES[wide:] if name in names), names[0])
    return Setting("sweep", "Vary", "The setting to try many values of.", choice, first), SEEDS


VIEW = View(
    "sweep",
    "Sweep",
    "Training and test error against one setting.",
    build,
    settings,
    lambda experiment: None if sweepable(experiment) else "nothing here is set by a number",
    open_run,
    shows_pins=True,
    shows_data=False,
)
