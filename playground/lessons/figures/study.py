"""Rival models on one sample, beside their test errors averaged over many."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from playground.analysis.sweep import sweep
from playground.arrays import Array, Vector
from playground.basics import progress
from playground.experiments.experiment import Experiment
from playground.lessons.exhibit import Exhibit, Settings, look
from playground.scenes import race
from playground.scenes.figures import line, pairs, separate
from playground.scenes.layers import Layer, Lines, Markers
from playground.scenes.panels import Axis, Plot, Table

SEEDS = 60
ROWS = (10, 20, 40, 100, 200)


def with_rows(rows: int) -> Settings:
    """This many training rows, and nine times as many to test on."""
    return {"samples": 10 * rows, "test": 0.9}


@lru_cache(maxsize=256)
def errors_by_seed(experiment: Experiment) -> Vector:
    """The share of fresh rows wrong, for each of `SEEDS` seeds."""
    return sweep(experiment, "samples", [experiment["samples"]], SEEDS).test[0]


def study(
    rivals: Mapping[str, Settings],
    title: str,
    cases: Mapping[str, Settings],
    tried: Sequence[str],
    top: float,
) -> Exhibit:
    """`cases` lie along the axis. Only those `tried` are drawn, and the last of them is pictured."""
    experiments = [Experiment({**cases[case], **rival}) for rival in rivals.values() for case in tried]
    found = []
    for done, experiment in enumerate(experiments):
        with progress.part("Sweeping", done, len(experiments)):
            found.append(errors_by_seed(experiment))
    errors = np.reshape(found, (len(rivals), len(tried), SEEDS))
    means = errors[:, -1].mean(axis=1).tolist()
    wins = [int((errors[i, -1] < errors[1 - i, -1]).sum()) for i in (0, 1)]
    rows = [
        [[name], [f"{mean:.1%}"], [f"{won} of {SEEDS}"]]
        for name, mean, won in zip(rivals, means, wins, strict=True)
    ]
    keys = [race.key(i) for i in (0, 1)]
    example = look(
        "compare", *({**cases[tried[-1]], **rival} for rival in rivals.values()), pictures="overlaid"
    ).still()
    first, second = rivals
    return (
        example.adding(
            _training_points_only(example.plot("decision"), list(rivals)),
            _errors_plot(list(rivals), title, list(cases), tried, errors, top),
        )
        .above(
            Table(["", "Mean test error", f"Samples won ({SEEDS - sum(wins)} tied)"], rows, keys),
            "decision study",
        )
        .saying(
            f"With {tried[-1]} {title}, over {SEEDS} fresh samples: {first} gets {means[0]:.1%} of "
            f"new rows wrong, and {second} {means[1]:.1%}. Bars are one standard error.",
            first=means[0],
            second=means[1],
            first_wins=wins[0],
            second_wins=wins[1],
        )
    )


def by_rows(rivals: Mapping[str, Settings], data: Settings, rows: int, start: int, top: float) -> Exhibit:
    """Drawn from `start` training rows as far as `rows`."""
    cases = {str(count): {**data, **with_rows(count)} for count in ROWS}
    tried = sorted((n for n in ROWS if min(start, rows) <= n <= max(start, rows)), reverse=rows < start)
    return study(rivals, "training rows", cases, list(map(str, tried)), top)


def _training_points_only(plot: Plot, names: list[str]) -> Plot:
    """The test points would bury the few that the models saw."""
    points = [replace(x, size=10) for x in plot.layers if isinstance(x, Markers) and x.role == "training"]
    fits = [x for x in plot.layers if x.role == "fit"]
    named = [replace(fit, name=name) for fit, name in zip(fits, names, strict=True)]
    return replace(plot, title="One training sample", layers=[*points, *named])


def _errors_plot(
    names: list[str], title: str, cases: list[str], tried: Sequence[str], errors: Array, top: float
) -> Plot:
    places, layers = np.array([cases.index(case) for case in tried]), list[Layer]()
    for i, (name, each) in enumerate(zip(names, errors, strict=True)):
        x = places + 0.16 * (i - 0.5)  # side by side, so that equal errors don't hide each other
        key, mean, doubt = race.key(i), each.mean(axis=1), each.std(axis=1, ddof=1) / np.sqrt(SEEDS)
        layers += [
            line(name, x, mean, key.colour, key.dash, 3),
            Lines(separate(pairs(x[:, None], pairs(mean - doubt, mean + doubt))[None]), key.colour, 2),
            Markers(pairs(x, mean)[None], key.colour, size=8),
        ]
    across = Axis(title, (-0.4, len(cases) - 0.6), ticks=list(enumerate(cases)))
    means = "; ".join(
        f"{name}: "
        + ", ".join(f"{mean:.1%} at {case}" for case, mean in zip(tried, each.mean(axis=1), strict=True))
        for name, each in zip(names, errors, strict=True)
    )
    return Plot(
        "study",
        f"Test error over {SEEDS} samples",
        f"Mean test error against {title}. {means}.",
        across,
        Axis("", (0, top), percent=True),
        layers,
    )
