"""From a board to the bytes that the player is sent, worked out once however many visitors ask."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from cachetools import LRUCache

from playground.basics import progress
from playground.board import Board
from playground.scenes.pack import pack
from playground.scenes.views.view import Trainer
from playground.training.budget import estimated_seconds
from playground.workspace.turns import TURNS

MOST_SECONDS = 30  # of work for one picture, since a whole class may share the server
QUICK_SECONDS = 0.1  # by the estimate; such work needs no progress bar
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
# A host's other processes, if it has any. Given a link, `advises` and a patience, they may give the picture.
elsewhere: Callable[[str, bool, float], bytes | None] = lambda *_: None  # noqa: E731


def is_quick(board: Board) -> bool:
    shown = board.rivals if board.view.shows_pins else [board.experiment]
    return board.view.name not in ("sweep", "resample") and sum(map(estimated_seconds, shown)) < QUICK_SECONDS


def rendered(board: Board, trainer: Trainer) -> bytes:
    render = partial(_in_turn, board, trainer, advises=True, patience=0)
    return render() if _is_own(board) else _shared.get(board.query, render)


def hurried(board: Board, trainer: Trainer) -> bytes:
    """A picture without advice, which takes trial runs. It is not kept."""
    return _in_turn(board, trainer, advises=False, patience=DRAG_PATIENCE)


def packed(board: Board, trainer: Trainer, advises: bool) -> bytes:
    return pack(board.scene(trainer, MOST_SECONDS, advises))


def _in_turn(board: Board, trainer: Trainer, advises: bool, patience: float) -> bytes:
    """Slow work stays here, where it shows its progress and can be cancelled."""
    if not _is_own(board) and is_quick(board) and (picture := elsewhere(board.query, advises, patience)):
        return picture
    return TURNS.take(partial(packed, board, trainer, advises), patience)


def _is_own(board: Board) -> bool:
    """Own data is never shared, and own code may not give the same run twice."""
    return bool(board.own_data) or any(run.own_code for run in board.rivals)
