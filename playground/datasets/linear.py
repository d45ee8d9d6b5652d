"""Two round clouds: the best boundary is a straight line."""

import numpy as np

from playground.datasets.source import clouds

CENTRES = np.array([[-1.2, -0.9], [1.2, 0.9]])
SOURCE = clouds("linear", "Linear", "Two clouds that a straight line divides well.", CENTRES, noise=1.0)
