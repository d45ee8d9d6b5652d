"""The course's script and style sheet, as a host serves them."""

import re
from pathlib import Path

FOLDER = Path(__file__).parent


def script(host: Path) -> str:
    """The course's modules and then the host's own, joined so that they need no imports."""
    paths = FOLDER / "controls.js", FOLDER / "course.js", host
    modules = "\n".join(path.read_text(encoding="utf-8") for path in paths)
    return re.sub(r"^import [^;]+;\n|^export (?!default)", "", modules, flags=re.MULTILINE)


def style_sheet() -> str:
    return (FOLDER / "course.css").read_text(encoding="utf-8")
