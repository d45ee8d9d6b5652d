"""A run's results, as strict JSON data and as a summary to read."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from playground.training.cross_validation import CrossValidation
from playground.training.metrics import Quality
from playground.training.runs import Run


def results(run: Run, queries: Sequence[Sequence[Any]] = ()) -> dict[str, Any]:
    return {
        "status": run.status,
        "steps": run.steps,
        "verdict": _verdict(run),
        "advice": run.advice and {"cause": run.advice.cause, "settings": dict(run.advice.settings)},
        "classes": list(run.classes) or None,
        "intercept": _plain(run.intercept),
        "coefficients": _plain(run.coefficients),
        "features": run.features,
        "train": _quality(run.train),
        "test": _quality(run.test) | _interval(run.test) if run.test else None,
        "cross_validation": _quality(run.cross_validation) if run.cross_validation else None,
        "predictions": [_prediction(run, query) for query in queries],
        "notes": list(run.notes),
        "link": run.experiment.query,
    }


def summary(run: Run, queries: Sequence[Sequence[Any]] = ()) -> str:
    experiment, found = run.experiment, results(run, queries)
    method = experiment.model.label + (
        f" by {experiment.optimizer.label}" if "optimizer" in experiment else ""
    )
    lines = [f"{method} on {experiment.get('dataset', experiment.dataset.name)}", found["verdict"]]
    if run.classes:
        lines.append("Classes: " + ", ".join(run.classes))
    parts = {"train": found["train"]}
    if folded := found["cross_validation"]:
        parts[f"{folded['folds']:,}-fold cross-validation"] = found["train"] | folded
    if found["test"]:
        parts["test"] = found["test"]
    measures = ([name, *map(part.get, found["train"])] for name, part in parts.items())
    lines += ["", *_aligned([["", *found["train"]], *measures])]
    if run.test and (interval := run.test.accuracy_interval):
        lines.append("95% interval of the test accuracy: {:.4g} to {:.4g}".format(*interval))
    if run.coefficients is not None:
        columns = np.column_stack(
            [np.atleast_1d(np.asarray(run.intercept)), np.atleast_2d(run.coefficients)]
        ).T
        rows = (
            [name, *row] for name, row in zip(["(intercept)", *run.features], columns.tolist(), strict=True)
        )
        lines += ["", *_aligned([["", *_score_names(run)], *rows])]
    if queries:
        lines.append("")
    for query, prediction in zip(queries, found["predictions"], strict=True):
        chances = ", ".join(f"{name} {p:.4g}" for name, p in (prediction.get("probabilities") or {}).items())
        answer = _cell(prediction.get("label", prediction.get("value")))
        lines.append(
            f"{', '.join(map(str, query))} -> {answer}" + (f"  (probabilities: {chances})" if chances else "")
        )
    if found["notes"]:
        lines += ["", *(f"Note: {note}" for note in found["notes"])]
    return "\n".join(lines)


def _verdict(run: Run) -> str:
    return run.diagnosis.verdict + (f" {run.advice.reason} {run.advice.action}." if run.advice else "")


def _score_names(run: Run) -> Sequence[str]:
    if len(run.classes) != 2:
        return run.classes or [run.experiment.dataset.target]
    return [f"{'log odds of' if run.experiment.loss.probabilistic else 'score for'} {run.classes[1]}"]


def _prediction(run: Run, query: Sequence[Any]) -> dict[str, Any]:
    answer = run.predict([query])[0].item()
    if not run.classes:
        return {"value": answer}
    if not run.experiment.loss.probabilistic:
        return {"label": answer, "probabilities": None}
    chances = run.probabilities([query])[0].tolist()
    return {"label": answer, "probabilities": dict(zip(run.classes, chances, strict=True))}


def _quality(quality: Quality | CrossValidation) -> dict[str, Any]:
    size = "rows" if isinstance(quality, Quality) else "folds"
    measures = ("accuracy",) if quality.rmse is None else ("rmse", "r2")
    return {name: _plain(getattr(quality, name)) for name in (size, "loss", *measures)}


def _interval(test: Quality) -> dict[str, Any]:
    return {"accuracy_interval": list(test.accuracy_interval)} if test.accuracy_interval else {}


def _plain(value: Any) -> Any:
    """Lists and numbers that JSON can hold; a number too large for a float becomes null."""
    value = np.asarray(value).tolist()
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return value if value is None or math.isfinite(value) else None


def _cell(value: Any) -> str:
    return f"{value:.6g}" if isinstance(value, float) else "-" if value is None else str(value)


def _aligned(rows: Sequence[Sequence[Any]]) -> list[str]:
    cells = [[_cell(value) for value in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return [
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:], strict=True)])
        for row in cells
    ]
