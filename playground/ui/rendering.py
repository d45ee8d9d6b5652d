"""From a board to the bytes that the player is sent, worked out once however many visitors ask."""

import threading
from collections import OrderedDict
from collections.abc import Callable

from playground.basics import progress
from playground.board import Board
from playground.scenes.pack import pack
from playground.scenes.views.view import Trainer
from playground.ui.turns import TURNS

MOST_SECONDS = 30  # of work for one picture, since a whole class may share the server
CACHE_BYTES = 32_000_000
CACHE_ENTRIES = 500


class SharedCache:
    """The most recently used results. Whoever asks for one that is being made waits for it."""

    def __init__(self) -> None:
        self._results: OrderedDict[str, bytes] = OrderedDict()
        self._in_hand: dict[str, threading.Event] = {}
        self._lock = threading.Lock()

    def get(self, key: str, make: Callable[[], bytes]) -> bytes:
        while True:
            with self._lock:
                if key in self._results:
                    self._results.move_to_end(key)
                    return self._results[key]
                if (done := self._in_hand.get(key)) is None:
                    done = self._in_hand[key] = threading.Event()
                    break
            while not done.wait(0.05):
                progress.report("Training", 0)
        try:
            result = make()
            self._keep(key, result)
            return result
        finally:  # if the maker was cancelled, the next in line takes over
            with self._lock:
                del self._in_hand[key]
            done.set()

    def _keep(self, key: str, result: bytes) -> None:
        with self._lock:
            self._results[key] = result
            while len(self._results) > CACHE_ENTRIES or sum(map(len, self._results.values())) > CACHE_BYTES:
                self._results.popitem(last=False)


_shared = SharedCache()


def rendered(board: Board, trainer: Trainer) -> bytes:
    def render() -> bytes:
        return TURNS.take(lambda: pack(board.scene(trainer, MOST_SECONDS)))

    # A visitor's own data stays theirs.
    is_public = all(experiment.is_built_in for experiment in board.rivals)
    return _shared.get(board.query, render) if is_public else render()
