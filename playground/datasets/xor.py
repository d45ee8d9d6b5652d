"""Four clouds, with opposite corners in the same class."""

import numpy as np

from playground.datasets.source import NOISE, SAMPLES, Source, clouds

CENTRES = np.array([[-2, -2], [-2, 2], [2, 2], [2, -2]])

make, truth = clouds(CENTRES)
SOURCE = Source(
    "xor",
    "XOR",
    "Four clouds that no straight line can divide.",
    make,
    (SAMPLES, NOISE.defaulting_to(0.8)),
    truth=truth,
)
