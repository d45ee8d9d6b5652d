"""A network: layers of units, each passing on activation(w . inputs + b), then one linear layer of scores.

Two sigmoid units feeding a third are the cascade of logistic regressions that solves XOR.
"""

from collections.abc import Callable, Sequence

import numpy as np

from playground.arrays import Array, Matrix, Vector
from playground.features.problem import Problem
from playground.losses import cross_entropy, squared
from playground.models.layers import Layers
from playground.models.model import Differentiable
from playground.numerics.probability import sigmoid
from playground.settings.setting import Setting
from playground.settings.values import Choice, Number, Numbers, round_down

# Each activation with its derivative, written in terms of the activation's own output a.
ACTIVATIONS: dict[str, tuple[Callable[[Array], Array], Callable[[Array], Array]]] = {
    "sigmoid": (sigmoid, lambda a: a * (1 - a)),
    "tanh": (np.tanh, lambda a: 1 - a * a),
    "relu": (lambda z: np.maximum(z, 0), lambda a: a > 0),
}


class Network:
    def __init__(self, sizes: Sequence[int], activation: str) -> None:
        self.activate, self.derivative = ACTIVATIONS[activation]
        self.layers = Layers(sizes, activation)
        self.is_weight = self.layers.is_weight
        self.width = 3 * sum(sizes)  # each unit's score, output and slope

    def random_start(self, rng: np.random.Generator) -> Vector:
        """Units must start unlike each other; dividing by their inputs keeps signals the same size."""
        layers = [rng.normal(size=(units, width)) * np.sqrt(2 / width) for units, width in self.layers.shapes]
        for W in layers[:-1]:
            if len(W) <= 2:  # with no unit to spare, one that starts out sure of itself often stays stuck
                W[:, :-1] /= 4
        return np.concatenate([W.ravel() for W in layers])

    def forward(self, theta: Array, X: Matrix) -> list[Array]:
        layers = [X[:, :-1]]
        for depth, W in enumerate(self.layers.weights(theta), 1):
            z = W[..., :-1] @ layers[-1].mT + W[..., -1:]
            layers.append(z.mT if depth == len(self.layers.shapes) else self.activate(z.mT))
        return layers

    def errors(self, theta: Vector, layers: list[Array], slopes: Matrix) -> list[Matrix]:
        """d loss / d each unit's sum, for each layer: the chain rule, from the scores back."""
        errors, weights = [slopes], self.layers.weights(theta)
        for depth in reversed(range(1, len(weights))):
            passed_back = (weights[depth][:, :-1].T @ errors[0].T).T
            errors.insert(0, passed_back * self.derivative(layers[depth]))
        return errors

    def backward(self, theta: Vector, layers: list[Array], slopes: Matrix) -> Vector:
        """A weight's gradient is its unit's error times its input, summed over the rows."""
        gradient = np.empty_like(theta)
        gradients = self.layers.weights(gradient)
        for depth, error in enumerate(self.errors(theta, layers, slopes)):
            gradients[depth][:, :-1] = error.T @ layers[depth]
            gradients[depth][:, -1] = error.sum(axis=0)
        return gradient


def network(experiment: Problem) -> Network:
    sizes = (experiment.feature_count, *experiment["hidden"], experiment.outputs)
    return Network(sizes, experiment["activation"])


def is_cascade(experiment: Problem) -> bool:
    """Two logistic units feeding a third. Bold plain steps get it past XOR's traps more often than Adam."""
    return (
        experiment["hidden"] == (2,)
        and experiment["activation"] == "sigmoid"
        and not experiment.is_regression
    )


def descent_rate(experiment: Problem, linear_rate: float) -> float:
    return linear_rate if is_cascade(experiment) else min(0.5, linear_rate / 5)


def adam_rate(experiment: Problem) -> float:
    return 0.05 if max(experiment["hidden"]) * len(experiment["hidden"]) <= 16 else 0.02


def penalty(experiment: Problem) -> float:
    """A network soon learns a real table by heart: the sooner, the fewer rows it has for each feature."""
    if not experiment.is_from_file or is_cascade(experiment):
        return 0.0
    return round_down(min(0.02, 0.5 * experiment.feature_count / len(experiment.split.train)))


HIDDEN = Setting(
    "hidden",
    "Hidden layers",
    "Units in each hidden layer: 2 is the 2-2-1 cascade, and 8,4 is two layers. You can type your own.",
    Numbers(
        "up to 4 layer sizes from 1 to 16, such as 8,4",
        ("2", "3", "4", "8", "16", "4,2", "8,8", "16,16", "8,8,8", "16,16,16,16"),
        each=Number(1, 16, (), whole=True),
        most=4,
    ),
    (8,),
    slow_above=8,
)
ACTIVATION = Setting(
    "activation",
    "Activation",
    "The function that each hidden unit applies to its score.",
    Choice({"sigmoid": "Sigmoid", "tanh": "Tanh", "relu": "ReLU"}),
    lambda experiment: "sigmoid" if experiment["hidden"] == (2,) else "tanh",
)

MODEL = Differentiable(
    "network",
    "Network",
    "Layers of units that learn features.",
    network,
    lambda experiment: squared.LOSS if experiment.is_regression else cross_entropy.LOSS,
    optimizers=lambda experiment: ("gd",) if is_cascade(experiment) else ("adam",),
    settings=(HIDDEN, ACTIVATION),
    defaults={"l2": penalty},
    regression=True,
    descent_rate=descent_rate,
    adam_rate=adam_rate,
)
