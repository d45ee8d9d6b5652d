"""The picture that a notebook saves, and shows wherever the player does not run."""

import base64
import html
import io

from PIL import Image

from playground.export.picture.slide import draw_slide
from playground.scenes.panels import Plot, Scene

# Beneath the still, JupyterLab would report the widget of an earlier kernel as an error.
QUIET = ".jp-OutputArea-child:has(.NAME) + * .jupyter-widgets:not(:has(*)) { display: none; }"


def still(scene: Scene, title: str, name: str) -> dict[str, str]:
    """The last frame, by media type. In HTML it has `name` as its class, by which the player hides it."""
    slide = draw_slide(scene, title, len(scene.timeline.positions) - 1, dark=False)
    words = " ".join([f"{title}.", *(panel.summary for panel in scene.panels if isinstance(panel, Plot))])
    source = f"data:image/webp;base64,{_encoded(slide, 'WEBP', quality=92, method=2)}"
    image = f'<img class="{name}" alt="{html.escape(words)}" style="max-width: 100%" src="{source}">'
    return {
        "text/html": f"{image}<style>{QUIET.replace('NAME', name)}</style>",
        "image/png": _encoded(slide.quantize(), "PNG"),  # a quarter of the bytes of full colour
        "text/plain": words,
    }


def _encoded(image: Image.Image, kind: str, **options: int) -> str:
    file = io.BytesIO()
    image.save(file, kind, **options)
    return base64.b64encode(file.getvalue()).decode()
