"""y = 2 sin x, plus noise."""

from dataclasses import replace

import numpy as np

from playground.datasets.source import curve

ABOUT = "Points scattered about a sine wave."
WAVE = curve("noisy-wave", "Values near a wave", ABOUT, lambda x: 2 * np.sin(x), noise=0.4)
SOURCE = replace(WAVE, presets={"linear": {"degree": 3}})
