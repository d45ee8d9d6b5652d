"""Each printed line of each derivation is true, with values from SciPy and from finite differences."""

import numpy as np
import pytest
from scipy import stats
from scipy.optimize import brentq, minimize, minimize_scalar
from scipy.special import expit, logsumexp, softmax
from sklearn.metrics import log_loss

from playground.lessons import LESSONS
from tests.lessons.reading_latex import sides

N = 7
DERIVATIONS = {
    (name, number): step.derivation
    for name, lesson in LESSONS.items()
    for number, step in enumerate(lesson.steps, 1)
    if step.derivation
}
SYMBOLS = {}


def symbols_of(*step):
    return lambda function: SYMBOLS.setdefault(step, function)


def slope(f, x, h=1e-5):
    """Along each of x's entries, if it has several."""
    if np.ndim(x):
        return np.array([(f(x + h * way) - f(x - h * way)) / (2 * h) for way in np.eye(len(x))])
    return (f(x + h) - f(x - h)) / (2 * h)


def by(top, bottom):
    return rf"\frac{{\partial {top}}}{{\partial {bottom}}}"


@symbols_of("line", 3)
def least_squares(rng):
    (x, y), (w, b) = rng.normal(size=(2, N)), rng.normal(size=2)

    def cost(line):
        return np.mean((np.polyval(line, x) - y) ** 2) / 2

    dw, db = slope(cost, np.array([w, b]))
    rows = {"x_i": x, "y_i": y, "r_i": np.polyval([w, b], x) - y, "N": N}
    return rows | {"w": w, "b": b, "J": cost([w, b]), by("J", "w"): dw, by("J", "b"): db}


@symbols_of("learning-rate", 1)
def largest_rate(rng):
    c, d, lowest = rng.uniform(0.5, 3, 3)
    cost = np.poly1d([c / 2, 0, lowest])
    limit = brentq(lambda rate: cost(d - rate * slope(cost, d)) - cost(d), 0.01, 10)
    assert limit == pytest.approx(2 / c)
    rate, g = rng.uniform(0, limit), slope(cost, d)
    return {"J": cost(d), "J_0": lowest, "c": c, "d": d, "g": g, r"\eta": rate, "d'": d - rate * g}


@symbols_of("regularisation", 2)
def weight_decay(rng):
    w, rate, l2 = rng.random(3)
    whole = slope(lambda w: np.cosh(w) + l2 / 2 * w**2, w)
    return {
        "w": w,
        "g": np.sinh(w),
        r"\eta": rate,
        r"\lambda": l2,
        by("J", "w"): whole,
        "w'": w - rate * whole,
    }


@symbols_of("bias-variance", 3)
def three_parts(rng):
    fits, noise, t = rng.normal(size=N), rng.normal(size=5), rng.normal()
    g, y = np.meshgrid(fits, t + noise - noise.mean())  # every fit meets every new point
    return {"g": g.ravel(), "y": y.ravel(), "a": fits.mean(), "t": t}


@symbols_of("sigmoid", 3)
def log_odds(rng):
    z = rng.normal()
    return {"z": z, "s": expit(z), by("s", "z"): slope(expit, z)}


@symbols_of("likelihood", 1)
def cross_entropy(rng):
    p, y = rng.uniform(0.1, 0.9, N), np.arange(N) % 2
    q = stats.bernoulli.pmf(y, p)
    return {"p_i": p, "y_i": y, "q_i": q, "N": N, r"\text{likelihood}": q.prod(), "J": log_loss(y, p)}


@symbols_of("likelihood", 3)
def share(rng):
    n, p, others = rng.integers(1, N), rng.uniform(0.1, 0.9), rng.dirichlet(np.ones(5))
    throws = np.append(np.full(n, 5), rng.integers(5, size=N - n))

    def f(p):
        return np.log(np.append((1 - p) * others, p)[throws]).sum()

    best = minimize_scalar(lambda p: -f(p), bounds=(0.01, 0.99), options={"xatol": 1e-9}).x
    constant = np.log(others[throws[n:]]).sum()
    return {"n": n, "N": N, "p": p, "f": f(p), "C": constant, by("f", "p"): slope(f, p), r"\hat{p}": best}


