"""Changes to a table that must change no prediction, and tables that break other libraries."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

import playground
from tests.backend.problems import amounts, assert_finite, clouds, fit, methods, named

SEEDS = range(3)
SECOND_ORDER = [
    {"model": model, "optimizer": optimizer, "classes": classes, "scale": scale, "degree": degree}
    for model, optimizer, classes in [
        ("logistic", "newton", 2),
        ("logistic", "newton", 3),
        ("linear", "newton", 0),
        ("linear", "exact", 0),
    ]
    for scale in ("standard", "none")
    for degree in (1, 2)
]
GAUSSIAN = [
    {"model": "gaussian", "covariance": c, "classes": k} for c in ("shared", "separate") for k in (2, 3)
]
DESCENT = [{"model": "logistic", "optimizer": name, "classes": 2} for name in ("gd", "momentum", "adam")]
DESCENT += [{"model": "linear", "optimizer": "gd", "classes": 0}]
BAYES = [
    {"model": "naive-bayes", "likelihood": name, "classes": 3}
    for name in ("auto", "bernoulli", "categorical")
]
UNCONVERGED = [
    {"model": model, "steps": 30, "classes": classes}
    for model, classes in (("network", 2), ("network", 0), ("svm", 3))
]
OPTIMA = SECOND_ORDER + GAUSSIAN + DESCENT

UNITS = {
    "tiny": lambda X: X * [1e-30, 1, 1e-90],
    "huge": lambda X: X * [1e30, 1, 1e90],
    "mixed": lambda X: X * [1e-9, 1e9, 0.3],
    "offset": lambda X: X + np.array([1e9, 0, -1e9]),
    "years": lambda X: X + 2000,
}
EXTRA_COLUMNS = {
    "duplicate": lambda X: X[:, 0],
    "dependent": lambda X: 0.1 * X[:, 0] - 3 * X[:, 1] + 7,
    "dependent with an offset": lambda X: 0.1 * X[:, 0] + 1e9,
    "zeros": lambda X: 0 * X[:, 0],
    "constant": lambda X: np.full(len(X), 0.1),
    "huge constant": lambda X: np.full(len(X), 1.1e40),
    "constant but for rounding": lambda X: np.where(X[:, 0] > 1, 0.1 + 0.2, 0.3),
}


def data(classes, seed):
    return clouds(classes, 200, seed=seed) if classes else amounts(seed=seed)


def predictions(X, y, classes, **settings):
    run = fit(X, y, **settings)
    assert run.status == "converged" or "steps" in settings, run.diagnosis.verdict
    return run.probabilities(X) if run.experiment.loss.probabilistic else run.scores(X)


@pytest.mark.parametrize("change", UNITS)
@pytest.mark.parametrize("method", OPTIMA + BAYES + UNCONVERGED, ids=named)
def test_units_and_offsets(method, change):
    for seed in SEEDS:
        X, y = data(method["classes"], seed)
        assert_allclose(predictions(UNITS[change](X), y, **method), predictions(X, y, **method), atol=2e-5)


@pytest.mark.parametrize("extra", EXTRA_COLUMNS)
@pytest.mark.parametrize("method", OPTIMA, ids=named)
def test_redundant_columns(method, extra):
    for seed in SEEDS:
        X, y = data(method["classes"], seed)
        wider = np.column_stack([X, EXTRA_COLUMNS[extra](X)])
        atol = 2e-4 if "offset" in extra else 5e-5  # near 1e9 that column keeps only six digits of its own
        assert_allclose(predictions(wider, y, **method), predictions(X, y, **method), atol=atol)


@pytest.mark.parametrize("extra", [name for name in EXTRA_COLUMNS if "constant" in name or name == "zeros"])
@pytest.mark.parametrize("method", BAYES, ids=named)
@pytest.mark.parametrize("smoothed", [False, True])
def test_naive_bayes_ignores_a_constant_column(method, extra, smoothed):
    X, y = data(3, 0)
    X = np.column_stack([X, X[:, 0] > 1])
    method, wider = method | {"smoothing": int(smoothed)}, np.column_stack([X, EXTRA_COLUMNS[extra](X)])
    assert_allclose(predictions(wider, y, **method), predictions(X, y, **method), atol=1e-12)


@pytest.mark.parametrize("method", OPTIMA + BAYES + UNCONVERGED, ids=named)
def test_shuffled_rows(method):
    for seed in SEEDS:
        X, y = data(method["classes"], seed)
        order = np.random.default_rng(seed).permutation(len(y))
        assert_allclose(
            predictions(X[order], y[order], **method), predictions(X, y, **method)[order], atol=1e-8
        )


@pytest.mark.parametrize(
    "method", [method for method in OPTIMA + BAYES + UNCONVERGED[2:] if method["classes"]], ids=named
)
def test_renamed_classes(method):
    for seed in SEEDS:
        X, y = data(method["classes"], seed)
        renamed = np.array(["z", "Y", "x"])[y]  # sorts the other way round
        assert_allclose(predictions(X, renamed, **method)[:, ::-1], predictions(X, y, **method), atol=1e-8)


@pytest.mark.parametrize(("unit", "offset"), [(1, 1e9), (1e-12, 0), (1e-80, 0), (1e80, 0), (1e-3, 1e6)])
@pytest.mark.parametrize(
    "method",
    [{"optimizer": name} for name in ("exact", "newton", "gd", "momentum", "adam")]
    + [{"optimizer": name, "scale": "none", "degree": 2} for name in ("exact", "newton")]
    + [{"model": "network", "steps": 30}],
    ids=named,
)
def test_the_target_s_units(method, unit, offset):
    for seed in SEEDS:
        X, y = amounts(seed=seed)
        moved = predictions(X, y * unit + offset, 0, **method)
        assert_allclose((moved - offset) / unit, predictions(X, y, 0, **method), atol=1e-4)


@pytest.mark.parametrize("optimizer", ["exact", "newton"])
@pytest.mark.parametrize("scale", ["standard", "none"])
def test_a_polynomial_of_degree_ten_far_from_zero_is_recovered(optimizer, scale):
    truth = np.polynomial.Polynomial(np.random.default_rng(0).normal(size=11), domain=[-9, -3])
    x = np.linspace(-9, -3, 80)
    run = fit(x, truth(x), degree=10, optimizer=optimizer, scale=scale)
    assert_allclose([run.intercept, *run.coefficients], truth.convert().coef, rtol=1e-6)
    assert any("standardised first" in note for note in run.notes) == (scale == "none")


def test_a_value_equal_to_the_mean_falls_on_the_same_side_in_any_units():
    x, y = np.array([1, 2, 3, 1, 2, 3, 2]), [0, 0, 1, 0, 1, 1, 0]
    chances = [
        predictions(x * unit, y, 2, model="naive-bayes", likelihood="bernoulli")
        for unit in np.linspace(0.1, 3, 30)
    ]
    assert np.ptp(chances, axis=0).max() < 1e-12


@pytest.mark.parametrize("far", [1e3, -1e9, 1e100])
@pytest.mark.parametrize("method", [m for m in OPTIMA + BAYES + UNCONVERGED[:1] if m["classes"]], ids=named)
def test_a_far_query_has_probabilities_that_sum_to_one(method, far):
    settings = dict(method)
    X, y = data(settings.pop("classes"), 0)
    for unit in 1, 1e-80:
        chances = fit(X * unit, y, **settings).probabilities([[far, far, -far], [0, far, 0]])
        assert (chances >= 0).all()
        assert_allclose(chances.sum(axis=1), 1)


rng = np.random.default_rng(0)
AWKWARD = {
    "more features than rows": (rng.normal(size=(8, 30)), list("abababab")),
    "a class of one row": (rng.normal(size=(9, 2)), list("aaaabbbbc")),
    "two rows": ([[0], [1]], list("ab")),
    "constant within a class": ([[1, 0.3], [1, 0.9], [1, 0.5], [0, 0.1], [2, 0.4], [3, 0.8]], list("aaabbb")),
    "every row alike": (np.full((6, 2), 7), list("ababab")),
    "one wild row": ([[0.1], [0.5], [0.2], [0.7], [1e30]], list("aabbb")),
    "a constant target": (rng.normal(size=(7, 2)), np.full(7, 0.1)),
    "one row": ([[1, 2]], [0.5]),
    "text": ([["a", 1], ["b", 2], ["a", 3], ["c", 4]], list("ppqq")),
}


@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_tables_give_finite_results(name):
    dataset = playground.Dataset(*AWKWARD[name])
    for method in methods(dataset=dataset):
        steps = 60 if method["optimizer"] not in (None, "exact") else None
        run = playground.run(dataset=dataset, **method, steps=steps)
        assert_finite(run)
        assert run.status != "diverged", method


@pytest.mark.parametrize("optimizer", ["exact", "newton", "gd", "adam"])
def test_a_target_of_zeros_is_fitted_by_zeros(optimizer):
    run = fit([1, 2, 4], [0, 0, 0], model="linear", optimizer=optimizer)
    assert (run.status, run.train.rmse, run.train.r2) == ("converged", 0, None)


def test_more_features_than_rows_is_explained():
    X, y = AWKWARD["more features than rows"]
    assert fit(X, y).status == "separable"
    run = fit(X, X[:, 0] ** 2)
    assert run.train.rmse < 1e-12 and "more weights than training rows" in run.notes[0]
    for model in "gaussian", "naive-bayes":
        assert fit(X, y, model=model).train.accuracy == 1


@pytest.mark.parametrize("model", ["gaussian", "naive-bayes"])
def test_a_class_of_one_row_claims_its_row_and_is_noted(model):
    X, y = AWKWARD["a class of one row"]
    run = fit(X, y, model=model)
    assert run.predict(X[-1]) == ["c"] and "no spread" in run.notes[0]


@pytest.mark.parametrize(
    ("X", "y", "words"),
    [
        ([1, np.nan], [0, 1], "Row 2 of 'x1' is nan"),
        ([1, 2], [np.inf, 1], "Row 1 of 'y' is inf"),
        ([1, 1e200], [0, 1], "no larger than"),
        ([1e-200, 3e-200], [0, 1], "smaller units"),
        ([[1, 2], [3]], [0, 1], "same length"),
        ([1, 2], [[0, 1], [2]], "one value a row"),
        ([1, 2, 3], [0, 1], "3 rows"),
        ([], [], "at least one row"),
        ([1, None], [0, 1], "no value in row 2"),
        ([1, 2], ["a", "a"], "at least two classes"),
    ],
)
def test_unusable_tables_are_refused_by_cause(X, y, words):
    with pytest.raises(playground.InputError, match=words):
        fit(X, y)
