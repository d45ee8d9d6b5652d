"""Which line of a student's code to point at. The code may come from a file, a notebook cell or a string."""

import io
import linecache
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout, suppress
from pathlib import Path
from types import FrameType
from typing import Any, NamedTuple

import numpy as np

from playground.arrays import Array

OUR_FOLDER = str(Path(__file__).parents[1] / "_")[:-1]  # with the last separator
NOT_THEIRS = (OUR_FOLDER, str(Path(np.__file__).parents[1]), str(Path(traceback.__file__).parent), "<frozen")


class Line(NamedTuple):
    file: str
    number: int
    function: str

    def __str__(self) -> str:
        # A cell or a string has a made-up file name, which would mean nothing to its writer.
        file = f" of {Path(self.file).name}" if Path(self.file).is_file() else ""
        function = "" if self.function.startswith("<") else f", in {self.function}"
        text = linecache.getline(self.file, self.number).strip()
        return f"Line {self.number}{file}{function}" + (f":\n    {text}" if text else ".")


def raised_at(error: BaseException) -> Line | None:
    return _innermost(reversed(list(traceback.walk_tb(error.__traceback__))))


def paused_at(generator: object) -> Line | None:
    frame = getattr(generator, "gi_frame", None)
    return _innermost([(frame, frame.f_lineno)]) if frame else None


# The rest run the code once more and watch it, so that code with no fault pays nothing.


def returned_at(call: Callable[[], object]) -> Line | None:
    """The last `return` or `yield` of theirs."""
    lines = []

    def watch(frame: FrameType, event: str, _: object) -> None:
        if event == "return" and (line := _innermost([(frame, frame.f_lineno)])):
            lines.append(line)

    before = sys.getprofile()
    with _quietly():
        sys.setprofile(watch)
        try:
            call()
        finally:
            sys.setprofile(before)
    return lines[-1] if lines else None


def not_finite_at(call: Callable[[], object]) -> Line | None:
    """Where NaN or infinity first came from. An overflow is blamed last, since 1 / (1 + inf) is harmless."""
    found: dict[bool, Line | None] = {}

    def watch(problem: str, _: int) -> None:
        found.setdefault(problem == "overflow", _running())

    with _quietly(), np.errstate(all="call", under="ignore", call=watch):
        call()
    return found.get(False) or found.get(True) or returned_at(call)


def broadcast_at(function: Callable[..., object], arguments: Sequence[Any]) -> Line | None:
    """Where a column (m, 1) met a flat array (m,), and silently made an (m, m) table."""
    rows, lines = len(arguments[0]), []

    class Watched(np.ndarray[Any, Any]):
        def __array_wrap__(self, array: Array, context: Any = None, return_scalar: bool = False, /) -> Any:
            if context and array.shape == (rows, rows):
                shapes = {np.shape(each) for each in context[1]}
                if rows > 1 and {(rows, 1), (rows,)} <= shapes:
                    lines.append(_running())
            return super().__array_wrap__(array, context, return_scalar)

    with _quietly():
        function(*(each.copy().view(Watched) if isinstance(each, np.ndarray) else each for each in arguments))
    return lines[0] if lines else None


@contextmanager
def _quietly() -> Iterator[None]:
    """The student has already seen what the code prints and raises."""
    with redirect_stdout(io.StringIO()), np.errstate(all="ignore"), suppress(Exception):
        yield


def _running() -> Line | None:
    """Their line that is being run, looking no further out than the watcher that called it."""
    frames = list(traceback.walk_stack(sys._getframe(2)))
    watcher = next(i for i, (frame, _) in enumerate(frames) if frame.f_code.co_filename == __file__)
    return _innermost(frames[:watcher])


def _innermost(frames: Iterable[tuple[FrameType, int]]) -> Line | None:
    for frame, number in frames:
        # A library's generated code, such as a dataclass's __init__, has no file, but its module has.
        files = frame.f_code.co_filename, str(frame.f_globals.get("__file__"))
        if not any(file.startswith(NOT_THEIRS) for file in files):
            return Line(frame.f_code.co_filename, number, frame.f_code.co_name)
    return None
