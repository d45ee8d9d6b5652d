"""What is printed adds up, and one run has the same numbers wherever they are shown."""

import csv
import io
from decimal import Decimal

import numpy as np
import pytest
from scipy.special import expit, softmax

from playground import Dataset, Experiment, Run
from playground.board import Board
from playground.export import spreadsheets
from playground.scenes.views import hand
from playground.scenes.worked.sums import WorkedSum
from tests.views.reading import opened, panel, printed, sentences, table, value, values

HEAVY = "dataset=penguins&x_axis=flipper_length_mm&y_axis=body_mass_g"


def exact(text):
    return Decimal(text.replace("−", "-"))


def check_by_hand(lines, others, total):
    """Each product is its factors' to the last place printed, and the column adds up exactly."""
    for x, w, product in (map(exact, line) for line in lines):
        last_place = exact(total).as_tuple().exponent if not product else product.as_tuple().exponent
        assert abs(x * w - product) <= Decimal("0.5001").scaleb(last_place)
    assert sum(map(exact, [*(line[2] for line in lines), *others])) == exact(total)


@pytest.mark.parametrize(
    ("query", "point"),
    [
        (f"{HEAVY}&species=adelie-gentoo&optimizer=newton", (205, 4500)),
        (f"{HEAVY}&species=chinstrap-gentoo&model=svm", (207, 4400)),
        ("dataset=moons&degree=4", (1, -0.5)),
        ("dataset=moons&model=network&hidden=2", (1, -0.5)),
        ("dataset=moons&model=network&hidden=8,3&steps=30", (1, -0.5)),
        ("dataset=combat-power&degree=3&optimizer=exact", (300,)),
        ("dataset=combat-power&model=network&steps=30", (300,)),
    ],
)
def test_a_points_terms_add_up_as_printed_on_every_frame(query, point):
    scene, run = opened(f"{query}&view=point&point={','.join(map(str, point))}")
    worked, scores = panel(scene, "worked"), run.scores_over(run.history.states, np.array([point], float))
    for frame, z in enumerate(scores.ravel()):
        *rows, (*_, total) = table(worked, frame).values()
        check_by_hand([row for row in rows if row[0]], [row[2] for row in rows if not row[0]], total)
        assert value(total) == printed(z)
        if run.experiment.loss.probabilistic:
            *_, power, chance = values(sentences(worked, frame)[-2])
            assert (power, chance) == (-value(total), printed(expit(value(total))))


def test_any_sum_adds_up_as_printed():
    rng = np.random.default_rng(0)
    for _ in range(500):
        x, w = rng.normal(size=(2, 4)) * 10.0 ** rng.integers(-4, 5, (2, 4)) * (rng.random((2, 4)) > 0.1)
        z = rng.normal()
        worked = WorkedSum(x, np.append(w, z - x @ w), shown=3, digits=4, decimals=3)
        lines = list(zip(worked.values, worked.weights, worked.products, strict=True))
        check_by_hand(lines, [worked.rest, worked.bias], worked.total)
        assert worked.z == pytest.approx(z, abs=0.003 + 1e-8 * np.abs(x * w).max())


@pytest.mark.parametrize(("query", "point"), [("dataset=blobs", (0.5, -0.2)), (HEAVY, (200, 4000))])
def test_scores_exponentials_softmax(query, point):
    scene, run = opened(f"{query}&view=point&point={point[0]},{point[1]}")
    worked = panel(scene, "worked")
    z, powers, shares = np.array([[*map(value, cells)] for cells in table(worked).values()]).T
    assert z == pytest.approx(run.coefficients @ point + run.intercept, abs=0.002)
    for text, score in zip(sentences(panel(scene, "inner"))[0].split("\n"), z, strict=True):
        w1, x1, w2, x2, bias, total = values(text)
        assert w1 * x1 + w2 * x2 + bias == pytest.approx(total, abs=0.0011)
        assert total == pytest.approx(score, abs=0.0006)
    assert powers / powers.max() == pytest.approx(np.exp(z - z.max()), rel=0.001)
    assert values(sentences(worked)[0]) == [pytest.approx(powers.sum(), rel=0.0005)]
    assert shares == printed(softmax(z))


def test_a_click_never_copies_a_row_of_own_data():
    data = Dataset([[0.12345, 0.54321], [1, 0], [0, 1], [1, 1]], [0, 1, 1, 0])
    assert Board(Experiment({"dataset": data}), view="point").clicked(0.12, 0.54).options["point"] == (
        0.12,
        0.54,
    )


