"""Two round clouds, and part of the second class far out on its own side: that class is no Gaussian."""

import numpy as np

from playground.datasets.source import NOISE, SAMPLES, Source, clouds

CENTRES = np.array([[-1.2, 0], [1.2, 0]] * 3 + [[-1.2, 0], [9, 2]])

make, truth = clouds(CENTRES)
SOURCE = Source(
    "far-cloud",
    "Far-away cloud",
    "A line divides these well, but a quarter of one class lies far away.",
    make,
    (SAMPLES, NOISE.defaulting_to(0.7)),
    truth=truth,
)
