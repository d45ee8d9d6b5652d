"""Other processes that make quick pictures while a class is at work.

Python computes on one core, and the pages of a class need most of that. Alone, a visitor is served sooner
without workers, since the session keeps its runs.
"""

import os
import pickle
import subprocess
import sys
import time
from collections import deque

from playground.course import published
from playground.workspace.turns import TURNS, Turns

WORKERS = 2  # more would outrun the pages
CROWDED_SECONDS = 30  # since two jobs last met


class Workers:
    def __init__(self) -> None:
        self._idle = deque(_started() for _ in range(WORKERS))
        self._turns = Turns(seats=WORKERS)
        self._crowded_until = 0.0

    def picture(self, link: str, advises: bool, patience: float) -> bytes | None:
        """None leaves it to the server: it has time, or the link needs what only the server has."""
        if TURNS.is_busy or self._turns.is_busy:
            self._crowded_until = time.monotonic() + CROWDED_SECONDS
        if time.monotonic() > self._crowded_until:
            return None
        return self._turns.take(lambda: self._ask(link, advises), patience)

    def _ask(self, link: str, advises: bool) -> bytes | None:
        worker = self._idle.popleft()
        assert worker.stdin and worker.stdout
        try:
            worker.stdin.write(pickle.dumps((link, advises)))
            worker.stdin.flush()
            return pickle.load(worker.stdout)
        except OSError, EOFError, pickle.UnpicklingError:  # it has died
            worker.kill()
            worker.wait()
            worker = _started()
            return None
        finally:
            self._idle.append(worker)


def _started() -> subprocess.Popen[bytes]:
    """It ends when its input does, so it cannot outlive the server."""
    command = [sys.executable, "-P", "-m", "playground.ui.worker"]
    env = os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    worker = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=env)
    assert worker.stdin
    worker.stdin.write(pickle.dumps(published.files()[published.FILE]))
    worker.stdin.flush()
    return worker
