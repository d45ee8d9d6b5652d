"""Sharing one interpreter fairly among a class.

Python threads that all compute only slow each other down, so jobs take turns in the order that they came.
The time that a job has had moves it back in the line. A quick change then waits for one slice of a heavy job,
not for its end, and no stream of quick ones can keep a heavy job waiting for ever.
"""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from playground.basics import progress

SLICE = 0.03  # seconds; an ordinary change fits in one
SETBACK = 3  # seconds that a job moves back for each second that it has had


@dataclass(eq=False)
class _Job:
    due: float
    since: float = field(default_factory=time.monotonic)
    called: threading.Event = field(default_factory=threading.Event)


class Turns:
    def __init__(self, seats: int = 1) -> None:
        self._lock = threading.Lock()
        self._seats = seats  # how many may work at once
        self._jobs: list[_Job] = []

    @property
    def is_busy(self) -> bool:
        return bool(self._jobs)

    def take[Result](self, work: Callable[[], Result], patience: float = 0) -> Result:
        """Do `work`, giving way whenever it reports progress. It can be cancelled while it waits, too.

        Jobs that come within `patience` seconds go before it.
        """
        job = _Job(time.monotonic() + patience)

        def give_way(tell: progress.Listener, task: str, done: float) -> None:
            self._pass_on(job)
            tell(task, done)
            while not job.called.wait(0.05):
                tell(task, done)
            job.since = time.monotonic()

        with self._lock:
            self._jobs.append(job)
        try:
            give_way(progress.report, "Waiting", 0)
            with progress.within(give_way, SLICE):
                return work()
        finally:
            self._pass_on(job, finished=True)

    def _pass_on(self, job: _Job, finished: bool = False) -> None:
        with self._lock:
            if finished:
                self._jobs.remove(job)
            if not finished and job.called.is_set():
                job.due += SETBACK * (time.monotonic() - job.since)
                job.called.clear()
            waiting = [each for each in self._jobs if not each.called.is_set()]
            if waiting and len(self._jobs) - len(waiting) < self._seats:
                min(waiting, key=lambda each: each.due).called.set()


TURNS = Turns()
