"""The one loop that runs an optimiser: it records the path, reports progress and knows when to stop."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal, NamedTuple

import numpy as np

from playground.arrays import Vector
from playground.basics import progress
from playground.basics.readonly import read_only
from playground.optimizers.optimizer import Update

Ending = Literal["settled", "out of steps", "blew up"]
RECORDS_PER_DOUBLING = 64  # every step at first, then ever fewer, so that a long run stays small
RECORDED_NUMBERS = 10_000_000  # a model with very many weights, or very large batches, gets fewer still


class Record(NamedTuple):
    step: int
    before: Vector
    update: Update


@dataclass(frozen=True, eq=False)
class Trajectory:
    records: Sequence[Record]  # from the start (step 0) to the last step
    ending: Ending

    @property
    def theta(self) -> Vector:
        return self.records[-1].update.theta

    @property
    def steps(self) -> int:
        return self.records[-1].step

    def then(self, rest: Trajectory) -> Trajectory:
        later = [each._replace(step=self.steps + each.step) for each in rest.records[1:]]
        return Trajectory((*self.records, *later), rest.ending)


def follow(
    updates: Iterator[Update],
    start: Vector,
    most_steps: int,
    check: Callable[[Vector], Ending | None],
    check_every: int = 1,
    ends_at_best: bool = True,
) -> Trajectory:
    """Take updates until `check` gives a reason to stop. Checks thin out too, since each reads every row."""
    records = [record(0, start, Update(start))]
    theta = before = start
    step, next_record, next_check = 0, 1, check_every
    ending: Ending | None = None
    with np.errstate(all="ignore"):  # overflow is a result here, and `check` names it
        for step, update in enumerate(islice(updates, most_steps), 1):
            before, theta = theta, update.theta
            if step == next_record:
                records.append(record(step, before, update))
                next_record += max(1, step // _records_per_doubling(update, most_steps))
            if step == next_check:
                next_check += max(check_every, step // 32)
                if ending := check(theta):
                    break
            if step < 64 or step % 16 == 0:
                progress.report("Training", step / most_steps)
        else:
            ending = check(theta) or ("settled" if step < most_steps and ends_at_best else "out of steps")
    if step > records[-1].step:
        records.append(record(step, before, update))
    return Trajectory(tuple(records), ending)


def record(step: int, before: Vector, update: Update) -> Record:
    read_only(update.theta)
    if update.rows is not None:  # a copy, or it would keep its whole epoch's order in memory
        update = update._replace(rows=read_only(update.rows.copy()))
    return Record(step, read_only(before), update)


def _records_per_doubling(update: Update, most_steps: int) -> int:
    numbers = 2 * len(update.theta) + (0 if update.rows is None else len(update.rows))
    return min(RECORDS_PER_DOUBLING, 1 + RECORDED_NUMBERS // (numbers * most_steps.bit_length()))
