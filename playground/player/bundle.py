"""JavaScript modules joined into one text, since a page on a disk or in a notebook cannot import files.

Each module keeps a scope of its own and runs after those it imports, as in a browser. Only plain forms are
understood, and any other is refused: `import { a, b } from "./c.js";`, and `export` before a declaration.
"""

import re
from importlib import resources
from pathlib import Path

FOLDER = Path(__file__).parent
IMPORT = re.compile(r'^import (\{[\w\s,]*\}) from "(\.[^"]+)";', re.MULTILINE)
EXPORT = re.compile(r"^export (?=(?:async )?(?:function|class|const) (\w+))", re.MULTILINE)
DEFAULT_EXPORT = re.compile(r"^export default ", re.MULTILINE)


def script(entry: Path) -> str:
    """A classic script that runs `entry`. As an expression, its value is what `entry` exports."""
    modules: dict[Path, str] = {}
    _add(entry.resolve(), modules, importers=())
    body = "".join(
        f"const module{i} = (() => {{\n{text}\n}})();\n" for i, text in enumerate(modules.values())
    )
    return f'(() => {{\n"use strict";\n{body}return module{len(modules) - 1};\n}})();\n'


def module(entry: Path) -> str:
    """One module with the default export of `entry`, as Streamlit's components and notebook widgets take."""
    return f"const entry = {script(entry)}export default entry.default;\n"


def player_script() -> str:
    """Defines `Playground.mountPlayer`."""
    return f"var Playground = {script(FOLDER / 'player.js')}"


def plotly_script() -> str:
    return resources.files("plotly").joinpath("package_data/plotly.min.js").read_text(encoding="utf-8")


def player_css() -> str:
    return style_sheet(FOLDER / "player.css")


def style_sheet(*sheets: Path) -> str:
    """With each `@import` of one of the player's sheets written out."""
    text = "".join(sheet.read_text(encoding="utf-8") for sheet in sheets)
    return re.sub(r'@import "(.+)";', lambda found: style_sheet(FOLDER / found[1]), text)


def _add(path: Path, modules: dict[Path, str], importers: tuple[Path, ...]) -> int:
    """Puts a module, as the body of a function, after all that it imports. Returns its number."""

    def linked(found: re.Match[str]) -> str:
        number = _add((path.parent / found[2]).resolve(), modules, (*importers, path))
        return f"const {found[1]} = module{number};"

    if path in importers:
        raise ImportError(f"{path.name} imports itself through {importers[-1].name}.")
    if path not in modules:
        text = IMPORT.sub(linked, path.read_text(encoding="utf-8"))
        exports = EXPORT.findall(text)
        text, has_default = DEFAULT_EXPORT.subn("const $default = ", EXPORT.sub("", text))
        if other := re.search(r"^(import|export) .*", text, re.MULTILINE):
            raise ImportError(f"{path.name} has a form that cannot be bundled: {other[0]}")
        modules[path] = f"{text}\nreturn {{ {', '.join(exports + ['default: $default'] * has_default)} }};"
    return list(modules).index(path)
