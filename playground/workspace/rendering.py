"""From a board to the bytes that the player is sent, worked out once however many visitors ask."""

import threading
from collections.abc import Callable
from contextlib import suppress

from cachetools import LRUCache

from playground.basics import progress
from playground.board import Board
from playground.scenes.pack import pack
from playground.scenes.views.view import Trainer
from playground.workspace.turns import TURNS

MOST_SECONDS = 30  # of work for one picture, since a whole class may share the server
DRAG_PATIENCE = 0.5  # seconds; in a busy class a drag gets fewer pictures, and others' changes go first
CACHE_BYTES = 32_000_000


class SharedCache:
    """The most recently used results. Whoever asks for one that is being made waits for it."""

    def __init__(self) -> None:
        self._results: LRUCache[str, bytes] = LRUCache(CACHE_BYTES, getsizeof=len)
        self._in_hand: dict[str, threading.Event] = {}
        self._lock = threading.Lock()

    def get(self, key: str, make: Callable[[], bytes]) -> bytes:
        while True:
            with self._lock:
                if key in self._results:
                    return self._results[key]
                if (done := self._in_hand.get(key)) is None:
                    done = self._in_hand[key] = threading.Event()
                    break
            while not done.wait(0.05):
                progress.report("Training", 0)
        try:
            result = make()
            with self._lock, suppress(ValueError):  # which says that it is larger than the whole cache
                self._results[key] = result
            return result
        finally:  # if the maker was cancelled, the next in line takes over
            with self._lock:
                del self._in_hand[key]
            done.set()


_shared = SharedCache()


def rendered(board: Board, trainer: Trainer) -> bytes:
    def render() -> bytes:
        return TURNS.take(lambda: pack(board.scene(trainer, MOST_SECONDS)))

    # Own data is never shared, and own code may not give the same run twice.
    is_own = board.own_data or any(run.own_code for run in board.rivals)
    return render() if is_own else _shared.get(board.query, render)


def hurried(board: Board, trainer: Trainer) -> bytes:
    """A picture without advice, which takes trial runs. It is not kept."""
    return TURNS.take(lambda: pack(board.scene(trainer, MOST_SECONDS, advises=False)), DRAG_PATIENCE)
