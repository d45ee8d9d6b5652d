"""Combat power of ten Pokémon before and after evolving, from OpenIntro's Pokémon Go data."""

import numpy as np

from playground.data import Dataset
from playground.datasets.source import Source

BEFORE = 338, 333, 328, 207, 226, 25, 179, 60, 208, 606
AFTER = 640, 633, 619, 393, 428, 27, 193, 66, 226, 1591


def make(_: np.random.Generator) -> Dataset:
    return Dataset(BEFORE, AFTER, ["power before"], "power after")


SOURCE = Source(
    "combat-power",
    "Pokémon power",
    "Ten Pokémon before and after evolving (data: OpenIntro).",
    make,
    regression=True,
    tiny=True,
)
