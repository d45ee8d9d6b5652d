"""The perceptron: take one row at a time and, if it is wrong, add it to the weights (or subtract it).

That rule is SGD on the perceptron loss with a batch of one.
"""

from playground.losses import perceptron
from playground.models.linear_scores import linear_scores
from playground.models.model import Differentiable

MODEL = Differentiable(
    "perceptron",
    "Perceptron",
    "Moves the boundary only when it gets a row wrong.",
    linear_scores,
    lambda _: perceptron.LOSS,
    optimizers=lambda _: ("sgd",),
    defaults={"batch": 1, "decay": 0.01},  # without decay it never settles where the classes overlap
)
