"""One frame as a PNG, and the whole timeline as a GIF."""

import io
from collections.abc import Iterator, Sequence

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
    last = len(scene.timeline.positions) - 1
    if frame is not None and not 0 <= frame <= last:
        raise InputError(f"frame must be from 0 to {last} for this run, not {frame}.")
    file = io.BytesIO()
    draw_slide(scene, title, last if frame is None else frame, dark, density=2).save(file, "PNG")
    return file.getvalue()


def gif(scene: Scene, title: str, dark: bool = False) -> bytes:
    last = len(scene.timeline.positions) - 1
    frames = np.linspace(0, last, min(last + 1, MOST_GIF_FRAMES)).round().astype(int).tolist()
    palette = _palette([draw_slide(scene, title, frame, dark) for frame in sorted({0, last // 4, last})])

    def pictures() -> Iterator[Image.Image]:
        for i, frame in enumerate(frames):
            progress.report("Drawing", i / len(frames))
            yield _in_palette(draw_slide(scene, title, frame, dark), palette)

    durations = [min(LONGEST_FRAME_MS, RUN_MS // len(frames))] * (len(frames) - 1) + [END_PAUSE_MS]
    file, rest = io.BytesIO(), pictures()
    next(rest).save(
        file, "GIF", save_all=True, append_images=rest, duration=durations if last else END_PAUSE_MS, loop=0
    )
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
