"""One frame as a PNG, and the whole timeline as a GIF."""

import io
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from PIL import Image, ImageChops

from playground.basics import progress
from playground.errors import InputError
from playground.export.picture.slide import draw_slide
from playground.scenes.panels import Scene

MOST_GIF_FRAMES = 60
RUN_MS, LONGEST_FRAME_MS, END_PAUSE_MS = 5400, 500, 2000


def png(scene: Scene, title: str, frame: int | None = None, dark: bool = False) -> bytes:
    """The last frame by default, with twice a screen's detail."""
    last = scene.timeline.last
    if frame is not None and not 0 <= frame <= last:
        raise InputError(f"frame must be from 0 to {last} for this run, not {frame}.")
    return encoded(draw_slide(scene, title, last if frame is None else frame, dark, density=2), "PNG")


def gif(scene: Scene, title: str, dark: bool = False) -> bytes:
    last, frames = scene.timeline.last, scene.timeline.thinned(MOST_GIF_FRAMES)
    palette = _palette([draw_slide(scene, title, frame, dark) for frame in sorted({0, last // 4, last})])

    def pictures() -> Iterator[Image.Image]:
        for i, frame in enumerate(frames):
            progress.report("Drawing", i / len(frames))
            yield _in_palette(draw_slide(scene, title, frame, dark), palette)

    durations = [frame_ms(len(frames))] * (len(frames) - 1) + [END_PAUSE_MS] if last else END_PAUSE_MS
    rest = pictures()
    return encoded(next(rest), "GIF", save_all=True, append_images=rest, duration=durations, loop=0)


def frame_ms(frames: int) -> int:
    return min(LONGEST_FRAME_MS, RUN_MS // frames)


def encoded(image: Image.Image, kind: str, **options: Any) -> bytes:
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def _palette(samples: Sequence[Image.Image]) -> Image.Image:
    """One palette for every frame, so that nothing flickers. Rare colours get more than their share."""
    found = [pair for sample in samples for pair in sample.getcolors(sample.width * sample.height) or ()]
    counts, colours = (np.array(column) for column in zip(*found, strict=True))
    pixels = np.repeat(colours.astype(np.uint8), np.sqrt(counts).astype(int), axis=0)
    palette = Image.fromarray(pixels[None]).quantize(254, kmeans=1)  # Pillow keeps one for "unchanged"
    palette.putpalette([*samples[0].crop((0, 0, 1, 1)).tobytes(), *(palette.getpalette() or ())])
    return palette


def _in_palette(picture: Image.Image, palette: Image.Image) -> Image.Image:
    """Pillow matches colours only roughly, but the background (entry 0) must match a slide's exactly."""
    matched = picture.quantize(palette=palette, dither=Image.Dither.NONE)
    background = Image.new("RGB", picture.size, picture.getpixel((0, 0)))
    matched.paste(0, mask=ImageChops.difference(picture, background).convert("L").point([255] + [0] * 255))
    return matched
