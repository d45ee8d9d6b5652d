"""Long loops report how far they are. Whoever watches may show that, or raise to cancel the work."""

import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar, copy_context
from dataclasses import dataclass
from functools import partial

Listener = Callable[[str, float], None]  # what is being done, and the share of it that is done


@dataclass
class _Watch:
    listener: Listener
    interval: float
    due: float
    latest: tuple[str, float] = ("Preparing", 0.0)


_watch: ContextVar[_Watch | None] = ContextVar("watch", default=None)


@contextmanager
def watching(listener: Listener, interval: float = 0.1) -> Iterator[None]:
    """Call `listener` every `interval` seconds of the work inside; quick work never reaches it."""
    token = _watch.set(_Watch(listener, interval, time.monotonic() + interval))
    try:
        yield
    finally:
        _watch.reset(token)


def within(
    relay: Callable[[Listener, str, float], None], interval: float = 0
) -> AbstractContextManager[None]:
    """Watch the work inside on behalf of whoever is watching already. `relay` is handed their `report`."""
    outside = copy_context()
    return watching(partial(relay, lambda task, done: outside.run(report, task, done)), interval)


def part(task: str, done: int, parts: int) -> AbstractContextManager[None]:
    """Report the work inside as one of several equal parts of `task`."""
    return within(lambda tell, _, share: tell(task, (done + share) / parts))


def report(task: str, done: float) -> None:
    if watch := _watch.get():
        watch.latest = task, done
        pulse()


def pulse() -> None:
    """Repeat the latest report, from inside one long step of the work."""
    watch = _watch.get()
    if watch and time.monotonic() >= watch.due:
        watch.listener(*watch.latest)
        watch.due = time.monotonic() + watch.interval
