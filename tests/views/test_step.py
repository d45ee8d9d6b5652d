"""Step's working, read as printed: it adds up by hand, and agrees with independent arithmetic."""

from decimal import Decimal

import numpy as np
import pytest
from scipy.special import expit, softmax

import playground
from playground import Dataset, Experiment, Run
from playground.board import Board
from playground.scenes.layers import Labels, Lines, Markers
from playground.scenes.panels import Table
from playground.scenes.views.view import Drag
from tests.own_code.test_functions import circle, log_loss
from tests.views.reading import at, layers, named, opened, panel, printed, sentences, table, value, values
from tests.views.test_every_view import check

SIX = "view=step&dataset=six-points&scale=none&init=zeros"
NETWORK = "view=step&dataset=moons&samples=40&model=network&steps=25"


def exact(text):
    one, _, less = text.partition("\u00a0−\u00a0")
    return Decimal(one.replace("−", "-")) - Decimal(less.replace("−", "-") or 0)


def last_place(*texts):
    return max((Decimal(1).scaleb(exact(t).as_tuple().exponent) for t in texts if exact(t)), default=0)


def frames(scene):
    return range(len(scene.timeline.positions))


def lines(text_panel, frame):
    """Each line of the first table, by the names of its columns."""
    found = next(block for block in text_panel.blocks if isinstance(block, Table))
    every = [dict(zip(found.header, [at(cell, frame) for cell in row], strict=True)) for row in found.rows]
    return [line for line in every if line[found.header[0]]], found.header[-1]


def by_hand(line, formula):
    n = {name: exact(text) for name, text in line.items() if name != "Row"}
    if "x²" in formula:
        return n[formula.removesuffix("·x²")] * n["x"] ** 2
    if "x" not in n:
        return n[formula]
    return n.get("c", 1) * (n["e"] if "e" in n else n.get("p", n.get("z")) - n["y"]) * n["x"]


def add_up(scene, frame):
    """Checks every line, and gives the result and the size of its last digit."""
    rows = panel(scene, "rows")
    (*terms, total), formula = lines(rows, frame)
    unit = last_place(*(line[formula] for line in (*terms, total)))
    for line in terms:
        if "more" not in line["Row"]:
            assert abs(by_hand(line, formula) - exact(line[formula])) <= unit * Decimal("0.5001"), line
    assert sum(exact(line[formula]) for line in terms) == exact(total[formula])
    _, working, result = sentences(rows, frame)[-1].split(" (all")[0].split(" = ")
    summed, count, *penalty = values(working.replace(",", ""))
    assert summed == value(total[formula])
    assert count == sum(int(value(t["Row"].split()[0])) if "more" in t["Row"] else 1 for t in terms)
    fine = float(last_place(result) or unit)
    assert summed / count + (np.prod(penalty) if penalty else 0) == pytest.approx(
        value(result), abs=0.501 * fine
    )
    return value(result), fine + 6 * float(unit) / count


def slope_of(cost, theta, j):
    nudge = 1e-6 * (np.arange(len(theta)) == j)
    return (cost(theta + nudge) - cost(theta - nudge)) / 2e-6


def test_six_points_by_hand():
    rows = panel(opened(SIX)[0], "rows")
    assert [[*map(value, cells)] for cells in list(table(rows, 0).values())[:6]] == [
        [x, 0.5, y, (0.5 - y) * x] for x, y in zip([0.5, 1, 1.5, 3, 2, 1], [0, 0, 0, 1, 1, 1], strict=True)
    ]
    assert sentences(rows, 0)[-1] == "gradient = −1.500 ÷ 6 = −0.250"


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"dataset": "six-points", "optimizer": "newton", "weight": 3},
        {"l2": 0.1, "weight": 2},
        {"loss": "squared", "steps": 30},
        {"optimizer": "sgd", "steps": 30},
        {"dataset": "imbalanced", "class_weight": "balanced", "steps": 30},
        {"dataset": "blobs", "weight": 5, "steps": 30},
        {"dataset": "blobs", "model": "svm", "weight": 9, "steps": 30},
        {"model": "perceptron", "steps": 30},
        {"dataset": "combat-power"},
        {"dataset": "combat-power", "scale": "none", "optimizer": "adam", "steps": 30},
        {"dataset": "digits", "weight": 220, "steps": 10},
        {"dataset": "blobs", "model": "network", "hidden": (4, 3), "weight": 4, "steps": 20},
        {"dataset": "noisy-wave", "model": "network", "hidden": 3, "weight": 8, "steps": 20},
        {"loss": log_loss, "steps": 10},
        {"dataset": "circles", "model": circle, "steps": 10},
    ],
    ids=lambda settings: "-".join(str(getattr(value, "__name__", value)) for value in settings.values()),
)
def test_the_rows_add_up_to_the_true_gradient_on_every_frame(settings):
    settings = dict(settings)
    weight, run = settings.pop("weight", 1), playground.run(**settings)
    options = {"weight": weight} | ({"part": "rows"} if run.experiment.hidden else {})
    scene, objective = Board(run.experiment, view="step", options=options).scene(), run.learner.objective
    for frame, record in enumerate(run.history.records[1:]):
        used = objective.data if record.update.rows is None else objective.data.take(record.update.rows)

        def cost(theta, used=used):
            losses = objective.loss.value(objective.function.forward(theta, used.X)[-1], used.targets)
            return np.mean(
                losses * (1 if used.row_weights is None else used.row_weights[:, 0])
            ) + objective.penalty(theta)

        gradient, slack = add_up(scene, frame)
        assert gradient == pytest.approx(
            slope_of(cost, record.before, weight - 1), abs=slack + 1e-9, rel=1e-4
        )
        for before, _, change, after in table(panel(scene, "worked"), frame).values():
            assert exact(before) + exact(change) == exact(after)