@symbols_of("likelihood", 4)
def gaussian_estimates(rng):
    x, model = rng.normal(3, 1, N), rng.uniform(1, 3, 2)

    def f(model):
        return stats.norm.logpdf(x, *model).sum()

    best = minimize(lambda model: -f(model), model, method="Nelder-Mead", tol=1e-12).x
    names = r"\mu", r"\sigma", r"\hat{\mu}", r"\hat{\sigma}", by("f", r"\mu"), by("f", r"\sigma")
    rows = {"x_i": x, "d_i": x - model[0], "h_i": stats.norm.pdf(x, *model), "N": N, "f": f(model)}
    return rows | dict(zip(names, [*model, *best, *slope(f, model)], strict=True))


@symbols_of("gradient", 4)
def gradient(rng):
    x, y, (w, b) = rng.normal(size=N), np.arange(N) % 2, rng.normal(size=2)

    def loss(p):
        return -stats.bernoulli.logpmf(y, p)

    p, by_weight = expit(w * x + b), slope(lambda w: loss(expit(w * x + b)), w)
    slopes = {
        by("L", "w"): by_weight,
        by("L", "p"): slope(lambda step: loss(p + step), 0),
        by("p", "z"): slope(lambda step: expit(w * x + b + step), 0),
        by("z", "w"): slope(lambda w: w * x + b, w),
        by("J", "w"): slope(lambda w: log_loss(y, expit(w * x + b)), w),
    }
    return slopes | {"x": x, "y": y, "p": p, "x_i": x, "y_i": y, "p_i": p, "N": N}


@symbols_of("losses", 1)
def margin(rng):
    z, y = rng.normal(size=N), np.arange(N) % 2
    return {"z": z, "m": np.where(y, z, -z), "q": stats.bernoulli.pmf(y, expit(z))}


@symbols_of("losses", 3)
def squared_slope(rng):
    z, y = rng.normal(), rng.integers(2)
    loss, p = np.poly1d([y], r=True) ** 2 / 2, expit(z)
    slopes = {by("L", "p"): slope(loss, p), by("p", "z"): slope(expit, z)}
    return slopes | {"p": p, "y": y, "L": loss(p), by("L", "z"): slope(lambda z: loss(expit(z)), z)}


@symbols_of("optimisers", 1)
def newton(rng):
    X, y = np.column_stack([rng.normal(size=(N, 2)), np.ones(N)]), np.arange(N) % 2
    theta, s = rng.normal(size=(2, 3)) / 3

    def cost(theta):
        return -stats.bernoulli.logpmf(y, expit(X @ theta)).mean()

    def parabola(s):
        return cost(theta) + g @ s + s @ H @ s / 2

    g, H, p = slope(cost, theta), slope(lambda at: slope(cost, at, 1e-4), theta, 1e-3), expit(X @ theta)
    assert parabola(s / 100) == pytest.approx(cost(theta + s / 100), abs=1e-6)
    best = minimize(parabola, s, method="Nelder-Mead", tol=1e-12).x
    columns = {"g": g, "s": s, r"\hat{s}": best, r"\nabla Q": slope(parabola, s), "p": p, "y": y}
    others = {"Q": parabola(s), "J": cost(theta), "H": H, "X": X, "R": np.diag(p * (1 - p)), "N": N}
    return others | {name: value[:, None] for name, value in columns.items()}


@symbols_of("bayes", 1)
def bayes(rng):
    draws = rng.integers(1, 50, (2, 2))  # by box, then by colour
    (first, second), total = draws[:, 0], draws.sum()
    return {
        "A_1": first / total,
        "A_2": second / total,
        "P(1)": draws[0].sum() / total,
        r"P(\text{blue})": (first + second) / total,
        r"P(\text{blue} \mid 1)": first / draws[0].sum(),
        r"P(1 \mid \text{blue})": first / (first + second),
    }


def two_gaussians(rng, *classes):
    """Class k is the second."""
    x, *means = rng.normal(size=(3, 2))
    covariance = np.cov(rng.normal(size=(2, 20)))
    bells = [stats.multivariate_normal(mean, covariance) for mean in means]
    found = {"x": x[:, None], r"\Sigma": covariance, "C": bells[0].logpdf(means[0])}
    for k, bell in zip([*classes, "k"], [*bells, bells[1]], strict=True):
        found |= {rf"\mu_{k}": bell.mean[:, None], f"D_{k}": 2 * (found["C"] - bell.logpdf(x))}
    return x, bells, found


