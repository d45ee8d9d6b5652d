"""y = 1 + 0.8 x, plus noise."""

from playground.datasets.source import NOISE, SAMPLES, Source, curve

make, truth = curve(lambda x: 1 + 0.8 * x)
SOURCE = Source(
    "noisy-line",
    "Values near a line",
    "Points scattered about a straight line.",
    make,
    (SAMPLES.defaulting_to(50), NOISE.defaulting_to(0.8)),
    regression=True,
    truth=truth,
)
