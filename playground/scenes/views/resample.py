"""Twenty fits to twenty samples: how far their average is from the truth, and how much they differ."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from playground.analysis import resampling
from playground.analysis.fresh import is_generated, truth_at
from playground.analysis.resampling import FITS, Errors, Yardstick
from playground.arrays import Array, Matrix
from playground.basics import progress
from playground.experiments.experiment import Experiment
from playground.scenes import style
from playground.scenes.easel import Easel
from playground.scenes.figures import bars, named_axis, rounded
from playground.scenes.layers import Layer, Markers
from playground.scenes.panels import (
    FITTED,
    Axis,
    Grid,
    Panel,
    Plot,
    Scene,
    Sentence,
    Table,
    TextPanel,
    numbered,
)
from playground.scenes.pictures import points
from playground.scenes.stage import Stage
from playground.scenes.text import number
from playground.scenes.unseen_answers import unseen_answers_plot
from playground.scenes.views.view import SIDE_BY_SIDE, Request, View
from playground.settings.setting import Setting
from playground.settings.values import Choice
from playground.training.runs import Run

DRAW = Setting(
    "draw",
    "Fit to",
    "New samples from the rule that made the data, or bootstraps: the training rows drawn at random, with "
    "repeats.",
    Choice({"fresh": "New samples", "bootstrap": "Bootstraps"}),
    "fresh",
)
GRID = Grid(("decision parts", "decision numbers"), SIDE_BY_SIDE, (1, FITTED))
HOW_TO_READ = "Bias: the average misses the truth. Variance: the fits differ from each other."
MOST_DRAWN = 300  # rows of each new sample
BIAS, VARIANCE, NOISE = style.GREEN, style.PINK, style.COLOURS[-1]  # as the truth and one fit are drawn


class Fits:
    """What is kept of the runs, which are made one at a time."""

    def __init__(self, easel: Easel, yardstick: Yardstick, is_bootstrap: bool) -> None:
        samples = resampling.bootstraps if is_bootstrap else resampling.fresh_samples
        self.places: list[Matrix] = []  # some rows of each new sample, where the picture has them
        self.labels: list[Array] = []
        drawn, measured, self.diverged, self.cut_short = [], [], 0, 0
        for i, sample in enumerate(samples(easel.stage.run.experiment)):
            with progress.part("Resampling", i, FITS):
                run = Run(sample)
                drawn.append(run.scores(easel.X))
                measured.append(run.scores(yardstick.X))
            self.diverged += run.learner.ending == "blew up"
            self.cut_short += run.steps == sample.get("steps")
            if not is_bootstrap:
                own = Stage(run, easel.stage.columns, states=[run.state])
                self.labels.append(own.train.y[:MOST_DRAWN])
                self.places.append(points.places(own)[: len(self.labels[-1])])
        self.drawn, self.measured = np.array(drawn), np.array(measured)  # (fits, rows, outputs)


def build(request: Request) -> Scene:
    experiment, is_bootstrap = request.experiment, request.options.get("draw") != "fresh"
    request.afford([experiment], FITS)
    run = request.trainer(experiment)
    easel = Easel(Stage(run, request.columns, states=[run.state]))
    yardstick = Yardstick(experiment, is_bootstrap)
    fits = Fits(easel, yardstick, is_bootstrap)
    notes = _notes(easel.stage, yardstick, fits, is_bootstrap)
    if len(experiment.dataset.features) > 2 and not request.columns and len(yardstick.X):
        picture, fit_is = unseen_answers_plot(yardstick, fits.measured), "Each fit"
    else:
        picture, fit_is = _picture(easel, fits), "Each thin line"
        notes += easel.stage.notes
    timeline = numbered("Sample", FITS, "samples")
    panels = [picture, *_error_panels(yardstick.measure(fits.measured), experiment)]
    caption = f"{fit_is} comes from {_sample(len(run.split.train), is_bootstrap)}. {HOW_TO_READ}"
    if fits.diverged:
        caption = (
            f"{fits.diverged} of the {FITS} fits diverged, so do not trust these numbers. See the Train view."
        )
    return Scene(experiment.query, timeline, GRID, panels, caption, fits.diverged > 0, notes)


def _dots(easel: Easel, fits: Fits) -> list[Markers]:
    """Each fit's own rows, on its frame."""
    if fits.places:
        shown = np.eye(FITS, dtype=bool).repeat([len(y) for y in fits.labels], axis=1)
        return easel.dots(np.concatenate(fits.places), np.concatenate(fits.labels), shown)
    stage = easel.stage
    shown = np.array(
        [np.isin(stage.train_rows, rows) for rows in resampling.bootstrap_rows(stage.run.experiment)]
    )
    return easel.dots(points.places(stage)[: len(stage.train)], stage.train.y, shown)


