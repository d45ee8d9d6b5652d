import numpy as np
import pytest

import playground
from playground.board import Board
from playground.exercises import EXERCISES, train
from playground.lessons import LESSONS
from playground.own_code.faults import CodeError
from playground.scenes.pack import pack
from tests.exercises.solutions import PRELUDE, RIGHT, WRONG

# The built-in method that each reference must agree with. They share no code.
BUILT_IN = {
    "sgd-epoch": None,
    "newton-step": {"optimizer": "newton"},
    "gaussian-estimates": {"model": "gaussian"},
    "naive-bayes": {"model": "naive-bayes", "smoothing": 1},
}


def scores(run):
    return run.scores(run.split.train.X)


def test_they_follow_the_course():
    places = [list(LESSONS).index(exercise.lesson) for exercise in EXERCISES.values()]
    assert places == sorted(places)


@pytest.mark.parametrize("name", EXERCISES)
def test_a_right_solution_trains_as_the_reference_and_the_built_in_do(name):
    mine, reference = train(name, PRELUDE + RIGHT[name][-1])
    assert scores(mine) == pytest.approx(scores(reference), abs=1e-4)
    if (settings := BUILT_IN.get(name, {})) is not None:
        built_in = playground.run(**{**EXERCISES[name].settings, **settings})
        assert scores(reference) == pytest.approx(scores(built_in), rel=1e-3, abs=1e-3)
    packed = pack(Board(mine.experiment, [reference.experiment], "compare").scene())
    assert packed and mine.experiment != reference.experiment


@pytest.mark.parametrize("name", EXERCISES)
def test_a_wrong_solution_trains_differently(name):
    old, new, _ = WRONG[name][{"sgd-epoch": 1, "newton-step": 2, "naive-bayes": 1}.get(name, 0)]
    mine, reference = train(name, PRELUDE + RIGHT[name][0].replace(old, new))
    assert np.abs(scores(mine) - scores(reference)).max() > 1e-3


@pytest.mark.parametrize("name", EXERCISES)
def test_the_starter_stops_at_its_own_line(name):
    with pytest.raises(CodeError, match=rf"(?s)still `...`.*in {EXERCISES[name].function}:\n    return"):
        train(name, EXERCISES[name].starter)


def test_what_students_are_told_to_watch_for_is_true():
    run = {name: train(name, exercise.reference)[1] for name, exercise in EXERCISES.items()}
    line, rows = run["ridge-step"], run["ridge-step"].split.train
    assert 0 < line.coefficients[0] < np.polyfit(rows.X[:, 0], rows.y, 1)[0]
    assert line.predict([rows.X.mean(axis=0)]) == pytest.approx(rows.y.mean(), rel=0.005)
    assert run["sigmoid"].train.accuracy > 0.9 and run["softmax"].train.accuracy > 0.9
    assert (np.diff(run["gd-step"].history.train.loss) < 0).all()
    assert np.diff(run["sgd-epoch"].history.train.loss).argmin() == 0
    assert run["newton-step"].status == "converged" and run["newton-step"].steps < 10
    assert run["gaussian-estimates"].test.accuracy > 0.9  # no line does that on the circles
    assert run["naive-bayes"].probabilities([[1, 1]])[0, 0] == pytest.approx(0.225029, abs=1e-6)
    assert run["backprop"].train.accuracy == 1
