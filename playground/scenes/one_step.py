"""Opening any one step of a run, whether or not the player keeps a frame for it."""

from collections.abc import Callable, Sequence
from copy import copy

from playground.experiments.experiment import Experiment
from playground.settings.setting import Setting
from playground.settings.values import Number
from playground.training.history import as_frames
from playground.training.loop import Record
from playground.training.runs import Run

AT = Setting(
    "at",
    "Only step",
    "The player skips some late steps. Type a step's number to open it alone, or 0 to play the run.",
    Number(0, 10_000_000, (), whole=True),
    0,
)


def only_step(run: Run, step: int, trainer: Callable[[Experiment], Run]) -> Run:
    """The run with one frame. A step that was not kept is found by training again, as far as that step."""
    step = min(step, run.steps)
    if kept := [record for record in run.history.records if record.step == step]:
        return with_frames(run, kept)
    *_, records = trainer(Experiment(run.experiment.spelled_out | {"steps": step})).learner.frames()
    return with_frames(run, records[-1:])


def with_frames(run: Run, records: Sequence[Record]) -> Run:
    shown = copy(run)
    vars(shown)["history"] = run.history_of(*as_frames(records))
    return shown
