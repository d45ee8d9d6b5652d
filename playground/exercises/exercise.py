"""What an exercise declares. The checker, the lab notebooks and the pages all work from this alone."""

import inspect
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from playground.own_code.calling import Code

Slips = Collection[str]
Inputs = Sequence[Any]  # the function's arguments, in order


class Hard(NamedTuple):
    """An input on which a solution that is otherwise right may fail."""

    inputs: Inputs
    why: str  # what the student is told if it does


@dataclass(frozen=True, kw_only=True)
class Exercise:
    name: str
    title: str
    lesson: str  # the name of the lesson that it follows
    task: str  # Markdown with LaTeX
    reference: Code  # needs only `np`; its parameters and docstring make the starter
    returns: tuple[str, ...]  # a name for each result
    inputs: Callable[[np.random.Generator, int, int], Inputs]  # random ones, with so many rows and features
    hard: Sequence[Hard]
    slips: Mapping[str, str]  # what the student is told about each
    habits: Sequence[str] = ()  # ways of working that are right, but change what a slip gives
    with_slips: Code  # (some slips and habits, *inputs): what such a solution returns
    settings: Mapping[str, Any]  # of the run that it drives
    drives: Callable[[Code], Mapping[str, Any]]  # a solution as that run's optimizer, gradient or model
    watch: str  # what to look for in that run

    @property
    def function(self) -> str:
        return self.reference.__name__

    @property
    def parameters(self) -> list[str]:
        return list(inspect.signature(self.reference).parameters)

    @property
    def starter(self) -> str:
        blanks = "".join(f"    {name} = ...\n" for name in self.returns)
        return f"{self._heading}{blanks}    return {', '.join(self.returns)}\n"

    @property
    def solution(self) -> str:
        return self._heading + inspect.getsource(self.reference).split('"""\n', 1)[1]

    @property
    def _heading(self) -> str:
        docstring = inspect.getsource(self.reference).split('"""')[1]
        return f'def {self.function}({", ".join(self.parameters)}):\n    """{docstring}"""\n'
