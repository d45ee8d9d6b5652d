"""A scene: panels on one timeline. All text here is plain."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np

from playground.arrays import Array
from playground.scenes.layers import Extent, Key, Layer, Trail

PerFrame = Sequence[str]  # one text a frame, or a single one for all
Span = tuple[float, float]
Ticks = Sequence[tuple[float, str]]
FITTED = 0  # as a row's share of the height: as much as its text needs


@dataclass(frozen=True)
class Axis:
    title: str
    span: Span
    log: bool = False
    ticks: Ticks | None = None  # by default, round numbers
    percent: bool = False
    grid: bool = True
    visible: bool = True
    meaning: str = ""  # a zoom lasts while this stays the same; by default, the title


@dataclass(frozen=True)
class Handle:
    """Something in a plot to drag, or move with the arrow keys. Each move reaches the view as a `Drag`."""

    name: str
    label: str  # such as "Turn the boundary"
    at: Array  # (frames, 2)
    look: Literal["move", "turn", "ring"] = "ring"  # a ring leaves what is beneath it in sight
    track: Array | None = None  # (frames, points, 2) in order: the only places that it can take
    body: Array | None = None  # (1, points, 2) further places where it can be grabbed
    grip: Mapping[str, Any] = field(default_factory=dict)  # settings that every move of one drag starts from


@dataclass(frozen=True)
class Plot:
    """Layers on two axes. The shading of fields lies beneath all the rest."""

    key: str  # its area in the scene's grid
    title: str
    summary: str  # what the plot shows, for those who cannot see it
    x: Axis
    y: Axis
    layers: Sequence[Layer] = ()
    click: str = ""  # if set, a click is reported under this name
    log_range: Span | None = None  # if set, offers a log y axis over these values
    legend: bool = True
    equal: bool = False  # a unit is as long across as up
    handles: Sequence[Handle] = ()
    linked: Array | None = None  # (frames, places, 2) that the `links` of tables count into
    over_closeups: Sequence[Layer] = ()  # drawn on a `Heat` that is shown large, whose axes run from 0 to 1
    least_height: int = 0  # pixels, where a narrow screen stacks the panels

    @property
    def entries(self) -> list[tuple[str, Key]]:
        """The legend's names and keys."""
        found: dict[tuple[str, str], tuple[str, Key]] = {}
        for layer in self.layers:
            if self.legend and layer.name:
                found.setdefault((layer.name, layer.key.colour), (layer.name, layer.key))
        return list(found.values())


@dataclass(frozen=True)
class Surface:
    """A landscape that can be rotated, with paths moving over it."""

    key: str
    title: str
    summary: str
    extent: Extent
    heights: Array  # (rows, columns)
    colours: Sequence[str]  # from lowest to highest
    axes: tuple[str, str, str]
    trails: Sequence[Trail] = ()
    angles: tuple[float, float] = (0.6, 0.55)  # radians around it and above it, as first seen


@dataclass(frozen=True)
class Readout:
    """Headline numbers, side by side."""

    items: Sequence[tuple[str, PerFrame]]  # label, value


@dataclass(frozen=True)
class Sentence:
    text: PerFrame
    formula: bool = False  # set larger, with digits of equal width


@dataclass(frozen=True)
class Table:
    """The first cell of a row is its heading."""

    header: Sequence[str]
    rows: Sequence[Sequence[PerFrame]]  # (rows, columns, frames)
    keys: Sequence[Key] = ()  # drawn before each row's heading
    over: str = ""  # a heading above all the columns but the first
    shades: Array | None = None  # (frames, rows, columns after the first): how deep a tint, from 0 to 1
    links: Array | None = None  # (frames, rows): the place in `Plot.linked` that each row is about, or -1


Block = Readout | Sentence | Table


@dataclass(frozen=True)
class TextPanel:
    key: str
    title: str
    blocks: Sequence[Block]
    large: bool = False  # it has room to spare, so it is set for the back of a room


Panel = Plot | Surface | TextPanel


@dataclass(frozen=True)
class Timeline:
    positions: Array  # (frames,) steps or rows so far; a paused player keeps its position across runs
    labels: PerFrame  # such as "Step 12 of 300"
    unit: str = "steps"

    @property
    def last(self) -> int:
        return len(self.positions) - 1

    def thinned(self, most: int) -> list[int]:
        """At most so many frames, evenly spread from the first to the last."""
        return np.linspace(0, self.last, min(self.last + 1, most)).round().astype(int).tolist()


ONE_FRAME = Timeline(np.zeros(1), [""])


def numbered(noun: str, count: int, unit: str) -> Timeline:
    """Such as "Fold 1 of 5" to "Fold 5 of 5"."""
    return Timeline(np.arange(1, count + 1), [f"{noun} {i + 1} of {count}" for i in range(count)], unit)


@dataclass(frozen=True)
class Grid:
    """Where the panels stand, by their keys. A narrow screen stacks them in their order instead."""

    areas: Sequence[str]  # a text a row, such as ("decision loss", "decision numbers")
    columns: Sequence[float] = ()  # each one's share of the room; by default they are equal
    rows: Sequence[float] = ()
    whole_foot: bool = False  # the last row grows if its text needs more than its share


@dataclass(frozen=True)
class Advice:
    """What would help, and a button that does it."""

    sentence: str
    button: str  # such as "Try rate 0.5"
    settings: Mapping[str, Any]  # a press is reported as {type: "change", settings}


@dataclass(frozen=True)
class Subject:
    """What a scene is about, so that the player knows what to keep from the one before."""

    data: str = ""  # other data ends a zoom and a pause
    method: str = ""  # another method ends a pause
    runs: str = ""  # a scene of the same runs does not play again


@dataclass(frozen=True)
class Scene:
    run: str  # the canonical query of the run shown
    timeline: Timeline
    grid: Grid
    panels: Sequence[Panel]
    verdict: str = ""  # how the run ended, in a sentence or two
    warning: bool = False  # the verdict needs attention
    notes: Sequence[str] = ()
    status: PerFrame = ()  # what is true of each frame; the verdict then waits for the last
    advice: Advice | None = None
    subject: Subject = Subject()

    def verdict_is_due(self, frame: int) -> bool:
        return not self.status or frame >= self.timeline.last
