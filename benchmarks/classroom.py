"""A class on one server. The simulated students run on the same machine."""

import asyncio
import random
from collections.abc import Callable
from urllib.request import urlopen

import psutil

from benchmarks.measure import against_target, duration, print_table
from benchmarks.page import BASELINE
from benchmarks.students import Tally, restless_student, student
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


def new_rate() -> str:
    return f"lr={random.uniform(0.05, 1):.6f}"


class Lesson:
    """One class at one server, with the server's peak memory and CPU time."""

    def __init__(
        self,
        server: Server,
        students: int,
        changes: int = 8,
        every: float = 3,
        link: Callable[[], str] = new_rate,
        heavy: str = "",
    ) -> None:
        urlopen(f"{server.url}/_stcore/health").close()  # the port opens a moment before the server is ready
        self.tally, self.peak_bytes, self._process = Tally(), 0, psutil.Process(server.process.pid)

        async def teach() -> None:
            beside = [asyncio.create_task(self._watch_memory())]
            if heavy:
                beside.append(
                    asyncio.create_task(
                        restless_student(server.port, lambda: f"{heavy}&seed={random.getrandbits(30)}", 2)
                    )
                )
            await asyncio.gather(
                *(student(server.port, link, changes, every, self.tally) for _ in range(students))
            )
            for task in beside:
                task.cancel()

        before = sum(self._process.cpu_times()[:2])
        asyncio.run(teach())
        self.cpu_seconds = sum(self._process.cpu_times()[:2]) - before

    async def _watch_memory(self) -> None:
        while True:
            self.peak_bytes = max(self.peak_bytes, self._process.memory_info().rss)
            await asyncio.sleep(0.2)

    def row(self, name: str) -> list[str]:
        tally = self.tally
        waits = [duration(tally.percentile(share)) for share in (0.5, 0.95)]
        cpu = duration(self.cpu_seconds / len(tally.waits))
        return [name, *waits, str(tally.errors), cpu, f"{self.peak_bytes / 1e6:.0f} MB"]


def main() -> None:
    with Server() as server:
        sixty = Lesson(server, 60)
        rows = [sixty.row("60 students"), Lesson(server, 100).row("100 students")]
        one_link = Lesson(server, 60, changes=1, every=1, link=lambda: "dataset=spirals&model=network")
        rows.append(one_link.row("60 open one link within a second"))
    for name, job in HEAVY_JOBS.items():
        with Server() as server:
            rows.append(
                Lesson(server, 29, heavy=at_the_budget(job)).row(f"29, beside {name} restarted every 2 s")
            )
    with Server(module=BASELINE) as server:
        baseline = Lesson(server, 30, changes=4)
    rows.append(baseline.row("Baseline, 30 students"))
    print_table("A class", ["Class", "p50", "p95", "Errors", "Server CPU a change", "Peak memory"], rows)
    lead = baseline.tally.percentile(0.95) / sixty.tally.percentile(0.95)
    print(f"\np95 with 60 against the baseline's with 30: {against_target(lead, 5)}")

    with Server() as server:
        rows = []
        for thousands in range(1, 6):
            lesson = Lesson(server, 4, changes=250, every=0)
            rows.append([f"{thousands},000", f"{lesson.peak_bytes / 1e6:.0f} MB", str(lesson.tally.errors)])
    print_table("The server's memory", ["Changes", "Peak in the last 1,000", "Errors"], rows)
