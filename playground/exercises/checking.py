"""Checking a solution against the reference, and naming the slip that explains a wrong one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, permutations
from typing import Any

import numpy as np

from playground.arrays import Array
from playground.basics.wording import counted, joined
from playground.exercises.exercise import Exercise, Hard, Inputs
from playground.own_code import lines
from playground.own_code.calling import Call, Code, copies, not_finite, taking, wrong_order
from playground.own_code.faults import CodeError

# (rows, features). The smallest come first, since the first that fails is shown. No table is square,
# because a square one hides a missing transpose.
SIZES = ((4, 2), (5, 2), (5, 3), (7, 4), (12, 3), (40, 5))
MOST_SLIPS = 3  # at once


@dataclass(frozen=True)
class Verdict:
    passed: bool
    message: str
    slips: tuple[str, ...] = ()  # the exercise's names for those found
    line: lines.Line | None = None

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return self.message


class Trial:
    """A solution on one input. `error` is set if it gave no results of the right shapes."""

    def __init__(self, exercise: Exercise, function: Code, inputs: Inputs) -> None:
        self.exercise, self.inputs = exercise, inputs
        self.call = Call(exercise.function, function, *inputs)
        self.expected = Call("reference", exercise.reference, *inputs).results(exercise.returns)
        self.returned: list[Array] = []
        self.error: CodeError | None = None
        shapes = {name: each.shape for name, each in zip(exercise.returns, self.expected, strict=True)}
        try:
            self.returned = self.call.results(exercise.returns)  # shown even if the shapes are wrong
            self.returned = self.call.with_shapes(self.returned, shapes)
        except CodeError as error:
            self.error = error

    @property
    def passed(self) -> bool:
        return not self.error and all(map(same, self.returned, self.expected, strict=True))

    def with_slips(self, slips: Sequence[str]) -> list[Array]:
        with np.errstate(all="ignore"):
            results = self.exercise.with_slips(slips, *copies(self.inputs))
        return [np.asarray(each) for each in (results if len(self.expected) > 1 else [results])]

    def failure(self, fault: str, line: lines.Line | None = None, slips: Sequence[str] = ()) -> Verdict:
        exercise = self.exercise
        parts = [
            f"Not right yet. {CodeError(fault, line)}",
            _listed("Input", exercise.parameters, self.inputs),
        ]
        parts.append(_listed("Expected", exercise.returns, self.expected))
        if self.returned:
            parts.append(_listed("Returned", exercise.returns, self.returned))
        return Verdict(False, "\n\n".join(parts), tuple(slips), line)


def judge(exercise: Exercise, function: Code) -> Verdict:
    function = taking(function, exercise.parameters)
    rng, trials = np.random.default_rng(0), []
    for size in SIZES:
        trials.append(trial := Trial(exercise, function, exercise.inputs(rng, *size)))
        if trial.error:
            return trial.failure(trial.error.fault, trial.error.line)
    if not all(trial.passed for trial in trials):
        return _explain(exercise, trials)
    for hard in exercise.hard:
        if not (trial := Trial(exercise, function, hard.inputs)).passed:
            return _explain_hard(trial, hard)
    counts = f"{len(trials)} random inputs and {counted(len(exercise.hard), 'hard one')}"
    return Verdict(True, f"Passed. {exercise.function} is right on {counts}.")


def same(a: Array, b: Array) -> bool:
    """Loose enough for a derivative by small differences."""
    return a.shape == b.shape and np.allclose(a, b, rtol=1e-5, atol=2e-6, equal_nan=True)


def _explain(exercise: Exercise, trials: Sequence[Trial]) -> Verdict:
    shown, names = next(trial for trial in trials if not trial.passed), exercise.returns
    if any(all(map(same, order, shown.expected, strict=True)) for order in permutations(shown.returned)):
        return shown.failure(wrong_order(names), lines.returned_at(shown.call))
    wrong = [i for i in range(len(names)) if not all(same(t.returned[i], t.expected[i]) for t in trials)]
    fault = f"{joined([names[i] for i in wrong])} {'is' if len(wrong) == 1 else 'are'} wrong."
    if slips := _slips_behind(exercise, trials, wrong):
        return shown.failure(" ".join([fault, *(exercise.slips[slip] for slip in slips)]), slips=slips)
    if (error := shown.call.blaming_broadcast(CodeError(fault))).line:
        return shown.failure(error.fault, error.line)
    for name, result in zip(names, shown.returned, strict=True):
        if not np.isfinite(result).all():
            return shown.failure(not_finite(name, result), lines.not_finite_at(shown.call))
    # Many, since two shuffles of a few rows may well agree.
    repeats = (Trial(exercise, shown.call.function, shown.inputs) for _ in range(30))
    if any(each.error or not all(map(same, each.returned, shown.returned, strict=True)) for each in repeats):
        changing = (
            "The same input gives a different result each time. Use no random numbers and no shuffling."
        )
        return shown.failure(f"{fault} {changing}")
    return shown.failure(f"{fault} Work out this small input by hand, and print each of your steps.")


def _slips_behind(exercise: Exercise, trials: Sequence[Trial], wrong: Sequence[int]) -> list[str]:
    """The fewest slips that give the wrong results on every input: all together, or else one by one."""

    def explanations(results: Sequence[int]) -> Iterator[tuple[str, ...]]:
        for count in range(1, MOST_SLIPS + 1):
            for slips in combinations([*exercise.slips, *exercise.habits], count):
                tried = ((trial.returned, trial.with_slips(slips)) for trial in trials)
                if all(same(theirs[i], ours[i]) for theirs, ours in tried for i in results):
                    yield slips

    found = next(explanations(wrong), None) or [s for i in wrong for s in next(explanations([i]), ())]
    return [slip for slip in dict.fromkeys(found) if slip in exercise.slips]


def _explain_hard(trial: Trial, hard: Hard) -> Verdict:
    fault = f"{trial.exercise.function} is right on ordinary inputs, but not on this one. {hard.why}"
    if trial.error:
        return trial.failure(f"{fault}\n{trial.error.fault}", trial.error.line)
    is_finite = all(np.isfinite(result).all() for result in trial.returned)
    return trial.failure(fault, None if is_finite else lines.not_finite_at(trial.call))


def _listed(heading: str, names: Sequence[str], values: Sequence[Any]) -> str:
    rows = (f"    {name} = {_written(np.asarray(value))}" for name, value in zip(names, values, strict=True))
    return "\n".join([f"{heading}:", *rows])


def _written(array: Array) -> str:
    """As a student would type it."""
    return f"[{', '.join(map(_written, array))}]" if array.ndim else f"{array + 0:.6g}"
