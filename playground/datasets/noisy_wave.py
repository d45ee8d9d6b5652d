"""y = 2 sin x, plus noise."""

import numpy as np

from playground.datasets.source import NOISE, SAMPLES, Source, curve

make, truth = curve(lambda x: 2 * np.sin(x))
SOURCE = Source(
    "noisy-wave",
    "Values near a wave",
    "Points scattered about a sine wave.",
    make,
    (SAMPLES.defaulting_to(50), NOISE.defaulting_to(0.4)),
    regression=True,
    presets={"linear": {"degree": 3}},
    truth=truth,
)
