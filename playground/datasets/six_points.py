"""Six points, few enough to work through by hand."""

from playground.data import Dataset
from playground.datasets.source import few_rows

X = [(0.5, 1.5), (1, 1), (1.5, 0.5), (3, 0.5), (2, 2), (1, 2.5)]
TABLE = Dataset(X, [0, 0, 0, 1, 1, 1], target="class", same_units=True)
SOURCE = few_rows("six-points", "Six points", "Three points against three, for working by hand.", TABLE)
