"""A weighted sum that can be checked by hand: each line follows from the numbers printed before it."""

import math
from dataclasses import dataclass

import numpy as np

from playground.arrays import Vector
from playground.scenes.text import number

LARGEST = 1e150  # a product of two is still finite
MOST_DIGITS = 10


@dataclass(frozen=True)
class WorkedSum:
    values: list[str]
    weights: list[str]
    products: list[str]
    rest: str  # the terms that are not shown, added together
    bias: str
    total: str
    z: float  # the total, as printed


def work_out(values: Vector, weights: Vector, shown: int, digits: int, decimals: int = 0) -> WorkedSum:
    """`weights` end with the bias. The total gets `digits` digits, and at least `decimals` decimals.

    Large terms may nearly cancel, so each is given to the total's last place, however long that makes it.
    """
    values, weights = (np.clip(np.nan_to_num(each), -LARGEST, LARGEST) for each in (values, weights))
    terms = np.append(values, 1) * weights
    largest = _exponent(float(np.abs(terms).max()))
    place = min(_exponent(float(terms.sum())) + 1 - digits, -decimals)
    place = max(place, largest + 1 - MOST_DIGITS)
    xs, ws, products = [], [], []
    for x, w in zip(values[:shown].tolist(), weights.tolist(), strict=False):
        needed = max(3, _exponent(x * w) + 2 - place) if x and w else 3
        x, w = (float(f"{factor:.{needed}g}") for factor in (x, w))
        xs.append(f"{x:.12g}".replace("-", "−"))
        ws.append(number(w, needed))
        products.append(round(x * w, -place))
    rest, bias = (round(float(term), -place) for term in (terms[shown:-1].sum(), terms[-1]))
    z = round(sum(products) + rest + bias, -place)
    *texts, rest_text, bias_text, total = (_to_place(term, place) for term in (*products, rest, bias, z))
    return WorkedSum(xs, ws, texts, rest_text, bias_text, total, z)


def _to_place(value: float, place: int) -> str:
    return number(value, max(1, _exponent(value) + 1 - place))


def _exponent(value: float) -> int:
    """Of the leading digit."""
    return math.floor(math.log10(abs(value))) if value else 0
