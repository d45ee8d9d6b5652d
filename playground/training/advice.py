"""Why a run did badly, and a change of settings that helps.

The run's symptoms suggest remedies, the likeliest first. The first that helps in a trial is the advice.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, partial

from playground.experiments.changes import choices
from playground.experiments.experiment import Experiment
from playground.training.budget import estimated_seconds
from playground.training.remedies import model, search
from playground.training.remedies.remedy import Advice, Remedy, Result, Train, revised

TRIAL_SECONDS = 0.6  # a slower remedy is offered untried, if its symptoms are clear
MOST_CELLS_KEPT = 2000


def advise(run: Result, train: Train) -> Advice | None:
    """None if all is well, or if no remedy helps."""
    # With a student's own code, the code may be the cause, and a trial would run it unasked.
    if run.experiment.get("steps") == 0 or run.experiment.own_code:
        return None
    if run.experiment.is_built_in and run.experiment.dataset.X.size <= MOST_CELLS_KEPT:
        train = partial(_kept, train)
    for advice, helped, is_clear in _remedies(run, train):
        if not (changed := revised(run.experiment, advice.settings)):
            continue
        can_try = helped and estimated_seconds(changed) <= TRIAL_SECONDS
        if helped(train(changed)) if helped and can_try else is_clear:
            return replace(advice, settings={**advice.settings, **_followers(run.experiment, changed)})
    return None


@lru_cache(16)
def _kept(train: Train, experiment: Experiment) -> Result:
    """A class that tries many rates on one dataset needs the same few trials again and again."""
    return train(experiment)


def _remedies(run: Result, train: Train) -> Iterator[Remedy]:
    """A search that ends far from the minimum hides what the model could do, so it is mended first."""
    course = run.diagnosis.course
    is_far = course and course.end > 1.2 * (course.lowest or 0)
    if is_far:
        yield from search.remedies(run)
    yield from model.remedies(run, train)
    if not is_far:
        yield from search.remedies(run)


def _followers(before: Experiment, after: Experiment) -> dict[str, object]:
    """Defaults that move with the change, and choices that it undoes. Spelled out, they would stay behind."""
    moved = {name: after.get(name) for name in before if after.get(name) != before[name]}
    return {name: value for name, value in moved.items() if value is not None or name in choices(before)}
