"""Training and test error against one setting, with a band over seeds, or by cross-validation."""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any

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
    sweep_by_folds,
    sweep_values,
    sweepable,
    validated,
    varied,
)
from playground.basics import progress
from playground.experiments.changes import choices
from playground.experiments.experiment import Experiment
from playground.scenes import folds, race
from playground.scenes.panels import FITTED, Grid, Scene, Timeline, numbered
from playground.scenes.sweep_chart import Curve, sweep_chart
from playground.scenes.views.view import Request, View
from playground.settings.setting import Setting
from playground.settings.values import Choice, Number
from playground.training.cross_validation import why_no_folds

FAVOURITES = ("degree", "samples", "l2", "label_noise")
SEEDS = Setting(
    "seeds",
    "Seeds",
    "How many times each value is tried. A point is the median run, and the band holds the middle half.",
    Number(1, 100, (1, 3, 5, 10, 20, 50), whole=True),
    lambda experiment: 1 if seed_picks_test_rows(experiment) else 5,
)
FOLDS_GRID = Grid(("errors decision", "folds folds"), (1.2, 1), (1, FITTED))
SIDESTEP = 0.16  # between the rivals' points at one value, so that each can be seen and clicked
FOLDS = Setting(
    "folds",
    "Cross-validation",
    "Divide the training rows into folds, and predict each fold from the others.",
    Choice({"0": "Off"} | {str(count): f"{count} folds" for count in range(2, 21)}),
    "0",
)


def _folds(options: Mapping[str, Any]) -> int:
    return int(options.get("folds", 0))


def build(request: Request) -> Scene:
    experiment, name, count = request.experiment, request.options["sweep"], _folds(request.options)
    values, curves = sweep_values(request.experiment, name), _curves(request)
    swept = (each for curve in curves for each in possible(curve.experiment, name, values))
    request.afford(
        chain(swept, [experiment] if count else []), count + 1 if count else request.options["seeds"]
    )
    sweeps = {}
    for i, curve in enumerate(curves):
        with progress.part("Sweeping", i, len(curves)):
            sweeps[curve] = _sweep(request, curve, values)
    notes = []
    if name != "lr" and any("lr" in c.experiment and "lr" not in choices(c.experiment) for c in curves):
        notes.append("The learning rate is left to its default, so each run gets one that suits it.")
    if count:
        title = f"The current run ({experiment.settings[name].label} {experiment[name]:g})"
        found, panels = folds.turns(request.trainer(experiment), count, title)
        turns, notes = int(found.fold_of.max()) + 1, [*notes, *found.notes]
        timeline = numbered("Fold", turns, "folds")
        grid = FOLDS_GRID if len(panels) > 1 else Grid(("errors", "folds"), rows=FOLDS_GRID.rows)
    else:
        runs = sum(np.isfinite(each.train).sum() for each in sweeps.values())
        turns, panels, timeline, grid = 0, [], Timeline(np.zeros(1), [f"{runs:,} runs"]), Grid(["errors"])
    chart = sweep_chart(experiment, name, sweeps, turns)
    return Scene(experiment.query, timeline, grid, [chart, *panels], _caption(request, sweeps), notes=notes)


def _sweep(request: Request, curve: Curve, values: Sequence[float]) -> Sweep:
    if count := _folds(request.options):
        return sweep_by_folds(curve.experiment, request.options["sweep"], values, count)
    return sweep(curve.experiment, request.options["sweep"], values, request.options["seeds"])


def open_run(request: Request, x: float, y: float) -> dict[str, object]:
    """The median run behind the point nearest to a click, with its own model and seed."""
    name = request.options["sweep"]
    values = sweep_values(request.experiment, name)
    place = int(np.clip(round(x), 0, len(values) - 1))
    points = []
    for curve in _curves(request):
        found = _sweep(request, curve, [values[place]])
        for errors in (found.test, found.train):
            if np.isfinite(median := quartiles(errors)[1, 0]):
                points.append((curve, median, errors[0].tolist().index(median)))
    if not points:
        return {}
    height = max(median for _, median, _ in points) or 1.0
    curve, _, repeat = min(points, key=lambda p: np.hypot(place + p[0].shift - x, (p[1] - y) / height))
    if _folds(request.options):
        return {**validated(curve.experiment, name, values[place]).spelled_out, "view": "train"}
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
    count, seeds = _folds(request.options), request.options["seeds"]
    if count:
        parts.append("Each fold is predicted by a fit to the other folds. No test row is used.")
    else:
        parts += dict.fromkeys(_test_rows(curve.experiment, seeds) for curve in sweeps)
    if seeds > 1 and not count:
        parts.append(f"A point is the median of {seeds} seeds, and a band holds the middle half.")
    parts.append("Click a point to open that run.")
    if any(np.isnan(each.train).any() for each in sweeps.values()):
        parts.append("Values past a limit for this data are left out.")
    if request.options["sweep"] != "steps" and (cut_short := sum(s.cut_short for s in sweeps.values())):
        parts.append(f"{cut_short:,} of the runs used all their steps, and more steps may improve them.")
    return " ".join(parts)


def _test_rows(experiment: Experiment, seeds: int) -> str:
    if is_generated(experiment):
        return f"Test error is measured on {FRESH_ROWS:,} new rows."
    if not (rows := held_out_count(experiment)):
        return "This data has too few rows for a test set."
    if seeds > 1 and seed_picks_test_rows(experiment):
        return f"Each seed holds out its own {rows:,} test rows."
    return f"Test error is measured on the same {rows:,} rows throughout."


def settings(experiment: Experiment) -> Sequence[Setting]:
    names = sweepable(experiment)
    choice = Choice({name: experiment.settings[name].label for name in names})
    vary = Setting("sweep", "Vary", "The setting to try many values of.", choice, _best_to_vary([experiment]))
    return (vary, SEEDS) if why_no_folds(experiment) else (vary, FOLDS, SEEDS)


def _best_to_vary(rivals: Sequence[Experiment]) -> str:
    """Of the current run's settings, one that the most runs have."""
    names = sweepable(rivals[-1])
    wide = len(rivals[-1].dataset.features) > 2  # high degrees of many features take far too long
    ranked = [*(name for name in FAVOURITES[wide:] if name in names), *names]
    return max(ranked, key=lambda name: sum(name in rival for rival in rivals))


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
    race_defaults=lambda rivals: {"sweep": _best_to_vary(rivals)},
    idle=lambda options: ["seeds"] if _folds(options) else [],
)
