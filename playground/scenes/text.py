"""Numbers and formulas as plain text."""

import math
import re
from collections.abc import Iterable, Sequence

from playground.arrays import Array

MOST_TERMS = 6
SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def number(value: float, digits: int = 3) -> str:
    """Significant digits, with trailing zeros kept so that a changing number doesn't jitter."""
    if math.isnan(value):
        return "–"
    if value == 0:
        return "0"
    size = abs(value)
    if 10 ** (digits - 1) <= size < 1e6:
        text = f"{size:.0f}"
    else:
        text = f"{size:#.{digits}g}".replace("e+0", "e").replace("e+", "e").replace("e-0", "e-").rstrip(".")
    return (f"-{text}" if value < 0 else text).replace("-", "−")


def numbers(values: Array, digits: int = 3) -> list[str]:
    return [number(value, digits) for value in values.tolist()]


def percents(shares: Array) -> list[str]:
    return ["–" if math.isnan(share) else f"{share:.1%}" for share in shares.tolist()]


def counts(values: Array) -> list[str]:
    return [f"{round(value):,}" for value in values.tolist()]


def point(values: Iterable[float]) -> str:
    return "(" + ", ".join(number(value) for value in values) + ")"


def short(name: str, longest: int = 24) -> str:
    """Cut in the middle, since similar names tend to differ at one end or the other."""
    kept_end = (longest - 1) // 3
    return name if len(name) <= longest else f"{name[: longest - 1 - kept_end]}…{name[-kept_end:]}"


def term(name: str) -> str:
    """x1^2*x2 as x1²·x2"""
    return re.sub(r"\^(\d+)", lambda power: power[1].translate(SUPERSCRIPTS), name).replace("*", "·")


def function_name(activation: str) -> str:
    return "σ" if activation == "sigmoid" else activation


def weighted_sums(weights: Array, names: Sequence[str]) -> list[str]:
    """'1.20 x1 − 0.500 x2 + 3.00' for each row of (frames, features + 1), cut short if it is long."""
    shown = len(names) if len(names) <= MOST_TERMS else MOST_TERMS - 1
    labels = [f"\u00a0{short(term(name))}" for name in names[:shown]]
    rest = " + …" if shown < len(names) else ""
    sums = []
    for *row, bias in weights[:, [*range(shown), -1]].tolist():
        terms = "".join(_signed(weight) + label for weight, label in zip(row, labels, strict=True))
        sums.append(
            (terms + rest + _signed(bias)).removeprefix(" +\u00a0").replace(" −\u00a0", "−", row[0] < 0)
        )
    return sums


def _signed(value: float) -> str:
    return f" {'−' if value < 0 else '+'}\u00a0{number(abs(value))}"
