"""Text columns become one 0/1 column for each level but the first, which the bias stands for."""

import numpy as np

from playground.arrays import Matrix
from playground.data import Dataset

UNSEEN = -1  # the position of a level that the data never had


def names(dataset: Dataset) -> list[str]:
    return [
        name
        for feature, levels in zip(dataset.features, dataset.levels, strict=True)
        for name in ([f"{feature}={level}" for level in levels[1:]] if levels else [feature])
    ]


def encode(X: Matrix, dataset: Dataset) -> Matrix:
    """An unseen level sets no column, like the first level."""
    if not any(dataset.levels):
        return X
    columns = [
        column == np.arange(1, len(levels))[:, None] if levels else column[None]
        for column, levels in zip(X.T, dataset.levels, strict=True)
    ]
    return np.concatenate(columns, dtype=float).T