@symbols_of("gaussian", 1)
def squares_cancel(rng):
    x, bells, found = two_gaussians(rng, 1, 2)
    return found | {r"\mathcal{N}(x; \mu_k, \Sigma)": bells[1].pdf(x)}


@symbols_of("bayes-to-sigmoid", 1)
def bayes_to_sigmoid(rng):
    (x, bells, found), priors = two_gaussians(rng, 0, 1), rng.dirichlet([2, 2])

    def z(x):
        return np.log(priors[1] / priors[0]) + bells[1].logpdf(x) - bells[0].logpdf(x)

    joint = priors * [bell.pdf(x) for bell in bells]
    names = "P(0)", "P(1)", "P(k)", "A_0", "A_1", "A_k", r"p(x \mid k)", r"P(1 \mid x)"
    values = *priors, priors[1], *joint, joint[1], bells[1].pdf(x), joint[1] / joint.sum()
    line = {"z": z(x), "w": slope(z, x)[:, None], "b": z(np.zeros(2))}
    return found | line | dict(zip(names, values, strict=True))


@symbols_of("imbalance", 2)
def threshold(rng):
    p, miss, alarm = rng.uniform(0.1, 0.9, 3)

    def harms(p):
        return np.array([[0, miss], [alarm, 0]]) @ [1 - p, p]  # of predicting A, and B

    t = brentq(lambda p: np.subtract(*harms(p)), 0, 1)
    costs = {r"C_\text{miss}": miss, r"C_\text{false alarm}": alarm}
    return costs | {"p": p, "t": t, "E_A": harms(p)[0], "E_B": harms(p)[1]}


@symbols_of("softmax", 1)
def softmax_from_odds(rng):
    z = rng.normal(size=4)
    return {"z_c": z, "z_k": z[2], r"P(c \mid x)": softmax(z), r"P(k \mid x)": softmax(z)[2]}


@symbols_of("softmax", 2)
def two_classes(rng):
    z = rng.normal(size=2)
    return {"z_0": z[0], "z_1": z[1], r"P(1 \mid x)": softmax(z)[1]}


@symbols_of("backpropagation", 2)
def hidden_error(rng):
    (s, v), c, y = rng.normal(size=(2, 2)), rng.normal(), rng.integers(2)

    def loss(z):
        return -stats.bernoulli.logpmf(y, expit(z))

    h, z = expit(s), v @ expit(s) + c
    output, hidden = slope(loss, z), slope(lambda s: loss(v @ expit(s) + c), s)
    errors = {r"\delta": output, by("L", "z"): output, r"\delta_j": hidden, by("L", "s_j"): hidden}
    slopes = {by("z", "h_j"): slope(lambda h: v @ h + c, h), by("h_j", "s_j"): slope(expit, s).diagonal()}
    return errors | slopes | {"p": expit(z), "y": y, "v_j": v, "h_j": h}


@symbols_of("digits", 2)
def softmax_gradient(rng):
    x, W, t = rng.random(), rng.normal(size=4), rng.integers(4)  # one pixel, and every class as k

    def loss(z):
        return logsumexp(z) - z[t]

    z, p = W * x, softmax(W * x)
    slopes = {by("L", "z_k"): slope(loss, z), by("L", "w_k"): slope(lambda W: loss(W * x), W)}
    scores = {"z_k": z, "z_c": z, "z_t": z[t], "p_k": p, "p_t": p[t], "y_k": np.eye(4)[t]}
    return slopes | scores | {"x": x, "L": loss(z)}


@pytest.mark.parametrize("step", DERIVATIONS, ids=str)
def test_every_line_is_true(step):
    for seed in range(3):
        symbols, before = SYMBOLS[step](np.random.default_rng(seed)), []
        for _, latex in DERIVATIONS[step].lines:
            found = before[-1:] * latex.startswith("=") + sides(latex, symbols)
            first, *others = before = found
            assert others, latex
            if "<" in latex:
                assert found == sorted(found), latex
            for other in others * ("<" not in latex):
                np.testing.assert_allclose(first, other, rtol=1e-4, atol=1e-6, err_msg=latex)


def test_the_central_formulas_are_all_derived():
    assert SYMBOLS.keys() == DERIVATIONS.keys()


def test_a_wrong_line_is_read_as_wrong():
    symbols = softmax_from_odds(np.random.default_rng(0))
    left, right = sides(r"P(k \mid x) = \frac{e^{z_k}}{\sum_c z_c}", symbols)
    assert left != pytest.approx(right, rel=0.01)
