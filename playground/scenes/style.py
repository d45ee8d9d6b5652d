"""Colours, marker shapes and dashes. Classes differ in shape and runs in dash, so colour is never alone."""

from collections.abc import Sequence

import numpy as np

from playground.arrays import Array
from playground.scenes.layers import Dash

# Each is safe for colour-blind readers, and visible on light and dark.
BLUE, ORANGE, GREEN, PINK = "#1f83d0", "#d97400", "#009e73", "#c9649f"
COLOURS = (BLUE, ORANGE, GREEN, PINK, "#8a6fe0", "#9a8a00", "#d6453d", "#1d9bb0", "#a06a45", "#7b8794")
LIGHTNESS = (0.5, 0.68, 0.34, 0.6, 0.42)  # of each further ten classes, from black to white
SYMBOLS = ("circle", "triangle-up", "square", "diamond", "triangle-down", "cross", "x")
DASHED: Dash = (8, 5)
DASHES = ((), DASHED, (2.5, 3.5), (12, 4, 2.5, 4), (20, 4), (2.5, 3, 2.5, 9))


def colour(index: int) -> str:
    """Different for each of 50 classes. Those that share a hue never share a symbol."""
    ten, hue = divmod(index, len(COLOURS))
    if not ten:
        return COLOURS[hue]
    return colours_along(("#000000", COLOURS[hue], "#ffffff"), np.array([LIGHTNESS[ten % len(LIGHTNESS)]]))[0]


def symbol(index: int) -> str:
    return SYMBOLS[index % len(SYMBOLS)]


def dash(index: int) -> Dash:
    return DASHES[index % len(DASHES)]


def colours_along(stops: Sequence[str], shares: Array) -> list[str]:
    """For shares from 0 to 1 along evenly spaced #rrggbb stops."""
    places, channels = np.linspace(0, 1, len(stops)), np.array([[*bytes.fromhex(s[1:])] for s in stops]).T
    mixed = np.column_stack([np.interp(shares, places, channel) for channel in channels])
    return [f"#{bytes(rgb).hex()}" for rgb in mixed.round().astype(int).tolist()]
