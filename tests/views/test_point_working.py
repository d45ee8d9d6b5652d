"""Point's inner working, read as printed and evaluated as written."""

import re

import numpy as np
import pytest
from scipy.special import expit
from scipy.stats import multivariate_normal, norm

from playground import Dataset, Experiment, Run
from playground.board import Board
from tests.views.reading import opened, panel, printed, sentences, table, value, values

SIGNS = {"−": "-", "×": "*", "÷": "/", "²": "**2", "2π": "2*pi", "\u00a0": " "}
NAMES = {"exp": np.exp, "log": np.log, "sqrt": np.sqrt, "pi": np.pi, "tanh": np.tanh, "sigmoid": expit}
NAMES["relu"] = lambda z: max(z, 0)


def calculated(text):
    """What a student gets by typing it into a calculator."""
    for sign, python in SIGNS.items():
        text = text.replace(sign, python)
    text = re.sub(r" \(\d+ more\)", "", re.sub(r"√([\d.e-]+)", r"√(\1)", text)).replace("√", "sqrt")
    return eval(text, dict(NAMES))


def sides(line):
    return re.split(r"\s=\s", line)


def working(scene, frame=-1):
    return sentences(panel(scene, "inner"), frame)[-1].split("\n")


@pytest.mark.parametrize(
    ("query", "depth", "units"),
    [
        ("hidden=8", 0, range(8)),
        ("hidden=2", 0, range(2)),
        ("hidden=16,3&activation=relu&unit=18", 1, [1]),
        ("hidden=4&degree=6&unit=3", 0, [2]),
    ],
)
def test_the_sum_inside_each_hidden_unit(query, depth, units):
    scene, run = opened(f"view=point&dataset=moons&model=network&steps=15&point=1,-0.5&{query}")
    row = run.experiment.design(np.array([[1, -0.5]]))
    for frame, theta in enumerate(run.history.states):
        true = run.experiment.function.forward(theta, row)[depth + 1][0]
        for unit, line in zip(units, working(scene, frame), strict=True):
            terms, total, output = re.split(r"\s[=→]\s", line.partition(": ")[2])
            assert calculated(terms) == pytest.approx(value(total), abs=0.005 * terms.count("×") + 1e-9)
            assert NAMES[run.experiment["activation"]](value(total)) == printed(value(output))
            assert value(output) == pytest.approx(true[unit], abs=0.02)


@pytest.mark.parametrize("query", ["dataset=digits&unit=4", "dataset=blobs&model=network&unit=10"])
def test_the_terms_of_a_score_among_many_classes(query):
    scene, _ = opened(f"view=point&steps=10&{query}")
    for line in working(scene):
        name, terms, total = sides(line)
        assert calculated(terms) == pytest.approx(value(total), abs=0.005)
        assert value(table(panel(scene, "worked"))[name[2:-1]][0]) == pytest.approx(value(total), abs=0.0006)


@pytest.mark.parametrize("covariance", ["separate", "shared"])
@pytest.mark.parametrize("features", [1, 2, 3, 9])
@pytest.mark.parametrize("far", [0.5, 6])
def test_a_gaussian_density_from_its_mean_and_covariance(features, covariance, far):
    rng, y = np.random.default_rng(features), np.arange(80) % 2
    X = rng.normal(size=(80, features)) @ (np.eye(features) + 0.4) + y[:, None]
    experiment = Experiment(
        {"dataset": Dataset(X, y), "model": "gaussian", "covariance": covariance, "test": 0}
    )
    scene = Board(experiment, view="point", options={"point": [far] * features, "unit": 2}).scene()
    for frame in 0, 5, -1:
        for line in working(scene, frame):
            if len(parts := sides(line)) == 3 and not line.startswith("μ") and "exp" not in parts[2]:
                assert calculated(parts[1]) == pytest.approx(value(parts[2]), rel=0.0075, abs=1e-300)
        assert sides(line)[-1] == table(panel(scene, "worked"), frame)["× p(x | class)"][1]
    shapes = [np.atleast_2d(np.cov(X[y == k].T, bias=True)) for k in (0, 1)]
    S = shapes[1] if covariance == "separate" else sum(shapes) / 2
    assert len(sides(line)) == 3
    assert value(sides(line)[2]) == printed(multivariate_normal(X[y == 1].mean(0), S).pdf([far] * features))
    if features == 2:
        first, second, *_ = working(scene)
        assert values(first) == pytest.approx([*X[y == 1].mean(0), *(far - X[y == 1].mean(0))], abs=0.01)
        assert values(second) == printed(S.ravel().tolist())


