"""How long an optimiser's steps take, worked out from sizes alone."""

from playground.basics.costs import CALL, CELL, CURVE, PRODUCT
from playground.experiments.experiment import Experiment
from playground.training.history import MOST_FRAMES


def stepping_seconds(experiment: Experiment, second_opinion: int) -> float:
    """To train and to score each frame, if it doesn't converge early, with these Newton steps besides."""
    rows, steps = len(experiment.split.train), experiment.get("steps", 1)
    if experiment.optimizer.second_order:
        steps = min(steps, _newton_steps(experiment))
        training = steps * _newton_step(experiment)
    else:
        batch = min(experiment.get("batch") or rows, rows)
        calls = 6 + 10 * len(experiment.hidden)
        step = calls * CALL + 1.5 * _scoring(experiment, batch) + 5 * experiment.parameters * CELL
        training = steps * step + min(second_opinion, _newton_steps(experiment)) * _newton_step(experiment)
    return training + min(MOST_FRAMES, steps + 1) * _scoring(experiment, len(experiment.dataset.X))


def _newton_steps(experiment: Experiment) -> int:
    """How many it usually needs, however many are allowed."""
    if not experiment.loss.probabilistic:
        return 2
    steps = 7 + experiment.get("degree", 1) ** 2
    return 4 * steps if isinstance(experiment.get("init"), tuple) else steps


def _scoring(experiment: Experiment, rows: int) -> float:
    """One pass from the features of this many rows to their losses."""
    units = sum(experiment.hidden) + experiment.outputs if experiment.layers else experiment.function.width
    return rows * (experiment.feature_count * CELL + experiment.parameters * PRODUCT + units * CURVE)


def _newton_step(experiment: Experiment) -> float:
    rows, parameters = len(experiment.split.train), experiment.parameters
    hessian = rows * parameters * (parameters * PRODUCT / 2 + experiment.outputs * CELL)
    return 60 * CALL + 2 * _scoring(experiment, rows) + hessian + 2 * parameters**3 * PRODUCT
