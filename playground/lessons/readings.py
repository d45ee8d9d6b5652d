"""Figures that captions read off a run."""

import numpy as np

from playground.analysis.sweep import error
from playground.lessons.exhibit import Exhibit
from playground.scenes.text import intervals, number
from playground.training.runs import Run


def weights(run: Run) -> list[float]:
    """Each w and then b, in the data's own units."""
    assert run.coefficients is not None and run.intercept is not None
    return np.append(run.coefficients, run.intercept).tolist()


def rows_right(run: Run) -> int:
    return round((1 - error(run.train)) * run.train.rows)


def score(run: Run) -> str:
    return f"{rows_right(run):,} of {run.train.rows:,} right"


def interval_of(accuracy: float, run: Run) -> str:
    """What must follow a test accuracy."""
    return f"(95% interval {intervals(np.array([accuracy]), len(run.split.test or ()))[0]})"


def errors_of(seen: Exhibit) -> Exhibit:
    """A fitted curve, with its error on both sets of points."""
    train, test = error(seen.run.train), error(seen.run.test)
    caption = f"The RMSE is {number(train)} on the training points and {number(test)} on the test points."
    return seen.arranged("decision").still().saying(caption, train=train, test=test)
