"""What a change costs the server, in CPU time and bytes. RELEASE=FOLDER sets another checkout beside it."""

import asyncio
import os
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from benchmarks.measure import cpu_seconds, duration, print_table, with_workers
from benchmarks.mix import MIX, Change
from benchmarks.students import Browser, Tally, new_value, seat
from tests.servers import ROOT, Server

ROUNDS, CHANGES = 3, 25


async def cost(server: Server, change: Change, by_link: bool) -> tuple[float, float]:
    """CPU seconds and bytes a change. A new link redraws the whole page, as any other control does."""
    tally, processes = Tally(), with_workers(server.process.pid)
    async with seat(server.port) as socket:
        browser = Browser(socket, tally)
        await browser.open(change.link)
        before, tally.bytes_received = cpu_seconds(processes), 0
        for _ in range(CHANGES):
            if by_link:
                await browser.open(f"{change.link}&{change.setting}={new_value()}")
            else:
                await browser.slide(change.setting, new_value())
        assert not tally.errors
        return (cpu_seconds(processes) - before) / CHANGES, tally.bytes_received / CHANGES


def main() -> None:
    with ExitStack() as stack:
        ours = stack.enter_context(Server(cwd=ROOT))
        ways = {"By a slider": (ours, False), "By a link": (ours, True)}
        if release := os.environ.get("RELEASE"):
            ways["The other checkout"] = stack.enter_context(Server(cwd=Path(release))), False
        rows = []
        for change in MIX:
            rounds = [
                [asyncio.run(cost(at, change, how)) for at, how in ways.values()] for _ in range(ROUNDS)
            ]
            costs = (map(median, zip(*way, strict=True)) for way in zip(*rounds, strict=True))
            rows.append([change.name, *(f"{duration(cpu)}, {size / 1000:.0f} KB" for cpu, size in costs)])
    print_table("The server's CPU time and bytes a change", ["Experiment", *ways], rows)
