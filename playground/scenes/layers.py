"""What moves inside a plot. The player draws each layer on a canvas aligned to the plot's axes.

An array or list whose first axis is `frames` may have length 1 instead, and then stands still.
Coordinates are in the data's units, on log axes too. A colour is CSS hex, or one of "ink", "muted" and
"paper", which follow the light or dark theme.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from playground.arrays import Array

Extent = tuple[float, float, float, float]  # left, right, bottom, top


@dataclass(frozen=True)
class Regions:
    """Each place takes the colour of the class whose score is highest, with a line where that changes.

    The grid's outer nodes lie on the extent's edges, and row 0 is the bottom. Scores are interpolated
    between nodes, so a 2x2 grid draws a linear model exactly.
    """

    extent: Extent
    scores: Array  # (frames, classes, rows, columns); one channel means class 1's score against 0 for class 0
    colours: Sequence[str]
    shading: Sequence[float]  # opacity for a lead over the runner-up of 0 ... `full_lead`; empty for no fill
    full_lead: float = 6.0
    line: str = "ink"
    margins: Sequence[float] = ()  # further levels of a single channel, drawn as thin lines


@dataclass(frozen=True)
class Heat:
    """One number a place, on a grid like that of `Regions`, coloured along evenly spaced stops."""

    extent: Extent
    values: Array  # (frames, rows, columns)
    low: float
    high: float
    colours: Sequence[str]
    opacity: float = 1.0
    contours: Sequence[float] = ()  # levels drawn as thin lines


@dataclass(frozen=True)
class Lines:
    """Polylines; a NaN point lifts the pen."""

    points: Array  # (frames, points, 2)
    colour: str = "ink"
    width: float = 2.5
    dashed: bool = False
    opacity: float = 1.0
    filled: bool = False  # fill each closed piece instead of stroking it


@dataclass(frozen=True)
class Trail:
    """A path that grows with the timeline, with a marker at its head."""

    points: Array  # (points, 2), or (points, 3) on a `Surface`
    colour: str
    reached: Array | None = None  # (frames,) index of the head; by default one point a frame
    symbol: str = "circle"
    dashed: bool = False


@dataclass(frozen=True)
class Markers:
    points: Array  # (frames, points, 2)
    colour: str = "ink"
    symbol: str = "circle"  # one of style.SYMBOLS
    size: float = 9.0  # pixels across
    hollow: bool = False
    shown: Array | None = None  # (frames, points) booleans
    opacity: float = 1.0


@dataclass(frozen=True)
class Edges:
    """Fixed segments whose thickness follows a signed strength; negative ones are dashed."""

    ends: Array  # (edges, 2, 2)
    strengths: Array  # (frames, edges), from -1 to 1
    colours: tuple[str, str]  # negative, positive


@dataclass(frozen=True)
class Labels:
    points: Array  # (frames, points, 2)
    texts: Sequence[Sequence[str]]  # (frames, points), plain text
    colour: str = "ink"
    offset: tuple[float, float] = (0, 0)  # pixels right and up, to the text's centre


@dataclass(frozen=True)
class Cursor:
    """A vertical line at the present moment; what lies to its right is dimmed."""

    x: Array  # (frames,)


Layer = Regions | Heat | Lines | Trail | Markers | Edges | Labels | Cursor