def test_each_bell_of_naive_bayes():
    scene, run = opened("view=point&dataset=penguins&model=naive-bayes&point=45,18&unit=3")
    X = run.split.train.X[run.split.train.y == 2]
    factors = list(table(panel(scene, "worked")).values())[1:3]
    for line, x, column, cells in zip(working(scene), (45, 18), X.T, factors, strict=True):
        _, formula, result = sides(line)
        assert result == cells[2]
        assert calculated(formula) == printed(value(result))
        assert value(result) == printed(norm(column.mean(), column.std()).pdf(x))


def test_point_opens_a_step_that_has_no_frame():
    scene, run = opened("view=point&dataset=six-points&lr=0.01&steps=3000&point=1,1&at=2777")
    then = Run(Experiment(run.experiment.spelled_out | {"steps": 2777}))
    assert scene.timeline.positions.tolist() == [2777]
    assert value(table(panel(scene, "worked"))["Sum z"][-1]) == pytest.approx(
        then.scores(np.ones((1, 2)))[0, 0], abs=0.001
    )


def wide_scene(view):
    """Only the last of 14 features matters."""
    X = np.random.default_rng(0).normal(size=(400, 14))
    X[0, -1] = 2
    experiment = Experiment({"dataset": Dataset(X, (X[:, -1] > 0).astype(int)), "l2": 0.1, "test": 0})
    return Board(experiment, view=view).scene()


def test_a_long_sum_shows_its_largest_terms():
    rows = table(panel(wide_scene("point"), "worked"))
    *terms, total = (value(cells[-1]) for cells in rows.values())
    assert list(rows)[-4:] == ["x14", "5 more", "bias", "Sum z"]
    assert value(rows["x14"][0]) == 2 and sum(terms) == pytest.approx(total)


def test_among_rows_at_their_scores_the_ring_is_at_the_points_probability():
    scene = wide_scene("point")
    z, p = panel(scene, "decision").handles[0].at[-1]
    assert p == pytest.approx(values(sentences(panel(scene, "worked"))[0])[-1], abs=0.01)
    assert p == pytest.approx(expit(z))


@pytest.mark.parametrize("model", ["naive-bayes", "gaussian"])
def test_bayes_rule_for_ten_classes_has_a_row_for_each(model):
    rows = table(panel(opened(f"view=point&dataset=digits&model={model}")[0], "worked"))
    assert list(rows) == [f"class {digit}" for digit in range(10)]
    prior, likelihood, product, share = map(value, rows["class 0"])
    assert product == pytest.approx(prior * likelihood, rel=0.02, abs=0) and share == 1


@pytest.mark.parametrize("model", ["model=gaussian", "model=naive-bayes", "steps=20"])
def test_the_working_follows_the_predicted_class_unless_one_is_chosen(model):
    def shown(query):
        scene, run = opened(f"view=point&dataset=digits&{model}&{query}")
        return re.search(r"(?:\| |z\()(\d)\)", "".join(working(scene)))[1], run

    for row in 2, 5:
        name, run = shown(f"row={row}")
        assert name == str(run.scores(run.experiment.dataset.X[[row - 1]]).argmax()) != "0"
    assert shown("row=5&unit=1")[0] == "0"