def _picture(easel: Easel, fits: Fits) -> Plot:
    experiment = easel.stage.run.experiment
    average = resampling.answers(fits.drawn, experiment).mean(axis=0, keepdims=True)
    if easel.classes:  # votes come in steps, and a high floor keeps their boundary smooth
        average = np.log(np.maximum(average, 1e-9 if experiment.loss.probabilistic else 0.5 / FITS))
    layers: list[Layer] = [
        *(replace(dots, opacity=0.6) for dots in _dots(easel, fits)),
        *(easel.line(scores[None], "muted", 0.8, name=f"{FITS} fits") for scores in fits.drawn),
        easel.line(fits.drawn, VARIANCE, 2.5, name="this fit"),
        *easel.shaded(average, "average"),
    ]
    if (truth := truth_at(experiment, easel.X)) is not None:
        layers.append(easel.line(truth[None], BIAS, 3.5, style.DASHED, "truth"))
    summary = f"{FITS} fits to {FITS} samples, their average{' and the truth' * (truth is not None)}."
    return easel.plot(f"{FITS} fits to {FITS} samples", summary, layers)


def _error_panels(errors: Errors | None, experiment: Experiment) -> list[Panel]:
    title = "Squared error" + ("" if experiment.is_regression else " of the probabilities")
    if errors is None:
        why = "There are too few rows to leave any out, so every sample is the same."
        return [TextPanel("parts", title, [Sentence([why])]), TextPanel("numbers", "", [])]
    if not (experiment.is_regression or experiment.loss.probabilistic):
        title = "Squared error of answers 0 and 1"
    parts = [
        ("Bias²", "average against truth", errors.bias_squared),
        ("Variance", "fits against average", errors.variance),
        ("Noise", "rows against truth", errors.noise or 0),
    ]
    if errors.noise is None:
        parts = [("Bias² + noise", "average against rows", errors.bias_squared), parts[1]]
    names, _, sizes = zip(*parts, strict=True)
    *texts, total = _with_sum(sizes)
    # The axis stands still among good fits, so that the bars can be seen to move.
    top = rounded((0, max(1.15 * max(sizes), 2.5 * (errors.noise or 0), 1e-12)), 4)[1]
    chart = Plot(
        "parts",
        title,
        f"{title}: {', '.join(map(' '.join, zip(names, texts, strict=True)))}.",
        named_axis(names),
        Axis("", (0, top)),
        bars("", np.array(sizes), (BIAS, VARIANCE, NOISE), texts),
    )
    rows = [[[name], [meaning], [text]] for (name, meaning, _), text in zip(parts, texts, strict=True)]
    table = Table(["", "Compares", "Size"], [*rows, [["Sum"], ["fits against rows"], [total]]])
    return [chart, TextPanel("numbers", "", [table, *_wrong(errors)])]


def _with_sum(sizes: Sequence[float]) -> list[str]:
    """Each number and then their sum, all to the same decimal place, so that it can be checked by hand."""
    if not 1e-5 < sum(sizes) < 1e7:
        return [number(size) for size in (*sizes, sum(sizes))]
    places = max(2 - math.floor(math.log10(sum(sizes))), 2 * (sum(sizes) < 1e4))
    shown = [round(size, places) for size in sizes]
    return [f"{size:,.{places}f}" for size in (*shown, sum(shown))]


def _wrong(errors: Errors) -> list[Sentence]:
    if errors.wrong is None:
        return []
    text = f"On average, a fit gets {errors.wrong:.1%} of new rows wrong."
    if errors.least_wrong is not None:
        text += f" The true rule gets {errors.least_wrong:.1%} wrong."
    return [Sentence([text])]


def _sample(rows: int, is_bootstrap: bool) -> str:
    if is_bootstrap:
        return f"a bootstrap: {rows:,} random picks from the training rows"
    return f"a new sample of {rows:,} rows"


def _notes(stage: Stage, yardstick: Yardstick, fits: Fits, is_bootstrap: bool) -> list[str]:
    notes = []
    if not yardstick.knows_truth:
        notes.append(
            "The truth is not known, so bias and noise cannot be separated. "
            "Each fit is measured on rows that are not in its sample."
        )
    elif is_bootstrap:
        notes.append(
            "All bootstraps come from one sample, so the chance error of that sample counts as bias."
        )
    if not is_bootstrap and len(stage.train) > MOST_DRAWN:
        notes.append(f"{MOST_DRAWN} rows of each sample are drawn. The fits use all.")
    if fits.cut_short:
        notes.append(
            f"{fits.cut_short} of the {FITS} fits used all their steps, and more steps may improve them."
        )
    return notes


def settings(experiment: Experiment) -> Sequence[Setting]:
    return (DRAW,) if is_generated(experiment) else ()


VIEW = View("resample", "Resample", "How much would the fit change with other rows?", build, settings)
