"""Where a value falls along an axis, and which values get a tick."""

import math
from dataclasses import dataclass

import numpy as np

from playground.arrays import Array
from playground.scenes.panels import Axis
from playground.scenes.text import SUPERSCRIPTS
from playground.settings.values import round_up


@dataclass(frozen=True)
class Scale:
    axis: Axis
    start: float  # where the two ends of the axis's range fall on the canvas
    end: float

    def place(self, values: Array) -> Array:
        low, high = _along(self.axis)
        with np.errstate(all="ignore"):
            along = np.log10(np.maximum(values, 1e-300)) if self.axis.log else values
            return np.clip(self.start + (along - low) / (high - low) * (self.end - self.start), -1e12, 1e12)


@dataclass(frozen=True)
class Axes:
    x: Scale
    y: Scale

    def place(self, points: Array) -> Array:
        return np.stack([self.x.place(points[..., 0]), self.y.place(points[..., 1])], axis=-1)


def ticks(axis: Axis, most: float) -> tuple[Array, list[str]]:
    """Round values within the span, and how each is written."""
    low, high = _along(axis)
    if not axis.visible or not 0 < high - low < math.inf:
        return np.empty(0), []
    if axis.ticks is not None:
        within = [tick for tick in axis.ticks if axis.span[0] <= tick[0] <= axis.span[1]]
        return np.array([value for value, _ in within], float), [text for _, text in within]
    if axis.log and high - low > 1.2:
        powers = _multiples(low, high, math.ceil((high - low) / most))
        return 10**powers, [_power(round(power)) for power in powers]
    if axis.log:
        low, high = 10**low, 10**high
    step = round_up(0.999 * (high - low) / max(most, 2))
    values = _multiples(low, high, step)
    if axis.percent:
        return values, [f"{100 * value:g}%" for value in values]
    digits = max(6, 2 + math.ceil(math.log10(max(-low, high) / step)))
    return values, [f"{value:.{digits}g}".replace("-", "−") for value in values]


def _along(axis: Axis) -> list[float]:
    return [math.log10(end) if axis.log else end for end in axis.span]


def _multiples(low: float, high: float, step: float) -> Array:
    return np.array([step * i for i in range(math.ceil(low / step), math.floor(high / step) + 1)], float)


def _power(power: int) -> str:
    if -2 <= power <= 3:
        return f"{10**power:g}"
    return "10" + str(power).translate(SUPERSCRIPTS).replace("-", "⁻")
