"""A mean over rows that can be checked by hand: the largest terms in full, and the rest as one line."""

from collections.abc import Sequence

import numpy as np

from playground.arrays import Indices, Vector
from playground.scenes.panels import Table
from playground.scenes.worked.sums import bracketed, exponent, plain, tamed, to_place

MOST_LINES = 6
DIGITS, MOST_DIGITS = 3, 5  # of the largest term; more are given where the terms nearly cancel


class RowSum:
    """The sum over `rows` of the product of `factors`, each of which has a value for every training row.

    Every number is rounded as it is printed, and follows from those before it.
    """

    def __init__(self, rows: Indices, factors: Sequence[Vector]) -> None:
        table = np.clip(tamed(np.column_stack([factor[rows] for factor in factors])), -1e75, 1e75)
        terms = table.prod(axis=1)
        listed, sizes = np.arange(len(rows)), np.abs(terms)
        if len(rows) > MOST_LINES:
            largest = np.flatnonzero(sizes >= np.partition(sizes, 1 - MOST_LINES)[1 - MOST_LINES])
            listed = largest[np.argsort(-sizes[largest], kind="stable")[: MOST_LINES - 1]]
        self.rows, self.count = rows[listed].tolist(), len(rows)  # those that get a line, and all
        table, top, true_total = table[listed], exponent(float(sizes.max())), float(terms.sum())
        place = max(min(exponent(true_total) - DIGITS, top + 1 - DIGITS), top + 1 - MOST_DIGITS)
        self.place = place = _whole(place, top)
        partners = (np.abs(np.delete(table, j, axis=1).prod(axis=1)).max() for j in range(len(factors)))
        self.places = [place - 1 - exponent(float(size)) for size in partners]  # of each factor's last digit
        decimals = [-at for at in self.places]
        self.factors = np.array([[*map(round, line, decimals, strict=True)] for line in table.tolist()])
        self.products = [round(product, -place) for product in self.factors.prod(axis=1).tolist()]
        self.rest = round(true_total - float(terms[listed].sum()), -place)
        self.total = round(sum(self.products) + self.rest, -place)

    def factor(self, column: int) -> list[str]:
        return [to_place(value, self.places[column]) for value in self.factors[:, column].tolist()]

    def exact_factor(self, column: int) -> list[str]:
        """For data, which is often round already."""
        return [*map(plain, self.factors[:, column].tolist())]

    def mean(self, strength: float = 0, weight: float | None = None) -> tuple[str, float]:
        """The working of sum / rows + a penalty's strength x `weight`, and its result."""
        working, penalty = f"{to_place(self.total, self.place)} ÷ {self.count:,}", 0.0
        finest = self.place - exponent(self.count)
        if strength and weight is None:
            working, penalty = f"{working} + {plain(strength)}", strength
        elif strength and weight is not None:
            weight = round(weight, exponent(strength) + 1 - finest)
            working += f" + {plain(strength)} × {bracketed(plain(weight))}"
            penalty = strength * weight
        mean = self.total / self.count + penalty
        place = _whole(max(finest, exponent(mean) + 1 - DIGITS) if mean else finest, exponent(mean))
        return f"{working} = {to_place(round(mean, -place), place)}", round(mean, -place)


def _whole(place: int, top: int) -> int:
    """Below a million, every whole digit is printed, and so must be right."""
    return min(place, 0) if top < 6 else place


def row_table(
    numbers: Indices,
    header: Sequence[str],
    sums: Sequence[RowSum],
    columns: Sequence[Sequence[list[str]]],
    drawn: Indices,
) -> Table:
    """`columns` holds, for each frame, the texts that stand between a row's number and its term."""
    height = min(MOST_LINES, max(each.count for each in sums))
    blank, frames, links = [""] * (len(header) - 2), [], np.full((len(sums), height + 1), -1)
    for frame, (each, cells) in enumerate(zip(sums, columns, strict=True)):
        products = [to_place(product, each.place) for product in each.products]
        lines = [*map(list, zip((f"{n:,}" for n in numbers[each.rows]), *cells, products, strict=True))]
        if others := each.count - len(each.rows):
            lines.append([f"{others:,}\u00a0more", *blank, to_place(each.rest, each.place)])
        lines += [["", *blank, ""]] * (height - len(lines))  # an epoch's last batch may be short
        frames.append([*lines, ["Sum", *blank, to_place(each.total, each.place)]])
        links[frame, : len(each.rows)] = np.where(
            np.isin(each.rows, drawn), drawn.searchsorted(each.rows), -1
        )
    rows = [[*zip(*line, strict=True)] for line in zip(*frames, strict=True)]
    return Table(header, rows, links=links)
