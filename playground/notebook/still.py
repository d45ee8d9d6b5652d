"""The picture that a notebook saves, and shows wherever the player does not run."""

import base64
import html
import io

from PIL import Image

from playground.export.picture.slide import draw_slide
from playground.scenes.panels import Scene


def still(scene: Scene, title: str, name: str) -> dict[str, str]:
    """The last frame, by media type. In HTML it has `name` as its class, by which the player hides it."""
    slide, file = draw_slide(scene, title, len(scene.timeline.positions) - 1, dark=False), io.BytesIO()
    slide.quantize(method=Image.Quantize.FASTOCTREE).save(file, "PNG")  # a third of the bytes
    png, words = base64.b64encode(file.getvalue()).decode(), f"{title}. {scene.verdict}"
    source = f'src="data:image/png;base64,{png}"'
    return {
        "text/plain": words,
        "image/png": png,
        "text/html": f'<img class="{name}" alt="{html.escape(words)}" style="max-width: 100%" {source}>',
    }
