"""Combat power of ten Pokémon before and after evolving, from OpenIntro's Pokémon Go data."""

from playground.data import Dataset
from playground.datasets.source import few_rows

BEFORE = 338, 333, 328, 207, 226, 25, 179, 60, 208, 606
AFTER = 640, 633, 619, 393, 428, 27, 193, 66, 226, 1591
TABLE = Dataset(BEFORE, AFTER, ["power before"], "power after")
ABOUT = "Ten Pokémon before and after evolving (data: OpenIntro)."
SOURCE = few_rows("combat-power", "Pokémon power", ABOUT, TABLE, regression=True)
