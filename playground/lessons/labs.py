"""The lab notebooks, one for each lecture, made from the exercises. The solutions go in a folder apart."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from playground.basics.writing import write_folder
from playground.errors import InputError
from playground.exercises import EXERCISES
from playground.exercises.exercise import Exercise
from playground.lessons import BUILT_IN

Cell = dict[str, Any]

LECTURES = {  # each with its last lesson
    "From lines to classes": "boundary",
    "Likelihood, losses and Bayes": "bayes-to-sigmoid",
    "Assumptions, and the road to networks": "digits",
}
INTRODUCTION = """\
Each exercise has three cells. Run them in order, with Shift+Enter.

1. **Write** the function, in place of each `...`. Use NumPy. Loops are fine too.
2. **Check** it. If it is wrong, the message says why, and shows a small input on which it fails.
3. **Watch** it train a model, beside the reference solution. Try this with wrong code too.

In every exercise, `X` has $m$ rows and $n$ features. The pictures move if Playground was installed with
its `notebook` extra. Run the next cell first."""
SETUP = "import numpy as np\n\nimport playground\nfrom playground.exercises import train"


def write(folder: Path, force: bool = False) -> list[Path]:
    """A notebook that someone has worked in is replaced only by `force`."""
    files = {
        f"{place}lab-{number}.ipynb": notebook(f"Lab {number}: {title}", exercises, solved)
        for place, solved in (("", False), ("solutions/", True))
        for number, (title, exercises) in enumerate(by_lecture().items(), 1)
    }
    for name, content in files.items():
        if not force and (folder / name).is_file() and (folder / name).read_bytes() != content:
            raise InputError(
                f"{folder / name} may hold someone's work. Choose another folder, or add --force to "
                "replace it."
            )
    write_folder(folder, "lab-1.ipynb", files.items())
    return [folder / name for name in files]


def by_lecture() -> dict[str, list[Exercise]]:
    place, lectures = list(BUILT_IN).index, dict[str, list[Exercise]]()
    for exercise in EXERCISES.values():
        title = next(title for title, last in LECTURES.items() if place(exercise.lesson) <= place(last))
        lectures.setdefault(title, []).append(exercise)
    return lectures


def notebook(title: str, exercises: Sequence[Exercise], solved: bool) -> bytes:
    cells = [_text(f"# {title}{' (solutions)' * solved}\n\n{INTRODUCTION}"), _code(SETUP)]
    for number, exercise in enumerate(exercises, 1):
        cells += _exercise(number, exercise, solved)
    document = {
        "cells": [{"id": f"cell-{i}", **cell} for i, cell in enumerate(cells)],
        "metadata": {
            "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
            "language_info": {"name": "python"},
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(document, indent=1, ensure_ascii=False).encode() + b"\n"


def _exercise(number: int, exercise: Exercise, solved: bool) -> Iterator[Cell]:
    arguments, lesson = f'"{exercise.name}", {exercise.function}', BUILT_IN[exercise.lesson].title
    yield _text(f"## {number}. {exercise.title}\n\n*After the lesson “{lesson}”.*\n{exercise.task}")
    yield _code(exercise.solution if solved else exercise.starter)
    yield _code(f"playground.check({arguments})")
    yield _text(exercise.watch)
    # Unfinished code stops this cell. The tag lets Run All go on to the next exercise.
    show = f'mine, reference = train({arguments})\nplayground.show(mine, reference, view="compare")'
    yield _code(show, tags=[] if solved else ["raises-exception"])


def _text(source: str) -> Cell:
    return {"cell_type": "markdown", "metadata": {}, "source": source.strip()}


def _code(source: str, tags: Sequence[str] = ()) -> Cell:
    unrun: Cell = {"execution_count": None, "outputs": []}
    return {"cell_type": "code", "metadata": {"tags": tags}, "source": source.strip(), **unrun}
