"""The course as HTML, script and style, shared by the app and the static site."""

from pathlib import Path

FOLDER = Path(__file__).parent
STYLE_SHEET = "".join((FOLDER / name).read_text(encoding="utf-8") for name in ("course.css", "exercise.css"))