@pytest.mark.parametrize("model", ["logistic", "svm", "gaussian&covariance=shared"])
def test_the_screen_the_fit_and_the_history_give_the_same_coefficients(model):
    scene, run = opened(f"dataset=blobs&model={model}")
    fit = np.column_stack([run.coefficients, run.intercept])
    assert np.array([*map(values, sentences(panel(scene, "numbers")))]) == printed(fit)
    *_, last = csv.reader(io.StringIO(spreadsheets.history(run).decode("utf-8-sig")))
    assert [*map(float, last[5:14])] == pytest.approx(fit.ravel())


def test_inside_shows_the_same_unscaled_weights_as_the_fit():
    scene, run = opened("dataset=blobs&scale=none&view=inside")
    fit = np.column_stack([run.coefficients, run.intercept]).ravel()
    for weight in values(panel(scene, "inside").summary):
        assert any(weight == printed(each) for each in fit)


def test_an_equation_has_the_digits_to_give_the_fits_scores():
    scene, run = opened(f"{HEAVY}&species=adelie-gentoo&optimizer=newton")
    *w, b = values(sentences(panel(scene, "numbers"))[0])
    assert run.split.train.X @ w + b == pytest.approx(run.scores(run.split.train.X)[:, 0], abs=0.2)


@pytest.mark.parametrize("model", ["logistic", "gaussian", "naive-bayes"])
def test_every_class_has_an_equation(model):
    y = np.arange(120) % 12
    data = Dataset(np.random.default_rng(0).normal(size=(120, 2)) + y[:, None], y)
    scene = Board(Experiment({"dataset": data, "model": model, "task": "classification"})).scene()
    assert len(sentences(panel(scene, "numbers"))) == 12


@pytest.mark.parametrize("scale", ["standard", "none"])
@pytest.mark.parametrize(("bias", "cost"), [(-3, "0.366867"), (-4, "0.503681")])
def test_weights_by_hand_are_in_the_datas_units(scale, bias, cost):
    scene, _ = opened(f"dataset=six-points&view=hand&scale={scale}&weights=1,1,{bias}")
    assert panel(scene, "numbers").blocks[0].items == [("Your cost", [cost])]


def test_the_cascade_can_be_set_by_hand_to_solve_xor():
    scene, _ = opened(
        "dataset=xor-corners&model=network&hidden=2&view=hand&weights=20,20,-10,20,20,-30,20,-20,-10"
    )
    assert table(panel(scene, "numbers"))["Training"][1] == "100.0%"
    assert [values(text) for text in sentences(panel(scene, "numbers"))[:2]] == [[20, 20, -10], [20, 20, -30]]


def test_a_regression_network_by_hand_is_in_the_targets_units():
    scene, run = opened(
        "view=hand&dataset=combat-power&model=network&hidden=1&activation=relu&weights=1,0,2,0"
    )
    numbers = panel(scene, "numbers")
    assert numbers.blocks[0].items == [("Your cost", ["10759.1"])]
    assert table(numbers)["Training"][0] == "10759"
    *formulas, key = sentences(numbers)
    assert [*map(values, formulas)] == [[1, 0], [2, 0]] and key.endswith("f1 is power before.")
    from_there = run.experiment.spelled_out | {"init": hand.start(run.experiment, (1, 0, 2, 0)), "steps": 0}
    assert Run(Experiment(from_there)).predict([[100], [400]]) == pytest.approx([200, 800])


@pytest.mark.parametrize(
    ("query", "weights"), [("dataset=blobs", [1, 2, 3, 4, 5, 6, 7, 8, 9]), ("degree=2", [1, 2, 3, 4, 5, 6])]
)
def test_by_hand_prints_the_weights_that_were_set(query, weights):
    scene, _ = opened(f"view=hand&{query}&weights={','.join(map(str, weights))}")
    formulas = [text for text in sentences(panel(scene, "numbers")) if "=" in text]
    assert [weight for text in formulas for weight in values(text)] == weights


def test_a_regression_networks_landscape_is_in_the_units_of_its_loss():
    scene, run = opened("view=landscape&dataset=combat-power&model=network&hidden=1&steps=20")
    assert value(table(panel(scene, "results"))["Adam"][0]) == printed(run.train.loss)
