"""Logistic regression: P(second class | x) = sigmoid(w . x + b).

theta is w and then b, and X ends in a column of ones, so X @ theta is w . x + b for every row at once.
The target t is 1 for the second class and 0 for the first.

With three or more classes each has a score of its own, and softmax turns the scores into probabilities.
"""

from playground.arrays import Matrix, Vector
from playground.features.problem import Problem
from playground.losses import LOSSES, cross_entropy
from playground.models.linear_scores import linear_scores
from playground.models.model import Differentiable, Gradient
from playground.numerics.probability import sigmoid
from playground.settings.setting import Condition, Setting
from playground.settings.values import Choice


def gradient(X: Matrix, t: Vector, theta: Vector) -> Vector:
    """The slope of -t log p - (1 - t) log(1 - p), summed over the rows: each adds its error times its x."""
    z = X @ theta
    p = sigmoid(z)
    return X.T @ (p - t)


def gradient_for(experiment: Problem) -> Gradient | None:
    """Softmax and other losses take the chain rule, from the slope that the loss declares."""
    return gradient if experiment.outputs == 1 and experiment.loss is cross_entropy.LOSS else None


LOSS = Setting(
    "loss",
    "Loss",
    "On a sure but wrong row, cross-entropy is steep and squared error is almost flat.",
    Choice({name: LOSSES[name].label for name in ("cross-entropy", "squared")}),
    "cross-entropy",
    Condition(lambda experiment: len(experiment.split.classes) == 2, "to two classes"),
    rare=True,
)

MODEL = Differentiable(
    "logistic",
    "Logistic",
    "A linear score turned into a probability; softmax for three or more classes.",
    linear_scores,
    lambda experiment: LOSSES[experiment.get("loss", "cross-entropy")],
    settings=(LOSS,),
    gradient=gradient_for,
)
