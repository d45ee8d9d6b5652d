"""An image to draw on, in the units and colour names that the player uses."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageColor, ImageFilter

from playground.arrays import Array, Matrix
from playground.export.picture import fonts, shapes
from playground.scenes.layers import Dash

Rgb = tuple[int, ...]
PAPER_AND_INK = {False: ("#ffffff", "#1c2430"), True: ("#11161d", "#e8ecf2")}  # light, dark
INK_SHARES = {"paper": 0, "tint": 0.06, "grid": 0.11, "rule": 0.16, "muted": 0.72, "ink": 1}


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    def inset(self, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0) -> Box:
        return Box(self.left + left, self.top + top, self.width - left - right, self.height - top - bottom)


@dataclass(frozen=True)
class Canvas:
    image: Image.Image
    density: int  # the image's pixels to each unit
    theme: dict[str, Rgb]

    @staticmethod
    def blank(width: int, height: int, density: int, dark: bool) -> Canvas:
        paper, ink = np.array([ImageColor.getrgb(colour) for colour in PAPER_AND_INK[dark]])
        theme = {name: tuple(map(round, paper + share * (ink - paper))) for name, share in INK_SHARES.items()}
        return Canvas(Image.new("RGB", (width * density, height * density), theme["paper"]), density, theme)

    @property
    def width(self) -> float:
        return self.image.width / self.density

    @property
    def height(self) -> float:
        return self.image.height / self.density

    @contextmanager
    def within(self, box: Box) -> Iterator[Canvas]:
        """A canvas whose origin is the box's corner, and which cuts off whatever leaves the box."""
        left, top, width, height = (round(length * self.density) for length in box)
        part = self.image.crop((left, top, left + max(1, width), top + max(1, height)))
        yield Canvas(part, self.density, self.theme)
        self.image.paste(part, (left, top))

    def rgb(self, colour: str | Rgb) -> Rgb:
        return self.theme.get(colour) or ImageColor.getrgb(colour) if isinstance(colour, str) else colour

    def colours_along(self, stops: Sequence[str], shares: Array) -> Array:
        """(..., 3) for shares from 0 to 1 along evenly spaced stops."""
        places, channels = np.linspace(0, 1, len(stops)), np.array([self.rgb(stop) for stop in stops]).T
        return np.stack([np.interp(shares, places, c) for c in channels], axis=-1).round().astype(np.uint8)

    def stamp(self, mask: Image.Image, x: float, y: float, colour: str | Rgb, opacity: float = 1) -> None:
        """Paint through a mask whose corner is at this pixel of the image."""
        if opacity < 1:
            mask = mask.point([round(level * opacity) for level in range(256)])
        self.image.paste(self.rgb(colour), (round(x), round(y)), mask)

    def fill(self, box: Box, colour: str | Rgb, opacity: float = 1) -> None:
        left, top, width, height = (round(length * self.density) for length in box)
        self.stamp(Image.new("L", (max(0, width), max(0, height)), round(255 * opacity)), left, top, colour)

    def line(
        self, points: Matrix, colour: str, width: float | None, dash: Dash = (), opacity: float = 1
    ) -> None:
        """Without a width, the outline is filled."""
        pieces = list(shapes.visible_pieces(points * self.density, -50, max(self.image.size) + 50))
        if dash:
            pieces = [
                part for piece in pieces for part in shapes.dashes(piece, np.multiply(dash, self.density))
            ]
        if not pieces or width == 0:
            return
        width = width and width * self.density
        corners, reach = np.vstack(pieces), (width or 0) + 1
        corner = np.floor(corners.min(axis=0) - reach)
        across, down = np.ceil(corners.max(axis=0) + reach - corner).astype(int).tolist()
        mask = shapes.path_mask([piece - corner for piece in pieces], (across, down), width)
        self.stamp(mask, corner[0], corner[1], colour, opacity)

    def marker(
        self,
        place: Sequence[float],
        symbol: str,
        size: float,
        colour: str,
        hollow: bool = False,
        edge: str = "paper",
        opacity: float = 1,
    ) -> None:
        x, y = place
        if not (-size < x < self.width + size and -size < y < self.height + size):
            return
        (x, across), (y, down) = (divmod(round(z * self.density * shapes.FINE), shapes.FINE) for z in (x, y))
        shift = complex(across, down) / shapes.FINE
        for paint, width in [(colour, 1.5)] if hollow else [(edge, min(2.5, size / 6)), (colour, 0)]:
            mask = shapes.marker_mask(symbol, size * self.density, width * self.density or None, shift)
            self.stamp(mask, x - mask.width // 2, y - mask.height // 2, paint, opacity)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float = 15,
        colour: str = "ink",
        bold: bool = False,
        align: float = 0,
        upright: bool = False,
        halo: bool = False,
    ) -> None:
        """One line, centred on `y`. `align` is the share of it left of `x`; upright text is centred."""
        mask = fonts.mask(text, size * self.density, bold)
        if upright:
            mask = mask.transpose(Image.Transpose.ROTATE_90)
        left = x - size - (0 if upright else align * fonts.width(text, size, bold))
        corner = left * self.density, y * self.density - mask.height / 2
        if halo:
            self.stamp(mask.filter(ImageFilter.MaxFilter(2 * self.density + 1)), *corner, "paper")
        self.stamp(mask, *corner, colour)

    def label(self, text: str, x: float, y: float, colour: str = "ink") -> None:
        """Centred, and legible on anything."""
        if text and abs(x) < 2 * self.width and abs(y) < 2 * self.height:
            self.text(text, x, y, 15, colour, bold=True, align=0.5, halo=True)
