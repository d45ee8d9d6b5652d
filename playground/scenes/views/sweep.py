"""Training and test error against one setting, on one chart, with a band over seeds."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from playground.analysis import comparison
from playground.analysis.fresh import FRESH_ROWS, is_generated
from playground.analysis.sweep import (
    Sweep,
    held_fixed,
    held_out_count,
    possible,
    quartiles,
    seed_picks_test_rows,
    sweep,
    sweep_values,
    sweepable,
    varied,
)
from playground.basics import progress
from playground.experiments.changes import choices
from playground.experiments.experiment import Experiment
from playground.scenes import race, style
from playground.scenes.figures import line, log_span, pairs
from playground.scenes.layers import Layer, Lines, Markers
from playground.scenes.panels import Axis, Grid, Plot, Scene, Timeline
from playground.scenes.progress_panels import TEST, TRAIN
from playground.scenes.text import number
from playground.scenes.views.view import Request, View
from playground.settings.setting import Setting
from playground.settings.values import Choice, Number

FAVOURITES = ("degree", "samples", "l2", "label_noise")
SEEDS = Setting(
    "seeds",
    "Seeds",
    "How many times each value is tried. A point is the median run, and the band holds the middle half.",
    Number(1, 100, (1, 3, 5, 10, 20, 50), whole=True),
    lambda experiment: 1 if seed_picks_test_rows(experiment) else 5,
)
GRID = Grid(["errors"], "minmax(0, 1fr)", "minmax(0, 1fr)")
SIDESTEP = 0.16  # between the rivals' points at one value, so that each can be seen and clicked


@dataclass(frozen=True)
class Curve:
    """One rival's place on the chart."""

    experiment: Experiment
    label: str
    colour: int
    shift: float


def build(request: Request) -> Scene:
    name, seeds = request.options["sweep"], request.options["seeds"]
    values, curves = sweep_values(request.experiment, name), _curves(request)
    request.afford((each for curve in curves for each in possible(curve.experiment, name, values)), seeds)
    sweeps = {}
    for i, curve in enumerate(curves):
        with progress.part("Sweeping", i, len(curves)):
            sweeps[curve] = sweep(curve.experiment, name, values, seeds)
    notes = []
    if name != "lr" and any("lr" in c.experiment and "lr" not in choices(c.experiment) for c in curves):
        notes.append("The learning rate is left to its default, so each run gets one that suits it.")
    runs = sum(np.isfinite(each.train).sum() for each in sweeps.values())
    timeline = Timeline(np.zeros(1), [f"{runs:,} runs"])
    plot = _plot(request, values, sweeps)
    return Scene(request.experiment.query, timeline, GRID, [plot], _caption(request, sweeps), notes=notes)


def open_run(request: Request, x: float, y: float) -> dict[str, object]:
    """The median run behind the point nearest to a click, with its own model and seed."""
    name, seeds = request.options["sweep"], request.options["seeds"]
    values = sweep_values(request.experiment, name)
    place = int(np.clip(round(x), 0, len(values) - 1))
    points = []
    for curve in _curves(request):
        found = sweep(curve.experiment, name, [values[place]], seeds)
        for errors in (found.test, found.train):
            if np.isfinite(median := quartiles(errors)[1, 0]):
                points.append((curve, median, errors[0].tolist().index(median)))
    if not points:
        return {}
    height = max(median for _, median, _ in points) or 1.0
    curve, _, repeat = min(points, key=lambda p: np.hypot(place + p[0].shift - x, (p[1] - y) / height))
    return {**varied(curve.experiment, name, values[place], repeat).spelled_out, "view": "train"}


def _why_left_out(request: Request, rival: Experiment) -> str | None:
    name = request.options["sweep"]
    if rival.is_regression != request.experiment.is_regression:
        return "it predicts another kind of target"
    if name not in rival:
        return f"it has no setting '{request.experiment.settings[name].label}'"
    if name == "test" and seed_picks_test_rows(rival) and rival["test"] != request.experiment["test"]:
        return "it has other test rows"
    return None


