"""Products of the inputs, such as x1, x2, x1^2, x1*x2, x2^2."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import combinations_with_replacement, product

import numpy as np

from playground.arrays import Array, Matrix
from playground.numerics.scaling import Scaler

Monomial = tuple[int, ...]  # the inputs multiplied, in order: (0, 0, 1) is x1^2 * x2
FARTHEST = 1e20  # in spreads; keeps the powers of a far-away query finite
PRODUCTS = {"x1": (0,), "x2": (1,), "x1^2": (0, 0), "x1*x2": (0, 1), "x2^2": (1, 1)}
SINES = {"sin(x1)": 0, "sin(x2)": 1}


def up_to(degree: int, inputs: int) -> list[Monomial]:
    return [m for d in range(1, degree + 1) for m in combinations_with_replacement(range(inputs), d)]


class Polynomial:
    """Monomials of the inputs, and the sines of those listed in `sines`.

    Powers of a column near 2000 are almost the same curve, and rounding erases what differs. So where the
    monomials describe the same functions either way, the inputs are standardised before they are multiplied.
    """

    def __init__(
        self,
        monomials: Sequence[Monomial],
        sines: Sequence[int],
        inputs: Sequence[str],
        scaler: Scaler | None,
    ) -> None:
        self.monomials, self.sines = monomials, sines
        self.names = [_name(m, inputs) for m in monomials] + [f"sin({inputs[j]})" for j in sines]
        present = {(), *monomials}
        has_every_factor = all(m[:i] + m[i + 1 :] in present for m in monomials for i in range(len(m)))
        self.scaler = scaler if has_every_factor else None

    def __call__(self, X: Matrix) -> Matrix:
        base = np.clip(self.scaler(X), -FARTHEST, FARTHEST) if self.scaler else X
        features = np.empty((len(X), len(self.names)), order="F")
        made: dict[Monomial, Array] = {}
        for column, monomial in zip(features.T, self.monomials, strict=False):
            earlier = (
                made[monomial[:-1]] if monomial[:-1] in made else math.prod(base[:, j] for j in monomial[:-1])
            )
            made[monomial] = np.multiply(earlier, base[:, monomial[-1]], out=column)
        features[:, len(self.monomials) :] = np.sin(X[:, list(self.sines)])
        return features

    def unscale(self, weights: Array) -> Array:
        """Weights on monomials of the raw inputs, by multiplying out each ((x - mean) / spread)^power."""
        if not self.scaler:
            return weights
        shift, stretch = -self.scaler.mean * self.scaler.stretch, self.scaler.stretch
        place = {m: i for i, m in enumerate(self.monomials)} | {(): -1}
        change = np.eye(weights.shape[-1])
        for row, monomial in enumerate(self.monomials):
            powers = Counter(monomial)
            for kept in product(*(range(power + 1) for power in powers.values())):
                parts = list(zip(powers, powers.values(), kept, strict=True))
                term = tuple(j for j, _, k in parts for _ in range(k))
                change[row, place[term]] = math.prod(
                    math.comb(power, k) * stretch[j] ** k * shift[j] ** (power - k) for j, power, k in parts
                )
        return weights @ change


def _name(monomial: Monomial, inputs: Sequence[str]) -> str:
    return "*".join(inputs[j] + (f"^{power}" if power > 1 else "") for j, power in Counter(monomial).items())
