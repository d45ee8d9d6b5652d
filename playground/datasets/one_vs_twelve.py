"""Thirteen rows on which naive Bayes gets its own training point wrong."""

from playground.data import Dataset
from playground.datasets.source import few_rows

TABLE = Dataset([(1, 1)] + 4 * [(1, 0), (0, 1), (0, 0)], [1] + 12 * [2], target="class", same_units=True)
ABOUT = "One row of class 1 against twelve of class 2, all 0s and 1s."
SOURCE = few_rows("one-vs-twelve", "1 vs 12", ABOUT, TABLE)
