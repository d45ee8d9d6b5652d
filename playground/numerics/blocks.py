"""A tall table is worked through a block of rows at a time.

A block stays in the processor's cache, keeps memory small, and gives a watcher the chance to cancel.
"""

from collections.abc import Iterator

from playground.basics import progress

BLOCK_CELLS = 600_000


def block_rows(width: int) -> int:
    """The rows in a block, if each brings `width` numbers."""
    return max(256, BLOCK_CELLS // width)


def blocks(rows: int, size: int, task: str | None = None) -> Iterator[slice]:
    """Slices that cover the rows. Without a `task` of their own, they are part of the one under way."""
    for start in range(0, rows or 1, size):
        if task:
            progress.report(task, start / (rows or 1))
        else:
            progress.pulse()
        yield slice(start, start + size)
