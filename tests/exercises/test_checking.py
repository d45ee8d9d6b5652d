import re

import numpy as np
import pytest

import playground
from playground import InputError
from playground.exercises import EXERCISES
from tests.exercises.solutions import PRELUDE, RIGHT, WRONG

GRADIENT = RIGHT["gradient"][0]


def check(name, source):
    return playground.check(name, PRELUDE + source)


@pytest.mark.parametrize("name", EXERCISES)
def test_right_solutions_pass_in_any_style(name):
    exercise = EXERCISES[name]
    for verdict in [
        playground.check(name, exercise.reference),
        *(check(name, s) for s in [exercise.solution, *RIGHT[name]]),
    ]:
        assert verdict.passed and verdict, verdict.message


@pytest.mark.parametrize(("name", "old", "new", "words"), [(n, *w) for n in EXERCISES for w in WRONG[n]])
def test_the_slip_is_named(name, old, new, words):
    assert old in RIGHT[name][0]
    verdict = check(name, RIGHT[name][0].replace(old, new))
    assert not verdict.passed and not verdict
    assert words in verdict.message
    assert len(verdict.slips) <= 1, "an innocent slip is blamed too"
    assert len(verdict.message) < 1100, "the input shown is not small"


def test_the_message_shows_an_input_with_what_was_expected_and_returned():
    message = check("gradient", GRADIENT.replace("p - y", "y - p")).message
    given, expected, returned = (
        {name: np.array(eval(value)) for name, value in re.findall(r"(\w+) = (.*)", part)}
        for part in message.split("\n\n")[1:]
    )
    dw, db = EXERCISES["gradient"].reference(**given)
    assert expected["dw"] == pytest.approx(dw, abs=1e-6) and expected["db"] == pytest.approx(db, abs=1e-6)
    assert returned["dw"] == pytest.approx(-dw, abs=1e-6)


def test_several_slips_are_all_named():
    source = GRADIENT.replace("p - y", "y - p").replace(" / len(y)", "").replace("mean", "sum")
    assert set(check("gradient", source.replace("s(X", "(X")).slips) == {"sum", "sign", "no sigmoid"}
    one_each = GRADIENT.replace(" / len(y)", "").replace("mean(p - y)", "mean(y - p)")
    assert check("gradient", one_each).slips == ("sum", "sign")


@pytest.mark.parametrize("name", EXERCISES)
def test_the_starter_says_what_is_left_to_do(name):
    assert "is still `...`" in playground.check(name, EXERCISES[name].starter).message


@pytest.mark.parametrize(
    ("name", "source", "line"),
    [
        ("sigmoid", "def sigmoid(z):\n    z = z +\n    return z", 2),
        ("sigmoid", "a = 1\nb = c\ndef sigmoid(z): ...", 2),
        ("sigmoid", "def inner(z):\n    return np.linalg.inv(z)\ndef sigmoid(z):\n    return inner(z)", 2),
        ("sigmoid", "def sigmoid(z):\n    if len(z):\n        return z[1:]\n    return z", 3),
        ("sigmoid", "def sigmoid(z):\n    e = np.exp(z)\n    p = e / (1 + e)\n    return p", 3),
        ("cost", "def cost(X, y, w, b):\n    z = X @ w[:, None] + b\n    t = y * z\n    return t.mean()", 3),
    ],
)
def test_it_points_at_the_line_of_source_text(name, source, line):
    verdict = playground.check(name, source)
    assert verdict.line.number == line
    assert source.splitlines()[line - 1].strip() in verdict.message


def test_prints_are_not_repeated_while_the_fault_is_traced(capsys):
    playground.check("sigmoid", "def sigmoid(z):\n    print('here')\n    return z[1:]")
    assert capsys.readouterr().out == "here\n"


def test_bad_calls_say_what_to_do():
    with pytest.raises(InputError, match=r"no exercise 'gradiant'.*gradient"):
        playground.check("gradiant", np.tanh)
    with pytest.raises(InputError, match="no brackets"):
        playground.check("sigmoid", np.zeros(3))
    assert "no function called sigmoid" in playground.check("sigmoid", "def f(z): ...").message
    assert playground.check("gd_step", EXERCISES["gd-step"].reference).passed
