"""Solutions as students write them. A wrong one is a right one with a few characters changed."""

PRELUDE = """
import math
def s(z):
    return 1 / (1 + np.exp(-z))
"""

# The first of each is the one that the wrong solutions are made from.
RIGHT = {
    "ridge-step": [
        """
def ridge_step(X, y, w, b, lr, l2):
    m = len(y)
    dw = X.T @ (X @ w + b - y) / m + l2 * w
    db = np.sum(X @ w + b - y) / m
    return w - lr * dw, b - lr * db
""",
        """
def ridge_step(X, y, w, b, rate, strength):
    errors = np.dot(X, w) + b - y
    w *= 1 - rate * strength
    w -= rate * (errors[:, None] * X).mean(axis=0)
    return [list(w), b - rate * errors.mean()]
""",
    ],
    "sigmoid": [
        "def sigmoid(z):\n    return 1 / (1 + np.exp(-z))",
        "def sigmoid(z):\n    return [1 / (1 + math.exp(-v)) for v in z]",
        "sigmoid = lambda x: (1 + np.tanh(x / 2)) / 2",
        "def sigmoid(z):\n    return np.where(z > 0, 1 / (1 + np.exp(-z)), np.exp(z) / (1 + np.exp(z)))",
        "def sigmoid(z):\n    z *= -1\n    np.exp(np.clip(z, -500, 500), out=z)\n    return 1 / (1 + z)",
        "from scipy.special import expit as sigmoid",
    ],
    "cost": [
        """
def cost(X, y, w, b):
    z = X @ w + b
    return np.mean(np.logaddexp(0, z) - y * z)
""",
        """
def cost(X, y, w, b):
    total = 0
    for row, label in zip(X, y):
        margin = (sum(a * c for a, c in zip(row, w)) + b) * (1 if label == 1 else -1)
        total += max(-margin, 0) + math.log1p(math.exp(-abs(margin)))
    return total / len(X)
""",
        """
def cost(w, b, X, y):
    z = X @ w.reshape(-1, 1) + b
    y = y.reshape(-1, 1)
    return (y.T @ np.logaddexp(0, -z) + (1 - y).T @ np.logaddexp(0, z)) / len(y)
""",
    ],
    "gradient": [
        """
def gradient(X, y, w, b):
    p = s(X @ w + b)
    dw = X.T @ (p - y) / len(y)
    db = np.mean(p - y)
    return dw, db
""",
        """
def gradient(X, y, w, b):
    m, n = X.shape
    dw, db = [0] * n, 0
    for i in range(m):
        error = 1 / (1 + math.exp(-(np.dot(X[i], w) + b))) - y[i]
        for j in range(n):
            dw[j] += error * X[i][j] / m
        db += error / m
    return dw, db
""",
        """
def gradient(X, y, w, b, h=1e-5):
    J = lambda w, b: np.mean(np.logaddexp(0, (1 - 2 * y) * (X @ w + b)))
    dw = [(J(w + e, b) - J(w - e, b)) / 2 / h for e in h * np.eye(len(w))]
    return dw, (J(w, b + h) - J(w, b - h)) / 2 / h
""",
        """
def gradient(X, y, w, b):
    errors = s(X @ w + b)
    errors -= y
    X *= errors[:, None]
    return X.mean(axis=0), np.array([errors.mean()])
""",
    ],
    "gd-step": [
        """
def gd_step(X, y, w, b, lr):
    dw = X.T @ (s(X @ w + b) - y) / len(y)
    db = np.mean(s(X @ w + b) - y)
    return w - lr * dw, b - lr * db
""",
        """
def gd_step(X, y, w, b, alpha):
    errors = y - s(X.dot(w) + b)
    w += alpha * errors @ X / X.shape[0]
    b += alpha * errors.mean()
    return w, b
""",
    ],
    "sgd-epoch": [
        """
def sgd_epoch(X, y, w, b, lr):
    for i in range(len(y)):
        error = s(X[i] @ w + b) - y[i]
        w = w - lr * error * X[i]
        b = b - lr * error
    return w, b
""",
        """
def sgd_epoch(X, y, w, b, lr):
    theta = np.r_[w, b]
    for x, label in zip(np.c_[X, np.ones(len(X))], y):
        theta += lr * (label - s(x @ theta)) * x
    return theta[:-1].tolist(), theta[-1]
""",
    ],
    "newton-step": [
        """
def newton_step(X, y, theta):
    p = s(X @ theta)
    g = X.T @ (p - y) / len(y)
    H = X.T @ np.diag(p * (1 - p)) @ X / len(y)
    return theta - np.linalg.inv(H) @ g
""",
        """
def newton_step(X, y, theta):
    p = s(X @ theta)
    root = np.sqrt(p * (1 - p))
    return np.linalg.lstsq(X * root[:, None], root * (X @ theta) + (y - p) / root)[0]
""",
        """
def newton_step(X, y, theta):
    H = sum(s(x @ theta) * s(-x @ theta) * np.outer(x, x) for x in X)
    theta -= np.linalg.pinv(H) @ (s(X @ theta) - y).dot(X)
    return theta
""",
    ],
    "gaussian-estimates": [
        """
def gaussian_estimates(X, y):
    classes = sorted(set(y))
    priors = [np.mean(y == k) for k in classes]
    means = [X[y == k].mean(axis=0) for k in classes]
    covariances = [np.cov(X[y == k].T, bias=True) for k in classes]
    return priors, means, covariances
""",
        """
def gaussian_estimates(X, y):
    counts = np.bincount(y)
    shares = np.eye(len(counts))[y] / counts
    means = shares.T @ X
    X -= means[y]
    return counts / len(y), means, np.einsum("ik,ia,ib->kab", shares, X, X)
""",
    ],
    "naive-bayes": [
        """
def naive_bayes(X, y, x, smoothing):
    joint = []
    for k in (0, 1):
        q = (X[y == k].sum(axis=0) + smoothing) / (np.sum(y == k) + 2 * smoothing)
        joint.append(np.mean(y == k) * np.prod(np.where(x == 1, q, 1 - q)))
    return np.array(joint) / sum(joint)
""",
        """
def naive_bayes(X, y, x, a):
    logs = np.log(np.bincount(y) / len(y))
    for j, value in enumerate(x):
        logs += np.log((np.bincount(y[X[:, j] == value], minlength=2) + a) / (np.bincount(y) + 2 * a))
    p = s(logs[1] - logs[0])
    return 1 - p, p
""",
    ],
    "softmax": [
        """
def softmax(Z):
    E = np.exp(Z - Z.max(axis=1, keepdims=True))
    return E / E.sum(axis=1, keepdims=True)
""",
        "def softmax(Z):\n    return [[1 / sum(math.exp(c - k) for c in row) for k in row] for row in Z]",
        "def softmax(Z):\n    Z -= np.logaddexp.reduce(Z, axis=1)[:, None]\n    return np.exp(Z)",
    ],
    "backprop": [
        """
def backprop(X, y, W1, b1, w2, b2):
    H = s(X @ W1 + b1)
    d = (s(H @ w2 + b2) - y) / len(y)
    D = d[:, None] * w2 * H * (1 - H)
    return X.T @ D, D.sum(axis=0), H.T @ d, d.sum()
""",
        """
def backprop(X, y, W1, b1, w2, b2):
    dW1, db1, dw2, db2, m = [[0, 0], [0, 0]], [0, 0], [0, 0], 0, len(y)
    for x, label in zip(X, y):
        h = [s(x[0] * W1[0][j] + x[1] * W1[1][j] + b1[j]) for j in range(2)]
        d = (s(h[0] * w2[0] + h[1] * w2[1] + b2) - label) / m
        db2 += d
        for j in range(2):
            dw2[j] += d * h[j]
            db1[j] += d * w2[j] * h[j] * (1 - h[j])
            for i in range(2):
                dW1[i][j] += d * w2[j] * h[j] * (1 - h[j]) * x[i]
    return dW1, db1, dw2, db2
""",
    ],
}

