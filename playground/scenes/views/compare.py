"""Up to four runs at once: their pictures, their losses on one chart, and a table of results."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from playground.analysis.comparison import differences_in_words, distances_to_optimum, passes
from playground.arrays import Array
from playground.scenes.figures import line, log_span, pairs
from playground.scenes.layers import Cursor, Key, Layer, Markers
from playground.scenes.overlay import overlaid, restyled, small
from playground.scenes.panels import Axis, Grid, Panel, PerFrame, Plot, Scene, Sentence, Table, TextPanel
from playground.scenes.pictures import picture
from playground.scenes.progress_panels import INTERVAL, loss_axis
from playground.scenes.race import Race, Runner
from playground.scenes.text import amounts, counts, intervals, number, numbers, percents
from playground.scenes.views.view import Request, View
from playground.settings.setting import Setting
from playground.settings.values import Choice

PICTURES = Setting(
    "pictures",
    "Pictures",
    "A picture for each run, or every boundary over the same points.",
    Choice({"apart": "Apart", "overlaid": "Overlaid"}),
    "apart",
)
CLOCK = Setting(
    "clock",
    "Count",
    "A pass reads every training row once. An SGD step is part of one; a Newton step costs several.",
    Choice({"steps": "By step", "passes": "By pass"}),
    "steps",
)
ENDINGS = {
    "converged": "converged",
    "step-limit": "stopped",
    "separable": "separable",
    "diverged": "diverged",
}
DISTANCE = "Distance to the optimum"
Distances = dict[Runner, Array | None]


def build(request: Request) -> Scene:
    race = Race(request.train(request.rivals), request.options["clock"], request.colours)
    notes = [f"{runner.label}: {runner.run.diagnosis.verdict}" for runner in race.runners]
    if differing := differences_in_words(request.rivals):
        notes.append(f"These differ between the runs: {', '.join(differing)}.")
    distances = {runner: distances_to_optimum(runner.run) for runner in race.runners}
    cautions = _cautions(distances)
    wants_one = request.options["pictures"] == "overlaid"
    if wants_one and (together := overlaid(race, request.columns)):
        pictures = [together]
    else:
        pictures = [_own_picture(request, runner, f"run{i}") for i, runner in enumerate(race.runners)]
        cautions += ["These runs can't share one picture, so they are drawn apart."] if wants_one else []
    grid = _grid([plot.key for plot in pictures])
    panels: list[Panel] = [*pictures, _loss_plot(race), _distance_plot(race, distances), _results(race)]
    status = [" ".join([_standing(race, frame), *cautions]) for frame in range(len(race.times))]
    return Scene(
        request.experiment.query, race.timeline, grid, panels, status[-1], notes=notes, status=status
    )


def _grid(pictures: list[str]) -> Grid:
    """As large as square pictures can be: one or two stand beside the charts, and more above them."""
    if len(pictures) > 2:
        top = " ".join(key for key in pictures for _ in range(24 // len(pictures)))
        below = 6 * "loss " + 5 * "distance " + 13 * "results "
        return Grid((top, below), rows=(1.7 if len(pictures) == 3 else 1, 1))
    beside, is_alone = " ".join(pictures), len(pictures) == 1
    areas = f"{beside} loss", f"{beside} distance", f"{beside} results" if is_alone else 3 * "results "
    return Grid(areas, () if is_alone else (1.5, 1.5, 1), (1, 1, 0.5), whole_foot=True)


def _own_picture(request: Request, runner: Runner, key: str) -> Plot:
    plot = replace(picture(runner.stage(request.columns)), key=key, title=runner.label)
    plot = small(plot, key, runner.label) if len(request.rivals) > 1 else plot
    return replace(plot, layers=[restyled(layer, Key(runner.key.colour)) for layer in plot.layers])


def _standing(race: Race, frame: int) -> str:
    if len(race.runners) == 1:
        return "Pin this run and change any setting to compare the two, or pick a ready-made set."
    return " ".join(f"{runner.label}: {_state(runner, frame)}." for runner in race.runners)


def _state(runner: Runner, frame: int) -> str:
    run, own_frame = runner.run, runner.frames[frame]
    if run.history.unit == "rows":
        return f"fitted to {run.history.positions[own_frame]:,} rows, with no steps"
    return "running" if own_frame < len(run.history) - 1 else f"{ENDINGS[run.status]} at step {run.steps:,}"


def _cautions(distances: Distances) -> list[str]:
    """What the charts leave out, or would seem to say."""
    cautions = []
    unknown = [runner.label for runner, values in distances.items() if values is None]
    if 0 < len(unknown) < len(distances):
        cautions.append(
            f"No distance is drawn for {' or '.join(unknown)}: it needs steps to a known optimum."
        )
    experiments = [runner.run.experiment for runner in distances]
    if len({(each.loss, each.get("class_weight") == "balanced") for each in experiments}) > 1:
        cautions.append("These runs measure their loss in different ways, so don't compare the losses.")
    return cautions


def _loss_plot(race: Race) -> Plot:
    losses = {runner: runner.run.history.train.loss for runner in race.runners}
    shown = np.array([losses[runner][runner.frames] for runner in race.runners])
    y = loss_axis("", shown, race.unit)
    if race.unit != "rows":  # one diverging run mustn't flatten the others
        y = replace(y, span=(0, min(y.span[1], 3 * float(shown[:, 0].max()) or np.inf)))
    plot = _chart(race, "loss", "Training loss", losses, y)
    return replace(plot, log_range=None if y.log else log_span(shown))


def _distance_plot(race: Race, found: Distances) -> Panel:
    distances = {runner: np.maximum(values, 1e-10) for runner, values in found.items() if values is not None}
    if not distances:
        why = "This needs a linear model that takes steps, with a smooth cost and a finite best fit."
        return TextPanel("distance", DISTANCE, [Sentence([why])])
    start = max(float(values[0]) for values in distances.values())
    span = log_span(np.minimum(np.concatenate(list(distances.values())), 100 * start))
    return _chart(race, "distance", DISTANCE, distances, Axis("", span, log=True))


def _chart(race: Race, key: str, title: str, curves: dict[Runner, Array], y: Axis) -> Plot:
    lines, heads = list[Layer](), list[Layer]([Cursor(race.on_axis(race.times))])
    for runner, values in curves.items():
        times, is_instant = runner.times, runner.times[-1] == 0
        ends = (race.times[[0, -1]], values[[-1, -1]]) if is_instant else (times, values)
        colour = runner.key.colour
        lines.append(line(runner.label, race.on_axis(ends[0]), ends[1], colour, runner.key.dash))
        now = race.on_axis(race.times if is_instant else times[runner.frames])
        heads.append(Markers(pairs(now, values[runner.frames])[:, None], colour, size=11))
    endings = "; ".join(f"{runner.label} ends at {number(values[-1])}" for runner, values in curves.items())
    return Plot(key, title, f"{title}: {endings}.", race.time_axis, y, [*lines, *heads], legend=False)


def _results(race: Race) -> TextPanel:
    rows: list[Sequence[PerFrame]] = []
    has_steps = race.unit != "rows"
    has_interval = any(runner.run.classes and runner.run.split.test for runner in race.runners)
    for runner in race.runners:
        history, frames = runner.run.history, runner.frames
        show = percents if runner.run.classes else numbers
        test = show(history.test.score[frames]) if history.test else ["–"]
        scores = numbers(history.train.loss[frames]), show(history.train.score[frames]), test
        interval = [_interval(runner)] if has_interval else []
        rows.append([[runner.label], *scores, *interval, *(_work(runner) if has_steps else ())])
    measures = {"Accuracy" if runner.run.classes else "RMSE" for runner in race.runners}
    header = ["", "Loss", "Training", "Test", *[INTERVAL] * has_interval, *("Steps", "Passes") * has_steps]
    table = Table(header, rows, [runner.key for runner in race.runners])
    title = "Training loss, and " + " or ".join(sorted(measures)).replace("Acc", "acc")
    return TextPanel("results", title, [table])


def _interval(runner: Runner) -> PerFrame:
    curves, rows = runner.run.history.test, runner.run.split.test
    return (
        intervals(curves.score[runner.frames], len(rows)) if runner.run.classes and curves and rows else ["–"]
    )


def _work(runner: Runner) -> tuple[PerFrame, PerFrame]:
    """The steps taken so far, and what they cost in passes over the training rows."""
    if runner.run.history.unit == "rows":
        return ["–"], ["–"]
    steps = runner.run.history.positions[runner.frames]
    return counts(steps), amounts(passes(runner.run, steps))


VIEW = View(
    "compare",
    "Compare",
    "Which run does better, and how soon?",
    build,
    lambda _: (PICTURES, CLOCK),
    shows_pins=True,
)