def _curves(request: Request) -> list[Curve]:
    """Runs that differ only in the swept setting make the same curve."""
    name = request.options["sweep"]
    found = {
        frozenset(held_fixed(rival, name).items()): (rival, colour)
        for rival, colour in zip(request.rivals, request.colours, strict=False)
        if not _why_left_out(request, rival)
    }
    rivals = [rival for rival, _ in found.values()]
    free = {name} if any("lr" in held_fixed(rival, name) for rival in rivals) else {name, "lr"}
    labels = comparison.labels(rivals, ignored=free)
    return [
        Curve(rival, labels[i], colour, SIDESTEP * (i - (len(found) - 1) / 2))
        for i, (rival, colour) in enumerate(found.values())
    ]


def _caption(request: Request, sweeps: dict[Curve, Sweep]) -> str:
    parts = race.left_out(request.rivals, lambda rival: _why_left_out(request, rival))
    parts += dict.fromkeys(_test_rows(curve.experiment, request.options["seeds"]) for curve in sweeps)
    if (seeds := request.options["seeds"]) > 1:
        parts.append(f"A point is the median of {seeds} seeds, and a band holds the middle half.")
    parts.append("Click a point to open that run.")
    if any(np.isnan(each.train).any() for each in sweeps.values()):
        parts.append("Values past a limit for this data are left out.")
    if request.options["sweep"] != "steps" and (cut_short := sum(s.cut_short for s in sweeps.values())):
        parts.append(f"{cut_short:,} of the runs used all their steps, and may not be at their best.")
    return " ".join(parts)


def _test_rows(experiment: Experiment, seeds: int) -> str:
    if is_generated(experiment):
        return f"Test error is measured on {FRESH_ROWS:,} new rows."
    if not (rows := held_out_count(experiment)):
        return "This data has too few rows for a test set."
    if seeds > 1 and seed_picks_test_rows(experiment):
        return f"Each seed holds out its own {rows:,} test rows."
    return f"Test error is measured on the same {rows:,} rows throughout."


def _plot(request: Request, values: list[float], sweeps: dict[Curve, Sweep]) -> Plot:
    """Values sit evenly along the axis, which suits 0, 0.001, 0.01 as well as 1, 2, 3."""
    regression, alone = request.experiment.is_regression, len(sweeps) == 1
    layers, medians, bests = list[Layer](), list[float](), []
    for curve, found in sweeps.items():
        for part, errors, own_colour in ("training", found.train, TRAIN), ("test", found.test, TEST):
            known = np.flatnonzero(np.isfinite(errors).all(axis=1))
            if not len(known):
                continue
            x, (low, middle, high), is_test = known + curve.shift, quartiles(errors[known]), part == "test"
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
            bests.append(f"{name} is lowest, {lowest}, at {values[known[middle.argmin()]]:g}")
    highest = 2 * float(np.ptp(request.experiment.dataset.y)) if regression else 1.02
    top = min(1.25 * max(medians, default=0), highest) or 0.1
    y = Axis("RMSE" if regression else "rows wrong", (-0.03 * top, top), percent=not regression)
    label = request.experiment.settings[request.options["sweep"]].label
    ticks = [(place, f"{value:g}") for place, value in enumerate(values)]
    return Plot(
        "errors",
        "Training and test error",
        f"Error against {label}: {'; '.join(bests)}.",
        Axis(label, (-0.5, len(values) - 0.5), ticks=ticks),
        y,
        layers,
        click="open",
        log_range=log_span(np.array(medians), 6) if regression else None,
    )


def settings(experiment: Experiment) -> Sequence[Setting]:
    names = sweepable(experiment)
    choice = Choice({name: experiment.settings[name].label for name in names})
    wide = len(experiment.dataset.features) > 2  # high degrees of many features take far too long
    first = next((name for name in FAVOURITES[wide:] if name in names), names[0])
    return Setting("sweep", "Vary", "The setting to try many values of.", choice, first), SEEDS


VIEW = View(
    "sweep",
    "Sweep",
    "How does one setting change the error?",
    build,
    settings,
    lambda experiment: None if sweepable(experiment) else "nothing here is set by a number",
    open_run,
    shows_pins=True,
    shows_data=False,
)
