"""A worker's program: links come in, and pictures go out. See workers.py."""

import gc
import pickle
import signal
import sys
from contextlib import suppress
from functools import lru_cache

from threadpoolctl import threadpool_limits

from playground.board import Board
from playground.course import published
from playground.errors import InputError
from playground.settings import links
from playground.training.runs import Run
from playground.workspace.rendering import packed

_train = lru_cache(4)(Run)  # dragging a point or a threshold leaves the run as it is


def _picture(link: str, advises: bool) -> bytes | None:
    with suppress(InputError):  # such as a model that a program has added to the server
        return packed(Board.from_fields(links.read_query(link)), _train, advises)
    return None


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server
    threadpool_limits(1)
    with suppress(EOFError, BrokenPipeError):
        published.add(pickle.load(sys.stdin.buffer))
        _picture("", advises=True)  # loads what the first visitor would wait for
        gc.freeze()
        while True:
            pickle.dump(_picture(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
            sys.stdout.flush()


if __name__ == "__main__":
    main()
