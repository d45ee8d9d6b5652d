"""Timing things side by side, and printing the ratios."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from statistics import median

import psutil

SHORTEST_TURN = 0.02  # seconds


def side_by_side(
    contenders: Mapping[str, Callable[[], object]], seconds: float = 1.0, rounds: int = 5
) -> dict[str, float]:
    """Each contender's median CPU seconds a call, over at least this many rounds and this long.

    They take turns, so that whatever else the machine is doing slows them alike. A quick call is repeated
    within its turn, since the clock is coarse on some systems.
    """

    def turn(work: Callable[[], object]) -> float:
        calls, start, taken = 0, time.process_time(), 0.0
        while taken < SHORTEST_TURN:
            work()
            calls, taken = calls + 1, time.process_time() - start
        return taken / calls

    for work in contenders.values():
        work()  # to warm up
    times: dict[str, list[float]] = {name: [] for name in contenders}
    end = time.process_time() + seconds
    while rounds > 0 or time.process_time() < end:
        rounds -= 1
        for name, work in contenders.items():
            times[name].append(turn(work))
    return {name: median(taken) for name, taken in times.items()}


def with_workers(pid: int) -> list[psutil.Process]:
    return [psutil.Process(pid), *psutil.Process(pid).children()]


def cpu_seconds(processes: Iterable[psutil.Process]) -> float:
    return sum(sum(each.cpu_times()[:2]) for each in processes)


def duration(seconds: float) -> str:
    unit, size = ("s", 1.0) if seconds >= 1 else ("ms", 1e-3) if seconds >= 1e-3 else ("µs", 1e-6)
    return f"{seconds / size:.3g} {unit}"


def against_target(ratio: float, target: float, at_most: bool = False) -> str:
    met = ratio <= target if at_most else ratio >= target
    return f"{ratio:.2f}x ({'meets' if met else 'MISSES'} {target:g}x)"


def print_table(title: str, header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """As Markdown, ready for the docs."""
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    print(f"\n## {title}\n")
    for row in (header, ["-" * width for width in widths], *rows):
        print("| " + " | ".join(map(str.ljust, row, widths, strict=True)) + " |", flush=True)
