"""The figures that a teacher's step reports, and a challenge's goal, such as "test accuracy >= 0.9"."""

import math
import operator
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from playground.analysis.judging import Confusion, cut_in
from playground.course.fields import Field, advice
from playground.lessons.exhibit import Exhibit
from playground.lessons.readings import interval_of
from playground.scenes.text import number, percents
from playground.training.metrics import decide

Facts = Mapping[str, float]

SHARES = ("accuracy", "precision", "recall")
MEASURES = (
    *(f"{rows} {name}" for rows in ("test", "training") for name in (*SHARES, "loss", "rmse", "r2")),
    "steps",
)
INTERVAL = "95% interval"
SIGNS = {
    ">=": operator.ge,
    "≥": operator.ge,
    "<=": operator.le,
    "≤": operator.le,
    ">": operator.gt,
    "<": operator.lt,
}
_CONDITION = re.compile(rf"(.+?) ?({'|'.join(SIGNS)}) ?(-?[0-9]*[.,]?[0-9]+) ?(%?)")


@dataclass(frozen=True)
class Condition:
    measure: str
    sign: str
    bound: float

    def holds(self, facts: Facts) -> bool:
        return SIGNS[self.sign](facts.get(self.measure, math.nan), self.bound)


def read_goal(field: Field) -> list[Condition]:
    goal = []
    for text in " ".join(field.text.lower().replace("_", " ").split()).split(" and "):
        if not (match := _CONDITION.fullmatch(text)):
            raise field.line.mistake("Write a goal such as: test accuracy >= 0.9 and steps <= 50")
        measure, sign, bound, percent = match.groups()
        if measure not in MEASURES:
            raise field.line.mistake(f"A goal cannot be about '{measure}'. {advice(measure, MEASURES)}")
        goal.append(Condition(measure, sign, float(bound.replace(",", ".") + "e-2" * bool(percent))))
    return goal


def measured(seen: Exhibit) -> dict[str, float]:
    """Those of the MEASURES that the run has. In Judge they are at its threshold, and for its class."""
    run, options = seen.run, seen.board.options if seen.board else {}
    facts: dict[str, float | None] = {"steps": run.steps if "steps" in run.experiment else None}
    for part, rows, quality in ("training", run.split.train, run.train), ("test", run.split.test, run.test):
        if not (rows and quality):
            continue
        facts |= {f"{part} loss": quality.loss, f"{part} rmse": quality.rmse, f"{part} r2": quality.r2}
        if run.classes:
            predicted = decide(run.scores(rows.X) - cut_in(options))
            tally = Confusion.of(rows.y, predicted[None], len(run.classes))
            facts[f"{part} accuracy"] = tally.accuracy[0]
            if "positive" in options:  # which counts the classes from 1
                k = int(options["positive"]) - 1
                facts |= {f"{part} precision": tally.precision[0, k], f"{part} recall": tally.recall[0, k]}
    return {name: float(value) for name, value in facts.items() if not (value is None or math.isnan(value))}


def usual_measures(facts: Facts) -> list[str]:
    return [name for name in MEASURES if name in facts and name.endswith(("accuracy", "rmse"))][::-1]


def written_out(measure: str, value: float) -> str:
    if measure.endswith(SHARES):
        return percents(np.array([value]))[0]
    return f"{value:,.0f}" if measure == "steps" else number(value, 4)


def caption(seen: Exhibit, facts: Facts, measures: Sequence[str], words: Mapping[str, str]) -> str:
    """`words` are the course's own names for the measures."""
    sentences = []
    for measure in measures:
        name = words.get(measure) or measure.capitalize().replace("rmse", "RMSE").replace("r2", "R²")
        figure = written_out(measure, facts[measure]) if measure in facts else "–"
        if measure == "test accuracy" and measure in facts:
            interval = interval_of(facts[measure], seen.run)
            figure += " " + interval.replace(INTERVAL, words.get(INTERVAL, INTERVAL))
        sentences.append(f"{name}: {figure}.")
    return " ".join(sentences)


def reached(goal: Sequence[Condition], tried: Sequence[Facts]) -> str:
    """What the runs gave, for a teacher whose goal is too easy or too hard."""
    sentences = []
    for measure in dict.fromkeys(condition.measure for condition in goal):
        if values := sorted(facts[measure] for facts in tried if measure in facts):
            low, high = (written_out(measure, value) for value in (values[0], values[-1]))
            sentences.append(f"The {measure} is {low if low == high else f'from {low} to {high}'}.")
        elif measure.endswith(("precision", "recall")):
            sentences.append(f"The {measure} needs 'view: judge'.")
        else:
            sentences.append(f"There is no {measure} here, only: {', '.join(tried[0])}.")
    return " ".join(sentences)
