"""A sample beside the model being tried, and the likelihood of every model that could be."""

import numpy as np

from playground.arrays import Array, Vector
from playground.basics.randomness import stream
from playground.lessons import maths
from playground.lessons.exhibit import Exhibit, drawn
from playground.scenes import style
from playground.scenes.figures import bars, dots, guide, line, named_axis, pairs, separate
from playground.scenes.layers import Heat, Labels, Lines, Markers
from playground.scenes.panels import Axis, Plot, Timeline
from playground.scenes.text import number
from playground.scenes.views.landscape import MAP_COLOURS

CHANCES = np.linspace(0, 1, 1001)[1:-1]
MEANS, SPREADS = (2.0, 8.0), (0.7, 4.3)


def faces(tally: dict[str, int], chance: float, mapped: bool) -> Exhibit:
    """A coin or die whose last face is given this chance. If `mapped`, every other chance is shown too."""
    counts, face = np.array(list(tally.values()), float), list(tally)[-1]
    tried, shares = maths.with_last_face_at(np.array(chance), counts), counts / counts.sum()
    curve = _relative(counts, maths.with_last_face_at(CHANCES, counts))
    height, peak = float(np.interp(chance, CHANCES, curve)), float(CHANCES[curve.argmax()])
    sample = Plot(
        "sample",
        f"{counts.sum():.0f} throws",
        "Counts: " + ", ".join(f"{name} {count}" for name, count in tally.items()) + ".",
        named_axis([f"{name}\n×{count}" for name, count in tally.items()]),
        Axis("probability", (0, 1)),
        [
            *bars("fraction seen", shares, [style.BLUE] * len(shares)),
            Markers(
                pairs(np.arange(len(tally)), tried)[None], style.ORANGE, "diamond", 18, name="your model"
            ),
        ],
    )
    marker = Markers(np.array([[[chance, height]]]), style.ORANGE, "diamond", 18)
    value = float(np.exp(maths.counts_log_likelihood(counts, tried)))
    seen = drawn(sample, _likelihood_plot(face, curve[None], peak, marker))
    return (seen if mapped else seen.keeping("likelihood", Markers)).saying(
        f"If the probability of {face} is {chance:g}, the likelihood is {number(value)}. "
        f"That is {height:.1%} of the highest possible.",
        height=height,
        peak=peak,
    )


def growing_sample(tosses: int, chance: float, seed: int = 0) -> Exhibit:
    """The likelihood after more and more tosses of a coin that lands heads with this chance."""
    heads = np.cumsum(stream(seed, "data").random(tosses) < chance)
    seen = np.unique(np.geomspace(1, tosses, 50).round().astype(int))
    coins = pairs(1 - CHANCES, CHANCES)
    curves = np.array([_relative(np.array([n - heads[n - 1], heads[n - 1]]), coins) for n in seen])
    peak, width = float(CHANCES[curves[-1].argmax()]), maths.width_at_half_height(CHANCES, curves[-1])
    tallies = Labels(np.array([[[0.2, 1.04]]]), [[f"{heads[n - 1]:,} heads in {n:,}"] for n in seen])
    timeline = Timeline(seen, [f"Throw {n:,} of {tosses:,}" for n in seen], "throws")
    return drawn(_likelihood_plot("heads", curves, peak, tallies), timeline=timeline).saying(
        f"After {tosses:,} throws, {heads[-1]:,} were heads. The peak is at {number(peak)}, "
        f"and at half height the curve is {number(width, 2)} wide.",
        peak=peak,
        width=width,
        share=heads[-1] / tosses,
    )


def bell(sample: Vector, mean: float, spread: float, mapped: bool) -> Exhibit:
    x = np.linspace(0, 10, 201)
    density, heights = (np.exp(maths.gaussian_log_density(at, mean, spread)) for at in (x, sample))
    total, best = (
        float(maths.gaussian_log_density(sample, *model).sum())
        for model in ((mean, spread), (sample.mean(), sample.std()))
    )
    layers = [
        line("your Gaussian", x, density, style.ORANGE, width=4),
        dots("sample", pairs(sample, np.zeros(1)), style.BLUE, "circle", 14),
    ]
    stems = separate(pairs(sample[:, None], heights[:, None] * [0, 1])[None])
    curve = Plot(
        "sample",
        "Multiply the heights",
        f"{len(sample)} points under a bell with mean {mean:g} and spread {spread:g}.",
        Axis("x", (0, 10)),
        Axis("density", (-0.02, 0.42)),
        [*layers, Lines(stems, style.BLUE, 2)],
    )
    return drawn(curve, *[_likelihood_map(sample, mean, spread, best)] * mapped).saying(
        f"With mean {mean:g} and spread {spread:g} the log-likelihood is {number(total, 4)}. "
        f"The highest possible is {number(best, 4)}.",
        shortfall=best - total,
    )


def _relative(counts: Vector, chances: Array) -> Vector:
    logs = maths.counts_log_likelihood(counts, chances)
    return np.exp(logs - logs.max())


def _likelihood_plot(face: str, curves: Array, peak: float, mark: Markers | Labels) -> Plot:
    x, y = Axis(f"probability of {face}", (0, 1)), Axis("likelihood, with the peak as 1", (-0.03, 1.1))
    return Plot(
        "likelihood",
        "Likelihood",
        f"The likelihood against the probability of {face}. It peaks at {number(peak, 2)}.",
        x,
        y,
        [guide((0, 1), (0.5, 0.5)), Lines(pairs(CHANCES[::3], curves[:, ::3]), style.GREEN, 4), mark],
    )


def _likelihood_map(sample: Vector, mean: float, spread: float, best: float) -> Plot:
    means, spreads = np.meshgrid(np.linspace(*MEANS, 48), np.linspace(*SPREADS, 48))
    logs = maths.gaussian_log_density(sample[:, None, None], means, spreads).sum(axis=0)
    levels = [best - drop for drop in (16, 8, 4, 2, 1, 0.3)]
    return Plot(
        "map",
        "Log of the likelihood",
        f"Contours of the log-likelihood. The top is at mean {number(sample.mean())}, spread "
        f"{number(sample.std())}.",
        Axis("mean", MEANS, grid=False),
        Axis("spread", SPREADS, grid=False),
        [
            Heat((*MEANS, *SPREADS), logs[None], best - 8, best, MAP_COLOURS[::-1], 0.8, levels),
            Markers(np.array([[[mean, spread]]], float), style.ORANGE, "diamond", 18),
        ],
    )
