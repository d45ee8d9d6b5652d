"""Fits against scikit-learn and statsmodels."""

import numpy as np
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose
from scipy import stats
from scipy.special import softmax
from sklearn import discriminant_analysis, linear_model, metrics, naive_bayes, svm
from sklearn.preprocessing import PolynomialFeatures
from sklearn.utils.class_weight import compute_sample_weight

from tests.backend.problems import amounts, clouds, fit, standardised


def assert_same_line(run, peer, atol):
    assert_allclose(run.coefficients, np.squeeze(peer.coef_), atol=atol)
    assert_allclose(run.intercept, np.squeeze(peer.intercept_), atol=atol)


@pytest.mark.parametrize(
    ("optimizer", "scale"),
    [
        ("newton", "standard"),
        ("newton", "none"),
        ("gd", "standard"),
        ("momentum", "standard"),
        ("adam", "standard"),
    ],
)
def test_logistic(optimizer, scale):
    X, y = clouds()
    run, peer = fit(X, y, optimizer=optimizer, scale=scale), sm.Logit(y, sm.add_constant(X)).fit(disp=0)
    assert run.status == "converged"
    assert_allclose(
        [run.intercept, *run.coefficients], peer.params, atol=1e-8 if optimizer == "newton" else 1e-4
    )
    assert run.train.loss == pytest.approx(-peer.llf / len(y))


def test_sgd_with_decay_nears_the_optimum():
    X, y = clouds()
    assert fit(X, y, optimizer="sgd", decay=0.002, steps=10_000).train.loss == pytest.approx(
        fit(X, y).train.loss, rel=1e-3
    )


@pytest.mark.parametrize("rows", [120, 20_000])
@pytest.mark.parametrize("optimizer", ["newton", "momentum"])
def test_softmax(optimizer, rows):
    X, y = clouds(4, rows)
    peer, run = (
        sm.MNLogit(y, sm.add_constant(X)).fit(disp=0),
        fit(X, y, optimizer=optimizer, batch=None if optimizer == "newton" else 0),
    )
    assert_allclose(run.probabilities(X), peer.predict(), atol=1e-8 if optimizer == "newton" else 1e-4)
    assert run.train.loss == pytest.approx(-peer.llf / rows)
    assert_allclose(run.coefficients.sum(axis=0), 0, atol=1e-12)


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize("class_weight", [None, "balanced"])
@pytest.mark.parametrize("scale", ["standard", "none"])
def test_penalised_and_weighted_logistic(classes, class_weight, scale):
    X, y = clouds(classes)
    seen = standardised(X) if scale == "standard" else X
    peer = linear_model.LogisticRegression(
        alpha=len(y) * 0.1, class_weight=class_weight, solver="newton-cholesky", tol=1e-12
    ).fit(seen, y)
    run = fit(X, y, l2=0.1, class_weight=class_weight, scale=scale)
    assert_allclose(run.probabilities(X), peer.predict_proba(seen), atol=1e-7)
    weights = compute_sample_weight(class_weight, y)
    assert run.train.loss == pytest.approx(
        metrics.log_loss(y, peer.predict_proba(seen), sample_weight=weights)
    )
    assert run.train.accuracy == peer.score(seen, y)


@pytest.mark.parametrize("optimizer", ["gd", "momentum", "adam"])
def test_l1_logistic(optimizer):
    X, y = clouds(columns=6)
    X = standardised(X)
    peer = linear_model.LogisticRegression(
        alpha=len(y) * 0.05, l1_ratio=1, solver="saga", tol=1e-10, max_iter=10_000, random_state=0
    ).fit(X, y)
    run = fit(X, y, l1=0.05, optimizer=optimizer)
    assert_same_line(run, peer, 1e-4)
    assert (run.coefficients == 0).tolist() == (peer.coef_[0] == 0).tolist() and 0 in run.coefficients


