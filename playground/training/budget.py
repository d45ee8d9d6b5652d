"""What a run will cost, worked out before it starts, so that too much work is refused at once.

The figures are for one core of a laptop, and are right to within about three times.
"""

from playground.errors import InputError
from playground.experiments.experiment import Experiment
from playground.features import one_hot
from playground.models.model import Generative
from playground.training.history import MOST_FRAMES
from playground.training.iterative import second_opinion_steps
from playground.training.refitting import refit_count

MOST_SECONDS = 3600  # for `playground fit` and `playground.run`; the page allows far less

# Seconds for...
CALL = 1.5e-6  # one NumPy call, however small its arrays
CELL = 6e-10  # one number read from memory
CURVE = 4e-9  # one number through exp, log or tanh, and the arithmetic around it
PRODUCT = 6e-11  # one multiplication inside a product of matrices


def estimated_seconds(experiment: Experiment) -> float:
    """The time to train and to work out `Run.history`, if descent doesn't converge early."""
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
    return min(steps, _newton_steps(experiment)) if experiment.optimizer.second_order else steps


def _newton_steps(experiment: Experiment) -> int:
    """How many it usually needs, however many are allowed."""
    if not experiment.loss.probabilistic:
        return 2
    steps = 7 + experiment.get("degree", 1) ** 2
    return 4 * steps if isinstance(experiment.get("init"), tuple) else steps


def _scoring(experiment: Experiment, rows: int) -> float:
    """One pass from the features of this many rows to their losses."""
    units = sum(experiment.get("hidden", ())) + experiment.outputs
    return rows * (experiment.feature_count * CELL + experiment.parameters * PRODUCT + units * CURVE)


def _training(experiment: Experiment) -> float:
    rows, steps = len(experiment.split.train), _steps(experiment)
    if experiment.optimizer.second_order:
        return steps * _newton_step(experiment)
    batch = min(experiment.get("batch") or rows, rows)
    calls = 6 + 10 * len(experiment.get("hidden", ()))
    step = calls * CALL + 1.5 * _scoring(experiment, batch) + 5 * experiment.parameters * CELL
    second_opinion = min(second_opinion_steps(experiment), _newton_steps(experiment))
    return steps * step + second_opinion * _newton_step(experiment)


def _newton_step(experiment: Experiment) -> float:
    rows, parameters = len(experiment.split.train), experiment.parameters
    hessian = rows * parameters * (parameters * PRODUCT / 2 + experiment.outputs * CELL)
    return 60 * CALL + 2 * _scoring(experiment, rows) + hessian + 2 * parameters**3 * PRODUCT


def _refitting(experiment: Experiment) -> float:
    """Each refit is to a part of the rows, but is scored on them all."""
    rows, classes = len(experiment.dataset.X), len(experiment.split.classes)
    if experiment["model"] == "naive-bayes":
        levels, binned = experiment.dataset.levels, experiment["likelihood"] == "categorical"
        looked_up = len(levels) if binned else sum(map(bool, levels))
        each = len(levels) * (10 * CALL + rows * classes * 2 * CELL) + looked_up * rows * 4 * CURVE
    else:
        features = len(one_hot.names(experiment.dataset))
        shapes = 1 if experiment["covariance"] == "shared" else classes
        each = shapes * features * (rows * (3 * CELL + features * PRODUCT) + 4 * features**2 * PRODUCT)
    return refit_count(experiment) * (100 * CALL + each + rows * classes * CURVE)