def test_a_plain_change_is_minus_the_rate_times_the_printed_gradient():
    scene, _ = opened("view=step&lr=0.3&steps=60")
    for frame in frames(scene):
        shown = table(panel(scene, "worked"), frame)
        for _, gradient, change, _ in shown.values():
            assert abs(Decimal("-0.3") * exact(gradient) - exact(change)) <= last_place(change) / 2
        assert value(shown["w(x1)"][1]) == add_up(scene, frame)[0]


def discs(plot, name, frame):
    """{place: width}"""
    found = [each for each in layers(plot, Markers) if each.name == name]
    return {tuple(p): each.size for each in found for p in each.points[0][each.shown[frame]].tolist()}


def test_the_largest_terms_are_listed_under_their_numbers_and_linked_to_their_points():
    scene, run = opened("view=step&scale=none&steps=20")
    (X, y), theta = (run.split.train.X, run.split.train.y), run.history.records[-1].before
    errors = expit(X @ theta[:2] + theta[2]) - y
    largest = np.argsort(-np.abs(errors * X[:, 0]))[:5]
    plot, rows = panel(scene, "decision"), panel(scene, "rows")
    assert run.experiment.dataset.X[[int(row) - 1 for row in list(table(rows))[:5]]] == pytest.approx(
        X[largest]
    )
    assert plot.linked[-1][rows.blocks[1].links[-1, :5]] == pytest.approx(X[largest])
    widths = discs(plot, "pull", -1)
    by_error = [widths.get(tuple(place), 0) for place in X[np.argsort(np.abs(errors))].tolist()]
    assert by_error == sorted(by_error) and by_error[0] < by_error[-1] / 2


def test_squared_error_lets_go_of_confident_mistakes():
    query = "view=step&dataset=six-points&init=-8,-8,0&at=1"
    entropy, squared = (
        panel(opened(f"{query}&loss={loss}")[0], "decision") for loss in ("cross-entropy", "squared")
    )
    assert len(discs(entropy, "pull", 0)) == 6 and min(discs(entropy, "pull", 0).values()) > 50
    assert max(discs(squared, "pull", 0).values(), default=0) < 20


def test_an_arrow_points_where_its_row_alone_would_move_the_boundary():
    scene, run = opened("view=step&dataset=six-points&scale=none&init=1,1,-3")
    tails, tips = layers(panel(scene, "decision"), Lines)[0].points[0].reshape(6, -1, 2)[:, :2].swapaxes(0, 1)
    errors = expit(run.split.train.X.sum(axis=1) - 3) - run.split.train.y
    assert (tips - tails) / errors[:, None] == pytest.approx(
        np.full((6, 2), (tips - tails)[0, 0] / errors[0])
    )
    assert (tips - tails)[0, 0] > 0, "a row of the first class pushes the boundary towards the second"


def test_batches_scatter_around_the_gradient_on_all_rows():
    scene, run = opened("view=step&optimizer=sgd&scale=none&steps=40&part=batch")
    X, y = np.column_stack([run.split.train.X, np.ones(len(run.split.train))]), run.split.train.y
    for frame, record in enumerate(run.history.records[1:]):
        terms = (expit(X @ record.before) - y) * X[:, 0]
        shown = [
            named(panel(scene, "batch"), name).points[0, frame, 1] for name in ("on the batch", "on all rows")
        ]
        assert shown == pytest.approx([terms[record.update.rows].mean(), terms.mean()])


