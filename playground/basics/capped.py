"""Run a Python program in a process of its own, which is ended if it takes too much memory or time."""

import sys
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from subprocess import PIPE, CompletedProcess, Popen

import psutil

from playground.basics import progress


def run_capped(program: str, given: bytes, most_bytes: int, most_seconds: float) -> CompletedProcess[bytes]:
    """Raises MemoryError or TimeoutError past a cap. The seconds are the processor's, not the clock's.

    The process is watched from outside, since only Linux enforces a limit on memory.
    """
    command = [sys.executable, "-P", program]
    with Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE) as child, ThreadPoolExecutor(1) as pool:
        try:
            talk = pool.submit(child.communicate, given)
            while not wait([talk], timeout=0.02).done:
                progress.pulse()
                with suppress(psutil.Error):  # it has just ended
                    _check(psutil.Process(child.pid), most_bytes, most_seconds)
        finally:
            child.kill()
    return CompletedProcess(command, child.returncode, *talk.result())


def _check(child: psutil.Process, most_bytes: int, most_seconds: float) -> None:
    for process in (child, *child.children()):  # on Windows, a virtual environment's Python starts another
        if process.memory_info().rss > most_bytes:
            raise MemoryError
        if sum(process.cpu_times()[:2]) > most_seconds:
            raise TimeoutError
