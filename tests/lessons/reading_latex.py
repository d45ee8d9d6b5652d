"""The value of a formula as it is printed, so that a derivation is checked and not a copy of it.

A row's numbers are a vector, which a sum adds up. Matrices and columns have two axes.
"""

import re
from functools import partial

import numpy as np
from scipy.special import expit

SPACING = r"\\left|\\right|\\times|\\,|\s"
BRACKETS = {"(": ")", "{": "}", "[": "]"}
FUNCTIONS = {r"\log": np.log, r"\exp": np.exp, r"\sqrt": np.sqrt, r"\sigma": expit}


def sides(latex, symbols):
    """The value of each side of a = b = c. `symbols` maps LaTeX to values."""
    return [Reader(side, symbols).whole() for side in re.split(r"[=<]", latex) if side.strip()]


def times(a, b):
    return a @ b if np.ndim(a) == np.ndim(b) == 2 else a * b


class Reader:
    def __init__(self, latex, symbols):
        squeezed = partial(re.sub, SPACING, "")
        self.rest = squeezed(latex)
        self.symbols = {squeezed(name): symbols[name] for name in sorted(symbols, key=len, reverse=True)}

    def take(self, *starts):
        found = next((start for start in starts if self.rest.startswith(start)), "")
        self.rest = self.rest.removeprefix(found)
        return found

    def whole(self):
        value = self.sum()
        assert not self.rest, self.rest
        return np.squeeze(value)

    def sum(self):
        value = 0 if self.rest.startswith("-") else self.product()
        while sign := self.take("+", "-"):
            value = value + self.product() * (1 if sign == "+" else -1)
        return value

    def product(self):
        value = self.power()
        while self.rest and self.rest[0] not in "+-)}]":
            if self.take("/"):
                value = value / self.power()
            else:
                value = times(value.T if self.take(r"\cdot") else value, self.power())
        return value

    def power(self):
        base = self.atom()
        if self.take(r"^\top"):
            return base.T
        if not self.take("^"):
            return base
        return (np.linalg.matrix_power if np.ndim(base) == 2 else pow)(base, self.atom())

    def atom(self):
        if name := self.take(*self.symbols):
            return self.symbols[name]
        if name := self.take(*FUNCTIONS):
            return FUNCTIONS[name](self.atom())
        if self.take(r"\frac"):
            return self.atom() / self.atom()
        if self.take(r"\sum_i", r"\sum_c"):
            return np.sum(self.product())
        if self.take(r"\prod_i"):
            return np.prod(self.product())
        if self.take("E"):
            return np.mean(self.atom())
        if opening := self.take(*BRACKETS):
            value = self.sum()
            assert self.take(BRACKETS[opening]), self.rest
            return value
        if digit := self.take(*"0123456789"):
            return int(digit)
        return {"e": np.e, r"\pi": np.pi}[self.take("e", r"\pi") or self.rest]
