"""Lines and markers as masks. Pillow's edges are jagged, so each is drawn large and then shrunk."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from PIL import Image, ImageDraw

from playground.arrays import Matrix, Vector

FINE = 4  # pixels across each of a mask's pixels while it is drawn
_ANGLES = np.linspace(0, 2 * np.pi, 40, endpoint=False)
_ARM = np.array([[3, -1], [3, 1], [1, 1]]) @ [0.4, 0.4j]
_CROSS = np.concatenate([_ARM * 1j**turn for turn in range(4)])
_TRIANGLE = np.array([-1.15 + 0.5j, 1.15 + 0.5j, -1j])
# Corners as x + iy, with y downwards, for a radius of 1.
SYMBOLS = {
    "circle": np.exp(1j * _ANGLES),
    "triangle-up": _TRIANGLE,
    "square": (1 + 1j) * 1j ** np.arange(4),
    "diamond": 1.3 * 1j ** np.arange(4),
    "triangle-down": -_TRIANGLE,
    "cross": _CROSS,
    "plus": np.concatenate(
        [np.array([1.2 - 0.14j, 1.2 + 0.14j, 0.14 + 0.14j]) * 1j**turn for turn in range(4)]
    ),
    "x": _CROSS * np.exp(0.25j * np.pi),
}


def path_mask(pieces: list[Matrix], size: tuple[int, int], width: float | None) -> Image.Image:
    """Polylines of this width or, without one, filled."""
    image = Image.new("L", (size[0] * FINE, size[1] * FINE))
    pen = ImageDraw.Draw(image)
    for piece in pieces:
        points = (piece * FINE).round().ravel().tolist()
        if width is None:
            pen.polygon(points, 255)
        else:
            pen.line(points, 255, max(1, round(width * FINE)), joint="curve")
    return image.reduce(FINE)


@lru_cache(maxsize=1024)
def marker_mask(symbol: str, size: float, outline: float | None, shift: complex) -> Image.Image:
    """Centred but for `shift`, a fraction of a pixel."""
    reach = int(0.7 * size + (outline or 0)) + 2
    corners = SYMBOLS[symbol] * size / 2 + reach * (1 + 1j) + shift
    closed = np.append(corners, corners[:2])
    return path_mask([np.column_stack([closed.real, closed.imag])], (2 * reach, 2 * reach), outline)


def visible_pieces(points: Matrix, low: float, high: float) -> Iterator[Matrix]:
    """The parts of a polyline with both coordinates from `low` to `high`. NaN lifts the pen."""
    start, step = points[:-1], np.diff(points, axis=0)
    with np.errstate(all="ignore"):
        shares = np.sort([(low - start) / step, (high - start) / step], axis=0)
        enter, leave = np.maximum(shares[0].max(axis=1), 0), np.minimum(shares[1].min(axis=1), 1)
        firsts, lasts = start + enter[:, None] * step, start + leave[:, None] * step
    seen = np.flatnonzero(enter <= leave)
    for run in np.split(seen, np.flatnonzero((np.diff(seen) > 1) | (enter[seen[1:]] > 0)) + 1):
        if len(run):
            yield np.clip(np.vstack([firsts[run[0]], lasts[run]]), low, high)


def dashes(points: Matrix, pattern: Vector) -> Iterator[Matrix]:
    along = np.append(0, np.hypot(*np.diff(points, axis=0).T).cumsum())
    edges = np.append(0, np.tile(pattern, 1 + int(along[-1] / pattern.sum())).cumsum())
    for start, end in edges[:-1].reshape(-1, 2):
        if start < along[-1]:
            stops = [start, *along[(along > start) & (along < end)], end]
            yield np.column_stack([np.interp(stops, along, coordinate) for coordinate in points.T])
