"""Colours, dashes and text, as Plotly takes them."""

import html
from collections.abc import Sequence
from typing import Any

import numpy as np

from playground.scenes.layers import Dash

Trace = dict[str, Any]

# A figure is not told its page's theme, so these can be seen on light and on dark.
THEMED = {"ink": "#6b7686", "muted": "#8b95a3", "paper": "#ffffff"}
CLEAR, RULE = "rgba(0,0,0,0)", "rgba(128,128,128,0.25)"


def colour(name: str, opacity: float = 1) -> str:
    red, green, blue = bytes.fromhex(THEMED.get(name, name)[1:])
    return f"rgba({red},{green},{blue},{opacity:.3f})"


def colour_scale(stops: Sequence[str], opacity: float = 1) -> list[tuple[float, str]]:
    places = np.linspace(0, 1, len(stops)).tolist()
    return [(place, colour(stop, opacity)) for place, stop in zip(places, stops, strict=True)]


def stroke(name: str, width: float, dash: Dash = ()) -> dict[str, Any]:
    return {"color": colour(name), "width": width, "dash": ",".join(f"{d:g}px" for d in dash) or "solid"}


def plain(text: str) -> str:
    """Plotly would otherwise render tags and formulas."""
    return html.escape(text, quote=False).replace("$", "&#36;").replace("\n", "<br>")
