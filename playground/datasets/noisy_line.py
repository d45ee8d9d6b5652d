"""y = 1 + 0.8 x, plus noise."""

from playground.datasets.source import curve

ABOUT = "Points scattered about a straight line."
SOURCE = curve("noisy-line", "Values near a line", ABOUT, lambda x: 1 + 0.8 * x, noise=0.8)