@pytest.mark.parametrize("rows", [80, 50_000])
@pytest.mark.parametrize("optimizer", ["exact", "newton", "gd"])
def test_least_squares(optimizer, rows):
    X, y = amounts(rows)
    run, peer = fit(X, y, optimizer=optimizer), sm.OLS(y, sm.add_constant(X)).fit()
    assert_allclose(
        [run.intercept, *run.coefficients], peer.params, atol=1e-4 if optimizer == "gd" else 1e-10
    )
    assert (run.train.r2, run.train.loss) == pytest.approx((peer.rsquared, peer.ssr / rows / 2))
    assert run.train.rmse == pytest.approx(np.sqrt(peer.ssr / rows))


@pytest.mark.parametrize("optimizer", ["exact", "newton"])
@pytest.mark.parametrize("degree", [1, 2])
def test_ridge_on_raw_features(optimizer, degree):
    X, y = amounts()
    peer = linear_model.Ridge(len(y) * 0.5).fit(
        PolynomialFeatures(degree, include_bias=False).fit_transform(X), y
    )
    assert_same_line(fit(X, y, optimizer=optimizer, l2=0.5, scale="none", degree=degree), peer, 1e-8)


def test_polynomial_coefficients_are_in_the_data_s_units():
    X, y = amounts()
    expand = PolynomialFeatures(3).fit(X)
    run = fit(X, y, degree=3)
    assert_allclose(
        [run.intercept, *run.coefficients], sm.OLS(y, expand.transform(X)).fit().params, atol=1e-8
    )
    assert run.features == [
        name.replace(" ", "*") for name in expand.get_feature_names_out(["x1", "x2", "x3"])[1:]
    ]


def test_chosen_terms_and_anchors():
    X, y = amounts(columns=2)
    terms = np.column_stack([X[:, 0] * X[:, 1], X[:, 1] ** 2, np.sin(X[:, 0])])
    assert_same_line(
        fit(X, y, terms="x1*x2,x2^2,sin(x1)"), linear_model.LinearRegression().fit(terms, y), 1e-9
    )
    distances = metrics.pairwise_distances(X, [[0, 0], [1, 2]])
    assert_same_line(fit(X, y, anchors="0,0,1,2"), linear_model.LinearRegression().fit(distances, y), 1e-9)


@pytest.mark.parametrize("l2", [0, 0.3])
def test_lasso_and_elastic_net(l2):
    X, y = amounts(columns=6)
    X = standardised(X)
    peer = linear_model.ElasticNet(0.9 + l2, l1_ratio=0.9 / (0.9 + l2), tol=1e-12).fit(X, y)
    run = fit(X, y, l1=0.9, l2=l2)
    assert run.status == "converged" and 0 in run.coefficients
    assert_same_line(run, peer, 1e-4)


@pytest.mark.parametrize("classes", [2, 3])
def test_least_squares_as_a_classifier(classes):
    X, y = clouds(classes)
    peer = linear_model.RidgeClassifier(1e-12, class_weight="balanced").fit(X, y)
    assert_same_line(fit(X, y, model="linear", task="classification", class_weight="balanced"), peer, 1e-9)


@pytest.mark.parametrize("classes", [2, 3])
def test_svm_is_one_against_the_rest(classes):
    X, y = clouds(classes)
    X = standardised(X)
    run = fit(X, y, model="svm", l2=0.05)
    ours = np.column_stack([np.atleast_2d(run.coefficients), run.intercept])
    for weights, k in zip(ours, range(classes)[-len(ours) :], strict=True):
        peer = svm.SVC(kernel="linear", C=1 / (len(y) * 0.05), tol=1e-8).fit(X, y == k)
        costs = [
            metrics.hinge_loss(y == k, X @ w + b) + 0.05 / 2 * w @ w
            for w, b in ((weights[:-1], weights[-1]), (peer.coef_[0], peer.intercept_[0]))
        ]
        assert costs[0] == pytest.approx(costs[1], rel=1e-3)


