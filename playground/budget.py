"""What a run will cost, worked out before it starts, so that too much work is refused at once.

The figures are for one core of a laptop, and are right to within about three times.
"""

from playground.errors import InputError
from playground.experiment import Experiment
from playground.features import one_hot
from playground.history import MOST_FRAMES
from playground.models.model import Generative
from playground.refitting import refit_count

MOST_SECONDS = 3600  # for `playground fit` and `playground.run`; the page allows far less

# Seconds for...
CALL = 1.5e-6  # one NumPy call, however small its arrays
CELL = 1e-9  # one number read from memory
CURVE = 1e-8  # one number through exp, log or tanh, and the arithmetic around it
PRODUCT = 1e-10  # one multiplication inside a product of matrices

NEWTON_STEPS = 15  # it has usually converged by then, whatever `steps` allows


def estimated_seconds(experiment: Experiment) -> float:
    """The time to train and to work out `Run.history`, if the run doesn't converge early."""
    rows = len(experiment.dataset.X)
    if isinstance(experiment.model, Generative):
        return _refitting(experiment)
    frames = min(MOST_FRAMES, _steps(experiment) + 1)
    return _training(experiment) + frames * _scoring(experiment, rows)


def what_to_reduce(experiment: Experiment) -> str:
    """A sentence naming the settings that drive the cost."""
    causes = []
    if "steps" in experiment and not experiment.optimizer.second_order and experiment["steps"] > 100:
        causes.append(f"steps (now {experiment['steps']:,})")
    if experiment.get("batch", 0) > 200:
        causes.append(f"batch (now {experiment['batch']:,})")
    if sum(experiment.get("hidden", ())) > 8:
        causes.append(f"hidden (now {','.join(map(str, experiment['hidden']))})")
    if experiment.get("degree", 1) > 1:
        causes.append(f"degree (now {experiment['degree']})")
    if not experiment.is_built_in:
        causes.append("the number of rows or feature columns")
    elif "samples" in experiment:
        causes.append(f"samples (now {experiment['samples']:,})")
    reads_every_row = "optimizer" in experiment and not experiment.get("batch")
    batches = ", or use optimizer=sgd" if reads_every_row and len(experiment.split.train) > 5000 else ""
    return f"Reduce {' or '.join(causes) or 'steps'}{batches}."


def refuse_if_too_long(experiment: Experiment) -> None:
    if (seconds := estimated_seconds(experiment)) > MOST_SECONDS:
        raise InputError(
            f"This run would take about {seconds / 3600:,.1f} hours, and the limit is one hour. "
            + what_to_reduce(experiment)
        )


def _steps(experiment: Experiment) -> int:
    steps = experiment.get("steps", 1)
    return min(steps, NEWTON_STEPS) if experiment.optimizer.second_order else steps


def _scoring(experiment: Experiment, rows: int) -> float:
    """One pass from the features of this many rows to their losses."""
    units = sum(experiment.get("hidden", ())) + experiment.outputs
    return rows * (experiment.feature_count * CELL + experiment.parameters * PRODUCT + units * CURVE)


def _training(experiment: Experiment) -> float:
    rows, parameters, steps = len(experiment.split.train), experiment.parameters, _steps(experiment)
    if experiment.optimizer.second_order:
        hessian = rows * parameters * (parameters * PRODUCT + experiment.outputs * CELL)
        return steps * (100 * CALL + 3 * _scoring(experiment, rows) + hessian + 2 * parameters**3 * PRODUCT)
    batch = min(experiment.get("batch") or rows, rows)
    calls = 8 + 12 * len(experiment.get("hidden", ()))
    return steps * (calls * CALL + 1.5 * _scoring(experiment, batch) + 5 * parameters * CELL)


def _refitting(experiment: Experiment) -> float:
    """Each refit is to a part of the rows, but is scored on them all."""
    rows, classes = len(experiment.dataset.X), len(experiment.split.classes)
    if experiment["model"] == "naive-bayes":
        each = len(experiment.dataset.features) * (10 * CALL + rows * classes * 3 * CELL)
    else:
        features = len(one_hot.names(experiment.dataset))
        shapes = 1 if experiment["covariance"] == "shared" else classes
        each = shapes * features * (rows * (3 * CELL + features * PRODUCT) + 4 * features**2 * PRODUCT)
    return refit_count(experiment) * (100 * CALL + each + rows * classes * CURVE)
