"""Inside naive Bayes: a density or a table of counts for each feature drawn."""

import numpy as np

from playground.models.naive_bayes import Bell, Tally
from playground.scenes import style
from playground.scenes.figures import pairs
from playground.scenes.layers import Labels, Layer, Lines
from playground.scenes.panels import Axis, Panel, Plot, Sentence, Table, TextPanel
from playground.scenes.stage import Stage
from playground.scenes.text import number, shortened

MOST_LEVELS = 30


def feature_panel(stage: Stage, position: int, key: str) -> Panel:
    column = stage.columns[position]
    name = shortened(stage.dataset.shown_features)[column]
    factors = [density.factor_of(column) for density in stage.states]
    if isinstance(factors[-1], Bell):
        return _densities(stage, position, key, name, factors)
    if isinstance(factors[-1], Tally):
        return _counts(stage, key, name, [factor for factor in factors if isinstance(factor, Tally)])
    return TextPanel(key, name, [Sentence(["This feature never varies, so it is ignored."])])


def fraction(numerator: float, denominator: float) -> str:
    return f"{numerator:.10g}/{denominator:.10g}"


def _densities(stage: Stage, position: int, key: str, name: str, bells: list[Bell | None]) -> Plot:
    x, classes = np.linspace(*stage.spans[position], 120), stage.run.classes
    heights = np.array(
        [np.exp(bell.log_likelihoods(x)) if bell else np.zeros((len(classes), len(x))) for bell in bells]
    )
    top, last = 1.2 * float(heights[-1].max()) or 1.0, bells[-1]
    assert last
    centres = ", ".join(
        f"{label} at {number(mean)}" for label, mean in zip(classes, last.means.tolist(), strict=True)
    )
    layers, names = list[Layer](), shortened(classes, 12)
    for k, curves in enumerate(np.minimum(heights, 20 * top).transpose(1, 0, 2)):
        peaks = pairs(x[curves.argmax(axis=1)], curves.max(axis=1))[:, None]
        layers += [Lines(pairs(x, curves), style.colour(k), 3), Labels(peaks, [[names[k]]], offset=(0, 11))]
    return Plot(
        key,
        f"p({name} | class)",
        f"A Gaussian over {name} for each class, centred for {centres}.",
        stage.axis(position),
        Axis("density", (0, top)),
        layers,
    )


def _counts(stage: Stage, key: str, name: str, tallies: list[Tally]) -> TextPanel:
    fractions, classes = [tally.fractions() for tally in tallies], range(len(stage.run.classes))
    rows = [
        [[level], *([fraction(top[k, i], bottom[k, 0]) for top, bottom in fractions] for k in classes)]
        for i, level in enumerate(shortened(tallies[-1].counted.levels[:MOST_LEVELS]))
    ]
    if (more := len(tallies[-1].counted.levels) - MOST_LEVELS) > 0:
        rows.append([[f"{more:,} more"], *(["…"] for _ in classes)])
    header = [name, *(f"class {label}" for label in shortened(stage.run.classes, 12))]
    return TextPanel(key, f"P({name} | class)", [Table(header, rows)], large=len(rows) <= 5)
