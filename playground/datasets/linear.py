"""Two round clouds: the best boundary is a straight line."""

import numpy as np

from playground.datasets.source import NOISE, SAMPLES, Source, clouds

CENTRES = np.array([[-1.2, -0.9], [1.2, 0.9]])

make, truth = clouds(CENTRES)
SOURCE = Source(
    "linear", "Linear", "Two clouds that a straight line divides well.", make, (SAMPLES, NOISE), truth=truth
)
