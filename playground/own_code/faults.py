"""What a student is told when their code fails: the fault, their line, and none of our frames."""

from collections.abc import Callable
from functools import wraps

from playground.errors import InputError
from playground.own_code.lines import Line, raised_at

HINTS = {  # by a part of Python's own message
    "converted to Python scalars": "The math module takes one number. Use NumPy's functions on an array.",
    "truth value of an array": "`if` tests one value. Use np.where to choose for each entry of an array.",
    "math range error": "math.exp fails above 709. Keep its argument at or below 0, or use np.exp.",
    "math domain error": "math.log fails at 0 and below.",
    "'ellipsis'": "A `...` is still there. Put your own code in its place.",
}


class CodeError(InputError):
    """A student's own code failed. `line` is where, if that is known."""

    def __init__(self, fault: str, line: Line | None = None) -> None:
        super().__init__(f"{fault}\n{line}" if line else fault)
        self.fault, self.line = fault, line

    def _render_traceback_(self) -> list[str]:
        """What Jupyter shows in place of a traceback."""
        return str(self).splitlines()


def stopped(name: str, error: BaseException) -> CodeError:
    """For an exception that came out of their code."""
    if isinstance(error, CodeError):  # from other code of theirs, which this code called
        return error if error.line else CodeError(error.fault, raised_at(error))
    said = f"{type(error).__name__}: {error}".strip().removesuffix(":")
    hints = [hint for sign, hint in HINTS.items() if sign in said]
    return CodeError("\n".join([f"{name} stopped with {said}", *hints]), raised_at(error))


def without_our_frames[**Arguments, Result](
    function: Callable[Arguments, Result],
) -> Callable[Arguments, Result]:
    """For the functions that a student calls: the traceback of a `CodeError` ends at that call."""

    @wraps(function)
    def call(*arguments: Arguments.args, **named: Arguments.kwargs) -> Result:
        try:
            return function(*arguments, **named)
        except CodeError as error:
            error.__traceback__ = error.__context__ = None
            raise  # unlike `raise error`, this adds no frame

    return call
