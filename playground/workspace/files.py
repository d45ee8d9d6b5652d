"""Visitors' files, and the one budget of memory that all of them share."""

import gc
import threading
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from playground.basics.wording import quoted
from playground.errors import InputError

BUDGET = 2_000_000_000  # bytes
# A file in use is also a table, a dataset, a split and features. It counts as the larger of these.
BYTES_A_BYTE, BYTES_A_CELL = 7, 40
UNKNOWN_READING = "unknown"  # in a link, for data whose experiment file does not say how it was read

_claims: WeakKeyDictionary[File, int] = WeakKeyDictionary()  # a claim ends when nobody holds its file
_lock = threading.Lock()


@dataclass(frozen=True, eq=False)
class File:
    name: str
    content: bytes

    @property
    def is_experiment(self) -> bool:
        return self.name.lower().endswith(".json")

    def claim_room(self, cells: int = 0) -> None:
        """Room that a file has been given is never taken from it."""
        need = max(BYTES_A_BYTE * len(self.content), BYTES_A_CELL * cells)
        with _lock:
            if (more := need - _claims.get(self, 0)) <= 0:
                return
            if sum(_claims.values()) + more > BUDGET:
                gc.collect()  # files of visitors who have left may be waiting for it
            if (free := BUDGET - sum(_claims.values())) < more:
                raise InputError(
                    f"The server has no room for {quoted(self.name)} now. It needs {more / 1e6:,.0f} MB of "
                    f"memory. All uploads share {BUDGET / 1e6:,.0f} MB, and {free / 1e6:,.0f} MB are free. "
                    "Try a smaller file, try later, or run Playground on your own computer."
                )
            _claims[self] = need
