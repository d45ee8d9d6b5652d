"""What a run will cost, worked out before it starts, so that too much work is refused at once."""

import numpy as np

from playground.errors import InputError
from playground.experiments.experiment import Experiment
from playground.settings.values import Value, as_text
from playground.training.cross_validation import checked_folds
from playground.training.fitting import LEARNERS

MOST_SECONDS = 3600  # for `playground fit` and `playground.run`; the page allows far less


def estimated_seconds(experiment: Experiment) -> float:
    """The time to train and to work out `Run.history`, to within about three times."""
    return LEARNERS[experiment.model.fitting].seconds(experiment)


def what_to_reduce(experiment: Experiment) -> str:
    """A sentence naming the settings that drive the cost."""
    stops_early = "optimizer" in experiment and experiment.optimizer.second_order
    causes = [
        f"{name} (now {_written(experiment[name])})"
        for name, setting in reversed([*experiment.settings.items()])
        if setting.slow_above < np.inf and np.sum(experiment[name]) > setting.slow_above
        if not (name == "steps" and stops_early)
    ]
    if experiment.is_from_file:
        causes.append("the number of rows or feature columns")
    elif "samples" in experiment:
        causes.append(f"samples (now {experiment['samples']:,})")
    reads_every_row = "optimizer" in experiment and not experiment.get("batch")
    batches = ", or use optimizer=sgd" if reads_every_row and len(experiment.split.train) > 5000 else ""
    return f"Reduce {' or '.join(causes) or 'steps'}{batches}."


def refuse_if_too_long(experiment: Experiment, folds: int | None = None) -> None:
    folds = checked_folds(experiment, folds) or 0
    if (seconds := (1 + folds) * estimated_seconds(experiment)) > MOST_SECONDS:
        raise InputError(
            f"This run would take about {seconds / 3600:,.1f} hours, and the limit is one hour. "
            + what_to_reduce(experiment)
            + f" Fewer folds (now {folds:,}) would help too." * (folds > 2)
        )


def _written(value: Value) -> str:
    return f"{value:,}" if isinstance(value, int) else as_text(value)
