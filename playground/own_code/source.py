"""A function from source text, as an editor holds it. Only its writer's own Python may call this."""

import linecache
from itertools import count
from typing import Any

import numpy as np

from playground.own_code.calling import Code
from playground.own_code.faults import CodeError, stopped
from playground.own_code.lines import Line

_serial = count(1)


def function_in(source: str, name: str) -> Code:
    """Runs the text, in which `np` is already NumPy, and gives the function with this name."""
    file = f"<your code {next(_serial)}>"
    linecache.cache[file] = len(source), None, source.splitlines(keepends=True), file  # to quote its lines
    names: dict[str, Any] = {"__name__": "__main__", "np": np}
    try:
        exec(compile(source, file, "exec"), names)
    except SyntaxError as error:
        raise CodeError(
            f"Python cannot read this code: {error.msg}.", Line(file, error.lineno or 1, "<module>")
        ) from None
    except Exception as error:
        raise stopped("The code", error) from None
    if not callable(names.get(name)):
        raise CodeError(f"The code has no function called {name}. Keep the starter's def line.")
    return names[name]
