"""Points drawn on the plot. The `points` setting holds a whole drawing, so that it travels in a link.

Its text is `points,left,right,bottom,top,x name,y name`. A point is three bytes in URL-safe base 64:
4 bits for its class, then 10 each for its steps across and up from the bottom left corner.
"""

import base64
import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from playground.arrays import Vector
from playground.data import Dataset
from playground.datasets.source import Source
from playground.errors import InputError
from playground.settings.setting import Setting
from playground.settings.values import FreeText, as_text, round_up

CLASSES = "ABCDE"
MOST_POINTS = 1000  # 4,000 characters: half of the request line that servers accept
STEPS = 1023
FURTHEST = 1e9
_TEXT = re.compile(r"((?:[\w-]{4})*)" + 4 * r",([\d.e-]+)" + 2 * r",([\w ]{1,40})", re.ASCII)

Span = tuple[float, float]


@dataclass(frozen=True)
class Drawing:
    regression: bool = False  # the height is the value to predict, and classes are ignored
    spans: tuple[Span, Span] = ((-5.0, 5.0), (-5.0, 5.0))
    names: tuple[str, str] = ("x1", "x2")
    codes: tuple[int, ...] = ()  # one a point

    @staticmethod
    def read(text: str, regression: bool) -> Drawing:
        try:
            if not (match := _TEXT.fullmatch(text)):
                raise ValueError(text)
            packed, *ends, across, up = match.groups()
            left, right, bottom, top = map(float, ends)
            content = base64.urlsafe_b64decode(packed)
            codes = tuple(int.from_bytes(content[i : i + 3]) for i in range(0, len(content), 3))
            spans = (left, right), (bottom, top)
            fits = all(-FURTHEST < low < high - 1e-3 < FURTHEST for low, high in spans)
            if not fits or any(code >> 20 >= len(CLASSES) for code in codes):
                raise ValueError(text)
        except ValueError:
            raise InputError(
                "points is not a drawing. Its link may have been cut short or altered."
            ) from None
        _check_count(len(codes))
        return Drawing(regression, spans, (across, up), codes)

    @property
    def text(self) -> str:
        packed = base64.urlsafe_b64encode(b"".join(code.to_bytes(3) for code in self.codes)).decode()
        return as_text((packed, *self.spans, *self.names))

    @property
    def settings(self) -> dict[str, str]:
        return {"dataset": (CURVE if self.regression else SOURCE).name, "points": self.text}

    @property
    def points(self) -> Vector:
        """(points, 3): across, up and class."""
        codes = np.array(self.codes, int)
        steps = np.column_stack([codes >> 10 & STEPS, codes & STEPS])
        places = np.round(np.array(self.spans)[:, 0] + steps * self._step, 9)
        return np.column_stack([places, codes >> 20])

    def with_points(self, points: ArrayLike) -> Drawing:
        """Each is moved to the nearest step on the sheet. A class that has lost its points is closed up."""
        rows = np.asarray(points, float).reshape(-1, 3)
        _check_count(len(rows))
        if not (np.isfinite(rows).all() and np.isin(rows[:, 2], range(len(CLASSES))).all()):
            raise InputError(f"A point needs two numbers and a class from 0 to {len(CLASSES) - 1}.")
        low, high = np.array(self.spans).T
        across, up = np.round((rows[:, :2].clip(low, high) - low) / self._step).astype(int).T
        present, ranks = np.unique(rows[:, 2], return_inverse=True)
        classes = ranks if len(present) > 1 else rows[:, 2].astype(int).clip(max=1)
        return replace(self, codes=tuple((classes << 20 | across << 10 | up).tolist()))

    @property
    def need(self) -> str:
        """What must be drawn before a model can be fitted, if anything."""
        x, _, classes = self.points.T
        if self.regression:
            return "" if len(set(x)) > 1 else "Draw at least two points, one to the right of the other."
        if not len(classes):
            return "Draw a point of class A and one of class B."
        if len(set(classes)) == 1:
            have, lack = CLASSES[int(classes[0])], "A" if classes[0] else "B"
            return f"Every point is of class {have}. Add at least one of class {lack}."
        return ""

    def dataset(self) -> Dataset:
        if self.need:
            raise InputError(self.need)
        points = self.points
        if self.regression:
            return Dataset(points[:, 0], points[:, 1], self.names[:1], self.names[1])
        y = np.array(list(CLASSES))[points[:, 2].astype(int)]
        return Dataset(points[:, :2], y, self.names, "class", same_units=self.is_square)

    @property
    def is_square(self) -> bool:
        return not self.regression and math.isclose(*np.ptp(self.spans, axis=1))

    @property
    def _step(self) -> Vector:
        return np.array([round_up((high - low) / STEPS) for low, high in self.spans])


def blank(regression: bool) -> Drawing:
    return Drawing(True, names=("x", "y")) if regression else Drawing()


def example(regression: bool) -> Drawing:
    points = [
        (-3, -1, 0),
        (-2, -3, 0),
        (-1, 1, 0),
        (0, -2, 0),
        (0.5, -0.5, 1),
        (-1.5, 0, 1),
        (2, 3, 1),
        (3, 1, 1),
    ]
    return blank(regression).with_points(points)


def drawing_in(settings: Mapping[str, Any]) -> Drawing | None:
    """The drawing among an experiment's settings or a link's fields, if they are of one."""
    if (name := settings.get("dataset")) not in NAMES:
        return None
    regression = name == CURVE.name
    return Drawing.read(settings["points"], regression) if "points" in settings else example(regression)


def _check_count(points: int) -> None:
    if points > MOST_POINTS:
        raise InputError(
            f"A drawing holds up to {MOST_POINTS:,} points, to fit in a link. This has {points:,}."
        )


def _make(regression: bool, _: np.random.Generator, points: str) -> Dataset:
    return Drawing.read(points, regression).dataset()


def _source(name: str, about: str, regression: bool) -> Source:
    kind = FreeText(f"a drawing of up to {MOST_POINTS:,} points, from a link", 4 * MOST_POINTS + 200)
    points = Setting("points", "Points", "What was drawn in the page.", kind, example(regression).text)
    return Source(name, "Draw", about, partial(_make, regression), (points,), regression)


SOURCE = _source("drawn", "Your own points, drawn on the plot in the Train view.", False)
CURVE = _source("drawn-curve", "Regression on your own points, drawn in the Train view.", True)
NAMES = (SOURCE.name, CURVE.name)
