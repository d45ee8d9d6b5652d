"""Colours and marker shapes. Each colour is safe for colour-blind readers and visible on light and dark."""

import html

BLUE, ORANGE, GREEN, PINK = "#1f83d0", "#d97400", "#009e73", "#c9649f"
COLOURS = (BLUE, ORANGE, GREEN, PINK, "#8a6fe0", "#9a8a00", "#d6453d", "#1d9bb0", "#a06a45", "#7b8794")
SYMBOLS = ("circle", "triangle-up", "square", "diamond", "triangle-down", "cross", "x")  # Plotly's names


def colour(index: int) -> str:
    return COLOURS[index % len(COLOURS)]


def symbol(index: int) -> str:
    return SYMBOLS[index % len(SYMBOLS)]


def plotly_text(text: str) -> str:
    """Users' text as Plotly will show it unchanged: it would otherwise render tags and fill in %{...}."""
    return html.escape(text, quote=False).replace("%{", "&#37;{").replace("$", "&#36;")
