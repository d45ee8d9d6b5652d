"""Two round clouds, and part of the second class far out on its own side: that class is no Gaussian."""

import numpy as np

from playground.datasets.source import clouds

CENTRES = np.array([[-1.2, 0], [1.2, 0]] * 3 + [[-1.2, 0], [9, 2]])

ABOUT = "A line divides these well, but a quarter of one class lies far away."
SOURCE = clouds("far-cloud", "Far-away cloud", ABOUT, CENTRES, noise=0.7)
