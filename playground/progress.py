"""Long loops report how far they are. Whoever watches may show that, or raise to cancel the work."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

Listener = Callable[[str, float], None]  # what is being done, and the share of it that is done


@dataclass
class _Watch:
    listener: Listener
    interval: float
    due: float


_watch: ContextVar[_Watch | None] = ContextVar("watch", default=None)


@contextmanager
def watching(listener: Listener, interval: float = 0.1) -> Iterator[None]:
    """Call `listener` every `interval` seconds of the work inside; quick work never reaches it."""
    token = _watch.set(_Watch(listener, interval, time.monotonic() + interval))
    try:
        yield
    finally:
        _watch.reset(token)


def report(task: str, done: float) -> None:
    watch = _watch.get()
    if watch and time.monotonic() >= watch.due:
        watch.listener(task, done)
        watch.due = time.monotonic() + watch.interval
