"""A weighted sum that can be checked by hand: each line follows from the numbers printed before it."""

import math
from collections.abc import Sequence

import numpy as np

from playground.arrays import Array, Vector
from playground.scenes.panels import PerFrame, Table
from playground.scenes.text import number, shortened, term

LARGEST = 1e150  # a product of two is still finite
MOST_DIGITS = 10


class WorkedSum:
    """Its parts as texts, and its total as the number `z` too. Terms past the first `shown` make one `rest`.

    `weights` end with the bias. The total gets `digits` digits, and at least `decimals` decimals.
    Large terms may nearly cancel, so each is given to the total's last place, however long that makes it.
    """

    def __init__(self, values: Vector, weights: Vector, shown: int, digits: int, decimals: int = 0) -> None:
        values, weights = tamed(values), tamed(weights)
        terms = np.append(values, 1) * weights
        largest = exponent(float(np.abs(terms).max()))
        place = min(exponent(float(terms.sum())) + 1 - digits, -decimals)
        place = max(place, largest + 1 - MOST_DIGITS)
        self.values, self.weights, products = [], [], []
        for x, w in zip(values[:shown].tolist(), weights.tolist(), strict=False):
            needed = max(3, exponent(x * w) + 2 - place) if x and w else 3
            x, w = (float(f"{factor:.{needed}g}") for factor in (x, w))
            self.values.append(plain(x))
            self.weights.append(number(w, needed))
            products.append(round(x * w, -place))
        rest, bias = (round(float(term), -place) for term in (terms[shown:-1].sum(), terms[-1]))
        self.others, self.z = len(values) - shown, round(sum(products) + rest + bias, -place)
        self.products = [to_place(product, place) for product in products]
        self.rest, self.bias, self.total = (to_place(term, place) for term in (rest, bias, self.z))


def term_rows(headings: Sequence[str], frames: Sequence[WorkedSum]) -> list[list[PerFrame]]:
    """A table's row for each term that is shown, and one for the rest."""
    rows: list[list[PerFrame]] = [
        [[heading], *zip(*((f.values[j], f.weights[j], f.products[j]) for f in frames), strict=True)]
        for j, heading in enumerate(headings)
    ]
    if others := frames[0].others:
        rows.append([[f"{others} more"], [""], [""], [f.rest for f in frames]])
    return rows


def sum_table(names: Sequence[str], heading: str, frames: Sequence[WorkedSum], total: str = "Sum z") -> Table:
    rows = term_rows(shortened(map(term, names[: len(frames[0].products)]), 18), frames)
    rows.append([["bias"], [""], [""], [f.bias for f in frames]])
    rows.append([[total], [""], [""], [f.total for f in frames]])
    return Table(["", heading, "× weight", "="], rows)


def written(worked: WorkedSum, has_bias: bool = True) -> str:
    """The same on one line: weight x value + weight x value + bias."""
    pairs = zip(worked.weights, map(bracketed, worked.values), strict=True)
    terms = [f"{w}\u00a0×\u00a0{x}" for w, x in pairs]
    terms += [f"{worked.rest} ({worked.others:,}\u00a0more)"] * bool(worked.others) + [worked.bias] * has_bias
    return " +\u00a0".join(terms).replace("+\u00a0−", "−\u00a0")


def lines_for(terms: int, most: int) -> int:
    """How many to show in full, if the rest need a line too."""
    return terms if terms <= most else most - 1


def to_digits(value: float, digits: int = 3) -> float:
    """The number that `number` prints."""
    return 0.0 if math.isnan(value) else float(f"{min(max(value, -LARGEST), LARGEST):.{digits}g}")


def tamed(values: Array) -> Array:
    """A run that blows up must still be printed."""
    return np.clip(np.nan_to_num(values), -LARGEST, LARGEST)


def to_place(value: float, place: int) -> str:
    """With its last digit worth 10^place."""
    return number(value, max(1, exponent(value) + 1 - place))


def plain(value: float) -> str:
    """With no zeros at its end."""
    return f"{value + 0.0:.12g}".replace("e-0", "e-").replace("e+", "e").replace("-", "−")


def bracketed(text: str) -> str:
    """A number as it is written after an operator."""
    return f"({text})" if text.startswith("−") else text


def exponent(value: float) -> int:
    """Of the leading digit."""
    return math.floor(math.log10(abs(value))) if value else 0
