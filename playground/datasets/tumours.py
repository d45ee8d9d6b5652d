"""Six made-up tumours, told apart by size alone."""

import numpy as np

from playground.data import Dataset
from playground.datasets.source import Source
from playground.settings.setting import Setting
from playground.settings.values import Number, evenly

OUTLIER = Setting(
    "outlier",
    "Largest tumour",
    "Move the last malignant point far out and see which thresholds follow it.",
    Number(5, 100, evenly(5, 40, 1)),
    5.0,
)


def make(_: np.random.Generator, outlier: float) -> Dataset:
    return Dataset([0, 1, 2, 3, 4, outlier], 3 * ["benign"] + 3 * ["malignant"], ["size"], "tumour")


SOURCE = Source(
    "tumours", "Tumour size", "One feature, with an outlier you can move.", make, (OUTLIER,), tiny=True
)
