"""The whole course as a static site, which works from a disk or any file host."""

import base64
import json
from dataclasses import replace
from pathlib import Path

from playground.basics import progress
from playground.basics.writing import writing_folder
from playground.export import web_page
from playground.lessons.place import CONTENTS, COVER, Place, every_stop
from playground.lessons.web import FOLDER, STYLE_SHEET, pages
from playground.player import bundle
from playground.scenes.pack import pack
from playground.settings import links

BODY = '<div class="course-picture"></div><p class="course-message" role="alert"></p>'
MARK = "course.js"  # a folder that holds this was written here before


def write(folder: Path | str) -> Path:
    """Returns the page to open. The folder must be new, empty or an earlier copy of the site."""
    places = every_stop()
    with writing_folder(Path(folder), MARK) as draft:
        (draft / "steps").mkdir()
        _save(draft / MARK, _script(places))
        _save(draft / "course.css", web_page.style_sheet() + STYLE_SHEET)
        for done, place in enumerate(places):
            progress.report("Writing the lessons", done / len(places))
            _save(draft / "steps" / f"{_file(place)}.js", _step(place))
        _save(draft / "index.html", web_page.page(COVER.title, BODY, "course.css", MARK))
    return Path(folder, "index.html")


def _save(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8")


def _file(place: Place) -> str:
    return f"{place.lesson.name if place.lesson else CONTENTS}-{place.step}"


def _script(places: list[Place]) -> str:
    facts = {
        "files": list(map(_file, places)),
        "foreignFields": f"{links.FRAME_FIELDS}|{links.TRACKING_FIELDS}",
    }
    return f"{web_page.script()}\nvar courseFacts = {json.dumps(facts)};\n{bundle.script(FOLDER / 'site.js')}"


def _step(place: Place) -> str:
    variants = []
    for values in place.stop.every_setting:
        moved = replace(place, moved=values)
        with progress.watching(lambda *_: None):  # single runs would make the count jump about
            exhibit = moved.exhibit()
        scene = base64.b64encode(pack(exhibit.scene)).decode()
        variants.append({"link": moved.link, "live": pages.live(moved, exhibit), "scene": scene})
    step = {"fixed": pages.fixed(place, in_app=False), "variants": variants}
    return f'courseSteps["{_file(place)}"] = {json.dumps(step)};\n'
