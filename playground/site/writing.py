"""Writing the site. A folder under static/ is named for its content, so no browser mixes two exports."""

import base64
import json
from collections.abc import Iterator, Mapping
from pathlib import Path

from playground.basics.writing import write_folder
from playground.course import published
from playground.export import web_page
from playground.lessons import site as lessons
from playground.lessons.web import STYLE_SHEET
from playground.player import bundle
from playground.runtime import cache
from playground.runtime.archives import digest
from playground.runtime.source import worker_files
from playground.site.screen import described
from playground.workspace.screen import refresh
from playground.workspace.session import Session
from playground.workspace.thumbnails import thumbnail, tiles

FOLDER = Path(__file__).parent
FONTS = FOLDER.parent / "export/picture"
MARK = "playground-offline.js"  # the service worker; a folder that holds it was written here before
STEP_BYTES = 120_000  # so that the whole site stays within 12 MB

Files = Mapping[str, bytes]


def write(folder: Path) -> Path:
    """Returns the page. The folder must be new, empty or an earlier copy of the site."""
    # What an earlier export made public must not stay so.
    write_folder(folder, MARK, _files(), clearing="static/playground-*")
    return folder / "index.html"


def _files() -> Iterator[tuple[str, bytes]]:
    files: dict[str, bytes] = {}

    def add(part: Files) -> str:
        address = f"static/playground-{digest(part)}/"
        files.update({address + name: content for name, content in part.items()})
        return address

    python = {"runtime": add(cache.fetch()), "ours": add(worker_files(published.files()))}
    scripts = lessons.steps(in_app=True, python=python, most_bytes=STEP_BYTES)
    steps = add({name: script.encode() for name, script in scripts})
    page = add(_page_files({"python": python, "course": lessons.facts(steps), "offline": MARK}))
    body = f'<script src="{python["runtime"]}plotly.js"></script>'
    files["index.html"] = web_page.page("Playground", body, f"{page}site.css", f"{page}site.js").encode()
    kept = {"version": digest(files), "files": list(files)}
    yield from files.items()
    yield MARK, f"var kept = {json.dumps(kept)};\n{bundle.script(FOLDER / 'offline.js')}".encode()


def _page_files(facts: Mapping[str, object]) -> Files:
    """With the opening run, which plays while Python loads."""
    session = Session(in_browser=True)
    refresh(session)
    opening = json.loads(described(session)) | {"scene": base64.b64encode(session.payload).decode()}
    facts = {**facts, "opening": opening, "thumbnails": {name: thumbnail(name) for name in tiles()}}
    sheets = bundle.FOLDER / "controls.css", bundle.FOLDER / "layout.css", *sorted(FOLDER.glob("*.css"))
    return {
        "site.js": f"var siteFacts = {json.dumps(facts)};\n{bundle.script(FOLDER / 'main.js')}".encode(),
        "site.css": (web_page.style_sheet() + STYLE_SHEET + bundle.style_sheet(*sheets)).encode(),
        "font.woff2": (FONTS / "SourceSans3VF-Upright.ttf.woff2").read_bytes(),
        "font-licence.txt": (FONTS / "SourceSans-LICENSE.md").read_bytes(),
    }
