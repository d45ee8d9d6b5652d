"""Regions and Heat: a grid of values, interpolated at every pixel."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageFilter

from playground.arrays import Array, Matrix
from playground.export.picture.axes import Axes, Scale
from playground.export.picture.canvas import Canvas
from playground.scenes.layers import Dash, Extent, Heat, Regions, at_frame
from playground.scenes.pack import LARGEST
from playground.scenes.polynomial import whole

SHADES = 256
LEVEL = 0.97  # not quite 1, so that an exact diagonal counts as level all along


class Field:
    """A layer at one frame. Its shading goes beneath the points, and its lines above them."""

    def __init__(self, canvas: Canvas, layer: Regions | Heat, axes: Axes, frame: int) -> None:
        self.canvas, self.layer = canvas, layer
        if isinstance(layer, Heat):
            self._lay_out(layer.extent, layer.values.shape, axes, layer.pixels)
            self.values = self._sample(at_frame(layer.values, frame))
            return
        first, *others = whole(at_frame(layer.scores, frame))
        self._lay_out(layer.extent, first.shape, axes)
        self.values = self._sample(first)
        if not others:
            self.winners, self.leads = (self.values > 0).astype(np.intp), np.abs(self.values)
            return
        self.winners, best, second = np.zeros(self.values.shape, np.intp), self.values, np.array(-np.inf)
        for k, challenger in enumerate(map(self._sample, others), 1):
            self.winners[challenger > best] = k
            best, second = np.maximum(best, challenger), np.maximum(second, np.minimum(best, challenger))
        self.leads = best - second

    def shade(self) -> None:
        layer, shares = self.layer, np.linspace(0, 1, SHADES)
        if isinstance(layer, Heat):
            shades = _shades(self.values - layer.low, layer.high - layer.low)
            colours = self.canvas.colours_along(layer.colours, shares).take(shades, axis=0)
            opacity = np.where(np.isnan(self.values), 0, round(255 * layer.opacity))
        elif layer.shading:
            colours = np.array(list(map(self.canvas.rgb, layer.colours)), np.uint8).take(self.winners, axis=0)
            opacities = 255 * np.interp(shares, np.linspace(0, 1, len(layer.shading)), layer.shading)
            opacity = opacities[_shades(self.leads, layer.full_lead)] * (self.leads > 0)  # a tie stays blank
        else:
            return
        self.canvas.image.paste(Image.fromarray(colours), self.corner, _mask(opacity))

    def outline(self) -> None:
        if isinstance(self.layer, Heat):
            self._contours(self.layer.contours, "ink", 0.35)
        else:
            self._contours(self.layer.margins, self.layer.line, 1)
            self._trace(self.leads, self.winners, self.layer.line, self.layer.width, 1, self.layer.dash)

    def _contours(self, levels: Sequence[float], colour: str, opacity: float) -> None:
        if len(levels):
            ordered = np.sort(levels)
            nearest = ordered[np.searchsorted(ordered[1:] / 2 + ordered[:-1] / 2, self.values)]
            self._trace(
                np.abs(self.values - nearest), np.searchsorted(ordered, self.values), colour, 1, opacity
            )

    def _trace(
        self, gaps: Matrix, sides: Array, colour: str, width: float, opacity: float, dash: Dash = ()
    ) -> None:
        """A line where `sides` changes. A pixel's distance from it is its gap over the slope."""
        with np.errstate(all="ignore"):
            down, across = _steepness(gaps), _steepness(gaps.T).T
            distances = gaps / np.hypot(down, across)
        cover = np.fmax(np.minimum((width * self.canvas.density + 1) / 2 - distances, 1), 0)
        changes = _mask(255 * (_steepness(sides) + _steepness(sides.T).T > 0))  # a steep gap alone is no line
        cover *= np.asarray(changes.filter(ImageFilter.BoxBlur(width * self.canvas.density / 2))) > 0
        if dash:  # measured across where the line is more level, and down where it is more upright
            rows, columns = np.indices(gaps.shape) / self.canvas.density
            along = np.where(down >= LEVEL * across, columns, rows)
            cover *= np.searchsorted(np.cumsum(dash), along % sum(dash), "right") % 2 == 0
        self.canvas.stamp(_mask(255 * opacity * cover), *self.corner, colour)

    def _lay_out(self, extent: Extent, shape: tuple[int, ...], axes: Axes, cells: bool = False) -> None:
        density, (width, height) = self.canvas.density, self.canvas.image.size
        left, self.across = _weights(axes.x, extent[:2], shape[-1], width, density, cells)
        top, self.down = _weights(axes.y, extent[2:], shape[-2], height, density, cells)
        self.corner = left, top

    def _sample(self, grid: Matrix) -> Matrix:
        holes = np.isnan(grid)
        values = self.down @ np.clip(np.where(holes, 0, grid), -LARGEST, LARGEST) @ self.across.T
        return np.where(self.down @ holes @ self.across.T > 0, np.nan, values) if holes.any() else values


def _weights(
    scale: Scale, span: Sequence[float], nodes: int, pixels: int, density: int, cells: bool
) -> tuple[int, Matrix]:
    """The first pixel that a span covers, and (its pixels, nodes) weights that blend nodes or pick a cell."""
    first, last = scale.place(np.array(span)) * density
    start, end = np.clip(sorted([round(first), round(last)]), 0, pixels).tolist()
    along = np.clip((np.arange(start, max(end, start + 2)) + 0.5 - first) / (last - first), 0, 1)
    if cells:
        return start, np.eye(nodes)[np.minimum(along * nodes, nodes - 1).astype(np.intp)]
    return start, np.maximum(0, 1 - np.abs(along[:, None] * (nodes - 1) - np.arange(nodes)))


def _steepness(gaps: Matrix) -> Matrix:
    """The change from row to row, on the steeper side, since gaps turn sharply at zero."""
    steps = np.abs(np.diff(gaps, axis=0))
    return np.concatenate([steps[:1], np.maximum(steps[1:], steps[:-1]), steps[-1:]])


def _shades(values: Array, full: float) -> Array:
    with np.errstate(all="ignore"):
        return np.fmin(np.fmax(values * ((SHADES - 1) / (full or 1)), 0), SHADES - 1).astype(np.intp)


def _mask(levels: Array) -> Image.Image:
    return Image.fromarray(levels.astype(np.uint8))
