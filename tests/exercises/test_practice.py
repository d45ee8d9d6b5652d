"""What Run does on an exercise's page, without the browser."""

import json

import pytest

from playground.exercises import EXERCISES
from playground.lessons import practice
from playground.lessons.lesson import Practice
from playground.lessons.place import every_stop


class Page:
    def __init__(self, name, source):
        self.told, self.printed = {}, ""
        practice.answer(json.dumps({"exercise": name, "source": source}), self)

    def tell(self, message, content=None):
        self.told |= json.loads(message) | {"scene": content}
        self.printed += self.told.pop("printed", "")


def test_each_exercise_has_one_page():
    pages = [place.stop.exercise.name for place in every_stop() if isinstance(place.stop, Practice)]
    assert sorted(pages) == sorted(EXERCISES)


@pytest.mark.parametrize("name", EXERCISES)
def test_the_solution_passes_and_the_starter_does_not(name):
    solved, started = (
        Page(name, source).told for source in (EXERCISES[name].solution, EXERCISES[name].starter)
    )
    assert (solved["verdict"]["passed"], started["verdict"]["passed"]) == (True, False)
    assert len(solved["scene"]) > 0 < len(started["scene"])
    assert solved["scene"] != started["scene"]


@pytest.mark.parametrize(
    ("source", "said", "line"),
    [
        ("x = 1\ndef sigmoid(z)\n", "cannot read", 2),
        ("def sigmoid(z):\n    z = 1\n    return y\n", "NameError", 3),
        ("def sigmoid(z):\n    raise SystemExit\n", "SystemExit", 2),
        ("", "no function called sigmoid", None),
        # Only the run has this many rows.
        (
            "def sigmoid(z):\n    assert np.size(z) < 100\n    return 1 / (1 + np.exp(-z))\n",
            "AssertionError",
            2,
        ),
    ],
)
def test_a_fault_names_its_line(source, said, line):
    verdict = Page("sigmoid", source).told["verdict"]
    assert (verdict["passed"], verdict["line"]) == (False, line)
    assert said in verdict["message"]


@pytest.mark.parametrize("flood", ["for i in range(9999): print(i)", "print('a' * 9999999)"])
def test_printing_is_cut_short(flood):
    printed = Page("sigmoid", flood).printed
    assert printed.endswith("\nThe rest is not shown.")
    assert printed.count("\n") <= practice.MOST_LINES
    assert len(printed) < practice.MOST_LETTERS + 30
