"""The exported site: its size, its start beside bare Pyodide's, and its answers beside the app's."""

import gzip
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

from benchmarks.browsing import Tab, chromium
from benchmarks.dragging import TARGET, pictures_a_second
from benchmarks.measure import against_target, duration, print_table
from benchmarks.mix import FIVE_METHODS
from benchmarks.page import to_picture
from playground.exercises import EXERCISES
from playground.runtime import downloads
from playground.runtime.building import files_of
from playground.site import writing
from tests.exercise_link import EXERCISE
from tests.file_host import hosted
from tests.servers import Server

VISITS = 5
# Pyodide as its makers ship it, with NumPy's wheel.
BARE_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
const [python, wheel] = await Promise.all([loadPyodide(), fetch("numpy.whl").then((f) => f.arrayBuffer())]);
python.unpackArchive(wheel, "wheel");
python.runPython("import numpy");
postMessage("");
"""
BARE_PAGE = """<body><script>
new Worker("worker.js", { type: "module" }).onmessage = () => (document.body.dataset.python = "ready");
</script>"""
# Seconds from the start of a visit until each attribute first appears.
STOPWATCH = """window.seen = {};
new MutationObserver((all) => all.forEach((each) => (seen[each.attributeName] ??= performance.now() / 1000)))
    .observe(document, { subtree: true, attributeFilter: ["data-run", "data-python"] });"""


def write_bare(folder: Path) -> None:
    pyodide, numpy = (
        downloads.download(pin, folder / pin.name) for pin in (downloads.PYODIDE, downloads.NUMPY)
    )
    ours = {
        "numpy.whl": numpy.read_bytes(),
        "worker.js": BARE_WORKER.encode(),
        "index.html": BARE_PAGE.encode(),
    }
    for name, content in (files_of(pyodide) | ours).items():
        (folder / name).write_bytes(content)


def first_visit(browser: Browser, url: str) -> dict[str, float]:
    with browser.new_page(viewport={"width": 1280, "height": 720}) as page:
        page.add_init_script(STOPWATCH)
        page.goto(url)
        page.wait_for_selector("[data-python=ready]", state="attached", timeout=120_000)
        return page.evaluate("seen")


def starting(browser: Browser, site: str, bare: str) -> list[list[str]]:
    """The site is ready once Python has trained and drawn the opening run itself."""
    visits = [(first_visit(browser, site), first_visit(browser, bare)) for _ in range(VISITS)]
    plays, ready = (median(ours[name] for ours, _ in visits) for name in ("data-run", "data-python"))
    theirs = median(each["data-python"] for _, each in visits)
    return [
        ["The opening run plays", duration(plays), against_target(plays, 1, at_most=True)],
        [
            "Ready / bare Pyodide",
            f"{duration(ready)} / {duration(theirs)}",
            against_target(ready / theirs, 1.2, True),
        ],
    ]


def exercise(browser: Browser, site: str) -> list[str]:
    """The first Run, once Python has loaded."""
    tab = Tab(browser, f"{site}?{EXERCISE}")
    tab.page.get_by_role("textbox", name="Your code").fill(EXERCISES["gradient"].solution)
    tab.page.wait_for_selector(".exercise[data-python=ready]", timeout=120_000)
    seconds = tab.timed(tab.page.get_by_role("button", name="Run", exact=True).click)
    tab.page.close()
    return ["Run to the student's picture", duration(seconds), against_target(seconds, 1, at_most=True)]


def answering(browser: Browser, site: str, app: str) -> list[list[str]]:
    rows = []
    for change in FIVE_METHODS:
        tabs = [Tab(browser, f"{url}?{change.link}") for url in (site, app)]
        ours, theirs = to_picture(tabs, change)
        for tab in tabs:
            tab.page.close()
        rate = pictures_a_second(browser, f"{site}?{change.link}", change.slider)
        times = [f"{duration(ours)} / {duration(theirs)}", against_target(ours / theirs, 1, at_most=True)]
        rows.append([change.name, *times, f"{rate:.1f} ({'meets' if rate >= TARGET else 'MISSES'} {TARGET})"])
    return rows


def main() -> None:
    with TemporaryDirectory() as one, TemporaryDirectory() as other:
        writing.write(Path(one))
        write_bare(Path(other))
        size = sum(len(gzip.compress(p.read_bytes(), 6)) for p in Path(one).rglob("*") if p.is_file()) / 1e6
        rows = [["The whole folder, gzipped", f"{size:.2f} MB", against_target(size / 12, 1, at_most=True)]]
        with chromium() as browser, hosted(Path(one)) as site, hosted(Path(other)) as bare:
            rows += [*starting(browser, site.url, bare.url), exercise(browser, site.url)]
            print_table("The site", ["", "Measured", "Over its target"], rows)
            with Server() as app:
                header = ["Method", "To picture (site / app)", "Ratio", "Pictures a second, dragging"]
                print_table("Changes on the site", header, answering(browser, site.url, f"{app.url}/"))
