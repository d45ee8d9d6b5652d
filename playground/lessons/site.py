"""The whole course as a static site, which works from a disk or any file host."""

import base64
import json
import math
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from playground.basics import progress
from playground.basics.writing import write_folder
from playground.export import web_page
from playground.lessons.place import CONTENTS, Place, every_stop
from playground.lessons.still import halved
from playground.lessons.web import FOLDER, STYLE_SHEET, pages
from playground.lessons.web.exercise_page import Folders
from playground.player import bundle
from playground.scenes.pack import pack
from playground.scenes.panels import Scene, Surface
from playground.settings import links

MARK = "course.js"  # a folder that holds this was written here before
SLICE = 4000  # bytes
FEWEST_FRAMES = 10


def write(folder: Path | str) -> Path:
    """Returns the page to open. The folder must be new, empty or an earlier copy of the site."""
    files = ((name, text.encode()) for name, text in _files())
    # A lesson that was taken out must not stay public, with its data.
    write_folder(Path(folder), MARK, files, clearing="steps/*-*.js")
    return Path(folder, "index.html")


def _files() -> Iterator[tuple[str, str]]:
    told = f"var courseFacts = {json.dumps(facts('steps/'))}"
    yield MARK, ";\n".join([bundle.plotly_script(), told, bundle.script(FOLDER / "site.js")])
    yield "course.css", web_page.style_sheet() + STYLE_SHEET
    yield from ((f"steps/{name}", script) for name, script in steps(in_app=False))
    yield "index.html", web_page.page(Place().stop.title, "", "course.css", MARK)


def facts(folder: str) -> dict[str, Any]:
    """What steps.js needs to know. `folder` is the address of the steps' files."""
    foreign = f"{links.FRAME_FIELDS}|{links.TRACKING_FIELDS}"
    return {
        "folder": folder,
        "files": list(map(_file, every_stop())),
        "foreignFields": foreign,
        "slice": SLICE,
    }


def steps(
    in_app: bool, python: Folders | None = None, most_bytes: float = math.inf
) -> Iterator[tuple[str, str]]:
    """Each step's file: its name and its text. Pictures that pass `most_bytes` get fewer frames."""
    places = every_stop()
    for done, place in enumerate(places):
        progress.report("Writing the lessons", done / len(places))
        step = {"fixed": pages.fixed(place, in_app, python), **_pictures(place, most_bytes)}
        yield f"{_file(place)}.js", f'courseSteps["{_file(place)}"] = {json.dumps(step)};\n'


def _file(place: Place) -> str:
    return f"{place.lesson.name if place.lesson else CONTENTS}-{place.step}"


def _pictures(place: Place, most_bytes: float) -> dict[str, Any]:
    variants, scenes = [], []
    for values in place.stop.every_setting:
        moved = replace(place, moved=values)
        with progress.watching(lambda *_: None):  # single runs would make the count jump about
            exhibit = moved.exhibit()
        scenes.append(exhibit.scene)
        variants.append({"link": moved.link, "live": pages.live(moved, exhibit)})
    sizes, woven = _woven(scenes)
    while len(woven) > most_bytes and any(map(_can_be_halved, scenes)):
        scenes = [halved(scene) if _can_be_halved(scene) else scene for scene in scenes]
        sizes, woven = _woven(scenes)
    return {"variants": variants, "sizes": sizes, "scenes": base64.b64encode(woven).decode()}


def _can_be_halved(scene: Scene) -> bool:
    is_flat = not any(isinstance(panel, Surface) for panel in scene.panels)
    return is_flat and len(scene.timeline.positions) >= 2 * FEWEST_FRAMES


def _woven(scenes: Sequence[Scene]) -> tuple[list[int], bytes]:
    """Their sizes, and a slice of each in turn, compressed. They are much alike, so this halves the room."""
    plain = [zlib.decompress(pack(scene), -zlib.MAX_WBITS) for scene in scenes]
    sizes = list(map(len, plain))
    slices = (each[start : start + SLICE] for start in range(0, max(sizes), SLICE) for each in plain)
    return sizes, zlib.compress(b"".join(slices), 9)
