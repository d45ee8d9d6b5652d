"""The truth table of exclusive or."""

from playground.data import Dataset
from playground.datasets.source import few_rows

TABLE = Dataset([(0, 0), (0, 1), (1, 0), (1, 1)], [0, 1, 1, 0], target="class", same_units=True)
SOURCE = few_rows("xor-corners", "XOR table", "The four rows of exclusive or.", TABLE)
