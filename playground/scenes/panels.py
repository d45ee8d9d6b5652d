"""A scene: panels on one timeline. All text here is plain; only text inside a `figure` needs escaping."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from playground.arrays import Array
from playground.scenes.layers import Extent, Layer, Trail

Figure = dict[str, Any]  # Plotly's {"data": [...], "layout": {...}}; may hold arrays and theme colours
PerFrame = Sequence[str]  # one text a frame, or a single one for all


@dataclass(frozen=True)
class Plot:
    """The figure is drawn once; fields lie beneath it and the other layers above."""

    key: str  # its area in the scene's grid
    title: str
    summary: str  # what the plot shows, for those who cannot see it
    figure: Figure
    layers: Sequence[Layer] = ()
    click: str = ""  # if set, a click is reported under this name
    log_range: tuple[float, float] | None = None  # if set, offers a log y axis over these values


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
    keys: Sequence[tuple[str, str]] = ()  # a (colour, symbol) drawn before each row's heading
    over: str = ""  # a heading above all the columns but the first
    shades: Array | None = None  # (frames, rows, columns after the first): how deep a tint, from 0 to 1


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


@dataclass(frozen=True)
class Grid:
    """A CSS grid over the panels' keys. A narrow screen stacks the panels in their order instead."""

    areas: Sequence[str]  # such as ("decision loss", "decision numbers")
    columns: str
    rows: str


@dataclass(frozen=True)
class Advice:
    """What would help, and a button that does it."""

    sentence: str
    button: str  # such as "Try rate 0.5"
    settings: Mapping[str, Any]  # a press is reported as {type: "change", settings}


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

    def verdict_is_due(self, frame: int) -> bool:
        return not self.status or frame >= len(self.timeline.positions) - 1
