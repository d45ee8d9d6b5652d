"""Four clouds, with opposite corners in the same class."""

import numpy as np

from playground.datasets.source import clouds

CENTRES = np.array([[-2, -2], [-2, 2], [2, 2], [2, -2]], float)

SOURCE = clouds("xor", "XOR", "Four clouds that no straight line can divide.", CENTRES, noise=0.8)
