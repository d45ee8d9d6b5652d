"""A student's model(X, a, b, ...), which gives scores. Every parameter after X is learnt."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Any

import numpy as np

from playground.arrays import Array, Matrix, Vector
from playground.experiments import catalogue
from playground.features.problem import Problem
from playground.losses import cross_entropy, squared
from playground.models.model import Differentiable
from playground.own_code.calling import Call, Code, as_numbers, name_of, new_name, signature_of
from playground.own_code.differences import slopes_of
from playground.own_code.faults import CodeError

BIAS = re.compile(r"b\d*|bias")  # the names that no penalty applies to


class Formula:
    """theta lists the function's parameters in order, each made flat."""

    def __init__(self, function: Code, defaults: Mapping[str, Any], problem: Problem) -> None:
        self.function, self.defaults = function, defaults
        self.per_row = () if problem.outputs == 1 else (problem.outputs,)
        self.shapes = {name: self._shape(name, problem) for name in defaults}
        entries = [(name, index) for name, shape in self.shapes.items() for index in np.ndindex(shape)]
        self.names = [f"{name}{list(index) or ''}" for name, index in entries]
        self.is_weight = np.array([not BIAS.fullmatch(name) for name, _ in entries])
        self.ends = np.cumsum([np.prod(shape, dtype=int) for shape in self.shapes.values()])
        self.width = 4 * (problem.feature_count + problem.outputs)

    def _shape(self, name: str, problem: Problem) -> tuple[int, ...]:
        if self.defaults[name] is not None:
            return self.defaults[name].shape
        if name.lower() == "w":
            return problem.feature_count, *self.per_row
        if name != "theta":
            return self.per_row if name == "b" else ()
        if isinstance(init := catalogue.INIT.parse(problem.given.get("init", "zeros")), tuple):
            return (len(init),)
        raise CodeError(
            f"{name_of(self.function)} does not say how long theta is. Give it a start, such as "
            "theta=(0, 0, 1) in the def line, or init=[0, 0, 1] in run."
        )

    def random_start(self, rng: np.random.Generator) -> Vector:
        """A parameter with a default starts there."""
        starts = (
            rng.normal(size=self.shapes[name]) if start is None else start
            for name, start in self.defaults.items()
        )
        return np.concatenate([np.ravel(start) for start in starts])

    def forward(self, theta: Array, X: Matrix) -> list[Array]:
        scores = [self._scores(each, X) for each in theta.reshape(-1, theta.shape[-1])]
        return [X, np.reshape(scores, (*theta.shape[:-1], len(X), -1))]

    def backward(self, theta: Vector, layers: list[Array], slopes: Matrix) -> Vector:
        """The chain rule: the sum of d loss / d score times d score / d theta."""
        return slopes_of(lambda moved: self._scores(moved, layers[0]).ravel() @ slopes.ravel(), theta)

    def _scores(self, theta: Vector, X: Matrix) -> Array:
        parts = zip(np.split(theta, self.ends[:-1]), self.shapes.values(), strict=True)
        learnt = (part.reshape(shape)[()] for part, shape in parts)
        call = Call(name_of(self.function), self.function, X[:, :-1], *learnt)
        return call.checked({"scores": (len(X), *self.per_row)})[0]


def declare(function: Code) -> Differentiable:
    label = name_of(function)
    learnt = [p for p in signature_of(function).parameters.values() if p.kind <= p.POSITIONAL_OR_KEYWORD][1:]
    if not learnt:
        raise CodeError(
            f"{label} has nothing to learn. It must take X and then its parameters, such as (X, w, b)."
        )
    defaults = {
        p.name: None if p.default is p.empty else as_numbers(p.default, f"The default of {p.name}")
        for p in learnt
    }
    return Differentiable(
        new_name(label),
        label,
        "Your own model.",
        partial(Formula, function, defaults),
        lambda problem: squared.LOSS if problem.is_regression else cross_entropy.LOSS,
        optimizers=lambda _: ("adam",),  # it needs no knowledge of how sharply the loss curves
        regression=True,
    )
