"""An exercise's picture, and what Run does. `answer` runs only in the student's own browser."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import replace

from playground.errors import InputError
from playground.exercises import EXERCISES, check, train
from playground.exercises.driving import run_with
from playground.exercises.exercise import Exercise
from playground.lessons.exhibit import Exhibit, viewed
from playground.own_code.faults import CodeError, stopped
from playground.own_code.lines import Line
from playground.own_code.source import function_in
from playground.runtime.page import Page
from playground.scenes.pack import pack
from playground.scenes.panels import Sentence, TextPanel

AREAS = ("run1 run0", "loss loss")
NO_RUN = "When your code trains the model, its picture comes here."
REFERENCE_ALONE = "This run uses the reference solution. The training loss is its cost."
MOST_LINES, MOST_LETTERS = 100, 20_000  # of what the code prints


def reference_alone(exercise: Exercise) -> Exhibit:
    alone = viewed("compare", [run_with(exercise, exercise.reference, "the reference", {})], {})
    room = TextPanel("run1", "Your run", [Sentence([NO_RUN])])
    return replace(alone, board=None).adding(room).arranged(*AREAS).saying(REFERENCE_ALONE)


def answer(request: str, page: Page) -> None:
    """Tells the page what the code prints, then the verdict, and then sends the picture."""
    asked, output = json.loads(request), Output(page)
    exercise = EXERCISES[asked["exercise"]]
    with redirect_stdout(output), redirect_stderr(output):
        exhibit = _attempt(exercise, asked["source"], page)
    page.tell("{}", pack((exhibit or reference_alone(exercise)).scene))


def _attempt(exercise: Exercise, source: str, page: Page) -> Exhibit | None:
    def tell(passed: bool, message: str, line: Line | None) -> None:
        page.tell(
            json.dumps({"verdict": {"passed": passed, "message": message, "line": line and line.number}})
        )

    verdict = None
    try:
        function = function_in(source, exercise.function)
        verdict = check(exercise.name, function)
        tell(verdict.passed, verdict.message, verdict.line)
        mine, reference = train(exercise.name, function)
        both = viewed("compare", [reference, mine], {})
        return both.adding(replace(both.plot("loss"), legend=True)).arranged(*AREAS)
    except (InputError, SystemExit) as error:
        if verdict is None or verdict.passed:  # or else the check has said it better
            fault = error if isinstance(error, InputError) else stopped("The code", error)
            tell(False, f"Not right yet. {fault}", fault.line if isinstance(fault, CodeError) else None)
    return None


class Output(io.TextIOBase):
    """Passed on at once, so that it shows even if the code never ends."""

    def __init__(self, page: Page) -> None:
        self.page, self.lines_left, self.letters_left = page, MOST_LINES, MOST_LETTERS

    def write(self, text: str) -> int:
        if text and min(self.lines_left, self.letters_left) > 0:
            shown = text[: self.letters_left]
            self.lines_left -= shown.count("\n")
            self.letters_left -= len(shown)
            if min(self.lines_left, self.letters_left) <= 0:
                shown = f"{shown.rstrip()}\nThe rest is not shown."
            self.page.tell(json.dumps({"printed": shown}))
        return len(text)