@pytest.mark.parametrize(
    "query", ["", "l2=0.1", "dataset=six-points", "dataset=blobs&weight=5", "dataset=combat-power"]
)
def test_row_weights_add_up_to_the_hessians_diagonal(query):
    scene, run = opened(f"view=step&optimizer=newton&part=curvature&{query}")
    j, objective = 4 * ("blobs" in query), run.learner.objective
    for frame, record in enumerate(run.history.records[1:]):
        curvature, slack = add_up(scene, frame)
        assert curvature == pytest.approx(slope_of(objective.gradient, record.before, j)[j], abs=slack + 1e-8)
        for line in lines(panel(scene, "rows"), frame)[0]:
            if line.get("p"):
                p, weight = exact(line["p"]), line["p(1 − p)"]
                assert abs(p * (1 - p) - exact(weight)) <= (last_place(weight) or Decimal("1e-4"))


def test_three_classes_have_a_hessian_and_a_reason_why_it_has_no_inverse():
    scene, run = opened("view=step&dataset=blobs&optimizer=newton&scale=none&part=hessian")
    X = np.column_stack([run.split.train.X, np.ones(len(run.split.train))])
    chances = softmax(X @ run.history.records[2].before.reshape(3, 3).T, axis=1)
    H = np.mean(
        [np.kron(np.diag(p) - np.outer(p, p), np.outer(x, x)) for p, x in zip(chances, X, strict=True)], 0
    )
    shown = [[[*map(value, row)] for row in table(panel(scene, f"hessian{k}"), 1).values()] for k in range(3)]
    assert np.hstack(shown) == printed(H)
    assert np.linalg.matrix_rank(H, 1e-10) == 6
    assert "no inverse" in sentences(panel(scene, "about"))[-1]


def test_newton_lands_at_the_bottom_of_a_parabola_that_touches_the_cost():
    scene, run = opened("view=step&optimizer=newton&part=parabola")
    plot, worked = panel(scene, "parabola"), panel(scene, "worked")
    for frame in range(4):
        (t, cost), (_, curve) = (named(plot, name).points[frame].T for name in ("true cost", "parabola"))
        assert t[curve.argmin()] == 1
        assert cost[np.abs(t) < 0.13] == pytest.approx(curve[np.abs(t) < 0.13], abs=1e-3)
        gradient, change = np.array([[*map(value, row[1:3])] for row in table(worked, frame).values()]).T
        H = np.array([[*map(value, row)] for row in table(panel(scene, "hessian0"), frame).values()])
        s, c, lowest = values(sentences(worked, frame)[-1])
        assert [s, c, lowest] == pytest.approx([gradient @ change, change @ H @ change, 1], rel=0.05)
        costs = [value(each.texts[frame][0]) for each in layers(plot, Labels)]
        assert costs == printed(run.history.train.loss[frame : frame + 2].tolist())


@pytest.mark.parametrize("activation", ["sigmoid", "tanh", "relu"])
@pytest.mark.parametrize("weight", [2, 9, 17, 35, 42])
def test_the_chain_rule_multiplies_out_to_one_rows_gradient(activation, weight):
    scene, run = opened(f"{NETWORK}&test=0&hidden=4,5&activation={activation}&weight={weight}&row=7")
    objective, chain = run.learner.objective, panel(scene, "chain")
    row = objective.data.take(np.array([6]))

    def loss(theta):
        return objective.loss.value(objective.function.forward(theta, row.X)[-1], row.targets)[0]

    for frame, record in enumerate(run.history.records[1:]):
        shown, routes, carried = table(chain, frame), [], None
        for heading, (error, factor, result) in shown.items():
            if error:
                assert abs(exact(error) * exact(factor) - exact(result)) <= (last_place(result) or 1) / 2
            if heading == "Sum":
                assert sum(routes) == exact(result)
            elif heading.startswith(("× slope", "× input")):
                assert carried is None or exact(error) == carried
            routes.append(carried := exact(result))
        assert values(sentences(chain, frame)[-1])[-1] == float(carried)
        assert float(carried) == pytest.approx(slope_of(loss, record.before, weight - 1), rel=0.025, abs=1e-9)


