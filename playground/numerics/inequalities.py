"""Whether a system of inequalities A d ≥ 0 can be met with some row strictly above zero."""

import numpy as np

from playground.arrays import Matrix
from playground.basics import progress

NEGLIGIBLE = 1e-7


def can_all_gain(A: Matrix) -> bool:
    """Stiemke's lemma: there is no such d exactly when some positive weights make A's rows cancel.

    So this shrinks the rows' weighted sum by non-negative least squares (Lawson and Hanson), each weight
    being 1 + extra. Any sum that is left over is itself such a d.
    """
    left, sizes, _ = np.linalg.svd(A, full_matrices=False)
    rows = left[:, sizes > 1e-10 * sizes[0]]  # neither units nor a row's length change the answer
    rows /= np.linalg.norm(rows, axis=1, keepdims=True)
    total = rows.sum(axis=0)
    chosen, extra, d = np.empty(0, np.intp), np.empty(0), total
    for _ in range(10 * len(total)):
        progress.pulse()
        gains, length = rows @ d, np.linalg.norm(d)
        if length < NEGLIGIBLE or gains.min() > -NEGLIGIBLE * length:
            return bool(length >= NEGLIGIBLE)
        chosen, extra = np.append(chosen, gains.argmin()), np.append(extra, 0)
        while (best := np.linalg.lstsq(rows[chosen].T, -total)[0]).min(initial=0) < 0:
            # Move towards the best until one extra weight reaches zero, and drop that row.
            shares = np.where(best < 0, extra, np.inf) / np.where(best < 0, extra - best, 1)
            kept = np.arange(len(chosen)) != shares.argmin()
            chosen, extra = chosen[kept], (extra + shares.min() * (best - extra))[kept]
        extra, d = best, total + best @ rows[chosen]
    return False
