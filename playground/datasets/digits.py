"""1,797 handwritten digits, each 8 by 8 pixels.

From "Optical Recognition of Handwritten Digits" by E. Alpaydin and C. Kaynak (1998), published under
CC BY 4.0 by the UCI Machine Learning Repository, https://doi.org/10.24432/C50P49. These are its test rows.
`digits.csv` writes each pixel's ink, from 0 to 16, as one character from 0 to g, with the top row first.
"""

from functools import cache
from pathlib import Path

import numpy as np

from playground.data import Dataset
from playground.datasets.source import Source

SIDE = 8
SHADES = 17


@cache
def _table() -> Dataset:
    _, *lines = Path(__file__).with_suffix(".csv").read_text(encoding="utf-8").splitlines()
    labels, images = zip(*(line.replace(" ", "").split(",") for line in lines), strict=True)
    X = np.array([[int(pixel, SHADES) for pixel in image] for image in images])
    pixels = [f"r{row + 1}c{column + 1}" for row in range(SIDE) for column in range(SIDE)]
    return Dataset(X, np.array(labels), pixels, "digit", image=(SIDE, SIDE))


SOURCE = Source(
    "digits",
    "Digits",
    "Real handwritten digits. Each of the 8 × 8 pixels is a feature (Alpaydin and Kaynak; UCI; CC BY 4.0).",
    lambda _: _table(),
    # A random start would stay in the weights as noise, and hide the images that they form.
    # A few rows have ink where others never do, so small batches would need a tiny learning rate.
    presets={
        "logistic": {"init": "zeros", "l2": 0.01, "batch": 200, "steps": 1000},
        "linear": {"init": "zeros", "batch": 500, "decay": 0.002, "steps": 2000},
        "svm": {"init": "zeros", "batch": 200},
        "perceptron": {"init": "zeros", "steps": 2000},
        "network": {"hidden": (16,), "l2": 0.01, "batch": 200},
        "naive-bayes": {"smoothing": 1.0},
    },
)
