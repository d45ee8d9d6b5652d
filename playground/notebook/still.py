"""The picture that a notebook saves, and shows wherever the player does not run."""

import html
from base64 import b64encode

from playground.export.picture.files import encoded
from playground.export.picture.slide import draw_slide
from playground.scenes.panels import Plot, Scene

# Beneath the still, JupyterLab would report the widget of an earlier kernel as an error.
QUIET = ".jp-OutputArea-child:has(.NAME) + * .jupyter-widgets:not(:has(*)) { display: none; }"


def still(scene: Scene, title: str, name: str) -> dict[str, str]:
    """The last frame, by media type. In HTML it has `name` as its class, by which the player hides it."""
    slide = draw_slide(scene, title, scene.timeline.last, dark=False)
    words = " ".join([f"{title}.", *(panel.summary for panel in scene.panels if isinstance(panel, Plot))])
    source = f"data:image/webp;base64,{b64encode(encoded(slide, 'WEBP', quality=92, method=2)).decode()}"
    image = f'<img class="{name}" alt="{html.escape(words)}" style="max-width: 100%" src="{source}">'
    return {
        "text/html": f"{image}<style>{QUIET.replace('NAME', name)}</style>",
        "image/png": b64encode(encoded(slide.quantize(), "PNG")).decode(),  # a quarter of full colour's bytes
        "text/plain": words,
    }
