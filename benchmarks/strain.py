"""A class beside the heaviest jobs that the page allows, and the server's memory over many changes."""

import random
from functools import partial

from benchmarks.classroom import HEADER, Lesson
from benchmarks.measure import print_table
from benchmarks.students import restless_student
from playground import Experiment
from playground.settings.links import read_query
from playground.training.budget import estimated_seconds
from playground.workspace.rendering import MOST_SECONDS
from tests.servers import Server

HEAVY_JOBS = {
    "a long run": "model=network&hidden=16,16,16,16&optimizer=sgd&batch=1",
    "a large table": "samples=200000&degree=12",
}


def at_the_budget(query: str) -> str:
    """With as many steps as the page allows."""
    low, high = (estimated_seconds(Experiment(read_query(f"{query}&steps={n}"))) for n in (1000, 2000))
    return f"{query}&steps={round(1000 + 1000 * (0.98 * MOST_SECONDS - low) / (high - low))}"


def with_new_seed(query: str) -> str:
    return f"{query}&seed={random.getrandbits(30)}"


def main() -> None:
    rows = []
    for name, job in HEAVY_JOBS.items():
        with Server() as server:
            restless = restless_student(server.port, partial(with_new_seed, at_the_budget(job)), 2)
            rows.append(Lesson(server, 29, beside=[restless]).row(f"29, beside {name} restarted every 2 s"))
    print_table("A class under strain", HEADER, rows)

    with Server() as server:
        rows = []
        for thousands in range(1, 4):
            lesson = Lesson(server, 4, changes=250, every=0)
            rows.append([f"{thousands},000", f"{lesson.peak_bytes / 1e6:.0f} MB", str(lesson.tally.errors)])
    print_table("The server's memory", ["Changes", "Peak in the last 1,000", "Errors"], rows)
