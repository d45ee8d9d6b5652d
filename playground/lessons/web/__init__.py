"""The course as HTML, script and style, shared by the app and the static site."""

from pathlib import Path

FOLDER = Path(__file__).parent
_SHEETS = ("course", "exercise", "written", "progress", "homework")
STYLE_SHEET = "".join((FOLDER / f"{name}.css").read_text(encoding="utf-8") for name in _SHEETS)
