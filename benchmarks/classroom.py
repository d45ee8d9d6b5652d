"""A class on one server. The simulated students run on the same machine."""

import asyncio
from collections.abc import Coroutine, Sequence
from itertools import cycle, islice
from urllib.request import urlopen

from benchmarks.measure import against_target, cpu_seconds, duration, print_table, with_workers
from benchmarks.mix import CURVED, FIVE_METHODS, MIX, Change
from benchmarks.page import BASELINE
from benchmarks.students import Tally, dragging_student, student
from tests.servers import Server

HEADER = ["Class", "p50", "p95", "Errors", "Server CPU a change", "Peak memory"]
ONE_LINK = Change("A network on the spirals", "dataset=spirals&model=network", "lr")


class Lesson:
    """One class at one server, with the server's peak memory and CPU time. Students share out the `mix`."""

    def __init__(
        self,
        server: Server,
        students: int,
        changes: int = 6,
        every: float = 3,
        mix: Sequence[Change] = MIX,
        beside: Sequence[Coroutine[None, None, None]] = (),
    ) -> None:
        urlopen(f"{server.url}/_stcore/health").close()  # the port opens a moment before the server is ready
        self.tally, self.peak_bytes, self._processes = Tally(), 0, with_workers(server.process.pid)

        async def teach() -> None:
            others = [asyncio.create_task(each) for each in (self._watch_memory(), *beside)]
            await asyncio.gather(
                *(
                    student(server.port, change.link, change.setting, changes, every, self.tally)
                    for change in islice(cycle(mix), students)
                )
            )
            for task in others:
                task.cancel()

        before = cpu_seconds(self._processes)
        asyncio.run(teach())
        self.cpu_seconds = cpu_seconds(self._processes) - before

    async def _watch_memory(self) -> None:
        while True:
            self.peak_bytes = max(self.peak_bytes, sum(each.memory_info().rss for each in self._processes))
            await asyncio.sleep(0.2)

    def row(self, name: str) -> list[str]:
        tally = self.tally
        waits = [duration(tally.percentile(share)) for share in (0.5, 0.95)]
        cpu = duration(self.cpu_seconds / len(tally.waits))
        return [name, *waits, str(tally.errors), cpu, f"{self.peak_bytes / 1e6:.0f} MB"]


def main() -> None:
    with Server() as server:
        sixty, drags = Lesson(server, 60), Tally()
        rows = [sixty.row("60 students"), Lesson(server, 100).row("100 students")]
        rows.append(Lesson(server, 100, mix=CURVED[:1]).row("100, all on XOR at degree 2"))
        ten = [dragging_student(server.port, each.link, each.setting, drags) for each in 2 * FIVE_METHODS]
        rows.append(Lesson(server, 50, beside=ten).row("60, ten of them dragging"))
        one_link = Lesson(server, 60, changes=1, every=1, mix=[ONE_LINK])
        rows.append(one_link.row("60 open one link within a second"))
    with Server(module=BASELINE) as server:
        baseline = Lesson(server, 30, changes=3, mix=FIVE_METHODS)
    rows.append(baseline.row("Baseline, 30 students"))
    print_table("A class (target: p95 within 500 ms)", HEADER, rows)
    lead = baseline.tally.percentile(0.95) / sixty.tally.percentile(0.95)
    print(f"\np95 with 60 against the baseline's with 30: {against_target(lead, 5)}")
    print(f"Each of the ten who drag sees {len(drags.waits) / sum(drags.waits):.1f} pictures a second.")
