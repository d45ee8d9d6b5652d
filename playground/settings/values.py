"""The kinds of value a setting can hold. Each reads text or Python values and says what it allows."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from playground.basics.limits import LARGEST_NUMBER

Value = str | int | float | tuple[Any, ...]


@dataclass(frozen=True)
class Number:
    low: float
    high: float
    stops: tuple[float, ...]  # what the page's slider offers; empty for a box to type in
    whole: bool = False
    above_low: bool = False  # `low` itself is not allowed
    zero_means: str = "0"  # how the slider shows it

    def parse(self, raw: Any) -> float:
        value = float(raw)
        in_range = self.low <= value <= self.high and not (self.above_low and value == self.low)
        if isinstance(raw, bool) or not in_range or (self.whole and value != int(value)):
            raise ValueError(raw)
        return int(value) if self.whole else value + 0.0

    @property
    def allowed(self) -> str:
        if self.whole:
            return f"a whole number from {self.low:,.0f} to {self.high:,.0f}"
        if self.above_low:
            return f"a number above {self.low:g} and at most {self.high:g}"
        return f"a number from {self.low:g} to {self.high:g}"


@dataclass(frozen=True)
class Choice:
    labels: Mapping[str, str]  # option -> its name in the page

    @staticmethod
    def numbered(labels: Iterable[str]) -> Choice:
        """The options are 1, 2, 3 ..., so that a link holds none of the user's names."""
        return Choice({str(number): label for number, label in enumerate(labels, 1)})

    def parse(self, raw: Any) -> str:
        option = str(raw) if str(raw) in self.labels else str(raw).strip().lower()
        if option not in self.labels:
            raise ValueError(raw)
        return option

    @property
    def allowed(self) -> str:
        return "one of " + ", ".join(self.labels)


@dataclass(frozen=True)
class Subset:
    options: tuple[str, ...]

    def parse(self, raw: Any) -> tuple[str, ...]:
        picked = {str(item).strip().lower() for item in _items(raw)}
        if not picked or not picked <= set(self.options):
            raise ValueError(raw)
        return tuple(option for option in self.options if option in picked)

    @property
    def allowed(self) -> str:
        return "one or more of " + ", ".join(self.options)


@dataclass(frozen=True)
class Numbers:
    """A list of numbers, or one of a few words."""

    allowed: str
    examples: tuple[str, ...]  # what the page offers; users may type others
    words: tuple[str, ...] = ()
    each: Number = Number(-LARGEST_NUMBER, LARGEST_NUMBER, ())
    most: int = 10_000
    fewest: int = 1

    def parse(self, raw: Any) -> Value:
        if isinstance(raw, str) and raw.strip().lower() in self.words:
            return raw.strip().lower()
        items = _items(raw)
        if not self.fewest <= len(items) <= self.most:
            raise ValueError(raw)
        return tuple(self.each.parse(item) for item in items)


@dataclass(frozen=True)
class FreeText:
    allowed: str
    longest: int

    def parse(self, raw: Any) -> str:
        if not isinstance(raw, str) or len(raw) > self.longest:
            raise ValueError(raw)
        return raw


Kind = Number | Choice | Subset | Numbers | FreeText


def as_text(value: Value) -> str:
    """The shortest text that parses back to exactly this value."""
    if isinstance(value, tuple):
        return ",".join(map(as_text, value))
    if isinstance(value, float):
        return repr(value).removesuffix(".0").replace("e+", "e")
    return str(value)


def ladder(low: float, high: float) -> tuple[float, ...]:
    """The round numbers ..., 0.5, 1, 2, 5, 10, ... from `low` to `high`."""
    powers = range(math.floor(math.log10(low)), math.ceil(math.log10(high)) + 1)
    rungs = (float(f"{digit}e{power}") for power in powers for digit in (1, 2, 5))
    return tuple(rung for rung in rungs if low <= rung <= high)


def round_down(amount: float) -> float:
    return ladder(amount / 10, amount * 1.001)[-1]  # 0.9999999 is 1 with a rounding error


def round_up(least: float) -> float:
    """The first of ..., 0.5, 1, 2, 5, ... from `least` up, so that round coordinates stay exact."""
    return ladder(least, 10 * least)[0]


def evenly(low: float, high: float, step: float) -> tuple[float, ...]:
    return tuple(round(low + step * i, 10) for i in range(round((high - low) / step) + 1))


def finer(stops: Iterable[float], whole: bool = False) -> tuple[float, ...]:
    """The stops, and a few round numbers between each and the next."""
    numbers = set(stops := sorted(stops))
    for low, high in pairwise(stops):
        step = max(round_down((high - low) / 4), whole)
        multiples = range(math.floor(low / step + 1e-6) + 1, math.ceil(high / step - 1e-6))
        numbers.update(round(i * step) if whole else float(f"{i * step:.10g}") for i in multiples)
    return tuple(sorted(numbers))


def _items(raw: Any) -> list[Any]:
    if isinstance(raw, str):
        return [item for item in raw.replace(";", ",").split(",") if item.strip()]
    if isinstance(raw, Iterable):
        return [item for part in raw for item in _items(part)]
    return [raw]
