"""What a plot is made of. The player and the pictures draw the same layers, first to last.

An array or list whose first axis is `frames` may have length 1 instead, and then stands still.
Coordinates are in the data's units, on log axes too. A colour is CSS hex, or one of "ink", "muted" and
"paper", which follow the light or dark theme.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from playground.arrays import Array

Extent = tuple[float, float, float, float]  # left, right, bottom, top
Dash = tuple[float, ...]  # pixels on, off, on, off ...; empty for a solid line
Role = Literal[
    "training", "test", "fit", "guide", "mark"
]  # rows of data, the model, a line to read by, or else


def at_frame(frames: Any, frame: int) -> Any:
    """Whatever holds a single frame stands still."""
    return frames if isinstance(frames, str) else frames[min(frame, len(frames) - 1)]


@dataclass(frozen=True)
class Key:
    """A sample beside a name: a marker if it has a symbol, a strip if it has colours, or else a line."""

    colour: str = "ink"
    symbol: str = ""
    hollow: bool = False
    size: float = 11.0
    dash: Dash = ()
    strip: Sequence[str] = ()
    ringed: bool = False  # the marker goes round a row, and is shown so


@dataclass(frozen=True, kw_only=True)
class Layer:
    name: str = ""  # for the legend; layers of one name and colour share an entry
    role: Role = "mark"
    BY_FRAME: ClassVar[tuple[str, ...]] = ()  # the fields whose first axis is `frames`

    @property
    def key(self) -> Key:
        return Key()


@dataclass(frozen=True)
class Regions(Layer):
    """Each place takes the colour of the class whose score is highest, with a line where that changes.

    The grid's outer nodes lie on the extent's edges, and row 0 is the bottom. Scores are interpolated
    between nodes, so a 2x2 grid draws a linear model exactly. Up to 5x5, it is a polynomial's samples.
    """

    extent: Extent
    scores: Array  # (frames, classes, rows, columns); one channel means class 1's score against 0 for class 0
    colours: Sequence[str]
    shading: Sequence[float]  # opacity for a lead over the runner-up of 0 ... `full_lead`; empty for no fill
    full_lead: float = 6.0
    line: str = "ink"
    margins: Sequence[float] = ()  # further levels of a single channel, drawn as thin lines
    dash: Dash = ()
    width: float = 2.5  # of the line
    BY_FRAME = ("scores",)

    @property
    def key(self) -> Key:
        return Key(self.line, dash=self.dash)


@dataclass(frozen=True)
class Heat(Layer):
    """One number a place, on a grid like that of `Regions`, coloured along evenly spaced stops."""

    extent: Extent
    values: Array  # (frames, rows, columns)
    low: float
    high: float
    colours: Sequence[str]
    opacity: float = 1.0
    contours: Sequence[float] = ()  # levels drawn as thin lines
    closeup: str = ""  # if set, pointing at the field shows it large under this title
    pixels: bool = False  # an image: each value fills one cell of the extent, and none is interpolated
    BY_FRAME = ("values",)

    @property
    def key(self) -> Key:
        return Key(strip=self.colours)


@dataclass(frozen=True)
class Lines(Layer):
    """Polylines; a NaN point lifts the pen."""

    points: Array  # (frames, points, 2)
    colour: str = "ink"
    width: float = 2.5
    dash: Dash = ()
    opacity: float = 1.0
    filled: bool = False  # fill each closed piece instead of stroking it
    BY_FRAME = ("points",)

    @property
    def key(self) -> Key:
        return Key(self.colour, dash=self.dash, strip=(self.colour, self.colour) * self.filled)


@dataclass(frozen=True)
class Trail(Layer):
    """A path that grows with the timeline, with a bead at its head."""

    points: Array  # (points, 2), or (points, 3) on a `Surface`
    colour: str
    reached: Array | None = None  # (frames,) index of the head; by default one point a frame
    dash: Dash = ()
    BY_FRAME = ("reached",)

    @property
    def key(self) -> Key:
        return Key(self.colour, dash=self.dash)


@dataclass(frozen=True)
class Markers(Layer):
    points: Array  # (frames, points, 2)
    colour: str = "ink"
    symbol: str = "circle"  # one of style.SYMBOLS, or "plus" for a place that is not a row
    size: float = 9.0  # pixels across
    hollow: bool = False
    shown: Array | None = None  # (frames, points) booleans
    opacity: float = 1.0
    fills: Sequence[str] = ()  # a colour for each point, which `colour` then outlines
    BY_FRAME = ("points", "shown")

    @property
    def key(self) -> Key:
        is_ring = self.hollow and self.role == "mark" and self.shown is not None
        return Key(self.colour, self.symbol, self.hollow, 14 if is_ring else 10, ringed=is_ring)


@dataclass(frozen=True)
class Edges(Layer):
    """Fixed segments whose thickness follows a signed strength; negative ones are dashed."""

    ends: Array  # (edges, 2, 2)
    strengths: Array  # (frames, edges), from -1 to 1
    colours: tuple[str, str]  # negative, positive
    BY_FRAME = ("strengths",)


@dataclass(frozen=True)
class Labels(Layer):
    points: Array  # (frames, points, 2)
    texts: Sequence[Sequence[str]]  # (frames, points), plain text
    colour: str = "ink"
    offset: tuple[float, float] = (0, 0)  # pixels right and up, to the text's centre
    BY_FRAME = ("points", "texts")


@dataclass(frozen=True)
class Cursor(Layer):
    """A vertical line at the present moment; what lies to its right is dimmed."""

    x: Array  # (frames,)
    BY_FRAME = ("x",)