@pytest.mark.parametrize("classes", [2, 4])
@pytest.mark.parametrize("priors", ["data", "equal"])
@pytest.mark.parametrize("covariance", ["shared", "separate"])
def test_gaussian_against_scipy(classes, priors, covariance):
    X, y = clouds(classes)
    shares, shapes = np.bincount(y) / len(y), [np.cov(X[y == k].T, bias=True) for k in range(classes)]
    if covariance == "shared":
        shapes = classes * [np.average(shapes, axis=0, weights=shares)]
    logs = np.array(
        [stats.multivariate_normal(X[y == k].mean(axis=0), S).logpdf(X) for k, S in enumerate(shapes)]
    ).T
    run = fit(X, y, model="gaussian", covariance=covariance, priors=priors)
    assert_allclose(run.state.log_likelihoods(X), logs)
    assert_allclose(run.probabilities(X), softmax(logs + np.log(shares) * (priors == "data"), axis=1))


@pytest.mark.parametrize("model", ["gaussian", "naive-bayes"])
def test_a_tall_sorted_table_far_from_zero(model):
    X, y = clouds(3, 60_000)
    order = np.lexsort([X[:, 0], y])
    peer = (
        naive_bayes.GaussianNB(var_smoothing=0)
        if model == "naive-bayes"
        else discriminant_analysis.QuadraticDiscriminantAnalysis()
    )
    run = fit(X[order] + 1e6, y[order], model=model)
    assert_allclose(run.probabilities(X + 1e6), peer.fit(X, y).predict_proba(X), atol=1e-8)


def test_gaussian_against_discriminant_analysis():
    X, y = clouds()
    lda = discriminant_analysis.LinearDiscriminantAnalysis("lsqr").fit(X, y)
    assert_same_line(fit(X, y, model="gaussian", covariance="shared"), lda, 1e-10)
    qda = discriminant_analysis.QuadraticDiscriminantAnalysis().fit(X, y)
    assert_allclose(fit(X, y, model="gaussian").probabilities(X), qda.predict_proba(X))


def test_naive_bayes_of_each_kind_and_mixed():
    X, y = clouds(3)
    flags, codes = (X > 1.5).astype(int), np.digitize(X, [0, 2])
    words = np.array(["low", "mid", "top"])[codes]
    peers = [
        (X, X, naive_bayes.GaussianNB(var_smoothing=0), {}),
        (flags, flags, naive_bayes.BernoulliNB(alpha=0.5), {"smoothing": 0.5}),
        (words, codes, naive_bayes.CategoricalNB(alpha=0.5), {"smoothing": 0.5}),
    ]
    joint = -2 * np.log(np.bincount(y) / len(y))  # each of the three peers counts the prior
    for ours, theirs, peer, settings in peers:
        run = fit(ours, y, model="naive-bayes", **settings)
        assert_allclose(run.probabilities(ours), peer.fit(theirs, y).predict_proba(theirs))
        joint = joint + peer.predict_joint_log_proba(theirs)
    mixed = np.hstack([ours.astype(object) for ours, *_ in peers])
    assert_allclose(
        fit(mixed, y, model="naive-bayes", smoothing=0.5).probabilities(mixed), softmax(joint, axis=1)
    )


def test_an_unseen_level_says_nothing_and_all_zero_likelihoods_are_the_limit_of_smoothing():
    X, y = [["a", "u"], ["a", "u"], ["b", "v"], ["b", "w"], ["b", "w"]], list("ppqqq")
    run = fit(X, y, model="naive-bayes")
    assert_allclose(run.probabilities(["new", "new"]), [[0.4, 0.6]])
    barely = fit(X, y, model="naive-bayes", smoothing=1e-10)
    assert_allclose(run.probabilities(["a", "w"]), barely.probabilities(["a", "w"]), atol=1e-8)
