"""A cell's first picture in JupyterLab on a warm kernel, and the pace of a held slider."""

import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Locator, Page

from benchmarks.browsing import chromium
from benchmarks.measure import duration, print_table
from tests.jupyter import Jupyter, run_cell

TARGET = 1.0  # seconds
ROUNDS = 5
SETUP = "import itertools, playground\nseeds = itertools.count()\nprint('ready')"
CELLS = {  # each round has a new seed
    "The page's first run, which also loads the scripts": "playground.run(seed=next(seeds))",
    "A run": "playground.run(seed=next(seeds))",
    "A network on the spirals": "playground.run(dataset='spirals', model='network', seed=next(seeds))",
    "A race": "playground.show([playground.run(optimizer=o, seed=next(seeds)) for o in ('gd', 'newton')])",
    "explore": "playground.explore(dataset='xor', degree=2, seed=next(seeds))",
}
WATCH = """cell => {
  cell.querySelectorAll('.jp-OutputArea img, .player').forEach(old => old.dataset.old = '');
  const painted = selector => new Promise(resolve => {
    const look = () => cell.querySelector(`${selector}:not([data-old])`)
      ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
    look();
  });
  const pressed = new Promise(resolve =>
    addEventListener('keydown', event => resolve(event.timeStamp), {capture: true, once: true}));
  cell.times = Promise.all([pressed, painted('.jp-OutputArea img'), painted('.player[data-run]')]);
}"""
COUNT = """player => {
  player.pictures = 0;
  new MutationObserver(() => player.pictures++).observe(player, {attributeFilter: ['data-run']});
}"""


def first_pictures(page: Page, number: int) -> tuple[float, float]:
    """Seconds from the key to the still, and to the player."""
    page.locator(".jp-Notebook .jp-Cell").nth(number).evaluate(WATCH)
    cell = run_cell(page, number)
    pressed, still, player = cell.evaluate("cell => cell.times")
    cell.get_by_role("button", name="Step back").click()  # so that it costs the next one nothing
    return (still - pressed) / 1000, (player - pressed) / 1000


def pictures_a_second(page: Page, cell: Locator, seconds: float = 3) -> float:
    player, slider = cell.get_by_test_id("player"), cell.get_by_role("slider", name="Noise")
    player.evaluate(COUNT)
    slider.hover()
    box = slider.bounding_box()
    assert box
    page.mouse.down()
    start = time.monotonic()
    while (taken := time.monotonic() - start) < seconds:
        page.mouse.move(box["x"] + box["width"] * abs(taken % 2 - 1), box["y"] + 16)
    page.mouse.up()
    return player.evaluate("player => player.pictures") / seconds


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Jupyter(Path(folder)) as jupyter, chromium() as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 1000})
        jupyter.open(page, "lab", "timing.ipynb", [SETUP, *CELLS.values()])
        run_cell(page, 0).locator(".jp-OutputArea").get_by_text("ready").wait_for()
        rows = []
        for number, label in enumerate(CELLS, 1):
            times = [first_pictures(page, number) for _ in range(1 if number == 1 else ROUNDS)]
            medians = map(median, zip(*times, strict=True))
            rows.append([label, *(duration(each) + " (MISSES)" * (each > TARGET) for each in medians)])
        print_table(f"A cell's first picture (target {TARGET:g} s)", ["Cell", "Still", "Player"], rows)
        pace = pictures_a_second(page, page.locator(".jp-Notebook .jp-Cell").last)
        print(f"\nA held slider gives {pace:.0f} pictures a second.")
