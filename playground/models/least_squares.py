"""Least squares: predict w . x + b itself. With an L2 penalty this is ridge regression.

As a classifier it aims at -1 and +1 and takes the sign. That punishes rows for being too right, so one
far-away row can drag the boundary across others.
"""

from playground.losses import squared
from playground.models.linear_scores import linear_scores
from playground.models.model import Differentiable

MODEL = Differentiable(
    "linear",
    "Least squares",
    "Linear and polynomial regression; also a poor classifier.",
    linear_scores,
    lambda _: squared.LOSS,
    regression=True,
    least_squares=True,
)
