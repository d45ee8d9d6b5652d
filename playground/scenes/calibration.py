"""The calibration curve: do things that the model calls 80% likely happen 80% of the time?"""

import numpy as np

from playground.analysis.judging import Calibration
from playground.arrays import Array
from playground.scenes import style
from playground.scenes.figures import guide, pairs, separate
from playground.scenes.layers import Labels, Layer, Lines, Markers
from playground.scenes.panels import Axis, Plot
from playground.training.metrics import wilson_interval

HOW_TO_READ = (
    "Each dot is a group of rows with similar probabilities, and its bar is a 95% interval. "
    "If the probabilities are true, most bars cross the dashed line."
)


def calibration_plot(frames: list[Calibration], name: str) -> Plot:
    said, happened, rows = np.array([_in_every_bin(each) for each in frames]).transpose(1, 0, 2)
    low, high = wilson_interval(happened, rows)
    texts = [f"{each.confidence:.1%} sure on average, {each.accuracy:.1%} right" for each in frames]
    layers: list[Layer] = [
        guide((0, 1), (0, 1)),
        Lines(separate(pairs(said[..., None], pairs(low, high))), "muted", 1.5),
        Lines(pairs(said, happened), style.GREEN, 3),
        Markers(pairs(said, happened), style.GREEN, "square", 9),
        Labels(np.array([[[0.5, 1.12]]]), [[text] for text in texts]),
    ]
    ticks = [(share, f"{share:.0%}") for share in (0, 0.25, 0.5, 0.75, 1)]
    return Plot(
        "calibration",
        "Calibration",
        f"The share of rows that are {name}, against its predicted probability. The model ends {texts[-1]}.",
        Axis(f"predicted probability of {name}", (-0.04, 1.04), ticks=ticks),
        Axis(f"rows that are {name}", (-0.04, 1.2), ticks=ticks[::2]),
        layers,
    )


def _in_every_bin(calibration: Calibration) -> Array:
    """Every frame needs as many dots, so that of an empty bin hides behind a neighbour's."""
    used = np.flatnonzero(calibration.rows)
    nearest = used[used.searchsorted(np.arange(len(calibration.rows))).clip(max=len(used) - 1)]
    return np.array([calibration.said, calibration.happened, calibration.rows])[:, nearest]