def test_values_flow_forwards_and_errors_back_on_the_diagram():
    scene, run = opened(f"{NETWORK}&test=0&hidden=3&scale=none&row=2")
    theta, x, y = run.history.records[-1].before, run.split.train.X[1], run.split.train.y[1]
    h = np.tanh(theta[:9].reshape(3, 3) @ [*x, 1])
    z = theta[9:] @ [*h, 1]
    shown = [
        [value(t.split()[-1]) for t in each.texts[-1]] for each in layers(panel(scene, "network"), Labels)
    ]
    expected = [x, h, (expit(z) - y) * theta[9:12] * (1 - h**2), [z], [expit(z) - y]]
    assert np.hstack(shown) == pytest.approx(np.hstack(expected), rel=0.05)
    gradient = run.learner.objective.gradient(theta)
    sizes = [np.sqrt(np.mean(gradient[part] ** 2)) for part in ([0, 1, 3, 4, 6, 7], [9, 10, 11])]
    assert layers(panel(scene, "sizes"), Labels)[0].points[-1, :, 1] == pytest.approx(sizes)
    chain = panel(opened(f"{NETWORK}&test=0&hidden=3&scale=none&row=2&part=forward&weight=4")[0], "chain")
    *terms, total = (exact(cells[-1]) for cells in table(chain).values())
    assert sum(terms) == total
    assert values(sentences(chain)[0]) == [float(total), printed(np.tanh(float(total)))]
    assert np.tanh(float(total)) == pytest.approx(h[1], rel=0.02)


def test_a_click_picks_a_weight_and_a_drag_names_a_row_without_its_values():
    data = Dataset([[0.12345, 0.54321], [1, 0], [0, 1], [1, 1]][::-1], [0, 1, 1, 0])
    board = Board(Experiment({"dataset": data, "model": "network", "hidden": 2, "steps": 5}), view="step")
    for weight in 1, 2, 4, 5, 7, 8:
        plot = panel(board.changed({"weight": weight}).scene(), "network")
        start, end = plot.layers[0].points[0]
        assert board.clicked(*(0.2 * start + 0.8 * end)).options["weight"] == str(weight)
    moved = board.changed({"part": "forward"}).dragged(Drag("row", 0.1, 0.5))
    assert moved.options["row"] == 4
    assert "12345" not in moved.query


def test_a_test_row_gives_way_to_a_training_row():
    row = int(Experiment({"dataset": "moons", "samples": 40}).split.is_test.argmax()) + 1
    scene, _ = opened(f"{NETWORK}&row={row}")
    assert f"Row {row} is a test row" in " ".join([scene.verdict, *scene.status])
    assert not panel(scene, "network").title.startswith(f"Row {row}:")


@pytest.mark.parametrize("optimizer", ["gd", "sgd", "adam"])
def test_any_step_can_be_opened(optimizer):
    query = f"dataset=six-points&optimizer={optimizer}&lr=0.01&steps=3000"
    scene, run = opened(f"view=step&{query}&at=2777")
    assert 2777 not in run.history.positions
    assert scene.timeline.labels[0].startswith("Step 2,777 of 3,000")
    before, after = (Run(Experiment(run.experiment.spelled_out | {"steps": n})).state for n in (2776, 2777))
    shown = np.array([[*map(value, cells)] for cells in table(panel(scene, "worked")).values()])
    assert shown[:, [0, 3]] == pytest.approx(np.column_stack([before, after]), abs=2e-4)
    assert shown[:, 2] == pytest.approx(after - before, rel=0.01, abs=5.1e-6)  # a weight has 6 digits
    late, _ = opened(f"view=step&{query}&at=9999")
    assert "ends at step 3,000" in " ".join([late.verdict, *late.status])


@pytest.mark.parametrize(
    "settings",
    [
        {"steps": 0, "optimizer": "newton"},
        {"optimizer": "newton", "damping": "none", "init": (50, -50, 9)},
        {"optimizer": "newton", "dataset": "blobs", "degree": 2, "class_weight": "balanced"},
        {"optimizer": "newton", "loss": "squared", "dataset": "tumours"},
        {"model": "linear", "lr": 1e9, "optimizer": "sgd"},
        {"model": "network", "activation": "relu", "optimizer": "gd", "lr": 1e6, "hidden": (3, 3)},
        {"model": "network", "hidden": 1, "dataset": "noisy-wave", "init": "zeros", "steps": 5, "batch": 5},
        {"model": "network", "dataset": "digits", "steps": 3},
        {"samples": 8000, "optimizer": "sgd", "steps": 5},
    ],
    ids=str,
)
def test_every_part_is_well_formed(settings):
    board = Board(Experiment(settings), view="step")
    run = Run(board.experiment)
    for part in board.settings["part"].kind.labels:
        for changes in {}, {"weight": board.experiment.parameters, "at": 2}:
            check(board.changed({"part": part, **changes}).scene(lambda _: run))
