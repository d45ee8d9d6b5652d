"""The player in a page that needs no server and no network.

`standalone` is one file that holds everything. A site of many pages saves `script()` and `style_sheet()`
once, and passes their addresses to `page`.
"""

import base64
import html
import re
from pathlib import Path

from playground.player import bundle
from playground.scenes.pack import pack
from playground.scenes.panels import Scene


def standalone(scene: Scene, title: str) -> str:
    # These sequences would end the element early. They occur only in strings and patterns, where \x3C is <.
    inline = re.sub(r"<(?=/script|script|!--)", r"\\x3C", script(), flags=re.IGNORECASE)
    body = f"<h1>{html.escape(title)}</h1>\n{embedded(scene)}"
    return _document(title, f"<style>{style_sheet()}</style>", body, f"<script>{inline}</script>")


def page(title: str, body: str, style_sheet_url: str, script_url: str) -> str:
    """`body` is HTML, with any number of `embedded` scenes."""
    style = f'<link rel="stylesheet" href="{html.escape(style_sheet_url)}">'
    return _document(title, style, body, f'<script src="{html.escape(script_url)}"></script>')


def embedded(scene: Scene) -> str:
    """An element that `script()` turns into a player. In base 64, no text in the scene can be markup."""
    return f'<div data-scene="{base64.b64encode(pack(scene)).decode()}"></div>'


def script() -> str:
    return ";\n".join([bundle.plotly_script(), bundle.player_script(), _beside_this(".js")])


def style_sheet() -> str:
    return bundle.player_css() + _beside_this(".css")


def _beside_this(suffix: str) -> str:
    return Path(__file__).with_suffix(suffix).read_text(encoding="utf-8")


def _document(title: str, style: str, body: str, scripts: str) -> str:
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{html.escape(title)}</title>
<link rel="icon" href="data:,">
{style}
</head>
<body>
<main>
{body}
</main>
<noscript>The player needs JavaScript.</noscript>
{scripts}
</body>
</html>
"""