STABLE_COST = "np.mean(np.logaddexp(0, z) - y * z)"
PLAIN_COST = "-np.mean(y * np.log(s(z)) + (1 - y) * np.log(1 - s(z)))"

# (what is replaced, what replaces it, words that the message must hold)
WRONG = {
    "ridge-step": [
        ("- y) / m\n", "- y) / m + l2 * b\n", "b is wrong. The bias is penalised"),
        (" + l2 * w", "", "w is wrong. The penalty is missing"),
        ("l2 * w", "l2 * w / m", "penalty is divided"),
        ("l2 * w", "2 * l2 * w", "penalty's slope is twice"),
        ("m = len(y)", "m = len(y) / 2", "errors' slope is twice"),
        ("m = len(y)", "m = 1", "sum over the rows, not the mean"),
        ("X @ w + b - y", "y - X @ w - b", "sign is flipped"),
        ("- lr", "+ lr", "uphill"),
        ("np.sum(X @ w", "np.sum(X @ (w - lr * dw)", "w is updated before"),
    ],
    "sigmoid": [
        ("-z", "z", "sign of z is flipped"),
        ("(1 + np.exp(-z))", "1 + np.exp(-z)", "brackets"),
        ("1 + np", "1 - np", "has a minus"),
        ("1 / (1 + np.exp(-z))", "np.exp(z) / (1 + np.exp(z))", "exp of a number above 709"),
        ("np.exp", "math.exp", "The math module takes one number"),
        ("return", "print", "cannot read"),
        ("return", "p =", "returns nothing"),
    ],
    "cost": [
        ("np.mean", "np.sum", "sum over the rows, not the mean"),
        ("np.mean", "-np.mean", "sign is flipped"),
        ("np.mean", "", "must be one number"),
        (" + b", "", "bias is missing"),
        ("y * z", "(1 - y) * z", "classes are swapped"),
        ("X @ w", "X @ w.reshape(-1, 1)", "broadcasts"),
        ("y * z", "y[:, None] * z", "broadcasts"),
        (STABLE_COST, PLAIN_COST, "log 0"),
        (STABLE_COST, PLAIN_COST.replace("s(z)", "np.clip(s(z), 1e-15, 1 - 1e-15)"), "Clipping p"),
        (STABLE_COST, PLAIN_COST.replace("s(z)", "z"), "sigmoid is missing"),
        (STABLE_COST, PLAIN_COST.replace("log", "log2"), "base 2"),
        (STABLE_COST, PLAIN_COST.replace("log", "log10"), "base 10"),
        (STABLE_COST, "-np.mean(y * np.log(s(z)))", "y = 0 are not counted"),
        (STABLE_COST, "np.mean((s(z) - y) ** 2)", "squared error"),
        (STABLE_COST, STABLE_COST + " / 2", "half"),
    ],
    "gradient": [
        (" / len(y)", "", "dw is wrong. The code takes the sum"),
        ("np.mean", "np.sum", "db is wrong. The code takes the sum"),
        ("p - y", "y - p", "dw and db are wrong. The sign is flipped"),
        ("return dw, db", "return db, dw", "wrong order"),
        ("return dw, db", "return dw", "must return 2 results"),
        ("return dw, db", "return dw[:, None], db", "ravel"),
        ("s(X @ w + b)", "X @ w + b", "sigmoid is missing"),
        ("s(X @ w + b)", "s(X @ w)", "bias is missing"),
        ("s(X @ w + b)", "s(-X @ w - b)", "inside the sigmoid"),
        ("s(X @ w + b)", "s(X @ w + b).round()", "rounded"),
        ("s(X @ w + b)", "np.exp(X @ w + b) / (1 + np.exp(X @ w + b))", "above 709"),
        ("X @ w", "X @ w[:, None]", "broadcasts"),
        ("(p - y)", "((p - y) * p * (1 - p))", "extra factor"),
        ("len(y)", "len(w)", "number of features"),
        ("X.T", "X", "stopped with ValueError"),
        ("(X, y, w, b)", "(X, y, w)", "must take (X, y, w, b)"),
        ("np.mean(p - y)", "0.123", "db is wrong. Work out"),
    ],
    "gd-step": [
        ("np.mean(s(X @ w", "np.mean(s(X @ (w - lr * dw)", "b is wrong. w is updated before"),
        (
            "X.T @ (s(X @ w + b)",
            "X.T @ (s(X @ w + b - lr * np.mean(s(X @ w + b) - y))",
            "b is updated before",
        ),
        ("- lr", "+ lr", "uphill"),
        ("lr * ", "", "learning rate is not used"),
        (" - lr * db", "", "old value"),
        (" / len(y)", "", "sum over the rows"),
        ("w - lr * dw, b - lr * db", "b - lr * db, w - lr * dw", "wrong order"),
    ],
    "sgd-epoch": [
        ("b - lr * error", "b - lr * (s(X[i] @ w + b) - y[i])", "w is updated before"),
        ("    return", "        return", "Only the first row"),
        ("        w = w - lr * error * X[i]\n        b", "    w = w - lr * error * X[i]\n    b", "last row"),
        ("lr * error", "lr * error / len(y)", "divided by the number of rows"),
        (
            "i in range(len(y)):\n        error = s(X[i] @ w + b)",
            "i, p in enumerate(s(X @ w + b)):\n        error = p",
            "starting weights",
        ),
        ("    for", "    w, b = np.zeros(len(w)), 0\n    for", "set to zero"),
        ("range(len(y))", "np.random.default_rng().permutation(len(y))", "no shuffling"),
        ("- lr", "+ lr", "uphill"),
    ],
    "newton-step": [
        ("theta - np", "theta + np", "uphill"),
        ("(p - y) / len(y)", "(p - y)", "g is a sum"),
        ("X / len(y)", "X", "H is a sum"),
        (" @ np.diag(p * (1 - p))", "", "lacks the factor"),
        ("np.linalg.inv(H)", "H", "not by its inverse"),
        ("np.linalg.inv(H)", "1 / H", "each entry"),
        ("np.linalg.inv(H) @ g", "g / np.diag(H)", "Only the diagonal"),
        ("theta - np", "np", "step alone"),
        ("inv(H)", "inv(H + 1e-7 * np.eye(len(g)))", "Add nothing to H"),
    ],
    "gaussian-estimates": [
        (", bias=True", "", "covariances is wrong. The covariance is divided by N − 1"),
        ("bias=True)", "bias=True) * np.sum(y == k)", "is a sum"),
        ("bias=True)", "bias=True) * np.mean(y == k)", "number of all rows"),
        ("np.cov(X[y == k].T, bias=True)", "np.diag(X[y == k].var(axis=0))", "only its diagonal"),
        ("np.cov(X[y == k].T, bias=True)", "X[y == k].T @ X[y == k] / np.sum(y == k)", "not subtracted"),
        ("X[y == k].mean", "X.mean", "over all the rows"),
        ("np.mean(y == k)", "np.sum(y == k)", "are counts"),
        ("np.mean(y == k)", "0.5", "all equal"),
        ("sorted(set(y))", "[1, 0]", "Class 0 comes first"),
        ("sorted(set(y))", "[0, 1]", "three classes"),
        ("priors, means, covariances\n", "means, covariances, priors\n", "wrong order"),
    ],
    "naive-bayes": [
        (" / sum(joint)", "", "do not add up"),
        ("np.mean(y == k) * ", "", "prior is missing"),
        ("    joint = []", "    joint, smoothing = [], 0", "smoothing is not used"),
        ("2 * smoothing", "smoothing", "N + 2s"),
        (" + 2 * smoothing", "", "count only"),
        ("np.sum(y == k)", "len(y)", "number of all rows"),
        ("1 - q", "1", "left out"),
        ("1 - q", "q", "Where x is 0"),
        ("np.prod", "np.sum", "are added"),
        ("(0, 1)", "(1, 0)", "Class 0 comes first"),
        ("np.prod(np.where(x == 1, q, 1 - q))", "np.exp(x @ np.log(q) + (1 - x) @ np.log(1 - q))", "log 0"),
    ],
    "softmax": [
        ("E.sum(axis=1", "E.sum(axis=0", "Each column adds"),
        ("E.sum(axis=1, keepdims=True)", "E.sum()", "whole table"),
        (" - Z.max(axis=1, keepdims=True)", "", "subtract from each row"),
        ("Z.max(axis=1, keepdims=True)", "Z.max()", "its own largest"),
        ("np.exp(Z - Z.max(axis=1, keepdims=True))", "Z", "exponential is missing"),
        ("Z - Z.max(axis=1, keepdims=True)", "-Z", "sign is flipped"),
        ("E / E.sum(axis=1, keepdims=True)", "np.exp(Z) / Z.sum(axis=1, keepdims=True)", "sum of the scores"),
        ("E / E.sum(axis=1, keepdims=True)", "s(Z)", "through a sigmoid"),
        ("Z.max(axis=1", "Z.max(axis=0", "Each column's largest"),
        ("E.sum", "E.mean", "mean of the exponentials"),
        ("E.sum(axis=1, keepdims=True)", "E.sum(axis=1)", "stopped with ValueError"),
    ],
    "backprop": [
        (" / len(y)", "", "sum over the rows"),
        ("s(H @ w2 + b2) - y", "y - s(H @ w2 + b2)", "sign is flipped"),
        (" * H * (1 - H)", "", "dW1 and db1 are wrong. The hidden units' own slope"),
        ("H * (1 - H)", "s(H) * (1 - s(H))", "applied twice"),
        (" * w2 * ", " * ", "without the weights"),
        ("X.T @ D", "D.T @ X", "dW1 is transposed"),
        ("X @ W1", "X @ W1.T", "used transposed"),
        ("H.T @ d", "X.T @ d", "made from X"),
        ("D.sum(axis=0), H.T @ d", "H.T @ d, D.sum(axis=0)", "wrong order"),
    ],
}
