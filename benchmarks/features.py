"""Every feature's time, through the page and through the command line."""

import io
import subprocess
import sys
import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from playwright.sync_api import Browser, Position

from benchmarks.browsing import Tab, chromium
from benchmarks.measure import duration, print_table, side_by_side
from playground import Experiment, tables
from playground.board import Board
from playground.export.formats import FORMATS, Order
from playground.lessons import LESSONS
from playground.models import MODELS
from playground.scenes.views import VIEWS
from tests.options import option
from tests.servers import Server

Timing = tuple[float, bool]  # seconds, and whether progress was shown
HEADER = ["", "Median", "Slowest", "Slowest without progress"]
SEEDS = range(3)
STEP_PARTS = {
    "optimizer=sgd": ["Batch"],
    "optimizer=newton": ["Curvature", "Parabola"],
    "model=network&part=update": ["Back", "Forward", "Rows"],
}
PEER_SCRIPT = """
import sys, pandas
from sklearn.linear_model import LogisticRegression
table = pandas.read_csv(sys.argv[1])
LogisticRegression(alpha=0, solver="newton-cholesky").fit(table.iloc[:, :-1], table.y)
"""


def row(name: str, timings: Sequence[Timing]) -> list[str]:
    seconds, silent = [t for t, _ in timings], [t for t, shown in timings if not shown]
    return [name, duration(median(seconds)), duration(max(seconds)), duration(max(silent)) if silent else "-"]


def picks(browser: Browser, server: Server, query: str, group: str, names: Sequence[str]) -> list[list[str]]:
    """One click on each name in turn, on fresh data each time round so that nothing comes from a cache."""
    timings: dict[str, list[Timing]] = {name: [] for name in names}
    for seed in SEEDS:
        tab = Tab(browser, f"{server.url}/?{query}&seed={seed + 1}")
        for name in names:
            timings[name].append((tab.pick(group, name), tab.saw_progress))
        tab.page.close()
    return [row(name, each) for name, each in timings.items()]


def lessons(browser: Browser, server: Server) -> list[list[str]]:
    """Each page's arrival and its "Try it", the first time that anyone asks for them."""
    rows = []
    for number, lesson in enumerate(LESSONS.values(), 1):
        tab = Tab(browser, f"{server.url}/?lesson=all")
        first, onward, trial = map(
            tab.page.locator, (f"a[href='?lesson={lesson.name}']", "[rel=next]", "[data-act=trial]")
        )
        timings = []
        for link in first, *[onward] * (len(lesson.stops) - 1):
            timings.append((tab.timed(link.first.click), tab.saw_progress))
            if trial.count():
                timings.append((tab.timed(trial.click), tab.saw_progress))
        rows.append(row(f"{number}. {lesson.title}", timings))
        tab.page.close()
    return rows


def drawing(browser: Browser, server: Server) -> list[str]:
    tab = Tab(browser, server.url)
    tab.pick("Dataset", "Draw")
    pad, timings = tab.page.get_by_role("application"), []
    for stroke in range(12):
        pad.press(str(1 + stroke % 2))  # the class
        place = Position(x=60 + 27 * stroke, y=120 + 150 * (stroke % 2) + 11 * stroke)
        timings.append((tab.timed(partial(pad.click, position=place)), tab.saw_progress))
    tab.page.close()
    return row("A drawn point, to the new fit", timings[2:])


def table(rows: int, columns: int) -> bytes:
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(rng.normal(size=(rows, columns)).round(6)).add_prefix("x")
    frame["y"] = np.where(frame.sum(axis=1) > 3 * rng.normal(size=rows), "yes", "no")
    return frame.to_csv(index=False).encode()


def upload(browser: Browser, server: Server, file: Path) -> list[str]:
    tab = Tab(browser, server.url)
    option(tab.page, "Dataset", "Upload").click()
    train, chooser = (
        tab.page.get_by_role("button", name="Train on this"),
        tab.page.locator("input[type=file]").first,
    )
    chooser.wait_for(state="attached")
    start = time.perf_counter()
    chooser.set_input_files(file)
    train.wait_for(timeout=120_000)
    read = time.perf_counter() - start
    picture = tab.timed(train.click)
    tab.page.close()
    return [duration(read), duration(picture)]


def wall_time(*arguments: str | Path) -> float:
    times = []
    for _ in range(3):
        start = time.perf_counter()
        subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
        times.append(time.perf_counter() - start)
    return median(times)


def files(browser: Browser, server: Server) -> None:
    rows = []
    for size in 2_000, 20_000, 200_000:
        content = table(size, 20)
        reading = side_by_side(
            {
                "ours": lambda: tables.make_dataset(tables.read_table(content, "table.csv")),  # noqa: B023 (used at once)
                "pandas": lambda: pd.read_csv(io.BytesIO(content)),  # noqa: B023
            },
            rounds=3,
        )
        with TemporaryDirectory() as folder:
            file = Path(folder, "table.csv")
            file.write_bytes(content)
            ours, theirs = wall_time("-m", "playground", "fit", file), wall_time("-c", PEER_SCRIPT, file)
            in_page = upload(browser, server, file)
        versus = [
            f"{duration(a)} / {duration(b)} ({b / a:.2f}x)"
            for a, b in ((reading["ours"], reading["pandas"]), (ours, theirs))
        ]
        rows.append([f"{size:,} x 20", *versus, *in_page])
    header = [
        "CSV file",
        "Reading / `read_csv`",
        "`playground fit` / pandas and scikit-learn",
        "Upload to preview",
        "Train to picture",
    ]
    print_table("Files", header, rows)


def exports() -> None:
    order = Order(Board(Experiment({})))
    makers = {
        kind.label: partial(kind.make, order) for kind in FORMATS.values() if kind.applies(order.experiment)
    }
    rows = [[label, duration(seconds)] for label, seconds in side_by_side(makers, 0, rounds=2).items()]
    rows.append(["`playground fit`, start to finish", duration(wall_time("-m", "playground", "fit"))])
    print_table("Exports of the default view, and the command line", ["", "Time"], rows)


def main() -> None:
    with chromium() as browser, Server() as server:
        models = [model.label for model in MODELS.values()]
        views = [view.label for view in VIEWS.values()]
        rows = picks(browser, server, "dataset=moons", "Model", [*models[1:], models[0]])
        rows += picks(browser, server, "dataset=linear", "View", [*views[1:], views[0]])
        rows += picks(browser, server, "model=network", "Dataset", ["Spirals"])
        rows += picks(browser, server, "view=judge", "Curves", ["Calibration"])
        rows += picks(browser, server, "view=resample", "Fit to", ["Bootstraps"])
        folds = picks(browser, server, "view=sweep&folds=5", "Dataset", ["XOR"])
        rows += [["Sweep with 5 folds", *times] for _, *times in folds]
        print_table("From a click to the picture", HEADER, [*rows, drawing(browser, server)])
        rows = [
            each
            for query, parts in STEP_PARTS.items()
            for each in picks(browser, server, f"view=step&{query}", "Show", parts)
        ]
        rows += picks(browser, server, "model=network", "View", ["Point"])
        print_table("The parts of Step, and Point for a network", HEADER, rows)
        print_table("Lessons", HEADER, lessons(browser, server))
        files(browser, server)
    exports()
