"""What an optimiser declares, and the settings that several share.

An optimiser is a generator of updates. It knows the objective and nothing about the model. It ends only
when it can do no better; stopping for any other reason is the training loop's job.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from playground.arrays import Indices, Vector
from playground.basics.limits import LARGEST_NUMBER
from playground.objective import Objective
from playground.optimizers.defaults import descent_rate
from playground.settings.setting import Setting
from playground.settings.values import Number, ladder


class Update(NamedTuple):
    theta: Vector  # after the step
    rate: float = 1.0  # NaN if it is not known
    rows: Indices | None = None  # the training rows it used, unless it used them all
    damping: float = 0.0


@dataclass(frozen=True)
class Optimizer:
    name: str
    label: str
    help: str
    updates: Callable[..., Iterator[Update]]  # takes the objective and the start, then `settings` by name
    rule: str  # the update as written on a blackboard
    settings: tuple[Setting, ...] = ()
    second_order: bool = False  # uses curvature, so it needs a smooth loss and doesn't care about units
    one_shot: bool = False  # needs no start and takes one step
    # For a student's own code:
    ends_at_best: bool = True  # if not, it may end anywhere
    sees: Callable[[Objective], Objective] = lambda objective: objective  # such as with another gradient
    notes: Callable[[Objective, Vector, Vector], tuple[str, ...]] = lambda *_: ()  # given the start and end


LEARNING_RATE = Setting(
    "lr",
    "Learning rate",
    "How far each step goes. A small rate is slow. A large one jumps past the minimum.",
    Number(0, LARGEST_NUMBER, ladder(1e-4, 100), above_low=True),
    descent_rate,
)
BATCH = Setting(
    "batch",
    "Batch size",
    "Rows used for one step. Each row is used once an epoch; 0 takes all rows at every step.",
    Number(0, 1_000_000, (0, 1, 2, 5, 10, 20, 50, 100, 200), whole=True, zero_means="all"),
    lambda experiment: 0 if len(experiment.split.train) <= 1000 else 200,
    slow_above=200,
)
DECAY = Setting(
    "decay",
    "Rate decay",
    "Step t uses the rate lr / (1 + decay × t). 0 keeps it constant; shrinking steps let SGD settle.",
    Number(0, 1000, (0, *ladder(0.001, 1))),
    0.0,
    rare=True,
)


def decayed(lr: float, decay: float, step: int) -> float:
    return lr / (1 + decay * step)
